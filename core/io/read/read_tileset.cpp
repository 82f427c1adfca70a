#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/read/read.h"
#include "core/io/tiled/base64.h"

namespace sightline::io {
namespace {

constexpr auto highestTileId = static_cast<int>(withoutFlips(~Gid{}));

std::array<int, 4> readTerrainCorners(Reader& reader, Node stored)
{
    std::array corners{-1, -1, -1, -1};
    std::string_view text = reader.isJson() && stored ? stored.raw().substr(1) : stored.text();
    reader.understandAll(stored);
    for (int& corner : corners) {
        const std::size_t end = std::min(text.find_first_of(",]"), text.size());
        if (!parseField(text.substr(0, end), corner))
            corner = -1;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return corners;
}

/// Before Tiled 1.1 the layer of a tile's collision shapes could have properties, which Tiled gives to the tile.
Properties withThoseOfCollisionLayer(Properties own, const Properties& ofLayer)
{
    for (const Property& property : ofLayer) {
        if (!findProperty(own, property.name))
            own.push_back(property);
    }
    return own;
}

/// The Mana World and its kin keep animations in properties, with delays in hundredths of a second. Tiled plays them.
std::vector<Frame> animationInProperties(const Properties& properties)
{
    const auto numberIn = [&](std::string_view name, std::size_t index) {
        const Property* property = findProperty(properties, std::string(name) + std::to_string(index));
        int value = 0;
        return property && parseField(valueText(property->value), value) ? std::optional(value) : std::nullopt;
    };
    std::vector<Frame> frames;
    while (true) {
        const auto tile = numberIn("animation-frame", frames.size());
        const auto delay = tile ? numberIn("animation-delay", frames.size()) : std::nullopt;
        if (!tile || !delay)
            return frames;
        frames.push_back({*tile, std::clamp(*delay, 0, std::numeric_limits<int>::max() / 10) * 10});
    }
}

Tile readTile(Reader& reader, Node node)
{
    Tile tile{.origin = reader.originOf(node)};
    reader.read(node, fields::tile, tile);
    reader.readClass(node, tile.className);
    tile.image = readImage(reader, node);
    tile.terrain = readTerrainCorners(reader, node.field("terrain"));
    for (const Node frame : reader.items(node, lists::frames))
        reader.read(frame, fields::frame, tile.animation.emplace_back());
    const Node group = reader.child(node, "objectgroup");
    tile.properties = withThoseOfCollisionLayer(readProperties(reader, node), readProperties(reader, group));
    if (!reader.isJson() && tile.animation.empty() && !tile.properties.empty())
        tile.animation = animationInProperties(tile.properties);
    tile.collisionLayer.stored = reader.integer(group, "id").value_or(0);
    reader.passOver(group, {"name", "type", "draworder", "opacity", "visible", "x", "y", "width", "height"});
    for (const Node shape : reader.items(group, lists::objects))
        tile.collision.push_back(readObject(reader, shape, {}));
    return tile;
}

/// Before Tiled 1.2, JSON had an object keyed by id for the tiles, another for their properties and a third for types.
void readKeyedTiles(Reader& reader, Node node, std::map<int, Tile>& tiles)
{
    const auto forEachById = [&](std::string_view key, const std::function<void(int, Node)>& visit) {
        const Node keyed = node.field(key);
        for (const Node entry : keyed.isRecord() ? reader.understand(keyed) : Node()) {
            reader.source().dialect.keyedProperties = true;
            if (int id = 0; entry.isRecord() && parseField(entry.key(), id) && id >= 0 && id < highestTileId)
                visit(id, reader.understand(entry));
        }
    };
    std::map<int, Node> types;
    forEachById("tiles", [&](int id, Node entry) { tiles[id] = readTile(reader, entry); });
    forEachById("tilepropertytypes", [&](int id, Node entry) { types[id] = entry; });
    forEachById("tileproperties", [&](int id, Node entry) {
        SharedProperties& properties = tiles[id].properties;
        properties = withThoseOfCollisionLayer(readKeyedProperties(reader, entry, types[id]), properties);
    });
}

std::vector<Tile> readTiles(Reader& reader, Node node)
{
    std::map<int, Tile> byId;
    if (reader.isJson())
        readKeyedTiles(reader, node, byId);
    for (const Node entry : node.field("tiles").isRecord() ? std::vector<Node>() : reader.items(node, lists::tiles)) {
        Tile tile = readTile(reader, entry);
        const int id = tile.id;
        if (id < 0 || id >= highestTileId || !byId.try_emplace(id, std::move(tile)).second) {
            reader.leaveAlone(entry);
            reader.warn(
                entry, "bad-value",
                Words::tr("the tile id {} is out of range or repeated; this entry is kept in the file, and not used",
                          id));
        }
    }
    std::vector<Tile> tiles;
    tiles.reserve(byId.size());
    for (auto& [id, tile] : byId)
        tiles.emplace_back(std::move(tile)).id = id;
    return tiles;
}

} // namespace

Image readImage(Reader& reader, Node owner)
{
    const Node node = reader.isJson() ? owner : reader.child(owner, "image");
    const auto key = [&](std::string_view json, std::string_view xml) { return reader.isJson() ? json : xml; };
    const Node reference = reader.field(node, key("image", "source"));
    Image image{.size = {reader.integer(node, key("imagewidth", "width")).value_or(0),
                         reader.integer(node, key("imageheight", "height")).value_or(0)},
                .transparentColor = parseColor(reader.field(node, key("transparentcolor", "trans")).text())};
    constexpr std::string_view dataUrl = "data:image/";
    constexpr std::string_view dataMark = ";base64,";
    if (const std::string_view url = reference.text();
        url.starts_with(dataUrl) && url.find(dataMark) != std::string_view::npos) {
        image.embeddedFormat = url.substr(dataUrl.size(), url.find(dataMark) - dataUrl.size());
        image.embedded = decodeBase64(url.substr(url.find(dataMark) + dataMark.size())).value_or("");
        if (image.embedded->empty())
            reader.warn(reference, "broken-file", Words::tr("the embedded image is not base64"));
    } else if (!reference.text().empty()) {
        image.file = FileRef(std::string(reference.text()), reader.source().folder);
    } else if (const Node data = reader.isJson() ? Node() : node.child("data")) {
        reader.understandAll(data);
        image.embeddedFormat = reader.field(node, "format").text();
        // Without an encoding the text is the image itself, such as an SVG.
        const std::string text = data.elementText();
        image.embedded = decodeBase64(text).value_or(data.field("encoding").text() == "base64" ? "" : text);
        if (image.embedded->empty())
            reader.warn(data, "broken-file", Words::tr("the embedded image is not base64"));
    }
    if (image.isEmpty())
        return image;
    const PixelSize stated = std::exchange(image.size, {});
    reader.references().resolve(image, reader.warnAt(reference ? reference : node));
    if (image.size.isEmpty()) {
        image.size = stated;
        // Where images are not looked into at all, the stated size is taken on trust.
        if (reader.references().options().probeImage)
            reader.source().withUnreadImage.insert(owner.id());
    }
    return image;
}

Tileset readTileset(Reader& reader, Node node)
{
    Tileset tileset;
    reader.read(node, fields::tileset, tileset);
    reader.passOver(node, {"version", "tiledversion", "type"});
    reader.read(reader.child(node, "tileoffset"), fields::point, tileset.tileOffset);
    reader.read(reader.child(node, "grid"), fields::tilesetGrid, tileset.grid);
    reader.read(reader.child(node, "transformations"), fields::transformations, tileset.transformations);
    for (const int side : {tileset.tileSize.width, tileset.tileSize.height})
        reader.checkPixels(node, Words::tr("a side of the tileset's tiles"), side, 0);
    reader.checkPixels(node, Words::tr("the tileset's margin"), tileset.margin, -limits::tileSide);
    reader.checkPixels(node, Words::tr("the tileset's spacing"), tileset.spacing, -limits::tileSide);
    for (const double offset : {tileset.tileOffset.x, tileset.tileOffset.y})
        reader.checkPixels(node, Words::tr("the tileset's tile offset"), offset, -limits::tileSide);

    if (node.id() == reader.source().tree.root().id())
        tileset.editorSettings = readEditorSettings(reader, node);
    tileset.properties = readProperties(reader, node);
    tileset.image = readImage(reader, node);
    for (const Node entry : reader.items(node, lists::terrains)) {
        Terrain& terrain = tileset.terrains.emplace_back();
        reader.read(entry, fields::terrain, terrain);
        terrain.properties = readProperties(reader, entry);
    }
    tileset.tiles = readTiles(reader, node);
    tileset.wangSets = readWangSets(reader, node);
    tileset.tileCount = std::clamp(tileset.tileCount, 0, highestTileId);
    tileset.recount();
    if (!tileset.isCollection() && tileset.tileSize.isEmpty())
        reader.warn(
            node, "bad-value",
            Words::tr("the tileset \"{}\" has a tile size of 0, so its image cannot be cut into tiles", tileset.name));
    return tileset;
}

TilesetRef readTilesetRef(Reader& reader, Node node)
{
    TilesetRef reference{
        .firstGid = static_cast<Gid>(std::clamp(reader.integer(node, "firstgid").value_or(1), 0, highestTileId)),
        .origin = reader.originOf(node)};
    if (const Node file = reader.field(node, "source"); !file.text().empty()) {
        reference.file = FileRef(std::string(file.text()), reader.source().folder);
        reader.references().resolve(reference, reader.warnAt(file));
    } else {
        reference.tileset = readTileset(reader, node);
    }
    return reference;
}

} // namespace sightline::io
