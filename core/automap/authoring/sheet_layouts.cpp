#include "core/automap/authoring/sheet_layouts.h"

#include "core/base/words.h"

#include <bit>

namespace sightline::automap {
namespace {

constexpr int sideJoins = 0x55;

bool isJoined(int joins, std::size_t way)
{
    return (joins >> (way % 8) & 1) != 0;
}

/// A corner shows only between two sides that are both joined.
bool cornerShows(int joins, std::size_t corner)
{
    return isJoined(joins, corner - 1) && isJoined(joins, corner + 1);
}

/// Each of the 47 by its joins, from the lowest number up, in eight columns.
std::vector<int> blobInOrder()
{
    std::vector<int> pieces;
    for (int joins = 0; joins < 256; ++joins) {
        const auto isSound = [&](std::size_t corner) { return !isJoined(joins, corner) || cornerShows(joins, corner); };
        if (std::ranges::all_of(std::array<std::size_t, 4>{1, 3, 5, 7}, isSound))
            pieces.push_back(joins);
    }
    pieces.push_back(unusedPiece);
    return pieces;
}

/// Only the open sides: such a rule also takes the shapes that the block has no tile for.
GridRule ruleForOpenSides(int joins, const Want& terrain)
{
    GridRule rule{{{CellPos(), terrain}}};
    for (std::size_t way = 0; way < joinSteps.size(); way += 2) {
        if (!isJoined(joins, way))
            rule.wants.emplace(joinSteps[way], Want{!terrain.isAmong, terrain.tiles});
    }
    return rule;
}

} // namespace

const std::vector<BlockLayout>& blockLayouts()
{
    constexpr int none = unusedPiece;
    static const std::vector<BlockLayout> layouts{
        {Words::trLater("3×3: a box"), 3, {20, 84, 80, 21, 85, 81, 5, 69, 65}},
        {Words::trLater("16: a box, with a column to its right and a row below"),
         4,
         {20, 84, 80, 16, 21, 85, 81, 17, 5, 69, 65, 1, 4, 68, 64, 0}},
        {Words::trLater("16: a box, with a column to its left and a row below"),
         4,
         {16, 20, 84, 80, 17, 21, 85, 81, 1, 5, 69, 65, 0, 4, 68, 64}},
        {Words::trLater("16: counted with top 1, right 2, bottom 4, left 8"),
         4,
         {0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85}},
        {Words::trLater("16: counted with top 1, left 2, right 4, bottom 8"),
         4,
         {0, 1, 64, 65, 4, 5, 68, 69, 16, 17, 80, 81, 20, 21, 84, 85}},
        {Words::trLater("47: 12×4, as in Godot"),
         12,
         {16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124,  112, //
          17, 21, 85, 81, 29,  127, 253, 113, 31, 119, none, 245, //
          1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221,  241, //
          0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215,  193},
         true},
        {Words::trLater("47: 7×7, the blob"),
         7,
         {0,    4,   92,  124, 116, 80,  none, //
          16,   20,  87,  223, 241, 21,  64,   //
          29,   117, 85,  71,  221, 125, 112,  //
          31,   253, 113, 28,  127, 247, 209,  //
          23,   199, 213, 95,  255, 245, 81,   //
          5,    84,  93,  119, 215, 193, 17,   //
          none, 1,   7,   197, 69,  68,  65},
         true},
        {Words::trLater("47: 8×6, counted clockwise from the top"), 8, blobInOrder(), true}};
    return layouts;
}

std::vector<int> idsOfBlock(const BlockLayout& layout, const Tileset& sheet, int corner)
{
    // A collection has no columns, so its block is a run of ids.
    const int columns = sheet.isCollection() ? layout.columns : sheet.columns;
    if (corner < 0 || columns < 1 || (!sheet.isCollection() && corner % columns + layout.columns > columns))
        return {};
    std::vector<int> ids;
    for (int at = 0; at < std::ssize(layout.pieces); ++at) {
        ids.push_back(corner + at / layout.columns * columns + at % layout.columns);
        if (!sheet.pictureOf(ids.back()) && layout.pieces[static_cast<std::size_t>(at)] != unusedPiece)
            return {};
    }
    return ids;
}

std::vector<GridRule> rulesForBlock(const BlockLayout& layout, const std::vector<Gid>& tiles, const Want& terrain)
{
    std::vector<std::pair<int, Gid>> pieces;
    for (std::size_t at = 0; at < std::min(layout.pieces.size(), tiles.size()); ++at) {
        if (layout.pieces[at] != unusedPiece && tiles[at] != 0)
            pieces.emplace_back(layout.pieces[at], tiles[at]);
    }
    // The most open first, so that a rule need not ask for the joins that those before it have ruled out. Among equals
    // the top comes first, since that is what a thin platform should show.
    std::ranges::stable_sort(pieces, {}, [](const std::pair<int, Gid>& piece) {
        const auto joins = static_cast<unsigned>(piece.first);
        return std::tuple(std::popcount(joins & sideJoins), joins & 1U, std::popcount(joins));
    });
    std::vector<GridRule> rules;
    for (const auto& [joins, gid] : pieces) {
        GridRule& rule = rules.emplace_back(ruleForOpenSides(joins, terrain));
        rule.variants = {{gid}};
        for (std::size_t corner = 1; layout.hasCorners && corner < joinSteps.size(); corner += 2) {
            if (cornerShows(joins, corner) && !isJoined(joins, corner))
                rule.wants.emplace(joinSteps[corner], Want{!terrain.isAmong, terrain.tiles});
        }
    }
    return rules;
}

} // namespace sightline::automap
