#include "core/io/map_file.h"
#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/keyed_game.h"
#include "tests/support/level_sketch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace sightline;
using namespace sightline::test;

class ProofCommandsTest : public QObject {
    Q_OBJECT

    static Reply run(const ScratchFolder& folder, const QString& words)
    {
        return runSightline(folder.path(), words.split(' '));
    }

    static QStringList findingsIn(const Reply& reply)
    {
        QStringList found;
        for (const QJsonValue problem : reply.json()["problems"].toArray()) {
            if (problem["rule"] != "solids-guessed")
                found << problem["rule"].toString() + ": " + problem["message"].toString();
        }
        return found;
    }

    /// Plays the row's route as a script would.
    static bool replays(const ScratchFolder& folder, const QJsonValue& row, const QString& options = {})
    {
        folder.write("route.txt", row["inputs"].toString().toStdString());
        const QJsonObject played =
            run(folder, "play " + row["start"].toString() + " --inputs route.txt --json" + options).json();
        return played["deaths"] == 0 && played["touched"].toArray().contains(row["id"]);
    }

    static void save(const ScratchFolder& folder, const char* name, const Map& map)
    {
        saveSketch(map, folder.path(name));
    }

private slots:
    void theDemoGameIsProvedAsTheReadmeShows()
    {
        const ScratchFolder folder;
        folder.copyFrom(projectPath("resources"));
        const Reply reply = run(folder, "check samples --reach --json");
        QCOMPARE(reply.json()["problems"].toArray(), QJsonArray());
        QStringList order;
        for (const QJsonValue map : reply.json()["maps"].toArray())
            order << map["file"].toString().section('/', -1);
        QCOMPARE(order.join(' '), "meadow.tmx shore.tmx cottage.tmx cliffs.tmx cavern.tmx");
        QJsonValue last;
        for (const QJsonValue row : reply.json()["reach"].toArray()) {
            QVERIFY(!row["goal"].toBool() || row["reachable"].toBool());
            last = row["order"].toInt() > last["order"].toInt() ? row : last;
        }
        QCOMPARE(last["file"], "samples/cavern.tmx");
        QVERIFY(replays(folder, last, " --follow-doors"));

        // Without the boots there is no double jump, and so no key.
        std::string settings = folder.read("samples/sightline.json");
        folder.write("samples/sightline.json", settings.replace(settings.find("\"Boots\""), 7, "\"Gem\""));
        const QStringList found = findingsIn(run(folder, "check samples --reach --json"));
        QVERIFY2(found.filter("higher than a jump").size() == 1 && found.filter("gate").empty(),
                 qPrintable(found.join('\n')));
    }

    void everyRouteOfAGameWithKeysReplaysFromItsStart()
    {
        const ScratchFolder folder;
        writeKeyedGame(folder.path(), 2, 2, MovementModel::TopDown);
        const Reply reply = run(folder, "check . --reach --json");
        QCOMPARE(findingsIn(reply), QStringList());
        const QJsonArray rows = reply.json()["reach"].toArray();
        QVERIFY(rows.size() > 20);
        for (const QJsonValue row : rows)
            QVERIFY(replays(folder, row, " --follow-doors"));
    }

    void aWallInOneMapIsOneFindingForAllMapsBehindItAndCanBeAccepted()
    {
        const ScratchFolder folder;
        writeKeyedGame(folder.path(), 2, 3, MovementModel::TopDown);
        Map map = loadMap(folder.path("room_1.tmj")).value().value;
        for (int y = 0; y < 24; ++y)
            map.layers.front().as<TileLayer>()->cells.set({37, y}, 1);
        VERIFY_OK(saveMap(map, folder.path("room_1.tmj")));
        const Reply reply = run(folder, "check . --reach --json");
        QCOMPARE(reply.status, 1);
        const QStringList found = findingsIn(reply);
        QVERIFY2(found.size() == 1 && found[0].startsWith("no-route: the wall at 600,") &&
                     found[0].endsWith("and 4 maps lie behind it"),
                 qPrintable(found.join('\n')));
        QCOMPARE(reply.json()["problems"].toArray().at(0)["x"], 600);
        QCOMPARE(reply.json()["maps"].toArray().at(2)["reachable"], false);

        QCOMPARE(run(folder, "check . --reach --accept").status, 0);
        QCOMPARE(run(folder, "check . --reach").status, 0);
        QCOMPARE(run(folder, "place room_0.tmj --at 4,4 --size 8x8 --class Coin").status, 0);
        QCOMPARE(run(folder, "check . --reach").status, 1);
    }

    void aMapIsProvedFromAllItsEntrancesWithTheKeysOfOtherMaps()
    {
        const ScratchFolder folder;
        writeKeyedGame(folder.path(), 3, 2, MovementModel::TopDown);
        const Reply reply = run(folder, "check room_2.tmj --reach --json");
        QCOMPARE(findingsIn(reply), QStringList());
        QVERIFY(reply.out.contains("#! equipped"));
        for (const QJsonValue row : reply.json()["reach"].toArray())
            QVERIFY(replays(folder, row));

        Map map = loadMap(folder.path("room_2.tmj")).value().value;
        for (int y = 0; y < 24; ++y)
            map.layers.front().as<TileLayer>()->cells.set({30, y}, 1);
        VERIFY_OK(saveMap(map, folder.path("room_2.tmj")));
        const Reply cut = run(folder, "check room_2.tmj --reach --json");
        QCOMPARE(cut.status, 0);
        QVERIFY2(findingsIn(cut).size() == 1 && findingsIn(cut)[0].startsWith("cut-off: the wall at 488,"),
                 qPrintable(cut.out.left(600)));
        QVERIFY(cut.out.contains("#! from "));
        for (const QJsonValue row : cut.json()["reach"].toArray())
            QVERIFY(replays(folder, row));
    }

    void onlyGuessedGoalsRaiseErrorsAndStatedGoalsAreTheOnlyRows()
    {
        const ScratchFolder folder;
        const std::map<char, std::string> classes{
            {'D', "Decoration"}, {'E', "Enemy"}, {'T', "CutsceneTrigger"}, {'N', "Sign"}, {'W', "Widget"}};
        save(folder, "level.tmj", sketchLevel({"P.a#DET", "..#####"}, classes));
        Reply reply = run(folder, "check level.tmj --reach --json");
        QCOMPARE(findingsIn(reply), QStringList());
        QCOMPARE(reply.json()["reach"].toArray().size(), 4);

        Map map = sketchLevel({"P.a#DEW", "..#####"}, classes);
        addThing(map, "", "Sign", {32, 16, 16, 16});
        save(folder, "level.tmj", map);
        QCOMPARE(findingsIn(run(folder, "check level.tmj --reach --json")),
                 QStringList{"no-route: the wall at 56,8 has no way through; object 5 \"W\" lies behind it"});
        folder.write("sightline.json", R"({"version": 1, "goals": {"classes": ["Coin"]}})");
        reply = run(folder, "check level.tmj --reach --json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.json()["reach"].toArray().size(), 1);
    }

    void hazardsAreGuessedForAFolderAndItsRoutesSaySo()
    {
        const ScratchFolder folder;
        save(folder, "level.tmj", sketchLevel({"P.^.a#", ".....#"}, {{'^', "Spikes"}}));
        folder.write("sightline.json", R"({"version": 1, "movement": {"model": "top-down"}})");
        folder.write("right.txt", "30 right");
        QCOMPARE(run(folder, "play level.tmj --inputs right.txt --json").json()["deaths"], 0);
        QCOMPARE(run(folder, "play level.tmj --inputs right.txt --json --guess").json()["deaths"], 3);
        const QJsonValue coin = run(folder, "check . --reach --json").json()["reach"].toArray().at(0);
        QVERIFY(coin["inputs"].toString().startsWith("#! guess\n") && coin["inputs"].toString().contains("down"));
        QVERIFY(replays(folder, coin, " --follow-doors"));
        QCOMPARE(run(folder, "setup . --json").json()["settings"].toObject()["hazards"].toObject()["classes"].toArray(),
                 QJsonArray{"Spikes"});
    }

    void levelsWithoutDoorsAreProvedOneByOneAndAMapWithoutAWayInIsTold()
    {
        const ScratchFolder folder;
        save(folder, "one.tmj", sketchLevel({"P.a#"}));
        save(folder, "two.tmj", sketchLevel({"#a.P"}));
        folder.write("sightline.json", R"({"version": 1, "movement": {"model": "top-down"}})");
        QCOMPARE(findingsIn(run(folder, "check . --reach --json")), QStringList());
        folder.write(
            "sightline.json",
            R"({"version": 1, "movement": {"model": "top-down"}, "start": {"map": "one.tmj"}, "doors": [{"map": "to"}]})");
        const Reply reply = run(folder, "check . --reach --json");
        QCOMPARE(reply.status, 1);
        QCOMPARE(findingsIn(reply),
                 QStringList{"no-route: no door or seam leads here from the start; object 1 \"a\" lies behind it"});
    }

    void aKeyIsCarriedRoundToAnotherEntrance()
    {
        const ScratchFolder folder;
        const auto write = [&](const char* name, const std::string& row, const char* other) {
            Map map = sketchLevel({row}, {{'A', "Door"}, {'B', "Door"}, {'K', "Key"}, {'L', "Gate"}});
            for (const std::string door : {"A", "B"}) {
                setOnNamed(map, door, {"map", PropertyType::String, std::string(other)});
                setOnNamed(map, door, {"to", PropertyType::String, door});
            }
            save(folder, name, map);
        };
        write("one.tmj", "P.K.A#B..Lc", "two");
        write("two.tmj", "#A...B#", "one");
        const std::string rules =
            R"({"version": 1, "doors": [{"map": "map", "arrival": "to"}], "movement": {"model": "top-down"},
            "locks": [{"key": {"classes": ["Key"]}, "lock": {"classes": ["Gate"]}}], "start": {"map": )";
        folder.write("sightline.json", rules + R"("one.tmj"}})");
        const Reply reply = run(folder, "check one.tmj --reach --json");
        QCOMPARE(findingsIn(reply), QStringList());
        QVERIFY(replays(folder, reply.json()["reach"].toArray().at(0)));
        folder.write("sightline.json", rules + R"("typo.tmj"}})");
        QVERIFY(findingsIn(run(folder, "check . --reach --json")).at(0).startsWith("no-route: start.map is"));
    }

    void aDoorIntoItsOwnMapWorksWithoutFollowingDoors()
    {
        const ScratchFolder folder;
        Map map = sketchLevel({"P.T#D.a"}, {{'T', "Door"}, {'D', "Start"}});
        setOnNamed(map, "T", {"map", PropertyType::String, std::string("level")});
        setOnNamed(map, "T", {"to", PropertyType::String, std::string("D")});
        save(folder, "level.tmj", map);
        folder.write("sightline.json", R"({"version": 1, "doors": [{"map": "map", "arrival": "to", "press": true}]})");
        const QJsonValue coin = run(folder, "check level.tmj --reach --json").json()["reach"].toArray().at(0);
        QVERIFY(replays(folder, coin));
    }
};

SIGHTLINE_TEST(ProofCommandsTest)
#include "proof_test.moc"
