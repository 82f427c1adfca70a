#pragma once

#include "core/ldtk/rule_matches.h"
#include "core/ldtk/tile_catalog.h"

namespace sightline::ldtk {

/// Why a rule does not stay live.
enum class Obstacle { None, Noise, Offset, Stamp, Size };

/// As much of a rule as can share one layer with itself.
struct RulePart {
    enum class Kind {
        Plain, ///< It puts a tile in the cell that matches.
        Stamp, ///< It puts tiles in other cells too.
        Fixed  ///< No rule map can say it.
    };
    /// One tile of a stamp.
    struct Piece {
        CellPos step{}; ///< From the cell that matches.
        Gid gid = 0;
        Matches matches{}; ///< Of the cell that it is put in.
    };

    Kind kind = Kind::Fixed;
    std::vector<int> flips{}; ///< Those that its tiles have.
    Matches cells{};          ///< Where it may put a tile.
    Matches rules{};          ///< Of a plain one: with their tiles and mirrors.
    std::vector<Piece> pieces{};
};

/// One of LDtk's rules, in the terms of a rule map.
struct SplitRule {
    std::vector<RulePart> parts{}; ///< Top first. There is none if the rule never matches.
    Obstacle obstacle = Obstacle::None;
    bool stopsLaterRules = false;
    /// Where it is sure to do that: each mirror image by itself, and the same with mirrors.
    Matches stops{};
    Matches mirroredStops{};
};

/// `layer` has a tileset, and its rules have a source.
[[nodiscard]] SplitRule splitRule(const Rule& rule, const Source& source, const LevelLayer& layer,
                                  const TileCatalog& catalog);

/// The bits of a gid for those of one of LDtk's tiles.
[[nodiscard]] constexpr Gid gidFlips(int flips)
{
    return ((flips & 1) != 0 ? flipHorizontal : 0) | ((flips & 2) != 0 ? flipVertical : 0);
}

} // namespace sightline::ldtk
