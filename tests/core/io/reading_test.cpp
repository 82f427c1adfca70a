#include "core/base/text.h"
#include "core/io/relink.h"
#include "core/model/resolve.h"
#include "tests/core/io/map_texts.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <sys/stat.h>

using namespace sightline;
using namespace sightline::test;
namespace fs = std::filesystem;

class ReadingTest : public QObject {
    Q_OBJECT

    static std::string repeated(const std::string& piece, int count)
    {
        return QByteArray::fromStdString(piece).repeated(count).toStdString();
    }
    static std::string csvLayer(const std::string& cells, const std::string& size = R"(width="2" height="2")")
    {
        return R"(<layer name="L" )" + size + R"(><data encoding="csv">)" + cells + "</data></layer>";
    }
    static const TileLayer& firstTiles(const Map& map) { return *map.layers.at(0).as<TileLayer>(); }

private slots:
    void eachCaseHasItsOutcomeAndIsSavedByteForByte_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString& line :
             QString::fromStdString(readFile(casePath("INDEX.tsv")).value()).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('/', 0, 0))) << line.split('\t');
    }

    void eachCaseHasItsOutcomeAndIsSavedByteForByte()
    {
        QFETCH(QStringList, row);
#ifdef Q_OS_WIN
        // These paths are right as they stand there.
        if (row[0].startsWith("path-backslashes/") || row[0].startsWith("path-wrong-case/"))
            row[2] = "opens";
#endif
        const fs::path file = casePath(row[0].toStdString());
        const auto loaded = loadMap(file);
        QCOMPARE(loaded.has_value(), row[2] != "refuses");
        const std::string said = loaded ? allMessages(loaded->warnings) : describe(loaded.error());
        if (row[2] == "opens")
            QCOMPARE(said, "");
        else if (row[3] != "-")
            QVERIFY2(QString::fromStdString(said)
                         .remove(test::qtPath(file.parent_path()))
                         .toLower()
                         .contains(QRegularExpression(row[3])),
                     said.c_str());
        if (loaded)
            QCOMPARE(written(loaded->value, file), readFile(file).value());
    }

    void longListsOfNumbersOfEveryLengthAreRead()
    {
        std::vector<Gid> gids;
        std::string text;
        for (Gid index = 0; index < 4000; ++index) {
            gids.push_back(index * 2654435761U >> index * 7 % 32);
            text += (index == 0 ? "" : std::array{",", ", ", ",", ",\r\n", " ,"}[index / 90 % 5]) +
                    std::to_string(gids.back());
        }
        const auto layer = [](const std::string& cells) {
            return parsed(tmxWith(csvLayer(cells, "width='100' height='40'"))).value;
        };
        std::vector<Gid> read(gids.size());
        firstTiles(layer(text)).cells.read({0, 0, 100, 40}, read);
        QVERIFY(read == gids);
        QVERIFY(firstTiles(layer(text.insert(text.find(',', 500), "x"))).damaged);
    }

    void aTintNeedsItsHashSign()
    {
        const auto loaded = parsed(tmxWith("<group tintcolor='123456'/>"));
        QVERIFY(!loaded.value.layers.at(0).tint);
        VERIFY_CONTAINS(allMessages(loaded.warnings), "tintcolor");
    }

    void numbersMayBeStrings()
    {
        const auto loaded =
            parsed(jsonWith(R"({"type":"tilelayer","opacity":"1","visible":true,"data":["0","0", "0","7"]})",
                            R"("width":"2","height":"2")"));
        QCOMPARE(firstTiles(loaded.value).cells.at({1, 1}), 7U);
    }

    void propertiesHaveTheirTextAndTypes()
    {
        const Properties all = loadedCase("property-text/map.tmx").properties;
        QCOMPARE(valueText(findProperty(all, "speech")->value), "  Halt!\n\n\tWho goes <there> & why?\n");
        QCOMPARE(valueText(findProperty(all, "entity")->value), "one\ntwo\t'three'");
        QCOMPARE(valueText(findProperty(all, "script")->value), "if (a < b)\n  open();");
        QVERIFY(findProperty(all, "target")->value == PropertyValue(ObjectId{2}));
        QVERIFY(std::get<Properties>(findProperty(all, "stats")->value).at(0).value == PropertyValue(1.5));
        QVERIFY(std::get<Properties>(findProperty(all, "waves")->value).at(0).value == PropertyValue(std::int64_t{3}));
    }

    void instancesInheritWhatTheyDoNotState()
    {
        const Map map = loadedCase("templates-with-overrides/map.tmx");
        const Object& plain = *map.findObject(ObjectId{1});
        QCOMPARE(plain.name, "chest");
        QCOMPARE(classOf(map, plain), "Loot");
        QCOMPARE(gidInMap(map, plain), 9U);
        const Object& big = *map.findObject(ObjectId{2});
        QCOMPARE(big.size.width, 32);
        QCOMPARE(valueText(findProperty(propertiesOf(map, big), "coins")->value), "50");
        QCOMPARE(valueText(findProperty(propertiesOf(map, big), "locked")->value), "false");
    }

    void idsAreUniqueInMemoryAndStayAsStoredInTheFile()
    {
        const std::string text =
            tmxWith(R"(<objectgroup><object id="2"/><object/><object id="2"/><object/></objectgroup>)");
        const Map map = parsed(text).value;
        QList<int> ids;
        map.forEachObject(
            [&](const Layer&, const Object& object) { ids << number(object.id) << number(object.publicId()); });
        QCOMPARE(ids, QList({2, 2, 1, 1, 5, 2, 3, 3}));
        QCOMPARE(map.nextObjectId, 6);
        QCOMPARE(written(map), text);
    }

    void oldWangSetsBecomeTodays()
    {
        const auto tileset = orThrow(parseTileset(
            R"(<tileset tilewidth="8" tileheight="8"><wangsets><wangset name="a">)"
            R"(<wangcornercolor name="grass"/><wangedgecolor name="road"/><wangtile tileid="3" wangid="0x10000011"/></wangset></wangsets></tileset>)",
            "a.tsx"));
        const WangSet& set = tileset.value.wangSets.at(0);
        QCOMPARE(set.colors.at(1).name, "grass");
        QVERIFY(set.tiles.at(0).wangId == (WangId{1, 2, 0, 0, 0, 0, 0, 2}));
    }

    void cellsMayBeSpelledLoosely()
    {
        const Map map = parsed(tmxWith(csvLayer(" 1 ,\r\n2.0, <!-- c -->-2147483645,4,"))).value;
        QVERIFY(!firstTiles(map).damaged);
        QCOMPARE(firstTiles(map).cells.at({1, 0}), 2U);
        QCOMPARE(firstTiles(map).cells.at({0, 1}), flipHorizontal | 3);
    }

    void oneBadLayerIsAWarning_data()
    {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("cause");
        const auto row = [](const std::string& layer, const char* cause) {
            QTest::newRow(cause) << QString::fromStdString(layer) << cause;
        };
        const auto base64 = [](const std::string& compression, const std::string& text) {
            return "<layer><data encoding='base64' compression='" + compression + "'>" + text + "</data></layer>";
        };
        row(csvLayer("1,2,x,4"), "cell 3 is not a gid");
        row(csvLayer("1,4294967296,3,4"), "cell 2 is not a gid");
        row(csvLayer("1,2,3,4,5"), "more than the 4 cells");
        row(csvLayer("", R"(width="16000" height="16000")"), "0 of the 256000000 cells");
        row(base64("", "*"), "not base64");
        row(base64("zlib", "AAAAAAAA"), "corrupt");
        row(base64("lzma", "AAAA"), "\"lzma\" is unknown");
    }

    void oneBadLayerIsAWarning()
    {
        QFETCH(QString, layer);
        QFETCH(QString, cause);
        const std::string text = tmxWith(layer.toStdString() + csvLayer("0,0,0,9"));
        const auto loaded = parsed(text);
        VERIFY_CONTAINS(allMessages(loaded.warnings), cause.toStdString());
        QVERIFY(firstTiles(loaded.value).damaged);
        QCOMPARE(loaded.value.layers.at(1).as<TileLayer>()->cells.at({1, 1}), 9U);
        QCOMPARE(written(loaded.value), text);
    }

    void aValueThatDoesNotFitIsAWarningWithItsPlace()
    {
        const auto loaded = parsed(tmxWith("<objectgroup>\n <object name=\"я\" x=\"1,5\"/></objectgroup>"));
        VERIFY_CONTAINS(allMessages(loaded.warnings), "/maps/map:2:19: warning: \"1,5\" does not fit \"x\"");
    }

    void refusalsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& text, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(text) << cause;
        };
        row("layers", tmxWith(repeated("<group/>", 4097)), "limit of 4096");
        row("groups", tmxWith(repeated("<group>", 128) + repeated("</group>", 128)), "limit of 128");
        row("xml objects", tmxWith("<objectgroup>" + repeated("<object/>", 2'000'001) + "</objectgroup>"),
            "limit of 2 million");
        row("json objects", jsonWith(R"({"objects":[)" + repeated("{},", 2'000'000) + "{}]}"), "limit of 2 million");
        row("cells of all layers", tmxWith(repeated(csvLayer("", R"(width="16384" height="8193")"), 2)),
            "limit of 2^28");
        row("a thread of cells", tmxWith(csvLayer("", R"(width="1" height="200000000")")), "limit of 2^28");
        row("a side past 32 bits", tmxWith(csvLayer("", R"(width="1" height="99999999999")")), "limit of 2^28");
        row("a far chunk",
            tmxWith(R"(<layer><data><chunk x="1999999999" y="0" width="1" height="1"/></data></layer>)",
                    R"(infinite="1")"),
            "limit of 2^28");
        std::string scattered;
        for (int index = 0; index < 140'000; ++index)
            scattered += "<chunk x='" + std::to_string(index * 512) + "' y='0' width='1' height='1'>1</chunk>";
        row("scattered chunks", tmxWith("<layer><data encoding='csv'>" + scattered + "</data></layer>", "infinite='1'"),
            "limit of 2^28");
        row("orientation", R"(<map orientation="round"/>)", "\"round\" is unknown");
        row("a missing comma", "{\n\"a\": 1\n\"b\": 2}", "map:3:3: error: broken JSON");
        row("tags that cross", "<map>\n<a></b></map>", "map:2:6: error: broken XML");
        row("UTF-16", std::string("\xFF\xFE<\0m\0", 6), "UTF-16");
        row("Latin-1", "<map\n name=\"caf\xE9\"/>", "map:2:11: error: this is not UTF-8");
        row("prose", "Dear player,", "neither XML nor JSON");
    }

    void refusalsNameTheirCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto loaded = parseMap(text.toStdString(), "map");
        QVERIFY(!loaded);
        VERIFY_CONTAINS(describe(loaded.error()), cause.toStdString());
    }

    void aFilePastTheLimitIsNotRead()
    {
        const ScratchFolder folder;
        fs::resize_file(folder.write("big.tmx", ""), (std::uintmax_t{1} << 30) + 1);
        VERIFY_CONTAINS(loadMap(folder.path("big.tmx")).error().message, "limit of 1 GiB");
    }

    void referencesToThemselvesPipesAndHugeImagesAreNotFollowed()
    {
        const ScratchFolder folder;
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(folder.path("pipe.tsx").c_str(), 0600), 0);
#else
        fs::create_directory(folder.path("pipe.tsx"));
#endif
        folder.write("self.tsx", R"(<tileset source="self.tsx"/>)");
        folder.write("self.tx", R"(<template><object template="self.tx"/></template>)");
        folder.write("huge.png", "");
        const auto file = folder.write(
            "a.tmx",
            tmxWith(
                R"(<tileset firstgid="1" source="pipe.tsx"/><tileset firstgid="9" source="self.tsx"/>)"
                R"(<imagelayer><image source="huge.png"/></imagelayer><objectgroup><object template="self.tx"/></objectgroup>)"));
        const auto loaded = orThrow(loadMap(file, {.probeImage = [](const Image&) {
                                                return PixelSize{32768, 16385};
                                            }}));
        for (const char* cause : {"\"pipe.tsx\" is not a regular file", "may not refer to a tileset",
                                  "may not refer to a template", "limit of 2^29"})
            VERIFY_CONTAINS(allMessages(loaded.warnings), cause);
        VERIFY_CONTAINS(loadMap(folder.path("pipe.tsx")).error().message, "not a regular file");
    }

    void aTemplateCannotMultiplyMemory()
    {
        const ScratchFolder folder;
        folder.write("a.tx",
                     "<template><object><polygon points='" + repeated("1,1 ", 100'000) + "'/></object></template>");
        const auto file = folder.write(
            "a.tmx", tmxWith("<objectgroup>" + repeated("<object template='a.tx'/>", 5000) + "</objectgroup>"));
        VERIFY_CONTAINS(loadMap(file).error().message, "limit of 256 MiB");
    }

    void theTilesetOfATemplateIsMissedAndLocatedToo()
    {
        const ScratchFolder folder;
        folder.write("moved/a.tsx", "<tileset name='found' tilewidth='8' tileheight='8'/>");
        folder.write("b.tx", "<template><tileset firstgid='1' source='sets/a.tsx'/><object gid='1'/></template>");
        const auto file = folder.write("a.tmx", tmxWith("<objectgroup><object id='1' template='b.tx'/></objectgroup>"));
        Map map = orThrow(loadMap(file)).value;
        orThrow(relink(map, missingFiles(map).at(0), folder.path("moved/a.tsx"), {}));
        QVERIFY(missingFiles(map).empty());
        QCOMPARE(map.findObject(ObjectId{1})->loadedTemplate()->tileset->tileset->name, "found");
    }

    void loadingCanBeCancelled()
    {
        std::stop_source stop;
        const auto loaded = loadMap(casePath("oblique/map.tmx"),
                                    {.progress = [&](double) { stop.request_stop(); }, .cancel = stop.get_token()});
        QCOMPARE(loaded.error().rule, "cancelled");
    }

    void locatingOneFileRelinksAllThatMovedWithIt()
    {
        const ScratchFolder folder;
        folder.write("moved/art/sets/a.tsx", R"(<tileset name="found" tilewidth="8" tileheight="8"/>)");
        folder.write("moved/art/sky.png", "");
        folder.write("moved/art/things/b.tx", R"(<template><object name="inherited"/></template>)");
        const auto file = folder.write(
            "a.tmx",
            tmxWith(
                R"(<tileset firstgid="1" source="art/sets/a.tsx"/><imagelayer><image source="art/sky.png"/></imagelayer>)"
                R"(<imagelayer><image source="art/lost.png"/></imagelayer><objectgroup><object id="1" template="art/things/b.tx"/></objectgroup>)"));
        Map map = orThrow(loadMap(file)).value;
        const std::vector<FileRef> missing = missingFiles(map);
        QCOMPARE(missing.size(), 4U);

        Map mistaken = map;
        VERIFY_CONTAINS(relink(mistaken, missing[0], folder.path("moved/art/things/b.tx"), {}).error().message,
                        "not a tileset");
        QCOMPARE(orThrow(relink(map, missing[0], folder.path("moved/art/sets/a.tsx"), {})).value, 3);
        QCOMPARE(map.tilesets[0].tileset->name, "found");
        QCOMPARE(map.findObject(ObjectId{1})->name, "inherited");
        QCOMPARE(missingFiles(map).at(0).text(), "art/lost.png");
        QCOMPARE(QString::fromStdString(written(map, file)).count("\"moved/art/"), 3);
    }

    void aWrongFileIsRefusedWithItsWholeCauseAndNothingElse()
    {
        const ScratchFolder folder;
        const auto file =
            folder.write("map.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                                    "tileheight='8'><tileset firstgid='1' source='lost-land.tsx'/>"
                                    "<imagelayer id='1'><image source='lost-sky.png'/></imagelayer></map>");
        const Map map = orThrow(loadMap(file)).value;
        const auto refusal = [&](std::size_t missing) {
            const auto probe = [](const Image&) -> Result<PixelSize> { return failure("it is cut off; draw it anew"); };
            Map copy = map;
            const auto outcome = relink(copy, missingFiles(map).at(missing), file, {.probeImage = probe});
            return outcome ? "accepted" : outcome.error().message;
        };
        QCOMPARE(refusal(0), "map.tmx cannot stand in for \"lost-land.tsx\": this is a map, not a tileset");
        QCOMPARE(refusal(1), "map.tmx cannot stand in for \"lost-sky.png\": it is cut off; draw it anew");
    }
};

SIGHTLINE_TEST(ReadingTest)
#include "reading_test.moc"
