#include "core/io/relink.h"
#include "tests/ui/small_map.h"
#include "ui/features/files/recent_files.h"
#include "ui/features/problems/problems_dock.h"
#include "ui/workspace/samples.h"

#include <QtWidgets>

using namespace sightline;
using namespace sightline::test;

/// Opening, saving and closing maps in the real window.
class FilesTest : public QObject {
    Q_OBJECT

    static void answerWith(WindowFixture& ui, QMessageBox::StandardButton button)
    {
        ui.whenDialogOpens([button](QWidget& box) { dynamic_cast<QMessageBox&>(box).button(button)->click(); });
    }
    static void hideThings(WindowFixture& ui) { QVERIFY(ui.trigger("layer.visible")); }
    static bool thingsAreHiddenIn(const std::string& text) { return text.find(R"(visible="0")") != std::string::npos; }

private slots:
    void theStartPageOpensARecentMap()
    {
        WindowFixture ui;
        openSmallMap(ui);
        QVERIFY(ui.bench().dock("layers")->isVisible());
        ui.keys("Ctrl+W");
        QVERIFY(!ui.bench().dock("layers")->isVisible());
        QVERIFY(!ui.trigger("file.save"));

        auto* recent = ui.find<QListWidget>("recentFiles");
        QVERIFY(recent->isVisible());
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, recent->visualItemRect(recent->item(0)).center());
        ui.settle();
        QCOMPARE(ui.current().title(), "small.tmx");
        QVERIFY(ui.bench().dock("layers")->isVisible());
    }

    void aDemoOpensAsTheUsersOwnCopy()
    {
        WindowFixture ui;
        QVERIFY(ui.clickButton("Meadow"));
        ui.settle();
        QVERIFY(ui.bench().current());
        QVERIFY(ui::toQt(ui.current().file())
                    .startsWith(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)));
        QVERIFY(missingFiles(ui.map()).empty());
    }

    void theDemoIsRestoredOnlyOnceTheUserAgrees()
    {
        WindowFixture ui;
        const std::filesystem::path meadow = ui::unpackSamples().value().front();
        const std::string original = readFile(meadow).value();
        VERIFY_OK(writeFile(meadow, original + "\n"));
        auto* card = ui.find<QWidget>("sample.meadow");
        for (const QString answer : {"Cancel", "Restore"}) {
            QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {5, 5}, card->mapToGlobal(QPoint(5, 5)));
            QApplication::sendEvent(card, &rightClick);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            ui.whenDialogOpens([&](QWidget&) { ui.clickButton(answer); });
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
            QCOMPARE(readFile(meadow).value() == original, answer == "Restore");
        }
    }

    void eachMapHasOneTabHoweverItIsOpened()
    {
        WindowFixture ui;
        openSmallMap(ui);
        const std::string text = ui.folder.read("small.tmx");
        // Windows allows no angle brackets in a name.
        const QString marked = QSysInfo::productType() == "windows" ? "b & c.tmx" : "b & <c>.tmx";
        ui.willChooseFile(ui.folder.write(marked.toStdString(), text));
        ui.keys("Ctrl+O");
        ui.settle();
        QCOMPARE(ui.current().title(), marked);

        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(ui::toQt(ui.folder.write("карта.tmx", text))),
                       QUrl::fromLocalFile(ui::toQt(ui.folder.path("./small.tmx")))});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(ui.canvas().viewport(), &enter);
        QApplication::sendEvent(ui.canvas().viewport(), &drop);
        ui.settle();
        QCOMPARE(ui.current().title(), "small.tmx");

        auto* tabs = ui.find<QTabBar>("maps");
        QCOMPARE(tabs->count(), 3);
        QCOMPARE(tabs->tabText(1), QString(marked).replace("&", "&&"));
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        QCOMPARE(ui.current().title(), "карта.tmx");
        QTest::mouseClick(tabs->tabButton(0, QTabBar::RightSide), Qt::LeftButton);
        QCOMPARE(tabs->count(), 2);
        QCOMPARE(ui.current().title(), "карта.tmx");
    }

    void loadingCanBeCancelled()
    {
        WindowFixture ui;
        openSmallMap(ui);
        ui.bench().workspace().open(ui.folder.write("other.tmx", ui.folder.read("small.tmx")));
        // The map arrives through the event loop, which has not run yet.
        for (QPushButton* button : ui.window().findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == "Cancel")
                button->click();
        }
        ui.settle();
        QCOMPARE(ui.bench().workspace().tabs().size(), 1);
        QCOMPARE(ui.current().title(), "small.tmx");
    }

    void aBrokenFileShowsWhereAndCanBeTriedAgain()
    {
        WindowFixture ui;
        ui.openText("<map>\n <layer\n</map>", "broken.tmx");
        QVERIFY(!ui.bench().current());
        QVERIFY(ui.find<QLabel>("failedCause")->isVisible());
        QVERIFY(ui.find<QLabel>("failedPlace")->text().contains("broken.tmx, line 3, column "));
        QVERIFY(ui::recentFiles().isEmpty());

        ui.folder.write("broken.tmx",
                        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"/>)");
        QVERIFY(ui.clickButton("Try Again"));
        ui.settle();
        QCOMPARE(ui.map().grid.width, 2);
    }

    void savingClearsTheMarkAndUndoBringsTheBytesBack()
    {
        WindowFixture ui;
        openSmallMap(ui);
        const std::string before = ui.folder.read("small.tmx");
        hideThings(ui);
        QVERIFY(ui.window().isWindowModified());
        ui.keys("Ctrl+S");
        ui.settle();
        QVERIFY(!ui.window().isWindowModified());
        QVERIFY(thingsAreHiddenIn(ui.folder.read("small.tmx")));

        ui.keys("Ctrl+Z");
        QVERIFY(ui.window().isWindowModified());
        ui.keys("Ctrl+S");
        ui.settle();
        QCOMPARE(ui.folder.read("small.tmx"), before);
    }

    void anEditDuringASaveStaysUnsaved()
    {
        WindowFixture ui;
        openSmallMap(ui);
        ui.bench().workspace().save(ui.current(), ui.current().file());
        hideThings(ui);
        ui.settle();
        QVERIFY(ui.current().hasUnsavedWork());
        QVERIFY(!thingsAreHiddenIn(ui.folder.read("small.tmx")));
    }

    void aSecondSaveWaitsItsTurnWithoutHoldingTheWindow()
    {
        WindowFixture ui;
        openSmallMap(ui);
        ui::Workspace& workspace = ui.bench().workspace();
        workspace.save(ui.current(), ui.folder.path("first.tmx"));
        workspace.save(ui.current(), ui.folder.path("second.tmx"));
        QCOMPARE(ui.current().title(), "small.tmx");
        ui.settle();
        QCOMPARE(ui.current().title(), "second.tmx");
        QCOMPARE(ui.folder.read("first.tmx"), ui.folder.read("second.tmx"));

        int told = 0;
        for (int times = 0; times < 2; ++times)
            workspace.open(ui.folder.path("first.tmx"), [&](ui::OpenMap&) { ++told; });
        ui.settle();
        QCOMPARE(told, 2);
    }

    void closingUnsavedWorkAsksFirst()
    {
        WindowFixture ui;
        openSmallMap(ui);
        hideThings(ui);
        answerWith(ui, QMessageBox::Cancel);
        QVERIFY(!ui.window().close());
        answerWith(ui, QMessageBox::Discard);
        ui.trigger("file.close");
        QVERIFY(!ui.bench().current());
        QVERIFY(!thingsAreHiddenIn(ui.folder.read("small.tmx")));

        openSmallMap(ui);
        hideThings(ui);
        answerWith(ui, QMessageBox::Save);
        ui.trigger("file.close");
        QVERIFY(!ui.bench().current());
        QVERIFY(thingsAreHiddenIn(ui.folder.read("small.tmx")));
    }

    void aFailedSaveKeepsTheEditsAndOffersSaveAs()
    {
        WindowFixture ui;
        openSmallMap(ui, "gone/small.tmx");
        hideThings(ui);
        std::filesystem::remove_all(ui.folder.path("gone"));
        answerWith(ui, QMessageBox::Save);
        ui.trigger("file.close");
        QVERIFY(ui.bench().current());
        QVERIFY(ui.current().hasUnsavedWork());
        QVERIFY(ui.current().banners().contains("save"));

        ui.willChooseFile(ui.folder.path("kept.tmj"));
        QVERIFY(ui.clickButton("Save As…"));
        ui.settle();
        QCOMPARE(ui.current().title(), "kept.tmj");
        QVERIFY(!ui.current().hasUnsavedWork());
        QVERIFY(!ui.current().banners().contains("save"));
        QVERIFY(ui.folder.read("kept.tmj").starts_with('{'));
    }

    void savingOverAnotherOpenMapIsRefused()
    {
        WindowFixture ui;
        openSmallMap(ui, "first.tmx");
        openSmallMap(ui, "second.tmx");
        hideThings(ui);
        ui.bench().workspace().save(ui.current(), ui.folder.path("first.tmx"));
        ui.settle();
        QVERIFY(ui.current().banners().at("save").text.contains("another tab"));
        QVERIFY(!thingsAreHiddenIn(ui.folder.read("first.tmx")));
    }

    void locatingOneFileRelinksAllThatMovedWithIt()
    {
        WindowFixture ui;
        writeSmallSheet(ui.folder.path("art/new/a.png"));
        writeSmallSheet(ui.folder.path("art/new/b.png"));
        ui.openText(
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">)"
            R"(<tileset firstgid="1" name="a" tilewidth="16" tileheight="16"><image source="old/a.png" width="48" height="16"/></tileset>)"
            R"(<tileset firstgid="4" name="b" tilewidth="16" tileheight="16"><image source="old/b.png" width="48" height="16"/></tileset>)"
            R"(<layer id="1" name="L" width="1" height="1"><data encoding="csv">5</data></layer>)"
            R"(</map>)");
        ui.hideFrame();
        auto* problems = qobject_cast<ui::ProblemsDock*>(ui.dock("problems"));
        auto* list = ui.find<QListWidget>("problems");
        const auto rows = list->findItems("was not found", Qt::MatchContains);
        QCOMPARE(rows.size(), 2);
        QVERIFY(ui.colorAt({8, 8}) != Qt::green);

        ui.willChooseFile(ui.folder.path("art/new/a.png"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, problems->fixRect(list->row(rows[0])).center());
        ui.settle();
        QVERIFY(list->findItems("was not found", Qt::MatchContains).isEmpty());
        QCOMPARE(ui.colorAt({8, 8}), Qt::green);
        QVERIFY(!ui.current().banners().contains("files"));

        ui.trigger("edit.undo");
        QVERIFY(ui.current().banners().contains("files"));
    }
};

SIGHTLINE_TEST(FilesTest)
#include "files_test.moc"
