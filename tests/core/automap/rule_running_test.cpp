#include "core/automap/run/run.h"
#include "core/geometry/lattice.h"
#include "core/objects/placing.h"
#include "tests/support/folders.h"
#include "tests/support/rule_sketch.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::automap;
using namespace sightline::test;

class RuleRunningTest : public QObject {
    Q_OBJECT

    static RuleSet compiled(const std::vector<Map>& maps)
    {
        RuleSet rules;
        for (const Map& map : maps)
            rules.push_back(std::make_shared<RuleMap>(compileRuleMap(map, "/sketches/rules.tmx").value()));
        return rules;
    }
    static Map applied(const Map& rules, const Map& map, const RunOptions& options = {}, const CellSet& area = {})
    {
        return applyRules(map, compiled({rules}), options, area).value().map;
    }
    /// What the rules put on `out`, given `in`.
    static std::string made(const std::vector<SketchedLayer>& rules, const std::string& in,
                            const Properties& options = {})
    {
        return rowsOf(applied(sketchedMap(rules, options), sketchedMap({{"in", in}, {"out", ""}})), "out");
    }
    static std::string blank(int side)
    {
        std::string rows(static_cast<std::size_t>(side), '1');
        for (int row = 1; row < side; ++row)
            rows += "/" + rows.substr(0, static_cast<std::size_t>(side));
        return rows;
    }
    static std::int64_t count(const Map& map, Gid gid)
    {
        return std::ranges::count(rowsOf(map, "out"), static_cast<char>('0' + gid));
    }

private slots:
    void eachSpecialTileMatchesAsInTiled_data()
    {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("unwanted");
        QTest::addColumn<QString>("expected");
        // The rule's first cell is tile 1, and its second is tried on 1, 2 and nothing.
        QTest::newRow("tile") << "12"
                              << ".."
                              << "..9...";
        QTest::newRow("not a tile") << "1."
                                    << ".2"
                                    << "9...9.";
        QTest::newRow("Empty") << "1E"
                               << ".."
                               << "....9.";
        QTest::newRow("not Empty") << "1."
                                   << ".E"
                                   << "9.9...";
        QTest::newRow("NonEmpty") << "1N"
                                  << ".."
                                  << "9.9...";
        QTest::newRow("not NonEmpty") << "1."
                                      << ".N"
                                      << "....9.";
        QTest::newRow("Other") << "1O"
                               << ".."
                               << "..9.9.";
        QTest::newRow("not Other") << "1."
                                   << ".O"
                                   << "9.....";
        QTest::newRow("Ignore") << "1I"
                                << ".."
                                << "9.9.9.";
        QTest::newRow("Negate") << "12"
                                << ".X"
                                << "9...9.";
        QTest::newRow("wanted and unwanted") << "12"
                                             << ".2"
                                             << "......";
    }
    void eachSpecialTileMatchesAsInTiled()
    {
        QFETCH(QString, wanted);
        QFETCH(QString, unwanted);
        QFETCH(QString, expected);
        QCOMPARE(
            made({{"input_in", wanted.toStdString()}, {"inputnot_in", unwanted.toStdString()}, {"output_out", "9"}},
                 "11121.", {option("ModX", 2.0)}),
            expected.toStdString());
    }

    void stackedLayersAndIndexesAreAlternatives()
    {
        QCOMPARE(made({{"input_in", "11"}, {"INPUT_in", "22"}, {"Output_out", "9"}}, "12.21.11"), "9..9..9.");
        QCOMPARE(made({{"inputA_in", "11"}, {"inputB_in", "22"}, {"output_out", "9"}}, "12.22.11"), "...9..9.");
        QCOMPARE(made({{"input_in", "1I"}, {"input_in", "1.", {option("AutoEmpty")}}, {"output_out", "9"}}, "11.1"),
                 ".9..");
        QCOMPARE(made({{"input_in", "1"}, {"output_out", "b"}}, "1a"), "b.");
        QCOMPARE(made({{"input_in", "1", {option("IgnoreHorizontalFlip")}}, {"output_out", "2"}}, "1a"), "22");
        QCOMPARE(made({{"//notes", "111"}, {"input_in", "1..2"}, {"output_out", "9"}}, "12"), "9.");
    }

    void theMapsEdgeReadsAsTheRuleMapAsks()
    {
        const auto edge = [](const char* wanted, const char* border) {
            return made({{"input_in", wanted}, {"output_out", "9"}}, "1.21",
                        border ? Properties{option(border)} : Properties{});
        };
        QCOMPARE(edge("1E", nullptr), "9...");
        QCOMPARE(edge("1E", "MatchOutsideMap"), "9..9");
        QCOMPARE(edge("11", "OverflowBorder"), "...9");
        QCOMPARE(edge("11E", "WrapBorder"), "...9");
        QCOMPARE(made({{"input_in", "1."}, {"output_out", "89"}}, "..1", {option("WrapBorder")}), "9.8");
    }

    void inOrderARuleSeesWhatWasJustWritten()
    {
        const auto spread = [](const std::string& in, bool inOrder) {
            return rowsOf(
                applied(sketchedMap({{"input_in", "1E"}, {"output_in", ".1"}}, {option("MatchInOrder", inOrder)}),
                        sketchedMap({{"in", in}})),
                "in");
        };
        QCOMPARE(spread("1...", false), "11..");
        QCOMPARE(spread(std::string(70, '.') + "1" + std::string(70, '.'), true),
                 std::string(70, '.') + std::string(71, '1'));
        const std::vector<SketchedLayer> chain{{"input_in", "1.2"}, {"output_in", "2.3"}};
        QCOMPARE(rowsOf(applied(sketchedMap(chain), sketchedMap({{"in", "12"}})), "in"), "23");
        QCOMPARE(rowsOf(applied(sketchedMap(chain, {option("MatchInOrder")}), sketchedMap({{"in", "12"}})), "in"),
                 "33");
    }

    void aLegacyRuleTakesABlankForAnyOtherTile()
    {
        QCOMPARE(made({{"Regions", "55"}, {"Input_in", "1."}, {"Output_out", "9"}}, "11.12"), "...9.");
        QCOMPARE(made({{"regions", "55"}, {"input_in", "1."}, {"inputnot_in", ""}, {"output_out", "9"}}, "11.12"),
                 "99.9.");
        QCOMPARE(
            made({{"regions_input", "5."}, {"regions_output", ".5"}, {"input_in", "1"}, {"output_out", "89"}}, "1.."),
            ".9.");
    }

    void outputsEraseOverlapAndRespectLocks()
    {
        QCOMPARE(made({{"input_in", "11"}, {"output_out", "89"}}, "11111", {option("NoOverlappingOutput")}), "8989.");
        Map map = sketchedMap({{"in", "12."}, {"out", "555"}});
        QCOMPARE(rowsOf(applied(sketchedMap({{"input_in", "1"}, {"output_out", "E"}}), map), "out"), ".55");
        QCOMPARE(rowsOf(applied(sketchedMap({{"input_in", "1"}, {"output_out", "9"}},
                                            {{"DeleteTiles", PropertyType::String, "true"}}),
                                map),
                        "out"),
                 "9.5");
        map.layers[1].locked = true;
        const auto spared = applyRules(map, compiled({sketchedMap({{"input_in", "1"}, {"output_out", "9"}})}));
        QCOMPARE(rowsOf(spared->map, "out"), "555");
        QVERIFY(spared->warnings.at(0).message.find("locked") != std::string::npos);
        QCOMPARE(
            rowsOf(applied(sketchedMap({{"input_in", "1"}, {"output_out", "9"}}, {option("IgnoreLock")}), map), "out"),
            "955");
    }

    void aLayerAndATilesetJoinTheMapOnlyOnceUsed()
    {
        Map rules = sketchedMap({{"input_in", "1.2"},
                                 {"output_new", "", {option("solid"), option("Probability", 2.0)}},
                                 {"output_unused", "..3"}});
        TilesetRef other = sketchedMap({}, {}, "/elsewhere").tilesets[0];
        other.firstGid = 100;
        rules.tilesets.push_back(other);
        cellsOf(rules, "output_new").set({0, 0}, 104);
        const Map untouched = sketchedMap({{"in", "3"}});
        QVERIFY(applied(rules, untouched) == untouched);
        Map result = applied(rules, sketchedMap({{"in", "1"}}));
        QCOMPARE(result.tilesets.size(), 2U);
        QCOMPARE(result.layers.size(), 2U);
        QCOMPARE(cellsOf(result, "new").at({}), 69U);
        QVERIFY(result.layers[1].properties == Properties{option("solid")});
    }

    void aSelectionLimitsTheRunAndGrowsByWhatIsWritten()
    {
        const RuleSet rules = compiled({sketchedMap({{"input_in", "1."}, {"output_mid", ".2"}}),
                                        sketchedMap({{"input_mid", "2"}, {"output_out", "3"}})});
        const Map map = sketchedMap({{"in", "1.1.1."}, {"mid", ""}, {"out", ""}});
        QCOMPARE(rowsOf(applyRules(map, rules, {}, CellSet::of(std::array{CellPos{0, 0}, CellPos{4, 0}}))->map, "out"),
                 ".3...3");
        QCOMPARE(rowsOf(applyRules(map, rules, {}, CellSet({0, 0, 1, 1}), std::set<std::string>{"out"})->map, "mid"),
                 "......");
        QCOMPARE(
            rowsOf(applied(sketchedMap({{"input_in", "1"}, {"output_out", "3"}}, {option("AutomappingRadius", 2.0)}),
                           map, {}, CellSet({0, 0, 1, 1})),
                   "out"),
            "3.3...");
    }

    void lotsFollowTheirWeightsAndNeverReshuffle()
    {
        const Map rules =
            sketchedMap({{"input_in", "1"}, {"output1_out", "2", {option("Probability", 3.0)}}, {"output2_out", "3"}},
                        {option("Probability", 0.5)});
        const Map map = sketchedMap({{"in", blank(80)}, {"out", ""}});
        const Map whole = applied(rules, map);
        QVERIFY(std::abs(count(whole, 2) - 2400) < 150);
        QVERIFY(std::abs(count(whole, 3) - 800) < 100);
        QVERIFY(applied(rules, whole) == whole);
        QVERIFY(applied(rules, applied(rules, map, {}, CellSet({0, 0, 33, 80})), {}, CellSet({33, 0, 47, 80})) ==
                whole);
        QVERIFY(countChangedCells(applied(rules, map, {.seed = 1}), whole) > 3000);
    }

    void objectsAreLinkedAmongThemselvesAndDoNotPileUp()
    {
        Map rules = sketchedMap({{"input_in", ".../.1."}}, {option("DeleteTiles")});
        const LayerId layer = *appendObjectLayer(rules, "output_things");
        VERIFY_OK(addObject(rules, layer, {.name = "lamp", .position = {18, 18}, .size = {4, 4}}));
        VERIFY_OK(addObject(
            rules, layer,
            {.name = "switch", .position = {24, 24}, .properties = {{"lights", PropertyType::Object, ObjectId{1}}}}));
        Map once = applied(rules, sketchedMap({{"in", "1.1"}}));
        QCOMPARE(once.objectCount(), 4U);
        QVERIFY(once.findObject(ObjectId{3})->position == (Point{34, 2}));
        QVERIFY(propertyOr(once.findObject(ObjectId{4})->properties, "lights", ObjectId::None) == ObjectId{3});
        QVERIFY(applied(rules, once) == once);
        cellsOf(once, "in").set({0, 0}, 2);
        QCOMPARE(applied(rules, once).objectCount(), 2U);

        rules.properties.clear();
        once.editObjects({ObjectId{3}}, [](Object& lamp) { lamp.name = "mine"; });
        QVERIFY(applied(rules, once) == once);
    }

    void aPatternKeepsItsShapeOnStaggeredRowsAndColumns()
    {
        for (int kind = 0; kind < 8; ++kind) {
            Map rules = sketchedMap({{"input_in", "...../.12../.3..."}, {"output_out", "...../...../..9.."}});
            Map map = sketchedMap({{"in", blank(9)}, {"out", ""}});
            for (Map* each : {&rules, &map}) {
                each->grid.orientation = kind & 1 ? Orientation::Hexagonal : Orientation::Staggered;
                each->grid.staggerAxis = kind & 2 ? StaggerAxis::X : StaggerAxis::Y;
            }
            map.grid.staggerIndex = kind & 4 ? StaggerIndex::Even : StaggerIndex::Odd;
            for (const CellPos at : {CellPos{3, 3}, CellPos{4, 4}, CellPos{3, 4}}) {
                const auto carried = [&](CellPos cell) {
                    return Projection(map.grid).cellAt(Projection(map.grid).cellCenter(at) +
                                                       Projection(rules.grid).cellCenter(cell) -
                                                       Projection(rules.grid).cellCenter({1, 1}));
                };
                Map drawn = map;
                cellsOf(drawn, "in").set(carried({2, 1}), 2);
                cellsOf(drawn, "in").set(carried({1, 2}), 3);
                Map result = applied(rules, drawn);
                QCOMPARE(cellsOf(result, "out").at(carried({2, 2})), 9U);
                QCOMPARE(count(result, 9), 1);
            }
        }
    }

    void rulesSeeAcrossASeamOnlyWhenAsked()
    {
        const std::vector<SketchedLayer> layers{{"input_in", "12"}, {"output_out", "9"}};
        Map beside = sketchedMap({{"in", "./."}});
        beside.tilesets[0].firstGid = 11;
        cellsOf(beside, "in").set({0, 1}, 12);
        const RunOptions world{.neighbours = [&] { return std::vector<Neighbour>{{{}, beside, {2, -1}}}; }};
        const Map map = sketchedMap({{"in", ".1/.1"}, {"out", ""}});
        QCOMPARE(rowsOf(applied(sketchedMap(layers), map, world), "out"), "../..");
        QCOMPARE(rowsOf(applied(sketchedMap(layers, {option("MatchAcrossSeams")}), map, world), "out"), ".9/..");
    }

    void anInfiniteMapIsRunOverItsTilesUpToALimit()
    {
        Map map = sketchedMap({{"in", ""}});
        map.grid.infinite = true;
        cellsOf(map, "in").set({-40, -70}, 1);
        const Map rules = sketchedMap({{"input_in", "E1"}, {"output_in", "2."}});
        Map result = applied(rules, map);
        QCOMPARE(cellsOf(result, "in").at({-41, -70}), 2U);
        cellsOf(map, "in").set({100'000, 100'000}, 1);
        QVERIFY(applyRules(map, compiled({rules})).error().message.find("2^26") != std::string::npos);
    }

    void anInvalidRuleMapGivesItsCause()
    {
        const auto cause = [](const std::vector<SketchedLayer>& layers) {
            return QString::fromStdString(describe(compileRuleMap(sketchedMap(layers), "r.tmx").error()));
        };
        QVERIFY(cause({{"input_a", "1"}}).startsWith("r.tmx: error: no layer is named as in output_"));
        QVERIFY(cause({{"output_a", "1"}}).contains("input_"));
        QVERIFY(cause({{"input_a", "1"}, {"output_b", "1"}, {"Ground", ""}}).contains("\"Ground\""));
        QVERIFY(cause({{"regions", "1"}, {"Regions", "1"}}).contains("more than one"));
        QVERIFY(cause({{"rule_options", "1"}}).contains("object layer"));
        const Problems warnings =
            warningsOf(compiled({sketchedMap({{"input_walls", "1"}, {"output_b", "1"}}, {option("MatchInOdrer")})}),
                       sketchedMap({{"Walls", "1"}}));
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(warnings[0].message.find("MatchInOdrer") != std::string::npos);
        QVERIFY(warnings[1].message.ends_with("is \"Walls\" meant?"));
    }

    void aListIsReadHoweverItIsSavedAndFilters()
    {
        const ScratchFolder folder;
        for (const char* name : {"a.tmx", "Sub/b.tmx", "Sub/c.tmx"})
            folder.write(name, "");
        folder.write("Sub/more.TXT", "b.tmx\r[*]\rc.tmx");
        const auto list = folder.write(
            "Rules.txt", "\xEF\xBB\xBF# one\r\n// two\r\n\r\n [TOWN?[0-9].*] \r\nsub\\More.txt\r\n  a.tmx  \r\n");
        QVERIFY(*findRulesFor(folder.path("town_1.tmx")) == list);
        QVERIFY(listRuleMaps(list, "town_1.tmx")->ruleMaps ==
                (std::vector{folder.path("Sub/b.tmx"), folder.path("Sub/c.tmx"), folder.path("a.tmx")}));
        QVERIFY(listRuleMaps(list, "cave.tmx")->ruleMaps == std::vector{folder.path("Sub/c.tmx")});
        folder.write("game.tiled-project", "{\"automappingRulesFile\": \"a.tmx\"}");
        QVERIFY(*findRulesFor(folder.path("Sub/level.tmx")) == folder.path("a.tmx"));
    }

    void aFaultyListGivesItsFileLineAndCause()
    {
        const ScratchFolder folder;
        const auto fault = [&](const std::string& text) {
            return listRuleMaps(folder.write("rules.txt", text), "map.tmx").error();
        };
        folder.write("other.txt", "\n./rules.txt");
        const Problem circle = fault("other.txt");
        QVERIFY(circle.file == folder.path("other.txt") && circle.line == 2);
        QVERIFY(circle.message.find("includes itself") != std::string::npos);
        QVERIFY(fault("\n\ngone.tmx").line == 3);
        QVERIFY(fault(std::string("\xFF\xFEr\0", 4)).message.find("UTF-16") != std::string::npos);
        // Each list names the next twice, which would make 2^20 entries.
        for (int depth = 0; depth < 21; ++depth)
            folder.write(std::to_string(depth) + ".txt",
                         depth < 20 ? std::to_string(depth + 1) + ".txt\n" + std::to_string(depth + 1) + ".txt" : "");
        QVERIFY(fault("0.txt").message.find("limit") != std::string::npos);
    }
};

SIGHTLINE_TEST(RuleRunningTest)
#include "rule_running_test.moc"
