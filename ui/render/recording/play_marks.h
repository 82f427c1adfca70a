#pragma once

#include "core/play/appearance.h"
#include "core/play/playthrough.h"

class QPainter;

// What a game shows besides its map, in the window and in a recording. The painter counts in scene pixels.
namespace sightline::ui {

/// The steps for which a touched object flashes.
inline constexpr int flashSteps = 30;

/// A badge for each, with the first letter of its kind. `tile` is the height of a cell.
void paintMarkers(QPainter& painter, std::span<const Marker> markers, double tile);
/// Marks the entities that have no picture, and lights up those that were touched.
void paintPlayMarks(QPainter& painter, const Playthrough& run, const Project& project);

} // namespace sightline::ui
