#pragma once

#include "core/play/rules/inventory.h"
#include "core/play/rules/roles.h"

#include <span>

namespace sightline {

/// The pickups and locks of a map, in file order. Tiles of one lock that touch each other are one part.
[[nodiscard]] std::vector<Part> partsOf(const Map& map, const Roles& roles, const std::filesystem::path& file);

/// For a map that is played by itself in the middle of its game: the keys and moves that it does not hold.
[[nodiscard]] Inventory broughtFromElsewhere(std::span<const Part> parts, const GameRules& rules);

} // namespace sightline
