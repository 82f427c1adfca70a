#include "core/store/unsaved.h"

#include "core/io/loaded_text.h"

namespace sightline {

const TilesetRef* tilesetFrom(const Map& map, const std::filesystem::path& file)
{
    const auto found = std::ranges::find_if(
        map.tilesets, [&](const TilesetRef& each) { return !file.empty() && each.file.path() == file; });
    return found == map.tilesets.end() ? nullptr : &*found;
}

bool hasUnsavedEdits(const TilesetRef& reference, const Map& saved)
{
    if (reference.file.isEmpty() || reference.missing)
        return false;
    if (const TilesetRef* old = tilesetFrom(saved, reference.file.path()))
        return old->tileset != reference.tileset;
    const Tileset* loaded = asLoaded(*reference.tileset);
    return !loaded || *loaded != *reference.tileset;
}

bool isWrittenWithMap(const Document& document, const std::filesystem::path& file)
{
    if (file == document.project().file)
        return document.snapshot().project != document.saved().project;
    const TilesetRef* now = tilesetFrom(document.map(), file);
    const TilesetRef* old = tilesetFrom(document.saved().map, file);
    // One that was just added is written if it differs from its file, whichever of the two changed.
    return now && !now->missing && (!old || old->tileset != now->tileset);
}

} // namespace sightline
