#include "core/tilesets/shared_tileset_edits.h"

#include "core/base/result.h"
#include "core/base/words.h"

namespace sightline {
namespace {

std::vector<std::pair<FileId, TilesetId>> allUsersOfTileset(const Document& document, TilesetId tileset)
{
    std::vector<FileId> maps{document.id()};
    for (const auto& [id, file] : document.store().files().all()) {
        if (file.kind == FileKind::Map && id != document.id())
            maps.push_back(id);
    }
    return usersOfTileset(document.store(), maps, tileset);
}

} // namespace

std::vector<std::pair<FileId, TilesetId>> usersOfTileset(const Store& store, std::span<const FileId> maps,
                                                         TilesetId tileset)
{
    const HeldFiles& files = store.files();
    const Map& first = files[maps.front()].map();
    if (first.indexOf(tileset) == first.tilesets.size())
        return {};
    const auto fileOf = [&](const TilesetRef& used) { return files.find(FileKind::Tileset, used.file.path()); };
    const FileId shared = fileOf(first.tilesets[first.indexOf(tileset)]);
    std::vector<std::pair<FileId, TilesetId>> users{{maps.front(), tileset}};
    for (const FileId map : maps.subspan(1)) {
        for (const TilesetRef& used : files[map].map().tilesets) {
            if (shared != FileId::None && fileOf(used) == shared)
                users.emplace_back(map, used.id());
        }
    }
    return users;
}

TileUses usesOfTilesEverywhere(const Document& document, TilesetId tileset, std::span<const int> tiles)
{
    TileUses all;
    for (const auto& [user, id] : allUsersOfTileset(document, tileset)) {
        const Map& map = document.store().files()[user].map();
        for (const int tile : tiles) {
            const TileUses uses = usesOfTileset(map, map.indexOf(id), tile);
            all = {all.cells + uses.cells, all.objects + uses.objects};
        }
    }
    return all;
}

Status removeTilesEverywhere(Document& document, TilesetId tileset, std::span<const int> tiles)
{
    Transaction edit = document.begin(Words::tr("Remove Tiles"));
    for (const std::pair<FileId, TilesetId>& user : allUsersOfTileset(document, tileset)) {
        const auto remove = [&](Map& map) {
            Status done;
            for (auto tile = tiles.begin(); done && tile != tiles.end(); ++tile)
                done = removeCollectionTile(map, map.indexOf(user.second), *tile);
            return done;
        };
        if (Status done = edit.editMap(user.first, remove); !done)
            return done;
    }
    return edit.commit();
}

Result<Problems> exportTileset(Document& document, TilesetId tileset, const FileRef& file)
{
    const std::size_t index = document.map().indexOf(tileset);
    if (index >= document.map().tilesets.size())
        return failure(Words::tr("That tileset is no longer in the map; select another."));
    Store& store = document.store();
    const FileId held = store.files().find(FileKind::Tileset, file.path());
    const TilesetRef& used = document.map().tilesets[index];
    if (held != FileId::None && held != store.files().find(FileKind::Tileset, used.file.path()) &&
        store.files()[held].isModified())
        return failure(Words::tr("this tileset has unsaved edits; save them first, or choose another name"),
                       file.path());

    return saveTileset(*used.tileset, file.path()).and_then([&](const Problems& warnings) {
        // Other maps may use the file that was overwritten.
        if (held != FileId::None)
            store.reloadChanged();
        const FileRef written = FileRef::to(file.path(), file.folder());
        return document
            .edit(Words::tr("Export Tileset"),
                  [&](Map& map) { return setTilesetFile(map, map.indexOf(tileset), written); })
            .map([&] { return warnings; });
    });
}

} // namespace sightline
