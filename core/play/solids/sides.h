#pragma once

#include "core/model/property.h"
#include "core/model/settings.h"

#include <bitset>

#include <array>
#include <optional>
#include <string_view>

namespace sightline {

// Tiles that block only some of their sides.

/// The way that each side of a box faces: up, right, down and left.
inline constexpr std::array<Point, 4> sideNormals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// In the order of `sideNormals`.
struct Sides {
    std::bitset<4> noEntry{};
    std::bitset<4> noExit{};

    bool operator==(const Sides&) const = default;
};

/// The sides that a text such as `up, left` or `north` lists. Nothing if it has any other word.
[[nodiscard]] std::optional<std::bitset<4>> sidesListedIn(std::string_view text);
/// Nothing if none of the properties speaks of sides.
[[nodiscard]] std::optional<Sides> blockedSides(const SideProperties& names, const Properties& properties);

} // namespace sightline
