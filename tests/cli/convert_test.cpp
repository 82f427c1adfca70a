#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace sightline::test;

class ConvertTest : public QObject {
    Q_OBJECT

private slots:
    void infoDescribesTheMap()
    {
        const QJsonObject info =
            runSightline(fixturePath("cases/templates-with-overrides"), {"info", "map.tmx", "--json"}).json();
        QCOMPARE(info["format"], "tmx");
        QCOMPARE(info["objects"], 6);
        QCOMPARE(info["layers"][1], QJsonObject({{"id", 2}, {"name", "Loot"}, {"type", "objectgroup"}}));
        QCOMPARE(info["tilesets"][1], QJsonObject({{"name", "items"}, {"firstgid", 7}}));
    }

    void aBrokenFileGetsItsPlaceAndCause()
    {
        const Reply reply = runSightline(fixturePath("cases/truncated-xml"), {"info", "map.tmx"});
        QCOMPARE(reply.status, 2);
        QVERIFY2(reply.err.startsWith("map.tmx:16:24: error: the XML ends too early"), qPrintable(reply.err));
    }

    void aMapCanBeMadeToStandAlone()
    {
        const ScratchFolder folder;
        folder.copyFrom(fixturePath("cases/templates-with-overrides"));
        QCOMPARE(runSightline(folder.path(), {"convert", "map.tmx", "alone.tmj", "--embed-tilesets",
                                              "--detach-templates", "--layer-format", "zstd"})
                     .status,
                 0);
        std::filesystem::remove(folder.path("parts/chest.tx"));
        std::filesystem::remove(folder.path("parts/items.tsx"));
        const Reply reply = runSightline(folder.path(), {"info", "alone.tmj"});
        QCOMPARE(reply.err, "");
        QVERIFY(reply.out.contains("tiles, zstd") && reply.out.contains("items (first gid 7, 6 tiles, embedded)"));
        QCOMPARE(QString::fromStdString(folder.read("alone.tmj")).count("\"gid\": 9,"), 3);
    }

    void settingsThatStayBehindAreAWarning()
    {
        const ScratchFolder folder;
        folder.copyFrom(projectPath("resources/samples"));
        QCOMPARE(runSightline(folder.path(), {"convert", "meadow.tmx", "meadow.tmj"}).err, "");
        QVERIFY(runSightline(folder.path(), {"convert", "cliffs.tmx", "cliffs.tmj"})
                    .err.contains("sightline.json says for cliffs.tmx"));
    }

    void aClassThatTheProjectLacksIsOnlyAWarning()
    {
        const ScratchFolder folder;
        folder.copyFrom(projectPath("resources/samples"));
        QCOMPARE(runSightline(folder.path(), {"place", "meadow.tmx", "--at", "0,0", "--class", "Dragon"}).status, 0);
        const Reply reply = runSightline(folder.path(), {"entities", "meadow.tmx"});
        QCOMPARE(reply.status, 0);
        QVERIFY(reply.err.contains("warning") && reply.err.contains("Dragon"));
    }

    void anUnknownFormatIsRefused()
    {
        const ScratchFolder folder;
        folder.copyFrom(fixturePath("cases/oblique"));
        QCOMPARE(runSightline(folder.path(), {"convert", "map.tmx", "map.lua"}).status, 2);
        QCOMPARE(runSightline(folder.path(), {"convert", "map.tmx", "tiles.tsx"}).status, 2);
        QCOMPARE(runSightline(folder.path(), {"convert", "map.tmx", "map.tmj", "--layer-format", "rar"}).status, 2);
        QVERIFY(!std::filesystem::exists(folder.path("map.lua")) && !std::filesystem::exists(folder.path("map.tmj")));
    }
};

SIGHTLINE_TEST(ConvertTest)
#include "convert_test.moc"
