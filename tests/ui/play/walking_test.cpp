#include "core/io/map_file.h"
#include "core/io/settings_file.h"
#include "tests/support/drawn_map.h"
#include "tests/support/game_sketch.h"
#include "tests/support/level_sketch.h"
#include "tests/ui/window_fixture.h"
#include "ui/features/play/games.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

using namespace sightline;
using namespace sightline::test;

class WalkingTest : public QObject {
    Q_OBJECT

    static ui::GameState& game(const WindowFixture& window) { return window.find<ui::Games>()->current(); }
    static Point standIn(const WindowFixture& window) { return game(window).player().value().body.center(); }
    static bool hasSettings(const WindowFixture& window)
    {
        return std::filesystem::exists(window.folder.path("sightline.json"));
    }
    static std::string mapName(const WindowFixture& window) { return window.current().file().stem().string(); }

    static void openTown(WindowFixture& window)
    {
        writeSketchedGame(window.folder);
        window.open(window.folder.path());
        window.open(window.folder.path("maps/town.tmx"));
        window.editor().setCurrentLayer(window.map().layers.back().id);
    }

    /// Tile 0 is green, 1 is blue, 2 is a slope, and the rest are red.
    static void openDrawn(WindowFixture& window, Map map)
    {
        QImage sheet(160, 16, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 160 * 16; ++pixel) {
            const auto [y, x] = std::div(pixel, 160);
            sheet.setPixel(x, y, x < 16 ? 0xff00ff00 : x < 32 ? 0xff0000ff : x + y < 47 ? 0 : 0xffff0000);
        }
        QVERIFY(sheet.save(ui::toQt(window.folder.path("sheet.png"))));
        map.tilesets[0].tileset.edit().image.file = FileRef::to(window.folder.path("sheet.png"), window.folder.path());
        VERIFY_OK(saveMap(map, window.folder.path("level.tmx")));
        window.open(window.folder.path("level.tmx"));
    }

    static void choose(const WindowFixture& window, const QString& button, const QString& row)
    {
        QTimer::singleShot(0, [&] { QVERIFY(window.clickMenuRow(row)); });
        QTest::mouseClick(window.find<QPushButton>(button), Qt::LeftButton);
        // With Qt 6.4 the click lasts until the menu closes. With a newer one it ends at once.
        QApplication::processEvents();
    }

private slots:
    void theStandInIsDraggedAndChangesNothing()
    {
        WindowFixture window;
        openTown(window);
        QVERIFY(window.current().banners().empty());
        QCOMPARE(standIn(window), (Point{40, 56}));
        window.drag({40, 56}, {100, 4});
        QCOMPARE(standIn(window), (Point{100, 22}));
        QVERIFY(!window.editor().document().canUndo() && window.editor().selection().empty() && !hasSettings(window));
        window.keys("F5");
        QCOMPARE(game(window).playing->box().center(), (Point{100, 22}));
    }

    void aClickReachesTheObjectUnderTheStandInWhichThenGoesAlong()
    {
        WindowFixture window;
        openTown(window);
        window.click({40, 56});
        QCOMPARE(window.editor().selection(), ObjectIds{window.object("inn")->id});
        window.drag({40, 56}, {72, 88});
        QCOMPARE(standIn(window), (Point{72, 88}));
        QCOMPARE(window.object("inn")->position, (Point{64, 80}));
    }

    void theGameLetsGoOfAMapThatIsClosed()
    {
        WindowFixture window;
        window.openText(sketchMap({}), "a.tmx");
        const ui::OpenGame& around = window.bench().workspace().game();
        const auto isHeld = [&] { return around.game()->index().maps.front()->held.has_value(); };
        QVERIFY(isHeld() && window.find<ui::Games>()->guessed().game);
        window.keys("Ctrl+W");
        QTRY_VERIFY(!isHeld() && !window.find<ui::Games>()->guessed().game);
    }

    void entrancesAreSteppedThrough()
    {
        WindowFixture window;
        window.folder.write("b.tmx", sketchMap({{"in", "Door", 1, 1, {"level=a", "to=in"}}}));
        window.folder.write("sightline.json", R"({"version": 1, "view": {"width": 32, "height": 32}})");
        window.openText(sketchMap({{"Start", "", 2, 3}, {"in", "Door", 7, 5, {"level=b", "to=in"}}}), "a.tmx");
        const auto frame = [&] { return window.find<ui::MapView>("gameView")->camera().value().center(); };
        QCOMPARE(frame(), (Point{40, 56}));
        window.keys("F9");
        QCOMPARE(frame(), (Point{120, 88}));
        QCOMPARE(window.find<QComboBox>("entrances")->currentText(), "From b (7, 5)");
        window.keys("F9");
        QCOMPARE(frame(), (Point{40, 56}));
    }

    void doorsAndSeamsLeadOnAndEscLeavesOneEditingThere()
    {
        WindowFixture window;
        openTown(window);
        const std::size_t tabs = window.bench().workspace().tabs().size();
        window.keys("F5");
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_COMPARE(mapName(window), "field");
        QTest::keyRelease(&window.canvas(), Qt::Key_Right);
        QCOMPARE(window.bench().workspace().tabs().size(), tabs + 1);
        QTest::keyPress(&window.canvas(), Qt::Key_Left);
        QTRY_COMPARE(mapName(window), "inn");
        QTest::keyRelease(&window.canvas(), Qt::Key_Left);
        QVERIFY(!window.bench().workspace().loaded(window.folder.path("maps/field.tmx")));
        window.keys("Esc");
        QVERIFY(!window.canvas().camera() && !game(window).playing && !hasSettings(window));
        QCOMPARE(mapName(window), "inn");
    }

    void editorKeysDoNotLeakIntoPlay()
    {
        WindowFixture window;
        openTown(window);
        window.click({120, 88});
        const auto* tool = window.bench().tools().current();
        window.keys("F5");
        for (const char* key : {"Delete", "E", "T", "Ctrl+D", "Ctrl+Left", "F2", "Ctrl+X"})
            window.keys(key);
        QVERIFY(!window.editor().document().canUndo() && game(window).playing);
        QCOMPARE(window.bench().tools().current(), tool);
        window.keys("Esc");
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
        QApplication::sendEvent(&window.canvas(), &held);
        QVERIFY(!window.editor().document().canUndo());
        window.keys("Delete");
        QVERIFY(!window.object("chest"));
    }

    void theGameShowsNoHelpersAndThePlayerGoesBehindARoof()
    {
        Map map = drawMap({{"Ground", Rows(4, "000000")},
                           {"Roof", {"11....", "11....", "......", "......"}},
                           {"Collision", {"......", "......", "......", ".....5"}}});
        addThing(map, "Start", "", {16, 24, 16, 16});
        WindowFixture window;
        openDrawn(window, map);
        window.keys("F5");
        QCOMPARE(window.colorAt({88, 56}), QColor(Qt::green));
        QCOMPARE(window.colorAt({24, 29}), QColor(Qt::blue));
        QCOMPARE(window.colorAt({24, 32.5}), QColor(0xe8553f));
        window.keys("Esc");
        QVERIFY(window.colorAt({88, 56}).red() > 100 && !window.editor().document().isModified());
    }

    void parallaxOnTheCanvasIsThatOfTheFrame()
    {
        Map map = drawMap({{"Far", Rows(4, std::string(60, '0'))}});
        map.layers[0].parallax = {0.5, 1};
        addThing(map, "player", "", {600, 16, 16, 16});
        WindowFixture window;
        openDrawn(window, map);
        QCOMPARE(window.canvas().parallaxCenter().value().x, 608);
        window.keys("F7");
        QVERIFY(!window.canvas().parallaxCenter());
    }

    void aDragMarksTheCurrentLayersTilesInOneStep()
    {
        WindowFixture window;
        openDrawn(window, drawMap({{"Land", {"0000", "0560", "0000"}}, {"Trim", {"....", ".11.", "...."}}}));
        window.editor().setCurrentLayer(window.map().layers[0].id);
        window.keys("K");
        window.hover({24, 24});
        QCOMPARE(window.current().tool()->overlay({0, 0, 64, 48}, 1).labels.at(0).text,
                 R"(Make tile 5 of "sheet" solid, in layer "Land")");
        window.drag({24, 24}, {40, 24});
        QCOMPARE(loadSettings(window.folder.path("other.tmx")).value().value.solid.value().tiles,
                 (TileIds{{"sheet", {5, 6}}}));
        window.keys("Ctrl+Z");
        QVERIFY(!hasSettings(window));
    }

    void aMapWithSolidsOfItsOwnNeitherImposesThemNorLosesThem()
    {
        for (const char* corrected : {"level.tmx", "odd.tmx"}) {
            WindowFixture window;
            const Rows fence{"0000000", "0.....0", "0.....0", "0.....0", "0.....0", "0.....0", "0000000"};
            VERIFY_OK(
                saveMap(drawMap({{"Land", Rows(7, "5555555")}, {"Fence", fence}}), window.folder.path("odd.tmx")));
            openDrawn(window, drawMap({{"Land", Rows(7, "5555555")}, {"Collision", fence}}));
            window.open(window.folder.path(corrected));
            window.keys("K");
            window.click({40, 40});
            QVERIFY(hasSettings(window));
            for (const auto& [map, layer] : {std::pair{"level.tmx", "Collision"}, {"odd.tmx", "Fence"}}) {
                window.open(window.folder.path(map));
                QCOMPARE(game(window).solidSettings().layers, std::vector<std::string>{layer});
            }
        }
    }

    void thePanelGivesReasonsAndCorrectsTheGameOrOneMap()
    {
        WindowFixture window;
        openTown(window);
        window.keys("Ctrl+F5");
        auto* panel = window.find<QDialog>("setUp");
        QVERIFY(QTest::qWaitForWindowActive(panel));
        QVERIFY(panel->findChild<QLabel*>("reason.doors")->text().contains("name a map"));
        QVERIFY(!hasSettings(window));
        const auto settingsOf = [&](const char* map) { return loadSettings(window.folder.path(map)).value().value; };

        choose(window, "choose.hide", "Layer “Walls”");
        QVERIFY(listsName(settingsOf("maps/inn.tmx").preview.hide.value().layers, "Walls") && hasSettings(window));
        QCOMPARE(window.find<ui::MapView>("setUp.preview")->look().value().hiddenLayers.size(), 1U);
        QTest::mouseClick(panel->findChild<QWidget*>("guessAgain.preview.hide"), Qt::LeftButton);
        QVERIFY(!settingsOf("maps/inn.tmx").preview.hide);

        QVERIFY(window.clickButton("This map only"));
        QTest::keyClicks(panel->findChild<QComboBox*>("movement.model"), "P");
        QCOMPARE(settingsOf("maps/town.tmx").movement.model, MovementModel::Platformer);
        QVERIFY(!settingsOf("maps/inn.tmx").movement.model);
        QVERIFY(window.clickButton("This map only") && window.clickButton("Accept All"));
        QCOMPARE(settingsOf("maps/inn.tmx").movement.model, MovementModel::TopDown);
        QCOMPARE(panel->findChild<QLabel*>("reason.doors")->text(), "Set for the whole game.");
        QVERIFY(panel->findChild<QLabel*>("reason.movement.model")->text().contains("this map alone"));
    }

    void anUnsureGuessAsksOneQuestion()
    {
        WindowFixture window;
        openDrawn(window, drawMap({{"Sky", Rows(4, "1111")}, {"Walls", {"....", "....", "....", "0000"}}}));
        window.keys("F5");
        QCOMPARE(window.current().banners().size(), 1U);
        QVERIFY(window.clickButton("From Above"));
        QTRY_COMPARE(game(window).playing->game().stage().physics().model, MovementModel::TopDown);
        QVERIFY(window.current().banners().empty());
    }

    void thePlayDockHasCellsAccelerationAndTheOffset()
    {
        WindowFixture window;
        openTown(window);
        window.dock("play");
        for (const char* name : {"movement.acceleration", "camera.offset.y"}) {
            window.find<QDoubleSpinBox>(name)->setFocus();
            window.keys("Ctrl+A");
            window.type("24");
            window.keys("Return");
        }
        QTest::keyClick(window.find<QWidget>("movement.cells"), Qt::Key_Space);
        const Settings stated = loadSettings(window.folder.path("maps/inn.tmx")).value().value;
        QVERIFY(stated.movement.acceleration == 24 && stated.camera.offset.y == 24 && stated.movement.cells == true);
    }

    void aRenamedPlayerStaysThePlayerInOneStep()
    {
        WindowFixture window;
        window.openText(sketchMap({{"player", "", 2, 3}}));
        window.editor().setCurrentLayer(window.map().layers.back().id);
        window.click({40, 56});
        window.keys("F2");
        window.type("Ann");
        window.keys("Return");
        QCOMPARE(game(window).playerAndZones().player(), window.object("Ann")->id);
        window.trigger("edit.undo");
        QVERIFY(window.object("player") && !hasSettings(window));
    }
};

SIGHTLINE_TEST(WalkingTest)
#include "walking_test.moc"
