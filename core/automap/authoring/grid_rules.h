#pragma once

#include "core/automap/rules/rule_map.h"

// Rules as the rule editor shows them: a small grid of what the cells round one must hold, and the tile to put there.
// They are stored as an ordinary rule map.
namespace sightline::automap {

/// The farthest that a rule looks from its middle.
inline constexpr int widestRadius = 3;

/// What one cell must hold. Gid 0 is the empty cell.
struct Want {
    bool isAmong = true; ///< One of `tiles`, and otherwise none of them.
    std::vector<Gid> tiles{};

    bool operator==(const Want&) const = default;
    [[nodiscard]] bool allows(Gid gid) const { return (std::ranges::count(tiles, gid) > 0) == isAmong; }
    [[nodiscard]] static Want anyTile() { return {false, {0}}; }
    [[nodiscard]] static Want noTile() { return {true, {0}}; }
};

struct Variant {
    Gid gid = 0; ///< 0 leaves the cell empty.
    double weight = 1;

    bool operator==(const Variant&) const = default;
};

struct GridRule {
    /// By the step from the middle. On a staggered map the steps are those from cell 0,0.
    std::map<CellPos, Want> wants{};
    std::vector<Variant> variants{}; ///< One is drawn by weight.
    bool mirrorsX = false;           ///< It also applies mirrored, and then flips its tile.
    bool mirrorsY = false;
    double chance = 1;
    CellPos every{1, 1}; ///< It is tried in every nth column and row,
    CellPos from{};      ///< counted from these.
    bool isOn = true;

    bool operator==(const GridRule&) const = default;
};

/// How far the rule looks from its middle; at least 1.
[[nodiscard]] int radiusOf(const GridRule& rule);

struct GridRules {
    Grid grid{};
    std::vector<TilesetRef> tilesets{}; ///< They give the gids their meaning.
    std::string source{};
    std::string target{};
    std::vector<GridRule> rules{}; ///< The first that fits a cell decides it.
    bool repeatsEdge = true;       ///< Beyond the map's edge the nearest cell goes on, and otherwise there is nothing.
    bool acrossSeams = false;
};

/// With the grid and the tilesets of `map`, and no rule yet.
[[nodiscard]] GridRules blankGridRules(const Map& map, std::string source, std::string target);

/// Replaces the layers, tilesets and options of `ruleMap`.
void writeGridRules(const GridRules& rules, Map& ruleMap);
[[nodiscard]] Map ruleMapOf(const GridRules& rules);

/// The rules in the gids of `map`; its tilesets come first, and then any others that the rules use. It refuses a rule
/// map that `writeGridRules` did not write, or that has since been given what a `GridRule` cannot say.
[[nodiscard]] Result<GridRules> readGridRules(const RuleMap& ruleMap, const Map& map);

/// From the name that a rule has in the rule map.
[[nodiscard]] std::optional<std::size_t> indexOfGridRule(std::string_view name);

} // namespace sightline::automap
