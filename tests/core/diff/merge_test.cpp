#include "core/diff/diff.h"
#include "core/diff/merge.h"
#include "core/io/map_file.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "tests/core/diff/small_level.h"
#include "tests/support/random_map.h"
#include "tests/support/suite.h"

namespace sightline::test {
namespace {

using namespace level;

constexpr unsigned mergeSeeds = 300;

Map afterRandomEdits(Dice& dice, Map map)
{
    for (int edits = dice.between(1, 10); edits > 0; --edits)
        editAtRandom(dice, map, "/level");
    return map;
}

Map reread(const std::string& text)
{
    return parseMap(text, "/level/map", {.followReferences = false}).value().value;
}

Map throughFile(const Map& map, const char* file)
{
    return reread(mapText(map, file).value());
}

/// Without what `diff` is not to count.
Map meaningOf(Map map)
{
    map.nextLayerId = map.nextObjectId = 0;
    map.editEachLayer([](Layer& layer) {
        if (auto* tiles = layer.as<TileLayer>())
            tiles->format = LayerFormat::Csv;
    });
    return map;
}

/// Edits only what has an id of this parity, and cells in columns of it.
void editOwnHalf(Dice& dice, Map& map, int parity)
{
    map.editEachLayer([&](Layer& layer) {
        (parity == 0 ? layer.name : layer.className) += dice.oneIn(2) ? "!" : "";
        if (auto* tiles = layer.as<TileLayer>(); tiles && map.grid.width > 1)
            tiles->cells.set({dice.between(0, map.grid.width / 2 - 1) * 2 + parity, 0},
                             static_cast<Gid>(dice.between(0, 12)));
        auto* content = layer.as<ObjectLayer>();
        const ObjectList before = content ? content->objects : ObjectList();
        for (Object object : before) {
            setProperty(object.properties, {.name = parity == 0 ? "even" : "odd", .value = dice.text()});
            if (number(object.id) % 2 == parity)
                object.position.x += dice.between(0, 1);
            content->objects.replace(content->objects.indexOf(object.id).value(), object);
        }
    });
}

/// Adds objects that link to each other, each with the name of its target as its class.
void addLinkedPairs(Dice& dice, Map& map, const std::string& side)
{
    const LayerId layer = addLayer(map, side, ObjectLayer{});
    for (int pair = dice.between(1, 3); pair > 0; --pair) {
        const std::string name = side + std::to_string(pair);
        const ObjectId target = map.takeObjectId();
        objects(map, layer).append({.id = target, .name = name});
        objects(map, layer)
            .append({.id = map.takeObjectId(), .name = "link", .className = name, .properties = linkTo(target)});
    }
}

Map grownLeftAndUp(Map map)
{
    diffing::reframe(map, {.width = 25, .height = 12}, {5, 2});
    return map;
}

std::string tilesetAt(Map map, CellPos cell)
{
    const auto tile = tileOf(map, cells(map).at(cell));
    return tile ? tile->tileset().name + " " + std::to_string(tile->id) : "";
}

std::string oldMapText(const std::string& objects, const std::string& extra = {})
{
    return "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>\n" + extra +
           " <objectgroup name='a'>\n" + objects + " </objectgroup>\n</map>\n";
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT
private slots:
    void speaksAMapMakersWords()
    {
        const Map before = make();
        Map after = before;
        for (int x = 2; x < 9; ++x)
            cells(after).write({x, 3, 1, 2}, std::array<Gid, 2>{4, 4});
        change(after, coin, [](Object& object) { object.name = "gem_3"; });
        change(after, door, [](Object& object) {
            object.position.x = 176;
            object.properties = linkTo(coin);
        });
        place(after, "key", {8, 8});
        after.findLayer(walls)->opacity = 0.5;
        QCOMPARE(told(diff(before, after)),
                 QStringList({"Walls: 14 cells near 5,3", "Walls: opacity changed from 1 to 0.5",
                              "coin_3 renamed to gem_3", "door moved from 160,128 to 176,128",
                              "door: property \"target\" added: object #1", "key added to Things at 8,8"}));
    }

    void aRemovedLayerWithoutANameGoesByItsId()
    {
        Map before = make();
        addLayer(before, "", GroupLayer{});
        QCOMPARE(told(diff(before, make())), QStringList{"group #3: group removed"});
    }

    void aResizeIsOneChange()
    {
        QCOMPARE(told(diff(make(), grownLeftAndUp(make()))),
                 QStringList{"Map: resized from 20×10 to 25×12, with everything moved by 5,2"});
    }

    void cellsThatKeepTheirTilesUnderNewGidsDoNotDiffer()
    {
        Map after = make();
        diffing::moveGids(after, std::array<Gid, 1>{50});
        QCOMPARE(told(diff(make(), after)), QStringList{"Tileset ground: first gid changed from 1 to 50"});
    }

    void objectsWithoutIdsAreMatchedByLikeness()
    {
        const Map before =
            reread(oldMapText("<object name='a' x='1'/><object name='b' x='2'/><object name='c' x='3'/>"));
        const Map after = reread(oldMapText("<object name='b' x='2'/><object name='c' x='9'/>"));
        QCOMPARE(told(diff(before, after)), QStringList({"c moved from 3,0 to 9,0", "a removed from a"}));
        QCOMPARE(told(diff(after, throughFile(after, "/level/map.json"))), QStringList());
    }

    void isEmptyJustWhenTheMapsAreEqual()
    {
        for (unsigned seed = 0; seed < mergeSeeds; ++seed) {
            Dice dice(seed);
            Map before = randomMap(dice, "/level");
            QCOMPARE(told(diff(throughFile(before, "/level/a.tmx"), throughFile(before, "/level/a.json"))),
                     QStringList());
            for (int edit = 0; edit < 5; ++edit) {
                Map after = before;
                editAtRandom(dice, after, "/level");
                const bool equal = meaningOf(before) == meaningOf(after);
                QVERIFY2(diff(before, after).empty() == equal, qPrintable(QString::number(seed)));
                QVERIFY2((outline(before) == outline(after)) == (before == after), qPrintable(QString::number(seed)));
                before = after;
            }
        }
    }
};

class MergeTest : public QObject {
    Q_OBJECT
private slots:
    void anUnchangedSideGivesTheOtherSide()
    {
        for (unsigned seed = 0; seed < mergeSeeds; ++seed) {
            Dice dice(seed);
            const Map base = randomMap(dice, "/level");
            const Map edited = afterRandomEdits(dice, base);
            for (const Merged& merged :
                 {merge(base, base, edited), merge(base, edited, base), merge(base, edited, edited)}) {
                QCOMPARE(told(merged.conflicts) + told(diff(merged.map, edited)), QStringList());
                QVERIFY2(merged.map == edited, qPrintable(QString::number(seed)));
            }
        }
    }

    void disjointEditsMergeToBothInEitherOrder()
    {
        for (unsigned seed = 0; seed < mergeSeeds; ++seed) {
            Dice dice(seed);
            const Map base = randomMap(dice, "/level");
            const auto edited = [&](Map map, int parity) {
                Dice own(2 * seed + static_cast<unsigned>(parity));
                editOwnHalf(own, map, parity);
                return map;
            };
            const Map even = edited(base, 0);
            const Map odd = edited(base, 1);
            for (const Merged& merged : {merge(base, even, odd), merge(base, odd, even)})
                QCOMPARE(told(merged.conflicts) + told(diff(merged.map, edited(even, 1))), QStringList());
        }
    }

    void anyMergeIsAValidMapWhoseLinksKeepTheirTargets()
    {
        for (unsigned seed = 0; seed < mergeSeeds; ++seed) {
            Dice dice(seed);
            const Map base = randomMap(dice, "/level");
            Map ours = afterRandomEdits(dice, base);
            Map theirs = afterRandomEdits(dice, base);
            addLinkedPairs(dice, ours, "ours");
            addLinkedPairs(dice, theirs, "theirs");
            const Merged merged = merge(base, ours, theirs, {.winner = dice.upTo(Side::Theirs)});
            const Map map = throughFile(merged.map, "/level/a.tmx");
            QCOMPARE(told(diff(merged.map, map)), QStringList());

            int faults = 0;
            const auto countLinks = [](const Map& counted) {
                int links = 0;
                counted.forEachObject([&](const Layer&, const Object& object) { links += object.name == "link"; });
                return links;
            };
            map.forEachLayer(
                [&](const Layer& layer) { faults += layer.storedId || number(layer.id) >= merged.map.nextLayerId; });
            map.forEachObject([&](const Layer&, const Object& object) {
                faults += object.storedId || number(object.id) >= merged.map.nextObjectId;
                if (object.name == "link")
                    faults +=
                        map.findObject(std::get<ObjectId>(object.properties[0].value)) != named(map, object.className);
            });
            QVERIFY2(faults == 0, qPrintable(QString::number(seed)));
            QCOMPARE(countLinks(map), countLinks(ours) + countLinks(theirs));
            if (merged.conflicts.empty())
                QCOMPARE(merge(base, theirs, ours).map.objectCount(), map.objectCount());
        }
    }

    void whatAMergeLeavesAloneStaysShared()
    {
        Map base = make();
        for (int count = 0; count < 2000; ++count)
            place(base, "coin");
        Map theirs = base;
        change(theirs, door, [](Object& object) { object.name = "gate"; });
        place(theirs, "key");
        Merged merged = merge(base, base, theirs);
        QVERIFY(merged.map == theirs);
        QVERIFY(objects(merged.map).notSharedWith(objects(base)).size() < 600);
    }

    void aConflictKeepsTheWinnerAndTheRestOfBoth()
    {
        const Map base = make();
        Map ours = base;
        Map theirs = base;
        cells(ours).set({1, 1}, 2);
        cells(theirs).write({1, 1, 2, 1}, std::array<Gid, 2>{3, 3});
        change(ours, coin, [](Object& object) { object.name = "gem"; });
        change(theirs, coin, [](Object& object) {
            object.name = "ruby";
            object.rotation = 90;
        });
        Merged merged = merge(base, ours, theirs);
        QCOMPARE(told(merged.conflicts),
                 QStringList({"gem: name is \"gem\" in ours but \"ruby\" in theirs",
                              "Walls: 1 cell at 1,1 painted differently in ours and in theirs"}));
        QCOMPARE(cells(merged.map).at({1, 1}), 2U);
        QCOMPARE(cells(merged.map).at({2, 1}), 3U);
        QCOMPARE(named(merged.map, "gem")->rotation, 90);
        QCOMPARE(told(diff(merge(base, ours, theirs, {.winner = Side::Theirs}).map, theirs)), QStringList());
    }

    void deletingWhatTheOtherSideUsesIsAConflict()
    {
        const Map base = make();
        Map deleter = base;
        deleter.layers.pop_back();
        Map user = base;
        change(user, door, [](Object& object) { object.properties = linkTo(coin); });
        const Merged kept = merge(base, user, deleter);
        QCOMPARE(told(kept.conflicts), QStringList({"Things: deleted in theirs but changed in ours",
                                                    "coin_3: deleted in theirs but linked to in ours",
                                                    "door: deleted in theirs but changed in ours"}));
        QVERIFY(kept.map == user);
        QVERIFY(merge(base, deleter, user).map == deleter);
    }

    void groupsPutInsideEachOtherConflict()
    {
        Map base = make();
        base.layers.clear();
        addLayer(base, "A", GroupLayer{});
        addLayer(base, "B", GroupLayer{});
        const auto nested = [&](std::size_t inner) {
            Map map = base;
            map.layers = {base.layers[1 - inner]};
            map.layers[0].as<GroupLayer>()->layers = {base.layers[inner]};
            return map;
        };
        const Merged merged = merge(base, nested(0), nested(1));
        QCOMPARE(merged.conflicts.size(), 1U);
        QVERIFY(merged.map == nested(0));
    }

    void aLinkInAJsonClassFollowsByTheProject()
    {
        const Map base = make();
        Map ours = base;
        Map theirs = base;
        place(ours, "rock");
        const ObjectId gate = place(theirs, "gate");
        const Properties members{{.name = "target", .type = PropertyType::Int, .value = std::int64_t{number(gate)}}};
        place(theirs, "lever", {}, {{"wire", PropertyType::Class, members, "Wire"}});
        const Project project{.classes = {{.id = 1, .name = "Wire", .members = linkTo(ObjectId::None)}}};
        const Map map = merge(base, ours, theirs, {.project = project}).map;
        QCOMPARE(diffing::linkTargets(map, project), std::unordered_set{named(map, "gate")->id});
    }

    void tilesetsThatBothAddedGetTheirOwnGids_data()
    {
        QTest::addColumn<bool>("loaded");
        QTest::newRow("embedded") << true;
        QTest::newRow("in files that are not there") << false;
    }
    void tilesetsThatBothAddedGetTheirOwnGids()
    {
        QFETCH(const bool, loaded);
        const auto withTileset = [&](const std::string& name, CellPos cell) {
            Map map = make();
            const TilesetRef unloaded{17, FileRef(name + ".tsx", "/level"), Tileset{.name = name}, true};
            map.tilesets.push_back(loaded ? sheet(name, 17) : unloaded);
            cells(map).set(cell, 20 | flipHorizontal);
            return map;
        };
        Merged merged = merge(make(), withTileset("trees", {0, 0}), withTileset("rocks", {1, 0}));
        QCOMPARE(told(merged.conflicts), QStringList());
        QCOMPARE(tilesetAt(merged.map, {0, 0}), "trees 3");
        QCOMPARE(tilesetAt(merged.map, {1, 0}), "rocks 3");
        QCOMPARE(flipsOf(cells(merged.map).at({1, 0})), flipHorizontal);
        QVERIFY(merged.map.tilesets[2].firstGid >= 33);
    }

    void aRemovedTilesetStaysIfTheOtherSidePaintedWithIt()
    {
        Map base = make();
        base.tilesets.push_back(sheet("trees", 17));
        base.tilesets.push_back(sheet("rocks", 33));
        Map remover = make();
        remover.tilesets.push_back(sheet("rocks", 17));
        Map painter = base;
        cells(painter).set({0, 0}, 35);
        const Merged clean = merge(base, painter, remover);
        QCOMPARE(clean.map.tilesets.size(), 2U);
        QCOMPARE(tilesetAt(clean.map, {0, 0}), "rocks 2");

        cells(painter).set({1, 0}, 18);
        const Merged merged = merge(base, remover, painter);
        QCOMPARE(told(merged.conflicts), QStringList{"Tileset trees: deleted in ours but used in theirs, so it stays"});
        QCOMPARE(tilesetAt(merged.map, {1, 0}), "trees 1");
    }

    void editsFollowAResize()
    {
        Map edited = make();
        cells(edited).set({3, 3}, 5);
        place(edited, "key", {16, 16});
        change(edited, coin, [](Object& object) { object.position.x += 8; });
        for (const Merged& merged :
             {merge(make(), edited, grownLeftAndUp(make())), merge(make(), grownLeftAndUp(make()), edited)}) {
            QCOMPARE(told(merged.conflicts), QStringList());
            QVERIFY(merged.map == grownLeftAndUp(edited));
        }
    }

    void aResizeThatCutsEditsOffConflicts()
    {
        Map narrow = make();
        diffing::reframe(narrow, {.width = 15, .height = 10}, {});
        cells(narrow).write({15, 9, 5, 1}, std::array<Gid, 5>{});
        Map edited = make();
        cells(edited).set({18, 2}, 5);
        const Merged unresized = merge(make(), edited, narrow);
        QCOMPARE(unresized.conflicts.size(), 1U);
        QVERIFY(unresized.map == edited);
        const Merged cut = merge(make(), narrow, edited);
        QCOMPARE(told(cut.conflicts), QStringList{"Walls: 1 cell at 18,2 painted outside the resized map"});
        QVERIFY(cut.map == narrow);
    }

    void aResizeWhoseAnchorCannotBeToldConflicts()
    {
        const auto filled = [](int width) {
            Map map = make();
            map.layers.pop_back();
            diffing::reframe(map, {.width = width, .height = 10}, {});
            cells(map) = TileGrid::build({0, 0, width, 10}, [](std::span<Gid> all) { std::ranges::fill(all, 1U); });
            return map;
        };
        Map edited = filled(20);
        cells(edited).set({5, 5}, 2);
        const Merged merged = merge(filled(20), filled(24), edited);
        QCOMPARE(merged.conflicts.size(), 1U);
        QVERIFY(merged.map == filled(24));

        const auto blank = [&](int width, Gid gid) {
            Map map = filled(width);
            cells(map) = {};
            cells(map).set({width - 1, 0}, gid);
            return map;
        };
        QCOMPARE(merge(blank(20, 0), blank(24, 0), blank(20, 2)).conflicts.size(), 0U);
        QCOMPARE(merge(blank(20, 0), blank(24, 1), blank(20, 2)).conflicts.size(), 1U);
    }

    void whatNeitherSideChangedKeepsItsBytes()
    {
        const auto text = [](const char* first, const char* second, const std::string& extra = {}) {
            return oldMapText(std::string(first) + "  <object  name='b' x='2.50'   mine='1'/>\n" + second, extra);
        };
        const Map base = reread(text("  <object name='a' x='1'/>\n", "  <object name='c' x='3'/>\n"));
        const Map ours = reread(text("", "  <object name='c' x='3'/>\n"));
        const Map theirs =
            reread(text("  <object name='a' x='1'/>\n", "  <object name='c' x='7'/>\n", " <!-- new -->\n"));
        const Merged merged = merge(base, ours, theirs);
        QCOMPARE(told(merged.conflicts), QStringList());
        QCOMPARE(mapText(merged.map, "/level/map").value(),
                 text("", "  <object name='c' x='7'/>\n", " <!-- new -->\n"));

        const Map commented = reread(text("", "  <object name='c' x='3'/>\n", " <!-- ours -->\n"));
        const Merged both = merge(base, commented, theirs);
        QCOMPARE(told(both.conflicts), QStringList());
        QCOMPARE(mapText(both.map, "/level/map").value(),
                 text("", "  <object name='c' x='7'/>\n", " <!-- ours -->\n <!-- new -->\n"));
    }
};

SIGHTLINE_TEST(DiffTest)
SIGHTLINE_TEST(MergeTest)

} // namespace sightline::test

#include "merge_test.moc"
