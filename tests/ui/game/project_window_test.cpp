#include "tests/ui/game/town_window.h"
#include "ui/features/game/project_list.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTableView>

using namespace sightline;
using namespace sightline::test;

class ProjectWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theDockFollowsTheDiskAndMarksFiles()
    {
        TownWindow ui;
        const auto& list = static_cast<ui::ProjectList&>(ui.files());
        QVERIFY(ui.rowOf("land.world") && ui.rowOf("land.tsx") && ui.rowOf("land.ppm") && ui.rowOf("Maps (3)"));
        ui.drag({120, 88}, {104, 88});
        QVERIFY(list.isUnsaved(ui.folder.path("maps/town.tmx")) && !list.isUnsaved(ui.folder.path("maps/inn.tmx")));

        ui.folder.write("maps/deep/town.tmx", sketchMap({{"", "Door", 1, 1, {"level=imn", "to=inn"}}}));
        QTRY_VERIFY(ui.rowOf("Maps (4)"));
        QCOMPARE(list.problemOf(ui.folder.path("maps/deep/town.tmx")).value().rule, "broken-door");
        ui.open(ui.folder.path("maps/deep/town.tmx"));
        QTRY_COMPARE(ui.find<QTabBar>("maps")->tabText(1), "deep/town.tmx");
        std::filesystem::remove(ui.folder.path("maps/field.tmx"));
        QTRY_VERIFY(!ui.rowOf("field.tmx"));
    }

    void theGameIsRememberedForTheNextRun()
    {
        TownWindow ui;
        std::filesystem::remove(ui.folder.path("sightline.json"));
        ui.startAgain();
        ui.settleGame();
        QCOMPARE(ui.bench().workspace().game().game()->index().place.root / "maps", ui.folder.path("maps"));
    }

    void aMapOfASubfolderIsOfferedItsWholeGame()
    {
        WindowFixture ui;
        ui.folder.write("maps/road.tmx", sketchMap({}));
        ui.openText(sketchMap({{"", "", 1, 1, {"exit=../road.tmx"}}}), "maps/town/inn.tmx");
        ui.dock("project");
        QTRY_VERIFY(!ui.bench().workspace().game().widerRoot().empty());
        QVERIFY(ui.clickButton("Open That Folder"));
        QTRY_COMPARE(ui.bench().workspace().game().game()->index().maps.size(), 2U);
    }

    void replacingInAllMapsIsOneStep()
    {
        TownWindow ui;
        const QString inn = ui.text("maps/inn.tmx");
        ui.keys("Ctrl+Shift+F");
        ui.type("OLD_key");
        ui.keys("Tab");
        ui.type("brass_key");
        const QAbstractItemModel& matches = *ui.find<QTableView>("searchMatches")->model();
        QTRY_COMPARE(matches.rowCount() == 2 ? matches.index(0, 4).data().toString() : "", "brass_key");
        QVERIFY(ui.clickButton("Replace All"));
        ui.save();
        QCOMPARE(ui.text("maps/inn.tmx"), QString(inn).replace("old_key", "brass_key"));
        QVERIFY(ui.text("maps/town.tmx").contains("brass_key"));
        ui.keys("Ctrl+Z");
        ui.save();
        QCOMPARE(ui.text("maps/inn.tmx"), inn);
        QVERIFY(!ui.text("maps/town.tmx").contains("brass_key"));
    }

    void findGoesToAnObjectOfAClosedMap()
    {
        TownWindow ui;
        ui.keys("Ctrl+P");
        ui.type("safe");
        ui.keys("Return");
        ui.show("inn.tmx");
        QCOMPARE(ui.editor().selection(), ObjectIds{ui.object("safe")->id});
    }

    void valuesCompleteFromTheGame()
    {
        TownWindow ui;
        ui.click({40, 56});
        ui.dock("properties");
        QTRY_VERIFY(ui.find<QLineEdit>("level") && ui.find<QLineEdit>("level")->isVisible());
        auto* field = ui.find<QLineEdit>("level");
        field->setFocus();
        field->selectAll();
        ui.type("to");
        QCOMPARE(field->completer()->currentCompletion(), "town");
        field->completer()->popup()->hide();
        ui.keys("Esc");
    }

    void aMoveIsShownFirstAndItsTabsFollow()
    {
        TownWindow ui;
        QVERIFY(ui.trigger("file.move"));
        QTRY_VERIFY(QApplication::activeModalWidget());
        QTest::keyClicks(ui.find<QLineEdit>("newPath"), "city");
        QTRY_VERIFY(
            TownWindow::previewIn(*QApplication::activeModalWidget()).contains("maps/inn.tmx\nlevel: town → city"));
        QVERIFY(ui.text("maps/inn.tmx").contains("\"town\""));
        QVERIFY(ui.clickButton("Move"));
        ui.show("city.tmx");
        QCOMPARE(ui.bench().workspace().tabs().size(), 1U);
        QVERIFY(ui.text("maps/inn.tmx").contains("\"city\"") && ui.text("sightline.json").contains("maps/city.tmx"));
    }

    void renamingAClassReachesClosedMapsTilesAndTemplates()
    {
        TownWindow ui({{"game.tiled-project", "{\"propertyTypes\": [{\"id\": 1, \"type\": \"class\", \"name\": "
                                              "\"Chest\", \"useAs\": [\"object\", \"tile\"]}]}"},
                       {"art/chest.tx", "<template><object type=\"Chest\" width=\"8\" height=\"8\"/></template>"}});
        QVERIFY(ui.trigger("project.types"));
        QWidget* types = ui.find<QWidget>("typesDialog");
        QTRY_VERIFY(types->findChild<QLineEdit*>("Name"));
        auto* name = types->findChild<QLineEdit*>("Name");
        name->selectAll();
        QTest::keyClicks(name, "Box");
        QString shown;
        ui.whenDialogOpens([&](QWidget& dialog) {
            shown = TownWindow::previewIn(dialog);
            ui.clickButton("Apply");
        });
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY2(shown.contains("inn.tmx") && shown.contains("land.tsx") && shown.contains("chest.tx"),
                 qPrintable(shown));
        ui.save();
        for (const char* file : {"maps/inn.tmx", "maps/town.tmx", "art/land.tsx", "art/chest.tx"})
            QVERIFY2(ui.text(file).contains("\"Box\"") && !ui.text(file).contains("\"Chest\""), file);
    }
};

SIGHTLINE_TEST(ProjectWindowTest)
#include "project_window_test.moc"
