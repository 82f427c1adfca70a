#include "tests/core/ldtk/imported_sketch.h"

#include <QJsonDocument>

using namespace sightline;
using namespace sightline::test;

class LdtkReadingTest : public QObject {
    Q_OBJECT

private slots:
    void badInputGetsItsPlaceAndCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << "\"pxHei\": 24"
                                << "\"pxHei\": 24 24"
                                << "";
        QTest::newRow("type") << "\"pxHei\": 24"
                              << "\"pxHei\": \"high\""
                              << "\"pxHei\" must be a whole number";
        QTest::newRow("range") << "\"gridSize\": 8"
                               << "\"gridSize\": 0"
                               << "\"gridSize\" is 0, but must be from 1";
        QTest::newRow("uid") << "\"layerDefUid\": 3"
                             << "\"layerDefUid\": 33"
                             << "no definition with the uid 33";
        QTest::newRow("layer") << "\"IntGrid\""
                               << "\"Voxels\""
                               << "no layers of the type \"Voxels\"";
        QTest::newRow("cells") << "\"intGridCsv\": ["
                               << "\"intGridCsv\": [0,"
                               << "the number of values is 13";
        QTest::newRow("pattern") << "\"pattern\": ["
                                 << "\"pattern\": [0,"
                                 << "a square of that size";
        QTest::newRow("blank") << "\"Player\""
                               << "\" \""
                               << "must not be blank";
        QTest::newRow("control") << "\"West\""
                                 << "\"We\\u0001st\""
                                 << "U+0001";
    }

    void badInputGetsItsPlaceAndCause()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        QString text = QString::fromStdString(LdtkSketch::twoRooms().text());
        const qsizetype at = text.indexOf(from);
        const auto read = ldtk::parseSource(text.replace(at, from.size(), to).toStdString(), "bad.ldtk");
        QVERIFY(!read);
        QVERIFY2(QString::fromStdString(read.error().message).contains(cause), read.error().message.c_str());
        QVERIFY(read.error().file == "bad.ldtk");
        QCOMPARE(read.error().line, text.first(at).count('\n') + 1);
    }

    void otherFilesAreToldApart()
    {
        const auto causeFor = [](const char* text) {
            return QString::fromStdString(ldtk::parseSource(text, "a.ldtk").error().message);
        };
        QVERIFY(causeFor("[]").contains("not an LDtk project"));
        QVERIFY(causeFor("{\"layerInstances\": []}").contains("one level"));
        QVERIFY(causeFor("{\"defs\": {}}").contains("no levels"));
        QVERIFY(causeFor("{\"defs\": {}, \"levels\": [{}]}").contains("\"identifier\" is missing"));
    }

    void aHugeLevelIsRefusedBeforeAnythingIsWritten()
    {
        LdtkSketch sketch;
        sketch.defineLayer(2, "Art", "Tiles");
        sketch.addLevel("Cave", {LdtkSketch::tiles(2, {})}, "'pxWid': 16000000, 'pxHei': 16000000");
        const ImportedSketch game(sketch);
        QVERIFY(game.done.error().message.starts_with("level \"Cave\": the map would have more cells"));
        QVERIFY(!exists(game.path("game")));
    }

    void levelsInTheirOwnFilesAreFoundInAnySpelling()
    {
        const ImportedSketch whole(LdtkSketch::twoRooms());
        LdtkSketch sketch = LdtkSketch::twoRooms();
        const QByteArray east = QJsonDocument(sketch.levels[1].toObject()).toJson().replace("\n", "\r\n");
        sketch.levels[1] = withMembers({}, "'layerInstances': null, 'externalRelPath': 'Parts\\\\EAST.ldtkl'");
        const ImportedSketch game(sketch);
        QVERIFY(game.done.error().message.ends_with("EAST.ldtkl\" is missing"));

        const std::filesystem::path part = game.write("parts/East.ldtkl", "{\n\"identifier\": 3}");
        const Problem broken = game.importFile(game.path("game.ldtk")).error();
        QVERIFY(broken.file == part);
        QCOMPARE(broken.line, 2);

        game.write("parts/East.ldtkl", "\xef\xbb\xbf" + east.toStdString());
        VERIFY_OK(game.importFile(game.path("game.ldtk")));
        QCOMPARE(game.read("game/levels/East.tmx"), whole.read("game/levels/East.tmx"));
    }

    void theOldDialectIsRead()
    {
        LdtkSketch sketch;
        sketch.defineLayer(2, "Plan", "IntGrid",
                           "'intGridValues': [{'identifier': 'a'}, {'identifier': 'b'}], 'autoRuleGroups': [{'uid': 3, "
                           "'rules': [{'uid': 4, 'size': 1, 'pattern': [2], 'tileIds': [5, 6], 'tileMode': 'Single'}, "
                           "{'uid': 5, 'size': 1, 'pattern': [2], 'tileIds': [5, 6], 'tileMode': 'Stamp'}]}]");
        sketch.defineLayer(6, "Things", "Entities");
        sketch.defineEntity(7, "Coin");
        sketch.addLevel("Cave", {withMembers({}, "'layerDefUid': 2, 'intGrid': [{'coordId': 6, 'v': 1}]"),
                                 LdtkSketch::things(6, {LdtkSketch::entity(7, 0, 0,
                                                                           "'__tile': {'tilesetUid': 1, "
                                                                           "'srcRect': [8, 0, 8, 16]}")})});
        const ldtk::Source source = ldtk::parseSource(sketch.text(), "old.ldtk").value();
        const ldtk::LayerDef& def = source.layers.at(2);
        QCOMPARE(def.values.at(2).name, "b");
        QCOMPARE(def.groups[0].rules[0].choices.size(), 2U);
        QCOMPARE(def.groups[0].rules[1].choices.size(), 1U);
        const std::vector<ldtk::LevelLayer>& layers = source.worlds[0].levels[0].layers;
        QVERIFY(layers[1].values == (std::vector{std::pair(CellPos{2, 1}, 2)}));
        QVERIFY(layers[0].entities[0].tile.value().part == (PixelRect{8, 0, 8, 16}));
    }
};

SIGHTLINE_TEST(LdtkReadingTest)
#include "ldtk_reading_test.moc"
