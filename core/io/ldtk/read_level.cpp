#include "core/io/ldtk/read_level.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/ldtk/read_definitions.h"
#include "core/io/ldtk/read_fields.h"

#include <set>

namespace sightline::ldtk {
namespace {

template <typename Def>
int definedUid(const JsonValue& json, const std::map<int, Def>& defs)
{
    if (!defs.contains(json.uid()))
        json.refuse(Words::tr("the project has no definition with the uid {}", json.uid()));
    return json.uid();
}

CellPos pixelPairOf(const JsonValue& json)
{
    return {json.item(0).pixel(), json.item(1).pixel()};
}

Point numberPairOf(const JsonValue& json, double least, double most, std::optional<double> fallback = {})
{
    return {json.item(0).number(least, most, fallback), json.item(1).number(least, most, fallback)};
}

PlacedTile readPlacedTile(const JsonValue& json)
{
    return {pixelPairOf(json["px"]), pixelPairOf(json["src"]), json["f"].integer(0, 3, 0), json["a"].number(0, 1, 1)};
}

Entity readEntity(const JsonValue& json, const Source& source)
{
    Entity entity{.def = definedUid(json["defUid"], source.entities),
                  .iid = json["iid"].textOrBlank(),
                  .fields = json["fieldInstances"].list(readField)};
    const PixelSize usual = source.entities.at(entity.def).size;
    const double width = json["width"].number(0, farthestPixel, usual.width);
    const double height = json["height"].number(0, farthestPixel, usual.height);
    const Point at = numberPairOf(json["px"], -farthestPixel, farthestPixel);
    const Point pivot = numberPairOf(json["__pivot"], -farthestPixel, farthestPixel, 0);
    entity.box = {at.x - pivot.x * width, at.y - pivot.y * height, width, height};
    // An entity outlives the tileset that it was shown with.
    if (const JsonValue tile = json["__tile"]; tile["tilesetUid"] && source.tilesets.contains(tile["tilesetUid"].uid()))
        entity.tile = readSheetPart(tile);
    return entity;
}

std::vector<std::pair<CellPos, int>> readGridCells(const JsonValue& json, LayerDef& def, PixelSize level)
{
    const int columns = (level.width - 1) / def.grid + 1;
    const std::int64_t count = std::int64_t{columns} * ((level.height - 1) / def.grid + 1);
    std::vector<std::pair<CellPos, int>> cells;
    const auto add = [&](std::int64_t index, int value) {
        if (value == 0)
            return;
        def.values.try_emplace(value);
        cells.emplace_back(CellPos{static_cast<int>(index % columns), static_cast<int>(index / columns)}, value);
    };
    if (const JsonValue all = json["intGridCsv"]) {
        std::int64_t index = 0;
        all.forEach([&](const JsonValue& value) { add(index++, value.integer(0, mostGridValue)); });
        if (index != 0 && index != count)
            all.refuse(Words::tr("the number of values is {}, but that of the layer's cells is {}", index, count));
        return cells;
    }
    const int last = static_cast<int>(std::min(count, limits::cells)) - 1;
    json["intGrid"].forEach([&](const JsonValue& cell) {
        add(cell["coordId"].integer(0, last), cell["v"].integer(-1, mostGridValue - 1) + 1);
    });
    return cells;
}

LevelLayer readLevelLayer(const JsonValue& json, Source& source, PixelSize level)
{
    LevelLayer layer{.def = definedUid(json["layerDefUid"], source.layers),
                     .isVisible = json["visible"].truth(true),
                     .opacity = json["__opacity"].number(0, 1, 1),
                     .offset = {1.0 * json["__pxTotalOffsetX"].pixel(0), 1.0 * json["__pxTotalOffsetY"].pixel(0)},
                     .optionalGroups = json["optionalRules"].list([](const JsonValue& group) { return group.uid(); })};
    LayerDef& def = source.layers.at(layer.def);
    if (def.type == LayerType::Entities) {
        layer.entities = json["entityInstances"].list([&](const JsonValue& each) { return readEntity(each, source); });
        return layer;
    }
    if (def.type == LayerType::IntGrid)
        layer.values = readGridCells(json, def, level);
    layer.tiles = def.type == LayerType::Tiles ? json["gridTiles"].list(readPlacedTile)
                                               : json["autoLayerTiles"].list([](const JsonValue& each) {
                                                     PlacedTile tile = readPlacedTile(each);
                                                     tile.rule = each["d"].item(0).optionalUid();
                                                     return tile;
                                                 });
    const JsonValue tileset = json["__tilesetDefUid"];
    if (!layer.tiles.empty() || (tileset && source.tilesets.contains(tileset.uid())))
        layer.tileset = definedUid(tileset, source.tilesets);
    return layer;
}

std::optional<Background> readBackground(const JsonValue& level)
{
    const JsonValue json = level["__bgPos"];
    if (!json || level["bgRelPath"].textOrBlank().empty())
        return std::nullopt;
    const auto side = [&](std::size_t index) {
        return json["cropRect"].item(index).number(-1, limits::tileSide / 2.0);
    };
    const Rect crop{side(0), side(1), side(2), side(3)};
    const Point corner = numberPairOf(json["topLeftPx"], -farthestPixel, farthestPixel);
    const Point scale = numberPairOf(json["scale"], 0, farthestPixel);
    return Background{level["bgRelPath"].text(),
                      crop,
                      {corner.x, corner.y, crop.width * scale.x, crop.height * scale.y},
                      level["bgPos"].textOrBlank() == "Repeat"};
}

} // namespace

Level readLevel(const JsonValue& json, Source& source)
{
    Level level{.name = json["identifier"].text(),
                .iid = json["iid"].textOrBlank(),
                .place = {json["worldX"].pixel(0), json["worldY"].pixel(0), json["pxWid"].integer(1, farthestPixel),
                          json["pxHei"].integer(1, farthestPixel)},
                .depth = json["worldDepth"].pixel(0),
                .color = json["__bgColor"].color(),
                .background = readBackground(json),
                .fields = json["fieldInstances"].list(readField)};
    std::set<int> seen;
    json["layerInstances"].forEach([&](const JsonValue& layer) {
        level.layers.push_back(readLevelLayer(layer, source, level.place.size()));
        if (!seen.insert(level.layers.back().def).second)
            layer["layerDefUid"].refuse(Words::tr("the level has this layer twice"));
    });
    std::ranges::reverse(level.layers);
    return level;
}

} // namespace sightline::ldtk
