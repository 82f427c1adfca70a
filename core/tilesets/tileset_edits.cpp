#include "core/tilesets/tileset_edits.h"

#include "core/base/words.h"
#include "core/cells/painting.h"
#include "core/model/references.h"
#include "core/model/tile_numbers.h"
#include "core/objects/placing.h"

namespace sightline {
namespace {

tl::unexpected<Problem> tilesetIsGone()
{
    return failure(Words::tr("That tileset is no longer in the map; select another."));
}

/// Objects whose tile maps to 0 go.
TileUses remapAllGids(Map& map, const GidMapping& mapping)
{
    const ChangedReferences changed = changeReferences(map, {}, {.gid = mapping});
    ObjectIds removed;
    map.forEachObject(changed.objects, [&](const Layer&, const Object& object) {
        if (object.gid == 0)
            removed.push_back(object.id);
    });
    std::ranges::sort(removed);
    removeObjects(map, removed);
    return {changed.cells, std::ssize(changed.objects)};
}

TileUses eraseUses(Map& map, std::size_t index, std::optional<int> id)
{
    return remapAllGids(map, [&](Gid gid) {
        const auto tile = tileOf(map, gid);
        return tile && tile->owner == &map.tilesets[index] && tile->id == id.value_or(tile->id) ? 0 : gid;
    });
}

/// Moves the tilesets after this one up, if it has more ids than there are gids before the next.
Status makeRoomForTileset(Map& map, std::size_t index)
{
    const TilesetRef& grown = map.tilesets[index];
    std::optional<Gid> next;
    std::int64_t highest = 0;
    for (const TilesetRef& other : map.tilesets) {
        if (other.firstGid > grown.firstGid)
            next = std::min(next.value_or(other.firstGid), other.firstGid);
        highest = std::max(highest, std::int64_t{other.firstGid} + other.tileset->idCount());
    }
    const std::int64_t lacking = next ? std::int64_t{grown.firstGid} + grown.tileset->idCount() - *next : 0;
    if (highest + std::max<std::int64_t>(0, lacking) > withoutFlips(~Gid{0}))
        return failure(Words::tr("The map has no gids left for the tileset \"{}\".", grown.tileset->name));
    if (!next || lacking <= 0)
        return {};
    const auto movedUp = [from = *next, lacking](Gid gid) {
        return gid >= from ? gid + static_cast<Gid>(lacking) : gid;
    };
    return checkUndamaged(map).map([&] {
        remapAllGids(map, movedUp);
        for (TilesetRef& other : map.tilesets)
            other.firstGid = movedUp(other.firstGid);
    });
}

/// The format wants the first tileset to start at 1. Gaps further up are allowed, and closing them would change cells.
void startGidsAtOne(Map& map)
{
    const auto first = std::ranges::min_element(map.tilesets, {}, &TilesetRef::firstGid);
    if (first == map.tilesets.end() || first->firstGid <= 1)
        return;
    const Gid unused = first->firstGid - 1;
    remapAllGids(map, [unused](Gid gid) { return gid > unused ? gid - unused : 0; });
    for (TilesetRef& used : map.tilesets)
        used.firstGid -= unused;
}

} // namespace

Result<Tileset> sheetTileset(std::string name, Image image, const SheetLayout& layout)
{
    Tileset tileset{.name = std::move(name),
                    .tileSize = layout.tileSize,
                    .margin = layout.margin,
                    .spacing = layout.spacing,
                    .image = std::move(image)};
    tileset.recount();
    if (tileset.tileCount > 0)
        return tileset;
    return failure(Words::tr("No tile of {} × {} fits in the image, which is {} × {}.", layout.tileSize.width,
                             layout.tileSize.height, tileset.image.size.width, tileset.image.size.height));
}

void addTileImages(Tileset& collection, std::span<const Image> images)
{
    for (const Image& image : images) {
        const auto showsIt = [&](const Tile& tile) { return tile.image.file.isSameFileAs(image.file); };
        if (std::ranges::any_of(collection.tiles, showsIt))
            continue;
        collection.editTile(collection.idCount()).image = image;
        collection.tileSize = {std::max(collection.tileSize.width, image.size.width),
                               std::max(collection.tileSize.height, image.size.height)};
    }
    collection.recount();
}

Result<std::size_t> addTileset(Map& map, TilesetRef added)
{
    const auto same =
        std::ranges::find_if(map.tilesets, [&](const TilesetRef& used) { return used.file.isSameFileAs(added.file); });
    if (same != map.tilesets.end())
        return static_cast<std::size_t>(same - map.tilesets.begin());
    return appendTileset(map, std::move(added)).map([&](Gid) { return map.tilesets.size() - 1; });
}

TileUses usesOfTileset(const Map& map, std::size_t index, std::optional<int> tile)
{
    Map trial = map;
    return eraseUses(trial, index, tile);
}

Status removeTileset(Map& map, std::size_t index)
{
    if (index >= map.tilesets.size())
        return tilesetIsGone();
    return checkUndamaged(map).map([&] {
        eraseUses(map, index, {});
        map.tilesets.erase(map.tilesets.begin() + static_cast<std::ptrdiff_t>(index));
        startGidsAtOne(map);
    });
}

Status removeCollectionTile(Map& map, std::size_t index, int tile)
{
    const auto remove = [tile](Tileset& tileset) {
        changeTileIds(tileset, [tile](int id) { return id == tile ? -1 : id; });
        return Status{};
    };
    return checkUndamaged(map).and_then([&] { return editTileset(map, index, remove); }).map([&] {
        eraseUses(map, index, tile);
    });
}

Status setTilesetFile(Map& map, std::size_t index, FileRef file)
{
    return editTileset(map, index, [](Tileset&) { return Status{}; }).map([&] {
        map.tilesets[index].file = std::move(file);
    });
}

Status editTileset(Map& map, std::size_t index, const std::function<Status(Tileset&)>& change)
{
    if (index >= map.tilesets.size())
        return tilesetIsGone();
    TilesetRef& used = map.tilesets[index];
    if (used.missing)
        return failure(Words::tr("The tileset \"{}\" could not be read; locate its file first.", used.tileset->name));
    if (used.isBuiltIn())
        return failure(Words::tr("The special tiles are built in, and cannot be changed."));
    const int idsBefore = used.tileset->idCount();
    Tileset& tileset = used.tileset.edit();
    return change(tileset).and_then([&] {
        // An entry that says nothing would count as a change although it is never written.
        std::erase_if(tileset.tiles,
                      [](const Tile& tile) { return tile.origin.source == 0 && tile == Tile{.id = tile.id}; });
        tileset.recount();
        return tileset.idCount() > idsBefore ? makeRoomForTileset(map, index) : Status{};
    });
}

Status makeRoomForTile(Map& map, std::size_t index, int tile)
{
    if (index >= map.tilesets.size())
        return tilesetIsGone();
    const auto meant = tileOf(map, map.tilesets[index].firstGid + static_cast<Gid>(tile));
    return meant && meant->owner == &map.tilesets[index] ? Status{} : makeRoomForTileset(map, index);
}

Status renumberCells(Map& map, std::size_t index, int formerColumns)
{
    if (index >= map.tilesets.size())
        return tilesetIsGone();
    return checkUndamaged(map).and_then([&] { return makeRoomForTileset(map, index); }).map([&] {
        const TilesetRef& used = map.tilesets[index];
        remapAllGids(map, [&](Gid gid) {
            const auto tile = tileOf(map, gid);
            const int id =
                tile && tile->owner == &used ? renumberedId(tile->id, formerColumns, used.tileset->columns) : -1;
            return id >= 0 && id < used.tileset->tileCount ? used.firstGid + static_cast<Gid>(id) : gid;
        });
    });
}

void renumberTiles(Tileset& tileset, int formerColumns)
{
    changeTileIds(tileset, [&](int id) { return renumberedId(id, formerColumns, tileset.columns); });
}

} // namespace sightline
