#include "core/io/map_file.h"
#include "core/layers/layer_settings.h"
#include "core/layers/layer_tree.h"
#include "core/tiles/cell_select_tool.h"
#include "core/tiles/fill_brushes.h"
#include "core/tiles/terrain_brush.h"
#include "tests/core/tiles/brush_fixture.h"

#include <rapidcheck.h>

using namespace sightline;
using namespace sightline::test;

namespace {

using Reach = CellSelectTool::Reach;

/// Gives the sheet a set with a tile for each way to colour the places that `type` uses, from tile 0 on.
Map withCompleteSet(Map map, WangType type, int colors, int lowest = 1)
{
    WangSet set{.name = "all", .type = type, .colors = std::vector<WangColor>(std::size_t(colors))};
    const int kinds = colors + 1 - lowest;
    for (int id = 0; id < std::pow(kinds, type == WangType::Mixed ? 8 : 4); ++id) {
        WangTile& tile = set.tiles.emplace_back(WangTile{id});
        for (std::size_t place = 0, rest = std::size_t(id); place < 8; ++place) {
            if (usesPlace(type, place))
                tile.wangId[place] = std::uint8_t(lowest + int(std::exchange(rest, rest / std::size_t(kinds))) % kinds);
        }
    }
    map.tilesets[0].tileset.edit().wangSets = {set};
    return map;
}

/// How often two tiles give different colours to a point of the scene that they share.
int countSeams(const BrushFixture& fixture)
{
    const Projection projection(fixture.map().grid);
    const Lattice lattice(fixture.map().grid);
    const TerrainPainter& painter = *fixture.choices.painter();
    std::map<std::pair<double, double>, std::uint8_t> seen;
    int seams = 0;
    forEachTile(fixture.cells(), [&](CellPos cell, Gid gid) {
        for (std::size_t place = 0; painter.colorsOf(gid) && place < 8; ++place) {
            const Point at = projection.cellCenter(cell) +
                             projection.cellCenter(lattice.toCell(lattice.fromCell(cell) + wangPlaces[place]));
            const std::uint8_t color = (*painter.colorsOf(gid))[place];
            seams += seen.emplace(std::pair(at.x, at.y), color).first->second != color;
        }
    });
    return seams;
}

CellPos anyCell()
{
    return {*rc::gen::resize(100, rc::gen::inRange(-1, 10)), *rc::gen::resize(100, rc::gen::inRange(-1, 10))};
}

int anyBelow(int end)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, end));
}

Modifiers anyModifiers()
{
    return {anyBelow(4) == 0, anyBelow(4) == 0, anyBelow(4) == 0};
}

void makeAnyGesture(BrushFixture& fixture)
{
    Editor& editor = fixture.editor;
    const auto dragWith = [&](auto choose) {
        return [&, choose] {
            choose();
            fixture.stroke(anyCell(), anyCell(), anyModifiers(), anyBelow(5) == 0 ? Button::Right : Button::Left);
        };
    };
    const auto edit = [&](auto change) {
        return [&, change] { editor.edit("Edit", [&](Map& map) { return change(map).map([](auto...) {}); }); };
    };
    const std::vector<std::function<void()>> gestures{
        dragWith([&] { fixture.brush<StampBrush>(); }),
        dragWith([&] { fixture.brush<EraserBrush>(); }),
        dragWith([&] { fixture.brush<TerrainBrush>(); }),
        dragWith([&] { fixture.brush<BucketBrush>(); }),
        dragWith([&] { fixture.brush<ShapeBrush>(ShapeBrush::Form(anyBelow(2))); }),
        dragWith([&] { fixture.brush<CellSelectTool>(Reach(anyBelow(3))); }),
        [&] { editor.setCurrentTile(Gid(1 + anyBelow(20))); },
        [&] { fixture.choices.turnStamp(StampTurn(anyBelow(4))); },
        [&] { fixture.choices.setRandom(anyBelow(2) == 0); },
        [&] { moveSelectedCells(fixture.choices, anyCell(), anyCell()); },
        [&] {
            Map other;
            other.grid = fixture.map().grid;
            other.tilesets = {{.tileset = sheetOf(2, 2, "other")}};
            pasteCellsInPlace(fixture.choices, cutoutOf(other, stampOf(1)));
        },
        [&] { editor.selectOnlyLayer(fixture.map().layers[std::size_t(anyBelow(2))].id); },
        [&] { editor.selectLayers({fixture.map().layers.back().id}, fixture.map().layers[0].id); },
        edit([&](Map& map) { return duplicateLayer(map, editor.currentLayer()); }),
        edit([&](Map& map) { return mergeLayerDown(map, editor.currentLayer()); }),
        edit([](Map& map) { return resizeMap(map, boxBetween(anyCell(), anyCell())); }),
        edit([](Map& map) {
            return shiftMap(map, {anyCell(), anyBelow(2) == 0});
        }),
        edit([](Map& map) { return setMapInfinite(map, !map.grid.infinite); }),
        edit([](Map& map) { return replaceTile(map, 1, 2); })};
    gestures[std::size_t(anyBelow(int(gestures.size())))]();
    if (fixture.tool)
        (void)fixture.tool->overlay({0, 0, 160, 160}, 1);
}

} // namespace

class BrushTest : public QObject {
    Q_OBJECT

private slots:
    void oneUndoTakesBackAWholeStroke()
    {
        BrushFixture fixture(".....");
        fixture.brush<StampBrush>();
        fixture.pick('b');
        fixture.drag(fixture.at({1, 0}), fixture.at({3, 0}));
        QCOMPARE(fixture.picture(), ".bbb.");
        fixture.undo();
        QCOMPARE(fixture.picture(), ".....");
        QVERIFY(!fixture.isModified());

        fixture.press(fixture.at({0, 0}));
        fixture.tool->cancel();
        QVERIFY(!fixture.isModified());
    }

    void aFastStrokeHasNoGapsInAnyOrientation()
    {
        for (Grid grid : everyGrid(12, 12)) {
            grid.infinite = true;
            for (const CellPos end : {CellPos{11, 3}, CellPos{-4, 9}, CellPos{1, -8}, CellPos{9, 1}}) {
                BrushFixture fixture(blankMap(grid));
                fixture.brush<StampBrush>();
                fixture.pick('a');
                fixture.stroke({1, 1}, end);
                const std::vector<CellPos> line = cellsOnLine(grid, {1, 1}, end);
                QCOMPARE(countGids(fixture.cells()).at(1), std::ssize(line));
                QCOMPARE(fixture.cells().at(end), 1U);
                const Projection projection(grid);
                for (std::size_t index = 1; index < line.size(); ++index) {
                    const auto before = projection.cellOutline(line[index - 1]);
                    QVERIFY(std::ranges::find_first_of(before, projection.cellOutline(line[index])) != before.end());
                }
            }
        }
    }

    void shiftDrawsLinesFromClickToClick()
    {
        BrushFixture fixture("..../..../....");
        fixture.brush<StampBrush>();
        fixture.pick('a');
        fixture.tap({0, 0}, withShift);
        fixture.hover(fixture.at({2, 2}), withShift);
        QCOMPARE(pictureOf(fixture.overlay().ghostCells, {0, 0, 4, 3}), "a.../.a../..a.");
        QVERIFY(!fixture.isModified());
        fixture.tap({2, 2}, withShift);
        fixture.tap({2, 0}, withShift);
        QCOMPARE(fixture.picture(), "a.a./.aa./..a.");
    }

    void aCapturedStampTurnsAndLeavesItsHolesAlone()
    {
        BrushFixture fixture("ab.zz/c..zz");
        fixture.brush<StampBrush>();
        fixture.stroke({0, 0}, {1, 1}, {}, Button::Right);
        fixture.choices.turnStamp(StampTurn::RotateRight);
        fixture.tap({4, 1});
        QCOMPARE(fixture.picture(), "ab.ca/c..zb");
        QCOMPARE(fixture.cells().at({4, 0}), 1 | flipDiagonal | flipHorizontal);

        fixture.stroke({2, 0}, {2, 0}, {}, Button::Right);
        fixture.tap({0, 0});
        QCOMPARE(fixture.picture(), ".b.ca/c..zb");
    }

    void stampsKeepTheirShapeOnScreenAndTurnFullCircle()
    {
        for (const Grid& grid : everyGrid(12, 12)) {
            Map map = blankMap(grid);
            map.layers[0].as<TileLayer>()->cells.write({0, 0, 2, 2}, std::array<Gid, 4>{1, 2, 3, 4});
            BrushFixture fixture(map);
            fixture.brush<StampBrush>();
            fixture.stroke({0, 0}, {1, 1}, {}, Button::Right);
            for (int turn = 0; turn < (grid.orientation == Orientation::Hexagonal ? 6 : 4); ++turn)
                fixture.choices.turnStamp(StampTurn::RotateRight);
            // A rotation, seen in a mirror, runs the other way.
            for (const int turn : {0, 2, 0, 2, 1, 3, 1, 3})
                fixture.choices.turnStamp(StampTurn(turn));
            fixture.tap({6, 6});
            std::map<Gid, std::vector<Point>> places;
            forEachTile(fixture.cells(), [&](CellPos cell, Gid gid) { places[gid].push_back(fixture.at(cell)); });
            QCOMPARE(places.size(), 4U);
            for (const auto& [gid, both] : places)
                QCOMPARE(both.at(1) - both.at(0), places[1].at(1) - places[1].at(0));
        }
    }

    void randomTilesGoByProbabilityAndMatchTheirPreview()
    {
        Map map = blankMap({.width = 60, .height = 60, .tileSize = {16, 16}});
        map.tilesets[0].tileset.edit().editTile(1).probability = 3;
        map.tilesets[0].tileset.edit().editTile(2).probability = 0;
        BrushFixture fixture(map);
        fixture.choices.setStamp({mapOf("abc").layers[0].as<TileLayer>()->cells, {0, 0, 3, 1}});
        fixture.choices.setRandom(true);
        fixture.brush<BucketBrush>();
        fixture.hover(fixture.at({0, 0}));
        const TileGrid ghost = fixture.overlay().ghostCells;
        fixture.tap({0, 0});
        QVERIFY(ghost == fixture.cells());
        const auto counts = countGids(fixture.cells());
        QCOMPARE(counts.size(), 2U);
        QVERIFY(std::abs(counts.at(2) - 2700) < 100);
    }

    void bucketFillsWhatIsJoinedAndRepeatsTheStamp()
    {
        BrushFixture fixture("....z./zzzz../ab....");
        fixture.brush<BucketBrush>();
        fixture.stroke({0, 2}, {1, 2}, {}, Button::Right);
        fixture.tap({1, 0});
        QCOMPARE(fixture.picture(), "ababz./zzzz../ab....");

        fixture.pick('c');
        fixture.choices.select(CellSet({3, 1, 2, 2}));
        fixture.tap({4, 1});
        QCOMPARE(fixture.picture(), "ababz./zzzzc./ab.cc.");
        fixture.tap({0, 0});
        QVERIFY(fixture.notice.find("inside the selection") != std::string::npos);
        fixture.tap({0, 0}, withShift);
        QCOMPARE(fixture.picture(), "ababz./zzzcc./ab.cc.");
    }

    void aFillOnAnInfiniteMapIsBounded()
    {
        BrushFixture fixture(blankMap({.width = 70, .height = 40, .infinite = true, .tileSize = {16, 16}}));
        fixture.brush<BucketBrush>();
        fixture.pick('a');
        fixture.tap({-500, 0});
        QVERIFY(fixture.notice.find("nothing would stop") != std::string::npos);
        fixture.tap({3, 3});
        QCOMPARE(countGids(fixture.cells()).at(1), 70 * 40);

        fixture.brush<ShapeBrush>(ShapeBrush::Form::Rectangle);
        fixture.stroke({0, 0}, {100000, 100000});
        QVERIFY(fixture.notice.find("16777216") != std::string::npos);
    }

    void shapesAndTheEraser()
    {
        BrushFixture fixture("....../....../....../....../......");
        fixture.pick('a');
        fixture.brush<ShapeBrush>(ShapeBrush::Form::Ellipse);
        fixture.stroke({2, 2}, {4, 3}, {.shift = true, .alt = true});
        QCOMPARE(fixture.picture(), ".aaa../aaaaa./aaaaa./aaaaa./.aaa..");
        fixture.brush<ShapeBrush>(ShapeBrush::Form::Rectangle);
        fixture.stroke({9, 9}, {4, 4});
        fixture.brush<EraserBrush>();
        fixture.stroke({1, 1}, {3, 2}, {}, Button::Right);
        fixture.stroke({0, 3}, {1, 3});
        QCOMPARE(fixture.picture(), ".aaa../a...a./a...a./..aaa./.aaaaa");
    }

    void aLayerThatTakesNoPaintSaysWhy()
    {
        const std::map<std::string, std::function<void(Layer&)>> causes{
            {"locked", [](Layer& layer) { layer.locked = true; }},
            {"hidden", [](Layer& layer) { layer.visible = false; }},
            {"could not be read", [](Layer& layer) { layer.as<TileLayer>()->damaged = true; }},
            {"tile layer", [](Layer& layer) { layer.content = ImageLayer{}; }}};
        for (const auto& [word, spoil] : causes) {
            Map map = mapOf("..");
            spoil(map.layers[0]);
            BrushFixture fixture(map);
            fixture.pick('a');
            fixture.brush<StampBrush>();
            fixture.stroke({0, 0}, {1, 0});
            QVERIFY(!fixture.isModified());
            QVERIFY2(fixture.notice.find(word) != std::string::npos, fixture.notice.c_str());
        }
    }

    void brushesAimWhereTheLayerIsDrawn()
    {
        Map map = mapOf("....");
        map.layers[0].offset = {16, 0};
        map.layers[0].parallax = {0.5, 1};
        BrushFixture fixture(map);
        fixture.parallaxCenter = Point{32, 0};
        fixture.pick('a');
        fixture.brush<StampBrush>();
        fixture.tap({3, 0});
        QCOMPARE(fixture.picture(), ".a..");
    }

    void selectionsAddSubtractAndMove()
    {
        BrushFixture fixture("aab.a/abb../.....");
        const CellSet& selection = fixture.choices.selection();
        fixture.brush<CellSelectTool>(Reach::Joined);
        fixture.tap({0, 0});
        QCOMPARE(selection.count(), 3);
        fixture.tap({2, 0}, withShift);
        QCOMPARE(selection.count(), 6);
        fixture.brush<CellSelectTool>(Reach::SameTile);
        fixture.tap({4, 0});
        QCOMPARE(selection.count(), 4);
        fixture.brush<CellSelectTool>(Reach::Rectangle);
        fixture.stroke({3, 0}, {4, 2}, withControl);
        QCOMPARE(selection.bounds(), (CellRect{0, 0, 2, 2}));
        QCOMPARE(fixture.tool->overlay({0, 0, 80, 48}, 1).paths.size(), 6U + 1);

        fixture.stroke({0, 0}, {3, 1});
        QCOMPARE(fixture.picture(), "..b.a/.bbaa/...a.");
        fixture.key(Key::Down);
        QCOMPARE(fixture.notice, "1 tile fell outside the map.");
        fixture.undo();
        fixture.undo();
        QVERIFY(!fixture.isModified());
    }

    void pastingIntoAnotherMapBringsTheTileset()
    {
        Map source = mapOf("ab");
        source.tilesets[0].tileset = sheetOf(4, 4, "cave");
        BrushFixture from(source);
        selectAllCells(from.choices);
        BrushFixture to("...");
        QVERIFY(pasteCellsInPlace(to.choices, cutOutSelected(from.choices, from.choices.selection())));
        QCOMPARE(to.cells().at({1, 0}), 258U);
        QVERIFY(pasteAsStamp(to.choices, cutOutSelected(from.choices, from.choices.selection())));
        QCOMPARE(to.map().tilesets.size(), 2U);
        QCOMPARE(to.editor.currentTile(), 257U);

        to.undo();
        QVERIFY(!to.isModified());
        QVERIFY(to.choices.stamp().area.isEmpty());
    }

    void theNewTilesOfASheetThatGrewGetGidsOfTheirOwn()
    {
        Map map = mapOf("ae.");
        map.tilesets = {{.tileset = sheetOf(2, 3)}, {.firstGid = 5, .tileset = sheetOf(2, 2, "cave")}};
        map.tilesets[0].tileset.edit().wangSets = {
            {.type = WangType::Corner, .colors = {{}}, .tiles = {{4, {0, 1, 0, 1, 0, 1, 0, 1}}}}};
        BrushFixture fixture(map);
        fixture.choices.pickTiles(0, {3}, 1);
        QVERIFY(!fixture.isModified());

        fixture.brush<StampBrush>();
        fixture.choices.pickTiles(0, {5}, 1);
        fixture.tap({2, 0});
        QCOMPARE(fixture.picture(), "agf");
        QCOMPARE(fixture.map().tilesets[1].firstGid, 7U);

        fixture.undo();
        fixture.undo();
        fixture.brush<TerrainBrush>();
        fixture.click({2, 2});
        QCOMPARE(fixture.picture(), "eg.");
    }

    void terrainOnACompleteSetLeavesNoSeam()
    {
        QVERIFY(rc::check([] {
            const auto type = WangType(anyBelow(3));
            const bool withEmpty = anyBelow(2) == 0;
            const int colors = (type == WangType::Mixed ? 2 : 3) - (withEmpty ? 1 : 0);
            Grid grid = everyGrid(9, 9)[std::size_t(anyBelow(11))];
            grid.infinite = anyBelow(2) == 0;
            BrushFixture fixture(withCompleteSet(blankMap(grid), type, colors, withEmpty ? 0 : 1));
            fixture.brush<TerrainBrush>();
            for (int stroke = 0; stroke < 4; ++stroke) {
                fixture.choices.setTerrain(
                    {.color = std::uint8_t(withEmpty ? anyBelow(colors + 1) : 1 + anyBelow(colors))});
                const auto anyPoint = [&] {
                    return fixture.at(anyCell()) + Point{anyBelow(15) - 7.0, anyBelow(15) - 7.0};
                };
                fixture.drag(anyPoint(), anyPoint(), anyModifiers());
                RC_ASSERT(countSeams(fixture) == 0);
                RC_ASSERT(fixture.notice.find("no tile") == std::string::npos);
            }
        }));
    }

    void terrainPutsATransitionBetweenColoursThatNeverMeet()
    {
        Map map = withCompleteSet(blankMap({.width = 6, .height = 6, .tileSize = {16, 16}}), WangType::Corner, 3);
        std::erase_if(map.tilesets[0].tileset.edit().wangSets[0].tiles, [](const WangTile& tile) {
            return std::ranges::count(tile.wangId, 1) > 0 && std::ranges::count(tile.wangId, 3) > 0;
        });
        fillCells(map.layers[0].as<TileLayer>()->cells, CellSet({0, 0, 6, 6}), {stampOf(1), {}});
        BrushFixture fixture(map);
        fixture.brush<TerrainBrush>();
        fixture.choices.setTerrain({.color = 3});
        fixture.click({48, 48});
        const auto colorAt = [&](int x) {
            return int(*fixture.choices.painter()->colorAt(fixture.cells(), {2 * x, 6}));
        };
        QCOMPARE((std::array{colorAt(1), colorAt(2), colorAt(3)}), (std::array{1, 2, 3}));
        QCOMPARE(countSeams(fixture), 0);

        fixture.click({33, 47}, {}, Button::Right);
        QCOMPARE(fixture.choices.terrain()->color, 2);
    }

    void oldTerrainsPaintAndACellThatNoTileFitsIsLeftAlone()
    {
        Map map = mapOf("aa/aa");
        Tileset& tileset = map.tilesets[0].tileset.edit();
        tileset.terrains = {{"grass"}, {"water"}};
        for (int id = 0; const auto& corners : {std::array{0, 0, 0, 0}, {0, 0, 0, 1}, {0, 0, 1, 0}, {0, 1, 0, 0}})
            tileset.editTile(id++).terrain = corners;
        BrushFixture fixture(map);
        fixture.brush<TerrainBrush>();
        fixture.choices.setTerrain({.color = 2});
        fixture.click({16, 16});
        QCOMPARE(fixture.picture(), "bc/da");
        QVERIFY(fixture.notice.find("no tile") != std::string::npos);
        const auto paths = fixture.overlay().paths;
        QCOMPARE(std::ranges::count(paths, Overlay::Role::Warning, &Overlay::Path::role), 4);

        // Once the tileset lets tiles be flipped, the missing corner is there.
        fixture.undo();
        fixture.editor.edit("Allow", [](Map& changed) {
            changed.tilesets[0].tileset.edit().transformations = {.flipHorizontally = true,
                                                                  .preferUntransformed = true};
            return Status{};
        });
        fixture.click({16, 16});
        QCOMPARE(fixture.picture(), "bc/dd");
        QCOMPARE(fixture.cells().at({1, 1}), 4 | flipHorizontal);
    }

    void anySeriesOfGesturesUndoesToTheSameBytes()
    {
        QVERIFY(rc::check([] {
            const std::filesystem::path file = anyBelow(2) == 0 ? "/levels/a.tmx" : "/levels/a.tmj";
            const Map start =
                withCompleteSet(blankMap(everyGrid(9, 9)[std::size_t(anyBelow(11))]), WangType::Corner, 2);
            const std::string bytes = *mapText(start, file);
            BrushFixture fixture(parseMap(bytes, file)->value);
            fixture.pick('a');
            for (int gesture = 0; gesture < 12; ++gesture)
                makeAnyGesture(fixture);
            const std::string edited = *mapText(fixture.map(), file);
            const Map reread = parseMap(edited, file)->value;
            RC_ASSERT(reread.layers[0].as<TileLayer>()->cells == fixture.map().layers[0].as<TileLayer>()->cells);

            Document& document = fixture.editor.document();
            while (document.canUndo())
                document.undo();
            RC_ASSERT(*mapText(fixture.map(), file) == bytes);
            while (document.canRedo())
                document.redo();
            RC_ASSERT(*mapText(fixture.map(), file) == edited);
        }));
    }
};

SIGHTLINE_TEST(BrushTest)
#include "brush_test.moc"
