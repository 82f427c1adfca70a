#include "core/io/map_file.h"
#include "tests/support/level_sketch.h"
#include "tests/ui/window_fixture.h"
#include "ui/features/play/games.h"
#include "ui/features/play/route_finder.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListView>
#include <QMenu>

using namespace sightline;
using namespace sightline::test;

class PlayTest : public QObject {
    Q_OBJECT

    /// 640×320, with the player at 160,160, `a` four cells to its right, and `b` walled in at 320,64.
    static Map yard()
    {
        std::vector<std::string> rows(20, std::string(40, '.'));
        rows[3].replace(19, 3, "###");
        rows[4].replace(19, 3, "#b#");
        rows[5].replace(19, 3, "###");
        rows[10].replace(10, 8, "P...a..#");
        return sketchLevel(rows);
    }

    /// Saves the map beside a `sightline.json` with a view of 160×96 and a quick player, and opens it.
    static void openLevel(WindowFixture& window, const Map& map)
    {
        VERIFY_OK(saveMap(map, window.folder.path("level.tmx")));
        window.folder.write("sightline.json", settingsText("160"));
        window.open(window.folder.path("level.tmx"));
        window.editor().setCurrentLayer(window.map().layers.back().id);
    }
    static std::string settingsText(const std::string& width)
    {
        return "{\"version\": 1, \"view\": {\"width\": " + width +
               ", \"height\": 96}, \"movement\": {\"model\": \"top-down\", \"speed\": 960}}";
    }
    static ui::MapView& gameView(const WindowFixture& window) { return *window.find<ui::MapView>("gameView"); }
    static Rect frameOf(const WindowFixture& window) { return gameView(window).camera().value(); }
    static const Settings& settingsOf(const WindowFixture& window) { return window.editor().document().settings(); }
    static ui::GameState& game(const WindowFixture& window) { return window.find<ui::Games>()->current(); }
    static Point playerNow(const WindowFixture& window) { return game(window).playing->game().player().topLeft(); }

private slots:
    void theFrameFollowsADragOfThePlayerAndStopsAtTheEdge()
    {
        WindowFixture window;
        openLevel(window, yard());
        QCOMPARE(frameOf(window), (Rect{88, 120, 160, 96}));
        QVERIFY(window.colorAt({400, 200}).lightness() < window.colorAt({120, 200}).lightness());

        window.press({168, 168});
        window.hover({424, 200});
        QCOMPARE(frameOf(window).center(), (Point{424, 200}));
        QVERIFY(window.colorAt({400, 230}).lightness() > window.colorAt({120, 200}).lightness());
        window.release({632, 8});
        QCOMPARE(frameOf(window).topLeft(), (Point{480, 0}));
    }

    void theToolsWorkInTheGameView()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.aimAt(gameView(window));
        window.drag({168, 168}, {200, 184});
        QCOMPARE(window.object("player")->position, (Point{192, 176}));
        QTRY_COMPARE(frameOf(window).center(), (Point{200, 184}));
    }

    void playingMovesThePlayerAndTheCameraButNotTheMap()
    {
        WindowFixture window;
        openLevel(window, yard());
        const ui::ViewTransform editing = window.canvas().viewTransform();
        window.keys("F5");
        QTest::keyPress(&window.canvas(), Qt::Key_D);
        QTRY_COMPARE(playerNow(window), (Point{256, 160}));
        QTest::keyRelease(&window.canvas(), Qt::Key_D);
        QTest::keyPress(&window.canvas(), Qt::Key_Down);
        QTRY_COMPARE(playerNow(window), (Point{256, 304}));
        QTRY_COMPARE(window.canvas().camera().value(), (Rect{184, 224, 160, 96}));
        QCOMPARE(frameOf(window), (Rect{184, 224, 160, 96}));

        window.keys("Esc");
        QVERIFY(window.canvas().viewTransform() == editing);
        QVERIFY(!window.editor().document().canUndo());
        QCOMPARE(game(window).touched, std::vector{window.object("a")->id});
        QCOMPARE(game(window).trail.at(0).back(), (Point{264, 312}));
        QCOMPARE(window.colorAt({264, 250}), QColor(0xffe27a));
    }

    void aCorrectionAppliesWhilePlayingFromHere()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.hover({248, 168});
        window.keys("Shift+F5");
        QCOMPARE(playerNow(window), (Point{240, 160}));
        window.keys("K");
        window.click({280, 168});
        QCOMPARE(settingsOf(window).solid.value().except.tiles.begin()->second, std::vector{0});
        QVERIFY(window.folder.read("sightline.json").find("except") != std::string::npos);
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_COMPARE(playerNow(window).x, 624);
    }

    void theKeysSteerFromADockButNotFromAFieldForText()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.dock("play");
        window.keys("F5");
        auto* kind = window.find<QComboBox>("movement.model");
        kind->setFocus();
        window.keys("Down");
        QTRY_COMPARE(playerNow(window), (Point{160, 176}));
        QCOMPARE(kind->currentIndex(), 0);

        window.find<QDoubleSpinBox>("movement.speed")->setFocus();
        window.keys("Down");
        QCOMPARE(settingsOf(window).movement.speed.value(), 950);
        window.keys("Return");
        QVERIFY(window.canvas().hasFocus());
    }

    void aGameAtRestWakesOnAKey()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.keys("F5");
        QTRY_VERIFY_WITH_TIMEOUT(game(window).playing->isAtRest(), 30000);
        const int steps = game(window).playing->game().steps();
        QTest::qWait(100);
        QCOMPARE(game(window).playing->game().steps(), steps);
        window.keys("Left");
        QTRY_COMPARE(playerNow(window), (Point{144, 160}));
    }

    void ctrlAndAClickPickTheWalkableTiles()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.keys("K");
        window.click({280, 168}, Qt::ControlModifier);
        QCOMPARE(settingsOf(window).solid.value().walkableTiles.begin()->second, std::vector{0});
        window.click({280, 168}, Qt::ControlModifier);
        QVERIFY(settingsOf(window).solid.value().walkableTiles.empty());
    }

    void aClickMarksAClassAndShiftALayer()
    {
        WindowFixture window;
        openLevel(window, yard());
        const QColor plain = window.colorAt({232, 168});
        window.keys("K");
        window.click({232, 168});
        QCOMPARE(settingsOf(window).solid.value().classes, std::vector<std::string>{"Coin"});
        QVERIFY(window.colorAt({232, 168}).red() > plain.red() + 40);
        window.click({280, 168}, Qt::ShiftModifier);
        QVERIFY(settingsOf(window).solid.value().layers.empty());
        QVERIFY(!window.editor().document().isModified());
    }

    void aSettingIsWrittenAtOnceAndUndone()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.dock("play");
        auto* width = window.find<QDoubleSpinBox>("view.width");
        QCOMPARE(width->value(), 160);
        width->setFocus();
        width->selectAll();
        window.type("200");
        window.keys("Return");
        QCOMPARE(frameOf(window).width, 200);
        QCOMPARE(window.folder.read("sightline.json"), settingsText("200"));
        window.trigger("edit.undo");
        QCOMPARE(window.folder.read("sightline.json"), settingsText("160"));

        const ui::ActionTable::Entry& sizes = window.bench().actions().entry("play.viewSize");
        QMenu menu;
        sizes.row.fill(window.bench(), menu);
        menu.actions().at(7)->trigger();
        QCOMPARE(frameOf(window).size(), (Size{640, 360}));
    }

    void aChangeOfTheFileComesInAndNonsenseIsShown()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.folder.write("sightline.json", settingsText("-1"));
        QTRY_VERIFY(window.current().banners().contains("settings"));
        QVERIFY(window.current().banners().at("settings").text.contains("view.width"));
        window.folder.write("sightline.json", settingsText("100"));
        QTRY_COMPARE(frameOf(window).width, 100);
        QVERIFY(!window.current().banners().contains("settings"));
    }

    void anyObjectCanBeMadeThePlayer()
    {
        Map map = sketchLevel(std::vector<std::string>(20, std::string(40, '.')));
        addThing(map, "Spawn", "", {304, 144, 16, 16});
        addThing(map, "", "", {96, 96, 16, 16});
        WindowFixture window;
        openLevel(window, map);
        window.editor().setCurrentLayer(window.map().layers.back().id);
        window.click({104, 104}, {}, Qt::RightButton);
        QVERIFY(window.clickMenuRow("Make This the Player"));
        QCOMPARE(game(window).playerAndZones().player(), window.object("")->id);
        QVERIFY(window.folder.read("sightline.json").find("\"id\": 2") != std::string::npos);
    }

    void theDeadZoneAndTheBoundsAreDragged()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.trigger("tool.camera");
        window.drag({176, 176}, {198, 188});
        QCOMPARE(settingsOf(window).camera.deadZone.value(), (Rect{-8, -8, 38, 28}));
        window.drag({0, 100}, {130, 100});
        QCOMPARE(settingsOf(window).camera.bounds.value(), (Rect{128, 0, 512, 320}));
        QCOMPARE(frameOf(window).x, 128);
        window.trigger("edit.undo");
        QVERIFY(!settingsOf(window).camera.bounds);
    }

    void routesAreFoundRefreshedAndWatched()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.keys("F6");
        const auto* summary = window.find<QLabel>("routes.summary");
        QTRY_VERIFY(summary->text().startsWith("1 of 2 goals have a route"));
        QVERIFY(window.find<QLabel>("routes.assumed")->text().startsWith("Top-down. Solid: layer"));
        QCOMPARE(window.current().problems().at("routes").at(0).problem.object, window.object("b")->id);

        window.drag({328, 72}, {392, 136});
        QTRY_VERIFY(summary->text().startsWith("Every goal has a route"));
        QVERIFY(window.current().problems().count("routes") == 0 || window.current().problems().at("routes").empty());

        window.click({412, 154}); // The badge of `b`.
        QVERIFY(game(window).playing);
        QTRY_VERIFY(std::ranges::count(game(window).playing->game().touched(), window.object("b")->id) == 1);

        const auto* list = window.find<QListView>("routes.list");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(1, 0)).center());
        QTRY_COMPARE(game(window).playing->game().touched(), std::vector{window.object("a")->id});
    }

    void whatNoCameraShowsIsShaded()
    {
        std::vector<std::string> rows(20, std::string(15, '.') + '#' + std::string(24, '.'));
        rows[10][10] = 'P';
        WindowFixture window;
        openLevel(window, sketchLevel(rows));
        const QColor plain = window.colorAt({300, 40});
        window.keys("Shift+F6");
        QTRY_VERIFY(game(window).survey);
        QCOMPARE(window.colorAt({300, 40}), plain);
        QVERIFY(window.colorAt({320, 40}) != plain);
    }

    void closingTheMapEndsTheGameAndTheSearch()
    {
        WindowFixture window;
        openLevel(window, yard());
        window.keys("F6");
        window.keys("F5");
        window.keys("Ctrl+W");
        QVERIFY(!window.bench().current());
        QVERIFY(!window.canvas().camera());
    }
};

SIGHTLINE_TEST(PlayTest)
#include "play_test.moc"
