#include "core/diff/tile_uses.h"

#include "core/diff/change.h"
#include "core/model/resolve.h"
#include "core/model/tile_numbers.h"

#include <set>

namespace sightline::diffing {
namespace {

/// Gids below this are counted in a table, which is what makes a map of millions of cells quick.
constexpr Gid commonGids = 1 << 14;
constexpr int widestLikelySheet = 512;

std::uint64_t checksumOf(CellPos place)
{
    const std::uint64_t mixed =
        static_cast<std::uint64_t>(place.x) * 0x9E37'79B1U + static_cast<std::uint64_t>(place.y) + 1;
    return mixed * mixed;
}

} // namespace

std::vector<UsesById> usesOfTiles(const Map& map)
{
    std::vector<TileUse> common(commonGids);
    std::unordered_map<Gid, TileUse> rare;
    const auto useOf = [&](Gid gid, CellPos place) -> TileUse& {
        TileUse& use = withoutFlips(gid) < commonGids ? common[withoutFlips(gid)] : rare[withoutFlips(gid)];
        use.places += checksumOf(place);
        return use;
    };
    const auto countCells = [&](CellPos corner, const Chunk& chunk) {
        for (int at = 0; at < chunkSide * chunkSide; ++at) {
            if (const Gid gid = chunk[static_cast<std::size_t>(at)]; gid != 0)
                ++useOf(gid, corner + CellPos{at % chunkSide, at / chunkSide}).cells;
        }
    };
    map.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            tiles->cells.forEachChunk(countCells);
    });
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.gid != 0)
            ++useOf(object.gid, {number(object.id), -1}).objects;
    });

    std::vector<UsesById> uses(map.tilesets.size());
    const auto add = [&](Gid gid, const TileUse& use) {
        if (const auto tile = use.count() > 0 ? tileOf(map, gid) : std::nullopt)
            uses[static_cast<std::size_t>(tile->owner - map.tilesets.data())].emplace(tile->id, use);
    };
    for (Gid gid = 1; gid < commonGids; ++gid)
        add(gid, common[gid]);
    for (const auto& entry : rare)
        add(entry.first, entry.second);
    return uses;
}

std::optional<bool> followedPictures(const UsesById& before, const UsesById& after, Recut recut)
{
    const auto agreement = [&](const TileUse& use, int id) -> std::int64_t {
        const auto later = after.find(id);
        return later == after.end() ? 0 : std::min(use.count(), later->second.count()) * (use == later->second ? 2 : 1);
    };
    std::int64_t lead = 0;
    for (const auto& entry : before)
        lead += agreement(entry.second, renumberedId(entry.first, recut.formerColumns, recut.columns)) -
                agreement(entry.second, entry.first);
    return lead == 0 ? std::nullopt : std::optional(lead > 0);
}

Repaintings repaintings(const Map& before, const Map& after)
{
    std::multimap<std::string_view, const TileGrid*> later;
    after.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>())
            later.emplace(layer.name, &tiles->cells);
    });
    Repaintings moves;
    before.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        const auto namesake = later.lower_bound(layer.name);
        if (!tiles || namesake == later.end() || namesake->first != layer.name)
            return;
        const TileGrid& cells = *later.extract(namesake).mapped();
        for (const CellPos corner : tiles->cells.changedChunks(cells)) {
            const Chunk& old = chunkOrBlank(tiles->cells, corner);
            const Chunk& now = chunkOrBlank(cells, corner);
            for (std::size_t at = 0; at < old.size(); ++at) {
                if (old[at] != now[at] && old[at] != 0 && now[at] != 0)
                    ++moves[{withoutFlips(old[at]), withoutFlips(now[at])}];
            }
        }
    });
    return moves;
}

std::optional<Recut> guessRecut(const Repaintings& moves, const UsesById& before, int columnsNow)
{
    if (moves.empty())
        return std::nullopt;
    // Whatever the widths, the commonest move must be one of those that they explain.
    const auto commonest = std::ranges::max_element(moves, {}, &Repaintings::value_type::second)->first;
    const auto id = static_cast<int>(commonest.first);
    const int step = static_cast<int>(commonest.second) - id;

    std::optional<Recut> best;
    std::int64_t mostExplained = 0;
    for (int former = 1; former <= std::min(id, widestLikelySheet); ++former) {
        const Recut recut{former, former + step / (id / former)};
        if (step % (id / former) != 0 || recut.columns <= 0 || (columnsNow != 0 && recut.columns != columnsNow))
            continue;
        std::int64_t affected = 0;
        std::int64_t explained = 0;
        std::set<int> rows;
        for (auto use = before.lower_bound(former); use != before.end(); ++use) {
            affected += use->second.cells;
            const auto move = moves.find(
                {static_cast<Gid>(use->first), static_cast<Gid>(renumberedId(use->first, former, recut.columns))});
            if (move != moves.end()) {
                explained += move->second;
                rows.insert(use->first / former);
            }
        }
        // Painting one stamp over another also moves many ids by one step, but each row of a sheet moves by its own.
        const std::size_t leastRows = columnsNow > former ? 1 : 2;
        if (explained > mostExplained && 4 * explained >= 3 * affected && rows.size() >= leastRows) {
            best = recut;
            mostExplained = explained;
        }
    }
    return best;
}

} // namespace sightline::diffing
