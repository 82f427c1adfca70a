#include "core/draw/draw_list.h"
#include "core/game/reading.h"
#include "core/io/map_file.h"
#include "core/play/appearance.h"
#include "core/play/stage.h"
#include "core/setup/accepting.h"
#include "tests/support/drawn_map.h"
#include "tests/support/game_sketch.h"
#include "tests/support/level_sketch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

using namespace sightline;
using namespace sightline::test;

class SetUpTest : public QObject {
    Q_OBJECT

    static Settings guessOf(const Map& map)
    {
        return *guessSetUp(Game(indexLoneMap(map)), {.opacity = opacityOfSheet}).ofGame.settings;
    }

    static Map withThingsAt(Map map, const std::vector<CellPos>& cells)
    {
        for (const CellPos cell : cells)
            addThing(map, "", "Thing", {cell.x * 16.0, cell.y * 16.0, 16, 16});
        return map;
    }

    static inline const Rows full = Rows(7, "555555555555");
    static inline const Rows ledges{"............", "............", "...1111.....", "............",
                                    "0.......00..", "0.......00..", "000000000000"};
    static inline const Rows fence{"000000000000", "0..........0", "0....0.....0", "0....0.....0",
                                   "0..........0", "0..........0", "000000000000"};

    static std::vector<std::string> orderOfDrawing(const Map& map, GameLook look, const Rect& box)
    {
        look.player = standInOn(map, box);
        std::vector<std::string> order;
        for (const LayerDraw& part :
             drawList({map, ObjectIndex(map), TileExtents(map)}, layersShown(map, look), mapBounds(map), 0, &look)
                 .layers) {
            const bool isPlayer = part.placed.layer->id == LayerId::None;
            order.push_back(
                isPlayer ? "PLAYER"
                         : fmt::format("{} {}", part.placed.layer->name, part.cells.height + std::ssize(part.objects)));
        }
        return order;
    }

private slots:
    void objectsThatStandOnFloorsMakeAPlatformerWhateverTheNames()
    {
        const Settings guess =
            guessOf(withThingsAt(drawMap({{"A", full}, {"B", ledges}}), {{2, 5}, {4, 5}, {4, 1}, {8, 3}, {11, 5}}));
        QCOMPARE(guess.movement.model, MovementModel::Platformer);
        QCOMPARE(guess.solid.value().layers, std::vector<std::string>{"B"});
    }

    void groundIsFoundBesideAFewNamedSolidsAndUnderAPaintedSky()
    {
        const std::vector<CellPos> standing{{2, 5}, {4, 5}, {4, 1}, {8, 3}, {11, 5}};
        Map walled = withThingsAt(drawMap({{"A", full}, {"Level", ledges}}), standing);
        addThing(walled, "", "wall", {0, 0, 16, 32});
        QCOMPARE(guessOf(walled).solid.value().layers, std::vector<std::string>{"Level"});

        Rows painted = ledges;
        for (std::string& row : painted)
            std::ranges::replace(row, '.', '7');
        const Settings guess = guessOf(withThingsAt(drawMap({{"A", painted}}), standing));
        QCOMPARE(guess.movement.model, MovementModel::Platformer);
        QCOMPARE(guess.solid.value().tiles, (TileIds{{"sheet", {0, 1}}}));
    }

    void aMapWithoutTheGamesCollisionLayerKeepsItsWalls()
    {
        const ScratchFolder folder;
        for (int map = 0; map < 11; ++map)
            VERIFY_OK(saveMap(drawMap({{"Ground", full}, {"Walls", fence}, {"Collision", fence}}),
                              folder.path(fmt::format("{}.tmx", map))));
        VERIFY_OK(saveMap(drawMap({{"Ground", full}, {"Walls", fence}}), folder.path("new.tmx")));
        const SetUp setUp = guessSetUp(*readWholeGame(folder.path()).value());
        QCOMPARE(setUp.ofGame.settings->solid.value().layers, std::vector<std::string>{"Collision"});
        QCOMPARE(setUp.of(folder.path("new.tmx")).settings->solid.value().layers, std::vector<std::string>{"Walls"});
    }

    void aFencedRoomIsTopDownAndItsFenceSolid()
    {
        const Settings guess =
            guessOf(withThingsAt(drawMap({{"A", full}, {"B", fence}}), {{2, 1}, {3, 3}, {8, 2}, {9, 5}, {7, 4}}));
        QCOMPARE(guess.movement.model, MovementModel::TopDown);
        QCOMPARE(guess.solid.value().layers, std::vector<std::string>{"B"});
        QCOMPARE(guess.view, (PixelSize{320, 180}));
        QCOMPARE(guessOf(drawMap({{"A", full}})).solid, SolidSettings());
    }

    void collisionTilesTellPlatformsSlopesAndFreeCells()
    {
        Rows tiles = ledges;
        tiles[1] = "44........11";
        tiles[5][7] = '2';
        const Settings guess =
            guessOf(withThingsAt(drawMap({{"floor", full}, {"collision", tiles}}), {{2, 5}, {4, 5}, {4, 1}, {8, 3}}));
        const SolidSettings solid = guess.solid.value();
        QCOMPARE(solid.oneWay.tiles, (TileIds{{"sheet", {1}}}));
        QCOMPARE(solid.except.tiles, (TileIds{{"sheet", {4}}}));
        QVERIFY(solid.pixels);
        QCOMPARE(guess.preview.hide.value().layers, std::vector<std::string>{"collision"});
    }

    void aDoorsTileThatIsLaidInRowsIsAMark()
    {
        const auto hiddenWith = [](int pitch) {
            const ScratchFolder folder;
            for (const auto& [name, other] : {std::pair{"a.tmx", "map=b"}, {"b.tmx", "map=a"}}) {
                Map map = withThingsAt(drawMap({{"Ground", full}}), {{1, 1}, {1 + pitch, 1}, {1 + 2 * pitch, 1}});
                map.editObjects({ObjectId{1}, ObjectId{2}, ObjectId{3}}, [property = other](Object& door) {
                    door.gid = 3;
                    door.properties = propertiesFrom({property});
                });
                std::ignore = saveMap(map, folder.path(name)).value();
            }
            return guessSetUp(*readWholeGame(folder.path()).value()).ofGame.settings->preview.hide.value().tiles;
        };
        QCOMPARE(hiddenWith(1), (TileIds{{"sheet", {2}}}));
        QCOMPARE(hiddenWith(3), TileIds());
    }

    void solidArtIsNotHidden()
    {
        QCOMPARE(guessOf(drawMap({{"Ground", full}, {"Solid", fence}})).preview.hide, Selector());
        QCOMPARE(guessOf(drawMap({{"Ground", Rows{"000000"}}, {"Safe Zone", Rows{"012345"}}})).preview.hide,
                 Selector());
        QCOMPARE(guessOf(drawMap({{"Collision", fence}})).preview.hide, Selector());
    }

    void thePlayerGoesBelowRoofsAndAmongSortedObjects()
    {
        Map map = drawMap({{"Ground", full}, {"Trees", full}, {"Above Player", fence}, {"Collision", fence}});
        const Settings guess = guessOf(map);
        QCOMPARE(guess.preview.playerLayer, "Trees");
        QCOMPARE(orderOfDrawing(map, lookOf(map, guess, ObjectId::None), {34, 34, 12, 12}),
                 (std::vector<std::string>{"Ground 7", "Trees 3", "PLAYER", "Trees 4", "Above Player 7"}));

        map = withThingsAt(drawMap({{"Ground", full}}), {{1, 2}, {1, 3}, {1, 5}});
        map.editObjects({ObjectId{1}, ObjectId{2}, ObjectId{3}}, [](Object& object) { object.gid = 1; });
        QCOMPARE(orderOfDrawing(map, lookOf(map, {}, ObjectId::None), {16, 50, 12, 12}),
                 (std::vector<std::string>{"Ground 7", "things 2", "PLAYER", "things 1"}));
    }

    void onlyEntitiesWithoutAPictureGetMarkers()
    {
        Map map = drawMap({{"Ground", full}});
        const ObjectId slime = addThing(map, "", "Slime", {16, 16, 16, 16});
        addThing(map, "", "Trigger", {32, 16, 16, 16});
        addThing(map, "", "Blocker", {48, 16, 16, 16});
        const Settings guess = guessOf(map);
        const Project project{.classes = {{.name = "Slime", .color = {1, 2, 3}}}};
        const auto markers = markersIn(mapBounds(map), map, ObjectIndex(map), guess.solid.value(),
                                       lookOf(map, guess, ObjectId::None), ClassColors(map, project, guess));
        QCOMPARE(markers.size(), 1U);
        QVERIFY(markers[0].object == slime && markers[0].color == (Color{1, 2, 3}));
    }

    void aStartIsNoMonsterSpawn()
    {
        Map map = drawMap({{"Ground", full}});
        for (const char* name : {"enemy_spawn", "Start Button"})
            addThing(map, name, "spawn", {16, 16, 16, 16});
        QCOMPARE(guessOf(map).player.starts, Selector());
        addThing(map, "Player Start", "", {64, 32, 0, 0});
        const PlayableMap playable{map, guessOf(map)};
        const auto stage = Stage::make(playable, usualArrival(playable, LastResort::None)).value();
        QCOMPARE(stage->subjectAt(stage->start().at).aim, (Point{64, 32}));
    }

    void aFreeSpotIsInTheLargestRoomOrOnAFloor()
    {
        const auto spotIn = [](const Rows& walls, MovementModel model) {
            const PlayableMap playable{drawMap({{"walls", walls}}), {.movement = {.model = model}}};
            const auto stage = Stage::make(playable, usualArrival(playable, LastResort::FreeSpot)).value();
            return stage->problems().empty() ? stage->collider().boxAt(stage->start().at) : Rect();
        };
        QVERIFY(spotIn({"0000000000", "0...00.000", "0...000000", "0000000000"}, MovementModel::TopDown).right() <= 64);
        const Rect standing = spotIn({"..........", "..........", ".....00000"}, MovementModel::Platformer);
        QVERIFY(standing.x >= 80 && standing.bottom() == 32);
    }

    void anArrivalInANookComesLast()
    {
        const PlayableMap playable{.map = drawMap({{"walls", {"..0.......", "..0......."}}}),
                                   .ways = {.arrivals = {{{0, 0, 16, 16}, {}, "a"}, {{128, 0, 16, 16}, {}, "b"}}}};
        QCOMPARE(Stage::make(playable, usualArrival(playable, LastResort::None)).value()->entrance(), 1U);
    }

    void aMapOfAnotherGenreOrWithoutAFloorIsSetApart()
    {
        const ScratchFolder folder;
        for (const char* name : {"a.tmx", "b.tmx", "c.tmx"})
            VERIFY_OK(saveMap(withThingsAt(drawMap({{"collision", ledges}}), {{2, 5}, {4, 5}, {4, 1}, {8, 3}}),
                              folder.path(name)));
        VERIFY_OK(saveMap(drawMap({{"picture", Rows(7, "............")}, {"more", Rows(7, "............")}}),
                          folder.path("room.tmx")));
        const auto game = readWholeGame(folder.path()).value();
        const SetUp setUp = guessSetUp(*game);
        QCOMPARE(setUp.of(folder.path("a.tmx")).settings->movement.model, MovementModel::Platformer);
        QCOMPARE(setUp.of(folder.path("room.tmx")).settings->movement.model, MovementModel::TopDown);
        QVERIFY(acceptGuesses(game->index(), setUp).value());
        QCOMPARE(loadSettings(folder.path("room.tmx")).value().value.movement.model, MovementModel::TopDown);
        QCOMPARE(loadSettings(folder.path("b.tmx")).value().value, *setUp.ofGame.settings);
        QVERIFY(!acceptGuesses(game->index(), setUp).value());
    }
};

SIGHTLINE_TEST(SetUpTest)
#include "set_up_test.moc"
