#pragma once

#include "core/ldtk/report.h"

class QWidget;

namespace sightline::ui {

void showImportReport(QWidget* parent, const ldtk::Report& report);

} // namespace sightline::ui
