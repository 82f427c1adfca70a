#include "tests/ui/small_map.h"
#include "ui/features/play/games.h"

using namespace sightline;
using namespace sightline::test;

class WholeJobTest : public QObject {
    Q_OBJECT

    static void openByDialog(WindowFixture& user)
    {
        user.willChooseFile(user.folder.path("small.tmx"));
        user.keys("Ctrl+O");
        user.settle();
        QVERIFY(user.bench().current());
        user.canvas().setFocus();
    }

private slots:
    void opensPreviewsPlacesRenamesSavesAndReopens()
    {
        WindowFixture user;
        user.folder.write(
            "sightline.json",
            "{\"version\": 1, \"view\": {\"width\": 160, \"height\": 96}, \"movement\": {\"speed\": 960}}");
        openSmallMap(user);
        user.keys("Ctrl+W");
        QVERIFY(!user.bench().current());
        std::string expected = user.folder.read("small.tmx");

        openByDialog(user);
        const auto camera = [&] { return user.find<ui::MapView>("gameView")->camera().value(); };
        QTRY_COMPARE(camera(), (Rect{248, 200, 160, 96}));

        // The camera follows during the drag, and stops at the corner of the map.
        user.press({328, 248});
        user.hover({200, 120});
        QTRY_COMPARE(camera().center(), (Point{200, 120}));
        user.hover({24, 24});
        user.release({24, 24});
        QTRY_COMPARE(camera().topLeft(), (Point{0, 0}));
        const Map dragged = user.map();

        user.keys("F5");
        QTest::keyPress(&user.canvas(), Qt::Key_Right);
        QTRY_COMPARE(camera().topLeft(), (Point{480, 0}));
        QTest::keyRelease(&user.canvas(), Qt::Key_Right);
        user.keys("Esc");
        QVERIFY(!user.find<ui::Games>()->current().playing);
        QCOMPARE(user.map(), dragged);

        user.keys("R");
        user.drag({96, 96}, {128, 144});
        user.keys("F2");
        user.type("chest & key");
        user.keys("Return");
        QVERIFY(user.object("chest & key"));

        user.keys("Ctrl+Z");
        QVERIFY(!user.object("chest & key"));
        user.keys("Ctrl+Z");
        QCOMPARE(user.map(), dragged);
        user.keys("Ctrl+Y, Ctrl+Y, Ctrl+S");
        user.settle();

        const auto replace = [&](const std::string& from, const std::string& to) {
            expected.replace(expected.find(from), from.size(), to);
        };
        replace("nextobjectid=\"3\"", "nextobjectid=\"4\"");
        replace("x=\"320\" y=\"240\"", "x=\"16\" y=\"16\"");
        replace(" </objectgroup>", "  <object id=\"3\" name=\"chest &amp; key\" x=\"96\" y=\"96\" width=\"32\" "
                                   "height=\"48\"/>\n </objectgroup>");
        QCOMPARE(user.folder.read("small.tmx"), expected);

        user.keys("Ctrl+W");
        openByDialog(user);
        QCOMPARE(user.object("chest & key")->position, (Point{96, 96}));
        QTRY_COMPARE(camera().topLeft(), (Point{0, 0}));
    }
};

SIGHTLINE_TEST(WholeJobTest)
#include "whole_job_test.moc"
