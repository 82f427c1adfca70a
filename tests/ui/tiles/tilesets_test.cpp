#include "tests/ui/tiles/tile_window.h"

using namespace sightline;
using namespace sightline::test;

namespace {

const std::string landTileset = "<tileset name='land' tilewidth='16' tileheight='16' margin='1' spacing='2' "
                                "tilecount='16' columns='4'>\r\n"
                                "\t<!-- drawn on paper -->\r\n"
                                "\t<image source='land.png' width='72' height='72'/>\r\n"
                                "\t<tile id='5' type='reed'/>\r\n"
                                "</tileset>\r\n";

std::string mapWithTileset(const std::string& tileset)
{
    return "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>\n" + tileset +
           "<layer id='1' name='Ground' width='2' height='1'><data encoding='csv'>2,6</data></layer>\n</map>\n";
}

const std::string landMap = mapWithTileset("<tileset firstgid='1' source='land.tsx'/>\n");

} // namespace

class TilesetsTest : public QObject {
    Q_OBJECT

    /// Runs the action, and gives each question that it asks the next answer.
    static void answerInTurn(const TileWindow& ui, const QString& action, QStringList answers)
    {
        QTimer answering;
        answering.callOnTimeout([&] {
            if (QApplication::activeModalWidget() && !answers.isEmpty())
                QVERIFY(ui.clickButton(answers.takeFirst()));
        });
        answering.start(1);
        QVERIFY(ui.trigger(action));
    }

private slots:
    void anExternalTilesetIsSavedLosslesslyAndOtherMapsFollow()
    {
        TileWindow ui;
        ui.folder.write("land.tsx", landTileset);
        ui.openText(landMap, "a.tmx");
        const ui::OpenMap& other = ui.current();
        ui.openText(landMap, "b.tmx");
        ui.pickTiles(5, 5, ui.editTileset("Tile"));
        ui.settle();
        ui.enterInEditor("Class", "lily");
        QCOMPARE(other.map().tilesets[0].tileset->findTile(5)->className, "lily");

        ui.saveTo("b.tmx");
        QCOMPARE(ui.folder.read("land.tsx"), std::string(landTileset).replace(landTileset.find("reed"), 4, "lily"));
        QCOMPARE(ui.folder.read("b.tmx"), landMap);
        QVERIFY(!other.hasUnsavedWork());

        ui.keys("Ctrl+Z");
        QCOMPARE(other.map().tilesets[0].tileset->findTile(5)->className, "reed");
    }

    void aTilesetIsOpenedEditedAndSavedWithNoMap()
    {
        TileWindow ui;
        ui.openText(landTileset, "land.tsx");
        QWidget* page = ui.find<QWidget>("tilesetPage");
        QVERIFY(page->isVisible() && !ui.canvas().isVisible() && !ui.bench().actions().find("map.resize")->isEnabled());
        const auto retype = [&](const QString& text) {
            ui.pickTiles(5, 5, page);
            ui.settle();
            QTest::mouseClick(page->findChild<QLineEdit*>("Class"), Qt::LeftButton);
            ui.keys("Ctrl+A");
            ui.type(text);
        };
        retype("lily");
        ui.keys("Ctrl+S");
        ui.settle();
        QCOMPARE(ui.folder.read("land.tsx"), std::string(landTileset).replace(landTileset.find("reed"), 4, "lily"));
        QVERIFY(!ui.window().isWindowModified());
        ui.keys("Ctrl+Z");
        QVERIFY(ui.window().isWindowModified());

        // A map that opens meanwhile sees the unsaved tileset, and loses the edit with the tileset's tab.
        ui.openText(landMap);
        QCOMPARE(ui.tileset().findTile(5)->className, "reed");
        ui.keys("Ctrl+Tab");
        ui.willAnswer("Discard");
        ui.keys("Ctrl+W");
        QCOMPARE(ui.tileset().findTile(5)->className, "lily");
    }

    void quittingDiscardsBeforeItSaves()
    {
        TileWindow ui;
        ui.folder.write("land.tsx", landTileset);
        for (const auto& [file, tile] : {std::pair("a.tmx", 1), std::pair("b.tmx", 2)}) {
            ui.openText(landMap, file);
            ui.pickTiles(tile, tile, ui.editTileset("Tile"));
            ui.settle();
            ui.enterInEditor("Class", QString("from ") + file);
            ui.returnToCanvas();
        }
        answerInTurn(ui, "file.quit", {"Save", "Discard"});
        QVERIFY(ui.folder.read("land.tsx").find("from a.tmx") != std::string::npos);
        QVERIFY(ui.folder.read("land.tsx").find("from b.tmx") == std::string::npos);
    }

    void aDiscardedTabClosesEvenIfAnotherCannotBeSaved()
    {
        TileWindow ui;
        for (const char* file : {"a.tmx", "b.tmx"}) {
            ui.openText(mapWithTileset(""), file);
            QVERIFY(ui.trigger("layer.locked"));
        }
        std::filesystem::permissions(ui.folder.path("a.tmx"), std::filesystem::perms::owner_read);
        answerInTurn(ui, "file.closeAll", {"Save", "Discard"});
        QCOMPARE(ui.bench().workspace().tabs().size(), 1U);
        QVERIFY(ui.current().title() == "a.tmx" && ui.current().hasUnsavedWork());
    }

    void aTilesetThatJoinsAMapBringsNoOlderCopyOfItself()
    {
        TileWindow ui;
        ui.folder.write("land.tsx", landTileset);
        ui.openText(landMap, "a.tmx");
        ui.keys("Ctrl+A");
        ui.keys("Ctrl+C");
        ui.pickTiles(5, 5, ui.editTileset("Tile"));
        ui.settle();
        ui.enterInEditor("Class", "lily");
        ui.returnToCanvas();

        ui.openText(mapWithTileset(""), "b.tmx");
        ui.bench().openDropped(ui.folder.path("land.tsx"));
        QCOMPARE(ui.tileset().findTile(5)->className, "lily");
        ui.openText(mapWithTileset(""), "c.tmx");
        ui.returnToCanvas();
        ui.keys("Ctrl+Shift+V");
        ui.saveTo("c.tmx");
        QVERIFY(ui.folder.read("land.tsx").find("lily") != std::string::npos);
    }

    void theDockStaysOnTheTilesetThatTheUserTurnedTo()
    {
        TileWindow ui;
        ui.startMap();
        ui.bench().openDropped(ui.folder.write("land.tsx", landTileset));
        ui.keys("R");
        ui.drag(ui.at({1, 1}), ui.at({2, 2}));
        QCOMPARE(ui.find<QComboBox>("tilesets")->currentIndex(), 1);
    }

    void terrainIsMarkedAndClearedByHand()
    {
        TileWindow ui;
        ui.startMap();
        auto* sheet = ui.editTileset("Terrain")->findChild<ui::TileSheet*>();
        QVERIFY(ui.clickButton("New terrain"));
        const QPoint inset(4, 4);
        ui.dragIn(sheet->viewport(), sheet->tileRect(0).topLeft() + inset, sheet->tileRect(1).topLeft() + inset);
        QTest::mouseClick(sheet->viewport(), Qt::RightButton, {}, sheet->tileRect(0).topLeft() + inset);
        QCOMPARE(ui.tileset().wangSets.at(0).tiles,
                 (std::vector<WangTile>{{0, {0, 1, 0, 0, 0, 0, 0, 0}}, {1, {0, 0, 0, 0, 0, 0, 0, 1}}}));
        ui.keys("Ctrl+Z");
        ui.keys("Ctrl+Z");
        QVERIFY(ui.tileset().wangSets.at(0).tiles.empty());
    }

    void tilesGetAnimationsAndCollisionShapes()
    {
        TileWindow ui;
        ui.startMap();
        QWidget* editor = ui.editTileset("Animation");
        ui.pickTiles(3, 3, editor);
        QVERIFY(ui.clickButton("Add Frames"));
        for (const int frame : {3, 7, 11})
            ui.pickTiles(frame, frame, editor);
        QCOMPARE(ui.tileset().findTile(3)->animation, (std::vector<Frame>{{3, 100}, {7, 100}, {11, 100}}));

        ui.editTileset("Collision");
        QVERIFY(ui.clickButton("Draw a rectangle"));
        ui.aimAt(*editor->findChild<ui::MapView*>());
        ui.drag({2, 4}, {10, 16});
        ui.settle();
        QCOMPARE(ui.tileset().findTile(3)->collision.at(0).size, (Size{8, 12}));
        ui.keys("Ctrl+Z");
        QVERIFY(ui.tileset().findTile(3)->collision.empty());

        ui.pickTiles(0, 5, editor);
        QVERIFY(ui.clickButton("Whole Tile"));
        QVERIFY(ui.clickButton("Select shapes"));
        ui.drag({8, 8}, {11, 8});
        ui.settle();
        QCOMPARE(ui.tileset().findTile(0)->collision.at(0).position, (Point{3, 0}));
        QCOMPARE(ui.tileset().findTile(0)->collision.at(0).id, ObjectId{1});
        QCOMPARE(ui.tileset().findTile(4)->collision.at(0).size, (Size{16, 16}));
    }

    void fitToPixelsGivesASlopeATriangle()
    {
        TileWindow ui;
        ui.startMap();
        const QString file = ui::toQt(ui.folder.path("land.png"));
        QImage sheet = QImage(file).convertToFormat(QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 256; ++pixel) {
            const auto [y, x] = std::div(pixel, 16);
            sheet.setPixel(x + 1, y + 1, x <= y ? 0xff00ff00 : 0);
        }
        QVERIFY(sheet.save(file));
        ui.current().renderer().reloadImages();
        ui.pickTiles(0, 1, ui.editTileset("Collision"));
        QVERIFY(ui.clickButton("Fit to Pixels"));
        QCOMPARE(ui.tileset().findTile(0)->collision.at(0).points.size(), 3U);
        QCOMPARE(ui.tileset().findTile(1)->collision.at(0).size, (Size{16, 16}));
    }

    void tilesetsAreAddedExportedEmbeddedAndRemoved()
    {
        TileWindow ui;
        ui.startMap();
        ui.drag(ui.at({0, 0}), ui.at({2, 0}));
        ui.willChooseFile(ui.folder.path("land.tsx"));
        QVERIFY(ui.trigger("tileset.export"));
        ui.saveTo("level.tmx");
        QVERIFY(ui.folder.read("level.tmx").find("source=\"land.tsx\"") != std::string::npos);
        QVERIFY(ui.trigger("tileset.embed"));
        ui.saveTo("level.tmx");
        QVERIFY(ui.folder.read("level.tmx").find("source=\"land.png\"") != std::string::npos);

        ui.willAnswer("Remove");
        QVERIFY(ui.trigger("tileset.remove"));
        QCOMPARE(ui.question, "Removing land drops 3 tiles from the map.");
        QCOMPARE(ui.count(1), 0);

        ui.bench().openDropped(ui.folder.path("land.tsx"));
        ui.willChooseFile(ui.folder.path("land.png"));
        QVERIFY(ui.trigger("tileset.addCollection"));
        ui.bench().openDropped(ui.folder.path("land.png"));
        QVERIFY(ui.clickButton("Add"));
        QCOMPARE(ui.map().tilesets.size(), 3U);
        QVERIFY(ui.map().tilesets[1].tileset->isCollection());
        QCOMPARE(ui.map().tilesets[2].firstGid, 18U);

        ui.bench().openDropped(ui.folder.write("broken.png", "no picture"));
        QVERIFY(ui.dialogMessage().startsWith("broken.png cannot be used"));
        QVERIFY(ui.clickButton("Cancel"));
    }

    void aSheetThatGrewWiderIsRenumberedOnce_data()
    {
        QTest::addColumn<bool>("embedded");
        QTest::addColumn<bool>("renumber");
        QTest::newRow("external") << false << true;
        QTest::newRow("embedded") << true << true;
        QTest::newRow("declined") << false << false;
    }

    void aSheetThatGrewWiderIsRenumberedOnce()
    {
        QFETCH(bool, embedded);
        QFETCH(bool, renumber);
        TileWindow ui;
        ui.writeSheet(6);
        ui.folder.write("land.tsx", landTileset);
        ui.openText(embedded ? mapWithTileset(std::string(landTileset).insert(8, " firstgid='1'")) : landMap);
        QVERIFY(ui.clickButton(renumber ? "Renumber to Look the Same" : "Keep the Numbers"));
        QVERIFY(ui.current().hasUnsavedWork());
        ui.saveTo("map.tmx");
        ui.keys("Ctrl+W");

        ui.open(ui.folder.path("map.tmx"));
        QVERIFY(!ui.current().banners().contains("sheet-width"));
        QCOMPARE(ui.gidAt({1, 0}), renumber ? 8U : 6U);
        QCOMPARE(ui.tileset().tiles.at(0).id, renumber ? 7 : 5);
        QVERIFY(ui.folder.read(embedded ? "map.tmx" : "land.tsx").find("drawn on paper") != std::string::npos);
    }

    void aSharedSheetIsRenumberedOnceAndUndoAsksAgain()
    {
        TileWindow ui;
        ui.writeSheet(6);
        ui.folder.write("land.tsx", landTileset);
        ui.openText(landMap, "a.tmx");
        QVERIFY(ui.clickButton("Keep the Numbers"));
        ui.keys("Ctrl+Z");
        QVERIFY(ui.clickButton("Renumber to Look the Same"));

        ui.openText(landMap, "b.tmx");
        QVERIFY(ui.clickButton("Renumber to Look the Same"));
        for (const ui::OpenMap* open : ui.bench().workspace().maps()) {
            QCOMPARE(open->map().layers[0].as<TileLayer>()->cells.at({1, 0}), 8U);
            QCOMPARE(open->map().tilesets[0].tileset->tiles.at(0).id, 7);
        }
    }

    void renumberingReachesTabsThatWereNeverShownAndAsksBeforeSavingTheirEdits()
    {
        TileWindow ui;
        ui.writeSheet(6);
        ui.folder.write("land.tsx", landTileset);
        ui.openText(landMap, "edited.tmx");
        QVERIFY(ui.trigger("layer.locked"));
        ui.bench().workspace().openAll(
            {ui::toQt(ui.folder.write("unseen.tmx", landMap)), ui::toQt(ui.folder.write("a.tmx", landMap))});
        ui.settle();
        ui.willApply();
        QVERIFY(ui.clickButton("Renumber to Look the Same"));

        ui.willAnswer("Cancel");
        QVERIFY(ui.trigger("file.save"));
        ui.settle();
        QVERIFY2(ui.question.endsWith("also saves your other edits in edited.tmx."), qPrintable(ui.question));
        QCOMPARE(ui.folder.read("land.tsx"), landTileset);
        ui.willAnswer("Save");
        QVERIFY(ui.trigger("file.save"));
        ui.settle();
        for (const char* file : {"edited.tmx", "unseen.tmx", "a.tmx"})
            QVERIFY2(ui.folder.read(file).find(">2,8<") != std::string::npos, file);
    }

    void aSheetThatGrowsWhileItsMapIsOpenIsRenumbered()
    {
        TileWindow ui;
        ui.folder.write("land.tsx", landTileset);
        ui.openText(landMap);
        ui.writeSheet(6);
        QTRY_VERIFY(ui.current().banners().contains("sheet-width"));
        QVERIFY(ui.clickButton("Renumber to Look the Same"));
        QCOMPARE(ui.gidAt({1, 0}), 8U);
        ui.saveTo("map.tmx");
        QVERIFY(ui.folder.read("land.tsx").find("columns='6'") != std::string::npos);
    }
};

SIGHTLINE_TEST(TilesetsTest)
#include "tilesets_test.moc"

#include <QTimer>
