#include "core/game/game_tilesets.h"

#include "core/base/text.h"

namespace sightline {

std::vector<GameTileset> tilesetsOf(const GameIndex& index)
{
    std::map<std::filesystem::path, GameTileset> byFile;
    const auto addFile = [&](const std::filesystem::path& file) -> GameTileset& {
        return byFile.try_emplace(file, GameTileset{toUtf8(file.stem()), file}).first->second;
    };
    std::ranges::for_each(index.tilesets, addFile);
    for (const auto& map : index.maps) {
        for (const TilesetRef& used : map->outline.tilesets) {
            const FileRef& sheet = used.tileset->image.file;
            if (used.missing || map->isRules)
                continue;
            if (!used.file.isEmpty())
                ++addFile(used.file.path()).maps;
            else if (sheet.isFound())
                ++byFile.try_emplace(sheet.path(), GameTileset{toUtf8(sheet.path().stem()), {}, used.tileset})
                      .first->second.maps;
        }
    }
    std::vector<GameTileset> all;
    all.reserve(byFile.size());
    for (auto& entry : byFile)
        all.push_back(std::move(entry.second));
    std::ranges::stable_sort(all, std::greater(), &GameTileset::maps);
    return all;
}

} // namespace sightline
