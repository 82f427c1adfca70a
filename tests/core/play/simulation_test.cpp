#include "core/io/map_file.h"
#include "core/io/settings_file.h"
#include "core/model/setting_names.h"
#include "core/play/appearance.h"
#include "core/play/controls.h"
#include "core/play/playthrough.h"
#include "core/proof/coverage.h"
#include "tests/support/folders.h"
#include "tests/support/level_sketch.h"
#include "tests/support/proofs.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::test;

namespace {

const Settings sideOn{.movement = {.model = MovementModel::Platformer}};

Simulation startGame(const Map& map, const Settings& settings = {})
{
    return Simulation(Stage::make(map, settings).value());
}

/// Calls `afterStep` after each step.
void play(
    Simulation& game, const Inputs& inputs, const std::function<void()>& afterStep = [] {})
{
    for (const InputRun& run : inputs) {
        for (int step = 0; step < run.steps; ++step) {
            game.step(run.keys);
            afterStep();
        }
    }
}

Point placeAfter(const Map& map, std::string_view inputs, const Settings& settings = {})
{
    Simulation game = startGame(map, settings);
    play(game, parseInputs(inputs, {}).value());
    const auto tidy = [](double value) { return std::round(value * 1e4) / 1e4; };
    return {tidy(game.player().x), tidy(game.player().y)};
}

double highestRise(const Map& map, std::string_view inputs, const Settings& settings)
{
    Simulation game = startGame(map, settings);
    const double start = game.player().y;
    double rise = 0;
    play(game, parseInputs(inputs, {}).value(), [&] { rise = std::max(rise, start - game.player().y); });
    return rise;
}

struct RandomLevel {
    Map map{};
    Settings settings{};
    Inputs inputs{};
};

RandomLevel anyLevel()
{
    const auto below = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
    const bool platformer = below(2) == 0;
    std::vector<std::string> rows(9, std::string(14, '.'));
    for (std::string& row : rows) {
        for (char& cell : row)
            cell = std::string_view("........................#####/\\|=Hc")[static_cast<std::size_t>(below(35))];
    }
    rows[4].replace(5, 3, ".P.");
    RandomLevel level{.map = sketchLevel(rows, platformer ? Orientation::Orthogonal : Orientation{below(5)})};
    const ObjectId rock = addThing(level.map, "", "Wall", {below(1000) / 7.0, below(300) / 7.0, 30, 11});
    level.map.editObjects({rock}, [&](Object& object) {
        object.rotation = below(360);
        object.shape = below(2) == 0 ? Shape::Ellipse : Shape::Rectangle;
    });
    level.settings = {.view = PixelSize{64, 48},
                      .player = {.box = Size{5 + below(80) / 7.0, 5 + below(80) / 7.0}},
                      .camera = {.model = CameraModel{below(static_cast<int>(Names<CameraModel>::words.size()))}},
                      .movement = {.model = platformer ? MovementModel::Platformer : MovementModel::TopDown,
                                   .speed = below(4) == 0 ? 500 + below(9000) : 40 + below(200)}};
    for (int run = 0; run < 25; ++run) {
        const int keys = below(32);
        level.inputs.push_back(
            {1 + below(30), {(keys & 1) != 0, (keys & 2) != 0, (keys & 4) != 0, (keys & 8) != 0, (keys & 16) != 0}});
    }
    return level;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void walkingStopsFlushAndSlidesAlongWalls()
    {
        const Map map = sketchLevel({"P..#", "...#", "...#"});
        QCOMPARE(placeAfter(map, "5 right"), (Point{10, 0}));
        QCOMPARE(placeAfter(map, "99 right"), (Point{32, 0}));
        QCOMPARE(placeAfter(map, "99 right+down"), (Point{32, 32}));
        QCOMPARE(placeAfter(map, "99 right", {.movement = {.model = MovementModel::Free}}), (Point{48, 0}));
    }

    void noSpeedTunnelsThroughAThinWall()
    {
        Map map = sketchLevel({"P....|......"});
        QCOMPARE(placeAfter(map, "3 right", {.movement = {.speed = 1e6}}), (Point{72, 0}));
        const ObjectId line = addThing(map, "", "Wall", {50, -10, 0, 0});
        map.editObjects({line}, [](Object& object) {
            object.shape = Shape::Polyline;
            object.points = {{0, 0}, {0, 40}};
        });
        QCOMPARE(placeAfter(map, "3 right", {.movement = {.speed = 1e6}}), (Point{34, 0}));
    }

    void aCorridorAsWideAsThePlayerCanBeEntered()
    {
        const Map map = sketchLevel({"P#.", ".#.", "...", ".#.", ".#."});
        const Settings odd{.movement = {.speed = 133}};
        QCOMPARE(placeAfter(map, "13 down\n60 right", odd), (Point{32, 32}));
        QCOMPARE(placeAfter(map, "99 down+right", odd), (Point{32, 64}));
    }

    void aFullJumpRisesByTheJumpHeightAndAShortOneLess()
    {
        const Map map = sketchLevel({".", ".", ".", ".", ".", "P", "#"});
        QCOMPARE(highestRise(map, "90 jump", sideOn), 56);
        QVERIFY(highestRise(map, "3 jump\n60 none", sideOn) < 28);
        QCOMPARE(placeAfter(map, "90 jump", sideOn), (Point{0, 80}));
    }

    void aJumpStillWorksJustAfterTheEdge()
    {
        const Map map = sketchLevel({"P.......", "#.......", "........", "........", "........", "########"});
        QVERIFY(highestRise(map, "12 right\n30 jump", sideOn) > 40);
        QCOMPARE(highestRise(map, "16 right\n30 jump", sideOn), 0);
    }

    void slopesAreWalkedUpAndDownWithoutLeavingTheGround()
    {
        const Map map = sketchLevel({"..........", "..../#\\...", "P../###\\..", "##########"});
        Simulation game = startGame(map, sideOn);
        play(game, {{72, {.right = true}}}, [&] { QVERIFY(game.body().grounded); });
        QCOMPARE(placeAfter(map, "40 right", sideOn), (Point{80, 0}));
        QCOMPARE(placeAfter(map, "72 right", sideOn), (Point{144, 32}));
    }

    void aOneWayPlatformBearsFromAboveOnly()
    {
        const Map map = sketchLevel({".", ".", "=", ".", "P", "#"});
        QCOMPARE(placeAfter(map, "60 jump", sideOn), (Point{0, 16}));
        QCOMPARE(placeAfter(map, "60 jump\n1 none\n40 down+jump", sideOn), (Point{0, 64}));
    }

    void aLadderIsClimbedAndItsTopStoodOn()
    {
        const Map map = sketchLevel({"..", "#H", ".H", ".H", ".H", ".H", "PH", "##"});
        QCOMPARE(placeAfter(map, "6 right\n150 up\n20 none", sideOn), (Point{16, 0}));
        QCOMPARE(placeAfter(map, "5 right\n20 up", sideOn).x, 16);
        QCOMPARE(placeAfter(map, "6 right\n150 up\n150 down", sideOn), (Point{16, 96}));
    }

    void aStartInAWallOrOverAPitIsTold()
    {
        Map map = sketchLevel({".#.", "###"});
        addThing(map, "player", "", {12, 0, 16, 16});
        QCOMPARE(startGame(map).stage().problems().at(0).rule, "player-in-wall");
        QCOMPARE(startGame(map).player(), (Rect{0, 0, 16, 16}));

        Map buried = sketchLevel({"##", "##"});
        addThing(buried, "player", "", {4, 4, 16, 16});
        QCOMPARE(placeAfter(buried, "9 right"), (Point{4, 4}));

        Simulation falling = startGame(sketchLevel({"Pa", ".."}), sideOn);
        play(falling, {{60, {}}});
        QVERIFY(falling.falls() > 0);
        QCOMPARE(proofOf(sketchLevel({"Pa", ".."}), sideOn).alarms.at(0).problem.rule, "player-falls-out");
    }

    void anEditAppliesFromWhereThePlayerIs()
    {
        Simulation game = startGame(sketchLevel({"P.#.a"}));
        play(game, {{30, {.right = true}}});
        game.restage(Stage::make(sketchLevel({"P...a"}), {}).value());
        QCOMPARE(game.player().x, 16);
        play(game, {{30, {.right = true}}});
        QCOMPARE(game.touched().size(), 1U);
    }

    void wallingInTheStartDoesNotStopAPlayerWhoHasLeftIt()
    {
        Simulation game = startGame(sketchLevel({"P........"}));
        play(game, {{48, {.right = true}}});
        Map buried = sketchLevel({"#####...."});
        addThing(buried, "player", "", {0, 0, 16, 16});
        game.restage(Stage::make(buried, {}).value());
        play(game, {{48, {.right = true}}});
        QCOMPARE(game.player().x, 128);
    }

    void aGameComesToRestOnlyOnceTheCameraHas()
    {
        const Map map = sketchLevel({"....P..................."});
        const Settings lazy{.view = PixelSize{64, 16}, .camera = {.smoothing = 1}};
        Playthrough run(Journey::start(std::make_shared<PlayableMap>(PlayableMap{map, lazy}), {}).value());
        for (int step = 0; step < 60; ++step)
            run.step({.right = true});
        while (!run.isAtRest() && run.game().steps() < 9999)
            run.step({});
        QVERIFY(run.isAtRest());
        QVERIFY(std::abs(run.game().camera().center().x - run.game().player().center().x) < 0.1);
        run.step({.left = true});
        QVERIFY(!run.isAtRest());
    }

    void aTapCountsAndUpJumpsExceptAtALadder()
    {
        Journey game =
            Journey::start(std::make_shared<PlayableMap>(PlayableMap{sketchLevel({".H", "PH", "##"}), sideOn}), {})
                .value();
        Controls controls;
        controls.press(1, Control::Up);
        controls.release(1);
        QCOMPARE(controls.next(game), (Keys{.up = true, .jump = true}));
        QCOMPARE(controls.next(game), Keys{});

        controls.follow({{99, {.right = true}}});
        for (int step = 0; step < 8; ++step)
            game.step(controls.next(game));
        controls.press(1, Control::Up);
        QCOMPARE(controls.next(game), Keys{.up = true});
    }

    void objectsAreGuessedSolidByTheirClassOrElseTheirName()
    {
        const auto blocks = [](const std::string& name, const std::string& className) {
            Map map = sketchLevel({"P..."});
            addThing(map, name, className, {32, 0, 16, 16});
            return placeAfter(map, "30 right").x == 16;
        };
        QVERIFY(blocks("blocker", ""));
        QVERIFY(blocks("gate", "StoneWall"));
        QVERIFY(!blocks("", "WallTorch"));
        QVERIFY(!blocks("wall", "Sign"));
    }

    void aPlatformersOnlyTileLayerIsItsGround()
    {
        Map map = sketchLevel({"P", "#"});
        map.tilesets[0].tileset.edit().tiles.clear();
        map.layers.erase(map.layers.begin() + 1, map.layers.begin() + 3);
        map.layers[0].name = "Tile Layer 1";
        QCOMPARE(describeSolids(guessSolids(std::array<const Map*, 1>{&map}, MovementModel::Platformer)),
                 "layer \"Tile Layer 1\"");
        QCOMPARE(describeSolids(guessSolids(std::array<const Map*, 1>{&map}, MovementModel::TopDown)), "");
    }

    void solidsAreGuessedFromTheUsualConventions()
    {
        Map map = sketchLevel({"P.#"});
        QCOMPARE(describeSolids(guessSolids(std::array<const Map*, 1>{&map}, MovementModel::TopDown)),
                 "layer \"walls\"; tiles' collision shapes; layer \"one-way\" (one-way); layer \"ladders\" (ladder)");
        for (const auto& [name, solid] : {std::pair{"Collisions_2", true},
                                          {"WallTops", false},
                                          {"wallpaper", false},
                                          {"СТЕНЫ_2", true},
                                          {"Коллизии", true},
                                          {"стены (фон)", false},
                                          {"no collision", false},
                                          {"Background Walls", false},
                                          {"ground", false}}) {
            map.layers[0].name = name;
            QCOMPARE(placeAfter(map, "30 right").x, solid ? 16 : 32);
        }
        map.tilesets[0].tileset.edit().editTile(0).properties = {{"collides", PropertyType::Bool, true}};
        QCOMPARE(placeAfter(map, "30 right").x, 16);
    }

    void theReachedAreaHasNoStripsAcrossOpenGround()
    {
        const auto file = projectPath("resources/samples/meadow.tmx");
        const Map map = loadMap(file).value().value;
        const Settings settings = loadSettings(file).value().value;
        const auto playable = std::make_shared<const PlayableMap>(PlayableMap{map, settings});
        const Arrival arrival{.from = Point{168, 412}};
        const auto stage = Stage::make(*playable, arrival).value();
        const Coverage area = reachedArea(*stage, proveMap(playable, arrival).value().maps.front());
        int strips = 0;
        for (int y = 1; y < 576; y += 2) {
            for (int x = 1; x < 896; x += 2) {
                const Point at{1.0 * x, 1.0 * y};
                const auto between = [&](Point way) { return area.contains(at + way) && area.contains(at - way); };
                const auto isOpen = [&] {
                    return std::ranges::none_of(std::array{Point{-6, -6}, Point{6, -6}, Point{-6, 6}, Point{6, 6}},
                                                [&](Point by) {
                                                    return stage->collider().isInsideSolid(at + by - Point{5, 4});
                                                });
                };
                strips += !area.contains(at) && (between({4, 0}) || between({0, 4})) && isOpen() ? 1 : 0;
            }
        }
        QCOMPARE(strips, 0);
    }

    void settingsSayWhatIsSolid()
    {
        const auto stopsAt = [](const SolidSettings& solid) {
            Map map = sketchLevel({"P.=.|.#...."});
            addThing(map, "", "Rock", {140, 0, 8, 8});
            return placeAfter(map, "99 right", {.solid = solid}).x;
        };
        QCOMPARE(stopsAt({}), 160);
        QCOMPARE(stopsAt({{.layers = {"WALLS"}}}), 48);
        QCOMPARE(stopsAt({{.gids = {1}}}), 80);
        QCOMPARE(stopsAt({{.classes = {"Rock"}}}), 124);
        QCOMPARE(stopsAt({{}, {5}}), 48);
        QCOMPARE(stopsAt({{.layers = {"walls"}}, {}, {4}}), 80);
        QCOMPARE(stopsAt({{}, {}, {}, true}), 56);
    }

    void aTilesShapesFlipWithIt()
    {
        Map map = sketchLevel({"P..."});
        map.layers[0].as<TileLayer>()->cells.set({2, 0}, 4 | flipHorizontal);
        QCOMPARE(placeAfter(map, "99 right").x, 23);
    }

    void aLedgeJustBelowTheJumpHeightIsReachedAndOneJustAboveIsNot()
    {
        for (const double jump : {23.0, 56.0, 90.5}) {
            for (const double more : {-0.5, 0.5}) {
                std::vector<std::string> rows(10, std::string(16, '.'));
                rows[8][0] = 'P';
                rows[9] = std::string(16, '#');
                Map map = sketchLevel(rows);
                addThing(map, "", "Wall", {101, 144 - jump - more, 155, jump + more});
                addThing(map, "gem", "", {200, 136 - jump - more, 8, 8});
                const Settings settings{.movement = {.model = MovementModel::Platformer, .jumpHeight = jump}};
                QCOMPARE(reachedNames(map, settings), more < 0 ? "gem" : "");
            }
        }
    }

    void closingTheOnlyCorridorTurnsACoinUnreachable()
    {
        std::vector<std::string> rows{"P..#####", ".a.#...#", "...#.#.#", ".....#b#", "...#####"};
        for (const double speed : {37.0, 120.0, 133.0, 700.0})
            QCOMPARE(reachedNames(sketchLevel(rows), {.movement = {.speed = speed}}), "ab");
        rows[3][3] = '#';
        QCOMPARE(reachedNames(sketchLevel(rows)), "a");
    }

    void routesFollowCorridorsInEveryOrientation()
    {
        for (int orientation = 0; orientation < 5; ++orientation) {
            const Map map = sketchLevel({"#########", "#.......#", "#.P...a.#", "#.......#", "#########", "#########",
                                         "####b####", "#########"},
                                        Orientation{orientation});
            QCOMPARE(reachedNames(map), "a");
        }
        QCOMPARE(reachedNames(sketchLevel({"P#...", ".#.#.", "...#a"}, Orientation::Isometric)), "a");
    }

    void routesUseLaddersPlatformsAndLongJumps()
    {
        const Map map = sketchLevel({"a............................", "#H...........................",
                                     ".H...........................", ".H...........................",
                                     ".H...........................", ".H...........................",
                                     ".HP........b................c", "###=##.....##...............#",
                                     "#.d..#.......................", "######......................."});
        QCOMPARE(reachedNames(map, sideOn), "abd");
    }

    void theAreasReachedAndSeenEndWhereTheyShould()
    {
        const Map map = sketchLevel({"P...#.......", "....#......."});
        const Settings settings{.view = PixelSize{48, 32}};
        const auto stage = Stage::make(map, settings).value();
        const MapProof proof = proofOf(map, settings).maps.front();
        QVERIFY(reachedArea(*stage, proof).contains({63, 31}));
        QVERIFY(!reachedArea(*stage, proof).contains({66, 8}));
        QVERIFY(seenArea(*stage, proof).contains({79, 8}));
        QVERIFY(!seenArea(*stage, proof).contains({82, 8}));
    }

    void aJumpArcStartsOnTheFloorUnderThePointer()
    {
        const auto stage = Stage::make(sketchLevel({"....", "P...", "####"}), sideOn).value();
        const auto arcs = jumpArcs(*stage, {40, 5});
        QCOMPARE(arcs.size(), 2U);
        QCOMPARE(arcs[0].front(), (Point{40, 32}));
        QCOMPARE(std::ranges::min(arcs[1], {}, &Point::y).y, 32.0 - 56);
    }

    void inputFilesAreReadAsPeopleTypeThem()
    {
        const Inputs wanted{{30, {.right = true, .jump = true}}, {5, {}}};
        QCOMPARE(parseInputs("\xEF\xBB\xBF# go\r\n 30\tRight + JUMP \r\n\r\n5 none # rest", {}).value(), wanted);
        QCOMPARE(inputsText(wanted), "30 right+jump\n5 none\n");
        for (const char* bad : {"1 up\n2 fly", "1 up\r\nup 2", "\n7", "\n-1 up", "\n1 up+", "\n99999999999 up"})
            QCOMPARE(parseInputs(bad, {}).error().line, 2);
    }

    void theSameInputsGiveTheSameFrames()
    {
        QVERIFY(rc::check([] {
            const RandomLevel level = anyLevel();
            std::vector<std::pair<Rect, Rect>> frames;
            Simulation first = startGame(level.map, level.settings);
            play(first, level.inputs, [&] { frames.emplace_back(first.player(), first.camera()); });
            // A stage that was used before has other things in its caches.
            auto used = Stage::make(level.map, level.settings).value();
            std::ignore = explore(*used, Targets({level.map, level.settings}), {used->start()}, {}, {200});
            Simulation second(std::move(used));
            std::size_t frame = 0;
            play(second, level.inputs,
                 [&] { RC_ASSERT(frames[frame++] == std::pair(second.player(), second.camera())); });
        }));
    }

    void thePlayerStaysOutOfSolidsAndTheCameraInBounds()
    {
        QVERIFY(rc::check([] {
            const RandomLevel level = anyLevel();
            Simulation game = startGame(level.map, level.settings);
            RC_PRE(!game.stage().collider().isInsideSolid(game.body().at));
            const Rect bounds = mapBounds(level.map).grown(1e-9);
            play(game, level.inputs, [&] {
                RC_ASSERT(!game.stage().collider().isInsideSolid(game.body().at));
                RC_ASSERT(bounds.contains(game.camera().topLeft()));
                RC_ASSERT(bounds.contains({game.camera().right(), game.camera().bottom()}));
            });
        }));
    }

    void eachRouteReplaysToItsObject()
    {
        QVERIFY(rc::check([] {
            const RandomLevel level = anyLevel();
            RC_ASSERT(reachedNames(level.map, level.settings).find('!') == std::string::npos);
        }));
    }
};

SIGHTLINE_TEST(SimulationTest)
#include "simulation_test.moc"
