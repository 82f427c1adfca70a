#include "core/exporting/lua_export.h"

#include "core/exporting/export_files.h"
#include "core/exporting/lua_map.h"
#include "core/exporting/standalone_map.h"
#include "core/io/syntax/draft.h"
#include "core/model/references.h"
#include "core/model/resolve.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// STI takes no notice of a sheet's `firstgid`, but counts the tiles before it. So the tilesets are numbered without
/// gaps, and a collection with gaps of its own goes last.
void numberTilesWithoutGaps(Map& map)
{
    const auto isUncounted = [](const TilesetRef& used) {
        return !used.tileset->isCollection() && used.tileset->image.size.isEmpty();
    };
    if (std::ranges::any_of(map.tilesets, isUncounted))
        return;
    const std::vector<TilesetRef> before = map.tilesets;
    std::stable_partition(map.tilesets.begin(), map.tilesets.end(), [](const TilesetRef& used) {
        return !used.tileset->isCollection() || used.tileset->idCount() == std::ssize(used.tileset->tiles);
    });
    std::map<TilesetId, Gid> firstGids;
    std::int64_t next = 1;
    for (TilesetRef& used : map.tilesets) {
        firstGids[used.id()] = used.firstGid = static_cast<Gid>(next);
        next += used.tileset->isCollection() ? used.tileset->idCount() : used.tileset->tileCount;
    }
    if (next > std::int64_t{withoutFlips(~Gid{0})}) {
        map.tilesets = before;
        return;
    }
    changeReferences(map, {}, {.gid = [&](Gid gid) {
                         const auto tile = tileOf(before, gid);
                         return tile ? firstGids.at(tile->owner->id()) + static_cast<Gid>(tile->id) : gid;
                     }});
}

Result<std::string> luaText(const Map& map, const fs::path& out)
{
    try {
        LuaWriter lua;
        writeLuaMap(lua, map);
        if (lua.isCrowded()) {
            lua = LuaWriter(true);
            writeLuaMap(lua, map);
        }
        return std::move(lua).finish();
    } catch (const io::Unwritable& error) {
        return failure(error.what(), out);
    }
}

} // namespace

Result<Exported> exportLua(const Map& map, const fs::path& file, const Project& project, const fs::path& out)
{
    Result<Loaded<Map>> alone = standaloneMap(map, project, out);
    if (!alone)
        return failure(alone.error());
    numberTilesWithoutGaps(alone->value);
    std::ranges::move(unloadableImages(alone->value, "LÖVE", {".png", ".jpg", ".jpeg", ".bmp", ".tga"}),
                      std::back_inserter(alone->warnings));
    return luaText(alone->value, out).and_then([&](std::string text) {
        return writeExport(map, file, std::array{ExportFile{out, std::move(text)}}, alone->warnings);
    });
}

bool startsAsLuaMap(std::string_view start)
{
    return start.find("luaversion") != std::string_view::npos;
}

} // namespace sightline
