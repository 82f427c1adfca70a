#pragma once

#include "core/play/playthrough.h"

class QPainter;

// What a game shows besides its map, in the window and in a recording. The painter counts in scene pixels.
namespace sightline::ui {

/// The steps for which a touched object flashes.
inline constexpr int flashSteps = 30;

/// A small figure that fills `box` and looks towards `heading`.
void paintStandIn(QPainter& painter, const Rect& box, Point heading);
/// Lights up the objects that were touched, outlines the entities that have no picture, and draws any stand-in.
void paintPlayMarks(QPainter& painter, const Playthrough& run);

} // namespace sightline::ui
