#include "core/io/map_file.h"
#include "core/stamps/saved_stamps.h"
#include "tests/core/stamps/village.h"
#include "tests/ui/tiles/tile_window.h"

using namespace sightline;
using namespace sightline::test;

namespace {

/// A game of two maps. `village.tmx` is open, with the tiles of `land.png`; `field.tmx` has only a red sheet, and the
/// layer Ground.
class StampWindow : public TileWindow {
public:
    StampWindow()
    {
        const auto sheet = [&](const char* name, int margin) {
            const Image image{.file = {name, folder.path()}, .size = {72, 72}};
            return *sheetTileset(name, image, {{16, 16}, margin, 2 * margin});
        };
        QImage red(72, 72, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(ui::toQt(folder.path("red.png"))));
        Map start = village({.width = 12, .height = 8, .tileSize = {16, 16}});
        start.tilesets[0].tileset = sheet("land.png", 1);
        changeReferences(start, {}, {.gid = [](Gid gid) { return std::min(gid, Gid{16}); }});
        QVERIFY(saveMap(start, folder.path("village.tmx")));
        Map field = emptyField(start.grid);
        field.tilesets[0].tileset = sheet("red.png", 0);
        field.layers[0].as<TileLayer>()->cells.set({}, 16);
        QVERIFY(saveMap(field, folder.path("field.tmx")));
        open(folder.path("village.tmx"));
    }

    [[nodiscard]] QTreeWidget* layers() const { return find<QTreeWidget>("layers"); }
    void clickLayer(const QString& name, Qt::KeyboardModifiers held = {}) const
    {
        const QTreeWidgetItem* row = layers()->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        QTest::mouseClick(layers()->viewport(), Qt::LeftButton, held,
                          layers()->visualItemRect(row).topLeft() + QPoint(60, 8));
    }
    /// The editor's, which the rows must show. The current one has a star.
    [[nodiscard]] QString selectedLayers() const
    {
        QStringList names;
        for (const LayerId id : editor().selectedLayers())
            names << ui::toQt(map().findLayer(id)->name) + (id == editor().currentLayer() ? "*" : "");
        return layers()->selectedItems().size() == names.size() ? names.join(' ') : "other rows";
    }
    void takeHouse()
    {
        clickLayer("Things");
        clickLayer("Walls", Qt::ShiftModifier);
        returnToCanvas();
        keys("B");
        drag(at({1, 1}), at({2, 2}), {}, Qt::RightButton);
    }
    void saveStampAs(const QString& name, const QString& answer = {})
    {
        whenDialogOpens([=, this](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(field, name);
            if (!answer.isEmpty())
                willAnswer(answer);
            QTest::keyClick(field, Qt::Key_Return);
        });
        keys("Ctrl+B");
        returnToCanvas();
    }

    [[nodiscard]] QListWidget* stamps() const { return find<QListWidget>("stamps"); }
    static void clickRow(QListWidget* list, int row)
    {
        QApplication::processEvents();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
        QTest::qWait(1);
    }
    [[nodiscard]] std::string shown(std::string_view layer, const CellRect& area) const
    {
        return pictureOf(cellsOf(map(), layer), area);
    }
};

} // namespace

class StampsTest : public QObject {
    Q_OBJECT

private slots:
    void theMouseAndTheKeysSelectSeveralLayers()
    {
        StampWindow ui;
        ui.clickLayer("Ground");
        ui.clickLayer("Things", Qt::ControlModifier);
        QCOMPARE(ui.selectedLayers(), "Ground* Things");
        QCOMPARE(ui.tool(), "tool.stamp");
        ui.clickLayer("Ground", Qt::ControlModifier);
        ui.clickLayer("Things", Qt::ControlModifier);
        QCOMPARE(ui.selectedLayers(), "Things*");

        ui.clickLayer("Things");
        ui.layers()->setFocus();
        ui.keys("Shift+Down");
        ui.keys("Shift+Down");
        QCOMPARE(ui.selectedLayers(), "Walls* Collision Things");
        ui.keys("Shift+Up");
        QCOMPARE(ui.selectedLayers(), "Collision* Things");
        ui.keys("Ctrl+H");
        QVERIFY(!ui.map().layers[2].visible && !ui.map().layers[3].visible);
        ui.keys("Del");
        QCOMPARE(layerNames(ui.map()), "Ground Walls");
        QCOMPARE(ui.selectedLayers(), "Walls*");
    }

    void selectedLayersOutliveAReload()
    {
        StampWindow ui;
        ui.takeHouse();
        Map changed = ui.map();
        QVERIFY(removeLayer(changed, layerNamed(changed, "Collision")));
        QVERIFY(saveMap(changed, ui.folder.path("village.tmx")));
        QTRY_COMPARE(layerNames(ui.map()), "Ground Walls Things");
        QCOMPARE(ui.selectedLayers(), "Walls* Things");
    }

    void aGroupIsMovedCutAndPastedAsOne()
    {
        StampWindow ui;
        ui.takeHouse();
        ui.bench().actions().find("layer.group")->trigger();
        QCOMPARE(layerNames(ui.map()), "Ground Group Walls Collision Things");
        ui.clickLayer("Ground");
        ui.clickLayer("Group");
        ui.returnToCanvas();
        ui.keys("R");
        QCOMPARE(ui.selectedLayers(), "Group");
        ui.drag(ui.at({1, 1}), ui.at({2, 2}));
        ui.drag(ui.at({1, 1}), ui.at({4, 1}));
        QCOMPARE(ui.shown("Walls", {1, 1, 5, 2}), "...ab/...cd");
        QCOMPARE(ui.object("door")->position, (Point{84, 38}));

        ui.keys("Ctrl+X");
        QVERIFY(!ui.object("door"));
        QVERIFY(cellsOf(ui.map(), "Collision").isEmpty());
        ui.keys("Ctrl+Shift+V");
        QCOMPARE(ui.object("door")->position, (Point{84, 38}));
        ui.keys("Del");
        QVERIFY(!ui.object("door"));
        ui.keys("Ctrl+V");
        ui.keys("X");
        ui.click(ui.at({9, 5}));
        QCOMPARE(ui.shown("Walls", {8, 4, 2, 2}), "ba/dc");
        QCOMPARE(ui.object("door")->position, (Point{132, 86}));
        for (int step = 0; step < 6; ++step)
            ui.keys("Ctrl+Z");
        QVERIFY(!ui.editor().document().canUndo());
        QVERIFY(!ui.current().hasUnsavedWork());
    }

    void aSavedHouseBringsItsCollisionAndItsDoorIntoAnotherMap()
    {
        StampWindow ui;
        ui.takeHouse();
        QVERIFY(!ui.stamps()->isVisible());
        ui.saveStampAs("<b>House");
        QCOMPARE(ui.notice(), "The stamp is saved as stamps/b-house.stamp.");
        QVERIFY(ui.stamps()->isVisible());
        QCOMPARE(ui.window().size(), QSize(1366, 768));

        ui.startAgain();
        ui.open(ui.folder.path("field.tmx"));
        ui.hideFrame();
        ui.keys("B");
        QTRY_VERIFY(ui.stamps()->isVisible());
        QCOMPARE(ui.stamps()->item(0)->text(), "<b>House");
        ui.clickRow(ui.stamps(), 0);
        QVERIFY(!ui.current().hasUnsavedWork());
        // The same gid is blue in the stamp, and red in this map.
        ui.hover(ui.at({6, 5}));
        QVERIFY(ui.colorAt(ui.at({6, 4})).blue() > 150);
        QCOMPARE(ui.colorAt(ui.at({0, 0})), QColor(Qt::red));

        ui.click(ui.at({6, 5}));
        QCOMPARE(layerNames(ui.map()), "Ground Walls Collision Things");
        QCOMPARE(ui.map().tilesets.at(1).tileset->name, "land.png");
        QCOMPARE(cellsOf(ui.map(), "Collision").at({5, 4}), ui.map().tilesets[1].firstGid + 15);
        QCOMPARE(cellsOf(ui.map(), "Collision").at({6, 5}), 0U);
        QCOMPARE(ui.object("door")->position, (Point{100, 86}));
        QCOMPARE(linkOf(*ui.object("bell"), "opens"), ui.object("door")->id);
        ui.keys("Ctrl+Z");
        QVERIFY(!ui.current().hasUnsavedWork());

        ui.open(ui.folder.path("village.tmx"));
        ui.keys("B");
        ui.click(ui.at({9, 5}));
        QCOMPARE(ui.object("door_2")->position, (Point{148, 86}));
    }

    void stampsGetVariationsAndAreRenamedFilteredAndDeleted()
    {
        StampWindow ui;
        ui.takeHouse();
        ui.saveStampAs("House");
        ui.keys("X");
        ui.saveStampAs("house", "Add Variation");
        ui.pickTiles(5, 5);
        QVERIFY(ui.clickButton("Add the present stamp to the selected one as a variation"));
        auto* variations = ui.find<QListWidget>("variations");
        QCOMPARE(variations->count(), 3);
        ui.clickRow(variations, 2);
        QVERIFY(ui.current().tileChoices().variations().at(0).cutout.isPlain());
        ui.willAnswer("Remove");
        QVERIFY(ui.clickButton("Remove the variation"));
        ui.returnToCanvas();

        ui.clickRow(ui.stamps(), 0);
        auto* probability = ui.find<QDoubleSpinBox>("variationProbability");
        probability->setFocus();
        probability->selectAll();
        ui.type("3");
        ui.keys("Return");
        QCOMPARE(variations->item(1)->text(), "75%");
        QCOMPARE(ui.current().tileChoices().variations().at(1).probability, 3);

        ui.stamps()->setFocus();
        ui.keys("F2");
        ui.type("Inn");
        ui.keys("Return");
        const auto file = ui.folder.path("stamps/inn.stamp");
        QTRY_VERIFY(isRegularFile(file));
        QCOMPARE(loadStamp(file)->variations.size(), 2U);
        QTest::keyClicks(ui.find<QLineEdit>("stampFilter"), "IN");
        QVERIFY(ui.stamps()->isVisible());
        QTest::keyClicks(ui.find<QLineEdit>("stampFilter"), "k");
        QVERIFY(!ui.stamps()->isVisible());
        ui.find<QLineEdit>("stampFilter")->clear();

        ui.willAnswer("Cancel");
        QVERIFY(ui.clickButton("Delete the stamp"));
        QVERIFY(isRegularFile(file));
        ui.returnToCanvas();
        ui.stamps()->setFocus();
        ui.willAnswer("Delete");
        ui.keys("Del");
        QVERIFY(ui.question.contains("inn.stamp"));
        QVERIFY(!isRegularFile(file));
        QCOMPARE(ui.stamps()->count(), 0);
    }

    void aDroppedStampIsImportedAndABrokenOneSaysWhy()
    {
        StampWindow ui;
        const ScratchFolder elsewhere;
        ui.bench().openDropped(
            saveStamp({"Hedge", {{cutoutOf(ui.map(), stampOf(Gid{7}))}}}, elsewhere.path("tiled")).value());
        QVERIFY(ui.folder.read("stamps/hedge.stamp").find("\"../land.png\"") != std::string::npos);
        ui.clickRow(ui.stamps(), 0);
        QVERIFY(ui.stamps()->isVisible());
        ui.returnToCanvas();
        ui.click(ui.at({7, 7}));
        QCOMPARE(ui.gidAt({7, 7}), 7U);

        ui.willAnswer("OK");
        ui.bench().openDropped(elsewhere.write("torn.stamp", "{\"name\":"));
        QVERIFY(ui.question.contains("torn.stamp:1:"));
        ui.folder.write("art/other.stamp", "{}");
        QTRY_COMPARE(ui.stamps()->count(), 2);
        ui.clickRow(ui.stamps(), 1);
        QCOMPARE(ui.find<QLabel>("stampFailure")->text(),
                 "other.stamp: error: this is not a Tiled stamp: it has no list of \"variations\"");
    }
};

SIGHTLINE_TEST(StampsTest)
#include "stamps_test.moc"
