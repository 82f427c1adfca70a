#include "core/store/next_version.h"

#include "core/diff/change.h"
#include "core/diff/matching.h"
#include "core/io/stated_sheet.h"

#include <utility>

namespace sightline {

Result<Loaded<Map>> parseNextVersion(std::string text, const std::filesystem::path& file, const LoadOptions& options,
                                     const Map& like, const Map& shown)
{
    auto loaded = parseMap(std::move(text), file, options);
    if (!loaded)
        return loaded;
    Map& map = loaded->value;
    map.editEachLayer([&](Layer& layer) {
        const Layer* before = like.findLayer(layer.id);
        auto* tiles = layer.as<TileLayer>();
        if (!tiles || !before || !before->as<TileLayer>())
            return;
        const TileGrid read = std::exchange(tiles->cells, before->as<TileLayer>()->cells);
        for (const CellPos corner : read.changedChunks(tiles->cells))
            tiles->cells.setChunk(corner, diffing::chunkOrBlank(read, corner));
    });
    const auto match = diffing::matchTilesets(map.tilesets, shown.tilesets);
    for (std::size_t index = 0; index < match.size(); ++index) {
        if (const auto known = match[index])
            map.tilesets[index].identity = shown.tilesets[*known].identity;
    }
    markChangedSheets(map);
    return loaded;
}

} // namespace sightline
