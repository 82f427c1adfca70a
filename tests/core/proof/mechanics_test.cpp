#include "core/play/journey.h"
#include "tests/core/proof/ruled_level.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

/// Each mechanic in a level whose answer it turns. Every route that is found is replayed.
class MechanicsTest : public QObject {
    Q_OBJECT

    static Journey played(const Map& map, const Settings& settings, std::string_view inputs, double* highest = nullptr)
    {
        Journey game = Journey::start(std::make_shared<PlayableMap>(PlayableMap{map, settings}), {}).value();
        const double start = game.game().player().y;
        const Inputs runs = parseInputs(inputs, {}).value();
        for (const InputRun& run : runs) {
            for (int step = 0; step < run.steps; ++step) {
                game.step(run.keys);
                if (highest)
                    *highest = std::max(*highest, start - game.game().player().y);
            }
        }
        return game;
    }

    static Map highLedge()
    {
        return ruledLevel(
            {"......a.", ".....###", ".....###", ".....###", ".....###", ".....###", "PU.S.###", "########"});
    }

private slots:
    void hazardsKill()
    {
        const Map corridor = ruledLevel({"#######", "P.a^..b", "#######"});
        QCOMPARE(reachedNames(corridor, ruled("")), "ab");
        QCOMPARE(reachedNames(corridor, ruled(spikesKill)), "a");
        QCOMPARE(played(corridor, ruled(spikesKill), "40 right").deaths(), 2);
        QCOMPARE(played(corridor, ruled(spikesKill), "17 right").game().player().x, 0);

        const auto withSpikes = [](std::size_t count) {
            const std::string air(count + 4, '.');
            return ruledLevel({air, air, air, air, "P." + std::string(count, '^') + ".a", std::string(count + 4, '#')});
        };
        QCOMPARE(reachedNames(withSpikes(3), sideView(spikesKill)), "a");
        QCOMPARE(reachedNames(withSpikes(12), sideView(spikesKill)), "");
    }

    void aHazardMayBeATileAndMayBeSolid()
    {
        const Map map = ruledLevel({"###########", "P.........a", "####=======", "###########"});
        QCOMPARE(reachedNames(map, sideView()), "a");
        for (const char* selector : {R"({"layers": ["one-way"]})", R"({"tiles": {"sketch": [4]}})", R"({"gids": [5]})"})
            QCOMPARE(reachedNames(map, sideView(std::string("\"hazards\": ") + selector)), "");
    }

    void nearEnoughCounts()
    {
        const Map map = ruledLevel({"P.#a#N#"});
        QCOMPARE(reachedNames(map, ruled(R"("goals": {"classes": ["Coin"], "distance": 19})")), "");
        QCOMPARE(reachedNames(map, ruled(R"("goals": {"classes": ["Coin", "Sign"], "distance": 20})")), "a");
        QCOMPARE(
            reachedNames(map, ruled(R"("goals": {"names": ["*"], "distance": 48, "except": {"classes": ["Coin"]}})")),
            "N");
        const Map sign = ruledLevel({"P.N"});
        QCOMPARE(reachedNames(sign, ruled(R"("solid": {"classes": ["Sign"]}, "goals": {"classes": ["Sign"]})")), "N");
    }

    void aPlankThatAJumpBarelyClearsIsLandedOnAndAThinRopeIsCaught()
    {
        for (const char* jump :
             {R"("jumpHeight": 64.5)", R"("jumpHeight": 66, "speed": 200)", R"("jumpHeight": 69, "gravity": 1450)"})
            QCOMPARE(
                reachedNames(ruledLevel({"a.", "..", "..", "..", "=.", "..", "..", "P.", "##"}), sideView("", jump)),
                "a");
        Map map = ruledLevel({"......a", ".......", ".......", ".......", ".......", ".......", "P......", "#......"});
        addThing(map, "", "Ladder", {69.5, 0, 3, 100});
        QCOMPARE(reachedNames(map, sideView()), "a");
    }

    void aDoubleJumpGoesTwiceAsHigh()
    {
        QCOMPARE(reachedNames(highLedge(), sideView()), "");
        QCOMPARE(reachedNames(highLedge(), sideView("", R"("airJumps": 1)")), "a");
        double rise = 0;
        played(highLedge(), sideView("", R"("airJumps": 1)"), "21 jump\n1 none\n22 jump\n1 none\n30 jump", &rise);
        QVERIFY(std::abs(rise - 112) < 0.5);
    }

    void aWallJumpClimbsAShaftButNotTheEdgeOfTheMap()
    {
        std::vector<std::string> rows(12, "#..#");
        rows.front() = "...a";
        rows.insert(rows.end(), {"#P.#", "####"});
        QCOMPARE(reachedNames(ruledLevel(rows), sideView()), "");
        QCOMPARE(reachedNames(ruledLevel(rows), sideView("", R"("wallJump": true)")), "a");
        std::vector<std::string> open(12, "..");
        open.front() = "a.";
        open.insert(open.end(), {"P.", "##"});
        QCOMPARE(reachedNames(ruledLevel(open), sideView("", R"("wallJump": true)")), "");
    }

    void aDashWidensAJump()
    {
        const Map map = ruledLevel({"P...........a", "##.........##"});
        QCOMPARE(reachedNames(map, sideView()), "");
        QCOMPARE(reachedNames(map, sideView("", R"("dash": {"distance": 48})")), "a");
        QCOMPARE(
            played(map, sideView("", R"("dash": {"distance": 48})"), "1 right+dash\n7 none").game().player().topLeft(),
            (Point{48, 0}));
    }

    void crouchingGetsUnderALowRoof()
    {
        Map map = ruledLevel({"...###..", "P......a", "########"});
        addThing(map, "", "Wall", {48, -200, 48, 222});
        QCOMPARE(reachedNames(map, sideView()), "");
        QCOMPARE(reachedNames(map, sideView("", R"("crouchHeight": 11)")), "");
        QCOMPARE(reachedNames(map, sideView("", R"("crouchHeight": 10)")), "a");
        QVERIFY(played(map, sideView("", R"("crouchHeight": 8)"), "30 right+down\n5 none").game().body().crouched);
        QVERIFY(!played(map, sideView("", R"("crouchHeight": 8)"), "30 right+down\n30 right").game().body().crouched);
    }

    void aSpringThrowsTheFeetByItsHeight()
    {
        const auto spring = [](int height) {
            return sideView(R"("springs": [{"classes": ["Spring"], "height": )" + std::to_string(height) + "}]");
        };
        QCOMPARE(reachedNames(highLedge(), spring(60)), "");
        QCOMPARE(reachedNames(highLedge(), spring(100)), "a");
        double rise = 0;
        played(highLedge(), spring(96), "17 right\n35 none", &rise);
        QCOMPARE(std::round(rise * 100), 9600);
    }

    void waterIsSwumOrDrownedIn()
    {
        std::vector<std::string> rows(10, "#~~#");
        rows.front() = "...a";
        rows.insert(rows.end(), {"P~~#", "####"});
        const std::string water = R"("mechanics": {"water": {"classes": ["Water"]}})";
        QCOMPARE(reachedNames(ruledLevel(rows), sideView()), "");
        QCOMPARE(reachedNames(ruledLevel(rows), sideView(water)), "a");
        QCOMPARE(reachedNames(ruledLevel({"P.~.a"}), ruled(water)), "a");
        QCOMPARE(reachedNames(ruledLevel({"P.~.a"}), ruled(water + R"(, "movement": {"swim": false})")), "");
    }

    void aBreakableBlockGivesWayToAStrikeAndBearsUntilThen()
    {
        const std::string solid = R"("solid": {"layers": ["walls"], "classes": ["Block"]})";
        const std::string breaks = solid + R"(, "mechanics": {"breakables": {"classes": ["Block"]}})";
        const Map map = ruledLevel({"########", "P..BB..a", "#B######", "#b######", "########"});
        QCOMPARE(reachedNames(map, sideView(solid)), "");
        QCOMPARE(reachedNames(map, sideView(breaks)), "ab");
        QCOMPARE(reachedNames(map, ruled(breaks)), "ab");
        QCOMPARE(played(map, sideView(breaks), "60 right").game().player().topLeft(), (Point{32, 16}));
    }

    void aTeleportLeadsWithinTheMap()
    {
        const Map map = ruledLevel({"P.T#D.a"});
        QCOMPARE(reachedNames(map, ruled("")), "");
        QCOMPARE(reachedNames(map, ruled(R"("mechanics": {"teleports": {"classes": ["Portal"]}})")), "a");
        QVERIFY(alarmsOf(proofOf(ruledLevel({"P.T#"}), ruled(R"("mechanics": {"teleports": {"classes": ["Portal"]}})")))
                    .starts_with("unlinked-object"));
    }

    void aPlatformCarriesThePlayerAlongItsLine()
    {
        const std::string rafts = R"("mechanics": {"platforms": {"classes": ["Raft"]}})";
        const auto withLine = [](Map map, Point from, Point way) {
            map.editObjects({addThing(map, "line", "", {from.x, from.y, 0, 0})}, [&](Object& object) {
                object.shape = Shape::Polyline;
                object.points = {{}, way};
            });
            return map;
        };
        const Map gap = ruledLevel({"P.......................a", "##..........M..........##"});
        QCOMPARE(reachedNames(gap, sideView(rafts)), "");
        QCOMPARE(reachedNames(withLine(gap, {56, 24}, {288, 0}), sideView(rafts)), "a");
        std::vector<std::string> rows(14, "...##");
        rows.front() = "....a";
        rows.insert(rows.end(), {"P.M##", "#####"});
        QCOMPARE(reachedNames(withLine(ruledLevel(rows), {40, 232}, {0, -200}), sideView(rafts)), "a");

        const Map riding = withLine(ruledLevel({"P....", "M...."}), {8, 24}, {48, 0});
        QVERIFY(std::abs(played(riding, sideView(rafts), "60 none").game().player().x - 48) < 1);
        QVERIFY(std::abs(played(riding, sideView(rafts), "120 none").game().player().x) < 1);
    }

    void aKeyOpensTheLocksThatItMatches()
    {
        QCOMPARE(reachedNames(ruledLevel({"KP.L.a.R.b"}), ruled(keysOpenGates())), "a");
        QCOMPARE(reachedNames(ruledLevel({"KP.L.a.R.b"}), ruled(keysOpenGates(""))), "ab");
        QCOMPARE(reachedNames(ruledLevel({"bRP.L.a.Q"}), ruled(keysOpenGates())), "");
        QCOMPARE(reachedNames(ruledLevel({"bRPKL.a.Q"}), ruled(keysOpenGates())), "ba");
    }

    void aLockMayBeTiles()
    {
        const Settings settings =
            ruled(R"("locks": [{"key": {"classes": ["Key"]}, "lock": {"layers": ["one-way"]}, "spend": true}])");
        QCOMPARE(reachedNames(ruledLevel({"P.=.a", "..=.."}), settings), "");
        QCOMPARE(reachedNames(ruledLevel({"PK==a", "..==."}), settings), "a");
    }

    void keysAreCountedAndSpent()
    {
        QCOMPARE(reachedNames(ruledLevel({"KP.L.a.L.b"}), ruled(keysOpenGates(R"(, "spend": true)"))), "a");
        QCOMPARE(reachedNames(ruledLevel({"KPKL.a.L.b"}), ruled(keysOpenGates(R"(, "spend": true)"))), "ab");
        QCOMPARE(reachedNames(ruledLevel({"KPKL.a"}), ruled(keysOpenGates(R"(, "count": 3)"))), "");
        QCOMPARE(reachedNames(ruledLevel({"KKPKL.a"}), ruled(keysOpenGates(R"(, "count": 3)"))), "a");
    }

    void aSwitchOpensTheLockThatItRefersTo()
    {
        const Settings settings = ruled(
            R"("locks": [{"key": {"classes": ["Lever"]}, "lock": {"classes": ["Gate"]}, "match": "opens", "switch": true}])");
        Map map = ruledLevel({"aLPW.Rb"});
        setOnNamed(map, "W", {"opens", PropertyType::Object, idNamed(map, "R")});
        QCOMPARE(reachedNames(map, settings), "b");
        setOnNamed(map, "W", {"opens", PropertyType::Object, idNamed(map, "L")});
        QCOMPARE(reachedNames(map, settings), "a");
    }

    void aPickupGrantsAMove()
    {
        const auto grant = [](const char* kind) {
            return sideView(std::string(R"("mechanics": {"grants": [{"move": "air-jump", "classes": [")") + kind +
                                "\"]}]}",
                            R"("airJumps": 1)");
        };
        QCOMPARE(reachedNames(highLedge(), grant("Upgrade")), "a");
        QCOMPARE(reachedNames(highLedge(), grant("Coin")), "");
    }

    void aDeathTakesBackWhatWasCollectedInTheMap()
    {
        const Map map = ruledLevel({"^KP.L.a"});
        const Settings settings = ruled(spikesKill + ", " + keysOpenGates());
        QCOMPARE(played(map, settings, "2 left\n60 right").game().player().x, 96);
        QCOMPARE(played(map, settings, "9 left\n60 right").game().player().x, 48);
    }

    void whatIsPassableIsNeitherSolidNorDeadlyNorLocked()
    {
        const std::string rules = spikesKill + ", " + keysOpenGates();
        const Map map = ruledLevel({"P^aL.b#c"});
        QCOMPARE(reachedNames(map, ruled(rules)), "");
        QCOMPARE(
            reachedNames(map,
                         ruled(rules + R"(, "mechanics": {"passable": {"classes": ["Spikes", "Gate"], "gids": [1]}})")),
            "abc");
    }

    void allRulesSurviveBeingWrittenAndRead()
    {
        const Settings settings = sideView(
            spikesKill + ", " + keysOpenGates(R"(, "match": "color", "count": 2, "spend": true, "switch": true)") +
                R"(, "springs": [{"classes": ["S"], "height": 9}], "goals": {"names": ["a*"], "distance": 3, "doors": true,
                "faced": {"classes": ["N"]}, "except": {"layers": ["x"]}}, "mechanics": {"water": {"layers": ["w"]},
                "breakables": {"classes": ["B"]}, "teleports": {"classes": ["T"]}, "passable": {"classes": ["X"]},
                "platforms": {"classes": ["M"], "speed": 20}, "grants": [{"classes": ["U"], "move": "swim"}]})",
            R"("airJumps": 2, "wallJump": true, "crouchHeight": 8, "dash": {"distance": 48}, "swim": false)");
        const auto again =
            parseSettings(settingsText(settings, "/level.tmx", "/sightline.json"), "/level.tmx", "/sightline.json");
        QVERIFY(again.value().value == settings);
        QVERIFY(again.value().warnings.empty());
        QCOMPARE(parseSettings(R"({"version": 1, "springs": [{"classes": ["S"]}]})", "/a.tmx", "/sightline.json")
                     .error()
                     .message,
                 "springs[0].height must be a number from 0.001 to 1000000");
    }
};

SIGHTLINE_TEST(MechanicsTest)
#include "mechanics_test.moc"
