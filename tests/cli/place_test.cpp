#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

using namespace sightline::test;

class PlaceTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view bareMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16" nextlayerid="2" nextobjectid="7">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="24" tilecount="2" columns="2">
  <image source="t.png" width="16" height="24"/>
 </tileset>
 <layer id="1" name="ground" width="1" height="1">
  <data encoding="csv">0</data>
 </layer>
</map>
)";

private slots:
    void makesALayerAndTakesTheTilesSize()
    {
        const ScratchFolder folder;
        folder.write("map.tmx", bareMap);
        const Reply reply = runSightline(
            folder.path(), {"place", "map.tmx", "--at", "-4.5,8", "--gid", "2147483650", "--name", "a<b", "--json"});
        QCOMPARE(reply.json()["id"].toInt(), 7);
        const QString saved = QString::fromStdString(folder.read("map.tmx"));
        QVERIFY2(
            saved.contains(R"(<object id="7" name="a&lt;b" gid="2147483650" x="-4.5" y="8" width="8" height="24"/>)"),
            qPrintable(saved));
        QVERIFY(saved.contains(R"(<objectgroup id="2" name="Objects">)"));
    }

    void refusesAndLeavesTheFile_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no place") << "--name a"
                                  << "--at";
        QTest::newRow("stray gid") << "--at 0,0 --gid 3"
                                   << "Tile 3 is in no tileset";
        QTest::newRow("only flips") << "--at 0,0 --gid 2147483648"
                                    << "no tileset";
        QTest::newRow("tile layer") << "--at 0,0 --layer ground"
                                    << "no object layer is named \"ground\"";
    }
    void refusesAndLeavesTheFile()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const ScratchFolder folder;
        folder.write("map.tmx", bareMap);
        const Reply reply = runSightline(folder.path(), ("place map.tmx " + words).split(' '));
        QCOMPARE(reply.status, 2);
        QVERIFY2(reply.err.contains(cause), qPrintable(reply.err));
        QCOMPARE(folder.read("map.tmx"), std::string(bareMap));
    }
};

SIGHTLINE_TEST(PlaceTest)
#include "place_test.moc"
