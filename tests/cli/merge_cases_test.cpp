#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace sightline::test {
namespace {

QString smallMap(const QString& contents, const QString& counters = " nextlayerid='9' nextobjectid='9'")
{
    return "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'" + counters + ">\n" +
           contents + "\n</map>\n";
}

QString cellLayer(const QString& cells, const QString& attributes = "id='1' name='G'")
{
    return "<layer " + attributes + " width='4' height='2'><data encoding='csv'>" + cells + "</data></layer>";
}

QString objectLayer(const QString& objects, const QString& attributes = "id='2' name='O'")
{
    return "<objectgroup " + attributes + ">" + objects + "</objectgroup>";
}

QString sheetOf(int columns, int rows, const QString& tiles = {}, const QString& attributes = "firstgid='1'")
{
    return QString("<tileset %1 name='t' tilewidth='16' tileheight='16' tilecount='%2' columns='%3'>"
                   "<image source='s.png' width='%4' height='%5'/>%6</tileset>")
        .arg(attributes)
        .arg(columns * rows)
        .arg(columns)
        .arg(16 * columns)
        .arg(16 * rows)
        .arg(tiles);
}

struct MergeRun {
    int status = -1;
    QStringList conflicts{};
    QString text{};
};

MergeRun mergeIn(const ScratchFolder& folder, const QStringList& options = {},
                 const QStringList& files = {"base.tmx", "ours.tmx", "theirs.tmx"})
{
    const Reply reply = runSightline(folder.path(), QStringList{"merge", "-o", "out.tmx", "--json"} + files + options);
    MergeRun run{reply.status};
    for (const auto conflict : reply.json()["conflicts"].toArray())
        run.conflicts << conflict.toObject()["description"].toString();
    run.text = QString::fromStdString(folder.read("out.tmx")).replace('"', '\'');
    return run;
}

MergeRun mergeTexts(const QString& base, const QString& ours, const QString& theirs, const QStringList& options = {})
{
    const ScratchFolder folder;
    folder.write("base.tmx", base.toStdString());
    folder.write("ours.tmx", ours.toStdString());
    folder.write("theirs.tmx", theirs.toStdString());
    return mergeIn(folder, options);
}

MergeRun mergeFault(const std::string& name, const QStringList& options = {})
{
    const ScratchFolder folder;
    folder.copyFrom(fixturePath("faults/" + name));
    return mergeIn(folder, options);
}

} // namespace

class MergeCasesTest : public QObject {
    Q_OBJECT
private slots:
    void anUnsureMatchOfObjectsIsAConflict()
    {
        const MergeRun run = mergeFault("merge-idless-objects");
        QCOMPARE(run.conflicts,
                 QStringList{"blocker: changed in ours, but it cannot be told which object it is in theirs, if any"});
        QVERIFY2(run.text.contains("<object name='blocker' x='0' y='0' width='8' height='8' type='Locked'/>") &&
                     run.text.count("Locked") == 1,
                 qPrintable(run.text));
    }

    void aSureMatchWithoutIdsIsNoConflict()
    {
        const auto level = [](const QString& key, const QString& coin) {
            return smallMap(objectLayer("<object name='coin' x='0'/><object name='key' " + key +
                                            "/><object name='coin' " + coin + "/><object name='coin' x='90'/>",
                                        "name='O'"),
                            "");
        };
        const MergeRun run = mergeTexts(level("x='5'", "x='50'"), level("x='7'", "x='50' y='3'"),
                                        level("x='5' type='Gold'", "x='50' type='Big'"));
        QCOMPARE(run.status, 0);
        QVERIFY2(run.text.contains("name='key' type='Gold' x='7'") && run.text.contains("type='Big' x='50' y='3'"),
                 qPrintable(run.text));
    }

    void aRowThatSlidByOneStepIsInDoubt()
    {
        const auto row = [](int first, const QString& extra = {}) {
            return smallMap(
                objectLayer(QString("<object x='%1'/><object x='%2'%3/>").arg(first).arg(first + 16).arg(extra),
                            "name='O'"),
                "");
        };
        QCOMPARE(mergeTexts(row(0), row(16), row(0, " type='Last'")).status, 1);
    }

    void equalObjectsOnOneSpotAreToldApartByTheirOrder()
    {
        const auto twins = [](const QString& first, const QString& second) {
            return smallMap(
                objectLayer(QString("<object name='a' %1/><object name='a' %2/>").arg(first, second), "name='O'"), "");
        };
        const QString base = twins("x='9'", "x='9'");
        const QString turned = twins("x='9' rotation='90'", "x='9'");
        const MergeRun run = mergeTexts(base, turned, twins("x='9'", "x='30'"));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.text, twins("x='9' rotation='90'", "x='30'"));
        QCOMPARE(mergeTexts(base, turned, twins("x='30'", "x='9'")).status, 1);
        QCOMPARE(mergeTexts(base, turned, turned).status, 0);
    }

    void equalObjectsOnOneSpotAreToldApartByUnknownKeys()
    {
        const auto with = [](const QString& objects) { return smallMap(objectLayer(objects, "name='O'"), ""); };
        const MergeRun run = mergeTexts(with("<object x='9' by='ann'/><object x='9'/>"), with("<object x='9'/>"),
                                        with("<object x='9' by='ann'/><object name='b' x='9'/>"));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.text, with("<object name='b' x='9'/>"));
    }

    void anEditDoesNotLandOnWhatTookAnObjectsPlace()
    {
        const auto with = [](const QString& first, const QString& second = {}) {
            return smallMap(objectLayer(first, "name='O'") + objectLayer("<object name='z'/>" + second, "name='P'"),
                            "");
        };
        const QString coin = "<object name='coin' x='9'/>";
        const MergeRun run = mergeTexts(with(coin), with("<object name='coin' x='40'/>", coin),
                                        with("<object name='coin' type='Gold' x='9'/>"));
        QCOMPARE(run.status, 1);
        QVERIFY(!run.text.contains("Gold"));
    }

    void contentsThatWentToAnotherLayerAreNoChangeOfName()
    {
        const auto groups = [](const QString& first, const QString& second, const QString& more = {}) {
            return smallMap(QString("<group name='A'%3>%1</group><group name='B'>%2</group>").arg(first, second, more),
                            "");
        };
        const auto layers = [](const QString& first, const QString& second, const QString& more = {}) {
            return smallMap(objectLayer(first, "name='A'" + more) + objectLayer(second, "name='B'"), "");
        };
        const QString child = "<imagelayer name='sky'/>";
        const QString objects = "<object name='a' x='1'/><object name='b' x='2'/><object name='c' x='3'/>";
        const QString mark = " class='Roof'";
        for (const MergeRun& run : {mergeTexts(groups(child, ""), groups("", child), groups(child, "", mark)),
                                    mergeTexts(layers(objects, ""), layers("", objects), layers(objects, "", mark))}) {
            QVERIFY2(run.status == 1 || run.text.contains("name='A'" + mark), qPrintable(run.text));
            QVERIFY2(!run.text.contains("name='B'" + mark), qPrintable(run.text));
        }
    }

    void anExportsTargetAndFormatGoTogether()
    {
        const auto exporting = [](const QString& target) {
            return smallMap("<editorsettings><export target='" + target + "' format='lua'/></editorsettings>");
        };
        const MergeRun run = mergeTexts(exporting("a.lua"), exporting("b.lua"), smallMap(""));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.text, exporting("b.lua"));
    }

    void aResizeThatIsTakenBackLeavesItsSidesLayerFormat()
    {
        const auto sized = [](const QString& width, const QString& data) {
            return "<map orientation='orthogonal' width='" + width +
                   "' height='1' tilewidth='16' tileheight='16'><layer id='1' name='G' width='" + width +
                   "' height='1'>" + data + "</layer></map>";
        };
        const MergeRun run =
            mergeTexts(sized("2", "<data encoding='csv'>1,2</data>"), sized("3", "<data encoding='csv'>1,2,0</data>"),
                       sized("1", "<data encoding='base64'>AQAAAA==</data>"));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.text.contains("AQAAAAIAAAAAAAAA"), qPrintable(run.text));
    }

    void whatBothAddedKeepsItsTurnAmongWhatOneReordered()
    {
        const auto ordered = [](std::initializer_list<int> ids, const QString& attributes = "id='2' name='O'") {
            QString objects;
            for (const int id : ids)
                objects += QString("<object id='%1' x='%1'/>").arg(id);
            return smallMap(objectLayer(objects, attributes));
        };
        const QString renamed = "id='2' name='P'";
        QCOMPARE(mergeTexts(ordered({1, 2, 3}), ordered({1, 2, 3, 4}, renamed), ordered({2, 3, 1, 4})).text,
                 ordered({2, 3, 1, 4}, renamed));
    }

    void anAnimationOfTilesThatWereCutOffIsNotKeptInPart()
    {
        const QString animation = "<tile id='0'><animation><frame tileid='1' duration='5'/>"
                                  "<frame tileid='3' duration='5'/></animation></tile>";
        const MergeRun run =
            mergeTexts(smallMap(sheetOf(2, 2)), smallMap(sheetOf(2, 1)), smallMap(sheetOf(2, 2, animation)));
        QCOMPARE(run.status, 1);
        QVERIFY2(!run.text.contains("<frame"), qPrintable(run.text));
    }

    void aCopyInThePlaceOfALinkedObjectDoesNotTakeItsId()
    {
        const auto with = [](const QString& objects, const QString& attributes = "id='2' name='O'") {
            return smallMap(objectLayer("<object id='1'><properties><property name='to' type='object' value='2'/>"
                                        "</properties></object>" +
                                            objects,
                                        attributes));
        };
        const QString door = "<object id='2' name='door' x='9'/>";
        const QString copied = "<object id='2' name='door' x='40'/><object id='3' name='door' x='9' y='0'/>";
        const QString renamed = "id='2' name='P'";
        const MergeRun run = mergeTexts(with(door), with(door, renamed), with(copied));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.text, with(copied, renamed));
    }

    void aRepeatedIdNamesNoObject()
    {
        const QString second = "<object id='1' name='b' x='9'/>";
        const MergeRun run =
            mergeTexts(smallMap(objectLayer("<object id='1' name='a'/>" + second)), smallMap(objectLayer(second)),
                       smallMap(objectLayer("<object id='1' name='a' type='Red'/>" + second)));
        QCOMPARE(run.conflicts, QStringList{"a: deleted in ours but changed in theirs"});
        QVERIFY(!run.text.contains("Red"));
    }

    void paintDoesNotLandOnALayerThatTookAnothersPlace()
    {
        const MergeRun run = mergeFault("merge-idless-layers");
        QCOMPARE(run.conflicts,
                 QStringList{"Walls: changed in theirs, but it cannot be told which layer it is in ours, if any"});
        QVERIFY(run.text.contains("0,0,0,9,0,0,0,0") && !run.text.contains("Walls"));
        const MergeRun both = mergeFault("merge-idless-layers", {"--prefer", "theirs"});
        QVERIFY(both.status == 0 && both.text.contains("0,0,0,9,0,0,0,0") && both.text.contains("Walls"));
    }

    void paintFollowsALayerThatWasOnlyRenamed()
    {
        const auto level = [](const QString& name, const QString& cells) {
            return smallMap(sheetOf(4, 4) + cellLayer(cells, "name='" + name + "'"), "");
        };
        QCOMPARE(mergeTexts(level("A", "1,2,0,0,0,0,0,0"), level("B", "1,2,0,0,0,0,0,0"), level("A", "1,2,3,0,0,0,0,0"))
                     .text,
                 level("B", "1,2,3,0,0,0,0,0"));
    }

    void theIdsThatOneSideGaveAnOldMapStay()
    {
        const MergeRun run =
            mergeTexts(smallMap(objectLayer("<object name='a'/><object name='b' x='1'/>", "name='O'"), ""),
                       smallMap(objectLayer("<object name='b' x='2'/>", "name='O'"), ""),
                       smallMap(objectLayer("<object id='1' name='a'/><object id='2' name='b' x='1'/>")));
        QCOMPARE(run.text, smallMap(objectLayer("<object id='2' name='b' x='2'/>")));
    }

    void theirCellsAndTileDataFollowAWiderSheet()
    {
        const MergeRun run = mergeFault("merge-wider-sheet");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.text.contains(">7,7,0,0,0,0,0,0<"), qPrintable(run.text));

        const QString cells = cellLayer("6,0,0,0,0,0,0,0");
        const MergeRun data =
            mergeTexts(smallMap(sheetOf(4, 4) + cells), smallMap(sheetOf(4, 4, "<tile id='8' type='Lava'/>") + cells),
                       smallMap(sheetOf(5, 4) + cellLayer("7,0,0,0,0,0,0,0")));
        QVERIFY2(data.status == 0 && data.text.contains("<tile id='10' type='Lava'/>"), qPrintable(data.text));
    }

    void aWiderSheetWhoseNumbersWereKeptIsAConflict()
    {
        const MergeRun run = mergeTexts(smallMap(sheetOf(4, 4) + cellLayer("6,0,0,0,0,0,0,0")),
                                        smallMap(sheetOf(5, 4) + cellLayer("6,0,0,0,0,0,0,0")),
                                        smallMap(sheetOf(4, 4) + cellLayer("6,9,0,0,0,0,0,0")));
        QCOMPARE(run.status, 1);
        QVERIFY(run.conflicts.first().contains("from 4 to 5 columns in ours"));
    }

    void aWiderSheetInAFileIsCarriedOrSuspected()
    {
        const ScratchFolder folder;
        const auto write = [&](const std::string& name, int columns, const QString& cells) {
            folder.write(name + "/m.tmx",
                         smallMap("<tileset firstgid='1' source='t.tsx'/>" + cellLayer(cells)).toStdString());
            folder.write(name + "/t.tsx", sheetOf(columns, 4, {}, "").toStdString());
        };
        write("base", 4, "6,10,0,0,0,0,0,0");
        write("ours", 5, "7,12,0,0,0,0,0,0");
        write("theirs", 4, "6,10,14,0,0,0,0,0");
        const QStringList files{"base/m.tmx", "ours/m.tmx", "theirs/m.tmx"};
        const MergeRun known = mergeIn(folder, {}, files);
        QVERIFY2(known.status == 0 && known.text.contains(">7,12,17,0,"), qPrintable(known.text));

        for (const char* name : {"base/t.tsx", "ours/t.tsx"})
            std::filesystem::remove(folder.path(name));
        const MergeRun guessed = mergeIn(folder, {}, files);
        QVERIFY2(guessed.status == 1 && guessed.text.contains(">7,12,17,0,"), qPrintable(guessed.text));

        // One stamp was painted over another.
        write("ours", 4, "7,11,0,0,0,0,0,0");
        QCOMPARE(mergeIn(folder, {}, files).status, 0);
    }

    void aRemovedTileStaysWhileTheOtherSideUsesIt()
    {
        const MergeRun run = mergeFault("merge-removed-tile");
        QCOMPARE(run.conflicts, QStringList{"Tileset c: tile 1 was deleted in ours but used in theirs"});
        QVERIFY(run.text.contains("tree.png") && run.text.contains(">1,0,2,0,"));
        const MergeRun removed = mergeFault("merge-removed-tile", {"--prefer", "ours"});
        QVERIFY(removed.status == 0 && !removed.text.contains("tree.png") && removed.text.contains(">1,0,0,0,"));
    }

    void aTileThatWasCutOffTheSheetIsNotPainted()
    {
        const QString cells = cellLayer("1,0,0,0,0,0,0,0");
        const MergeRun run = mergeTexts(smallMap(sheetOf(4, 4) + cells), smallMap(sheetOf(3, 4) + cells),
                                        smallMap(sheetOf(4, 4) + cellLayer("1,4,5,0,0,0,0,0")));
        QCOMPARE(run.conflicts,
                 QStringList{"G: 1 cell at 1,0 had a tile in theirs that was deleted in ours, and lost it"});
        QVERIFY2(run.text.contains(">1,0,4,0,"), qPrintable(run.text));
    }

    void picturesThatBothAddedUnderOneIdAreBothKept()
    {
        const auto level = [](const QString& added, const QString& cells) {
            const QString tile = "<tile id='%1'><image source='%2.png' width='16' height='16'/></tile>";
            return smallMap("<tileset firstgid='1' name='c' tilewidth='16' tileheight='16'>" + tile.arg("0", "a") +
                            (added.isEmpty() ? "" : tile.arg("1", added)) + "</tileset>" +
                            cellLayer(cells + ",0,0,0,0,0,0"));
        };
        const MergeRun run = mergeTexts(level("", "0,0"), level("tree", "2,0"), level("rock", "0,2"));
        QVERIFY2(run.status == 0 && run.text.contains(">2,3,0,") &&
                     run.text.contains("<tile id='2'><image source='rock.png'"),
                 qPrintable(run.text));
    }

    void theirEditorSettingsAndUnreadValuesAreKept()
    {
        const MergeRun settings = mergeFault("merge-editorsettings");
        QVERIFY(settings.status == 0 && settings.text.contains("b.json") && settings.text.contains("name='b'"));
        const MergeRun value = mergeFault("merge-unread-value");
        QVERIFY(value.status == 0 && value.text.contains("rotation='def'") && value.text.contains("name='n'"));
    }

    void whatIsNotModelledMergesKeyByKey()
    {
        const auto level = [](const QString& attributes, const QString& inside) {
            return smallMap(
                objectLayer("<object id='1' " + attributes + (inside.isEmpty() ? "/>" : ">" + inside + "</object>")));
        };
        const QString base = level("a='1' b='1'", "");
        QCOMPARE(mergeTexts(base, level("a='2' b='1'", ""), level("a='1' b='1 2'", "<!-- why --><ai mode='x'/>")).text,
                 level("a='2' b='1 2'", "<ai mode='x'/><!-- why -->"));
        QCOMPARE(mergeTexts(base, level("a='2' b='1'", ""), level("a='3' b='1'", "")).conflicts,
                 QStringList{"object #1: \"a\" is \"2\" in ours but \"3\" in theirs"});
        QCOMPARE(mergeTexts(base, smallMap(objectLayer("")), level("a='3' b='1'", "")).conflicts,
                 QStringList{"object #1: deleted in ours but changed in theirs"});
    }

    void deletingALayerThatTheOtherSideMovedIsAConflict()
    {
        const QString layer = objectLayer("");
        const auto group = [](const QString& inside) { return "<group id='3' name='Back'>" + inside + "</group>"; };
        QCOMPARE(mergeTexts(smallMap(layer + group("")), smallMap(group("")), smallMap(group(layer))).conflicts,
                 QStringList{"O: deleted in ours but moved in theirs"});
    }

    void anOverrideCountsEvenIfItIsABlankObjectsValue()
    {
        const auto level = [](const QString& stated) {
            return smallMap(sheetOf(4, 4) +
                            objectLayer("<object id='1' template='guard.tx' x='1' y='1'" + stated + "/>"));
        };
        QCOMPARE(mergeTexts(level(""), level(" rotation='45'"), level(" rotation='0'")).conflicts,
                 QStringList{"object #1: rotation is 45 in ours but 0 in theirs"});
        QCOMPARE(mergeTexts(level(" rotation='45'"), level(""), level(" rotation='0'")).conflicts,
                 QStringList{"object #1: rotation is the template's in ours but 0 in theirs"});
        QCOMPARE(mergeTexts(level(""), smallMap(sheetOf(4, 4) + objectLayer("")), level(" visible='1'")).status, 1);
        const MergeRun flipped = mergeTexts(level(""), level(" name='n'"), level(" gid='2147483650'"));
        QVERIFY2(flipped.status == 0 && flipped.text.contains("gid='2147483650'") &&
                     !flipped.text.section("<object ", 1).contains("width"),
                 qPrintable(flipped.text));
    }

    void rearrangedTilesKeepTheirOrder()
    {
        const auto level = [](const QString& order, const QString& cell) {
            QString tiles;
            for (const QChar id : order)
                tiles += QString("<tile id='%1'><image source='%1.png' width='16' height='16'/></tile>").arg(id);
            return smallMap("<tileset firstgid='1' name='c' tilewidth='16' tileheight='16'>" + tiles + "</tileset>" +
                            cellLayer(cell + ",0,0,0,0,0,0,0"));
        };
        QCOMPARE(mergeTexts(level("012", "0"), level("012", "1"), level("201", "0")).text, level("201", "1"));
        QCOMPARE(mergeTexts(level("012", "0"), level("102", "0"), level("201", "0")).status, 1);
    }

    void paintFollowsATilesetWhoseFileWasRenamed()
    {
        const auto level = [](const QString& file, const QString& cell) {
            return smallMap("<tileset firstgid='1' source='" + file + "'/>" + cellLayer("1,2," + cell + ",0,0,0,0,0"));
        };
        const MergeRun run = mergeTexts(level("a.tsx", "0"), level("b.tsx", "0"), level("a.tsx", "3"));
        QVERIFY(run.status == 0 && run.text == level("b.tsx", "3"));
    }

    void membersAndMarkupThatTheModelCannotHoldAreCarried()
    {
        const auto level = [](const QString& members) {
            return QString("{'width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[],'properties':[{'name':'p','"
                           "type':'class','value':{%1}}]}")
                .arg(members)
                .replace('\'', '"');
        };
        const ScratchFolder folder;
        folder.write("base.tmx", level("'a':1").toStdString());
        folder.write("ours.tmx", level("'a':2").toStdString());
        folder.write("theirs.tmx", level("'a':1,'b':[1,2],'c':12345678901234567890,'d':null").toStdString());
        QCOMPARE(runSightline(folder.path(), {"merge", "base.tmx", "ours.tmx", "theirs.tmx"}).status, 0);
        QCOMPARE(folder.read("ours.tmx"), level("'a':2,'b':[1,2],'c':12345678901234567890,'d':null").toStdString());

        const MergeRun run = mergeTexts(
            smallMap("<a/><a n='1'/>" + objectLayer("")), smallMap("<a/><a n='1'/>" + objectLayer("<object id='1'/>")),
            "<!DOCTYPE map>\n" + smallMap("<a n='1'/><a/>" + objectLayer("") + "<?tool on?>words"));
        for (const char* part : {"<!DOCTYPE map>\n<map", "<a n='1'/><a/>", "<?tool on?>", "words", "<object id='1'/>"})
            QVERIFY2(run.status == 0 && run.text.contains(part), qPrintable(run.text));
    }

    void pointsAreNotLostToAnotherShape()
    {
        const auto level = [](const QString& shape) {
            return smallMap(objectLayer("<object id='1'>" + shape + "</object>"));
        };
        QCOMPARE(mergeTexts(level("<polygon points='0,0 1,1 2,0'/>"), level("<ellipse/>"),
                            level("<polygon points='0,0 5,5 2,0'/>"))
                     .conflicts,
                 QStringList{"object #1: shape is ellipse in ours but polygon in theirs"});
    }
};

SIGHTLINE_TEST(MergeCasesTest)

} // namespace sightline::test

#include "merge_cases_test.moc"
