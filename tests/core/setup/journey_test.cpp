#include "sightline/tour.h"
#include "tests/support/game_sketch.h"
#include "tests/support/suite.h"

using namespace sightline;
using namespace sightline::test;

class JourneyTest : public QObject {
    Q_OBJECT

    /// The names of the maps that it goes into.
    static std::string walk(Tour& tour, Keys keys, int steps)
    {
        std::string maps;
        for (int step = 0; step < steps; ++step) {
            if (tour.step(keys))
                maps += tour.file().stem().string() + ' ';
        }
        return maps;
    }

private slots:
    void theDoorThatOneArrivesInDoesNothingUntilItIsLeft()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        Tour tour = Tour::start(folder.path("maps/town.tmx")).value();
        QCOMPARE(tour.entrances().at(0).from, folder.path("maps/inn.tmx"));
        QCOMPARE(tour.doors().at(0).arrival, (Rect{64, 112, 16, 16}));
        QCOMPARE(tour.bounds().center(), (Point{40, 56}));
        QCOMPARE(walk(tour, {}, 10), "");
        QCOMPARE(walk(tour, {.right = true}, 10), "");
        QCOMPARE(walk(tour, {.left = true}, 4), "inn ");
        QCOMPARE(tour.bounds().center(), (Point{72, 120}));
        QCOMPARE(walk(tour, {.down = true}, 20), "");
        QCOMPARE(walk(tour, {.up = true}, 10), "");
        QCOMPARE(walk(tour, {.down = true}, 4), "town ");
    }

    void aSeamIsCrossedInStrideAndIsClosedWhereNoMapOrAWallLies()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        folder.write(
            "maps/land.world",
            R"({"maps": [{"fileName": "town.tmx", "x": 0, "y": 0}, {"fileName": "field.tmx", "x": 160, "y": 64}]})");
        for (const double y : {40, 72}) {
            Tour blocked = Tour::start(folder.path("maps/town.tmx"), {.from = Point{140, y}}).value();
            QCOMPARE(walk(blocked, {.right = true}, 30), "");
            QCOMPARE(std::round(blocked.bounds().right()), 160);
        }
        Tour tour = Tour::start(folder.path("maps/town.tmx"), {.from = Point{140, 112}}).value();
        QCOMPARE(walk(tour, {.right = true}, 30), "field ");
        QCOMPARE(tour.bounds().center(), (Point{40, 48}));
        QCOMPARE(walk(tour, {.left = true}, 30), "town ");
    }

    void aMapThatOverlapsHasNoWallsWithinThisOne()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        folder.write(
            "maps/land.world",
            R"({"maps": [{"fileName": "town.tmx", "x": 0, "y": 0}, {"fileName": "field.tmx", "x": 96, "y": 64}]})");
        Tour tour = Tour::start(folder.path("maps/town.tmx"), {.from = Point{140, 40}}).value();
        QCOMPARE(walk(tour, {.down = true}, 30), "");
        QCOMPARE(tour.bounds().center(), (Point{140, 100}));
        QCOMPARE(walk(tour, {.right = true}, 20), "field ");
    }

    void whereSomeDoorsAreInstantTheRestWaitForAKey()
    {
        const ScratchFolder folder;
        folder.write("a.tmx", sketchMap({{"start", "", 1, 3},
                                         {"in", "Door", 3, 3, {"level=b", "to=in"}},
                                         {"", "Door", 8, 3, {"level=c", "to=in", "instant=true"}}}));
        for (const char* name : {"b.tmx", "c.tmx"})
            folder.write(name, sketchMap({{"in", "Door", 5, 5, {"level=a", "to=in"}}}));
        Tour tour = Tour::start(folder.path("a.tmx")).value();
        QCOMPARE(walk(tour, {.right = true}, 50), "c ");
        tour = Tour::start(folder.path("a.tmx")).value();
        QCOMPARE(walk(tour, {.right = true}, 16), "");
        VERIFY_OK(tour.update());
        QCOMPARE(walk(tour, {.jump = true}, 20), "b ");
    }

    void aPropertyThatNamesTheMapJustLeftIsNoDoor()
    {
        const ScratchFolder folder;
        const std::array<std::string, 3> names{"town", "house", "cave"};
        for (std::size_t at = 0; at < names.size(); ++at) {
            const std::string& next = names[(at + 1) % 3];
            const std::string& last = names[(at + 2) % 3];
            folder.write(names[at] + ".tmx", sketchMap({{"", "", 1, 1, {"target=" + next, "pos=" + names[at]}},
                                                        {"", "", 8, 1, {"target=" + last, "pos=" + names[at]}},
                                                        {"", "", 2, 2, {"pos=" + next}},
                                                        {"", "", 7, 2, {"pos=" + last}}}));
        }
        const Tour tour = Tour::start(folder.path("town.tmx")).value();
        QCOMPARE(tour.doors().size(), 2U);
        QCOMPARE(tour.doors().at(0).object, ObjectId{1});
        QCOMPARE(tour.doors().at(0).arrival, (Rect{112, 32, 16, 16}));
    }

    void arrivingAtADoorInAWallDoesNotLeadStraightBack()
    {
        const ScratchFolder folder;
        folder.write("a.tmx", sketchMap({{"start", "", 3, 2}, {"in", "Door", 3, 0, {"level=b", "to=in"}}}));
        folder.write("b.tmx", sketchMap({{"in", "Door", 3, 0, {"level=a", "to=in"}}}));
        Tour tour = Tour::start(folder.path("a.tmx")).value();
        QCOMPARE(walk(tour, {.up = true}, 60), "b ");
        VERIFY_OK(tour.update());
        QCOMPARE(walk(tour, {.up = true}, 5), "");
        QCOMPARE(walk(tour, {.down = true}, 8), "");
        QCOMPARE(walk(tour, {.up = true}, 60), "a ");
    }

    void aDoorInAWallIsTakenByPushingAndAnEditOutlastsAVisit()
    {
        const ScratchFolder folder;
        folder.write("sightline.json", R"({"version": 1, "doors": [{"map": "to", "column": "x", "row": "y"}]})");
        folder.write("a.tmx",
                     sketchMap({{"start", "", 3, 2}, {"", "", 3, 0, {"to=b", "x=3", "y=2"}}, {"coin", "", 8, 5}}));
        folder.write("b.tmx", sketchMap({{"", "", 3, 0, {"to=a", "x=3", "y=2"}}}));
        Tour tour = Tour::start(folder.path("a.tmx")).value();
        VERIFY_OK(tour.level().remove(ObjectId{3}));
        QCOMPARE(walk(tour, {.up = true}, 20), "b a ");
        QVERIFY(!tour.level().entity(ObjectId{3}));
    }

    void theViewLeavesHelpersOutAndSplitsAtThePlayer()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        folder.write("sightline.json", R"({"version": 1, "preview": {"hide": {"layers": ["Walls"]}}})");
        QVERIFY(Tour::start(folder.path("maps/field.tmx")).value().view().behind.empty());
        folder.write("sightline.json", R"({"version": 1})");
        const Tour::View view = Tour::start(folder.path("maps/field.tmx")).value().view();
        QVERIFY(view.behind.size() == 10 && !view.player && view.inFront.empty());
    }
};

SIGHTLINE_TEST(JourneyTest)
#include "journey_test.moc"
