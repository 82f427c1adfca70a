#include "core/objects/tools/picking.h"
#include "core/scene/frame_parts.h"
#include "tests/support/level_sketch.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class SceneTest : public QObject {
    Q_OBJECT

    using Indexes = std::vector<std::size_t>;

    struct TwoMaps {
        TwoMaps(Map first, Map second, Point origin) : west(std::move(first)), east(std::move(second))
        {
            scene.addNeighbour(east, eastObjects, origin);
        }

        Map west;
        Map east;
        ObjectIndex westObjects{west};
        ObjectIndex eastObjects{east};
        Scene scene{west, westObjects};
    };

private slots:
    void knowsWhereEachMapLies()
    {
        const TwoMaps two(sketchLevel({"....", "...."}), sketchLevel({"..", "..", ".."}), {48, 16});
        QCOMPARE(two.scene.bounds(), (Rect{0, 0, 80, 64}));
        QCOMPARE(two.scene.mapAt({50, 20}), 0U); // Both are here, and the main map is on top.
        QCOMPARE(two.scene.mapAt({70, 20}), 1U);
        QCOMPARE(two.scene.mapAt({70, 8}), std::nullopt);
        QCOMPARE(two.scene.mapsMeeting({70, 40, 5, 5}), (Indexes{0, 1}));
        QCOMPARE(two.scene.mapsMeeting({0, 0, 20, 20}), (Indexes{0}));
    }

    void convertsToThePixelsOfASlantedMap()
    {
        const TwoMaps two(sketchLevel({"."}), sketchLevel({"..", ".."}, Orientation::Isometric), {100, 50});
        const PlacedMap& slanted = two.scene.maps()[1];
        const Point top{slanted.bounds().center().x, 50};
        QCOMPARE(slanted.mapPixelToPlane({0, 0}), top);
        QCOMPARE(slanted.mapPixelAt(top), (Point{0, 0}));
        QCOMPARE(two.scene.mapAt(top + Point{0, 2}), 1U);
        QCOMPARE(two.scene.mapAt({101, 51}), std::nullopt); // A corner of its box.
    }

    void aNeighbourGetsOnlyItsPartOfAFrame()
    {
        const TwoMaps two(sketchLevel({"...."}), sketchLevel({".."}), {64, 32});
        const auto parts = frameParts(two.scene, {8, 0}, {2, 2}, {400, 100});
        QCOMPARE(parts.size(), 2U);
        QCOMPARE(parts[0].pixels, (PixelRect{80, 32, 128, 68}));
        QCOMPARE(parts[0].origin, (Point{-16, -16}));
        QCOMPARE(parts[1].pixels, (PixelRect{0, 0, 400, 100}));
        QCOMPARE(frameParts(two.scene, {-400, 0}, {2, 2}, {400, 100}).size(), 1U);
    }

    void picksAcrossMaps()
    {
        const TwoMaps two(sketchLevel({"a..b"}), sketchLevel({"c.d"}), {48, 0});
        const auto namesAt = [&](Point at) {
            std::string names;
            for (const SceneObject& hit : objectsAt(two.scene, {.scene = at}))
                names += hit.object->name + std::to_string(hit.map);
            return names;
        };
        QCOMPARE(namesAt({8, 8}), "a0");
        QCOMPARE(namesAt({56, 8}), "b0c1");
        QCOMPARE(namesAt({88, 8}), "d1");
        QCOMPARE(namesAt({32, 8}), "");
        QCOMPARE(objectsAt(two.scene, {.scene = {88, 8}}).at(0).offset, (Point{48, 0}));
    }
};

SIGHTLINE_TEST(SceneTest)
#include "scene_test.moc"
