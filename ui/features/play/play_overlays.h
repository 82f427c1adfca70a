#pragma once

#include "core/proof/proof.h"
#include "ui/canvas/map_view.h"

// What the views draw over a map about it as a game.
namespace sightline::ui {

class GameState;

/// The camera's frame with the outside dimmed, its dead zone and bounds, and the frames of other screens.
void paintCameraFrame(const OverlayContext& context, GameState& game);
/// The sizes and names of those frames.
void paintCameraCaptions(const OverlayContext& context, GameState& game);
/// Makes a painter of the solids. Each view needs its own, since it keeps its last picture.
[[nodiscard]] std::function<void(const OverlayContext&, GameState&)> makeSolidsPainter();
void paintNeverSeen(const OverlayContext& context, GameState& game);
void paintReachable(const OverlayContext& context, GameState& game);
/// Where progress stops and the nearest attempt, for those of `alarms` that are in this map.
void paintAlarms(const OverlayContext& context, std::span<const Alarm> alarms);
/// Badges at the goals that have no route, the route to the selected one, and in a platformer the jumps from under the
/// pointer.
void paintRoutes(const OverlayContext& context, GameState& game);
/// The numbers of those alarms, and the hardest jump of that route.
void paintRouteCaptions(const OverlayContext& context, GameState& game, std::span<const Alarm> alarms);
/// The selected goal, if it has a route and its badge is at that place on the screen. Else `None`.
[[nodiscard]] ObjectId routeBadgeAt(const MapView& view, const GameState& game, QPointF screen);

/// The path of the last game, and what it touched.
void paintTrail(const OverlayContext& context, GameState& game);
/// In a view with a camera: what a game adds to the map.
void paintGameMarks(const OverlayContext& context, GameState& game);
/// Points at the player until it first moves.
void paintYouAreHere(const OverlayContext& context, GameState& game);
/// Says which key takes the door that the player stands at.
void paintDoorPrompt(const OverlayContext& context, GameState& game);
/// The names of what was touched.
void paintTouchedList(const OverlayContext& context, GameState& game);

/// Words on a small plate with its bottom-left at `corner`. Gives the plate.
QRectF paintPlate(QPainter& painter, QPointF corner, const QString& text, const QColor& plate, const QColor& ink);
/// The same with dark words, at the first of these corners where it covers no badge and no label, if there is any.
void paintPlateIfFree(const OverlayContext& context, std::initializer_list<QPointF> corners, const QString& text,
                      const QColor& plate);
/// A line with a dark edge, which shows on any art.
void paintEdgedLine(QPainter& painter, const QPolygonF& line, const QColor& color, Qt::PenStyle style = Qt::SolidLine);

} // namespace sightline::ui
