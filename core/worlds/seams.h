#pragma once

#include "core/doors/game.h"
#include "core/store/store.h"

#include <filesystem>
#include <vector>

namespace sightline {

/// For a deriver: each object of the owner's map that a drag has moved, out of that map and into another
/// one of its world, goes over to that one. Gives the maps that received any.
[[nodiscard]] Result<std::vector<std::filesystem::path>> carryAcrossSeams(Transaction& edit, const Game& game);

} // namespace sightline
