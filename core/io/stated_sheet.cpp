#include "core/io/stated_sheet.h"

#include "core/base/text.h"
#include "core/io/tiled/source.h"

namespace sightline {
namespace {

io::Node sheetNode(const Map& map, const TilesetRef& used)
{
    if (!used.file.isEmpty())
        return used.tileset->source.loaded ? used.tileset->source.loaded->tree.root() : io::Node();
    const io::Source* source = map.source.loaded.get();
    return source && source->serial == used.origin.source ? io::Node(source->tree, used.origin.node) : io::Node();
}

void takeStatedSize(Tileset& tileset, io::Node node)
{
    const auto stated = [](io::Node field, int otherwise) {
        const auto number = field.isScalar() ? parseNumber(field.text()) : std::nullopt;
        return number && *number >= 1 ? floorToInt(*number) : otherwise;
    };
    if (tileset.isCollection())
        return;
    PixelSize& size = tileset.image.size;
    size = {stated(node.field("imagewidth"), stated(node.child("image").field("width"), size.width)),
            stated(node.field("imageheight"), stated(node.child("image").field("height"), size.height))};
    tileset.recount();
    tileset.columns = stated(node.field("columns"), tileset.columns);
    tileset.tileCount = stated(node.field("tilecount"), tileset.tileCount);
}

} // namespace

bool columnsChanged(const Tileset& before, const Tileset& now)
{
    const bool sameCut = before.image.file.path() == now.image.file.path() && before.tileSize == now.tileSize &&
                         before.margin == now.margin && before.spacing == now.spacing;
    return sameCut && now.image.file.isFound() && before.image.size.width != now.image.size.width &&
           before.columns != now.columns && std::min(before.columns, now.columns) > 0;
}

Tileset statedSheet(const Map& map, const TilesetRef& used)
{
    Tileset tileset = *used.tileset;
    if (const io::Node node = sheetNode(map, used))
        takeStatedSize(tileset, node);
    return tileset;
}

void restateSheet(Map& map, std::size_t index)
{
    // A save writes what differs from the value that was read, so that value is made to say what the file does.
    TilesetRef& used = map.tilesets[index];
    const io::Node node = sheetNode(map, used);
    if (!node)
        return;
    SourceHandle& handle = used.file.isEmpty() ? map.source : used.tileset.edit().source;
    const auto source = std::make_shared<io::Source>(*handle.loaded);
    if (auto* external = std::get_if<Tileset>(&source->value)) {
        takeStatedSize(*external, node);
    } else if (auto* loaded = std::get_if<Map>(&source->value)) {
        for (TilesetRef& old : loaded->tilesets) {
            if (old.origin.node == used.origin.node)
                takeStatedSize(old.tileset.edit(), node);
        }
    }
    handle.loaded = source;
}

} // namespace sightline
