#include "core/io/tiled/known_gids.h"

#include <algorithm>

namespace sightline::io {

KnownGids::KnownGids(std::span<const TilesetRef> tilesets)
{
    std::map<Gid, const TilesetRef*> byFirstGid;
    for (const TilesetRef& reference : tilesets)
        byFirstGid[reference.firstGid] = &reference;
    for (auto entry = byFirstGid.begin(); entry != byFirstGid.end(); ++entry) {
        const Gid limit = std::next(entry) == byFirstGid.end() ? rotateHex120 : std::next(entry)->first;
        const auto add = [&](int id, int count) {
            const Gid begin = std::min(limit, entry->first + static_cast<Gid>(id));
            const Gid end = std::min(limit, begin + static_cast<Gid>(count));
            if (begin <= m_runs.back().second)
                m_runs.back().second = std::max(m_runs.back().second, end);
            else
                m_runs.emplace_back(begin, end);
        };
        const Tileset& tileset = *entry->second->tileset;
        if (entry->second->missing || (!tileset.isCollection() && tileset.tileCount == 0)) {
            add(0, static_cast<int>(rotateHex120));
        } else if (!tileset.isCollection()) {
            add(0, tileset.tileCount);
        } else {
            for (const Tile& tile : tileset.tiles)
                add(tile.id, 1);
        }
    }
}

bool KnownGids::contains(Gid gid) const
{
    const auto after = std::ranges::upper_bound(m_runs, withoutFlips(gid), {}, &std::pair<Gid, Gid>::first);
    return withoutFlips(gid) < std::prev(after)->second;
}

std::optional<CellPos> KnownGids::firstStrayCell(const TileGrid& cells) const
{
    const auto surelyKnown = static_cast<std::int32_t>(m_runs.front().second);
    std::optional<CellPos> first;
    cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
        // Without a branch, so that it is vector code: most maps have just the one run.
        std::int32_t doubtful = 0;
        for (const Gid gid : chunk)
            doubtful |= static_cast<std::int32_t>(static_cast<std::int32_t>(withoutFlips(gid)) >= surelyKnown);
        if (doubtful == 0 || (first && first->y < corner.y))
            return;
        const auto stray = std::ranges::find_if(chunk, [this](Gid gid) { return !contains(gid); });
        const auto index = static_cast<int>(stray - chunk.begin());
        const CellPos cell = corner + CellPos{index % chunkSide, index / chunkSide};
        if (stray != chunk.end() && (!first || cell < *first))
            first = cell;
    });
    return first;
}

} // namespace sightline::io
