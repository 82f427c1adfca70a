#include "core/objects/rename.h"
#include "tests/support/level_sketch.h"
#include "tests/ui/inspect/village_window.h"
#include "ui/common/detail_delegate.h"
#include "ui/features/problems/problems_dock.h"

#include <QCheckBox>
#include <QListWidget>
#include <QTableView>

using namespace sightline;
using namespace sightline::test;

class FindingAndNamingTest : public QObject {
    Q_OBJECT

    static QStringList column(const QAbstractItemView* view, int which = 0, int role = Qt::DisplayRole)
    {
        QStringList texts;
        for (int row = 0; row < view->model()->rowCount(); ++row)
            texts << view->model()->index(row, which).data(role).toString();
        return texts;
    }

    static QTableView* objectList(WindowFixture& app)
    {
        app.settle();
        return app.dock("objects")->findChild<QTableView*>("objectList");
    }

    static QString listed(WindowFixture& app) { return column(objectList(app)).join(' '); }

    static void clickRow(WindowFixture& app, const QString& text, Qt::KeyboardModifiers modifiers = {},
                         bool twice = false)
    {
        QTableView* list = objectList(app);
        const QModelIndex index = list->model()->index(static_cast<int>(column(list).indexOf(text)), 0);
        list->scrollTo(index);
        list->setFocus();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers, list->visualRect(index).center());
        if (twice)
            QTest::mouseDClick(list->viewport(), Qt::LeftButton, modifiers, list->visualRect(index).center());
    }

private slots:
    void theListAndTheCanvasShareOneSelection()
    {
        VillageWindow app;
        QCOMPARE(listed(app), "people player anna boris props door chest sign");
        app.canvas().lookAt({5000, 5000}, 1);
        clickRow(app, "door");
        QVERIFY(app.canvas().viewTransform().visible().contains({208, 48}));
        clickRow(app, "anna", Qt::ControlModifier);
        QCOMPARE(app.editor().selection(), (ObjectIds{ObjectId{2}, ObjectId{4}}));

        app.click({168, 104});
        const QModelIndexList rows = objectList(app)->selectionModel()->selectedRows();
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0].data().toString(), "boris");
        app.keys("Del");
        QCOMPARE(listed(app), "people player anna props door chest sign");
        app.keys("Ctrl+Z");
        app.select({"anna"});
        clickRow(app, "props");
        QCOMPARE(listed(app), "people player anna boris props");
        QCOMPARE(app.editor().selection(), ObjectIds{ObjectId{2}});
    }

    void theFilterLooksAtNamesClassesAndValues()
    {
        VillageWindow app;
        app.dock("objects")->findChild<QLineEdit*>("objectFilter")->setFocus();
        app.type("ANNA");
        QCOMPARE(listed(app), "people anna props door");
        app.keys("Esc");
        app.type("guard");
        app.keys("Return, Ctrl+A");
        QCOMPARE(app.editor().selection(), (ObjectIds{ObjectId{2}, ObjectId{3}}));
    }

    void namesAreEditedInTheListAndStayText()
    {
        VillageWindow app;
        clickRow(app, "anna");
        app.keys("F2");
        app.type("<b>&x");
        app.keys("Return");
        QVERIFY(column(objectList(app), 0, Qt::ToolTipRole).join(' ').contains("&lt;b&gt;&amp;x"));
        clickRow(app, "boris", {}, true);
        app.type("bob");
        app.keys("Return");
        QCOMPARE(listed(app), "people player <b>&x bob props door chest sign");
        app.keys("Ctrl+Z, Ctrl+Z");
        QVERIFY(!app.current().document().isModified());

        QVERIFY(app.editor().edit("", [](Map& map) { return renameObject(map, ObjectId{2}, "two\nlines 🗝"); }));
        clickRow(app, "two↵lines 🗝");
        app.keys("F2, Return");
        QVERIFY(app.object("two\nlines 🗝"));
    }

    void tenCoinsBecomeGemsInAtMostTwentyKeys()
    {
        Map coins = sketchLevel({"...................."});
        for (int count = 1; count <= 10; ++count)
            addThing(coins, "coin_" + std::to_string(count), "Coin", {count * 20.0, 4, 8, 8});
        WindowFixture app;
        app.add({.map = coins});

        const QString text = "gem_{n:02}";
        const qsizetype presses = 2 + 1 + text.size() + text.count(QRegularExpression("[_{:}]")) + 1;
        QVERIFY(presses <= 20); // Ctrl and each Shift count too.
        app.whenDialogOpens([&](QWidget& dialog) {
            QVERIFY(waitForKeysToReach(dialog));
            app.type(text);
            app.keys("Return");
        });
        app.keys("Ctrl+A, F2");
        QCOMPARE(listed(app), "things gem × 10");
        QVERIFY(app.object("gem_01") && app.object("gem_10"));
        app.keys("Ctrl+Z");
        QCOMPARE(app.map(), coins);
    }

    void batchRenamePreviewsClashesAndUpdatesMentions()
    {
        VillageWindow app;
        QString wrongPattern;
        QStringList clashes;
        QStringList preview;
        app.whenDialogOpens([&](QWidget& dialog) {
            QVERIFY(waitForKeysToReach(dialog));
            const auto* table = dialog.findChild<QTableView*>();
            app.type("^(a|b");
            app.keys("Return");
            wrongPattern = dialog.findChild<QLabel*>("summary")->text();
            app.type(")");
            app.keys("Tab");
            app.type("door");
            clashes = column(table, 1, ui::DetailDelegate::detailRole);
            app.type("_{1}");
            preview = column(table, 1);
            app.keys("Return");
        });
        app.keys("Shift+F2");
        QVERIFY2(wrongPattern.contains("character 2"), qPrintable(wrongPattern));
        QCOMPARE(clashes, (QStringList{"clashes", "clashes"}));
        QCOMPARE(preview, (QStringList{"door_a", "door_b"}));
        QCOMPARE(app.own("door", "keeper"), "door_a");
        app.keys("Ctrl+Z");
        QVERIFY(!app.current().document().isModified());
    }

    void aLargeRenameNeedNotWaitForItsPreview()
    {
        Map coins = sketchLevel({"."});
        for (int count = 1; count <= 6000; ++count)
            addThing(coins, "coin", "Coin", {0, 0, 8, 8});
        WindowFixture app;
        app.add({.map = coins});
        QString firstPreview;
        app.whenDialogOpens([&](QWidget& dialog) {
            QVERIFY(waitForKeysToReach(dialog));
            const QAbstractItemModel* model = dialog.findChild<QTableView*>()->model();
            if (QTest::qWaitFor([&] { return model->rowCount() > 0; }))
                firstPreview = model->index(0, 1).data().toString();
            app.type("gem{n}");
            app.keys("Return");
        });
        app.keys("Ctrl+A, F2");
        QCOMPARE(firstPreview, "coin_1");
        QVERIFY(app.object("gem6000"));
    }

    void findGoesToObjectsLayersAndMaps()
    {
        VillageWindow app;
        const auto* results = app.find<QListWidget>("findResults");
        app.keys("Ctrl+P");
        app.type("anna");
        QCOMPARE(column(results), (QStringList{"anna", "door"}));
        app.keys("Down, Return");
        QCOMPARE(app.editor().selection(), ObjectIds{ObjectId{4}});
        QVERIFY(app.canvas().hasFocus() && !results->isVisible());

        app.keys("Ctrl+P");
        app.type("peop");
        app.keys("Return");
        QCOMPARE(app.editor().currentLayer(), LayerId{2});

        app.keys("Ctrl+P");
        app.type("cell");
        QTRY_COMPARE(column(results), QStringList{"cellar.tmj"});
        app.keys("Return");
        app.settle();
        QCOMPARE(app.current().title(), "cellar.tmj");
    }

    void findActionRunsWhatIsEnabled()
    {
        VillageWindow app;
        const bool grid = app.canvas().options().grid;
        app.keys("Ctrl+Shift+P");
        app.type("show grid");
        app.keys("Return");
        QCOMPARE(app.canvas().options().grid, !grid);

        app.keys("Ctrl+Shift+P");
        app.type("redo");
        app.keys("Return");
        QVERIFY(app.find<QWidget>("finder")->isVisible());
        app.keys("Esc");
        QVERIFY(app.canvas().hasFocus());
    }

    void checksFollowEditsAndOfferAFix()
    {
        VillageWindow app;
        auto* dock = static_cast<ui::ProblemsDock*>(app.dock("problems"));
        auto* list = dock->findChild<QListWidget*>();
        const auto row = [list] {
            return static_cast<int>(column(list).indexOf(QRegularExpression(".*links to object 5.*")));
        };
        app.select({"chest"});
        app.keys("Del");
        QTRY_VERIFY(row() >= 0);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row())).topLeft() + QPoint(9, 9));
        QCOMPARE(app.editor().selection(), ObjectIds{ObjectId{4}});
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, dock->fixRect(row()).center());
        QCOMPARE(app.own("door", "opens"), "0");
        QTRY_VERIFY(row() < 0);
        app.keys("Ctrl+Z");
        QTRY_VERIFY(row() >= 0);
    }
};

SIGHTLINE_TEST(FindingAndNamingTest)
#include "finding_and_naming_test.moc"
