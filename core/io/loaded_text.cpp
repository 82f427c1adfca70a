#include "core/io/loaded_text.h"

#include "core/io/write/file_text.h"

#include <fmt/format.h>

namespace sightline {

std::string_view loadedBytes(const Map& map)
{
    return map.source.loaded ? std::string_view(map.source.loaded->tree.bytes) : std::string_view();
}

std::string writtenBy(const Map& map)
{
    const io::Node root = map.source.loaded ? map.source.loaded->tree.root() : io::Node();
    return fmt::format("version {:?}, Tiled {:?}{}", root.field("version").text(), root.field("tiledversion").text(),
                       statesNextIds(map) ? "" : ", with no counter for ids");
}

bool statesNextIds(const Map& map)
{
    return !map.source.loaded ||
           (map.source.loaded->dialect.hasNextLayerId && map.source.loaded->dialect.hasNextObjectId);
}

std::string_view storedCells(const Map& map, const Layer& layer)
{
    const io::Source* source = map.source.loaded.get();
    const io::Node node =
        source && source->serial == layer.origin.source ? io::Node(source->tree, layer.origin.node) : io::Node();
    const io::Node cells = node.child("chunks") ? node.child("chunks") : node.child("data");
    return cells ? cells.raw() : std::string_view();
}

std::vector<int> listedOrder(const Tileset& tileset)
{
    std::multimap<io::NodeId, int> byPlace;
    for (const Tile& tile : tileset.tiles) {
        if (tile.origin.source != 0)
            byPlace.emplace(tile.origin.node, tile.id);
    }
    std::vector<int> ids;
    ids.reserve(byPlace.size());
    for (const auto& entry : byPlace)
        ids.push_back(entry.second);
    return ids;
}

const Tileset* asLoaded(const Tileset& tileset)
{
    return tileset.source.loaded ? std::get_if<Tileset>(&tileset.source.loaded->value) : nullptr;
}

std::string_view loadedBytes(const Tileset& tileset)
{
    return asLoaded(tileset) ? std::string_view(tileset.source.loaded->tree.bytes) : std::string_view();
}

Result<std::string> tilesetText(const Tileset& tileset, const std::filesystem::path& file)
{
    return io::FileText::of(tileset, file).map([](io::FileText text) { return io::joined(text.pieces()); });
}

} // namespace sightline
