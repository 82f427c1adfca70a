#pragma once

#include "core/base/result.h"
#include "core/diff/change.h"

#include <QImage>

class QPainter;

namespace sightline::ui {

/// Green for what was added, red for what was removed, and amber for the rest.
[[nodiscard]] QColor colorOf(Change::Effect effect);

/// Marks the cells and objects of the changes. `toTarget` leads from scene pixels to the painter's, without turning.
void paintChangeMarks(QPainter& painter, const QTransform& toTarget, const Rect& visible, const Grid& grid,
                      std::span<const Change> changes, std::optional<QColor> colorOfAll = {});

/// The two maps side by side, dimmed, with the changes marked.
[[nodiscard]] Result<QImage> pictureOfChanges(const Map& before, const Map& after);

} // namespace sightline::ui
