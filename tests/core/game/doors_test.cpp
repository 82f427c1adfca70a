#include "core/doors/game_layout.h"
#include "core/doors/linking.h"
#include "core/game/decisions.h"
#include "core/game/door_findings.h"
#include "core/game/own_names.h"
#include "core/game/reading.h"
#include "tests/support/game_sketch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

using namespace sightline;
using namespace sightline::test;

using SketchedMaps = std::map<std::string, std::vector<SketchedObject>>;
Q_DECLARE_METATYPE(SketchedMaps)

class DoorsTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Game> gameOf(const ScratchFolder& folder, const SketchedMaps& maps = {})
    {
        for (const auto& [name, objects] : maps)
            folder.write(name + ".tmx", sketchMap(objects));
        return readWholeGame(folder.path()).value();
    }

    /// Such as `a>b@16,32`, with `!` for what is missing.
    static QString doorsOf(const Game& game)
    {
        QStringList doors;
        for (const Door& door : game.doors()) {
            const Point at = door.arrival.value_or(Point());
            doors << QString::fromStdString(door.from->file.stem().string() + '>' + door.target.stem().string() +
                                            (door.arrival ? fmt::format("@{},{}", at.x, at.y) : "") +
                                            (door.fault != Door::Fault::None ? "!" : ""));
        }
        return doors.join(' ');
    }

    static void addConventions()
    {
        QTest::addColumn<SketchedMaps>("maps");
        QTest::addColumn<QString>("doors");
        const auto row = [](const char* name, const std::vector<std::string>& out, const std::vector<std::string>& back,
                            const QString& doors) {
            QTest::newRow(name) << SketchedMaps{{"hall", {{"gate", "Thing", 1, 2, out}}},
                                                {"yard", {{"arch", "Thing", 3, 4, back}}}}
                                << doors;
        };
        const QString atEachOther = "hall>yard@48,64 yard>hall@16,32";
        const QString atCells = "hall>yard@80,96 yard>hall@32,48";
        row("name", {"zork=yard", "quux=arch"}, {"zork=hall", "quux=gate"}, atEachOther);
        row("id", {"Goal=YARD", "GoalID:int=1"}, {"Goal=HALL", "GoalID:int=1"}, atEachOther);
        row("cell", {"m=yard", "tx=5", "ty=6"}, {"m=hall", "tx=2", "ty=3"}, atCells);
        row("pixel", {"m=yard.tmx", "destX:int=80", "destY:int=96"}, {"m=hall.tmx", "destX:int=32", "destY:int=48"},
            atCells);
        row("script", {"do1=say hi", "do2=jump yard.tmx,5,6,0.3"}, {"do1=jump hall.tmx,2,3"}, atCells);
        row("packed", {"go=yard:5,6"}, {"go=hall:2,3"}, atCells);
        row("shipped elsewhere", {"via=tilemaps/yard.tmx,5,6"}, {"via=tilemaps/hall.tmx,2,3"}, atCells);
        row("export", {"via=out/yard.txt,5,6"}, {"via=out/hall.txt,2,3"}, atCells);
        row("url", {"url=yard.tmx#arch"}, {"url=hall.tmx#gate"}, atEachOther);
        row("leads back", {"beyond=yard"}, {"beyond=hall"}, atEachOther);
        row("file", {"next:file=yard.tmx"}, {"next:file=hall.tmx"}, atEachOther);
        QTest::newRow("came from")
            << SketchedMaps{{"hall", {{"portal", "yard", 1, 2}, {"start", "", 2, 3, {"state=yard"}}}},
                            {"yard", {{"portal", "hall", 3, 4}, {"start", "", 5, 6, {"state=hall"}}}}}
            << atCells;
    }

private slots:
    void guessesEachConvention_data() { addConventions(); }
    void guessesEachConvention()
    {
        QFETCH(SketchedMaps, maps);
        QFETCH(QString, doors);
        const ScratchFolder folder;
        const auto guessed = gameOf(folder, maps);
        QCOMPARE(doorsOf(*guessed), doors);
        QCOMPARE(guessed->doors().front().objectId(), ObjectId{1});

        VERIFY_OK(confirmGuesses(*guessed));
        const auto confirmed = gameOf(folder);
        QVERIFY(confirmed->guesses().empty());
        QCOMPARE(doorsOf(*confirmed), doors);
    }

    void linksBothWaysInEachConvention_data() { addConventions(); }
    void linksBothWaysInEachConvention()
    {
        QFETCH(SketchedMaps, maps);
        const ScratchFolder folder;
        maps["shed"] = {};
        Store store;
        const auto make = [&](const DoorLink& link) {
            Transaction edit = store.begin("Link");
            const DoorLink made = linkDoor(edit, *gameOf(folder), link).value();
            std::ignore = edit.commit();
            store.save(FileId::None).value();
            return made;
        };
        gameOf(folder, maps);
        const DoorLink link = make({{folder.path("yard.tmx"), {}, {136, 40}}, {folder.path("shed.tmx"), {}, {72, 88}}});
        make(wayBackOf(store, *gameOf(folder), link).value());

        const auto game = gameOf(folder);
        const IndexedMap* shed = game->index().find(folder.path("shed.tmx"));
        QVERIFY2(game->doorsInto(shed).size() == 1 && game->doorsFrom(shed).size() == 1, qPrintable(doorsOf(*game)));
        const Door& in = *game->doorsInto(shed).front();
        const Door& out = game->doorsFrom(shed).front();
        QCOMPARE(in.box().value(), (Rect{128, 32, 16, 16}));
        QVERIFY(in.arrivalBox().value().grown(1).contains({72, 88}));
        QCOMPARE(out.target, folder.path("yard.tmx"));
        QVERIFY(length(out.arrivalBox().value().center() - Point{136, 40}) <= 16);
        WallFinder walls;
        for (const auto& map : game->index().maps)
            QVERIFY(doorFindings(*game, *map, &walls).empty());
    }

    void aScriptedDoorGetsTheUsualLinesAndMayReplaceOthers()
    {
        const ScratchFolder folder;
        // The lines are numbered freely, and one arrives on the door that leads back.
        const auto game =
            gameOf(folder, {{"hall", {{"out", "event", 2, 7, {"do1=jump yard.tmx,3,4", "if10=at player"}}}},
                            {"inn", {{"out", "event", 2, 7, {"do10=jump yard.tmx,1,6", "if20=at player"}}}},
                            {"shed", {}},
                            {"yard",
                             {{"locked", "event", 5, 3, {"do1=say locked", "if1=faces it", "if2=key", "note=mine"}},
                              {"in", "event", 3, 3, {"do1=jump hall.tmx,2,7", "if1=at player", "if2=has sword"}},
                              {"in", "event", 1, 5, {"do1=jump inn.tmx,2,7", "if3=at player"}}}}});
        const DoorEnd locked{folder.path("yard.tmx"), ObjectId{1}, {88, 56}};
        QCOMPARE(otherJobOf(*game, locked).size(), 3U);
        QVERIFY(otherJobOf(*game, {locked.file, ObjectId{2}}).empty());

        Store store;
        Transaction edit = store.begin("Link");
        const DoorLink link =
            linkDoor(edit, *game, {locked, {folder.path("shed.tmx"), {}, {72, 120}}, false, true}).value();
        VERIFY_OK(edit.commit());
        store.save(FileId::None).value();
        QStringList lines;
        const auto linked = gameOf(folder);
        const Object& door = *linked->index().find(locked.file)->outline.findObject(locked.object);
        for (const Property& property : *door.properties)
            lines << QString::fromStdString(property.name + '=' + std::get<std::string>(property.value));
        lines.sort();
        QCOMPARE(door.name, "to_shed");
        QCOMPARE(lines.join(';'), "do1=jump shed.tmx,4,7;if1=at player;note=mine");
        QCOMPARE(wayBackOf(store, *linked, link).value().door.scene, (Point{72, 120}));
        QVERIFY(!liesInWall(store, link.door));
    }

    void aNewMapDoesNotTakeTheSlugOfItsModel()
    {
        const ScratchFolder folder;
        folder.write("east_old_town.tmx", sketchMap({}, {"slug=old_town", "kind=town"}));
        folder.write("east_port.tmx", sketchMap({}, {"slug=port", "kind=town"}));
        const auto game = gameOf(folder);
        Map map = game->index().find(folder.path("east_old_town.tmx"))->outline;
        nameAfterFile(map, game->index(), folder.path("east_old_town.tmx"), folder.path("east_camp.tmx"));
        QCOMPARE(std::get<std::string>(findProperty(map.properties, "slug")->value), "camp");
        QCOMPARE(std::get<std::string>(findProperty(map.properties, "kind")->value), "town");
    }

    void takesNothingElseForADoor_data()
    {
        QTest::addColumn<SketchedMaps>("maps");
        QTest::newRow("music") << SketchedMaps{{"cave", {{"zone", "", 1, 1, {"music=town"}}}},
                                               {"town", {{"zone", "", 1, 1, {"music=cave"}}}}};
        QTest::newRow("levels of enemies") << SketchedMaps{{"1", {{"bat", "Enemy", 1, 1, {"level:int=2"}}}},
                                                           {"2", {{"rat", "Enemy", 1, 1, {"level:int=1"}}}}};
        QTest::newRow("talk") << SketchedMaps{{"castle", {{"guard", "", 1, 1, {"says=The town is lost"}}}},
                                              {"town", {{"cook", "", 1, 1, {"says=See the castle, friend"}}}}};
        QTest::newRow("own map") << SketchedMaps{{"cave", {{"bat", "", 1, 1, {"home=cave"}}}},
                                                 {"town", {{"cat", "", 1, 1, {"home=town"}}}}};
        QTest::newRow("kinds") << SketchedMaps{{"boss", {}},
                                               {"cave", {}},
                                               {"town",
                                                {{"a", "MapEnemy", 1, 1, {"kind=boss"}},
                                                 {"b", "MapEnemy", 1, 1, {"habitat=cave"}},
                                                 {"c", "MapEnemy", 1, 1, {"habitat=boss"}}}}};
        QTest::newRow("by chance") << SketchedMaps{
            {"well", {}},
            {"town", {{"a", "", 1, 1, {"item=well"}}, {"b", "", 1, 1, {"item=rope"}}, {"c", "", 1, 1, {"item=lamp"}}}}};
    }
    void takesNothingElseForADoor()
    {
        QFETCH(SketchedMaps, maps);
        const ScratchFolder folder;
        QCOMPARE(doorsOf(*gameOf(folder, maps)), "");
    }

    void aMapItselfMayLeadOn()
    {
        const ScratchFolder folder;
        folder.write("one.tmx", sketchMap({}, {"nextLevel=two", "region=two"}));
        folder.write("two.tmx", sketchMap({}, {"nextLevel=three", "region=three"}));
        folder.write("three.tmx", sketchMap({}, {"nextLevel=foru"}));
        QCOMPARE(doorsOf(*gameOf(folder, {{"four", {}}})), "one>two three>! two>three");
    }

    void leavesOutTheLevelOfAnEnemy()
    {
        const ScratchFolder folder;
        QCOMPARE(doorsOf(*gameOf(folder,
                                 {{"hall", {{"a", "Door", 1, 1, {"level=yard"}}, {"bat", "Enemy", 2, 2, {"level=3"}}}},
                                  {"yard", {}}})),
                 "hall>yard");
    }

    void reportsWhatIsBrokenWithTheNearestName()
    {
        const ScratchFolder folder;
        folder.write("sightline.json", "{\"version\": 1, \"doors\": [{\"map\": \"m\", \"arrival\": \"to\", \"column\": "
                                       "\"c\", \"row\": \"r\", \"places\": [\"menu\"]}]}");
        const auto game = gameOf(folder, {{"hall",
                                           {{"", "", 1, 1, {"m=yrad"}},
                                            {"", "", 1, 1, {"m=yard", "to=arhc"}},
                                            {"", "", 1, 1, {"m=yard", "c=10", "r=1"}},
                                            {"", "", 1, 1, {"m=yard", "c=3", "r=0"}},
                                            {"", "", 1, 1, {"m=yard", "c=9", "r=7"}},
                                            {"", "", 1, 1, {"m=menu"}},
                                            {"", "", 1, 1, {"m=room3"}}}},
                                          {"yard", {{"arch", "", 3, 4}}},
                                          {"room1", {}},
                                          {"room2", {}}});
        WallFinder walls;
        QStringList found;
        for (const Finding& finding : doorFindings(*game, *game->index().find(folder.path("hall.tmx")), &walls))
            found << QString::fromStdString(
                fmt::format("{} {} {}", number(finding.publicId),
                            finding.problem.severity == Severity::Error ? "error" : "warning", finding.mended.second));
        QCOMPARE(found, (QStringList{"1 error yard", "2 error arch", "3 warning ", "4 warning ", "7 error "}));
    }

    void namesAMapInManyWays()
    {
        const ScratchFolder folder;
        const auto game = gameOf(folder, {{"maps/a/inn", {}}, {"maps/b/inn", {}}, {"maps/b/town", {}}});
        const IndexedMap& from = *game->index().find(folder.path("maps/b/town.tmx"));
        const auto found = [&](const char* text) {
            const IndexedMap* map = game->names().find(text, from);
            return map ? game->index().nameOf(map->file) : "";
        };
        for (const char* text : {"a/inn", "../a/inn.tmx", "A\\Inn.TMX", "res://maps/a/inn.tscn", " maps/a/inn "})
            QCOMPARE(found(text), "maps/a/inn.tmx");
        QCOMPARE(found("inn"), "maps/b/inn.tmx");
        for (const char* text : {"c/inn", "inn.png", "inn.tmj"})
            QCOMPARE(found(text), "");
    }

    void aMapInASubfolderFindsTheRestOfItsGame()
    {
        const ScratchFolder folder;
        folder.write(".git/HEAD", "");
        folder.write("maps/town/inn.tmx", sketchMap({{"door", "", 1, 1, {"map=cave", "to=mouth"}}}));
        folder.write("maps/wild/cave.tmx", sketchMap({{"mouth", "", 2, 2}}));
        QCOMPARE(widerRootOf(*readGame(placeAt(folder.path("maps/town/inn.tmx")).value()).value()),
                 folder.path("maps"));
        QCOMPARE(doorsOf(*readWholeGame(folder.path("maps/town/inn.tmx")).value()), "inn>cave@32,32");
    }

    void laysMapsOutOnTheSidesOfTheirDoors()
    {
        const ScratchFolder folder;
        const auto game = gameOf(folder, {{"hub", {{"", "", 9, 4, {"map=east"}}, {"", "", 5, 0, {"map=north"}}}},
                                          {"east", {{"", "", 0, 4, {"map=hub"}}}},
                                          {"north", {}},
                                          {"test", {{"", "", 1, 1, {"map=hub"}}}}});
        const GameLayout layout = layOutGame(*game);
        std::map<std::string, GameLayout::Spot> spots;
        for (const GameLayout::Spot& spot : layout.spots)
            spots[spot.map->file.stem().string()] = spot;
        QCOMPARE(spots["east"].cell - spots["hub"].cell, (CellPos{1, 0}));
        QCOMPARE(spots["north"].cell - spots["hub"].cell, (CellPos{0, -1}));
        QVERIFY(spots["test"].isApart && !spots["north"].isApart);
        QCOMPARE(layout.links.size(), 4U);
    }

    void refusesARuleThatMakesNoSense()
    {
        for (const char* row :
             {"{}", "{\"map\": \"m\", \"column\": \"c\"}", "{\"property\": \"p\", \"pattern\": \"{mpa}\"}"}) {
            const auto read =
                parseSettings(fmt::format("{{\"version\": 1, \"doors\": [{}]}}", row), "/a.tmx", "/sightline.json");
            QVERIFY2(!read && read.error().message.starts_with("doors[0]."), row);
        }
    }
};

SIGHTLINE_TEST(DoorsTest)
#include "core/game/own_names.h"
#include "doors_test.moc"
