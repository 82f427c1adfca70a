#include "core/model/live_layer.h"
#include "tests/support/ldtk_sketch.h"
#include "tests/ui/window_fixture.h"
#include "ui/features/files/file_actions.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextBrowser>

using namespace sightline;
using namespace sightline::test;

class ImportTest : public QObject {
    Q_OBJECT

    static QString messageOfDialog()
    {
        return QApplication::activeModalWidget()->findChild<QLabel*>("message")->text();
    }

private slots:
    void importingOpensTheGameAndShowsTheReport()
    {
        WindowFixture window;
        LdtkSketch sketch = LdtkSketch::twoRooms();
        sketch.addLevel("<b>Bold", {});
        window.willChooseFile(sketch.writeTo(window.folder));
        QVERIFY(window.trigger("file.import"));
        auto* folder = window.find<QLineEdit>("folder");
        QCOMPARE(folder->text(), ui::toQt(window.folder.path("game-tiled")));
        folder->selectAll();
        QTest::keyClicks(folder, "mine");
        QTest::keyClick(folder, Qt::Key_Return);

        QTRY_VERIFY(window.find<QTextBrowser>("importReport"));
        const QString report = window.find<QTextBrowser>("importReport")->toPlainText();
        QVERIFY(report.contains("Solid in the layer \"Plan\": 1 (rock)."));
        QVERIFY(report.contains("\"<b>Bold\""));
        QVERIFY(window.clickButton("Close"));
        QTRY_VERIFY(window.bench().current());
        QVERIFY(window.current().file() == window.folder.path("mine/levels/West.tmx"));
        QCOMPARE(liveLayersOf(window.map()).size(), 1U);
        window.map().forEachLayer([&](const Layer& layer) {
            if (layer.name == "Plan")
                window.editor().setCurrentLayer(layer.id);
        });
        QCOMPARE(window.find<QComboBox>("tilesets")->currentText(), "Plan values");
        QTRY_VERIFY(window.bench().workspace().game().game());
        QTRY_VERIFY(window.bench().workspace().game().game()->index().find(window.folder.path("mine/levels/East.tmx")));
    }

    void itAsksBeforeItReplacesAFile()
    {
        WindowFixture window;
        window.folder.write("game-tiled/levels/East.tmx", "mine");
        window.bench().openDropped(LdtkSketch::twoRooms().writeTo(window.folder));
        for (const QString answer : {"Cancel", "Replace"}) {
            QCOMPARE(window.folder.read("game-tiled/levels/East.tmx"), "mine");
            QVERIFY(!exists(window.folder.path("game-tiled/sightline.json")));
            bool wasAsked = false;
            window.whenDialogOpens([&](QWidget&) { wasAsked = window.clickButton(answer); });
            QVERIFY(window.clickButton("Import"));
            QTRY_VERIFY(wasAsked);
        }
        QVERIFY(window.folder.read("game-tiled/levels/East.tmx").starts_with("<?xml"));
    }

    void itDoesNotReplaceAnotherGame()
    {
        WindowFixture window;
        window.folder.write("game-tiled/other.tiled-project", "{}");
        window.folder.write("game-tiled/sightline.json", "{}");
        window.bench().openDropped(LdtkSketch::twoRooms().writeTo(window.folder));
        QVERIFY(window.clickButton("Import"));
        QTRY_VERIFY(messageOfDialog().startsWith("That folder holds the game other"));
        QVERIFY(window.clickButton("Cancel"));
        QCOMPARE(window.folder.read("game-tiled/sightline.json"), "{}");
    }

    void aBrokenProjectLeavesTheDialogOpenWithTheCause()
    {
        WindowFixture window;
        ui::openFiles(window.bench(), {ui::toQt(window.folder.write("Bad.LDTK", "{\"defs\": {\n\"layers\": 7}}"))});
        QVERIFY(window.clickButton("Import"));
        QTRY_COMPARE(messageOfDialog(), "Bad.LDTK:2:11: error: \"layers\" must be a list");
        QVERIFY(window.clickButton("Cancel"));
        QVERIFY(window.bench().workspace().tabs().empty());
    }
};

SIGHTLINE_TEST(ImportTest)
#include "import_test.moc"
