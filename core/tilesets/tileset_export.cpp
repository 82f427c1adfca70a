#include "core/tilesets/tileset_export.h"

#include "core/base/result.h"
#include "core/base/words.h"
#include "core/tilesets/tileset_edits.h"

namespace sightline {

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
