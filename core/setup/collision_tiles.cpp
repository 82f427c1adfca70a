#include "core/setup/collision_tiles.h"

#include "core/base/telling_words.h"
#include "core/play/solids/solid_words.h"

#include <algorithm>
#include <map>
#include <string>

namespace sightline {
namespace {

using TileName = std::pair<std::string, int>;

struct TileUse {
    int count = 0;
    int stacked = 0; ///< How often another tile lies just above or below it.
    bool isSlope = false;
    bool isBlank = false;
    bool isForCollision = false;
    std::map<TileName, int> touching{};
};
using UsesByTile = std::map<TileName, TileUse>;

bool showsNothing(const TileRef& tile, const OpacityReader& opacity)
{
    const auto picture = opacity ? tile.tileset().pictureOf(tile.id) : std::nullopt;
    const Opacity pixels = picture ? opacity(*picture->image, picture->part) : Opacity();
    return !pixels.alpha.empty() && std::ranges::max(pixels.alpha) == 0;
}

void countUses(UsesByTile& uses, const Map& map, const Layer& layer, const OpacityReader& opacity)
{
    const TileLayer& tiles = *layer.as<TileLayer>();
    const bool collides = isForCollision(layer);
    std::map<Gid, UsesByTile::iterator> byGid;
    const auto useOf = [&](Gid gid) {
        const auto [known, isNew] = byGid.try_emplace(withoutFlips(gid), uses.end());
        if (const auto tile = isNew ? tileOf(map, gid) : std::nullopt; tile && !tile->tileset().name.empty()) {
            const auto [use, isFirst] = uses.try_emplace({tile->tileset().name, tile->id});
            if (isFirst)
                use->second = {.isSlope = !shapeOfPixels(*tile, opacity).empty(),
                               .isBlank = collides && showsNothing(*tile, opacity)};
            known->second = use;
        }
        return known->second;
    };
    forEachPainted(tiles, CellMask(map).area(), [&](CellPos cell, Gid gid) {
        const auto own = useOf(gid);
        if (own == uses.end() || !collides)
            return;
        TileUse& use = own->second;
        use.isForCollision = true;
        ++use.count;
        use.stacked +=
            tiles.cells.at(cell + CellPos{0, -1}) != 0 || tiles.cells.at(cell + CellPos{0, 1}) == gid ? 1 : 0;
        for (int near = 0; use.isSlope && near < 9; ++near) {
            if (const auto other = useOf(tiles.cells.at(cell + CellPos{near % 3 - 1, near / 3 - 1}));
                other != uses.end())
                ++use.touching[other->first];
        }
    });
}

/// Walls pile tiles on each other, and platforms never do. A slope is of the kind of the whole tiles that it joins.
void findOneWay(TileIds& oneWay, const UsesByTile& uses)
{
    const auto isWall = [](const auto& entry) {
        return entry.second.isForCollision && 5 * entry.second.stacked > entry.second.count;
    };
    const auto commonest = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second.count; });
    constexpr int fewest = 6;
    constexpr std::size_t mostKinds =
        8; // With more whole tiles than this the layer is art, whose ledges have their own.
    if (commonest == uses.end() || !isWall(*commonest) || std::ranges::count_if(uses, [](const auto& entry) {
                                                              return entry.second.count >= fewest &&
                                                                     !entry.second.isSlope;
                                                          }) > std::ptrdiff_t{mostKinds})
        return;
    std::map<TileName, int> kinds; // 1 for one-way and -1 for solid.
    for (const auto& entry : uses) {
        if (entry.second.isForCollision && !entry.second.isSlope)
            kinds[entry.first] = !isWall(entry) && entry.second.count >= fewest ? 1 : -1;
    }
    for (int round = 0; round < 4; ++round) {
        std::map<TileName, int> learnt;
        for (const auto& [name, use] : uses) {
            int lead = 0;
            for (const auto& [other, times] : use.touching)
                lead += kinds.contains(other) ? kinds.at(other) * times : 0;
            if (lead != 0)
                learnt[name] = lead > 0 ? 1 : -1;
        }
        kinds.merge(learnt);
    }
    for (const auto& [name, kind] : kinds)
        setListed(oneWay, name.first, name.second, kind > 0);
}

} // namespace

bool isForCollision(const Layer& layer)
{
    const SolidMeaning meaning = meaningOfLayer(layer.name, MovementModel::TopDown);
    return meaning.surface == Surface::Solid && !meaning.isArt && !hasAnyWord(layer.name, {"solid", "solids"});
}

void learnFromCollisionTiles(SolidSettings& solid, const MapGroup& group, MovementModel model,
                             const OpacityReader& opacity)
{
    const bool sideOn = model == MovementModel::Platformer;
    UsesByTile uses;
    for (const Sample* sample : group.samples) {
        std::map<LayerId, Surface> surfaces = layerSurfaces(sample->map, solid);
        for (const Layer* layer : groundLayersOf(sample->map)) {
            if (surfaces[layer->id] != Surface::None && (sideOn || isForCollision(*layer)))
                countUses(uses, sample->map, *layer, opacity);
        }
    }
    const bool anyShows = std::ranges::any_of(
        uses, [](const auto& entry) { return entry.second.isForCollision && !entry.second.isBlank; });
    for (const auto& [name, use] : uses) {
        solid.pixels = solid.pixels || use.isSlope;
        if (use.isBlank && anyShows)
            setListed(solid.except.tiles, name.first, name.second, true);
    }
    if (sideOn)
        findOneWay(solid.oneWay.tiles, uses);
}

} // namespace sightline
