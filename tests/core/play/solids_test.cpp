#include "core/play/simulation.h"
#include "core/play/solids/solid_words.h"
#include "tests/support/drawn_map.h"
#include "tests/support/level_sketch.h"
#include "tests/support/proofs.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class SolidsTest : public QObject {
    Q_OBJECT

    static Point walk(const PlayableMap& playable, std::string_view inputs, Point from)
    {
        Simulation game(Stage::make(playable, {.entrances = {{from.x * 16, from.y * 16, 16, 16}}}).value());
        const Inputs runs = parseInputs(inputs, {}).value();
        for (const InputRun& run : runs) {
            for (int step = 0; step < run.steps; ++step)
                game.step(run.keys);
        }
        return {std::round(game.player().center().x * 100) / 100, std::round(game.player().bottom() * 100) / 100};
    }

    static std::string guessed(const Map& map)
    {
        return describeSolids(guessSolids(std::array{&map}, MovementModel::Platformer));
    }

private slots:
    void wordsMatchWhole()
    {
        for (const char* name :
             {"killing_floor", "WallTorch", "TriggerReactOnCollision", "solidarity", "wallpaper", "no collision"})
            QVERIFY2(meaningOfKind(name, MovementModel::Platformer).surface == Surface::None, name);
        for (const char* name : {"collision-line", "StoneWall", "Blocker", "collisionbox", "SOLID"})
            QVERIFY2(meaningOfKind(name, MovementModel::TopDown).surface == Surface::Solid, name);
    }

    void layersAreNamedInManyWays()
    {
        for (const char* name : {"obstaclelayer", "worldcollision", "CollisionsOn", "Collision (player and enemies)"})
            QVERIFY2(meaningOfLayer(name, MovementModel::TopDown).surface == Surface::Solid, name);
        for (const char* name : {"nocollision", "Enemy Collision"})
            QVERIFY2(meaningOfLayer(name, MovementModel::TopDown).surface == Surface::None, name);
    }

    void aCollisionLayerOutranksArt()
    {
        QCOMPARE(guessed(drawMap({{"floor", {"0"}}, {"sky", {"0"}}})), "layer \"floor\"");
        QCOMPARE(guessed(drawMap({{"floor", {"0"}}, {"walls", {"0"}}, {"Collision", {"0"}}})), "layer \"Collision\"");
    }

    void propertiesMatchByValueOrPresence()
    {
        const Properties water = propertiesFrom({"Kind=Water", "deep="});
        for (const char* entry : {"kind=water", "kind = WATER", "kind=*", "deep=*", "deep="})
            QVERIFY2(picksProperty({.properties = {entry}}, water), entry);
        for (const char* entry : {"kind", "kind=lava", "deep", "shallow=*"})
            QVERIFY2(!picksProperty({.properties = {entry}}, water), entry);

        Map map = drawMap({{"a", {"0"}}, {"b", {"0"}}});
        setTileProperties(map, 0, {"TriggerReactOnCollision=true", "wall_jump=true", "type=wall"});
        setTileProperties(map, 1, {"walkable=false", "ge_collide=true"});
        QCOMPARE(guessed(map), R"(properties "ge_collide", "type=wall", "walkable=false")");
    }

    void aTileMayBlockOnlySomeSides()
    {
        Map map = drawMap({{"art", {".....", "..1..", "....."}}});
        setTileProperties(map, 1, {"enter_from=left", "exit_from=left, down"});
        for (const bool cells : {false, true}) {
            const PlayableMap ledge{map, {.movement = {.cells = cells}}};
            QCOMPARE(floorToInt(walk(ledge, "60 right", {0, 1}).x / 16), 2);
            QCOMPARE(floorToInt(walk(ledge, "60 left", {4, 1}).x / 16), 3);
            QVERIFY(walk(ledge, "60 down", {2, 0}).y <= 16);
            QVERIFY(walk(ledge, "60 down", {2, 1}).y > 40);
        }
        setTileProperties(map, 1, {"collide_left=true", "collide_right=false"});
        QCOMPARE(walk({map}, "60 right", {0, 1}).x, 26);
        QCOMPARE(walk({map}, "60 left", {4, 1}).x, 6);
    }

    void slopesComeFromPixels()
    {
        const Map map = drawMap({{"collision", {".....", "..200", "00000"}}});
        PlayableMap hill{
            .map = map,
            .settings = {.solid = {{{.layers = {"collision"}}}}, .movement = {.model = MovementModel::Platformer}},
            .opacity = opacityOfSheet};
        QCOMPARE(walk(hill, "60 right", {0, 1}), (Point{26, 32}));
        hill.settings.solid.value().pixels = true;
        QCOMPARE(walk(hill, "60 right", {0, 1}), (Point{74, 16}));
    }

    void pixelsGiveATriangleASlabOrABox()
    {
        const auto outline = [](int tile) { return outlineOfPixels(opacityOfSheet({}, {tile * 16, 0, 16, 16}), 128); };
        QVERIFY(std::ranges::is_permutation(outline(2).corners, std::array<Point, 3>{{{16, 0}, {16, 16}, {0, 16}}}));
        QCOMPARE(outline(3).corners, (std::vector<Point>{{0, 8}, {16, 8}, {16, 16}, {0, 16}}));
        QVERIFY(outline(3).isBox && outline(4).corners.empty());
        Opacity ball{{16, 16}};
        for (int pixel = 0; pixel < 256; ++pixel) {
            const auto [y, x] = std::div(pixel, 16);
            ball.alpha.push_back(length({x - 7.5, y - 7.5}) < 8 ? 255 : 0);
        }
        QVERIFY(outlineOfPixels(ball, 128).isBox);
    }

    void aStepByCellsIsFinishedAndNeverDiagonal()
    {
        const PlayableMap room{drawMap({{"walls", {"...0", "....", "...."}}}), {.movement = {.cells = true}}};
        QCOMPARE(walk(room, "1 right\n30 none", {0, 0}), (Point{24, 14}));
        QCOMPARE(walk(room, "24 right+down", {0, 0}), (Point{40, 30}));
    }

    void accelerationTakesTimeBothWays()
    {
        for (const MovementModel model : {MovementModel::TopDown, MovementModel::Platformer}) {
            const PlayableMap road{drawMap({{"walls", {"..........", "0000000000"}}}),
                                   {.movement = {.model = model, .speed = 120, .acceleration = 720}}};
            QCOMPARE(walk(road, "10 right", {0, 0}).x, 8 + 11);
            QCOMPARE(walk(road, "10 right\n30 none", {0, 0}).x, 8 + 20);
        }
    }

    void routesReplayWithCellsAndWithAcceleration()
    {
        const Map map = sketchLevel({"..a...#.b", "......#..", "P..#.....", "#########"});
        for (const MovementSettings& movement :
             {MovementSettings{.cells = true}, MovementSettings{.acceleration = 500},
              MovementSettings{.model = MovementModel::Platformer, .acceleration = 500}}) {
            QCOMPARE(reachedNames(map, {.movement = movement}), "ab");
        }
    }
};

SIGHTLINE_TEST(SolidsTest)
#include "solids_test.moc"
