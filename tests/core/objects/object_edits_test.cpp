#include "core/objects/arranging.h"
#include "core/objects/copying.h"
#include "core/objects/free_names.h"
#include "core/objects/instances.h"
#include "core/objects/links.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"
#include "core/objects/tools/palette.h"
#include "tests/core/objects/object_maps.h"

using namespace sightline;
using namespace sightline::test;

class ObjectEditsTest : public QObject {
    Q_OBJECT

    static int linkOf(const Map& map, int id)
    {
        return number(std::get<ObjectId>(objectOf(map, id).properties.at(0).value));
    }

    static TemplateLink chestTemplate()
    {
        Template chest{{.name = "chest", .className = "Chest", .size = {16, 16}, .gid = 3},
                       sheetNamed("items", 1, true)};
        chest.object.properties = {{"gold", PropertyType::Int, std::int64_t{5}}};
        return {FileRef("chest.tx", "/art"), std::make_shared<Template>(chest)};
    }

private slots:
    void aNameThatIsTakenCountsOn_data()
    {
        QTest::addColumn<QString>("taken");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("given");
        QTest::newRow("free") << "coin_1"
                              << "coin_5"
                              << "coin_5";
        QTest::newRow("next") << "coin_1"
                              << "coin_1"
                              << "coin_2";
        QTest::newRow("gap") << "coin_1 coin_2 coin_4"
                             << "coin_1 coin_1"
                             << "coin_3 coin_5";
        QTest::newRow("padded") << "gem_09"
                                << "gem_09"
                                << "gem_10";
        QTest::newRow("padded further") << "gem_009 gem_10"
                                        << "gem_009"
                                        << "gem_010";
        QTest::newRow("no number") << "door door_2"
                                   << "door"
                                   << "door_3";
        QTest::newRow("no separator") << "bat9"
                                      << "bat9"
                                      << "bat10";
        QTest::newRow("only digits") << "7"
                                     << "7"
                                     << "8";
        QTest::newRow("free ones first") << "a_1"
                                         << "a_1 a_2"
                                         << "a_3 a_2";
        QTest::newRow("too many digits") << "n99999999999999999999"
                                         << "n99999999999999999999"
                                         << "n99999999999999999999_2";
        QTest::newRow("not Latin") << "ключ_1"
                                   << "ключ_1"
                                   << "ключ_2";
        QTest::newRow("nameless") << ""
                                  << " "
                                  << " ";
    }
    void aNameThatIsTakenCountsOn()
    {
        QFETCH(QString, taken);
        QFETCH(QString, wanted);
        QFETCH(QString, given);
        std::vector<Object> objects;
        for (const QString& name : taken.split(' '))
            objects.push_back({.name = name.toStdString()});
        std::vector<std::string> names;
        for (const QString& name : wanted.split(' '))
            names.push_back(name.toStdString());
        QStringList free;
        for (const std::string& name : freeNames(mapWith(objects), names))
            free << QString::fromStdString(name);
        QCOMPARE(free.join(' '), given);
    }

    void aClassGivesASnakeCaseName()
    {
        QCOMPARE(firstNameFor("GoldCoin"), "gold_coin_1");
        QCOMPARE(firstNameFor("NPC spawn"), "npc_spawn_1");
    }

    void refusesToRunOutOfRoom()
    {
        Map map = mapWith({boxAt("a", 0, 0)});
        VERIFY_OK(checkRoomForObjects(map, 1'999'999));
        QVERIFY(checkRoomForObjects(map, 2'000'000).error().message.find("2000000") != std::string::npos);
        map.nextObjectId = std::numeric_limits<int>::max();
        QVERIFY(!addObject(map, LayerId{1}, {}));
    }

    void aCopiedGroupLinksWithinItself()
    {
        Map map = mapWith({withLink(boxAt("lever", 0, 0), 2), boxAt("door", 32, 0), withLink(boxAt("key", 0, 0), 4),
                           boxAt("gate", 0, 0)});
        map.editObjects(idsOf({2}), [](Object& door) { door.storedId = ObjectId::None; });
        QCOMPARE(duplicateObjects(map, {}, idsOf({1, 2, 3})).value(), idsOf({5, 6, 7}));
        QCOMPARE(namesIn(map), "lever door key gate lever_2 door_2 key_2");
        QCOMPARE(linkOf(map, 5), 6);
        QCOMPARE(linkOf(map, 7), 4);
        QVERIFY(!objectOf(map, 6).storedId);
    }

    void cutAndPasteKeepsLinksToTheObject()
    {
        Map map = mapWith({withLink(boxAt("lever", 0, 0), 2), boxAt("door", 32, 0)});
        const ObjectClip clip{map, idsOf({2})};
        QCOMPARE(describeLinksTo(map, {}, clip.ids), "\"lever\" (opens) points at \"door\"");
        QCOMPARE(describeLinksTo(map, {}, idsOf({1, 2})), "");
        removeObjects(map, clip.ids);
        QCOMPARE(pasteObjects(map, {}, clip, ClipSource::ThisMap, LayerId{1}).value(), idsOf({2}));
        QCOMPARE(pasteObjects(map, {}, clip, ClipSource::ThisMap, LayerId{1}).value(), idsOf({3}));
        QCOMPARE(namesIn(map), "lever door door_2");
    }

    void aPasteBringsItsTilesetOnceAndDropsForeignLinks()
    {
        Map from = mapWith({withLink({.name = "coin", .gid = 19 | flipHorizontal}, 2), {.gid = 2}});
        from.tilesets.push_back(sheetNamed("items", 17));
        Map to = mapWith({boxAt("a", 0, 0), {.name = "stray", .gid = 40}});
        for (const int id : {3, 4}) {
            VERIFY_OK(pasteObjects(to, {}, {from, idsOf({1})}, ClipSource::AnotherMap, LayerId{1}));
            QCOMPARE(objectOf(to, id).gid, 43 | flipHorizontal);
            QCOMPARE(linkOf(to, id), 0);
        }
        VERIFY_OK(pasteObjects(to, {}, {from, idsOf({2})}, ClipSource::AnotherMap, LayerId{1}));
        QCOMPARE(objectOf(to, 5).gid, 2U);
        QCOMPARE(to.tilesets.size(), 2U);
    }

    void flipsMirrorPlacesPicturesAndPoints()
    {
        Map map = mapWith({{.position = {0, 16}, .size = {16, 16}, .gid = 1},
                           {.position = {32, 0}, .shape = Shape::Polygon, .points = {{0, 0}, {32, 0}, {0, 16}}}});
        const Map before = map;
        VERIFY_OK(flipObjects(map, idsOf({1, 2}), Axis::Horizontal));
        QCOMPARE(placeOf(map, 1), "48,16 16x16");
        QCOMPARE(objectOf(map, 1).gid, 1 | flipHorizontal);
        QCOMPARE(placeOf(map, 2), "32,0 0,0 -32,0 0,16");
        VERIFY_OK(flipObjects(map, idsOf({1, 2}), Axis::Horizontal));
        QVERIFY(map == before);
    }

    void anIsometricFlipKeepsTheBoundsOnScreen()
    {
        Map map = mapWith({boxAt("a", 16, 32, 48, 16)});
        map.grid.orientation = Orientation::Isometric;
        map.grid.tileSize = {32, 16};
        const auto before = boundsOfObjects(map, idsOf({1}));
        VERIFY_OK(flipObjects(map, idsOf({1}), Axis::Horizontal));
        QCOMPARE(objectOf(map, 1).size, (Size{16, 48}));
        QVERIFY(boundsOfObjects(map, idsOf({1})) == before);
    }

    void alignsAndDistributesByWhatIsDrawn()
    {
        Map map = mapWith({boxAt("a", 0, 8), {.position = {20, 64}, .size = {32, 16}, .gid = 1}, boxAt("c", 100, 30)});
        alignObjects(map, idsOf({1, 2, 3}), Axis::Vertical, 0);
        distributeObjects(map, idsOf({1, 2, 3}), Axis::Horizontal);
        QCOMPARE(placeOf(map, 1), "0,8 16x16");
        QCOMPARE(placeOf(map, 2), "42,24 32x16");
        QCOMPARE(placeOf(map, 3), "100,8 16x16");
    }

    void raisingPassesTheNextObjectThatOverlaps()
    {
        Map map = mapWith({boxAt("a", 0, 0), boxAt("far", 99, 99), boxAt("b", 8, 8), boxAt("c", 4, 4)});
        restackObjects(map, idsOf({1}), Restack::Raise);
        QCOMPARE(namesIn(map), "far b a c");
        restackObjects(map, idsOf({4}), Restack::Lower);
        QCOMPARE(namesIn(map), "far b c a");
        restackObjects(map, idsOf({2, 3}), Restack::ToTop);
        QCOMPARE(namesIn(map), "c a far b");
    }

    void manyObjectsKeepTheirOrderWhenLowered()
    {
        Map map = mapWith({boxAt("a", 0, 0), boxAt("b", 0, 0)});
        std::string expected;
        ObjectIds many;
        for (int count = 0; count < 600; ++count) {
            many.push_back(addObject(map, map.layerOf(ObjectId{1})->id, boxAt(std::to_string(count), 0, 0)).value());
            expected += std::to_string(count) + ' ';
        }
        restackObjects(map, many, Restack::Lower);
        QCOMPARE(namesIn(map), "a " + expected + "b");
    }

    void anObjectStaysInPlaceWhenItChangesLayer()
    {
        Map map = mapWith({boxAt("a", 32, 32)});
        addObjectLayer(map, "shifted");
        map.layers[1].offset = {8, 4};
        VERIFY_OK(moveObjectsToLayer(map, idsOf({1}), LayerId{2}));
        QCOMPARE(map.layerOf(ObjectId{1})->name, "shifted");
        QCOMPARE(placeOf(map, 1), "24,28 16x16");
    }

    void aTemplateTakesAllButThePlaceAndTheLinks()
    {
        Map map = mapWith({withLink({.name = "chest_3", .className = "Chest", .position = {5, 5}, .gid = 19}, 1)});
        map.tilesets.push_back(sheetNamed("items", 17));
        QVERIFY(templateFrom(map, {}, ObjectId{1}).error().message.find("embedded") != std::string::npos);
        map.tilesets.back() = sheetNamed("items", 17, true);
        const Template made = templateFrom(map, {}, ObjectId{1}).value();
        QCOMPARE(made.object.name, "chest");
        QCOMPARE(made.object.gid, 3U);
        QVERIFY(made.object.properties.at(0).value == PropertyValue(ObjectId::None));

        linkToTemplate(map, ObjectId{1}, {FileRef("chest.tx", "/art"), std::make_shared<Template>(made)});
        QVERIFY(statedFields(objectOf(map, 1)) == Overrides{.name = true});
        QCOMPARE(gidInMap(map, objectOf(map, 1)), 19U);
        QCOMPARE(linkOf(map, 1), 1);
    }

    void resetsAndDetachesInstances()
    {
        Object changed = instanceOf(chestTemplate());
        changed.name = "big";
        changed.size = {32, 32};
        changed.properties = {{"gold", PropertyType::Int, std::int64_t{9}}};
        Map map = mapWith({changed, changed, {.templateLink = TemplateLink{FileRef("gone.tx", "/art")}}});
        resetInstances(map, idsOf({1}));
        QVERIFY(statedFields(objectOf(map, 1)) == Overrides{.name = true});
        VERIFY_OK(detachInstances(map, idsOf({1, 2})));
        QVERIFY(!objectOf(map, 1).templateLink);
        QCOMPARE(objectOf(map, 1).gid, 19U);
        QCOMPARE(valueText(objectOf(map, 1).properties.at(0).value), "5");
        QCOMPARE(valueText(objectOf(map, 2).properties.at(0).value), "9");
        QVERIFY(detachInstances(map, idsOf({3})).error().message.find("gone.tx") != std::string::npos);
    }

    void aLinkFillsTheClassesOwnPropertyAndSavesTheTargetsId()
    {
        const Project project{
            .classes = {{.name = "Lever", .members = {{"opens", PropertyType::Object, ObjectId::None}}}}};
        Map map = mapWith({{.className = "Lever"}, {.storedId = ObjectId::None}, {}});
        VERIFY_OK(linkObjects(map, project, idsOf({1, 3}), ObjectId{2}));
        QCOMPARE(objectOf(map, 1).properties.at(0).name, "opens");
        QCOMPARE(objectOf(map, 3).properties.at(0).name, "target");
        QVERIFY(!objectOf(map, 2).storedId);
    }

    void thePaletteListsTheProjectTheMapItsTilesAndTemplates()
    {
        Map map = mapWith({withLink({.name = "Bat07", .className = "bat", .size = {8, 8}, .gid = 2}, 1)});
        map.tilesets[0].tileset.edit().editTile(4).className = "Coin";
        const Project project{
            .classes = {{.name = "Door"}, {.name = "Stats", .uses = CustomClass::bit(ClassUse::Property)}}};
        const auto entries = paletteEntries(map, project, std::array{chestTemplate()});
        std::string listed;
        for (const PaletteEntry& entry : entries)
            listed += entry.title + ":" + entry.object.name + ":" + std::to_string(entry.object.gid) + " ";
        QCOMPARE(listed, "bat:Bat07:2 Coin:coin_1:5 Door:door_1:0 chest:chest_1:0 ");
        QVERIFY(entries[0].object.properties.at(0).value == PropertyValue(ObjectId::None));
    }
};

SIGHTLINE_TEST(ObjectEditsTest)
#include "object_edits_test.moc"
