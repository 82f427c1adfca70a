#pragma once

#include "core/base/units.h"

#include <QString>

#include <vector>

// The Play menu, its tools and what they show. Each function adds one subject's.
namespace sightline::ui {

class PlayMode;
class RouteFinder;
class Workbench;

void addPlayingActions(Workbench& bench, PlayMode& mode);
/// Choosing the player, and the banner of a map that has none.
void addPlayerActions(Workbench& bench);
void addCameraActions(Workbench& bench);
void addSolidActions(Workbench& bench);
void addRouteActions(Workbench& bench, PlayMode& mode, RouteFinder& finder);

struct ViewPreset {
    PixelSize size{};
    QString text{};
};
[[nodiscard]] std::vector<ViewPreset> viewPresets();
void setViewSize(Workbench& bench, PixelSize size);

} // namespace sightline::ui
