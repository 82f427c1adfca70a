#pragma once

#include "ui/features/play/games.h"
#include "ui/workbench/workbench.h"

// The Play menu, its tools and its docks. Each function adds one subject's, and lies in the subfolder of that subject.
namespace sightline::ui {

class PlayMode;
class RouteFinder;

void addPlayingActions(Workbench& bench, Games& games, PlayMode& mode);
/// Choosing the player, its stand-in, and stepping through the entrances.
void addPlayerActions(Workbench& bench, Games& games);
/// Has a map that is too large to be shown whole open round its player, as soon as that is known.
void openRoundThePlayer(Workbench& bench, Games& games);
void addCameraActions(Workbench& bench, Games& games);
/// Showing the solids, and the tools that mark them and the rules.
void addSolidActions(Workbench& bench, Games& games);
void addSetUpActions(Workbench& bench, Games& games, PlayMode& mode);
void addRouteActions(Workbench& bench, Games& games, PlayMode& mode, RouteFinder& finder);
/// Plays the route to an object of the current map, if the proof that is shown has one.
void watchRouteTo(ObjectId id, Workbench& bench, Games& games, PlayMode& mode);
/// The actions that run the project's command, once the user has confirmed it, and the dock for its output.
void addRunGame(Workbench& bench, Games& games);

/// Adds a row that switches an overlay on and off. The overlay is also drawn while one of those tools is in use.
/// Gives whether it is drawn.
std::function<bool()> addSwitchedOverlay(Workbench& bench, Action row, bool onAtFirst, const QStringList& toolIds,
                                         int depth, const std::function<void(const OverlayContext&)>& paint);

} // namespace sightline::ui
