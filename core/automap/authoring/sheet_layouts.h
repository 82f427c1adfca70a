#pragma once

#include "core/automap/authoring/grid_rules.h"

// The usual ways in which a sheet holds the edges and corners of one terrain, and the rules for each.
namespace sightline::automap {

/// The neighbours into which a tile's terrain goes on, as bits, clockwise from the top.
inline constexpr std::array<CellPos, 8> joinSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr int unusedPiece = -1;

struct BlockLayout {
    const char* name = ""; ///< For `Words::lookUp`.
    int columns = 0;
    /// The joins of each tile, row by row.
    std::vector<int> pieces{};
    bool hasCorners = false; ///< Otherwise only the four sides count.

    [[nodiscard]] int rows() const { return static_cast<int>(pieces.size()) / columns; }
};

/// Those with 9 tiles, then with 16, then with 47.
[[nodiscard]] const std::vector<BlockLayout>& blockLayouts();

/// The ids, row by row, of the block whose top-left tile is `corner`. Empty unless all of it lies on the sheet.
[[nodiscard]] std::vector<int> idsOfBlock(const BlockLayout& layout, const Tileset& sheet, int corner);

/// A rule for each piece. `tiles` has the block's gids row by row, and `terrain` says which cells of the source count.
[[nodiscard]] std::vector<GridRule> rulesForBlock(const BlockLayout& layout, const std::vector<Gid>& tiles,
                                                  const Want& terrain = Want::anyTile());

} // namespace sightline::automap
