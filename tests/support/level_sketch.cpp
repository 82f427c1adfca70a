#include "tests/support/level_sketch.h"

#include "core/geometry/projection.h"
#include "core/io/map_file.h"
#include "core/platform/files.h"

namespace sightline::test {
namespace {

constexpr int sketchSide = 16;
constexpr std::string_view sketchTiles = "#/\\|=H";

Tileset sketchTileset()
{
    Tileset tileset{.name = "sketch", .tileSize = {sketchSide, sketchSide}};
    tileset.image = {.file = FileRef("sketch.png", {}), .size = {sketchSide * 8, sketchSide}};
    tileset.recount();
    tileset.editTile(1).collision = {{.shape = Shape::Polygon, .points = {{0, 16}, {16, 0}, {16, 16}}}};
    tileset.editTile(2).collision = {{.shape = Shape::Polygon, .points = {{0, 0}, {16, 16}, {0, 16}}}};
    tileset.editTile(3).collision = {{.position = {8, 0}, .size = {1, 16}}};
    return tileset;
}

} // namespace

Map sketchLevel(const std::vector<std::string>& rows, Orientation orientation)
{
    Map map;
    const bool flat = orientation == Orientation::Isometric || orientation == Orientation::Staggered;
    map.grid = {.orientation = orientation,
                .width = static_cast<int>(rows.front().size()),
                .height = static_cast<int>(rows.size()),
                .tileSize = {flat ? 2 * sketchSide : sketchSide, sketchSide},
                .hexSideLength = sketchSide / 2,
                .skewX = sketchSide / 4};
    map.tilesets.push_back({.tileset = sketchTileset()});
    for (const char* name : {"walls", "one-way", "ladders", "things"}) {
        Layer& layer = map.layers.emplace_back();
        layer.name = name;
        layer.id = map.takeLayerId();
        layer.content = TileLayer{.area = {0, 0, map.grid.width, map.grid.height}};
    }
    map.layers.back().content = ObjectLayer{};

    const Projection projection(map.grid);
    for (int y = 0; y < map.grid.height; ++y) {
        for (int x = 0; x < map.grid.width; ++x) {
            const char letter = rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
            const Point center = projection.toMapPixel(projection.cellCenter({x, y}));
            const Rect spot{center.x, center.y, 0, 0};
            if (const std::size_t tile = sketchTiles.find(letter); tile != std::string_view::npos)
                map.layers[tile < 4 ? 0 : tile - 3].as<TileLayer>()->cells.set({x, y}, static_cast<Gid>(tile + 1));
            else if (letter == 'P')
                addThing(map, "player", "", spot.grown(sketchSide / 2.0));
            else if (letter >= 'a' && letter <= 'z')
                addThing(map, {letter}, "Coin", spot.grown(sketchSide / 4.0));
        }
    }
    return map;
}

Map sketchLevel(std::vector<std::string> rows, const std::map<char, std::string>& classes)
{
    std::vector<std::pair<char, Rect>> things;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (classes.contains(rows[y][x]))
                things.emplace_back(std::exchange(rows[y][x], '.'),
                                    Rect{static_cast<double>(x * sketchSide), static_cast<double>(y * sketchSide),
                                         sketchSide, sketchSide});
        }
    }
    Map map = sketchLevel(rows);
    for (const auto& [letter, box] : things)
        addThing(map, {letter}, classes.at(letter), box);
    return map;
}

void setOnNamed(Map& map, std::string_view name, const Property& property)
{
    ObjectIds ids;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.name == name)
            ids.push_back(object.id);
    });
    map.editObjects(ids, [&](Object& object) { setProperty(object.properties, property); });
}

void saveSketch(Map map, const std::filesystem::path& file)
{
    const std::filesystem::path picture = file.parent_path() / "sketch.ppm";
    map.tilesets.front().tileset.edit().image.file = FileRef::to(picture, file.parent_path());
    if (!writeFile(picture, "P6 128 16 255\n" + std::string(std::size_t{128} * 16 * 3, 'x')) || !saveMap(map, file))
        throw std::runtime_error("cannot write " + file.string());
}

ObjectId addThing(Map& map, const std::string& name, const std::string& className, const Rect& box)
{
    const ObjectId id = map.takeObjectId();
    map.layers.back().as<ObjectLayer>()->objects.append(
        {.id = id, .name = name, .className = className, .position = box.topLeft(), .size = box.size()});
    return id;
}

ObjectId idNamed(const Map& map, std::string_view name)
{
    ObjectId id = ObjectId::None;
    map.forEachObject([&](const Layer&, const Object& object) { id = object.name == name ? object.id : id; });
    return id;
}

} // namespace sightline::test
