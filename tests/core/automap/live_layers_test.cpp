#include "core/automap/authoring/sheet_layouts.h"
#include "core/automap/explaining.h"
#include "core/automap/rule_edits.h"
#include "core/diff/merge.h"
#include "core/maps/map_shape.h"
#include "core/store/gesture.h"
#include "core/tiles/cell_commands.h"
#include "core/tiles/selected_layers.h"
#include "tests/support/folders.h"
#include "tests/support/rule_sketch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::automap;
using namespace sightline::test;

namespace {

/// A map on disk whose layer `art` is live, made from `in`, and open in a store.
struct LiveGame {
    ScratchFolder folder;
    std::shared_ptr<Store> store = std::make_shared<Store>();
    std::shared_ptr<const GameIndex> index;
    Automapper automapper{*store, [this] { return index; }};
    std::optional<Document> document;

    /// By default a tile with nothing above it becomes 2, and any other 3.
    explicit LiveGame(const std::string& in,
                      const std::vector<SketchedLayer>& rules = {{"input_in", "..E/N.N"}, {"output_art", ".../3.2"}},
                      const Properties& options = {option("MatchOutsideMap")})
    {
        Map ruleMap = sketchedMap(rules, options, folder.path());
        cellsOf(ruleMap, "input_in").set({0, 0}, 66);
        start(sketchedMap({{"in", in}}, {}, folder.path()), {ruleMap});
    }
    LiveGame() = default;

    void write(Map map, const char* name)
    {
        RuleLibrary library;
        makeLayerLive(map, {"in", "art", folder.path("list.txt")}, {library, folder.path(name)}).value();
        saveMap(map, folder.path(name)).value();
    }
    void start(const Map& map, const std::vector<Map>& rules)
    {
        std::string list;
        for (std::size_t at = 0; at < rules.size(); ++at) {
            list += "rules" + std::to_string(at) + ".tmx\n";
            saveMap(rules[at], folder.path("rules" + std::to_string(at) + ".tmx")).value();
        }
        folder.write("list.txt", list);
        write(map, "map.tmx");
        document.emplace(store, store->open(folder.path("map.tmx")).value());
    }
    void edit(const std::function<void(Map&)>& change)
    {
        VERIFY_OK(document->edit("Edit", [&](Map& map) { return change(map), Status(); }));
    }
    void paint(const char* layer, CellPos cell, Gid gid)
    {
        edit([&](Map& map) { cellsOf(map, layer).set(cell, gid); });
    }
    [[nodiscard]] const Map& map() const { return document->map(); }
    [[nodiscard]] std::string art() const { return rowsOf(map(), "art"); }
    [[nodiscard]] const Layer& artLayer() const { return *findTargetLayer(map(), "art"); }
    [[nodiscard]] std::string marks() const { return propertyOr(artLayer().properties, handPaintedProperty, ""); }
    [[nodiscard]] Surroundings round() { return automapper.surroundingsOf(document->id()); }
    [[nodiscard]] QString why(CellPos cell)
    {
        return QString::fromStdString(explainCell(map(), map().layers[0].id, cell, round()).text);
    }
};

int anyBelow(int end)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, end));
}

/// Rules of any shape, with lots, that may read and write a layer in between, and their own.
Map anyRuleMap(const std::filesystem::path& folder, const Grid& grid)
{
    const auto scattered = [](std::string_view letters, int blanks) {
        std::string rows;
        for (int at = 0; at < 3 * 12; ++at) {
            const int drawn = anyBelow(static_cast<int>(letters.size()) + blanks);
            rows += at % 4 == 3 || drawn >= std::ssize(letters) ? '.' : letters[static_cast<std::size_t>(drawn)];
            rows += at % 12 == 11 && at < 35 ? "/" : "";
        }
        return rows;
    };
    Properties options{option("Probability", anyBelow(3) == 0 ? 0.6 : 1.0),
                       option("ModX", anyBelow(5) == 0 ? 3.0 : 1.0)};
    for (const char* name :
         {"MatchInOrder", "MatchOutsideMap", "OverflowBorder", "WrapBorder", "DeleteTiles", "NoOverlappingOutput"})
        options.push_back(option(name, anyBelow(6) == 0));
    Map map = sketchedMap({{"input_in", scattered("12NNEI", 16)},
                           {"input_mid", scattered("4NE", 50)},
                           {"input_art", scattered("5E", 150)},
                           {"output_mid", scattered("4E", 10)},
                           {"output1_art", scattered("567E", 12)},
                           {"output2_art", scattered("89", 12)}},
                          options, folder);
    map.grid.orientation = grid.orientation;
    map.grid.staggerAxis = grid.staggerAxis;
    return map;
}

} // namespace

class LiveLayersTest : public QObject {
    Q_OBJECT

private slots:
    void paintingStrokeByStrokeGivesWhatAFullRunDoes()
    {
        int withTiles = 0;
        int withBoundedReach = 0;
        QVERIFY(rc::check([&] {
            LiveGame game;
            Map start = sketchedMap({{"in", ""}}, {{"automapSeed", PropertyType::Int, std::int64_t{anyBelow(9)}}},
                                    game.folder.path());
            VERIFY_OK(resizeMap(start, {0, 0, 10 + anyBelow(70), 10 + anyBelow(40)}));
            start.grid.orientation = *rc::gen::element(Orientation::Orthogonal, Orientation::Orthogonal,
                                                       Orientation::Isometric, Orientation::Hexagonal);
            start.grid.staggerAxis = *rc::gen::element(StaggerAxis::X, StaggerAxis::Y);
            start.grid.infinite = anyBelow(4) == 0;
            std::vector<Map> rules;
            for (int count = 1 + anyBelow(3); count > 0; --count)
                rules.push_back(anyRuleMap(game.folder.path(), start.grid));
            game.start(start, rules);

            const CellPos origin = start.grid.infinite ? CellPos{-20, -20} : CellPos();
            for (int stroke = 0; stroke < 6; ++stroke) {
                Gesture gesture;
                gesture.begin(*game.document);
                CellPos cell{anyBelow(start.grid.width), anyBelow(start.grid.height)};
                for (int step = anyBelow(12); step >= 0; --step) {
                    cell = wrappedInto({0, 0, start.grid.width, start.grid.height},
                                       cell + CellPos{anyBelow(3) - 1, anyBelow(3) - 1});
                    gesture.extend([&] { game.paint("in", cell + origin, static_cast<Gid>(anyBelow(3))); });
                }
                gesture.keep();
            }
            const LivePlan plan = planLiveLayer(game.map(), game.artLayer().id, game.round()).value();
            RC_ASSERT(game.marks().empty());
            RC_ASSERT(staleCells(game.map(), plan).value().isEmpty());
            if (!start.grid.infinite) {
                // Plain Automapping, on a map that has only the source, knows nothing of live layers.
                Map plain = game.map();
                plain.layers.pop_back();
                Map full = applyRules(plain, plan.rules, {seedOf(plain)}).value().map;
                RC_ASSERT((findTargetLayer(full, "art") ? cellsOf(full, "art") : TileGrid()) ==
                          game.artLayer().as<TileLayer>()->cells);
            }
            withTiles += game.artLayer().as<TileLayer>()->cells.isEmpty() ? 0 : 1;
            withBoundedReach += plan.reach ? 1 : 0;
        }));
        QVERIFY(withTiles > 40 && withBoundedReach > 15);
    }

    void aStrokeShowsAtOnceLeavesNothingStaleAndIsOneStep()
    {
        LiveGame game("../1.");
        QCOMPARE(game.art(), "../2.");
        Gesture stroke;
        stroke.begin(*game.document);
        stroke.extend([&] { game.paint("in", {0, 0}, 1); });
        QCOMPARE(game.art(), "2./3.");
        stroke.extend([&] { game.paint("in", {0, 1}, 0); });
        stroke.keep();
        QCOMPARE(game.art(), "2./..");
        VERIFY_OK(game.document->undo());
        QCOMPARE(game.art(), "../2.");
        QVERIFY(!game.document->canUndo() && !game.document->isModified());
    }

    void cellsPaintedByHandStayThroughStrokesSavesAndResizes()
    {
        LiveGame game("..../1111");
        game.paint("art", {0, 1}, 3);
        game.paint("art", {1, 1}, 0);
        game.paint("art", {3, 0}, 7);
        QCOMPARE(game.marks(), "3,0 0..1,1");
        for (int x = 0; x < 4; ++x)
            game.paint("in", {x, 1}, x == 2 ? 1 : 0);
        QCOMPARE(game.art(), "...7/3.2.");
        game.edit([](Map& map) { VERIFY_OK(resizeMap(map, {-1, 0, 5, 2})); });
        QCOMPARE(game.art(), "....7/.3.2.");
        VERIFY_OK(game.store->save(game.document->id()));
        QCOMPARE(markedCells(*findTargetLayer(loadMap(game.folder.path("map.tmx"))->value, "art")).count(), 3);

        game.paint("art", {4, 0}, 0);
        QCOMPARE(game.marks(), "1..2,1");
        game.edit([&](Map& map) {
            VERIFY_OK(setPaintedByHand(map, game.artLayer().id, CellSet({0, 0, 5, 2}), false));
        });
        QCOMPARE(game.art(), "...../...2.");
        QCOMPARE(game.marks(), "");
    }

    void movingBothLayersCarriesOnlyWhatTheRulesNeverPut()
    {
        LiveGame game("1.../1...");
        game.edit([](Map& map) {
            cellsOf(map, "in").set({2, 1}, 1);
            cellsOf(map, "art").set({2, 1}, 3);
            cellsOf(map, "art").set({3, 1}, 8);
        });
        QCOMPARE(game.art(), "2.../3.28");
        QCOMPARE(game.marks(), "3,1");
    }

    void itFollowsARenamedSourceAndOutlivesALostOne()
    {
        LiveGame game("1.");
        game.edit([](Map& map) { map.layers[0].name = "walls"; });
        game.paint("walls", {1, 0}, 1);
        QCOMPARE(game.art(), "22");
        game.edit([](Map& map) { map.layers.erase(map.layers.begin()); });
        QCOMPARE(game.art(), "22");
        QVERIFY(planLiveLayer(game.map(), game.artLayer().id, game.round()).error().message.find("\"walls\"") !=
                std::string::npos);
    }

    void oneLiveLayerMayBeMadeFromAnotherButNotInACircle()
    {
        LiveGame game("../..");
        saveMap(sketchedMap({{"input_x", "./2"}, {"output_y", "4"}}, {}, game.folder.path()),
                game.folder.path("grass.tmx"))
            .value();
        game.edit([&](Map& map) {
            makeLayerLive(map, {"art", "grass", game.folder.path("grass.tmx")}, game.round()).value();
            std::swap(map.layers[0], map.layers[2]);
        });
        game.paint("in", {1, 1}, 1);
        QCOMPARE(rowsOf(game.map(), "grass"), ".4/..");
        game.edit([](Map& map) {
            setLiveSettings(map.layers[1],
                            LiveSettings{liveSettingsOf(map.layers[1]).value_or(LiveSettings()).rules, "grass"});
        });
        QCOMPARE(game.art(), "../.2");
        QVERIFY(std::ranges::none_of(planLiveLayers(game.map(), game.round()),
                                     [](const auto& plan) { return plan.has_value(); }));
    }

    void aReloadMakesItAgainWithNoConflict()
    {
        LiveGame game("..../1111");
        Map outside = game.map();
        game.paint("in", {0, 0}, 1);
        cellsOf(outside, "in").set({0, 1}, 0);
        cellsOf(outside, "art").set({0, 1}, 0);
        cellsOf(outside, "in").set({3, 0}, 1);
        cellsOf(outside, "art").set({2, 0}, 9);
        VERIFY_OK(saveMap(outside, game.folder.path("map.tmx")));
        game.store->reloadChanged();
        QVERIFY(game.store->conflictsIn(game.document->id()).empty());
        QCOMPARE(game.art(), "2.92/.223");
        QCOMPARE(game.marks(), "");
        VERIFY_OK(game.store->save(game.document->id()));
        QCOMPARE(rowsOf(loadMap(game.folder.path("map.tmx"))->value, "art"), "2.92/.223");
    }

    void inAMergeOnlyTwoHandsConflict()
    {
        LiveGame game("..../1111");
        const Map base = game.map();
        game.paint("in", {0, 0}, 1);
        game.paint("art", {2, 0}, 7);
        game.paint("art", {3, 0}, 7);
        const Map ours = game.map();
        game.edit([&](Map& map) { map = base; });
        game.paint("art", {0, 1}, 8);
        game.paint("art", {3, 0}, 8);
        const Merged merged = merge(base, ours, game.map());
        QCOMPARE(merged.conflicts.size(), 1U);
        QCOMPARE(rowsOf(merged.map, "art"), "2.77/8222");
        QCOMPARE(propertyOr(merged.map.layers[1].properties, handPaintedProperty, ""), "2..3,0 0,1");
    }

    void aMergeLosesNoPaintingOfEitherSide()
    {
        LiveGame game("..../1111");
        game.paint("art", {3, 0}, 7);
        const Map base = game.map();
        const auto inTiled = [](Map map, CellPos cell, Gid gid) { return cellsOf(map, "art").set(cell, gid), map; };
        QCOMPARE(merge(base, inTiled(base, {0, 1}, 8), inTiled(base, {0, 1}, 9)).conflicts.size(), 1U);
        QVERIFY(merge(base, inTiled(base, {0, 1}, 7), inTiled(base, {0, 1}, 0)).conflicts.empty());

        game.paint("in", {0, 0}, 1);
        game.edit([&](Map& map) {
            VERIFY_OK(setPaintedByHand(map, game.artLayer().id, CellSet({3, 0, 1, 1}), false));
        });
        const Merged merged = merge(base, game.map(), inTiled(inTiled(base, {0, 1}, 8), {3, 0}, 9));
        QVERIFY(merged.conflicts.empty());
        QCOMPARE(rowsOf(merged.map, "art"), "2..9/8222");
        QVERIFY(markedCells(merged.map.layers[1]) == CellSet({3, 0, 1, 1}));

        Map plain = base;
        setLiveSettings(plain.layers[1], std::nullopt);
        const Merged declared = merge(plain, base, inTiled(plain, {1, 1}, 0));
        QCOMPARE(propertyOr(declared.map.layers[1].properties, handPaintedProperty, ""), "3,0 1,1");
    }

    void aFinishedLayerStaysAsItIsUntilItsSourceChangesNearby()
    {
        LiveGame game("......../11111111");
        game.edit([](Map& map) { setLiveSettings(map.layers[1], std::nullopt); });
        for (const int x : {0, 7})
            game.paint("art", {x, 1}, 9);
        game.edit([&](Map& map) {
            VERIFY_OK(makeLayerLive(map, {"in", "art", game.folder.path("list.txt")}, game.round()));
        });
        QCOMPARE(game.art(), "......../92222229");
        QVERIFY(game.why({0, 1}).contains("until you paint near"));
        game.paint("in", {0, 0}, 1);
        QCOMPARE(game.art(), "2......./32222229");
        QCOMPARE(propertyOr(game.artLayer().properties, keptProperty, ""), "7,1");
    }

    void whatReachesTheWholeLayerSparesTilesThatNobodyHasDecidedOn()
    {
        LiveGame game("..../1111");
        Map outside = game.map();
        cellsOf(outside, "art").set({3, 0}, 9);
        VERIFY_OK(saveMap(outside, game.folder.path("map.tmx")));
        game.store->reloadChanged();
        game.edit([](Map& map) { map.layers[0].name = "walls"; });
        game.edit([](Map& map) {
            sightline::setProperty(map.properties, {"automapSeed", PropertyType::Int, std::int64_t{4}});
        });
        QCOMPARE(game.art(), "...9/2222");
    }

    void movingItWithItsSourceCarriesItsMarksButAStampHasNone()
    {
        LiveGame game("11../11..");
        game.paint("art", {0, 0}, 0);
        game.paint("art", {1, 1}, 2);
        const FileId id = game.document->id();
        VERIFY_OK(game.store->save(id));
        game.document.reset();
        Editor editor(game.store, game.store->open(game.folder.path("map.tmx")).value());
        TileChoices choices(editor);
        editor.selectLayers({editor.map().layers[0].id, editor.map().layers[1].id}, editor.map().layers[0].id);
        choices.select(CellSet({0, 0, 2, 2}));
        moveSelectedCells(choices, {0, 0}, {2, 0});
        QCOMPARE(rowsOf(editor.map(), "art"), "...2/..32");
        QVERIFY(liveLayersOf(cutOutSelected(choices, choices.selection()).map).empty());
    }

    void aStrokeAtASeamRestylesTheNeighbourInTheSameStep()
    {
        LiveGame game("../..", {{"input_in", "..E/N.N"}, {"output_art", ".../3.2"}},
                      {option("MatchOutsideMap"), option("MatchAcrossSeams")});
        game.write(sketchedMap({{"in", "11"}}, {}, game.folder.path()), "below.tmx");
        game.folder.write("w.world", "{\"maps\": [{\"fileName\": \"map.tmx\", \"x\": 0, \"y\": 0}, {\"fileName\": "
                                     "\"below.tmx\", \"x\": 16, \"y\": 32}]}");
        game.index = indexGame(placeAt(game.folder.path()).value()).value();
        game.paint("in", {1, 1}, 1);
        const auto below = [&] {
            return rowsOf(**game.automapper.library().map(game.folder.path("below.tmx")), "art");
        };
        QCOMPARE(below(), "32");
        VERIFY_OK(game.document->undo());
        QCOMPARE(below(), "22");
    }

    void whileDrawingTheRulesOfTheListJoinTheStroke()
    {
        LiveGame game("...");
        saveMap(sketchedMap({{"input_in", "1"}, {"output_shade", "5"}}, {}, game.folder.path()),
                game.folder.path("shade.tmx"))
            .value();
        game.folder.write("rules.txt", "shade.tmx");
        game.paint("in", {0, 0}, 1);
        game.automapper.whileDrawing = true;
        game.paint("in", {2, 0}, 1);
        QCOMPARE(rowsOf(game.map(), "shade"), "..5");
        VERIFY_OK(game.document->undo());
        QCOMPARE(rowsOf(game.map(), "shade"), "none");
    }

    void aCellSaysWhichRuleMadeItOrWhyNoneDid()
    {
        LiveGame game("1../1..");
        QCOMPARE(game.why({0, 0}), "On \"art\", this tile is made by the rule at 2,0 of rules0.tmx.");
        QVERIFY(game.why({1, 1}).endsWith("but it wants a tile at 1,1 on \"in\"."));
        game.paint("art", {2, 0}, 5);
        QVERIFY(game.why({2, 0}).contains("painted by hand"));

        game.edit([](Map& map) { map.layers.pop_back(); });
        game.folder.write("rules.txt", "plain.tmx");
        const auto whyWith = [&](const std::vector<SketchedLayer>& layers, const Properties& options) {
            saveMap(sketchedMap(layers, options, game.folder.path()), game.folder.path("plain.tmx")).value();
            return game.why({0, 0});
        };
        QVERIFY(whyWith({{"input_in", "1"}, {"output_art", "2"}}, {}).contains("would put tile 1 of tiles"));
        QVERIFY(whyWith({{"input_inn", "1"}, {"output_art", "2"}}, {}).contains("\"inn\", which the map lacks"));
        QVERIFY(
            whyWith({{"input_in", "1"}, {"output_art", "2"}}, {option("Probability", 0.0)}).contains("chance of 0%"));
        QVERIFY(whyWith({{"input_in", "E1"}, {"output_art", ".2"}}, {}).contains("MatchOutsideMap"));
    }

    void theDemosGroundIsWhatItsRulesMakeAndTheEditorCanShowThem()
    {
        const auto file = projectPath("resources/samples/cliffs.tmx");
        const Map map = loadMap(file)->value;
        RuleLibrary library;
        const auto plans = planLiveLayers(map, {library, file});
        VERIFY_OK(plans.at(0));
        QVERIFY(staleCells(map, *plans[0])->isEmpty());
        QCOMPARE(gridRulesOf(map, plans[0]->layer, library)->rules.size(), 28U);
    }
};

SIGHTLINE_TEST(LiveLayersTest)
#include "live_layers_test.moc"
