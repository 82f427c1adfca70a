#pragma once

#include "core/exporting/export_map.h"

#include <QString>

class QWidget;

namespace sightline::ui {

class OpenMap;

/// Asks for a file and a format, starting from the map's export setting. Nothing if the user gives up.
[[nodiscard]] std::optional<Result<ExportTarget>> askForExportTarget(QWidget* parent, const OpenMap& open);

/// What menus and dialogs call the format.
[[nodiscard]] QString titleOf(const Exporter& exporter);

} // namespace sightline::ui
