#pragma once

#include "core/model/map.h"
#include "core/model/settings.h"

#include <filesystem>

namespace sightline::test {

/// Writes `room_0.tmj` and on, of 40×24 cells, with `sightline.json`. Doors join them in a row. In each stretch of
/// `roomsPerKey`, a gate in the first room bars the door to the next stretch, and its key lies in the last, so the
/// player must walk there and back. Each room has coins.
void writeKeyedGame(const std::filesystem::path& folder, int keys, int roomsPerKey, MovementModel model);

} // namespace sightline::test
