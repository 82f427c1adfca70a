#include "core/model/memory_use.h"
#include "core/objects/links.h"
#include "core/properties/property_edits.h"
#include "core/store/document.h"
#include "tests/support/suite.h"

// The sanitizers bring an allocator of their own, which `mallinfo2` knows nothing about. It came with glibc 2.33.
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33 && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define SIGHTLINE_MEASURES_HEAP
#include <malloc.h>
#endif

using namespace sightline;

class UndoMemoryTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t mebibyte = std::size_t{1} << 20;

    /// Nothing where it cannot be measured.
    static std::optional<std::size_t> heapInUse()
    {
#ifdef SIGHTLINE_MEASURES_HEAP
        if (const auto heap = mallinfo2(); heap.uordblks > 0)
            return heap.uordblks + heap.hblkhd;
#endif
        return std::nullopt;
    }

    static Properties manyProperties(int count)
    {
        Properties properties;
        for (int index = 0; index < count; ++index)
            properties.push_back({.name = "property " + std::to_string(index), .value = std::string(30, 'v')});
        return properties;
    }

    /// Has one layer, one tileset of 100 tiles, and objects with the ids from 1 on.
    static Map crowdedMap(int objectCount, int propertyCount)
    {
        const Properties properties = manyProperties(propertyCount);
        Map map;
        map.properties = properties;
        Layer& layer = map.layers.emplace_back();
        layer.id = map.takeLayerId();
        layer.properties = properties;
        ObjectList& objects = layer.content.emplace<ObjectLayer>().objects;
        for (int count = 0; count < objectCount; ++count)
            objects.append({.id = map.takeObjectId(), .points = std::vector<Point>(50), .properties = properties});
        Tileset& tileset = map.tilesets.emplace_back().tileset.edit();
        for (int id = 0; id < 100; ++id)
            tileset.editTile(id).properties = properties;
        return map;
    }

    static ObjectIds everyObject(const Map& map)
    {
        ObjectIds ids;
        map.forEachObject([&](const Layer&, const Object& object) { ids.push_back(object.id); });
        return ids;
    }

    static void editEveryObject(Map& map, const std::function<void(Object&)>& change)
    {
        map.editObjects(everyObject(map), change);
    }

    static int undoEverything(Document& document)
    {
        int steps = 0;
        for (; document.canUndo(); ++steps)
            document.undo();
        return steps;
    }

    using NumberedEdit = std::function<void(Map&, int step)>;

    static std::map<QString, NumberedEdit> costlyEdits()
    {
        const auto longText = [](int step) { return std::string(20'000, static_cast<char>('A' + step)); };
        const auto ofObjects = [](const std::function<void(Object&, int)>& change) {
            return [=](Map& map, int step) { editEveryObject(map, [&](Object& object) { change(object, step); }); };
        };
        return {
            {"properties", ofObjects([](Object& object, int step) {
                 sightline::setProperty(object.properties, {"step", PropertyType::Int, std::int64_t{step}});
             })},
            {"members", ofObjects([=](Object& object, int step) {
                 object.properties = {{"box", PropertyType::Class, Properties{{.name = "a", .value = longText(step)}}}};
             })},
            {"points", ofObjects([](Object& object, int step) {
                 object.points = std::vector<Point>(1000, Point{1.0 * step, 1});
             })},
            {"names", ofObjects([=](Object& object, int step) { object.name = longText(step); })},
            {"texts", ofObjects([=](Object& object, int step) { object.text = Text{longText(step)}; })},
            {"layer",
             [](Map& map, int step) {
                 sightline::setProperty(
                     map.layers[0].properties,
                     {.name = "notes", .value = std::string(mebibyte, static_cast<char>('A' + step))});
             }},
            {"tiles", [](Map& map, int step) {
                 for (Tile& tile : map.tilesets[0].tileset.edit().tiles)
                     sightline::setProperty(tile.properties, {"step", PropertyType::Int, std::int64_t{step}});
             }}};
    }

private slots:
    void nudgingObjectsWithManyPropertiesTakesLittleMemory()
    {
        Document document({crowdedMap(1000, 200)}, {}, 64 * mebibyte);
        const auto start = heapInUse();
        for (int step = 0; step < 123; ++step) {
            VERIFY_OK(document.edit("Nudge", [](Map& map) {
                editEveryObject(map, [](Object& object) { object.position.x += 1; });
                return Status();
            }));
            QVERIFY(heapInUse().value_or(0) < start.value_or(0) + 40 * mebibyte);
        }
        QCOMPARE(undoEverything(document), 123);
        QVERIFY(!document.isModified());
    }

    void whatAnEditReplacesCountsAgainstTheCap_data()
    {
        QTest::addColumn<QString>("edit");
        for (const auto& [name, edit] : costlyEdits())
            QTest::newRow(qPrintable(name)) << name;
    }
    void whatAnEditReplacesCountsAgainstTheCap()
    {
        QFETCH(QString, edit);
        const NumberedEdit change = costlyEdits().at(edit);
        constexpr std::size_t cap = 8 * mebibyte;
        Document document({crowdedMap(100, 100)}, {}, cap);
        const auto start = heapInUse();
        for (int step = 0; step < 40; ++step) {
            VERIFY_OK(document.edit("Change", [&](Map& map) {
                change(map, step);
                return Status();
            }));
        }
        QVERIFY(heapInUse().value_or(0) < start.value_or(0) + 2 * cap);
        // Each step holds between one and two mebibytes.
        const int steps = undoEverything(document);
        QVERIFY2(steps >= 3 && steps <= 8, qPrintable(QString::number(steps)));
    }

    void anEditThatLeavesAListAsItWasKeepsItShared()
    {
        const Map before = crowdedMap(3, 5);
        Map map = before;
        const Property present = map.properties[0];
        const auto addPresent = [&](PropertyEditor& editor) {
            editor.add(present);
            return Status();
        };
        VERIFY_OK(editObjectProperties(map, everyObject(map), {}, addPresent));
        VERIFY_OK(editLayerProperties(map, map.layers[0].id, {}, addPresent));
        VERIFY_OK(editMapProperties(map, {}, addPresent));
        QCOMPARE(changeAllProperties(map, {}, [](Property&) { return false; }), 0U);
        editEveryObject(map, [&](Object& object) {
            sightline::setProperty(object.properties, present);
            clearLinks(object.properties, {});
        });

        QVERIFY(map.properties.sharesWith(before.properties));
        QVERIFY(map.layers[0].properties.sharesWith(before.layers[0].properties));
        QVERIFY(map.findObject(ObjectId{2})->properties.sharesWith(before.findObject(ObjectId{2})->properties));
    }

    void changingACopyOfAListLeavesTheOriginal()
    {
        const SharedList<int> original{1, 2};
        SharedList<int> edited = original;
        edited.edit().push_back(3);
        SharedList<int> updated = original;
        updated.update([](std::vector<int>& items) { items.push_back(3); });
        QVERIFY(original == (std::vector{1, 2}));
        QVERIFY(edited == (std::vector{1, 2, 3}));
        QVERIFY(updated == edited);
    }

    void onlyWhatChangedInATilesetIsCounted()
    {
        Map before = crowdedMap(0, 200);
        before.tilesets.push_back({.firstGid = 101, .tileset = crowdedMap(0, 200).tilesets[0].tileset});
        Map after = before;
        after.tilesets[1].tileset.edit().editTile(7).probability = 0.5;
        QCOMPARE(bytesNotShared(*before.tilesets[0].tileset, *after.tilesets[0].tileset), 0U);
        const std::size_t entries = 100 * sizeof(Tile);
        QVERIFY(compare(before, after).bytes > entries);
        QVERIFY(compare(before, after).bytes < 2 * entries);

        after.tilesets.erase(after.tilesets.begin());
        QVERIFY(compare(before, after).bytes > sizeof(Property) * 100 * 200);
    }

    void aProjectCountsWithItsMembers()
    {
        const Project before{.classes = {{.name = "Guard", .members = manyProperties(200)}}};
        QCOMPARE(bytesNotShared(before, before), 0U);
        QVERIFY(bytesNotShared(before, Project(before)) > 200 * (sizeof(Property) + 30));
    }
};

SIGHTLINE_TEST(UndoMemoryTest)
#include "undo_memory_test.moc"
