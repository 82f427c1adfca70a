#pragma once

#include "core/play/appearance.h"
#include "core/play/playthrough.h"

class QPainter;

// What a game shows besides its map, in the window and in a recording. The painter counts in scene pixels.
namespace sightline::ui {

/// The steps for which a touched object flashes.
inline constexpr int flashSteps = 30;

/// Paints the icon of a class into a box, and returns whether the class has one. It may be empty.
using IconPainter = std::function<bool(const std::string& className, const QRectF& box)>;

/// A badge for each, with its icon or else the first letter of its kind. `tile` is the height of a cell.
void paintMarkers(QPainter& painter, std::span<const Marker> markers, double tile, const IconPainter& paintIcon);
/// Marks the entities that have no picture, and lights up those that were touched.
void paintPlayMarks(QPainter& painter, const Playthrough& run, const ClassColors& colors,
                    const IconPainter& paintIcon = {});

} // namespace sightline::ui
