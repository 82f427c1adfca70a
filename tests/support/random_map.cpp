#include "tests/support/random_map.h"

#include <algorithm>

namespace sightline::test {
namespace {

using Folder = std::filesystem::path;

template <typename Make>
auto several(Dice& dice, int most, Make make)
{
    std::vector<decltype(make())> items(static_cast<std::size_t>(dice.between(0, most)));
    std::ranges::generate(items, make);
    return items;
}

Properties randomProperties(Dice& dice, const Folder& folder, int depth = 0, bool areMembers = false);

/// JSON stores no types for the members of a class, so theirs must show in their values.
Property randomProperty(Dice& dice, const Folder& folder, int depth, bool isMember)
{
    Property property{.type = dice.upTo(depth < 2 ? PropertyType::List : PropertyType::Object)};
    if (isMember && property.type >= PropertyType::Color && property.type <= PropertyType::Object)
        property.type = PropertyType::String;
    switch (property.type) {
    case PropertyType::String:
        property.value = dice.text();
        break;
    case PropertyType::Int:
        property.value = std::int64_t{dice.between(-9, 9999)};
        break;
    case PropertyType::Float:
        property.value = dice.between(-99, 99) + 0.125;
        break;
    case PropertyType::Bool:
        property.value = dice.oneIn(2);
        break;
    case PropertyType::Color:
        property.value = toString(dice.color());
        break;
    case PropertyType::File:
        property.value = FileRef("sounds/step " + std::to_string(dice.between(1, 3)) + ".ogg", folder);
        break;
    case PropertyType::Object:
        property.value = ObjectId{dice.between(0, 5)};
        break;
    case PropertyType::Class:
        property.value = randomProperties(dice, folder, depth + 1, true);
        property.customType = isMember ? "" : "Stats";
        break;
    case PropertyType::List:
        property.value = several(dice, 3, [&] { return randomProperty(dice, folder, depth + 1, false); });
        break;
    }
    return property;
}

/// By ascending name, since JSON may sort the members of a class.
Properties randomProperties(Dice& dice, const Folder& folder, int depth, bool areMembers)
{
    Properties properties;
    for (const char* name : {"data", "health", "name", "ключ"}) {
        if (dice.oneIn(areMembers ? 2 : 6))
            properties.emplace_back(randomProperty(dice, folder, depth, areMembers)).name = name;
    }
    return properties;
}

Gid randomGid(Dice& dice)
{
    return static_cast<Gid>(dice.between(1, 12)) | (dice.oneIn(4) ? static_cast<Gid>(dice.between(0, 15)) << 28 : 0);
}

void reshape(Dice& dice, Object& object)
{
    object.shape = dice.upTo(Shape::Text);
    object.gid = object.shape == Shape::Rectangle && dice.oneIn(2) ? randomGid(dice) : 0;
    object.size = {std::abs(dice.number(40)) + 1, std::abs(dice.number(40)) + 1};
    object.points.clear();
    object.text = {};
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline)
        object.points = several(dice, 5, [&] { return Point{dice.number(50), dice.number(50)}; });
    if (object.shape == Shape::Text) {
        object.text = Text{.text = dice.text(),
                           .pixelSize = dice.between(15, 17),
                           .color = dice.color(),
                           .wrap = dice.oneIn(2),
                           .kerning = dice.oneIn(2),
                           .horizontalAlignment = dice.upTo(HorizontalAlignment::Justify)};
    }
}

Object randomObject(Dice& dice, ObjectId id, const Folder& folder)
{
    Object object{.id = id,
                  .name = dice.text(),
                  .className = dice.oneIn(2) ? "Coin" : "",
                  .position = {dice.number(400), dice.number(400)},
                  .rotation = dice.oneIn(3) ? dice.number(180) : 0,
                  .opacity = dice.oneIn(4) ? 0.5 : 1,
                  .visible = !dice.oneIn(5),
                  .properties = randomProperties(dice, folder)};
    reshape(dice, object);
    return object;
}

void paint(Dice& dice, const Map& map, TileLayer& layer)
{
    const CellRect area = map.grid.infinite ? CellRect{-40, -40, 80, 80} : layer.area;
    for (int strokes = area.isEmpty() ? 0 : dice.between(1, 12); strokes > 0; --strokes) {
        const CellPos cell{dice.between(area.x, area.right() - 1), dice.between(area.y, area.bottom() - 1)};
        layer.cells.set(cell, dice.oneIn(5) ? 0 : randomGid(dice));
    }
}

void restyle(Dice& dice, LayerSettings& layer, const Folder& folder)
{
    layer = {.name = dice.text(),
             .className = dice.oneIn(4) ? "Floor" : "",
             .visible = !dice.oneIn(4),
             .locked = dice.oneIn(4),
             .opacity = dice.oneIn(3) ? 0.25 : 1,
             .offset = dice.oneIn(3) ? Point{dice.number(9), dice.number(9)} : Point(),
             .parallax = dice.oneIn(4) ? Point{0.5, 1} : Point{1, 1},
             .tint = dice.oneIn(4) ? std::optional(dice.color()) : std::nullopt,
             .blendMode = dice.oneIn(4) ? dice.upTo(BlendMode::Exclusion) : BlendMode::Normal,
             .properties = randomProperties(dice, folder)};
}

Layer randomLayer(Dice& dice, Map& map, const Folder& folder, int depth)
{
    Layer layer;
    restyle(dice, layer, folder);
    layer.id = map.takeLayerId();
    const int kind = dice.between(0, depth < 2 ? 5 : 4);
    if (kind < 2) {
        TileLayer tiles{.area = map.grid.infinite ? CellRect() : CellRect{0, 0, map.grid.width, map.grid.height},
                        .format = dice.upTo(LayerFormat::Zstd)};
        paint(dice, map, tiles);
        layer.content = tiles;
    } else if (kind < 4) {
        ObjectLayer content{.drawOrder = dice.upTo(DrawOrder::Index),
                            .color = dice.oneIn(3) ? std::optional(dice.color()) : std::nullopt};
        for (int count = dice.between(0, 5); count > 0; --count)
            content.objects.append(randomObject(dice, map.takeObjectId(), folder));
        layer.content = content;
    } else if (kind == 4) {
        layer.content = ImageLayer{.image = {.file = dice.oneIn(4) ? FileRef() : FileRef("art/sky.png", folder)},
                                   .repeatX = dice.oneIn(2)};
    } else {
        layer.content = GroupLayer{several(dice, 3, [&] { return randomLayer(dice, map, folder, depth + 1); })};
    }
    return layer;
}

void describeTile(Dice& dice, Tileset& tileset, const Folder& folder)
{
    Tile& tile = tileset.editTile(dice.between(0, 11));
    tile.className = "Kind" + std::to_string(dice.between(1, 3));
    tile.probability = dice.oneIn(2) ? 1 : 0.5;
    tile.properties = randomProperties(dice, folder);
    tile.animation = several(dice, 3, [&] { return Frame{dice.between(0, 11), dice.between(1, 500)}; });
    int id = 0;
    tile.collision = several(dice, 2, [&] { return randomObject(dice, ObjectId{++id}, folder); });
}

WangSet randomWangSet(Dice& dice, const Folder& folder)
{
    WangSet set{.name = dice.text(),
                .type = dice.upTo(WangType::Edge),
                .tile = dice.between(-1, 3),
                .properties = randomProperties(dice, folder)};
    set.colors = several(dice, 3, [&] { return WangColor{.name = dice.text(), .color = dice.color()}; });
    for (int id = dice.between(0, 4); id < 4; ++id)
        std::ranges::generate(set.tiles.emplace_back(WangTile{id}).wangId, [&] { return dice.between(0, 3); });
    return set;
}

TilesetRef randomTileset(Dice& dice, Gid firstGid, const Folder& folder)
{
    Tileset tileset{.name = dice.text(),
                    .tileSize = {16, 16},
                    .margin = dice.between(0, 1),
                    .spacing = dice.between(0, 1),
                    .image = {.file = FileRef("art/sheet.png", folder), .size = {68, 52}},
                    .tileOffset = {0, dice.oneIn(3) ? 4.0 : 0.0},
                    .objectAlignment = dice.upTo(ObjectAlignment::BottomRight),
                    .transformations = {.rotate = dice.oneIn(3)},
                    .properties = randomProperties(dice, folder)};
    for (int count = dice.between(0, 3); count > 0; --count)
        describeTile(dice, tileset, folder);
    tileset.wangSets = several(dice, 1, [&] { return randomWangSet(dice, folder); });
    tileset.recount();
    return {.firstGid = firstGid, .tileset = tileset};
}

template <typename Kind>
Kind* anyLayerOf(Dice& dice, Map& map)
{
    std::vector<Kind*> found;
    map.editEachLayer([&](Layer& layer) {
        if (auto* content = layer.as<Kind>())
            found.push_back(content);
    });
    return found.empty() ? nullptr : found[dice.below(found.size())];
}

std::vector<Layer>& anyLayerList(Dice& dice, Map& map)
{
    GroupLayer* group = dice.oneIn(2) ? anyLayerOf<GroupLayer>(dice, map) : nullptr;
    return group ? group->layers : map.layers;
}

template <typename T>
void insertAnywhere(Dice& dice, std::vector<T>& list, T item)
{
    list.insert(list.begin() + dice.between(0, static_cast<int>(list.size())), std::move(item));
}

void editObjects(Dice& dice, Map& map, const Folder& folder)
{
    ObjectLayer* layer = anyLayerOf<ObjectLayer>(dice, map);
    if (!layer)
        return;
    ObjectList& objects = layer->objects;
    if (objects.empty() || dice.oneIn(5))
        return objects.insert(dice.below(objects.size() + 1), randomObject(dice, map.takeObjectId(), folder));
    const std::size_t index = dice.below(objects.size());
    Object object = objects[index];
    const int action = dice.between(0, 7);
    if (action < 3) { // Delete, move or copy.
        if (action < 2) {
            objects.take({object.id});
        } else {
            object.id = map.takeObjectId();
            object.storedId.reset();
        }
        if (ObjectList& target = anyLayerOf<ObjectLayer>(dice, map)->objects; action > 0)
            target.insert(dice.below(target.size() + 1), object);
        return;
    }
    if (action == 3)
        object.name = dice.text() + (object.templateLink ? "!" : "");
    else if (action == 4)
        object.position = {dice.number(400), dice.number(400)};
    else if (action == 5)
        object.properties = randomProperties(dice, folder);
    else if (action == 6 && !object.templateLink)
        reshape(dice, object);
    else if (!object.templateLink)
        object.className = dice.oneIn(2) ? "" : "Door";
    objects.replace(index, object);
}

void editLayers(Dice& dice, Map& map, const Folder& folder)
{
    std::vector<Layer>& layers = anyLayerList(dice, map);
    if (layers.empty() || dice.oneIn(4))
        return insertAnywhere(dice, layers, randomLayer(dice, map, folder, 1));
    const auto chosen = layers.begin() + static_cast<std::ptrdiff_t>(dice.below(layers.size()));
    if (dice.oneIn(2))
        return restyle(dice, *chosen, folder);
    Layer taken = *chosen;
    layers.erase(chosen);
    if (!dice.oneIn(3))
        insertAnywhere(dice, anyLayerList(dice, map), std::move(taken));
}

void editTilesets(Dice& dice, Map& map, const Folder& folder)
{
    if (map.tilesets.empty() || dice.oneIn(4))
        return map.tilesets.push_back(randomTileset(dice, 10000 + 100 * static_cast<Gid>(map.tilesets.size()), folder));
    TilesetRef& reference = map.tilesets[dice.below(map.tilesets.size())];
    if (!reference.file.isEmpty())
        return;
    Tileset& tileset = reference.tileset.edit();
    if (dice.oneIn(2))
        describeTile(dice, tileset, folder);
    else if (dice.oneIn(2) && !tileset.tiles.empty())
        tileset.tiles.erase(tileset.tiles.begin());
    else
        tileset.wangSets = several(dice, 2, [&] { return randomWangSet(dice, folder); });
    tileset.recount();
}

} // namespace

double Dice::number(int reach)
{
    const int whole = between(-reach, reach);
    return oneIn(2) ? whole : whole / (oneIn(2) ? 4.0 : 3.0);
}

std::string Dice::text()
{
    constexpr std::array pieces{"coin", "_1", " ",  "\"", "'",     "<b>",  "&amp;", "\n",
                                "\r\n", "\t", "\\", "/",  "дверь", "🗝", "]]>",   "{n}"};
    std::string joined;
    for (int count = between(0, 3); count > 0; --count)
        joined += pieces[below(pieces.size())];
    return joined;
}

Color Dice::color()
{
    const auto channel = [this] { return static_cast<std::uint8_t>(between(0, 255)); };
    return {channel(), channel(), channel(), oneIn(2) ? std::uint8_t{255} : channel()};
}

Map randomMap(Dice& dice, const Folder& folder)
{
    Map map;
    map.grid = {.orientation = dice.upTo(Orientation::Oblique),
                .width = dice.between(1, 40),
                .height = dice.between(1, 40),
                .infinite = dice.oneIn(3),
                .tileSize = {dice.between(8, 33), dice.between(8, 33)},
                .hexSideLength = dice.between(0, 7),
                .staggerAxis = dice.upTo(StaggerAxis::X),
                .staggerIndex = dice.upTo(StaggerIndex::Even),
                .skewX = dice.between(-2, 2)};
    map.renderOrder = dice.upTo(RenderOrder::LeftUp);
    map.properties = randomProperties(dice, folder);
    map.tilesets.push_back(randomTileset(dice, 1, folder));
    map.layers = several(dice, 6, [&] { return randomLayer(dice, map, folder, 0); });
    return map;
}

void editAtRandom(Dice& dice, Map& map, const Folder& folder)
{
    const int subject = dice.between(0, 11);
    if (subject < 4) {
        editObjects(dice, map, folder);
    } else if (subject < 7) {
        if (TileLayer* layer = anyLayerOf<TileLayer>(dice, map); layer && !layer->damaged && dice.oneIn(5))
            layer->format = dice.upTo(LayerFormat::Zstd);
        else if (layer && !layer->damaged)
            paint(dice, map, *layer);
    } else if (subject < 10) {
        editLayers(dice, map, folder);
    } else if (subject == 10) {
        editTilesets(dice, map, folder);
    } else {
        map.properties = randomProperties(dice, folder);
        map.backgroundColor = dice.oneIn(2) ? std::optional(dice.color()) : std::nullopt;
    }
}

} // namespace sightline::test
