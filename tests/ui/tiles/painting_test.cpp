#include "core/io/map_file.h"
#include "tests/ui/tiles/tile_window.h"
#include "ui/features/play/games.h"

using namespace sightline;
using namespace sightline::test;

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetBecomesAPlayableLevel()
    {
        TileWindow ui;
        ui.startMap();
        QCOMPARE(ui.tileset().tileSize, (PixelSize{16, 16}));
        QCOMPARE(std::pair(ui.tileset().margin, ui.tileset().spacing), std::pair(1, 2));

        ui.markTerrains();
        QCOMPARE(ui.tileset().wangSets.at(0).tiles.size(), 16U);
        QCOMPARE(ui.tileset().wangSets[0].tiles[6].wangId, (WangId{0, 2, 0, 1, 0, 2, 0, 1}));

        ui.keys("F");
        ui.click(ui.at({0, 0}));
        QCOMPARE(ui.count(1), 240);
        auto* terrains = ui.dock("tilesets")->findChild<QListWidget*>("terrains");
        QCOMPARE(terrains->item(1)->text(), "Water");
        QTest::mouseClick(terrains->viewport(), Qt::LeftButton, {},
                          terrains->visualItemRect(terrains->item(1)).center());
        ui.drag(ui.at({5, 2}), ui.at({5, 8}), Qt::ControlModifier);
        QCOMPARE(ui.count(16), 7);
        QCOMPARE(ui.gidAt({4, 1}), 1U + 8);
        QCOMPARE(ui.gidAt({6, 5}), 1U + 5);

        // The lake and a pen are made solid.
        ui.addTileLayer("Collision");
        ui.pickTiles(15, 15);
        QCOMPARE(ui.tool(), "tool.stamp");
        ui.drag(ui.at({5, 2}), ui.at({5, 8}));
        ui.keys("P");
        ui.drag(ui.at({14, 2}), ui.at({18, 6}));
        ui.keys("E");
        ui.drag(ui.at({15, 3}), ui.at({17, 5}), {}, Qt::RightButton);

        for (const CellPos cell : {CellPos{2, 5}, CellPos{16, 4}}) {
            QVERIFY(ui.trigger("tool.rectangle"));
            ui.click(ui.at(cell));
            ui.keys("F2");
            ui.type(QString("coin_%1").arg(cell.x));
            ui.keys("Return");
        }
        // The exit status, and the names of what has a route.
        const auto check = [&] {
            ui.saveTo("level.tmx");
            const auto reply = ui.run(TileWindow::program(), {"check", "--reach", "--json", "level.tmx"});
            QStringList words{QString::number(reply.first)};
            for (const QJsonValue target : QJsonDocument::fromJson(reply.second)["reach"].toArray()) {
                if (target["reachable"].toBool())
                    words << ui::toQt(ui.map().findObject(ObjectId{target["id"].toInt()})->name);
            }
            return words.join(' ');
        };
        QCOMPARE(check(), "1 coin_2");

        QVERIFY(ui.trigger("tool.eraser"));
        ui.click(ui.at({14, 4}));
        QCOMPARE(check(), "0 coin_2 coin_16");
    }

    void tiledDrawsALevelFromHereTheSame_data()
    {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<int>("stagger");
        QTest::addColumn<bool>("json");
        QTest::addColumn<bool>("infinite");
        QTest::newRow("orthogonal") << 0 << 0 << false << false;
        QTest::newRow("orthogonal, infinite") << 0 << 0 << true << true;
        QTest::newRow("isometric") << 1 << 0 << true << false;
        QTest::newRow("staggered rows") << 2 << 0 << false << false;
        QTest::newRow("staggered columns") << 2 << 3 << true << false;
        QTest::newRow("hexagonal rows") << 3 << 1 << true << false;
        QTest::newRow("hexagonal columns, infinite") << 3 << 2 << false << true;
    }

    void tiledDrawsALevelFromHereTheSame()
    {
        QFETCH(int, orientation);
        QFETCH(int, stagger);
        QFETCH(bool, json);
        QFETCH(bool, infinite);
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        TileWindow ui;
        ui.startMap(
            {{"Orientation", orientation}, {"Stagger", stagger}, {"File format", json}, {"Layer format", stagger}});
        if (infinite)
            QVERIFY(ui.trigger("map.infinite"));
        ui.markTerrains();
        ui.keys("F");
        ui.click(ui.at({0, 0}));
        ui.keys("T");
        ui.drag(ui.at({-2, 2}), ui.at({9, 9}), Qt::ControlModifier);
        QVERIFY(countGids(currentTiles(ui.editor())->cells).size() > 1);
        QVERIFY(ui.trigger("layer.duplicate"));
        ui.pickTiles(1, 6);
        ui.keys("X");
        ui.drag(ui.at({12, 2}), ui.at({17, 8}));
        const QString name = json ? "level.tmj" : "level.tmx";
        ui.saveTo(name.toStdString());

        const QStringList options{"--no-smoothing", "--hide-layer", "Objects", name};
        QCOMPARE(ui.run("tmxrasterizer", options + QStringList{"theirs.png"}).first, 0);
        QCOMPARE(ui.run(TileWindow::program(), QStringList{"render"} + options + QStringList{"ours.png"}).first, 0);
        const auto picture = [&](const char* file) {
            return QImage(ui::toQt(ui.folder.path(file))).convertToFormat(QImage::Format_ARGB32);
        };
        QVERIFY(!picture("theirs.png").isNull());
        QCOMPARE(picture("ours.png"), picture("theirs.png"));
    }

    void aNewMapTakesItsGridAndFormatAndRefusesASizePastTheLimit()
    {
        TileWindow ui;
        ui.bench().openDropped(ui.folder.path("land.png"));
        ui.fill({{"Columns", 20000}, {"Rows", 20000}, {"Orientation", 3}, {"File format", 1}, {"Layer format", 3}});
        QVERIFY(ui.clickButton("Create"));
        QVERIFY(ui.dialogMessage().contains("2^28"));
        ui.fill({{"Columns", 7}, {"Rows", 5}});
        QVERIFY(ui.clickButton("Create"));
        ui.returnToCanvas();
        ui.click(ui.at({6, 4}));
        ui.saveTo("levels");
        const Map saved = loadMap(ui.folder.path("levels.tmj")).value().value;
        QCOMPARE(saved.grid, (Grid{Orientation::Hexagonal, 7, 5, false, {16, 16}, 8}));
        QCOMPARE(saved.layers[0].as<TileLayer>()->format, LayerFormat::Zlib);
        QCOMPARE(saved.layers[0].as<TileLayer>()->cells.at({6, 4}), 1U);
        QCOMPARE(saved.tilesets[0].tileset->image.file.text(), "land.png");
    }

    void aSquareTileSizeIsCorrectedWithOneNumber()
    {
        TileWindow ui;
        ui.startMap({{"Tile width", 34}});
        QCOMPARE(ui.tileset().tileSize, (PixelSize{34, 34}));
        QCOMPARE(ui.map().grid.tileSize, (PixelSize{34, 34}));
    }

    void aStampOfSeveralTilesShowsTurnsAndPaints()
    {
        TileWindow ui;
        ui.startMap();
        ui.pickTiles(14, 15);
        ui.hover(ui.at({3, 3}));
        QVERIFY(ui.colorAt(ui.at({3, 3})).blue() > 150);
        ui.canvas().setFocus();
        ui.keys("Z");
        ui.click(ui.at({3, 3}));
        QCOMPARE(ui.gidAt({3, 2}), 15 | flipDiagonal | flipHorizontal);
        QCOMPARE(withoutFlips(ui.gidAt({3, 3})), 16U);

        ui.keys("Ctrl+L");
        ui.click(ui.at({8, 8}));
        QVERIFY(ui.notice().contains("\"Ground\" is locked"));
        QCOMPARE(ui.gidAt({8, 8}), 0U);
    }

    void controlPicksTilesThatAreNotSideBySide()
    {
        TileWindow ui;
        ui.startMap();
        ui.pickTiles(0, 1);
        ui.pickTiles(10, 10, nullptr, Qt::ControlModifier);
        ui.pickTiles(0, 0, nullptr, Qt::ControlModifier);
        ui.click(ui.at({5, 5}));
        QCOMPARE(countGids(currentTiles(ui.editor())->cells).size(), 2U);
        QCOMPARE(std::pair(ui.gidAt({4, 4}), ui.gidAt({5, 6})), std::pair(2U, 11U));
    }

    void inTheGameViewToolsAimWhereParallaxPutsTheLayer()
    {
        TileWindow ui;
        ui.startMap({{"Columns", 120}, {"Rows", 80}});
        ui.markTerrains();
        std::ignore = ui.editor().document().editSnapshot("Parallax", [](Snapshot& state) {
            state.map.layers[0].parallax = {0.5, 0.5};
            state.settings.edit().view = Settings::usualView;
            return Status{};
        });
        auto* view = ui.dock("game")->findChild<ui::MapView*>();
        ui.aimAt(*view);
        const Point offset = view->layerOffset(placedLayers(ui.map())[0]);
        QVERIFY(offset.x > 400);
        const auto shown = [&](CellPos cell) { return ui.at(cell) + offset; };

        ui.keys("F");
        ui.click(shown({30, 20}));
        QCOMPARE(ui.count(1), 120 * 80);
        ui.keys("T");
        ui.drag(shown({20, 12}), shown({24, 12}), Qt::ControlModifier);
        QCOMPARE(ui.gidAt({22, 12}), 16U);
        ui.keys("W");
        ui.click(shown({22, 12}));
        ui.drag(shown({22, 12}), shown({22, 26}));
        ui.keys("Esc");
        QCOMPARE(std::pair(ui.gidAt({22, 12}), ui.gidAt({22, 26})), std::pair(0U, 16U));
        ui.keys("B");
        ui.drag(shown({21, 26}), shown({23, 26}), {}, Qt::RightButton);
        ui.drag(shown({40, 14}), shown({40, 18}));
        ui.hover(shown({30, 30}));
        QCOMPARE(ui.count(16), 5 + 15);
        QCOMPARE(ui.colorAt(shown({40, 16})), QColor(Qt::blue));
    }

    void aWallThatIsPaintedWhilePlayingStopsThePlayer()
    {
        TileWindow ui;
        ui.startMap();
        ui.addTileLayer("Walls");
        ui.pickTiles(15, 15);
        ui.keys("F5");
        QVERIFY(ui.canvas().camera());
        ui.drag(ui.at({13, 2}), ui.at({13, 10}));
        ui.hover(ui.at({2, 2}));
        QTRY_COMPARE(ui.colorAt(ui.at({13, 3})), QColor(Qt::blue));

        const auto playerRight = [&] { return ui.find<ui::Games>()->current().playing->game().player().right(); };
        QTest::keyPress(&ui.canvas(), Qt::Key_Right);
        QTRY_VERIFY(std::abs(playerRight() - 13 * 16) < 0.1);
        ui.trigger("tool.eraser");
        ui.drag(ui.at({13, 5}), ui.at({13, 7}));
        QTRY_VERIFY(playerRight() > 15 * 16);
        QTest::keyRelease(&ui.canvas(), Qt::Key_Right);

        ui.keys("Ctrl+Z");
        QCOMPARE(ui.count(16), 9);
        QVERIFY(ui.canvas().camera());
    }

    void tilesAreCutFromOneMapAndPastedIntoAnother()
    {
        TileWindow ui;
        ui.startMap();
        ui.pickTiles(5, 5);
        ui.drag(ui.at({1, 1}), ui.at({3, 1}));
        ui.keys("W");
        ui.click(ui.at({2, 1}));
        ui.keys("Ctrl+X");
        QCOMPARE(ui.count(6), 0);

        QVERIFY(ui.trigger("file.new"));
        QVERIFY(ui.clickButton("Create"));
        ui.returnToCanvas();
        ui.keys("Ctrl+V");
        ui.click(ui.at({30, 20}));
        QCOMPARE(ui.count(6), 3);
        QCOMPARE(ui.tileset().name, "land");
        ui.keys("Ctrl+Shift+V");
        QCOMPARE(ui.gidAt({1, 1}), 6U);
        ui.keys("Del");
        QCOMPARE(ui.count(6), 3);

        ui.keys("Ctrl+Shift+A");
        QVERIFY(ui.trigger("map.replaceTile"));
        ui.pickTiles(2, 2, QApplication::activeModalWidget()->findChild<ui::TileSheet*>("With")->parentWidget());
        QVERIFY(ui.clickButton("Replace"));
        QCOMPARE(ui.count(3), 3);
    }

    void resizingAndCroppingSayFirstWhatTheyDrop()
    {
        TileWindow ui;
        ui.startMap();
        ui.keys("F");
        ui.click(ui.at({0, 0}));
        const Point player = ui.object("player")->position;
        QVERIFY(ui.trigger("map.resize"));
        ui.activate(*QApplication::activeModalWidget());
        ui.type("18");
        ui.fill({{"Rows", 14}});
        QVERIFY(ui.clickButton("Bottom right"));
        QCOMPARE(ui.dialogMessage(), "This drops 24 tiles.");
        QVERIFY(ui.clickButton("Resize"));
        ui.returnToCanvas();
        QCOMPARE(ui.object("player")->position, (player + Point{-32, 32}));

        QVERIFY(ui.trigger("map.shift"));
        ui.activate(*QApplication::activeModalWidget());
        ui.keys("Tab");
        ui.type("1");
        QCOMPARE(ui.dialogMessage(), "This drops 18 tiles.");
        ui.keys("Return");
        ui.returnToCanvas();

        ui.keys("R");
        ui.drag(ui.at({0, 3}), ui.at({9, 12}));
        ui.willAnswer("Crop");
        QVERIFY(ui.trigger("map.crop"));
        QCOMPARE(ui.question, "Cropping the map to 10 × 10 drops 98 tiles.");
        QCOMPARE(ui.count(1), 100);
        QVERIFY(ui.trigger("map.infinite"));
        QVERIFY(ui.map().grid.infinite);
    }

    void layersAreDraggedIntoGroupsCopiedAndMerged()
    {
        TileWindow ui;
        ui.startMap();
        auto* tree = ui.dock("layers")->findChild<QTreeWidget*>();
        const auto row = [&](const char* name) {
            return tree->visualItemRect(tree->findItems(name, Qt::MatchRecursive).at(0));
        };
        QVERIFY(ui.trigger("layer.add.group"));
        ui.dragIn(tree->viewport(), row("Ground").center(), row("Group").center());
        QCOMPARE(ui.map().layers[0].as<GroupLayer>()->layers.at(0).name, "Ground");
        ui.dragIn(tree->viewport(), row("Objects").center(), row("Ground").center() + QPoint(0, 60));
        QCOMPARE(ui.map().layers[0].name, "Objects");

        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, row("Ground").center());
        ui.keys("Ctrl+Shift+D");
        ui.click(ui.at({1, 1}));
        QVERIFY(ui.trigger("layer.merge"));
        QCOMPARE(tree->currentItem()->text(0), "Ground");
        QCOMPARE(ui.count(1), 1);
        QVERIFY(ui.clickButton("Delete Layer"));
        QCOMPARE(tree->currentItem()->text(0), "Group");
    }
};

SIGHTLINE_TEST(PaintingTest)
#include "painting_test.moc"
#include "ui/features/play/games.h"
