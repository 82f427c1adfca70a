#pragma once

#include "core/io/ldtk/source.h"

// The sheets that an import draws itself.
namespace sightline::ldtk {

struct DrawnSheet {
    PixelSize size{};
    std::string png{};
};

/// A plain square of each colour, row by row. The sheet has room for at least one.
[[nodiscard]] DrawnSheet colorSheet(const std::vector<Color>& colors, int side);

inline constexpr int badgeSide = 16;
/// For each entity a badge in its colour, with its initials.
[[nodiscard]] DrawnSheet badgeSheet(const std::vector<const EntityDef*>& entities);

/// Laid out as the tileset is, with a frame of another colour for each tile.
[[nodiscard]] DrawnSheet placeholderSheet(const TilesetDef& tileset);

} // namespace sightline::ldtk
