#include "core/check/checks.h"
#include "core/play/search/route_search.h"
#include "tests/ui/tiles/tile_window.h"
#include "ui/render/image_probe.h"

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

        // Grass and water are marked on the sheet.
        auto* sheet = ui.editTileset("Terrain")->findChild<ui::TileSheet*>();
        for (const int water : {0, 1}) {
            QVERIFY(ui.clickButton("New terrain"));
            ui.enterInEditor("Name", water ? "Water" : "Grass");
            for (int quarter = 0; quarter < 64; ++quarter) {
                const QRect box = sheet->tileRect(quarter / 4);
                const QPoint inside(box.width() * (1 + quarter % 2 * 2) / 4,
                                    box.height() * (1 + quarter / 2 % 2 * 2) / 4);
                if ((quarter / 4 >> quarter % 4 & 1) == water)
                    QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, box.topLeft() + inside);
            }
        }
        sheet->window()->close();
        ui.returnToCanvas();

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
        QVERIFY(ui.clickButton("New layer"));
        QVERIFY(ui.clickMenuRow("New Tile Layer"));
        ui.type("Collision");
        ui.keys("Return");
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
        const auto problemsOnDisk = [&] {
            ui.saveTo("level.tmx");
            const Loaded<Map> level = loadMap(ui.folder.path("level.tmx"), ui::probingImages()).value();
            const auto stage = Stage::make(level.value, {}).value();
            Problems problems = reachProblems(*stage, Reach(*stage, {}));
            problems.insert(problems.end(), level.warnings.begin(), level.warnings.end());
            for (const Finding& finding : checkMap(level.value, {}, {}))
                problems.push_back(finding.problem);
            std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
            return problems;
        };
        QCOMPARE(problemsOnDisk().size(), 1U);
        QCOMPARE(problemsOnDisk()[0].object, ui.object("coin_16")->id);

        QVERIFY(ui.trigger("tool.eraser"));
        ui.click(ui.at({14, 4}));
        QVERIFY(problemsOnDisk().empty());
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

    void brushesWorkInTheGameViewAndWhilePlaying()
    {
        TileWindow ui;
        ui.startMap();
        ui.pickTiles(15, 15);
        for (ui::MapView* view : ui.window().findChildren<ui::MapView*>()) {
            ui.aimAt(*view);
            ui.drag(ui.at({2, 2}), ui.at({6, 2}));
            QCOMPARE(ui.count(16), 5);
            ui.keys("Ctrl+Z");
        }
        ui.aimAt(ui.canvas());
        ui.canvas().setFocus();
        ui.keys("F5");
        ui.drag(ui.at({2, 2}), ui.at({6, 2}));
        QCOMPARE(ui.count(16), 5);
        QTRY_COMPARE(ui.colorAt(ui.at({4, 2})), QColor(Qt::blue));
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
        ui.fill({{"Columns", 18}, {"Rows", 14}});
        QVERIFY(ui.clickButton("Bottom right"));
        QCOMPARE(ui.dialogMessage(), "This drops 24 tiles.");
        QVERIFY(ui.clickButton("Resize"));
        ui.returnToCanvas();
        QCOMPARE(ui.object("player")->position, (player + Point{-32, 32}));

        QVERIFY(ui.trigger("map.shift"));
        ui.fill({{"Rows down", 1}});
        QCOMPARE(ui.dialogMessage(), "This drops 18 tiles.");
        QVERIFY(ui.clickButton("Shift"));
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
