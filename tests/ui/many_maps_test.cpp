#include "tests/ui/tiles/tile_window.h"

#include <fmt/format.h>

namespace sightline::test {
namespace {

std::string sheetText(const std::string& name, const std::string& classOfTile = "reed")
{
    return fmt::format("<tileset name='{}' tilewidth='16' tileheight='16' margin='1' spacing='2' tilecount='16' "
                       "columns='4'>\n"
                       " <image source='land.png' width='72' height='72'/>\n"
                       " <tile id='5' type='{}'/>\n"
                       " <wangsets><wangset name='Ground' type='corner' tile='-1'>\n"
                       "  <wangcolor name='Grass' color='#00ff00' tile='-1' probability='1'/>\n"
                       " </wangset></wangsets>\n"
                       "</tileset>\n",
                       name, classOfTile);
}

/// A level of two cells: the first shows tile 1 of the land, and the second tile 1 of the sea.
struct SharingLevel {
    std::string firstTileset = "land.tsx";
    std::string secondTileset = "sea.tsx";
    std::string cells = "2,18";
    std::string layerName = "Ground";
    std::string coinClass = "Coin";
    int coinX = 8;

    [[nodiscard]] std::string text() const
    {
        return fmt::format("<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16' "
                           "nextlayerid='3' nextobjectid='3'>\n"
                           " <tileset firstgid='1' source='{}'/>\n"
                           " <tileset firstgid='17' source='{}'/>\n"
                           " <layer id='1' name='{}' width='2' height='1'><data encoding='csv'>{}</data></layer>\n"
                           " <objectgroup id='2' name='Things'>\n"
                           "  <object id='1' name='coin' type='{}' x='{}' y='4' width='8' height='8'/>\n"
                           "  <object id='2' template='chest.tx' x='20' y='4'/>\n"
                           " </objectgroup>\n"
                           "</map>\n",
                           firstTileset, secondTileset, layerName, cells, coinClass, coinX);
    }
};

std::string viewSettingsText(int width, int height)
{
    return fmt::format("{{\"version\": 1, \"view\": {{\"width\": {}, \"height\": {}}}}}", width, height);
}

/// The window on a game whose maps, `a.tmx` and `b.tmx`, share two tilesets, a template, a project and settings. Both
/// are open, and `b.tmx` is shown.
class SharingWindow : public TileWindow {
public:
    SharingWindow()
    {
        folder.write("land.tsx", sheetText("land"));
        folder.write("sea.tsx", sheetText("sea"));
        folder.write("chest.tx", "<template><object name='chest'/></template>");
        folder.write("sightline.json", viewSettingsText(160, 96));
        folder.write("game.tiled-project",
                     "{\"propertyTypes\": [{\"id\": 1, \"name\": \"Coin\", \"type\": \"class\", \"members\": [], "
                     "\"useAs\": [\"object\"]}, "
                     "{\"id\": 2, \"name\": \"Metal\", \"type\": \"enum\", \"storageType\": \"string\", "
                     "\"values\": [\"Gold\"]}]}");
        openText(SharingLevel().text(), "a.tmx");
        openText(SharingLevel().text(), "b.tmx");
    }

    void show(std::string_view name)
    {
        open(folder.path(name));
        returnToCanvas();
    }

    void save()
    {
        QVERIFY(trigger("file.save"));
        settle();
    }

    /// Moves it one pixel to the right.
    void nudgeCoin()
    {
        returnToCanvas();
        editor().select({ObjectId{1}});
        keys("Right");
    }
    [[nodiscard]] double coinX() const { return object("coin")->position.x; }

    void renameTileset(const QString& name)
    {
        editTileset("Tileset");
        enterInEditor("Name", name);
        closeTilesetEditor();
    }

    void setClassOfTile(const QString& name)
    {
        pickTiles(5, 5, editTileset("Tile"));
        settle();
        enterInEditor("Class", name);
        closeTilesetEditor();
    }

    void closeTilesetEditor()
    {
        if (auto* dialog = find<QDialog>("tilesetEditor"))
            dialog->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        returnToCanvas();
    }

    /// Opens the dialog of classes and enums, which starts on the class `Coin`.
    QWidget* editClasses()
    {
        trigger("project.types");
        auto* dialog = find<QWidget>("typesDialog");
        activate(*dialog);
        settle();
        return dialog;
    }

    [[nodiscard]] QDoubleSpinBox* setting(const QString& key) const
    {
        dock("play");
        return find<QDoubleSpinBox>(key);
    }

    void enterSetting(const QString& key, const QString& text)
    {
        setting(key)->setFocus();
        setting(key)->selectAll();
        type(text);
        keys("Return");
        returnToCanvas();
    }

    /// One step of a drag with the left button.
    static void sendMouse(QWidget& target, QEvent::Type type, QPoint at)
    {
        QMouseEvent event(type, at, target.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(&target, &event);
        QApplication::processEvents();
    }

    /// Starts to mark terrain, presses Esc, and only then moves on and lets the button go.
    void escapeWhileMarkingTerrain()
    {
        const QPointer<ui::TileSheet> sheet = editTileset("Terrain")->findChild<ui::TileSheet*>();
        const auto cornerOf = [&](int tile) { return sheet->tileRect(tile).topLeft() + QPoint(4, 4); };
        sendMouse(*sheet->viewport(), QEvent::MouseButtonPress, cornerOf(0));
        sendMouse(*sheet->viewport(), QEvent::MouseMove, cornerOf(1));
        QVERIFY(!tileset().wangSets.at(0).tiles.empty());
        keys("Esc");
        if (sheet && sheet->isVisible()) {
            sendMouse(*sheet->viewport(), QEvent::MouseMove, cornerOf(2));
            sendMouse(*sheet->viewport(), QEvent::MouseButtonRelease, cornerOf(2));
        }
    }

    /// Another program puts the sea before the land in `b.tmx`. Returns once the window has read that.
    void reorderTilesetsFromOutside()
    {
        folder.write("b.tmx",
                     SharingLevel{.firstTileset = "sea.tsx", .secondTileset = "land.tsx", .cells = "18,2"}.text());
        QTRY_COMPARE(tilesetNames(), "sea land");
    }

    [[nodiscard]] QString tilesetNames() const
    {
        QStringList names;
        for (const TilesetRef& used : map().tilesets)
            names << ui::toQt(used.tileset->name);
        return names.join(' ');
    }

    [[nodiscard]] QString fileText(std::string_view name) const { return ui::toQt(folder.read(name)); }

    /// Leaves a nudge of the coin for Redo.
    void nudgeCoinAndUndo()
    {
        nudgeCoin();
        QCOMPARE(coinX(), 9);
        keys("Ctrl+Z");
        QCOMPARE(coinX(), 8);
    }
};

} // namespace

class ManyMapsTest : public QObject {
    Q_OBJECT

private slots:
    void escapeTakesBackATerrainDragAndLeavesTheEditorOpen()
    {
        SharingWindow window;
        window.escapeWhileMarkingTerrain();
        QVERIFY(window.tileset().wangSets.at(0).tiles.empty());
        QVERIFY(!window.current().hasUnsavedWork());
        const auto* editor = window.find<QDialog>("tilesetEditor");
        QVERIFY(editor && editor->isVisible());
    }

    void undoWorksAfterAnEscapedDrag()
    {
        SharingWindow window;
        window.escapeWhileMarkingTerrain();
        window.closeTilesetEditor();
        window.nudgeCoinAndUndo();
        QVERIFY(!window.current().hasUnsavedWork());
    }

    void settingsReachTheDiskAfterAnEscapedDrag()
    {
        SharingWindow window;
        window.escapeWhileMarkingTerrain();
        window.closeTilesetEditor();
        window.enterSetting("view.width", "200");
        QCOMPARE(window.folder.read("sightline.json"), viewSettingsText(200, 96));
    }

    void aSecondMapKeepsTheSavedTilesetAfterAnEscapedDrag()
    {
        SharingWindow window;
        window.escapeWhileMarkingTerrain();
        window.closeTilesetEditor();
        window.setClassOfTile("lily");
        window.save();
        QVERIFY(window.fileText("land.tsx").contains("lily"));

        window.show("a.tmx");
        window.nudgeCoin();
        window.save();
        QCOMPARE(window.folder.read("land.tsx"), sheetText("land", "lily"));
    }

    void anOpacityDragStaysWithTheMapWhereItBegan_data()
    {
        QTest::addColumn<bool>("dragsOn");
        QTest::newRow("let go in the other tab") << false;
        QTest::newRow("dragged on in the other tab") << true;
    }
    void anOpacityDragStaysWithTheMapWhereItBegan()
    {
        QFETCH(const bool, dragsOn);
        SharingWindow window;
        auto* slider = window.dock("layers")->findChild<QSlider*>("layerOpacity");
        const auto along = [slider](int percent) {
            return QPoint((slider->width() - 4) * percent / 100, slider->height() / 2);
        };
        const auto opacity = [&] { return window.map().findLayer(window.editor().currentLayer())->opacity; };
        window.sendMouse(*slider, QEvent::MouseButtonPress, along(100));
        QVERIFY(slider->isSliderDown());
        window.sendMouse(*slider, QEvent::MouseMove, along(75));
        window.sendMouse(*slider, QEvent::MouseMove, along(50));
        const double dragged = opacity();
        QVERIFY(dragged < 1);

        window.keys("Ctrl+Tab");
        QCOMPARE(window.current().file(), window.folder.path("a.tmx"));
        if (dragsOn)
            window.sendMouse(*slider, QEvent::MouseMove, along(25));
        window.sendMouse(*slider, QEvent::MouseButtonRelease, along(dragsOn ? 25 : 50));
        QCOMPARE(opacity(), 1);
        QCOMPARE(slider->value(), 100);
        QVERIFY(!window.trigger("edit.undo"));

        window.show("b.tmx");
        QCOMPARE(opacity(), dragged);
        QVERIFY(window.trigger("edit.undo"));
        QCOMPARE(opacity(), 1);
        QVERIFY(!window.trigger("edit.undo"));
    }

    void discardingAMapDiscardsOnlyItsOwnEditsOfASharedTileset_data()
    {
        QTest::addColumn<bool>("otherEditsBefore");
        QTest::addColumn<bool>("otherEditsAfter");
        QTest::newRow("the only edit") << false << false;
        QTest::newRow("the other map edited it before") << true << false;
        QTest::newRow("the other map edited it after") << false << true;
    }
    void discardingAMapDiscardsOnlyItsOwnEditsOfASharedTileset()
    {
        QFETCH(const bool, otherEditsBefore);
        QFETCH(const bool, otherEditsAfter);
        SharingWindow window;
        if (otherEditsBefore)
            window.setClassOfTile("lily");
        window.show("a.tmx");
        window.renameTileset("discarded");
        window.show("b.tmx");
        QCOMPARE(window.tilesetNames(), "discarded sea");
        if (otherEditsAfter)
            window.setClassOfTile("lily");

        window.show("a.tmx");
        window.willAnswer("Discard");
        window.keys("Ctrl+W");
        QCOMPARE(window.bench().workspace().tabs().size(), 1U);
        window.nudgeCoin();
        window.save();
        QCOMPARE(window.folder.read("land.tsx"),
                 sheetText("land", otherEditsBefore || otherEditsAfter ? "lily" : "reed"));
        QCOMPARE(window.tilesetNames(), "land sea");
    }

    void removeTilesetRemovesTheChosenOneAfterAReorder()
    {
        SharingWindow window;
        window.whenDialogOpens([&](QWidget&) {
            window.reorderTilesetsFromOutside();
            window.clickButton("Remove");
        });
        QVERIFY(window.trigger("tileset.remove"));
        QCOMPARE(window.tilesetNames(), "sea");
    }

    void exportTilesetExportsTheChosenOneAfterAReorder()
    {
        SharingWindow window;
        window.whenDialogOpens([&](QWidget& dialog) {
            window.reorderTilesetsFromOutside();
            // By now the dialog has selected land.tsx in its list, which would count for more than the name.
            dialog.findChild<QListView*>("listView")->clearSelection();
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(ui::toQt(window.folder.path("copy.tsx")));
            QTest::keyClick(name, Qt::Key_Return);
        });
        QVERIFY(window.trigger("tileset.export"));
        window.save();
        QCOMPARE(window.folder.read("b.tmx"),
                 (SharingLevel{.firstTileset = "sea.tsx", .secondTileset = "copy.tsx", .cells = "18,2"}.text()));
        QCOMPARE(window.folder.read("copy.tsx"), sheetText("land"));
    }

    void replaceATileReplacesTheChosenOneAfterAReorder()
    {
        SharingWindow window;
        QVERIFY(window.trigger("map.replaceTile"));
        const QWidget* dialog = QApplication::activeModalWidget();
        window.pickTiles(1, 1, dialog->findChild<ui::TileSheet*>("Replace")->parentWidget());
        window.pickTiles(2, 2, dialog->findChild<ui::TileSheet*>("With")->parentWidget());
        window.reorderTilesetsFromOutside();
        QVERIFY(window.clickButton("Replace"));
        window.save();
        QCOMPARE(window.folder.read("b.tmx"),
                 (SharingLevel{.firstTileset = "sea.tsx", .secondTileset = "land.tsx", .cells = "19,2"}.text()));
    }

    void theTilesetEditorStaysOnItsTilesetAfterAReorder()
    {
        SharingWindow window;
        window.editTileset("Tileset");
        window.reorderTilesetsFromOutside();
        QVERIFY(window.find<QDialog>("tilesetEditor"));
        window.enterInEditor("Name", "meadow");
        window.save();
        QCOMPARE(window.folder.read("land.tsx"), sheetText("meadow"));
        QCOMPARE(window.folder.read("sea.tsx"), sheetText("sea"));
    }

    void redoSurvivesAnEditOfASharedTilesetInAnotherMap()
    {
        SharingWindow window;
        window.nudgeCoinAndUndo();
        window.show("a.tmx");
        window.renameTileset("meadow");
        window.show("b.tmx");
        QVERIFY(window.trigger("edit.redo"));
        QCOMPARE(window.coinX(), 9);
        QCOMPARE(window.tilesetNames(), "meadow sea");
    }

    void redoSurvivesAnEditOfTheClassesInAnotherMap()
    {
        SharingWindow window;
        window.nudgeCoinAndUndo();
        window.show("a.tmx");
        QWidget* dialog = window.editClasses();
        QVERIFY(window.clickButton("Class"));
        window.settle();
        dialog->close();
        window.show("b.tmx");
        QVERIFY(window.trigger("edit.redo"));
        QCOMPARE(window.coinX(), 9);
        QVERIFY(window.editor().document().project().findObjectClass("NewClass"));
    }

    void redoSurvivesAnOutsideChangeOfTheMap()
    {
        SharingWindow window;
        window.nudgeCoinAndUndo();
        window.folder.write("b.tmx", SharingLevel{.layerName = "Floor"}.text());
        QTRY_VERIFY(window.map().findLayer(LayerId{1})->name == "Floor");
        QVERIFY(window.trigger("edit.redo"));
        window.save();
        QCOMPARE(window.folder.read("b.tmx"), (SharingLevel{.layerName = "Floor", .coinX = 9}.text()));
    }

    void redoSurvivesAnOutsideChangeOfATileset()
    {
        SharingWindow window;
        window.nudgeCoinAndUndo();
        window.folder.write("land.tsx", sheetText("meadow"));
        QTRY_COMPARE(window.tilesetNames(), "meadow sea");
        QVERIFY(window.trigger("edit.redo"));
        window.save();
        QCOMPARE(window.tilesetNames(), "meadow sea");
        QCOMPARE(window.folder.read("b.tmx"), SharingLevel{.coinX = 9}.text());
        QCOMPARE(window.folder.read("land.tsx"), sheetText("meadow"));
    }

    void redoSurvivesAnOutsideChangeOfATemplate()
    {
        SharingWindow window;
        window.nudgeCoinAndUndo();
        window.folder.write("chest.tx", "<template><object name='barrel'/></template>");
        QTRY_VERIFY(window.object("barrel"));
        QVERIFY(window.trigger("edit.redo"));
        window.save();
        QVERIFY(window.object("barrel"));
        QCOMPARE(window.folder.read("b.tmx"), SharingLevel{.coinX = 9}.text());
    }

    void anOutsideChangeOfTheSettingsIsNoUndoStep()
    {
        SharingWindow window;
        window.folder.write("sightline.json", viewSettingsText(240, 96));
        QTRY_COMPARE(window.setting("view.width")->value(), 240);
        QVERIFY(!window.trigger("edit.undo"));
        QCOMPARE(window.folder.read("sightline.json"), viewSettingsText(240, 96));
    }

    void undoTakesBackOnlyTheUsersOwnSetting_data()
    {
        QTest::addColumn<QSize>("outside");
        QTest::addColumn<QSize>("afterUndo");
        QTest::newRow("another key changed outside") << QSize(200, 120) << QSize(160, 120);
        QTest::newRow("the same key changed outside") << QSize(240, 96) << QSize(240, 96);
    }
    void undoTakesBackOnlyTheUsersOwnSetting()
    {
        QFETCH(const QSize, outside);
        QFETCH(const QSize, afterUndo);
        SharingWindow window;
        const auto shown = [&] {
            return QSizeF(window.setting("view.width")->value(), window.setting("view.height")->value()).toSize();
        };
        window.enterSetting("view.width", "200");
        QCOMPARE(window.folder.read("sightline.json"), viewSettingsText(200, 96));
        window.folder.write("sightline.json", viewSettingsText(outside.width(), outside.height()));
        QTRY_COMPARE(shown(), outside);

        window.setting("view.width")->setFocus(); // Nothing is typed in it, so it leaves the keys to the map.
        window.keys("Ctrl+Z");
        QCOMPARE(window.folder.read("sightline.json"), viewSettingsText(afterUndo.width(), afterUndo.height()));
        QCOMPARE(shown(), afterUndo);
    }

    void rememberedTabsLoadWhenFirstShown()
    {
        SharingWindow window;
        window.openText(SharingLevel().text(), "c.tmx");
        window.show("b.tmx");
        window.startAgain();
        const ui::Workspace& workspace = window.bench().workspace();
        QCOMPARE(workspace.tabs().size(), 3U);
        QCOMPARE(workspace.maps().size(), 1U);
        QCOMPARE(window.current().file(), window.folder.path("b.tmx"));

        auto* tabs = window.find<QTabBar>("maps");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        window.settle();
        QCOMPARE(workspace.maps().size(), 2U);
        QCOMPARE(window.current().file(), window.folder.path("a.tmx"));

        // The tab that was never shown is still remembered.
        window.startAgain();
        QCOMPARE(window.bench().workspace().tabs().size(), 3U);
    }

    void aSaveNamesEveryFileThatItWrote()
    {
        SharingWindow window;
        window.renameTileset("renamed");
        window.save();
        QCOMPARE(window.notice(), "Saved b.tmx, land.tsx");
    }

    void aWarningFromSavingATilesetIsListed()
    {
        SharingWindow window;
        // This old way to write properties has no place for the name of an enum.
        window.folder.write("old.json", "{\"name\": \"old\", \"tilewidth\": 16, \"tileheight\": 16, \"image\": "
                                        "\"land.png\", \"properties\": {\"age\": \"great\"}}");
        window.openText(SharingLevel{.firstTileset = "old.json"}.text(), "c.tmx");
        for (QAbstractButton* button : window.editTileset("Tileset")->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->accessibleName() == "Add Property")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QVERIFY(window.clickMenuRow("Enum"));
        QTRY_VERIFY(QApplication::activePopupWidget()->actions().value(0)->text() == "Metal");
        QVERIFY(window.clickMenuRow("Metal"));
        window.settle();
        window.type("metal");
        window.keys("Return");
        window.settle();
        window.save();
        QVERIFY(window.fileText("old.json").contains("Gold"));

        QVERIFY(window.current().problems().contains("save"));
        const auto& warnings = window.current().problems().at("save");
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings[0].problem.file, window.folder.path("old.json"));
        QVERIFY(ui::toQt(warnings[0].problem.message).contains("Metal"));
    }

    void renamingAClassReachesEveryOpenMapInOneStep()
    {
        SharingWindow window;
        QWidget* dialog = window.editClasses();
        dialog->findChild<QLineEdit*>("Name")->setFocus();
        window.keys("Ctrl+A");
        window.type("Gem");
        window.willApply();
        window.keys("Return");
        dialog->close();
        const auto saveBothAndCompare = [&](const std::string& coinClass) {
            for (const char* name : {"a.tmx", "b.tmx"}) {
                window.show(name);
                window.save();
                QCOMPARE(window.folder.read(name), SharingLevel{.coinClass = coinClass}.text());
            }
            QVERIFY(window.fileText("game.tiled-project").contains(ui::toQt(coinClass)));
        };
        saveBothAndCompare("Gem");

        QVERIFY(window.trigger("edit.undo"));
        QVERIFY(!window.trigger("edit.undo"));
        saveBothAndCompare("Coin");
    }
};

SIGHTLINE_TEST(ManyMapsTest)

} // namespace sightline::test

#include "many_maps_test.moc"
