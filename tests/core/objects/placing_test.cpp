#include "core/draw/class_colors.h"
#include "core/objects/links.h"
#include "core/objects/paths.h"
#include "core/objects/tools/palette.h"
#include "core/objects/tools/polygon_tool.h"
#include "core/objects/tools/select_tool.h"
#include "core/objects/tools/selection_commands.h"
#include "tests/core/objects/object_maps.h"

using namespace sightline;
using namespace sightline::test;

/// What a new object takes from its class, where copies go, and paths.
class PlacingTest : public QObject {
    Q_OBJECT

    static Object thing(const std::string& className, const std::string& name,
                        const std::map<std::string, std::string>& texts = {}, Size size = {16, 16})
    {
        Object object{.name = name, .className = className, .position = {32, 32}, .size = size};
        for (const auto& [key, text] : texts)
            object.properties.edit().push_back({key, PropertyType::String, text});
        return object;
    }

    static Object lineFrom(const std::string& name, Point start)
    {
        Object line{.name = name, .position = start, .shape = Shape::Polyline};
        line.points.edit() = {{0, 0}, {64, 0}, {64, 32}};
        return line;
    }

    /// The name and the properties of what the first entry of the palette places.
    static std::string placed(const std::vector<Object>& examples, const std::set<std::string>& doorProperties = {})
    {
        const Object object = paletteEntries(mapWith(examples), {}, {}, doorProperties).at(0).object;
        std::string text = object.name;
        for (const Property& property : object.properties)
            text += " " + property.name + "=" + valueText(property.value);
        return text;
    }

    static std::string layersOf(const Map& map)
    {
        std::string text;
        map.forEachObject(
            [&](const Layer& layer, const Object& object) { text += layer.name + ":" + object.name + " "; });
        return text;
    }

private slots:
    void aNewObjectGetsNoExamplesNameOrValues()
    {
        QCOMPARE(placed({thing("event", "Teleport to Route 2", {{"act", "teleport route2"}})}), "event_1 act=");
        QCOMPARE(placed({thing("event", "Way to Route 1"), thing("event", "Way to Route 2")}), "event_1");
        QCOMPARE(placed({thing("npc", "bob", {{"hat", "red"}}), thing("npc", "guard7"), thing("npc", "ann")}), "npc_1");
    }

    void whatAllExamplesShareGoesOnUnlessTheyAreDoors()
    {
        const std::vector coins{thing("Pickup", "gem_07", {{"worth", "5"}, {"says", "a"}}),
                                thing("Pickup", "gem_08", {{"worth", "5"}, {"says", "b"}}),
                                thing("Pickup", "gem_09", {{"worth", "5"}})};
        QCOMPARE(placed(coins), "gem_09 worth=5");
        const std::vector exits(3, thing("warp", "", {{"map", "cave"}, {"x", "4"}}));
        QCOMPARE(placed(exits, {"map"}), "warp_1 map= x=");
    }

    void aNameThatTellsWhatAnObjectIsGoesOn()
    {
        std::vector doors{thing("house", "portal"), thing("inn", "portal")};
        QCOMPARE(placed(doors), "house_1");
        doors.push_back(thing("shop", "portal"));
        QCOMPARE(placed(doors), "portal");
        doors.push_back(thing("house", "roof"));
        QCOMPARE(placed(doors), "house_1");
        QCOMPARE(placed(std::vector(3, thing("coin", "gem_1"))), "coin_1");
    }

    void aCopyKeepsANameThatIsSharedInEitherMapUnlessItIsAPath()
    {
        const Map town = mapWith(std::vector(3, thing("door", "portal")));
        Map fresh = mapWith();
        VERIFY_OK(pasteObjects(fresh, {}, {town, idsOf({1, 2})}, ClipSource::AnotherMap, LayerId{1}));
        QCOMPARE(namesIn(fresh), "portal portal");

        const Map cave = mapWith({thing("door", "portal"), lineFrom("round", {0, 0})});
        Map full = mapWith(std::vector(3, thing("door", "portal")));
        addObjectLayer(full, "movement", std::vector(3, lineFrom("round", {0, 0})));
        VERIFY_OK(pasteObjects(full, {}, {cave, idsOf({1, 2})}, ClipSource::AnotherMap, LayerId{1}));
        QCOMPARE(namesIn(full), "portal portal portal portal round_2 round round round");
    }

    void aClassVariesInSizeUnlessNearlyAllAgree()
    {
        std::vector coins(19, thing("coin", ""));
        coins.push_back(thing("coin", "", {}, {17, 16}));
        const PaletteEntry coin = paletteEntries(mapWith(coins), {}, {}).at(0);
        QVERIFY(!coin.variesInSize);
        QCOMPARE(coin.object.size, (Size{16, 16}));
        QVERIFY(
            paletteEntries(mapWith({thing("wall", ""), thing("wall", "", {}, {64, 16})}), {}, {}).at(0).variesInSize);
    }

    void aClassGoesToTheLayerThatHoldsItsLike()
    {
        Map map = mapWith({thing("coin", "")});
        addObjectLayer(map, "pickups", {thing("coin", ""), thing("coin", "")});
        addObjectLayer(map, "walls", {});
        const PaletteEntry coin = paletteEntries(map, {}, {}).at(0);
        QCOMPARE(layerFor(map, coin, LayerId{3}), LayerId{2});
        QCOMPARE(layerFor(map, coin, LayerId{1}), LayerId{1});
        map.layers[1].locked = true;
        QCOMPARE(layerFor(map, coin, LayerId{3}), LayerId{1});
    }

    void aNewClassGoesAmongTheThingsAndNotAmongTheWalls()
    {
        Map map = mapWith({thing("event", "sign"), thing("event", "door")});
        addObjectLayer(map, "walls", std::vector(5, thing("wall", "")));
        addObjectLayer(map, "fresh", {});
        QCOMPARE(layerFor(map, newClassEntry(map, "npc"), LayerId{2}), LayerId{1});
        QCOMPARE(layerFor(map, newClassEntry(map, "npc"), LayerId{3}), LayerId{3});
    }

    void pastedObjectsGoToLayersOfTheirNames()
    {
        Map from = mapWith({boxAt("coin", 0, 0)});
        addObjectLayer(from, "walls", {boxAt("wall", 0, 0)});
        Map to = mapWith();
        addObjectLayer(to, "other", {});
        VERIFY_OK(pasteObjects(to, {}, {from, idsOf({1})}, ClipSource::AnotherMap, LayerId{2}));
        VERIFY_OK(pasteObjects(to, {}, {from, idsOf({2})}, ClipSource::AnotherMap, LayerId{2}));
        QCOMPARE(layersOf(to), "things:coin other:wall ");
        VERIFY_OK(pasteObjects(to, {}, {from, idsOf({1, 2})}, ClipSource::AnotherMap, LayerId{2}));
        QCOMPARE(layersOf(to), "things:coin things:coin_2 other:wall walls:wall_2 ");
    }

    void aLayerThatWasChosenAfterCopyingTakesTheCopyAndALockedOneRefuses()
    {
        Map map = mapWith({boxAt("coin", 0, 0)});
        addObjectLayer(map, "walls", {boxAt("wall", 0, 0)});
        GestureFixture user(map);
        user.editor.setCurrentLayer(LayerId{1});
        user.editor.select(idsOf({1}));
        const ObjectClip clip = clipOfSelection(user.editor);
        user.editor.setCurrentLayer(LayerId{2});
        pasteClip(user.editor, clip, ClipSource::ThisMap, std::nullopt);
        QCOMPARE(layersOf(user.map()), "things:coin walls:wall walls:coin_2 ");

        map.layers[0].locked = true;
        GestureFixture locked(map);
        pasteClip(locked.editor, {map, idsOf({1, 2})}, ClipSource::ThisMap, std::nullopt);
        QCOMPARE(locked.map(), map);
    }

    void aPathIsDrawnFromItsOwnerAndMovesAndCopiesWithIt()
    {
        GestureFixture user(mapWith({thing("guard", "bob")}));
        user.use<PolygonTool>(ObjectId{1});
        user.click({101, 43});
        user.key(Key::Enter);
        QCOMPARE(placeOf(user.map(), 2), "40,40 0,0 64,0");
        QCOMPARE(namesIn(user.map()), "bob bob_path");

        user.use<SelectTool>();
        user.drag({34, 34}, {34, 66});
        QCOMPARE(placeOf(user.map(), 2), "40,72 0,0 64,0");
        user.key(Key::Right);
        QCOMPARE(placeOf(user.map(), 2), "41,72 0,0 64,0");
        duplicateSelection(user.editor);
        QCOMPARE(placeOf(user.map(), 4), "57,72 0,0 64,0");
        QVERIFY(findProperty(objectOf(user.map(), 3).properties, "path")->value == PropertyValue(ObjectId{4}));
    }

    void aGamesOwnWayOfNamingPathsIsKept()
    {
        Map map = mapWith({thing("lift", "", {{"line", "up"}}), thing("lift", "second")});
        addObjectLayer(map, "movement", {lineFrom("up", {200, 200})});
        const std::array<Point, 2> points{{{40, 40}, {40, 100}}};
        VERIFY_OK(givePath(map, {}, ObjectId{2}, points, Shape::Polyline));
        VERIFY_OK(duplicateObjects(map, {}, withTheirPaths(map, idsOf({1}))));
        QCOMPARE(layersOf(map), "things: things:second things: movement:up movement:second_path movement:up_2 ");
        QCOMPARE(valueText(objectOf(map, 2).properties.at(0).value), "second_path");
        QCOMPARE(valueText(objectOf(map, 5).properties.at(0).value), "up_2");

        // Drawing it again replaces it.
        VERIFY_OK(givePath(map, {}, ObjectId{1}, points, Shape::Polyline));
        QCOMPARE(placeOf(map, 3), "40,40 0,0 0,60");
        QCOMPARE(map.objectCount(), 6U);
    }

    void aSharedPathAndALinkedWallStayWhereTheyAre()
    {
        const Map map =
            mapWith({thing("guard", "", {{"patrol", "round"}}), thing("guard", "", {{"patrol", "round"}}),
                     lineFrom("round", {40, 40}), withLink(thing("lever", ""), 5), lineFrom("gate", {40, 40})});
        QCOMPARE(withTheirPaths(map, idsOf({1})), idsOf({1}));
        QCOMPARE(withTheirPaths(map, idsOf({1, 2})), idsOf({1, 2, 3}));
        QCOMPARE(withTheirPaths(map, idsOf({4})), idsOf({4}));
    }

    void classesOfAMapGetDifferentColoursUnlessSomeoneHasChosen()
    {
        std::vector<Object> objects;
        for (const char* name : {"coin", "door", "enemy", "npc", "spawn", "sprite", "info", "key", "liquid", "chest"})
            objects.push_back(thing(name, ""));
        Map map = mapWith(objects);
        addObjectLayer(map, "walls", {thing("wall", "")});
        map.layers[1].as<ObjectLayer>()->color = Color{200, 2, 3};
        const Project project{
            .classes = {{.name = "door", .color = {4, 5, 6}}, {.name = "npc"}, {.name = "key", .color = white}}};
        const ClassColors colors(map, project, {.classLooks = {{"key", {.color = Color{7, 8, 9}}}}});
        std::set<std::string> different;
        for (const auto& entry : colors.all())
            different.insert(toString(entry.second));
        QCOMPARE(different.size(), 11U);
        QCOMPARE(toString(colors.of("wall")) + toString(colors.of("door")) + toString(colors.of("key")),
                 "#c80203#040506#070809");
        QVERIFY(colors.of("npc") != CustomClass().color);
    }

    void anObjectWithoutANameIsCalledByItsClass()
    {
        Map map = mapWith({thing("Coin", ""), {.gid = 2}, {}});
        map.tilesets[0].tileset.edit().editTile(1).className = "Tree";
        QCOMPARE(mentionOf(map, objectOf(map, 1)), "Coin #1");
        QCOMPARE(mentionOf(map, objectOf(map, 2)), "Tree #2");
        QCOMPARE(mentionOf(map, objectOf(map, 3)), "object 3");
    }
};

SIGHTLINE_TEST(PlacingTest)
#include "placing_test.moc"
