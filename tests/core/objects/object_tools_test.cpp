#include "core/geometry/object_geometry.h"
#include "core/model/names.h"
#include "core/objects/instances.h"
#include "core/objects/tools/markings.h"
#include "core/objects/tools/points_tool.h"
#include "core/objects/tools/polygon_tool.h"
#include "core/objects/tools/select_tool.h"
#include "core/objects/tools/selection_commands.h"
#include "core/objects/tools/shape_tool.h"
#include "core/objects/tools/stamp_tool.h"
#include "tests/core/objects/object_maps.h"

using namespace sightline;
using namespace sightline::test;

class ObjectToolsTest : public QObject {
    Q_OBJECT

    static void useStamp(GestureFixture& user, const Object& object)
    {
        user.use<StampTool>([object] { return StampTool::Model{object, StampTool::Drag::PlacesRow}; });
    }

private slots:
    void placesRectanglesByClickAndDrag()
    {
        GestureFixture user(mapWith());
        user.use<ShapeTool>(Shape::Rectangle);
        user.click({20, 45});
        user.drag({99, 62}, {34, 30});
        user.drag({10, 10}, {25, 17}, withControl);
        user.drag({32, 32}, {80, 48}, withShift);
        user.drag({32, 32}, {80, 33});
        QCOMPARE(placeOf(user.map(), 1), "16,32 16x16");
        QCOMPARE(placeOf(user.map(), 2), "32,32 64x32");
        QCOMPARE(placeOf(user.map(), 3), "10,10 15x7");
        QCOMPARE(placeOf(user.map(), 4), "32,32 48x48");
        QCOMPARE(placeOf(user.map(), 5), "32,32 48x16");
        QCOMPARE(user.editor.selection(), idsOf({5}));
    }

    void escapeGivesUpADragAndADoubleClickPlacesOne()
    {
        GestureFixture user(mapWith());
        user.use<ShapeTool>(Shape::Point);
        user.press({16, 16});
        QVERIFY(user.key(Key::Escape));
        user.release({16, 16});
        QVERIFY(!user.isModified());
        user.doubleClick({30, 30});
        QCOMPARE(user.map().objectCount(), 1U);
        QCOMPARE(placeOf(user.map(), 1), "32,32");
    }

    void aMapWithoutAnObjectLayerGetsOneInTheSameStep()
    {
        Map map = mapWith();
        map.layers.clear();
        GestureFixture user(map);
        user.use<ShapeTool>(Shape::Ellipse);
        user.click({8, 8});
        QCOMPARE(user.map().findLayer(user.editor.currentLayer())->name, "Objects");
        user.undo();
        QVERIFY(!user.isModified());
    }

    void lockedAndHiddenLayersSayWhy()
    {
        Map map = mapWith({boxAt("a", 0, 0)});
        map.layers[0].locked = true;
        addObjectLayer(map, "secrets");
        map.layers[1].visible = false;
        GestureFixture user(map);
        user.use<ShapeTool>(Shape::Rectangle);
        user.click({40, 40});
        QVERIFY(user.notice.starts_with("The layer \"secrets\" is hidden"));
        QCOMPARE(user.overlay().pointer, PointerShape::Forbidden);
        user.use<SelectTool>();
        user.drag({8, 8}, {80, 80});
        QVERIFY(std::exchange(user.notice, "").starts_with("The layer \"things\" is locked"));
        user.editor.select(idsOf({1}));
        QVERIFY(!deleteSelection(user.editor));
        user.key(Key::Left);
        QVERIFY(user.notice.starts_with("The layer \"things\" is locked"));
        QVERIFY(!user.isModified());
    }

    void placesPicksAndMovesInEachOrientation_data()
    {
        QTest::addColumn<int>("orientation");
        for (int index = 0; index < 5; ++index)
            QTest::newRow(Names<Orientation>::words.at(static_cast<std::size_t>(index))) << index;
    }
    void placesPicksAndMovesInEachOrientation()
    {
        QFETCH(int, orientation);
        Map map = mapWith();
        map.grid = {Orientation(orientation), 20, 20, false, {32, 16}, 8, {}, {}, 8, 0};
        map.layers[0].offset = {5, -3};
        map.layers[0].parallax = {0.5, 1};
        GestureFixture user(map);
        user.parallaxCenter = Point{100, 100};
        const Projection projection(map.grid);
        const auto shownMiddle = [&](int id) {
            return objectBounds(user.map(), projection, objectOf(user.map(), id)).center() + Point{55, -3};
        };
        for (const int id : {1, 2}) {
            const Point at{300, 90.0 * id};
            useStamp(user, {.name = "a_1", .size = {16, 16}, .gid = id == 1 ? 1U : 0U});
            user.click(at);
            const Point position = objectOf(user.map(), id).position;
            QVERIFY(length(projection.snap(position) - position) < 0.01);
            QVERIFY(length(shownMiddle(id) - at) <= 24);

            user.use<SelectTool>();
            user.editor.select({});
            user.editor.snap = Snap::None;
            const Point from = shownMiddle(id);
            user.drag(from, from + Point{41, 13});
            QCOMPARE(user.editor.selection(), idsOf({id}));
            QVERIFY(length(shownMiddle(id) - from - Point{41, 13}) < 0.01);
            user.editor.snap = Snap::Grid;
        }
    }

    void aDragShowsAtOnceAndIsOneStep()
    {
        GestureFixture user(mapWith({boxAt("a", 16, 16), boxAt("b", 67, 16)}));
        user.use<SelectTool>();
        user.drag({0, 0}, {70, 20});
        QCOMPARE(selected(user), "a b");
        user.press({24, 24});
        user.dragTo({43, 24});
        QCOMPARE(placeOf(user.map(), 1), "32,16 16x16");
        user.dragTo({43, 27}, withControl);
        user.release({43, 27}, withControl);
        QCOMPARE(placeOf(user.map(), 1), "35,19 16x16");
        QCOMPARE(placeOf(user.map(), 2), "86,19 16x16");
        user.undo();
        QVERIFY(!user.isModified() && !user.editor.document().canUndo());

        user.press({24, 24});
        user.dragTo({90, 90});
        QVERIFY(user.key(Key::Escape));
        user.release({90, 90});
        QVERIFY(!user.isModified());
    }

    void undoInTheMiddleOfADragEndsIt()
    {
        GestureFixture user(mapWith({boxAt("a", 16, 16)}));
        user.use<SelectTool>();
        user.press({24, 24});
        user.dragTo({56, 24});
        user.undo();
        user.release({88, 24});
        QVERIFY(!user.isModified());
    }

    void anEditInTheMiddleOfADragIsNotLost()
    {
        GestureFixture user(mapWith({boxAt("a", 16, 16)}));
        user.use<SelectTool>();
        user.press({24, 24});
        user.dragTo({56, 24});
        duplicateSelection(user.editor);
        user.release({88, 24});
        QCOMPARE(namesIn(user.map()), "a a_2");
        QCOMPARE(placeOf(user.map(), 1), "48,16 16x16");
    }

    void nudgesByAPixelOrACell()
    {
        GestureFixture user(mapWith({boxAt("a", 0.1, 16)}));
        user.use<SelectTool>();
        user.click({8, 24});
        user.key(Key::Right);
        user.key(Key::Up, withShift);
        QCOMPARE(placeOf(user.map(), 1), "1.1,0 16x16");
        user.key(Key::Left);
        user.key(Key::Down, withShift);
        QVERIFY(!user.isModified());
    }

    void clicksGoDownThroughAPileAndADoubleClickStays()
    {
        GestureFixture user(
            mapWith({boxAt("floor", 0, 0, 200, 200), boxAt("coin", 48, 48), boxAt("zone", 0, 0, 99, 99)}));
        user.use<SelectTool>();
        for (const char* name : {"coin", "zone", "floor", "coin", "zone"}) {
            user.click({56, 56});
            QCOMPARE(selected(user), name);
        }
        ObjectId renamed = ObjectId::None;
        const auto listening = user.editor.renameRequested.connect([&](ObjectId id) { renamed = id; });
        user.doubleClick({56, 56});
        QCOMPARE(number(renamed), 3);
        user.click({150, 150}, withShift);
        QCOMPARE(selected(user), "floor zone");
    }

    void aBandTakesWhatItTouchesNotWhatIsNear()
    {
        GestureFixture user(mapWith({{.name = "line", .shape = Shape::Polyline, .points = {{0, 0}, {100, 100}}},
                                     {.name = "spot", .position = {90, 10}, .shape = Shape::Point}}));
        user.use<SelectTool>();
        user.drag({70, 0}, {99, 20});
        QCOMPARE(selected(user), "spot");
        user.drag({60, 40}, {40, 60});
        QCOMPARE(selected(user), "line");
    }

    void resizesByHandles()
    {
        GestureFixture user(mapWith({boxAt("a", 32, 32, 64, 48), {.position = {160, 64}, .size = {32, 32}, .gid = 1}}));
        user.use<SelectTool>();
        user.click({60, 60});
        user.drag({32, 56}, {14, 90});
        QCOMPARE(placeOf(user.map(), 1), "16,32 80x48");
        user.drag({96, 80}, {0, 0});
        QCOMPARE(placeOf(user.map(), 1), "16,32 16x16");
        user.click({170, 50});
        user.drag({192, 64}, {224, 70}, withControl);
        QCOMPARE(placeOf(user.map(), 2), "160,96 64x64");
    }

    void resizesATurnedObjectAlongItsOwnSidesAndAGroupInProportion()
    {
        Object turned = boxAt("a", 96, 32, 64, 48);
        turned.rotation = 90;
        GestureFixture user(mapWith({turned, boxAt("b", 160, 160), boxAt("c", 176, 176)}));
        user.use<SelectTool>();
        user.click({70, 60});
        user.drag({72, 96}, {72, 128});
        QCOMPARE(placeOf(user.map(), 1), "96,32 96x48 r90");
        user.editor.select(idsOf({2, 3}));
        user.drag({192, 192}, {224, 200});
        QCOMPARE(placeOf(user.map(), 3), "192,192 32x32");
    }

    void rotatesAboutTheMiddle()
    {
        GestureFixture user(mapWith({boxAt("a", 64, 64, 64, 32)}));
        user.use<SelectTool>();
        user.click({90, 80});
        user.drag(user.overlay().handles.back().at, {200, 85}, withShift);
        QCOMPARE(placeOf(user.map(), 1), "112,48 64x32 r90");
    }

    void snapsToOtherObjects()
    {
        GestureFixture user(mapWith({boxAt("a", 0, 0), boxAt("b", 103, 201)}));
        user.editor.snapToObjects = true;
        user.use<SelectTool>();
        user.press({8, 8});
        user.dragTo({109, 58});
        QCOMPARE(placeOf(user.map(), 1), "103,48 16x16");
        QCOMPARE(user.overlay().paths.size(), 1U);
    }

    void drawsPolygonsAndPolylines()
    {
        GestureFixture user(mapWith());
        user.use<PolygonTool>();
        for (const Point at : {Point{16, 16}, {66, 15}, {99, 99}})
            user.click(at);
        user.key(Key::Backspace);
        user.click({64, 64});
        user.click({18, 18});
        QCOMPARE(placeOf(user.map(), 1), "16,16 0,0 48,0 48,48");
        QCOMPARE(objectOf(user.map(), 1).shape, Shape::Polygon);
        user.click({0, 0});
        user.doubleClick({32, 0});
        QCOMPARE(placeOf(user.map(), 2), "0,0 0,0 32,0");
        QCOMPARE(objectOf(user.map(), 2).shape, Shape::Polyline);
    }

    void editsPoints()
    {
        GestureFixture user(
            mapWith({{.position = {16, 16}, .shape = Shape::Polygon, .points = {{0, 0}, {64, 0}, {0, 64}}}}));
        user.use<PointsTool>();
        user.click({30, 30});
        user.doubleClick({48, 17});
        user.drag({48, 16}, {47, 2});
        QCOMPARE(placeOf(user.map(), 1), "16,16 0,0 32,-16 64,0 0,64");
        user.drag({40, -20}, {99, 20});
        user.key(Key::Delete);
        QCOMPARE(placeOf(user.map(), 1), "16,16 0,0 0,64");
        QCOMPARE(objectOf(user.map(), 1).shape, Shape::Polyline);
        user.click({16, 16});
        user.key(Key::Delete);
        QVERIFY(user.notice.starts_with("A line needs two points"));
    }

    void aDragPlacesANamedRowInOneStep()
    {
        GestureFixture user(mapWith({boxAt("coin_2", 0, 0)}));
        useStamp(user, {.name = "coin_1", .size = {16, 16}, .gid = 1});
        user.drag({88, 40}, {38, 47});
        QCOMPARE(selected(user), "coin_1 coin_3 coin_4 coin_5");
        QCOMPARE(placeOf(user.map(), 2), "80,48 16x16");
        QCOMPARE(placeOf(user.map(), 5), "32,48 16x16");
        QCOMPARE(user.overlay().labels.at(0).text, "coin_6");
        user.undo();
        QVERIFY(!user.isModified());
    }

    void aTileTemplateBringsItsTileset()
    {
        GestureFixture user(mapWith());
        const Template chest{{.size = {16, 16}, .gid = 3}, sheetNamed("items", 1, true)};
        useStamp(user, instanceOf({FileRef("chest.tx", "/art"), std::make_shared<Template>(chest)}));
        user.click({8, 8});
        user.click({40, 8});
        QCOMPARE(user.map().tilesets.size(), 2U);
        QCOMPARE(user.map().tilesets[1].firstGid, 17U);
        QCOMPARE(objectOf(user.map(), 2).gid, 0U);
    }

    void anArrowRunsFromEdgeToEdgeAndFollowsEdits()
    {
        GestureFixture user(mapWith({withLink(boxAt("lever", 0, 0), 2), boxAt("door", 64, 0)}));
        LinkArrows arrows(user.editor);
        const ViewPort view{{20, 0, 20, 20}};
        QCOMPARE(textOf(arrows.in(view).at(0).from) + " " + textOf(arrows.in(view).at(0).to), "16,8 64,8");
        user.editor.select(idsOf({2}));
        deleteSelection(user.editor);
        QVERIFY(arrows.in(view).empty());
        QVERIFY(user.notice.find("\"lever\" (opens) points at \"door\"") != std::string::npos);
        user.editor.document().undo();
        QCOMPARE(arrows.in(view).size(), 1U);
    }
};

SIGHTLINE_TEST(ObjectToolsTest)
#include "object_tools_test.moc"
