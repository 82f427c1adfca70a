#pragma once

#include "core/index/game_index.h"

#include <filesystem>
#include <span>
#include <vector>

namespace sightline {

/// A map of a world, on the world's plane.
struct MapInWorld {
    std::filesystem::path file{};
    const IndexedMap* map = nullptr; ///< Null if the file is missing.
    Point origin{};                  ///< Where the map's scene pixel (0, 0) lies.
    Rect box{};                      ///< By the map's real size, where that is known.
};

/// Each map once, in the order of drawing.
[[nodiscard]] std::vector<MapInWorld> placeWorld(const GameIndex& index, const IndexedWorld& world);

/// The top one at a point of the plane, or null.
[[nodiscard]] const MapInWorld* mapInWorldAt(std::span<const MapInWorld> maps, Point plane);

/// The move that is nearest to `by`: one that lines an edge of `moving` up with one of a map near it, if that is within
/// `reach`, or else one by whole cells.
[[nodiscard]] Point snappedMove(const Rect& moving, Point by, std::span<const Rect> others, double reach,
                                PixelSize cell);

/// The shortest move along one axis after which `moving` only touches `other`; none if it does not overlap that.
[[nodiscard]] Point wayOutOf(const Rect& moving, const Rect& other);

// A map that only a pattern places cannot be moved or removed.

[[nodiscard]] Status moveInWorld(World& world, std::span<const std::filesystem::path> maps, Point by);
[[nodiscard]] Status removeFromWorld(World& world, std::span<const std::filesystem::path> maps);
/// `file` is the world's own. `corner` is where the top-left of the map's `bounds` is to lie.
[[nodiscard]] Status addToWorld(World& world, const std::filesystem::path& file, const std::filesystem::path& map,
                                Point corner, const Rect& bounds);

} // namespace sightline
