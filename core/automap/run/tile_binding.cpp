#include "core/automap/run/tile_binding.h"

#include "core/model/resolve.h"
#include "core/objects/placing.h"

namespace sightline::automap {
namespace {

bool isSamePicture(const Image& a, const Image& b)
{
    return a.file.isEmpty() ? b.file.isEmpty() && a.embedded == b.embedded : a.file.isSameFileAs(b.file);
}

const TilesetRef* findSameTiles(const std::vector<TilesetRef>& tilesets, const TilesetRef& wanted)
{
    auto found =
        std::ranges::find_if(tilesets, [&](const TilesetRef& each) { return each.file.isSameFileAs(wanted.file); });
    if (found == tilesets.end())
        found = std::ranges::find_if(tilesets, [&](const TilesetRef& each) { return areSameTiles(each, wanted); });
    return found == tilesets.end() ? nullptr : &*found;
}

} // namespace

Gid GidTranslator::operator()(Gid gid) const
{
    if (gid == 0)
        return 0;
    const auto after = std::upper_bound(m_firstGids.begin(), m_firstGids.end(), std::pair(withoutFlips(gid), ~Gid{0}));
    if (after == m_firstGids.begin())
        return TileBinding::strayGid;
    const auto [theirs, ours] = *std::prev(after);
    return std::min(withoutFlips(gid) - theirs + ours, TileBinding::strayGid) | flipsOf(gid);
}

bool areSameTiles(const TilesetRef& a, const TilesetRef& b)
{
    if (a.tileset.sharesWith(b.tileset) || a.file.isSameFileAs(b.file))
        return true;
    const Tileset& x = *a.tileset;
    const Tileset& y = *b.tileset;
    if (a.missing || b.missing || (!x.isCollection() && (x.tileCount != y.tileCount || x.tileSize != y.tileSize)) ||
        x.spacing != y.spacing || x.margin != y.margin || x.tileOffset != y.tileOffset ||
        !isSamePicture(x.image, y.image))
        return false;
    if (!x.isCollection())
        return true;
    // A rule map's copy of a collection does not gain and lose tiles when the map's does.
    const auto isInBoth = [&](const Tile& tile) { return y.findTile(tile.id) != nullptr; };
    return std::ranges::any_of(x.tiles, isInBoth) && std::ranges::all_of(x.tiles, [&](const Tile& tile) {
               return !isInBoth(tile) || isSamePicture(tile.image, y.findTile(tile.id)->image);
           });
}

GidTranslator TileBinding::translatorFor(const std::vector<TilesetRef>& tilesets)
{
    // A sheet whose image is missing does not say how many tiles it has.
    constexpr int leastLoan = 1 << 14;
    GidTranslator translator;
    for (const TilesetRef& theirs : tilesets) {
        const TilesetRef* ours = findSameTiles(m_tilesets, theirs);
        if (const auto loan = static_cast<Gid>(std::max(leastLoan, theirs.tileset->idCount()));
            !ours && loan < m_lowestLent / 2) {
            m_tilesets.emplace_back(theirs).firstGid = m_lowestLent -= loan;
            ours = &m_tilesets.back();
        }
        translator.m_firstGids.emplace_back(theirs.firstGid, ours ? ours->firstGid : strayGid);
    }
    std::ranges::sort(translator.m_firstGids);
    return translator;
}

Result<Gid> TileBinding::settle(Map& map, Gid gid) const
{
    if (!isLent(gid))
        return gid;
    const auto tile = withoutFlips(gid) < strayGid ? tileOf(m_tilesets, gid) : std::nullopt;
    if (!tile)
        return 0;
    const TilesetRef* known = findSameTiles(map.tilesets, *tile->owner);
    TilesetRef added = *tile->owner;
    added.origin = {};
    return (known ? known->firstGid : appendTileset(map, added)).map([&](Gid first) {
        return (first + static_cast<Gid>(tile->id)) | tile->flips;
    });
}

Status TileBinding::settle(Map& map, TileGrid& grid, CellPos corner) const
{
    const Chunk* stored = grid.chunkAt(corner);
    if (!stored || std::ranges::none_of(*stored, [this](Gid gid) { return isLent(gid); }))
        return {};
    Chunk cells = *stored;
    std::map<Gid, Gid> settled;
    for (Gid& gid : cells) {
        if (!isLent(gid))
            continue;
        auto known = settled.find(gid);
        if (known == settled.end()) {
            const Result<Gid> own = settle(map, gid);
            if (!own)
                return failure(own.error());
            known = settled.emplace(gid, *own).first;
        }
        gid = known->second;
    }
    grid.setChunk(corner, cells);
    return {};
}

} // namespace sightline::automap
