#pragma once

namespace sightline::ui {

class MapView;

/// With the pointer over the view, Space pans it whichever dock has the focus, unless the user is typing there.
void takeSpaceFromDocks(MapView& view);

} // namespace sightline::ui
