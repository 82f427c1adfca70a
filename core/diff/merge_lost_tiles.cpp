#include "core/base/words.h"
#include "core/diff/merge_tilesets.h"
#include "core/model/resolve.h"
#include "core/model/tile_numbers.h"

// What becomes of one side's uses of tiles that the other side took away.
namespace sightline::diffing {
namespace {

using IdTest = std::function<bool(int)>;

/// The ids that the tileset's own entries, animations and terrains name.
std::set<int> idsNamedIn(Tileset tileset)
{
    std::set<int> ids;
    changeTileIds(tileset, [&](int id) { return *ids.insert(id).first; });
    return ids;
}

/// An animation that shows such a tile becomes what it is in `remover`, rather than something that nobody made.
void forgetTiles(Tileset& tileset, const IdTest& isLost, const Tileset& remover)
{
    for (Tile& tile : tileset.tiles) {
        if (std::ranges::none_of(tile.animation, isLost, &Frame::tileId))
            continue;
        const Tile* own = remover.findTile(tile.id);
        tile.animation = own ? own->animation : std::vector<Frame>();
    }
    changeTileIds(tileset, [&](int id) { return isLost(id) ? -1 : id; });
}

} // namespace

std::vector<int> TilesetMerger::tilesRemovedBy(const Row& row, Side side)
{
    const auto& old = row.held[Version::Base];
    const auto& now = row.held[versionOf(side)];
    std::vector<int> ids;
    if (!old || !now || !old->known || !now->known || !(*old->known)->isCollection() || !(*now->known)->isCollection())
        return ids;
    for (const Tile& tile : (*old->known)->tiles) {
        if (!(*now->known)->findTile(tile.id))
            ids.push_back(tile.id);
    }
    return ids;
}

Changes TilesetMerger::takeBackUses(const Row& row, Side remover, const IdTest& isLost, Map& result)
{
    const Map before = result;
    const MapIndex merged(before);
    const MapIndex removing(m_merging.of(remover));
    const std::string words = Words::tr("had a tile in {} that was deleted in {}, and lost it",
                                        m_referee.nameOf(opposite(remover)), m_referee.nameOf(remover));
    const UsesById strays = row.held[versionOf(remover)] ? usesIn(row, versionOf(remover)) : UsesById();
    // Where the remover's own file uses a tile that is not there, that is its own affair.
    const auto mustGo = [&](Gid gid, Gid removers) {
        const auto tile = tileOf(before, gid);
        return tile && tile->owner->id() == row.merged.id() && isLost(tile->id) &&
               !(gid == removers && strays.contains(tile->id));
    };
    const auto replacement = [&](Gid removers) {
        return m_restoresCells && !mustGo(removers, removers) ? removers : 0;
    };
    Changes changes;
    for (const PlacedLayer& placed : merged.inOrder) {
        const auto* tiles = placed.layer->as<TileLayer>();
        if (!tiles)
            continue;
        const Layer* other = removing.layer(placed.layer->id);
        const TileGrid fallback = other ? other->as<TileLayer>()->cells : TileGrid();
        TileGrid& cells = result.findLayer(placed.layer->id)->as<TileLayer>()->cells;
        CellPatches patches;
        for (const CellPos corner : tiles->cells.changedChunks({})) {
            Chunk chunk = chunkOrBlank(tiles->cells, corner);
            const Chunk& removers = chunkOrBlank(fallback, corner);
            patches.addChunk(corner, [&](std::size_t at) {
                return mustGo(chunk[at], removers[at]) && std::exchange(chunk[at], replacement(removers[at])) != 0;
            });
            cells.setChunk(corner, chunk);
        }
        patches.tell(before.grid, *placed.layer, placed.offset, words, changes);
    }
    const auto removersGid = [&](ObjectId id) {
        return removing.place(id).object ? removing.place(id).object->gid : 0;
    };
    ObjectIds objects;
    before.forEachObject([&](const Layer& layer, const Object& object) {
        if (mustGo(object.gid, removersGid(object.id))) {
            objects.push_back(object.id);
            changes.push_back(merged.about({&object, layer.id}, fmt::format("{}: {}", titleOf(object), words)));
        }
    });
    std::ranges::sort(objects);
    result.editObjects(objects, [&](Object& object) { object.gid = replacement(removersGid(object.id)); });
    return changes;
}

void TilesetMerger::settleRemovedTileset(Row& row, const UsesById& uses, Map& result)
{
    const Side remover = row.removedBy.value();
    const Side other = opposite(remover);
    const auto owner = ExtraOwner{ExtraOwner::Kind::Tileset, static_cast<int>(row.merged.id())};
    const bool isChanged =
        row.changed || std::ranges::any_of(m_merging.changedExtras[other], [&](ExtraOwner changed) {
            return changed == owner || (changed.kind == ExtraOwner::Kind::Tile && changed.id == owner.id);
        });
    row.isDropped = true;
    if (uses.empty()) {
        if (isChanged)
            row.isDropped =
                m_referee.settle(aboutTileset(*row.merged.tileset, m_referee.deletedAndChanged(remover))) == remover;
        return;
    }
    const std::string question = fmt::format("tileset {}", row.held[Version::Base].value().index);
    const Side side = m_referee.choice(question, other);
    const std::string words =
        side == other
            ? Words::tr("deleted in {} but used in {}, so it stays", m_referee.nameOf(remover), m_referee.nameOf(other))
            : Words::tr("deleted in {} but used in {}", m_referee.nameOf(remover), m_referee.nameOf(other));
    m_referee.follow(aboutTileset(*row.merged.tileset, words), {.question = question, .kept = side});
    row.isDropped = side == remover;
    if (row.isDropped)
        takeBackUses(
            row, remover, [](int) { return true; }, result);
}

void TilesetMerger::settleRemovedTiles(Row& row, const UsesById& uses, Map& result)
{
    for (const Side remover : {Side::Ours, Side::Theirs}) {
        const std::vector<int> removed = tilesRemovedBy(row, remover);
        if (removed.empty())
            continue;
        const Side other = opposite(remover);
        const Tileset& others = *referenceIn(row, versionOf(other)).tileset;
        const UsesById& removers = usesIn(row, versionOf(remover));
        const std::set<int> named = idsNamedIn(*row.merged.tileset);
        const std::set<int> namedByRemover = idsNamedIn(*referenceIn(row, versionOf(remover)).tileset);
        std::set<int> lost;
        for (const int id : removed) {
            const auto countIn = [id](const UsesById& all) { return all.contains(id) ? all.at(id).count() : 0; };
            if (row.merged.tileset->findTile(id) ||
                (countIn(uses) <= countIn(removers) && (!named.contains(id) || namedByRemover.contains(id))))
                continue;
            const std::string words = Words::tr("tile {} was deleted in {} but used in {}", id,
                                                m_referee.nameOf(remover), m_referee.nameOf(other));
            const Change conflict = aboutTileset(*referenceIn(row, Version::Ours).tileset, words);
            const Tile* tile = row.merged.file.isEmpty() ? others.findTile(id) : nullptr;
            if (tile && m_referee.settle(conflict, other) == other) {
                Tileset& tileset = row.merged.tileset.edit();
                tileset.editTile(id) = *tile;
                tileset.recount();
                continue;
            }
            if (tile)
                forgetTiles(
                    row.merged.tileset.edit(), [id](int each) { return each == id; },
                    *referenceIn(row, versionOf(remover)).tileset);
            lost.insert(id);
        }
        if (lost.empty())
            continue;
        // A tile cannot be put back into another file, so there nobody was asked.
        for (const Change& change : takeBackUses(
                 row, remover, [&](int id) { return lost.contains(id); }, result)) {
            if (!row.merged.file.isEmpty())
                m_referee.warn(change);
        }
    }
}

void TilesetMerger::settleCroppedSheet(Row& row, Side cropper, Map& result)
{
    const Tileset& cropped = *row.held[versionOf(cropper)].value().known.value();
    const IdTest isLost = [&](int id) { return id >= cropped.tileCount; };
    const std::string& other = m_referee.nameOf(opposite(cropper));
    for (const Change& change : takeBackUses(row, cropper, isLost, result))
        m_referee.warn(change);

    if (!row.merged.file.isEmpty())
        return;
    const std::set<int> stillNamed = idsNamedIn(cropped);
    const auto mustGo = [&](int id) { return isLost(id) && !stillNamed.contains(id); };
    if (std::ranges::none_of(idsNamedIn(*row.merged.tileset), mustGo))
        return;
    forgetTiles(row.merged.tileset.edit(), mustGo, cropped);
    m_referee.warn(aboutTileset(
        cropped, Words::tr("tiles that were changed in {} were cut off in {}", other, m_referee.nameOf(cropper))));
}

} // namespace sightline::diffing
