#pragma once

#include <cstdint>
#include <vector>

namespace sightline {

/// Unique within one map in memory, even where its file repeats or omits ids.
enum class ObjectId : int { None = 0 };
enum class LayerId : int { None = 0 };

enum class LayerKind { Tiles, Objects, Image, Group };

/// Ascending and without repeats.
using ObjectIds = std::vector<ObjectId>;

constexpr int number(ObjectId id)
{
    return static_cast<int>(id);
}
constexpr int number(LayerId id)
{
    return static_cast<int>(id);
}

/// A global tile id as stored: four flip bits on top of a number that counts through the map's tilesets. 0 is no tile.
using Gid = std::uint32_t;

inline constexpr Gid flipHorizontal = 0x80000000;
inline constexpr Gid flipVertical = 0x40000000;
inline constexpr Gid flipDiagonal = 0x20000000; ///< Swaps x and y, before the other flips; 60° on hexagonal maps.
inline constexpr Gid rotateHex120 = 0x10000000;
inline constexpr Gid flipBits = 0xF0000000;

[[nodiscard]] constexpr Gid withoutFlips(Gid gid)
{
    return gid & ~flipBits;
}
[[nodiscard]] constexpr Gid flipsOf(Gid gid)
{
    return gid & flipBits;
}

} // namespace sightline
