#pragma once

namespace sightline::ui {

/// What the user is at, going by the tool in hand. The docks on the right follow it.
enum class Task { Placing, PlacingTiles, Painting, Playing };

} // namespace sightline::ui
