#include "core/game/game_tilesets.h"

#include "core/base/text.h"

#include <set>

namespace sightline {

std::vector<GameTileset> tilesetsOf(const GameIndex& index)
{
    std::map<std::filesystem::path, GameTileset> byFile;
    std::set<std::filesystem::path> sheetsOfFiles;
    const auto addFile = [&](const std::filesystem::path& file) -> GameTileset& {
        return byFile.try_emplace(file, GameTileset{toUtf8(file.stem()), file}).first->second;
    };
    std::ranges::for_each(index.tilesets, addFile);
    for (const auto& map : index.maps) {
        for (const TilesetRef& used : map->outline.tilesets) {
            const FileRef& sheet = used.tileset->image.file;
            if (used.missing || map->isRules)
                continue;
            if (!used.file.isEmpty()) {
                ++addFile(used.file.path()).maps;
                sheetsOfFiles.insert(sheet.path());
            } else if (sheet.isFound()) {
                ++byFile.try_emplace(sheet.path(), GameTileset{toUtf8(sheet.path().stem()), {}, used.tileset})
                      .first->second.maps;
            }
        }
    }
    std::erase_if(byFile, [&](const auto& entry) { return sheetsOfFiles.contains(entry.first); });
    std::map<std::string, int> namesakes;
    for (const auto& entry : byFile)
        ++namesakes[entry.second.name];
    std::vector<GameTileset> all;
    all.reserve(byFile.size());
    for (auto& [file, tileset] : byFile) {
        if (namesakes[tileset.name] > 1)
            tileset.name = toUtf8(file.parent_path().filename() / file.filename());
        all.push_back(std::move(tileset));
    }
    std::ranges::stable_sort(all, std::greater(), &GameTileset::maps);
    return all;
}

} // namespace sightline
