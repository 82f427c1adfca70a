#pragma once

namespace sightline::ui {

class OpenMap;

/// From now on checks the map on another thread, at once and shortly after each edit, and lists the findings among its
/// problems. Calling it again checks again, as is due when files may have changed.
void checkInBackground(OpenMap& open);

} // namespace sightline::ui
