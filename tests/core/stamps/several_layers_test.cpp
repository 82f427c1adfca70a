#include "core/objects/placing.h"
#include "core/tiles/cell_select_tool.h"
#include "core/tiles/fill_brushes.h"
#include "core/tiles/stroke_brushes.h"
#include "tests/core/stamps/village.h"

using namespace sightline;
using namespace sightline::test;

namespace {

/// Has the house's three layers selected, and the stamp brush in hand.
class HouseFixture : public BrushFixture {
public:
    explicit HouseFixture(Map start = village()) : BrushFixture(std::move(start))
    {
        editor.selectLayers({id("Collision"), id("Things")}, id("Walls"));
        brush<StampBrush>();
    }

    void takeHouse() { stroke({1, 1}, {2, 2}, {}, Button::Right); }
    [[nodiscard]] LayerId id(std::string_view name) const { return layerNamed(map(), name); }
    [[nodiscard]] std::string shown(std::string_view layer, const CellRect& area) const
    {
        return pictureOf(cellsOf(map(), layer), area);
    }
    [[nodiscard]] CellPos cellOf(std::string_view name) const
    {
        const Projection projection(map().grid);
        return projection.cellAt(anchorOf(map(), projection, *objectNamed(map(), name)));
    }
};

std::vector<CellPos> cellsHoldingTile(const TileGrid& cells, char letter)
{
    std::vector<CellPos> found;
    forEachTile(cells, [&](CellPos cell, Gid gid) {
        if (withoutFlips(gid) == Gid(letter - 'a' + 1))
            found.push_back(cell);
    });
    return found;
}

} // namespace

class SeveralLayersTest : public QObject {
    Q_OBJECT

private slots:
    void selectedLayersFollowEdits()
    {
        HouseFixture fixture;
        Editor& editor = fixture.editor;
        const LayerId collision = fixture.id("Collision");
        editor.setCurrentLayer(collision);
        QCOMPARE(editor.selectedLayers(), (std::vector{fixture.id("Walls"), collision, fixture.id("Things")}));
        QVERIFY(editor.edit("Delete", [&](Map& map) { return removeLayer(map, collision); }));
        QCOMPARE(editor.selectedLayers(), (std::vector{fixture.id("Walls"), fixture.id("Things")}));
        QCOMPARE(editor.currentLayer(), fixture.id("Things"));
        editor.setCurrentLayer(fixture.id("Ground"));
        QCOMPARE(editor.selectedLayers(), std::vector{fixture.id("Ground")});
    }

    void aStampPutsEachPartOnItsLayerAndRewiresLinks()
    {
        HouseFixture fixture;
        fixture.takeHouse();
        QVERIFY(!fixture.isModified());
        fixture.editor.selectOnlyLayer(fixture.id("Ground"));
        fixture.hover(fixture.at({6, 3}));
        QCOMPARE(pictureOf(cellsOf(fixture.overlay().ghostMaps.at(0), "Collision"), {5, 2, 2, 2}), "xx/x.");
        QCOMPARE(fixture.overlay().ghostMaps[0].objectCount(), 2U);

        fixture.tap({6, 3});
        QCOMPARE(fixture.shown("Walls", {5, 2, 2, 2}), "ab/cd");
        QCOMPARE(fixture.shown("Collision", {5, 2, 2, 2}), "xx/x.");
        QVERIFY(cellsOf(fixture.map(), "Ground").isEmpty());
        const Object& bell = *objectNamed(fixture.map(), "bell_2");
        QCOMPARE(objectNamed(fixture.map(), "door_2")->position, (Point{100, 54}));
        QCOMPARE(linkOf(bell, "opens"), objectNamed(fixture.map(), "door_2")->id);
        QCOMPARE(linkOf(bell, "near"), objectNamed(fixture.map(), "well")->id);
        fixture.undo();
        QVERIFY(!fixture.isModified());
    }

    void aDragLaysHousesSideBySide()
    {
        HouseFixture fixture;
        fixture.takeHouse();
        fixture.stroke({2, 4}, {7, 4});
        QCOMPARE(fixture.shown("Walls", {0, 3, 8, 2}), ".ababab./.cdcdcd.");
        QCOMPARE(fixture.map().objectCount(), 3U + 3 * 2);
        fixture.undo();
        QVERIFY(!fixture.isModified());
    }

    void whatFallsOutsideTheMapIsLeftOut()
    {
        HouseFixture fixture;
        fixture.takeHouse();
        fixture.tap({5, 0});
        QCOMPARE(fixture.shown("Walls", {4, 0, 2, 1}), "cd");
        QVERIFY(objectNamed(fixture.map(), "door_2"));
        QVERIFY(!objectNamed(fixture.map(), "bell_2"));
    }

    void anotherMapGetsTheLayersAndTheTilesetInTheSameStep()
    {
        Map source = village();
        source.tilesets[0].tileset = sheetOf(8, 8, "town");
        sightline::setProperty(source.findLayer(layerNamed(source, "Walls"))->properties,
                               {"solid", PropertyType::Bool, true});
        HouseFixture from(source);
        from.takeHouse();
        BrushFixture to(emptyField({.width = 4, .height = 4, .tileSize = {32, 32}}, "Collision"));
        to.brush<StampBrush>();
        QVERIFY(pasteAsStamp(to.choices, from.choices.variations()[0].cutout));
        QVERIFY(!to.isModified());
        to.tap({1, 1});
        QCOMPARE(layerNames(to.map()), "Walls Collision Things");
        QCOMPARE(to.notice, "The layers \"Walls\", \"Things\" were added to the map.");
        QCOMPARE(to.map().layers[0].properties.size(), 1U);
        QCOMPARE(cellsOf(to.map(), "Walls").at({0, 0}), 257U);
        QCOMPARE(objectNamed(to.map(), "door")->position, (Point{40, 44}));
        QCOMPARE(linkOf(*objectNamed(to.map(), "bell"), "near"), ObjectId::None);

        to.undo();
        QVERIFY(!to.isModified());
        to.tap({3, 3});
        QCOMPARE(cellsOf(to.map(), "Walls").at({3, 3}), 260U);
    }

    void layersThatShareANameKeepTheirOrder()
    {
        HouseFixture fixture;
        fixture.takeHouse();
        Cutout house = fixture.choices.variations()[0].cutout;
        house.map.layers[1].name = "Walls";
        Map map = village();
        map.layers[0].name = map.layers[2].name = "Walls";
        const auto targets = targetsOf(map, house, {.selected = {map.layers[2].id}});
        QCOMPARE(targets.at(0).value().layer, &map.layers.at(0));
        QCOMPARE(targets.at(1).value().layer, &map.layers.at(2));
    }

    void lockedAndHiddenLayersAreSpared()
    {
        Map map = village();
        map.findLayer(layerNamed(map, "Walls"))->locked = true;
        HouseFixture fixture(map);
        fixture.takeHouse();
        fixture.tap({6, 2});
        QCOMPARE(fixture.shown("Walls", {5, 1, 2, 2}), "../..");
        QCOMPARE(fixture.shown("Collision", {5, 1, 2, 2}), "xx/x.");
        QCOMPARE(fixture.notice,
                 "One layer was spared. The layer \"Walls\" is locked; unlock it in Layers to change it.");

        QVERIFY(fixture.editor.edit("Hide", [&](Map& edited) {
            edited.findLayer(fixture.id("Things"))->visible = false;
            return Status{};
        }));
        const CellSet house({1, 1, 2, 2});
        QCOMPARE(cutOutSelected(fixture.choices, house, true).tileCount(), 3);
        QVERIFY(eraseCells(fixture.editor, "Erase", house));
        QCOMPARE(fixture.shown("Walls", {1, 1, 2, 2}) + fixture.shown("Collision", {1, 1, 2, 2}), "ab/cd../..");
        QVERIFY(objectNamed(fixture.map(), "door"));
        QVERIFY(fixture.notice.starts_with("The layers \"Walls\", \"Things\" were spared"));
    }

    void theEraserTakesObjectsButNoWideZone()
    {
        Map map = village();
        QVERIFY(addObject(map, layerNamed(map, "Things"), {.name = "zone", .size = {80, 80}}));
        HouseFixture fixture(map);
        fixture.brush<EraserBrush>();
        fixture.tap({2, 2});
        QCOMPARE(fixture.shown("Walls", {1, 1, 2, 2}), "ab/c.");
        QVERIFY(!objectNamed(fixture.map(), "door"));
        QVERIFY(objectNamed(fixture.map(), "zone"));
        QVERIFY(fixture.notice.starts_with("Links now lead nowhere"));
        fixture.undo();
        QVERIFY(!fixture.isModified());
    }

    void aGroupStandsForAllThatItHolds()
    {
        Map map = village();
        const LayerId group = *groupLayer(map, layerNamed(map, "Things"), "House");
        QVERIFY(moveLayer(map, layerNamed(map, "Walls"), {group, 0}));
        map.findLayer(group)->offset = {160, 0};
        HouseFixture fixture(map);
        fixture.editor.selectOnlyLayer(group);
        fixture.brush<CellSelectTool>(CellSelectTool::Reach::Rectangle);
        fixture.stroke({11, 1}, {12, 2});
        fixture.stroke({11, 1}, {14, 2});
        QCOMPARE(fixture.shown("Walls", {4, 2, 2, 2}), "ab/cd");
        QCOMPARE(fixture.shown("Collision", {1, 1, 2, 2}), "xx/x.");
        QCOMPARE(fixture.cellOf("door"), (CellPos{5, 3}));
        QCOMPARE(fixture.cellOf("well"), (CellPos{0, 4}));
        fixture.undo();
        QVERIFY(!fixture.isModified());
    }

    void cuttingAndPastingInPlaceGivesTheMapBack()
    {
        HouseFixture fixture;
        const CellSet house({1, 1, 2, 2});
        const Cutout clip = cutOutSelected(fixture.choices, house, true);
        const Object bell = *objectNamed(fixture.map(), "bell");
        QVERIFY(eraseCells(fixture.editor, "Cut", house));
        QCOMPARE(fixture.map().objectCount(), 1U);
        QVERIFY(pasteCellsInPlace(fixture.choices, clip));
        QCOMPARE(*objectNamed(fixture.map(), "bell"), bell);
        QCOMPARE(fixture.shown("Collision", {1, 1, 2, 2}), "xx/x.");
        QCOMPARE(fixture.choices.selection(), house);
    }

    void fillsKeepTheLayersOfACellTogether()
    {
        HouseFixture fixture;
        fixture.takeHouse();
        fixture.brush<ShapeBrush>(ShapeBrush::Form::Rectangle);
        fixture.stroke({4, 0}, {7, 2});
        QCOMPARE(fixture.shown("Walls", {4, 0, 4, 3}), "abab/cdcd/abab");
        QCOMPARE(fixture.shown("Collision", {4, 0, 4, 3}), "xxxx/x.x./xxxx");
        QCOMPARE(fixture.map().objectCount(), 3U);
        fixture.undo();

        fixture.choices.setRandom(true);
        fixture.brush<BucketBrush>();
        fixture.tap({0, 0});
        QCOMPARE(countGids(cellsOf(fixture.map(), "Walls")).size(), 4U);
        CellSet({0, 0, 8, 5}).forEach([&](CellPos cell) {
            QCOMPARE(cellsOf(fixture.map(), "Collision").at(cell) == 0, cellsOf(fixture.map(), "Walls").at(cell) == 4);
        });
    }

    void objectsStayOnTheirTilesInEveryOrientationAndTurn()
    {
        for (Grid grid : everyGrid(14, 14)) {
            for (const StampTurn turn : {StampTurn::FlipHorizontally, StampTurn::FlipVertically, StampTurn::RotateRight,
                                         StampTurn::RotateLeft}) {
                grid.infinite = turn == StampTurn::RotateLeft;
                HouseFixture fixture(village(grid));
                fixture.takeHouse();
                QVERIFY(eraseCells(fixture.editor, "Erase", CellSet({1, 1, 2, 2})));
                for (int turns = 0; turns < 4; ++turns) {
                    fixture.tap(grid.infinite ? CellPos{-40, -33} : CellPos{7, 7 + turns % 2});
                    const TileGrid& walls = cellsOf(fixture.map(), "Walls");
                    QCOMPARE(cellsHoldingTile(walls, 'd'), std::vector{fixture.cellOf("door")});
                    QCOMPARE(cellsHoldingTile(walls, 'a'), std::vector{fixture.cellOf("bell")});
                    QCOMPARE(cellsOf(fixture.map(), "Collision").at(fixture.cellOf("door")), 0U);
                    fixture.undo();
                    fixture.choices.turnStamp(turn);
                }
            }
        }
    }

    void aRotatedBoxStaysUprightAndAPictureTurns()
    {
        Map map = village();
        QVERIFY(addObject(map, layerNamed(map, "Things"),
                          {.name = "bed", .position = {32, 32}, .size = {16, 16}, .gid = 9}));
        HouseFixture fixture(map);
        fixture.takeHouse();
        const auto held = [&](const char* name) {
            return *objectNamed(fixture.choices.variations()[0].cutout.map, name);
        };
        fixture.choices.turnStamp(StampTurn::RotateRight);
        QCOMPARE(held("door").size, (Size{4, 8}));
        QCOMPARE(held("door").rotation, 0);
        QCOMPARE(held("bed").rotation, 90);
        fixture.choices.turnStamp(StampTurn::FlipHorizontally);
        QCOMPARE(held("bed").gid, 9 | flipHorizontal);
    }

    void thePreviewShowsTheVariationThatAClickPaints()
    {
        BrushFixture fixture("........");
        fixture.choices.setVariations({{cutoutOf(fixture.map(), stampOf(Gid{1})), 3},
                                       {cutoutOf(fixture.map(), stampOf(Gid{2})), 1},
                                       {cutoutOf(fixture.map(), stampOf(Gid{3})), 0}});
        fixture.brush<StampBrush>();
        std::map<Gid, int> painted;
        for (int click = 0; click < 200; ++click) {
            fixture.hover(fixture.at({5, 0}));
            const Gid shown = fixture.overlay().ghostMaps.at(0).layers[0].as<TileLayer>()->cells.at({5, 0});
            fixture.tap({2, 0});
            QCOMPARE(fixture.cells().at({2, 0}), shown);
            ++painted[shown];
        }
        QCOMPARE(painted.size(), 2U);
        QVERIFY(painted[1] > 130 && painted[1] < 170);
    }
};

SIGHTLINE_TEST(SeveralLayersTest)
#include "several_layers_test.moc"
