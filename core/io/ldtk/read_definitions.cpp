#include "core/io/ldtk/read_definitions.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/ldtk/read_fields.h"

namespace sightline::ldtk {
namespace {

/// LDtk itself allows 1024.
constexpr int widestGrid = 4096;
constexpr int widestPattern = 9;

int tileIdOf(const JsonValue& json)
{
    return json.integer(0, limits::cellCoordinate);
}

Point pivotOf(const JsonValue& x, const JsonValue& y)
{
    return {x.number(0, 1, 0), y.number(0, 1, 0)};
}

TilesetDef readTilesetDef(const JsonValue& json)
{
    TilesetDef def{
        .name = json["identifier"].text(),
        .image = json["embedAtlas"] ? "" : json["relPath"].textOrBlank(),
        .size = {json["pxWid"].integer(0, limits::tileSide, 0), json["pxHei"].integer(0, limits::tileSide, 0)},
        .grid = json["tileGridSize"].integer(1, widestGrid),
        .spacing = json["spacing"].integer(0, widestGrid, 0),
        .padding = json["padding"].integer(0, widestGrid, 0),
        .opaqueTiles = json["cachedPixelData"]["opaqueTiles"].textOrBlank()};
    if (std::int64_t{def.size.width} * def.size.height > limits::imagePixels)
        json["pxWid"].refuse(Words::tr("the image has more pixels than the limit of {}", limits::imagePixels));
    json["customData"].forEach(
        [&](const JsonValue& entry) { def.customData[tileIdOf(entry["tileId"])] = entry["data"].textOrBlank(); });
    json["enumTags"].forEach([&](const JsonValue& tag) {
        const std::string name = tag["enumValueId"].name();
        tag["tileIds"].forEach([&](const JsonValue& tile) { def.tags[tileIdOf(tile)].push_back(name); });
    });
    return def;
}

EnumDef readEnumDef(const JsonValue& json)
{
    EnumDef def{json["identifier"].text()};
    json["values"].forEach([&](const JsonValue& value) {
        def.values.push_back(value["id"].text());
        def.hasIcons = def.hasIcons || value["tileRect"] || value["__tileSrcRect"];
    });
    return def;
}

EntityDef readEntityDef(const JsonValue& json)
{
    const std::string fit = json["tileRenderMode"].textOrBlank();
    return {.name = json["identifier"].name(),
            .color = json["color"].color().value_or(Color{160, 160, 164}),
            .size = {json["width"].integer(0, farthestPixel, 16), json["height"].integer(0, farthestPixel, 16)},
            .isEllipse = json["renderMode"].textOrBlank() == "Ellipse",
            .isHollow = json["hollow"].truth(),
            .fit = fit.empty() || fit == "Stretch"         ? TileFit::Stretch
                   : fit == "FitInside"                    ? TileFit::FitInside
                   : fit == "Repeat" || fit == "NineSlice" ? TileFit::Repeat
                                                           : TileFit::Other,
            .tileOpacity = json["tileOpacity"].number(0, 1, 1),
            .isCounted = json["maxCount"] && json["maxCount"].number() > 0,
            .tags = json["tags"].list([](const JsonValue& tag) { return tag.text(); }),
            .fields = json["fieldDefs"].list(readFieldDef)};
}

std::vector<std::vector<int>> readChoices(const JsonValue& rule)
{
    std::vector<std::vector<int>> choices;
    if (const JsonValue rects = rule["tileRectsIds"])
        choices = rects.list([](const JsonValue& rect) { return rect.list(tileIdOf); });
    else if (rule["tileMode"].textOrBlank() == "Stamp")
        choices = {rule["tileIds"].list(tileIdOf)};
    else
        choices = rule["tileIds"].list([](const JsonValue& tile) { return std::vector{tileIdOf(tile)}; });
    std::erase_if(choices, [](const std::vector<int>& tiles) { return tiles.empty(); });
    return choices;
}

Rule readRule(const JsonValue& json)
{
    const auto count = [&](std::string_view key) { return json[key].integer(1, widestGrid, 1); };
    const auto isRandom = [&](std::string_view least, std::string_view most) {
        return json[least].pixel(0) != 0 || json[most].pixel(0) != 0;
    };
    const std::string checker = json["checker"].textOrBlank();
    Rule rule{.uid = json["uid"].uid(),
              .isActive = json["active"].truth(true),
              .size = json["size"].integer(1, widestPattern),
              .pattern = json["pattern"].list(
                  [](const JsonValue& entry) { return entry.integer(-Rule::anyValue, Rule::anyValue, 0); }),
              .choices = readChoices(json),
              .pivot = pivotOf(json["pivotX"], json["pivotY"]),
              .chance = json["chance"] ? std::clamp(json["chance"].number(), 0.0, 1.0) : 1,
              .alpha = json["alpha"].number(0, 1, 1),
              .breaksOnMatch = json["breakOnMatch"].truth(),
              .flipsX = json["flipX"].truth(),
              .flipsY = json["flipY"].truth(),
              .hasNoise = json["perlinActive"].truth(),
              .modulo = {count("xModulo"), count("yModulo")},
              .moduloOffset = {json["xOffset"].pixel(0), json["yOffset"].pixel(0)},
              .checker = checker == "Horizontal" ? Checker::Horizontal
                         : checker == "Vertical" ? Checker::Vertical
                                                 : Checker::None,
              .shift = {json["tileXOffset"].pixel(0), json["tileYOffset"].pixel(0)},
              .shiftsAtRandom =
                  isRandom("tileRandomXMin", "tileRandomXMax") || isRandom("tileRandomYMin", "tileRandomYMax")};
    if (rule.size % 2 == 0 || std::ssize(rule.pattern) != rule.size * rule.size)
        json["pattern"].refuse(Words::tr("a rule's size must be odd, and its pattern a square of that size"));
    return rule;
}

RuleGroup readRuleGroup(const JsonValue& json)
{
    return {.uid = json["uid"].uid(),
            .name = json["name"].textOrBlank(),
            .isActive = json["active"].truth(true),
            .isOptional = json["isOptional"].truth(),
            .biomes = json["requiredBiomeValues"].list([](const JsonValue& value) { return value.text(); }),
            .needsAllBiomes = json["biomeRequirementMode"].integer(0, 1, 0) == 1,
            .rules = json["rules"].list(readRule)};
}

std::map<int, GridValue> readGridValues(const JsonValue& layer)
{
    std::map<int, std::string> groups;
    layer["intGridValuesGroups"].forEach(
        [&](const JsonValue& group) { groups[group["uid"].uid()] = group["identifier"].textOrBlank(); });
    std::map<int, GridValue> values;
    layer["intGridValues"].forEach([&](const JsonValue& json) {
        const int group = json["groupUid"].optionalUid().value_or(0);
        // Old files number the values by their order.
        const int next = static_cast<int>(values.size()) + 1;
        values[json["value"].integer(1, mostGridValue, next)] = {json["identifier"].textOrBlank(),
                                                                 json["color"].color().value_or(GridValue().color),
                                                                 group, groups[group], static_cast<bool>(json["tile"])};
    });
    return values;
}

LayerDef readLayerDef(const JsonValue& json)
{
    static const std::map<std::string, LayerType> types{{"IntGrid", LayerType::IntGrid},
                                                        {"Entities", LayerType::Entities},
                                                        {"Tiles", LayerType::Tiles},
                                                        {"AutoLayer", LayerType::AutoLayer}};
    const JsonValue typeName = json["__type"] ? json["__type"] : json["type"];
    const auto type = types.find(typeName.text());
    if (type == types.end())
        typeName.refuse(Words::tr("LDtk has no layers of the type \"{}\"", typeName.text()));
    LayerDef def{
        .name = json["identifier"].text(),
        .type = type->second,
        .grid = json["gridSize"].integer(1, widestGrid),
        .parallax = {json["parallaxFactorX"].number(-100, 100, 0), json["parallaxFactorY"].number(-100, 100, 0)},
        .scalesWithParallax = json["parallaxScaling"].truth(),
        .tilePivot = pivotOf(json["tilePivotX"], json["tilePivotY"]),
        .biomeField = json["biomeFieldUid"].optionalUid(),
        .yieldsToOtherLayer = static_cast<bool>(json["autoTilesKilledByOtherLayerUid"])};
    if (def.type == LayerType::IntGrid)
        def.values = readGridValues(json);
    if (def.type == LayerType::IntGrid || def.type == LayerType::AutoLayer) {
        def.groups = json["autoRuleGroups"].list(readRuleGroup);
        def.source = def.type == LayerType::IntGrid ? json["uid"].uid() : json["autoSourceLayerDefUid"].optionalUid();
    }
    return def;
}

template <typename Def>
std::map<int, Def> readByUid(const JsonValue& list, Def (*read)(const JsonValue&), std::int64_t most)
{
    std::map<int, Def> defs;
    list.forEach([&](const JsonValue& json) {
        if (std::ssize(defs) >= most)
            json.refuse(Words::tr("there are more definitions of one kind than the limit of {}", most));
        if (!defs.emplace(json["uid"].uid(), read(json)).second)
            json["uid"].refuse(Words::tr("two definitions have the uid {}", json["uid"].uid()));
    });
    return defs;
}

} // namespace

void readDefinitions(const JsonValue& json, Source& source)
{
    source.tilesets = readByUid(json["tilesets"], readTilesetDef, limits::layers);
    source.layers = readByUid(json["layers"], readLayerDef, limits::layers);
    source.entities = readByUid(json["entities"], readEntityDef, limits::gameMaps);
    for (const std::string_view key : {"enums", "externalEnums"})
        json[key].forEach([&](const JsonValue& each) { source.enums.push_back(readEnumDef(each)); });
    source.levelFields = json["levelFields"].list(readFieldDef);
}

} // namespace sightline::ldtk
