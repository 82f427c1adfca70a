#include "core/automap/authoring/learning.h"
#include "core/automap/authoring/sheet_layouts.h"
#include "core/automap/run/run.h"
#include "core/cells/stamp.h"
#include "core/maps/map_shape.h"
#include "tests/support/rule_sketch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::automap;
using namespace sightline::test;

class RuleAuthoringTest : public QObject {
    Q_OBJECT

    /// Through the text of a file, as a teammate gets it.
    static RuleMap stored(const GridRules& rules)
    {
        const std::filesystem::path file = "/sketches/rules.tmx";
        return compileRuleMap(parseMap(mapText(ruleMapOf(rules), file).value(), file).value().value, file).value();
    }
    static Map dressed(const GridRules& rules, Map map)
    {
        cellsOf(map, "art") = {};
        return applyRules(map, {std::make_shared<RuleMap>(stored(rules))}).value().map;
    }
    static GridRules rulesFor(const Map& map, std::vector<GridRule> rules)
    {
        GridRules all = blankGridRules(map, "in", "art");
        all.rules = std::move(rules);
        return all;
    }
    /// Blobs of `grain` cells on the layer `in`.
    static Map cave(std::uint32_t seed, int side, int grain = 1)
    {
        Map map = sketchedMap({{"in", "."}, {"art", "."}});
        std::ignore = resizeMap(map, {0, 0, side, side});
        CellSet({0, 0, side, side}).forEach([&](CellPos cell) {
            cellsOf(map, "in").set(cell, chanceAt({cell.x / grain, cell.y / grain}, seed) < 0.65 ? 1 : 0);
        });
        return map;
    }
    static std::vector<Gid> countingTiles(const BlockLayout& layout)
    {
        std::vector<Gid> tiles(layout.pieces.size());
        std::iota(tiles.begin(), tiles.end(), 1);
        return tiles;
    }
    static Learnt learnt(const Map& map) { return learnRules(std::array{lessonIn(map, "in", "art").value()}).value(); }

private slots:
    void theFirstRuleThatFitsDecidesAndAMirrorFlipsItsTile()
    {
        const Map map = sketchedMap({{"in", ".111.1."}, {"art", ""}});
        const GridRule end{{{{0, 0}, Want::anyTile()}, {{-1, 0}, Want::noTile()}}, {{2}}, true};
        QCOMPARE(rowsOf(dressed(rulesFor(map, {end, {{{{0, 0}, Want::anyTile()}}, {{3}}}}), map), "art"), ".23b.2.");
        QCOMPARE(rowsOf(dressed(rulesFor(map, {{.variants = {{4}}, .every = {3, 1}, .from = {1, 0}}}), map), "art"),
                 ".4..4..");
        QCOMPARE(rowsOf(dressed(rulesFor(map, {{.variants = {{4}}, .isOn = false}}), map), "art"), ".......");
    }

    void mirroringDoesNotRaiseTheChance()
    {
        const Map map = cave(1, 60);
        GridRule rule{{{{0, 0}, Want::anyTile()}}, {{2}}, false, false, 0.4};
        const Map plain = dressed(rulesFor(map, {rule}), map);
        rule.mirrorsX = rule.mirrorsY = true;
        QVERIFY(dressed(rulesFor(map, {rule}), map) == plain);
    }

    void gridRulesComeBackFromTheirFileAsTheyWere()
    {
        QVERIFY(rc::check([] {
            const auto below = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
            Map map = cave(1, 4);
            map.grid.orientation = *rc::gen::element(Orientation::Orthogonal, Orientation::Isometric,
                                                     Orientation::Hexagonal, Orientation::Staggered);
            map.grid.staggerAxis = *rc::gen::element(StaggerAxis::X, StaggerAxis::Y);
            map.grid.staggerIndex = *rc::gen::element(StaggerIndex::Odd, StaggerIndex::Even);
            GridRules rules = rulesFor(map, {});
            rules.repeatsEdge = below(2) == 0;
            for (int count = below(14); count > 0; --count) {
                GridRule& rule = rules.rules.emplace_back(GridRule{
                    {}, {}, below(3) == 0, below(3) == 0, below(5) / 4.0, {1 + below(3), 1}, {}, below(4) > 0});
                rule.from.x = below(rule.every.x);
                for (int wants = below(6); wants > 0; --wants)
                    rule.wants[{below(7) - 3, below(7) - 3}] =
                        *rc::gen::element(Want::anyTile(), Want::noTile(), Want{true, {1, 5}}, Want{false, {0, 2}});
                for (int variants = below(4), at = 0; at < variants; ++at)
                    rule.variants.push_back({static_cast<Gid>(below(9)), at == 2 ? 0.25 : 1});
            }
            const auto back = readGridRules(stored(rules), map);
            RC_ASSERT(back.has_value());
            RC_ASSERT(back->rules == rules.rules);
            RC_ASSERT(back->repeatsEdge == rules.repeatsEdge);
            RC_ASSERT(stored(rules).warnings.empty());
        }));
    }

    void theEditorLeavesAloneWhatItCannotShow()
    {
        const Map map = cave(1, 4);
        QVERIFY(!readGridRules(*compileRuleMap(sketchedMap({{"input_in", "1"}, {"output_art", "2"}}), "r.tmx"), map));
        const Map written = ruleMapOf(rulesFor(map, {{{{{0, 0}, Want::anyTile()}, {{1, 0}, Want::noTile()}}, {{2}}}}));
        Map larger = written;
        cellsOf(larger, "output_art").set({2, 1}, 7);
        Map annotated = written;
        annotated.layers.emplace_back().name = "//notes";
        Map withOption = written;
        withOption.properties.edit().push_back(option("AutomappingRadius", 2.0));
        Map renamed = written;
        renamed.editObjects({ObjectId{1}}, [](Object& area) { area.name = "grass"; });
        QVERIFY(readGridRules(*compileRuleMap(written, "r.tmx"), map));
        for (const Map& changed : {larger, annotated, withOption, renamed})
            QVERIFY(!readGridRules(*compileRuleMap(changed, "r.tmx"), map));
    }

    void eachLayoutGivesEveryCellThePieceOfItsShape()
    {
        for (const BlockLayout& layout : blockLayouts()) {
            std::set<int> kinds(layout.pieces.begin(), layout.pieces.end());
            kinds.erase(unusedPiece);
            QCOMPARE(kinds.size(), layout.hasCorners ? 47U : layout.pieces.size());
            Map map = cave(2, 60);
            map = dressed(rulesFor(map, rulesForBlock(layout, countingTiles(layout))), map);
            CellSet({1, 1, 58, 58}).forEach([&](CellPos cell) {
                const auto isSolid = [&](std::size_t way) {
                    return cellsOf(map, "in").at(cell + joinSteps[way % 8]) != 0;
                };
                int joins = 0;
                for (std::size_t way = 0; way < 8; ++way)
                    joins |=
                        isSolid(way) && (way % 2 == 0 || (layout.hasCorners && isSolid(way - 1) && isSolid(way + 1)))
                            ? 1 << way
                            : 0;
                const Gid gid = cellsOf(map, "art").at(cell);
                QCOMPARE(gid != 0, cellsOf(map, "in").at(cell) != 0);
                if (gid != 0 && kinds.contains(joins))
                    QCOMPARE(layout.pieces[gid - 1], joins);
            });
        }
    }

    void artThatFollowsFromItsSourceIsLearntExactlyAndCarriesOver()
    {
        for (const std::size_t kind : {1U, 6U}) {
            const BlockLayout& layout = blockLayouts()[kind];
            const GridRules truth = rulesFor(cave(0, 1), rulesForBlock(layout, countingTiles(layout)));
            const Learnt found = learnt(dressed(truth, cave(3, 90)));
            QCOMPARE(found.accuracy(), 1.0);
            QVERIFY2(found.rules.rules.size() <= truth.rules.size(), std::to_string(found.rules.rules.size()).c_str());
            QCOMPARE(countChangedCells(dressed(found.rules, cave(4, 50)), dressed(truth, cave(4, 50))), 0);
        }
    }

    void anUnseenCaseStillGetsATileAndTheAirNone()
    {
        const Learnt found = learnt(
            sketchedMap({{"in", "....../.1111./.1111./.1111./......"}, {"art", "....../.1223./.4556./.7889./......"}}));
        Map other = dressed(found.rules, cave(5, 20));
        CellSet({0, 0, 20, 20}).forEach([&](CellPos cell) {
            QCOMPARE(cellsOf(other, "art").at(cell) != 0, cellsOf(other, "in").at(cell) != 0);
        });
    }

    void variantsComeByTheirFrequencyAndDecorationIsReported()
    {
        const GridRule top{{{{0, 0}, Want::anyTile()}, {{0, -1}, Want::noTile()}}, {{2}}};
        const GridRule fill{{{{0, 0}, Want::anyTile()}}, {{3}, {4, 0.3}, {5, 0.1}}};
        Map map = cave(6, 60, 4);
        map = dressed(rulesFor(map, {top, fill}), map);
        // Statues of two tiles, whose halves must not be strewn about.
        CellSet statues;
        CellSet({1, 2, 58, 56}).forEach([&](CellPos cell) {
            if (cell.x % 12 != 1 || cell.y % 12 != 2 || cellsOf(map, "in").at(cell) == 0)
                return;
            cellsOf(map, "art").write({cell.x, cell.y, 2, 1}, std::array<Gid, 2>{8, 9});
            statues.add({cell.x, cell.y, 2, 1});
        });
        const Learnt found = learnt(map);
        QVERIFY(statues.count() > 10);
        QVERIFY(found.unexplained.at(0) == statues);
        QCOMPARE(found.rules.rules.size(), 2U);
        QVERIFY(found.rules.rules.back().variants == fill.variants);
    }

    void learningRefusesWhatItCannotLearnFrom()
    {
        const Map map = sketchedMap({{"in", "1"}, {"art", "."}});
        QVERIFY(lessonIn(map, "in", "Art").error().message.find("\"Art\"") != std::string::npos);
        QVERIFY(!lessonIn(map, "in", "in"));
        QVERIFY(learnRules(std::array{*lessonIn(map, "in", "art")}).error().message.find("empty") != std::string::npos);
        Map vast = sketchedMap({{"in", "1"}, {"art", "2"}});
        VERIFY_OK(resizeMap(vast, {0, 0, 3000, 3000}));
        QVERIFY(learnRules(std::array{*lessonIn(vast, "in", "art")}).error().message.find("limit") !=
                std::string::npos);
    }
};

SIGHTLINE_TEST(RuleAuthoringTest)
#include "authoring_test.moc"
