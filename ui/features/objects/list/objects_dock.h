#pragma once

class QWidget;

namespace sightline::ui {

class ActionTable;
class MapView;
class Workspace;

/// Lists the map's objects, with a filter. Its selection is the canvas's.
[[nodiscard]] QWidget* makeObjectsDock(Workspace& workspace, MapView& canvas, ActionTable& actions);

} // namespace sightline::ui
