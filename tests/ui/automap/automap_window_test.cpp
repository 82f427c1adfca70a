#include "core/automap/rule_edits.h"
#include "tests/support/rule_sketch.h"
#include "tests/ui/tiles/tile_window.h"
#include "ui/features/automap/editor/pattern_grid.h"

using namespace sightline;
using namespace sightline::test;

namespace {

class RulesWindow : public TileWindow {
public:
    RulesWindow()
    {
        QImage sheet(128, 128, QImage::Format_RGB32);
        sheet.fill(Qt::darkGreen);
        sheet.save(ui::toQt(folder.path("tiles.png")));
    }

    void draw(const char* name, const std::vector<SketchedLayer>& layers, const Properties& options = {})
    {
        saveMap(sketchedMap(layers, options, folder.path()), folder.path(name)).value();
    }
    void start(const std::vector<SketchedLayer>& layers)
    {
        draw("map.tmx", layers);
        open(folder.path("map.tmx"));
        chooseLayer(layers.front().name);
    }
    void chooseLayer(const std::string& name)
    {
        auto* tree = find<QTreeWidget>("layers");
        QTreeWidgetItem* row = tree->findItems(ui::toQt(name), Qt::MatchExactly).at(0);
        tree->scrollToItem(row);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(row).topLeft() + QPoint(40, 8));
        returnToCanvas();
    }
    /// The top-left 3×3 tiles of the sheet make the layer `Art`.
    void makeBoxRules()
    {
        QVERIFY(trigger("automap.block"));
        pickTiles(0, 18, QApplication::activeModalWidget());
        QVERIFY(clickButton("Make the Rules"));
        returnToCanvas();
    }
    [[nodiscard]] std::string rows(const char* layer) const { return rowsOf(map(), layer); }
    [[nodiscard]] QString banner(const char* id) const
    {
        return current().banners().contains(id) ? current().banners().at(id).text : QString();
    }
    void clickPattern(CellPos step, Qt::MouseButton button = Qt::LeftButton) const
    {
        auto* grid = find<ui::PatternGrid>();
        QTest::mouseClick(grid, button, {}, grid->boxOf(step).center().toPoint());
    }
};

} // namespace

class AutomapWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theTourPaintsTheDemosGround()
    {
        RulesWindow ui;
        ui.openCopy(projectPath("resources/samples/cliffs.tmx"));
        ui.chooseLayer("Plan");
        ui.pickTiles(15, 15);
        const auto ground = [&](CellPos cell) {
            return automap::findTargetLayer(ui.map(), "Ground")->as<TileLayer>()->cells.at(cell);
        };
        ui.press(ui.at({40, 3}));
        QCOMPARE(ground({40, 3}), 1U);
        ui.hover(ui.at({42, 3}));
        ui.release(ui.at({42, 3}));
        QVERIFY((std::array{ground({40, 3}), ground({41, 3}), ground({42, 3})}) == (std::array{5U, 6U, 2U}));
        ui.keys("E");
        ui.click(ui.at({41, 3}));
        QVERIFY((std::array{ground({40, 3}), ground({41, 3}), ground({42, 3})}) == (std::array{1U, 0U, 1U}));
        ui.keys("Ctrl+Z");
        ui.keys("Ctrl+Z");
        QVERIFY(!ui.current().hasUnsavedWork());
    }

    void controlMAppliesTheRulesOrSaysWhyNot()
    {
        RulesWindow ui;
        ui.start({{"in", "1.1."}});
        ui.keys("Ctrl+M");
        QVERIFY(ui.banner("automap").contains("no rules.txt"));
        ui.folder.write("rules.txt", "r.tmx");
        ui.keys("Ctrl+M");
        QVERIFY(ui.banner("automap").contains("rules.txt, line 1: \"r.tmx\" is missing"));
        ui.draw("r.tmx", {{"input_In", "1"}, {"output_art", "2"}});
        ui.keys("Ctrl+M");
        QVERIFY(ui.banner("automap").contains("is \"in\" meant?"));
        QVERIFY(!ui.current().hasUnsavedWork());

        ui.draw("r.tmx", {{"input_in", "1"}, {"output_art", "2"}});
        ui.keys("R");
        ui.drag(ui.at({0, 0}), ui.at({1, 0}));
        ui.keys("Ctrl+M");
        QCOMPARE(ui.rows("art"), "2...");
        QCOMPARE(ui.banner("automap"), "");
        ui.keys("Esc");
        QVERIFY(ui.trigger("automap.whileDrawing"));
        ui.pickTiles(0, 0);
        ui.click(ui.at({3, 0}));
        QCOMPARE(ui.rows("art"), "2..2");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.rows("art") + ui.rows("in"), "2...1.1.");

        ui.keys("Q");
        ui.click(ui.at({2, 0}));
        ui.settle();
        QCOMPARE(ui.current().file().filename().string(), "r.tmx");
        QCOMPARE(ui.current().tileChoices().selection().count(), 1);
    }

    void theAssistantMakesALiveLayerThatHandPaintingOutlasts()
    {
        RulesWindow ui;
        ui.start({{"in", "...../.111./.111./....."}});
        ui.makeBoxRules();
        QCOMPARE(ui.rows("Art").substr(6, 5), ".123.");
        QVERIFY(!isRegularFile(ui.folder.path("rules.txt")));
        ui.saveTo("map.tmx");
        QCOMPARE(ui.folder.read("rules.txt"), "[map.tmx]\nart_rules.tmx\n[*]\n");
        ui.chooseLayer("Art");
        ui.pickTiles(6, 6);
        ui.click(ui.at({2, 1}));
        ui.chooseLayer("in");
        ui.click(ui.at({2, 0}));
        QCOMPARE(ui.rows("Art").substr(6, 5), ".173.");
        ui.chooseLayer("Art");
        QVERIFY(ui.trigger("automap.giveBack"));
        QCOMPARE(ui.gidAt({2, 1}), 10U);
        QVERIFY(ui.trigger("automap.plain"));
        QVERIFY(liveLayersOf(ui.map()).empty());
    }

    void theEditorChangesTheMapAtOnceAndIsUndoneAndSavedWithIt()
    {
        RulesWindow ui;
        ui.start({{"in", ".111."}});
        ui.keys("Ctrl+E");
        QVERIFY(ui.clickButton("Empty or Existing Rules…"));
        QVERIFY(ui.clickButton("Make Live"));
        ui.returnToCanvas();
        ui.pickTiles(2, 2);
        QTRY_VERIFY(ui.clickButton("New Rule"));
        QCOMPARE(ui.rows("Art"), ".333.");
        QVERIFY(ui.clickButton("Duplicate Rule"));
        ui.pickTiles(1, 1);
        QVERIFY(ui.clickButton("Use Picked"));
        ui.clickPattern({-1, 0}, Qt::RightButton);
        QCOMPARE(ui.rows("Art"), ".233.");
        QTest::mouseClick(ui.find<QCheckBox>("Mirror left and right"), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(ui.rows("Art"), ".23b.");
        auto* chance = ui.find<QDoubleSpinBox>("Chance");
        chance->setFocus();
        ui.keys("Ctrl+A");
        ui.type("0");
        ui.keys("Return");
        QCOMPARE(ui.rows("Art"), ".333.");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.rows("Art"), ".23b.");
        QTRY_COMPARE(chance->value(), 100.0);

        ui.find<ui::PatternGrid>()->setFocus();
        ui.keys("Del");
        QCOMPARE(ui.rows("Art"), ".222.");
        ui.keys("Shift+Space");
        ui.returnToCanvas();
        ui.keys("Q");
        ui.click(ui.at({2, 0}));
        QVERIFY(ui.notice().contains("\"Rule 2\" of art_rules.tmx"));
        QCOMPARE(ui.find<QListWidget>("tileRules")->currentRow(), 1);

        ui.saveTo("map.tmx");
        ui.draw("other.tmx", {{"in", ".11."}});
        QCOMPARE(ui.run(RulesWindow::program(), {"automap", "other.tmx", "--rules", "art_rules.tmx"}).first, 0);
        QCOMPARE(rowsOf(loadMap(ui.folder.path("other.tmx"))->value, "Art"), ".2b.");
    }

    void changingARuleOffersToRestyleEveryMap()
    {
        RulesWindow ui;
        ui.start({{"in", "1"}});
        ui.makeBoxRules();
        ui.saveTo("map.tmx");
        ui.folder.write("second.tmx", ui.folder.read("map.tmx"));
        ui.bench().workspace().game().catchUp();
        QTest::qWait(300);
        ui.keys("Ctrl+E");
        ui.pickTiles(6, 6);
        QVERIFY(ui.clickButton("New Rule"));
        QTRY_VERIFY(ui.banner("live-restyle").contains("1 other map"));
        ui.willApply();
        QVERIFY(ui.clickButton("Restyle Every Map…"));
        ui.returnToCanvas();
        ui.saveTo("map.tmx");
        QCOMPARE(rowsOf(loadMap(ui.folder.path("second.tmx"))->value, "Art"), "7");
    }

    void aStaleLayerIsLeftAsItIsUntilTheUserChooses()
    {
        RulesWindow ui;
        ui.draw("r.tmx", {{"input_in", "1"}, {"output_art", "2"}});
        ui.start(
            {{"in", "11."}, {"art", "2.5", {{"liveRules", PropertyType::File, FileRef("r.tmx", ui.folder.path())}}}});
        QTRY_VERIFY(ui.banner("live-stale").startsWith("2 cells of art"));
        QVERIFY(!ui.current().hasUnsavedWork());
        QVERIFY(ui.clickButton("Make Again"));
        QCOMPARE(ui.rows("art"), "22.");
        QTRY_COMPARE(ui.banner("live-stale"), "");
        ui.returnToCanvas();
        ui.keys("Ctrl+Z");
        QTRY_VERIFY(ui.clickButton("Keep as Painted by Hand"));
        ui.keys("Ctrl+M");
        QCOMPARE(ui.rows("art"), "2.5");
        ui.folder.write("r.tmx", "<map");
        ui.pickTiles(0, 0);
        ui.click(ui.at({2, 0}));
        QTRY_VERIFY(ui.banner("live-broken").contains("r.tmx"));
        QCOMPARE(ui.rows("in"), "111");
    }

    void learningFromTheMapMakesItsArtLiveAndShowsWhatIsLeft()
    {
        RulesWindow ui;
        ui.start({{"Art", "............/222222222222/333333333333/333339333333/333333333333"},
                  {"Collision", "............/111111111111/111111111111/111111111111/111111111111"}});
        const std::string before = ui.rows("Art");
        QVERIFY(ui.trigger("automap.learn"));
        QTRY_VERIFY2(RulesWindow::dialogMessage().startsWith("2 rules explain 97.9%"),
                     qPrintable(RulesWindow::dialogMessage()));
        QVERIFY(ui.clickButton("Keep the Rules"));
        ui.returnToCanvas();
        QCOMPARE(ui.rows("Art"), before);
        ui.pickTiles(0, 0);
        ui.click(ui.at({0, 0}));
        QCOMPARE(ui.rows("Art").substr(0, 15), "3.........../32");
        QVERIFY(ui.clickButton("Select Those Cells"));
        QVERIFY(ui.current().tileChoices().selection() == CellSet({5, 3, 1, 1}));
    }

    void aRuleMapShowsTheSpecialTilesAndKeepsTheirName()
    {
        RulesWindow ui;
        ui.start({{"input_in", "..."}, {"output_art", "..."}});
        QVERIFY(ui.trigger("automap.specialTiles"));
        ui.editor().setCurrentTile(ui.map().tilesets.at(1).firstGid + 3);
        ui.click(ui.at({1, 0}));
        ui.saveTo("map.tmx");
        QVERIFY(ui.folder.read("map.tmx").find("source=\":/automap-tiles.tsx\"") != std::string::npos);
        QVERIFY(ui.trigger("file.close"));
        ui.open(ui.folder.path("map.tmx"));
        QVERIFY(ui.current().banners().empty());
        ui.hideFrame();
        QCOMPARE(ui.colorAt(ui.at({1, 0}) + Point{0, 5}), QColor(0xD6, 0x48, 0x3F));
    }
};

SIGHTLINE_TEST(AutomapWindowTest)
#include "automap_window_test.moc"
