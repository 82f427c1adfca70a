// A program written against release 0.1, which uses all of the installed headers. It must build and pass with every
// later release: add to it, and change nothing that is here.

#include <sightline/camera.h>
#include <sightline/entities.h>
#include <sightline/ids.h>
#include <sightline/level.h>
#include <sightline/problem.h>
#include <sightline/property.h>
#include <sightline/sightline.h>
#include <sightline/units.h>
#include <sightline/walker.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>

namespace fs = std::filesystem;
using namespace sightline;

namespace {

int passed = 0;
int failed = 0;

void check(bool holds, const char* what, int line)
{
    ++(holds ? passed : failed);
    if (!holds)
        std::cerr << "line " << line << ": " << what << '\n';
}
#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

const std::string levelText = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="8" height="2" tilewidth="16" tileheight="16" backgroundcolor="#102030" nextobjectid="5">
 <!-- A comment survives. -->
 <properties><property name="music" type="file" value="../theme.ogg"/></properties>
 <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="set.png" trans="ff00ff" width="32" height="32"/>
  <tile id="1" type="Wall"><properties><property name="hard" type="bool" value="true"/></properties></tile>
  <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
 </tileset>
 <layer id="1" name="ground" width="8" height="2" opacity="0.5"><data encoding="csv">
1,2147483649,3,0,0,0,0,2,
0,0,0,0,0,0,0,2
</data></layer>
 <objectgroup id="2" name="things">
  <object id="1" name="player" gid="1" x="0" y="32" width="16" height="16"/>
  <object id="2" name="gem" type="Coin" x="64" y="20" width="8" height="8"><properties><property name="worth" type="int" value="5"/></properties></object>
  <object id="3" name="bat" type="Bat" x="96" y="0"><polygon points="0,0 4,0 4,4"/></object>
  <object id="2" name="twin" type="Coin" x="80" y="0" width="8" height="8"/>
 </objectgroup>
</map>
)";
const std::string settingsText = R"({"version": 1, "view": {"width": 32, "height": 32},
 "solid": {"classes": ["Wall"]}, "movement": {"model": "top-down", "speed": 60}})";

std::string textOf(const fs::path& file)
{
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

void loading(const Level& level, const fs::path& folder)
{
    const Result<Level> absent = Level::load(folder / "absent.tmx");
    CHECK(!absent && absent.error().severity == Severity::Error && absent.error().file.filename() == "absent.tmx");
    CHECK(!absent && describe(absent.error()).ends_with(absent.error().message));
    CHECK(std::ranges::count(level.warnings(), "missing-file", &Problem::rule) == 1);
    CHECK(level.bounds() == Rect{0, 0, 128, 32});
    CHECK(level.tileSize() == PixelSize{16, 16} && level.viewSize().toSize() == Size{32, 32});
    CHECK(level.backgroundColor() == Color{0x10, 0x20, 0x30, 255});
    CHECK(level.toScene({3, 4}) == Point{3, 4} && level.toMapPixel({3, 4}) == Point{3, 4});
    CHECK(propertyOr(level.properties(), "music", FileRef()).path() == folder.parent_path() / "theme.ogg");
    const std::vector<LayerInfo> layers = level.layers();
    CHECK(layers.size() == 2 && layers[1].kind == LayerKind::Objects && layers[1].name == "things");
    CHECK(layers[0].visible && layers[0].parent == LayerId::None && layers[0].properties.empty());
    CHECK(level.findLayer("ground") == layers[0].id && level.findLayer("sky") == LayerId::None);

    std::ofstream(folder / "set.png") << "the game's own format";
    const auto measured = Level::load(folder / "level.tmx", {.measure = [](const Picture&) {
                                          return PixelSize{64, 16};
                                      }});
    CHECK(measured && measured->drawList({32, 0, 16, 16}).at(0).source == PixelRect{32, 0, 16, 16});
}

struct Coin : Entity {
    int weight = 0;
};

void entities(const Level& level)
{
    Coin prototype;
    prototype.weight = 7;
    EntityFactory factory;
    factory.registerType("Coin", prototype);
    CHECK(factory.knows("Coin") && !factory.knows("Bat") && dynamic_cast<Coin*>(factory.make("Coin").get()));
    const Entities made = factory.instantiate(level);
    CHECK(made.all.size() == 3 && made.player == made.all[0].get() && made.warnings.empty());
    CHECK(made.errors.size() == 1 && made.errors[0].type == "Bat" && number(made.errors[0].id) == 3);
    const auto& coin = dynamic_cast<const Coin&>(*made.all.at(1));
    CHECK(coin.weight == 7 && coin.name == "gem" && coin.type == "Coin");
    CHECK(coin.position == Point{64, 20} && coin.size == Size{8, 8});
    CHECK(propertyOr<std::int64_t>(coin.properties, "worth", 0) == 5);
    CHECK(propertyOr(coin.properties, "worth", 0) == 5 && propertyOr(coin.properties, "worth", 0.5F) == 5);
    CHECK(propertyOr(coin.properties, "worth", "none") == "none" && !propertyOr(coin.properties, "worth", false));
    const Properties reals{{.name = "whole", .value = 300.0}, {.name = "half", .value = 0.5}};
    CHECK(propertyOr(reals, "whole", 0) == 300 && propertyOr(reals, "half", -1) == -1);
    CHECK(propertyOr<std::uint8_t>(reals, "whole", 9) == 9);
    CHECK(made.player->gid == 1 && coin.layer == level.findLayer("things") && coin.rotation == 0 && coin.visible);
    CHECK(findProperty(coin.properties, "worth")->type == PropertyType::Int);
    const Entity& twin = *made.all.at(2);
    CHECK(twin.storedId == coin.id && twin.id != coin.id && level.boundsOf(twin.id) == Rect{80, 0, 8, 8});
    CHECK(level.outlineOf(ObjectId{3}) == std::vector<Point>{{96, 0}, {100, 0}, {100, 4}});
    CHECK(!level.boundsOf(ObjectId{99}));
}

void tiles(const Level& level)
{
    const LayerId ground = level.findLayer("ground");
    const TileInfo wall = level.tileAt(ground, {127.5, 16}).value_or(TileInfo{});
    CHECK(wall.layer == ground && wall.cell == CellPos{7, 1} && wall.gid == 2 && wall.type == "Wall");
    CHECK(propertyOr(wall.properties, "hard", false));
    const Gid flipped = level.tileAt(ground, {16, 0}).value_or(TileInfo{}).gid;
    CHECK(withoutFlips(flipped) == 1 && flipsOf(flipped) == flipHorizontal);
    CHECK(level.tileInCell(ground, {7, 1}).value_or(TileInfo{}).gid == 2 && !level.tileInCell(ground, {8, 0}));
    CHECK(level.cellBounds({7, 1}) == Rect{112, 16, 16, 16});
    CHECK(!level.tileAt(ground, {128, 0}) && !level.tileAt(level.findLayer("things"), {0, 0}));
}

void drawing(const Level& level, const fs::path& folder)
{
    CHECK(level.pictures() ==
          std::vector<Picture>{{.file = folder / "set.png", .transparentColor = Color{255, 0, 255}}});
    const std::vector<Sprite> sprites = level.drawList({0, 0, 32, 32});
    CHECK(sprites.size() == 3);
    const Sprite& second = sprites.at(1);
    CHECK(second.picture == 0 && second.source == PixelRect{0, 0, 16, 16} && second.target == Rect{16, 0, 16, 16});
    CHECK(second.flipX && !second.flipY && second.rotation == 0 && second.tint == Color{255, 255, 255, 128});
    CHECK(sprites.at(2).object == ObjectId{1} && sprites.at(2).layer == level.findLayer("things"));
    CHECK(level.drawList({32, 0, 16, 16}, 150).at(0).source == PixelRect{16, 16, 16, 16});
}

void walking(const Level& level)
{
    CHECK(frameAround({100, 10}, {40, 20}, {0, 0, 110, 50}) == Rect{70, 0, 40, 20});
    Walker walker = Walker::start(level).value();
    FollowCamera camera(level, walker.bounds());
    CHECK(camera.frame() == Rect{0, 0, 32, 32});
    for (int step = 0; step < 3 * stepsPerSecond; ++step) {
        walker.step(Keys{.right = true});
        camera.step(walker.bounds());
    }
    CHECK(std::abs(walker.bounds().right() - 112) < 0.1 && std::abs(camera.frame().x - 88) < 0.1);
    CHECK(walker.touched() == std::vector{ObjectId{2}});
    CHECK(Walker::start(level, Point{40, 16})->bounds().center() == Point{40, 16});

    const double nan = std::nan("");
    CHECK(!Walker::start(level, Point{nan, 0}) && !walker.moveTo({nan, 0}) && !walker.moveTo({1e300, 0}));
    CHECK(walker.touching().empty() && walker.moveTo({60, 16}) && walker.touching() == ObjectIds{ObjectId{2}});
    camera.jumpTo(walker.bounds());
    camera.step({nan, 0, 1, 1});
    CHECK(camera.frame() == Rect{52, 0, 32, 32});

    Level opened = level;
    CHECK(opened.setTile(level.findLayer("ground"), {7, 1}, 0) && walker.update(opened));
    for (int step = 0; step < stepsPerSecond; ++step)
        walker.step({.right = true});
    CHECK(std::abs(walker.bounds().right() - 128) < 0.1);
}

void falling(const fs::path& folder)
{
    fs::create_directory(folder / "side");
    fs::copy_file(folder / "level.tmx", folder / "side/level.tmx");
    std::ofstream(folder / "side/sightline.json")
        << R"({"version": 1, "solid": {"classes": ["Wall"]}, "movement": {"model": "platformer"}})";
    Walker walker = Walker::start(Level::load(folder / "side/level.tmx").value()).value();
    CHECK(!walker.isOnGround() && walker.falls() == 0);
    for (int step = 0; step < stepsPerSecond; ++step)
        walker.step({});
    CHECK(walker.falls() > 0);
}

void editing(const Level& loaded, const fs::path& folder)
{
    Level level = loaded;
    CHECK(level.rename(ObjectId{2}, "ключ"));
    CHECK(level.save(folder / "renamed.tmx"));
    CHECK(textOf(folder / "renamed.tmx") == std::string(levelText).replace(levelText.find("gem"), 3, "ключ"));

    const LayerId ground = level.findLayer("ground");
    const ObjectId chest = level.place({.name = "chest", .type = "Chest", .position = {48, 32}, .gid = 4}).value();
    CHECK(level.setTile(ground, {3, 0}, 4));
    CHECK(level.moveTo(chest, {50, 10}));
    CHECK(level.setProperty(chest, {.name = "gold", .type = PropertyType::Float, .value = 1.5}));
    CHECK(level.remove(ObjectId{1}));
    CHECK(level.drawList({50, 16, 8, 8}).at(0).object == chest && loaded.drawList({50, 16, 8, 8}).empty());

    CHECK(level.setGid(chest, 3 | flipHorizontal) && level.setVisible(chest, false));
    const Entity changed = level.entity(chest).value_or(Entity{});
    CHECK(changed.gid == (3 | flipHorizontal) && !changed.visible && changed.name == "chest");
    CHECK(!level.entity(ObjectId{1}) && !level.setGid(chest, 77) && !level.setGid(ObjectId{2}, 1));

    CHECK(level.setVisible(ObjectId{1}, true).error().rule == "no-such-object");
    CHECK(level.setTile(LayerId::None, {}, 1).error().rule == "no-such-layer");
    CHECK(!level.setProperty(chest, {.name = "gold", .type = PropertyType::Float, .value = std::nan("")}));
    CHECK(!level.setProperty(chest, {.name = "kind", .customType = "\xff"}));
    CHECK(!level.setProperty(chest, {.name = "sound", .type = PropertyType::File, .value = FileRef("\xff", folder)}));
    const Status refused = level.setTile(ground, {8, 0}, 1);
    CHECK(!refused && !refused.error().message.empty() && refused.error().rule == "bad-edit");
    CHECK(!level.remove(ObjectId{1}) && !level.moveTo(chest, {std::nan(""), 0}) && !level.rename(chest, "\xff"));
    CHECK(!level.setProperty(chest, {.name = "gold", .type = PropertyType::Int, .value = true}));
    CHECK(!level.place({.layer = ground}) && !level.place({.gid = 77}) && !Walker::start(level));

    const Result<Problems> saved = level.save(folder / "edited.tmj");
    CHECK(saved && textOf(folder / "edited.tmj").starts_with('{'));
    const Level again = Level::load(folder / "edited.tmj").value();
    CHECK(again.boundsOf(chest) == Rect{50, 10, 16, 16} && !again.boundsOf(ObjectId{1}));
    CHECK(again.tileAt(ground, {48, 0}).value_or(TileInfo{}).gid == 4);
    CHECK(propertyOr(EntityFactory().instantiate(again).all.back()->properties, "gold", 0.0) == 1.5);
}

void takingPropertiesApart()
{
    Properties properties{{"gold", PropertyType::Int, std::int64_t{3}, "Coins"}};
    for (auto& [name, type, value, customType] : properties)
        name += "en";
    const auto [name, type, value, customType] = properties.front();
    CHECK(name == "golden" && type == PropertyType::Int && std::get<std::int64_t>(value) == 3 && customType == "Coins");
}

} // namespace

/// Works in the folder `consumer-files`, below the current one.
int main()
{
    const fs::path folder = fs::current_path() / "consumer-files";
    fs::remove_all(folder);
    fs::create_directory(folder);
    std::ofstream(folder / "level.tmx", std::ios::binary) << levelText;
    std::ofstream(folder / "sightline.json") << settingsText;
    const Level level = Level::load(folder / "level.tmx").value();

    loading(level, folder);
    entities(level);
    tiles(level);
    drawing(level, folder);
    walking(level);
    falling(folder);
    editing(level, folder);
    takingPropertiesApart();
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}
