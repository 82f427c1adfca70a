#include "core/automap/rule_edits.h"
#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/rule_sketch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace sightline;
using namespace sightline::test;

class AutomapCommandTest : public QObject {
    Q_OBJECT

    struct Game : ScratchFolder {
        void draw(const char* name, const std::vector<SketchedLayer>& layers, const Properties& options = {}) const
        {
            saveMap(sketchedMap(layers, options, path()), path(name)).value();
        }
        [[nodiscard]] Reply run(const QString& words) const { return runSightline(path(), words.split(' ')); }
        [[nodiscard]] std::string rows(const char* name, const char* layer) const
        {
            return rowsOf(loadMap(path(name))->value, layer);
        }
    };

private slots:
    void automapFindsItsRulesCountsAndHasASeed()
    {
        const Game game;
        game.draw("map.tmx", {{"in", "1111111111111111."}});
        game.draw("lots.tmx", {{"input_in", "N"}, {"output1_art", "2"}, {"output2_art", "3"}});
        QVERIFY(game.run("automap map.tmx").err.contains("no rules.txt"));
        game.write("rules.txt", "lots.tmx\n");
        QCOMPARE(game.run("automap map.tmx --seed 5 -o other.tmx --json").json()["changed"], 16);
        QCOMPARE(game.rows("map.tmx", "art"), "none");
        QCOMPARE(game.run("automap map.tmx --rules lots.tmx").out, "16 cells changed\n");
        QVERIFY(game.rows("map.tmx", "art") != game.rows("other.tmx", "art"));
        const std::string once = game.read("map.tmx");
        QCOMPARE(game.run("automap map.tmx --json").json()["changed"], 0);
        QCOMPARE(game.read("map.tmx"), once);
    }

    void aFaultNamesItsFileAndChangesNothing()
    {
        const Game game;
        game.draw("map.tmx", {{"in", "1"}});
        game.draw("good.tmx", {{"input_in", "1"}, {"output_in", "2"}});
        game.draw("half.tmx", {{"input_in", "1"}});
        game.write("torn.tmx", "<map");
        const std::string before = game.read("map.tmx");
        for (const auto& [entry, message] :
             {std::pair("rules.txt", "rules.txt:2: error: the list \"rules.txt\" includes itself"),
              std::pair("gone.tmx", "rules.txt:2: error: \"gone.tmx\" is missing"),
              std::pair("half.tmx", "half.tmx: error: no layer"), std::pair("torn.tmx", "torn.tmx:1:")}) {
            game.write("rules.txt", std::string("good.tmx\n") + entry);
            const Reply reply = game.run("automap map.tmx");
            QCOMPARE(reply.status, 2);
            QVERIFY2(reply.err.contains(message), qPrintable(reply.err));
            QCOMPARE(game.read("map.tmx"), before);
        }
    }

    void aLiveLayerOutlastsRenamesAndMovesAndIsChecked()
    {
        const Game game;
        game.draw("lots.tmx", {{"input_in", "N"}, {"output1_art", "2"}, {"output2_art", "3"}});
        game.draw("map.tmx", {{"Solid", "1111111111111111"},
                              {"Other",
                               "",
                               {{"liveRules", PropertyType::File, FileRef("lots.tmx", game.path())},
                                {"liveSource", PropertyType::String, "Solid"}}}});
        game.write("rules.txt", "[map.tmx]\r\n lots.tmx\r\n");
        QVERIFY(game.run("check .").out.contains("16 cells are not what its rules make"));
        QCOMPARE(game.run("automap map.tmx").out, "16 cells changed\n");
        QVERIFY(game.run("automap map.tmx --seed 3 --json").json()["changed"].toInt() > 0);
        QCOMPARE(game.run("move lots.tmx sub/better.tmx").status, 0);
        QCOMPARE(game.run("move map.tmx level.tmx").status, 0);
        QCOMPARE(game.read("rules.txt"), "[level.tmx]\r\n sub/better.tmx\r\n");
        QCOMPARE(game.run("find . Solid --replace Walls --only name").status, 0);
        const Reply again = game.run("automap level.tmx");
        QCOMPARE(again.out, "0 cells changed\n");
        QVERIFY(!again.err.contains("layer"));
        QVERIFY(!game.run("check .").out.contains("stale-layer"));
    }

    void rulesSeeTheWorldsNeighbours()
    {
        const Game game;
        game.draw("west.tmx", {{"in", "11"}});
        game.draw("east.tmx", {{"in", "2."}});
        game.draw("shore.tmx", {{"input_in", "12"}, {"output_art", "3"}});
        game.write("w.world", "{\"maps\": [{\"fileName\": \"west.tmx\", \"x\": 0, \"y\": 0}, {\"fileName\": "
                              "\"east.tmx\", \"x\": 32, \"y\": 0}]}");
        QVERIFY(game.run("automap west.tmx --rules shore.tmx").out.contains("no rule matches"));
        QCOMPARE(game.run("automap west.tmx --rules shore.tmx --across-seams").status, 0);
        QCOMPARE(game.rows("west.tmx", "art"), ".3");
    }

    void learntRulesDressAnotherMap()
    {
        const Game game;
        game.draw("one.tmx", {{"in", "...../.111./.111."}, {"art", "...../.222./.333."}});
        game.draw("two.tmx", {{"in", "1../11."}});
        const QJsonObject learnt = game.run("learn-rules one.tmx --from in --to art -o learnt.tmx --json").json();
        QCOMPARE(learnt["rules"], 2);
        QCOMPARE(learnt["accuracy"], 1);
        QVERIFY(learnt["unexplained"].toArray().isEmpty());
        QCOMPARE(game.run("automap two.tmx --rules learnt.tmx").status, 0);
        QCOMPARE(game.rows("two.tmx", "art"), "3../32.");
        QVERIFY(game.run("learn-rules one.tmx --from in --to nope -o x.tmx").err.contains("\"nope\""));
        QCOMPARE(game.run("learn-rules one.tmx --from in --to art -o one.tmx").status, 2);
        QCOMPARE(game.run("learn-rules one.tmx --from in --to art").status, 2);
    }

    void tileAndMergeKeepALiveLayerFresh()
    {
        const Game game;
        game.draw("edges.tmx", {{"input_in", "NI.NE"}, {"output_art", "3..2."}}, {option("MatchOutsideMap")});
        game.draw("base.tmx", {{"in", "1..."},
                               {"art", "", {{"liveRules", PropertyType::File, FileRef("edges.tmx", game.path())}}}});
        QCOMPARE(game.run("automap base.tmx").out, "1 cell changed\n");
        QCOMPARE(game.run("tile base.tmx --layer in --at 16,0 --set 1 -o ours.tmx").status, 0);
        QCOMPARE(game.rows("ours.tmx", "art"), "32..");
        QCOMPARE(game.run("tile base.tmx --layer in --at 32,0 --set 1 -o theirs.tmx").status, 0);
        QCOMPARE(game.run("merge base.tmx ours.tmx theirs.tmx -o merged.tmx").status, 0);
        QCOMPARE(game.rows("merged.tmx", "art"), "332.");

        // As git gives them: copies that lie elsewhere.
        for (const char* name : {"base", "ours", "theirs"})
            game.write(std::string("copies/") + name, game.read(std::string(name) + ".tmx"));
        QCOMPARE(game.run("merge copies/base copies/ours copies/theirs --path base.tmx").status, 0);
        QCOMPARE(game.read("copies/ours"), game.read("merged.tmx"));
    }
};

SIGHTLINE_TEST(AutomapCommandTest)
#include "automap_test.moc"
