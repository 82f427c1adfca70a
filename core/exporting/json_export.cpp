#include "core/exporting/json_export.h"

#include "core/base/words.h"
#include "core/exporting/export_files.h"
#include "core/exporting/standalone_map.h"
#include "core/io/export_marker.h"
#include "core/io/saved_references.h"
#include "core/io/write/draft_map.h"

#include <re2/re2.h>

namespace fs = std::filesystem;

namespace sightline {
namespace {

Result<std::string> jsonText(const Map& map, const fs::path& out)
{
    try {
        io::Drafter drafter(io::Syntax::Json, nullptr, folderOfReferences({}, out));
        io::Draft root = io::draftMapFile(drafter, map);
        root.add(io::Draft::Kind::String, ExportMarker::key, std::string(ExportMarker::value));
        return io::writeJson(root) + "\n";
    } catch (const io::Unwritable& error) {
        return failure(error.what(), out);
    }
}

} // namespace

Result<Exported> exportJson(const Map& map, const fs::path& file, const Project& project, const fs::path& out)
{
    Result<Loaded<Map>> alone = standaloneMap(map, project, out);
    if (!alone)
        return failure(alone.error());
    // Phaser stops with an error at a collection without tiles.
    std::erase_if(alone->value.tilesets,
                  [](const TilesetRef& used) { return used.tileset->isCollection() && used.tileset->tiles.empty(); });
    std::ranges::move(
        unloadableImages(alone->value, "Phaser", {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"}),
        std::back_inserter(alone->warnings));
    return jsonText(alone->value, out).and_then([&](std::string text) {
        return writeExport(map, file, std::array{ExportFile{out, std::move(text)}}, alone->warnings);
    });
}

bool startsAsJsonMap(std::string_view start)
{
    // Tiled sorts the keys, and so one of these comes before the first cells.
    static const RE2 keyOfMap(R"re("(tiledversion|compressionlevel|infinite|layers)"\s*:)re", RE2::Latin1);
    return RE2::PartialMatch(start, keyOfMap);
}

} // namespace sightline
