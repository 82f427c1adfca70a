#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/script/extension_files.h"

using namespace sightline;
using namespace sightline::test;

class ScriptsTest : public QObject {
    Q_OBJECT

    static void writeScript(const std::filesystem::path& file, const QByteArray& text)
    {
        create_directories(file.parent_path());
        QFile script(file);
        QVERIFY(script.open(QIODevice::WriteOnly));
        script.write(text);
    }

    /// The window with one script of the user's own, on the map of `tests/fixtures/scripts`.
    struct Scripted : WindowFixture {
        explicit Scripted(const QByteArray& script = {})
        {
            if (!script.isEmpty())
                writeScript(script::ownExtensionsFolder() / "own.js", script);
            startAgain();
            openCopy(fixturePath("scripts/map.tmx"));
        }

        [[nodiscard]] QString console() const { return find<QPlainTextEdit>("console.lines")->toPlainText(); }
        [[nodiscard]] bool has(const QString& id) const { return bench().actions().find(id) != nullptr; }
        [[nodiscard]] Gid cell(int x, int y) const { return map().layers[0].as<TileLayer>()->cells.at({x, y}); }
        [[nodiscard]] std::string undoLabel() const { return editor().document().undoLabel(); }

        /// Through the menu bar.
        void choose(const QString& title, const QString& row) const
        {
            QCoreApplication::processEvents();
            for (QAction* menu : window().menuBar()->actions()) {
                if (menu->text().remove('&') == title)
                    QTest::mouseClick(window().menuBar(), Qt::LeftButton, {},
                                      window().menuBar()->actionGeometry(menu).center());
            }
            QVERIFY(clickMenuRow(row));
        }
    };

private slots:
    void cleanup()
    {
        remove_all(script::ownExtensionsFolder());
        remove_all(script::tiledExtensionsFolder());
    }

    void anActionPromptsAndIsOneStep()
    {
        QFile example(projectPath("examples/scripts/number-objects.js"));
        QVERIFY(example.open(QIODevice::ReadOnly));
        Scripted fixture(example.readAll());
        fixture.editor().select({ObjectId{1}, ObjectId{2}});
        fixture.whenDialogOpens([&](QWidget& prompt) {
            QTest::keyClicks(prompt.findChild<QLineEdit*>(), "<b>");
            QTest::keyClick(&prompt, Qt::Key_Return);
        });
        fixture.choose("Edit", "Number the Selected Objects...");
        QCOMPARE(fixture.map().findObject(ObjectId{2})->name, "<b>_1");
        QCOMPARE(fixture.map().findObject(ObjectId{1})->name, "<b>_2");
        QCOMPARE(fixture.undoLabel(), "Number the Selected Objects");
        fixture.trigger("edit.undo");
        QVERIFY(!fixture.editor().document().isModified());
    }

    void anActionThatThrowsLeavesNothingAndShowsItsLine()
    {
        Scripted fixture(
            "const go = tiled.registerAction('Go', () => { const map = tiled.activeAsset;\n"
            "map.layerAt(0).name = 'half'; map.tilesets[0].name = 'half'; map.layerAt(1).objectAt(0).selected = true;\n"
            "tiled.log('<i>before</i>'); missing(); });\n"
            "go.shortcut = 'Ctrl+Alt+J'; tiled.registerAction('Clash', () => {}).shortcut = 'Ctrl+S';\n"
            "tiled.registerAction('Name', () => tiled.log(tiled.activeAsset.tilesets[0].name));");
        fixture.keys("Ctrl+Alt+J");
        QVERIFY(!fixture.editor().document().isModified());
        QVERIFY(fixture.editor().selection().empty());
        QVERIFY(fixture.find<QPlainTextEdit>("console.lines")->isVisible());
        QVERIFY2(fixture.console().contains("<i>before</i>\n") &&
                     fixture.console().contains("own.js:3: ReferenceError: missing"),
                 qPrintable(fixture.console()));
        fixture.trigger("script.Name");
        QVERIFY(fixture.console().endsWith("\ntiles"));
        QVERIFY(fixture.console().contains("Ctrl+S is taken"));
        QVERIFY(fixture.bench().actions().entry("script.Clash").keys.isEmpty());
    }

    void anEndlessLoopCanBeStopped()
    {
        Scripted fixture("tiled.registerAction('Spin', () => { tiled.activeAsset.layerAt(0).name = 'half';"
                         "  for (;;) { try { for (;;); } catch (error) {} } });"
                         "tiled.registerAction('Nag', () => { for (;;) tiled.alert('again'); });"
                         "tiled.registerAction('Zoom', () => { for (;;) tiled.trigger('ZoomNormal'); });"
                         "tiled.registerAction('Fine', () => { tiled.activeAsset.layerAt(0).name = 'whole'; });");
        fixture.whenDialogOpens([&](QWidget&) { QVERIFY(fixture.clickButton("Stop")); });
        fixture.trigger("script.Spin");
        fixture.whenDialogOpens([&](QWidget&) { QVERIFY(fixture.clickButton("Stop the Script")); });
        fixture.trigger("script.Nag");
        fixture.whenDialogOpens([&](QWidget&) { QVERIFY(fixture.clickButton("Stop")); });
        fixture.trigger("script.Zoom");
        QCOMPARE(fixture.console().count("own.js: The script was stopped."), 3);
        QVERIFY(!fixture.editor().document().isModified());
        fixture.trigger("script.Fine");
        QCOMPARE(fixture.map().layers[0].name, "whole");
    }

    void editsOfSeveralMapsAreOneStep()
    {
        Scripted fixture("tiled.registerAction('Both', () => { const map = tiled.activeAsset;"
                         "  const other = tiled.open(FileInfo.path(map.fileName) + '/cellar.tmx');"
                         "  other.className = 'Dark'; tiled.activeAsset = map; map.macro('Darken', () => map.className "
                         "= 'Dark'); });");
        fixture.trigger("script.Both");
        const ui::OpenMap& cellar = *fixture.bench().workspace().loaded(fixture.folder.path("cellar.tmx"));
        QCOMPARE(cellar.map().className, "Dark");
        QCOMPARE(fixture.undoLabel(), "Darken");
        fixture.trigger("edit.undo");
        QCOMPARE(fixture.map().className + cellar.map().className, "");
    }

    void aChangeFromOutsideWhileAScriptWaitsIsNotOverwritten()
    {
        Scripted fixture(
            "tiled.registerAction('Slow', () => { tiled.activeAsset.className = 'Mine'; tiled.alert('wait'); });");
        fixture.whenDialogOpens([&](QWidget& box) {
            fixture.folder.write("map.tmx", QString::fromStdString(fixture.folder.read("map.tmx"))
                                                .replace("\"ground\"", "\"outside\"")
                                                .toStdString());
            fixture.bench().workspace().store().reloadChanged();
            QTest::keyClick(&box, Qt::Key_Return);
        });
        fixture.trigger("script.Slow");
        QCOMPARE(fixture.map().layers[0].name, "outside");
        QVERIFY(fixture.console().contains("The map changed while the script waited"));
    }

    void aToolPreviewsPaintsAStrokeAndTakesKeys()
    {
        Scripted fixture(
            "tiled.registerTool('Dots', { name: 'Dots', usesSelectedTiles: true,"
            "  activated() { tiled.log('on ' + this.map.width); }, deactivated() { tiled.log('off'); },"
            "  tilePositionChanged() { const preview = new TileMap(), layer = new TileLayer(), edit = layer.edit();"
            "    edit.setTile(this.tilePosition.x, this.tilePosition.y, this.selectedTile); edit.apply();"
            "    preview.addLayer(layer); this.preview = preview; if (this.isDown) this.map.merge(preview); },"
            "  mousePressed(button) { this.isDown = true; this.map.merge(this.preview); },"
            "  mouseReleased() { this.isDown = false; },"
            "  keyPressed(key) { if (key === Qt.Key_Return) tiled.mapEditor.tilesetsView.selectedTiles = "
            "[this.map.tilesets[0].tile(2)]; },"
            "  updateStatusInfo() { this.statusInfo = 'at ' + this.tilePosition.x; } });");
        fixture.hideFrame();
        fixture.choose("Tools", "Dots");
        fixture.editor().setCurrentTile(2);
        const QColor bare = fixture.colorAt({40, 40});
        fixture.hover({40, 40});
        QVERIFY(fixture.colorAt({40, 40}).green() > bare.green() + 50);
        QCOMPARE(fixture.find<QLabel>("hint")->text(), "at 2");
        fixture.press({8, 40});
        fixture.hover({24, 40});
        QCOMPARE(fixture.cell(1, 2), 2U);
        fixture.release({24, 40});
        QCOMPARE(fixture.undoLabel(), "Dots");
        fixture.trigger("edit.undo");
        QVERIFY(!fixture.editor().document().isModified());
        QTest::keyClick(&fixture.canvas(), Qt::Key_Return);
        QVERIFY2(fixture.editor().currentTile() == 3U, qPrintable(fixture.console()));
        QCOMPARE(fixture.bench().tools().current()->id, "scriptTool.Dots");
        QTest::keyClick(&fixture.canvas(), Qt::Key_Escape);
        QTRY_COMPARE(fixture.console(), "on 4\noff");
    }

    void aToolIsPutDownInOneTabAndTakenUpInTheNext()
    {
        Scripted fixture("tiled.registerTool('Note', { name: 'Note', targetLayerType: Layer.TileLayerType,"
                         "  activated() { tiled.log('on'); }, deactivated() { tiled.log('off ' + this.map.width); },"
                         "  mapChanged(former, next) { tiled.log('to ' + next.width); } });");
        fixture.trigger("scriptTool.Note");
        QTRY_COMPARE(fixture.console(), "to 4\non");
        fixture.open(fixture.folder.path("cellar.tmx"));
        QTRY_COMPARE(fixture.console(), "to 4\non\noff 4\nto 2\non");
        fixture.bench().workspace().close(*fixture.bench().workspace().tabs().front());
        fixture.trigger("tool.stamp");
        QTRY_COMPARE(fixture.console(), "to 4\non\noff 4\nto 2\non\noff 2");
    }

    void aStrokeInWhichTheToolThrowsLeavesNothing()
    {
        Scripted fixture("tiled.registerTool('Names', { name: 'Names', mousePressed() { this.isDown = true; },"
                         "  mouseReleased() { this.isDown = false; }, tilePositionChanged(x) {"
                         "    if (this.isDown) this.map.className += x; if (x === 2) throw 'two'; } });");
        fixture.trigger("scriptTool.Names");
        fixture.press({8, 8});
        for (const double x : {24, 40, 56})
            fixture.hover({x, 8});
        fixture.release({56, 8});
        QVERIFY(!fixture.editor().document().canUndo());
        fixture.drag({8, 8}, {24, 8});
        QCOMPARE(fixture.map().className, "1");
    }

    void aDialogsWidgetsTalkToTheScript()
    {
        Scripted fixture(
            "tiled.registerAction('Ask', () => { const dialog = new Dialog('Rename');"
            "  const name = dialog.addTextInput('Name:', 'old'), count = dialog.addNumberInput('Count:');"
            "  count.decimals = 0; count.value = 4;"
            "  const loud = dialog.addCheckBox('Loud', false), side = dialog.addComboBox('Side:', ['a', 'b']);"
            "  const color = dialog.addColorButton('Tint:'), file = dialog.addFilePicker('File:');"
            "  const radio = dialog.addRadioButtonGroup('Size:', ['Small', 'Large']);"
            "  color.color = '#ff8000'; file.fileName = '/a b'; side.currentIndexChanged.connect(index => "
            "tiled.log('side ' + index));"
            "  side.currentIndex = 1; loud.stateChanged.connect(state => count.enabled = state !== Qt.Checked);"
            "  dialog.addButton('Apply').clicked.connect(() => { tiled.activeAsset.layerAt(0).name ="
            "    [name.text, count.value, loud.checked, color.color, file.fileName, radio.checkedButton.text].join(); "
            "});"
            "  dialog.addButton('Done').clicked.connect(() => dialog.accept());"
            "  tiled.log(dialog.exec() === Dialog.Accepted); });");
        fixture.whenDialogOpens([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "new");
            QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space);
            QTest::keyClick(dialog.findChildren<QRadioButton*>().last(), Qt::Key_Space);
            fixture.clickButton("Apply");
            const auto close = qScopeGuard([&] { fixture.clickButton("Done"); });
            QVERIFY(!dialog.findChild<QDoubleSpinBox*>()->isEnabled());
            QCOMPARE(fixture.undoLabel(), "Rename");
        });
        fixture.trigger("script.Ask");
        QCOMPARE(fixture.console(), "side 1\ntrue");
        QVERIFY2(QString::fromStdString(fixture.map().layers[0].name).endsWith("new,4,true,#ff8000,/a b,Large"),
                 fixture.map().layers[0].name.c_str());
    }

    void aDialogThatShowsOutlivesItsScriptAndGoesAtAReload()
    {
        Scripted fixture("tiled.registerAction('Show', () => { const dialog = new Dialog();"
                         "  dialog.addButton('Hello').clicked.connect(() => tiled.log('hello')); dialog.show(); });"
                         "tiled.registerAction('Litter', () => { for (let i = 0; i < 200000; ++i) [String(i)]; });");
        fixture.trigger("script.Show");
        fixture.trigger("script.Litter");
        QVERIFY(fixture.clickButton("Hello"));
        QCOMPARE(fixture.console(), "hello");
        fixture.trigger("scripts.reload");
        QTRY_VERIFY(!fixture.find<QDialog>("scriptDialog"));
    }

    void signalsTellOfOpeningSelectingAndSaving()
    {
        Scripted fixture(
            "const name = asset => asset ? FileInfo.baseName(asset.fileName) : 'none';"
            "const only = tiled.registerAction('Only', () => {});"
            "tiled.assetOpened.connect(map => map.selectedObjectsChanged.connect(() => tiled.log('selected')));"
            "tiled.activeAssetChanged.connect(asset => { only.enabled = !!asset; tiled.log('active ' + name(asset)); "
            "});"
            "tiled.assetAboutToBeSaved.connect(map => map.setProperty('stamp', 1));"
            "tiled.assetSaved.connect(map => tiled.log('saved ' + map.modified));"
            "tiled.assetAboutToBeClosed.connect(map => tiled.log('closing ' + tiled.close(map)));");
        QTRY_COMPARE(fixture.console(), "active map");
        fixture.editor().select({ObjectId{1}});
        QTRY_VERIFY(fixture.console().endsWith("selected"));
        fixture.keys("Ctrl+S");
        QTRY_VERIFY(fixture.console().endsWith("saved false"));
        QVERIFY(fixture.folder.read("map.tmx").find("\"stamp\"") != std::string::npos);
        fixture.keys("Ctrl+W");
        QTRY_VERIFY(fixture.console().endsWith("closing false\nactive none"));
        QVERIFY(!fixture.trigger("script.Only"));
    }

    void aProjectsScriptsWaitForAgreement()
    {
        Scripted fixture;
        const auto asks = [&] { return fixture.current().banners().contains("projectScripts"); };
        fixture.folder.write("lib/names.mjs", "export const name = 'First';");
        fixture.folder.write("extensions/pack/first.mjs",
                             "import { name } from '../../lib/names.mjs'; tiled.registerAction(name, () => {});");
        QTRY_VERIFY(asks());
        QVERIFY(!fixture.has("script.First"));
        QVERIFY(fixture.clickButton("Run These Scripts"));
        QTRY_VERIFY(fixture.has("script.First"));

        fixture.startAgain();
        fixture.open(fixture.folder.path("map.tmx"));
        QTRY_VERIFY(fixture.has("script.First"));

        fixture.folder.write("lib/names.mjs", "export const name = 'Second';");
        QTRY_VERIFY(asks() && !fixture.has("script.First"));
        QVERIFY(!fixture.has("script.Second"));
        QVERIFY(fixture.clickButton("Always Trust This Folder"));
        QTRY_VERIFY(fixture.has("script.Second"));
        fixture.folder.write("extensions/third.js", "tiled.registerAction('Third', () => {});");
        QTRY_VERIFY(fixture.has("script.Third"));

        fixture.trigger("scripts.ofProject");
        QTRY_VERIFY(!fixture.has("script.Third"));
    }

    void aGameThatNoFileMarksHasScriptsToo()
    {
        WindowFixture fixture;
        const ScratchFolder source;
        source.copyFrom(fixturePath("scripts"));
        fixture.folder.write("extensions/shop.js", "export default class Shop {}");
        fixture.openText(source.read("cellar.tmx"));
        QVERIFY(!fixture.current().banners().contains("projectScripts"));
        fixture.folder.write("extensions/mine.js", "tiled.log('here');");
        QTRY_VERIFY(fixture.current().banners().contains("projectScripts"));
    }

    void aSelectionThatAScriptKeepsOutlastsItsResize()
    {
        Scripted fixture("tiled.registerAction('Widen', () => tiled.activeAsset.resize(Qt.size(6, 3)));");
        const CellSet selected(CellRect{1, 1, 2, 1});
        fixture.current().tileChoices().select(selected);
        fixture.trigger("script.Widen");
        QCOMPARE(fixture.map().grid.width, 6);
        QVERIFY(fixture.current().tileChoices().selection() == selected);
    }

    void aMistakeInAFixIsPlacedInTheConsole()
    {
        Scripted fixture("sightline.registerCheck('odd', { check: map => [{ message: 'odd' }], fixText: 'Mend',\n"
                         "  fix(map, finding) { map.className = 'Half'; finding.nothing.name = ''; } });");
        const auto& problems = fixture.current().problems();
        QTRY_VERIFY(problems.contains("check") && !problems.at("check").empty());
        problems.at("check")[0].fix.value_or(ui::Choice()).run();
        QVERIFY2(fixture.console().contains("own.js:2: TypeError"), qPrintable(fixture.console()));
        QVERIFY(!fixture.editor().document().isModified());
    }

    void tiledsFolderIsOfferedOnce()
    {
        writeScript(script::tiledExtensionsFolder() / "old.js", "tiled.registerAction('Old', () => {});");
        Scripted fixture;
        QVERIFY(!fixture.has("script.Old"));
        QVERIFY(fixture.clickButton("Use Them"));
        QTRY_VERIFY(fixture.has("script.Old"));
        fixture.startAgain();
        QVERIFY(fixture.has("script.Old"));
    }

    void aScriptsCheckIsListedAndFixed()
    {
        QFile example(projectPath("examples/scripts/one-way-doors.js"));
        QVERIFY(example.open(QIODevice::ReadOnly));
        Scripted fixture(example.readAll());
        const auto listed = [&] {
            const auto& all = fixture.current().problems();
            return all.contains("check") ? all.at("check") : std::vector<ui::ListedProblem>();
        };
        fixture.dock("problems");
        QTRY_COMPARE(listed().size(), 1U);
        QCOMPARE(listed()[0].problem.message, "no door leads back from cellar.tmx");
        QCOMPARE(listed()[0].problem.object, ObjectId{4});
        listed()[0].fix.value_or(ui::Choice()).run();
        QVERIFY(propertyOr(fixture.object("stairs")->properties, "oneWay", false));
        QCOMPARE(fixture.undoLabel(), "Mark as One-Way");
        QTRY_VERIFY(listed().empty());
    }

    void aScriptsFormatsOpenSaveAndExport()
    {
        QFile digits(fixturePath("scripts/digits-format.js"));
        QVERIFY(digits.open(QIODevice::ReadOnly));
        Scripted fixture(
            digits.readAll() +
            "tiled.registerTilesetFormat('n', {name: 'Name', extension: 'name', write(tileset, out) {"
            "  const file = new TextFile(out, TextFile.WriteOnly); file.write(tileset.name); file.commit(); }});");
        fixture.willChooseFile(fixture.folder.path("tiles.name"));
        QVERIFY(fixture.trigger("scriptFormat.n"));
        QCOMPARE(fixture.folder.read("tiles.name"), "tiles");

        fixture.openText("12\n00\n", "room.digits");
        fixture.editor().setCurrentTile(4);
        fixture.keys("B");
        fixture.click({8, 24});
        fixture.keys("Ctrl+S");
        fixture.settle();
        QCOMPARE(fixture.folder.read("room.digits"), "12\n40\n");
    }

    void theConsoleRunsALineAndRecallsIt()
    {
        Scripted fixture;
        fixture.trigger("scripts.console");
        fixture.type("tiled.activeAsset.layerAt(0).name += '!'");
        fixture.keys("Return");
        fixture.keys("Up");
        fixture.keys("Return");
        QCOMPARE(fixture.map().layers[0].name, "ground!!");
        fixture.type("tiled.activeAsset.layers");
        fixture.keys("Return");
        QVERIFY(fixture.console().endsWith("[[TileLayer ground!!], [ObjectGroup things], [GroupLayer far]]"));
        fixture.trigger("scripts.console");
        QVERIFY(!fixture.find<QPlainTextEdit>("console.lines")->isVisible());
    }
};

SIGHTLINE_TEST(ScriptsTest)
#include "scripts_test.moc"
