#include "core/objects/tools/select_tool.h"
#include "tests/ui/small_map.h"
#include "ui/features/help/key_list.h"

#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QToolBar>
#include <QTreeWidget>

using namespace sightline;
using namespace sightline::test;

class AddedRowsTest : public QObject {
    Q_OBJECT

    /// Opens a menu of the menu bar and clicks a row. False if the menu has no such row.
    static bool pick(WindowFixture& app, const QString& menu, const QString& row)
    {
        app.settle();
        QMenuBar* bar = app.window().menuBar();
        for (QAction* title : bar->actions()) {
            if (title->text().remove('&') == menu)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
        }
        const bool clicked = app.clickMenuRow(row);
        if (!clicked)
            app.keys("Esc, Esc");
        app.settle();
        // Without a window manager, the closed menu stays the active window.
        app.window().activateWindow();
        app.settle();
        return clicked;
    }

    static ui::Action counting(int& runs)
    {
        return {.id = "test.count",
                .text = "Count Sheep",
                .shortcut = "Ctrl+Alt+F9",
                .menu = ui::Menu::Edit,
                .toolbar = true,
                .run = [&runs](ui::Workbench&) { ++runs; }};
    }

private slots:
    void anActionComesAndGoesEverywhere()
    {
        WindowFixture app;
        openSmallMap(app);
        const auto buttons = [&] { return app.find<QToolBar>("tools")->actions().size(); };
        const qsizetype buttonsBefore = buttons();
        int runs = 0;
        Registration row = app.bench().actions().addRemovable(counting(runs));
        QVERIFY(pick(app, "Edit", "Count Sheep"));
        app.keys("Ctrl+Alt+F9");
        QCOMPARE(runs, 2);
        QCOMPARE(buttons(), buttonsBefore + 1);
        QVERIFY(ui::keyList(app.bench()).contains("Count Sheep"));
        app.keys("Ctrl+Shift+P");
        app.type("sheep");
        QCOMPARE(app.find<QListWidget>("findResults")->item(0)->text(), "Count Sheep");

        row.reset();
        QCOMPARE(app.find<QListWidget>("findResults")->item(0)->text(), "Nothing matches.");
        app.keys("Esc, Ctrl+Alt+F9");
        QVERIFY(!pick(app, "Edit", "Count Sheep"));
        QCOMPARE(runs, 2);
        QCOMPARE(buttons(), buttonsBefore);
        QVERIFY(!ui::keyList(app.bench()).contains("Count Sheep"));
    }

    void theOpenListOfKeysFollows()
    {
        WindowFixture app;
        QVERIFY(app.trigger("edit.preferences"));
        const auto listed = [&] { return app.find<QTreeWidget>("keys")->findItems("Count Sheep", {}).size(); };
        int runs = 0;
        Registration row = app.bench().actions().addRemovable(counting(runs));
        QCOMPARE(listed(), 1);
        row.reset();
        QCOMPARE(listed(), 0);
    }

    void rowsThatShareAnIdGoInAnyOrder()
    {
        WindowFixture app;
        openSmallMap(app);
        std::array<int, 3> runs{};
        std::array<Registration, 3> rows;
        for (std::size_t index = 0; index < rows.size(); ++index)
            rows[index] = app.bench().actions().addRemovable(counting(runs[index]));
        rows[0].reset();
        QVERIFY(pick(app, "Edit", "Count Sheep"));
        rows[2].reset();
        QVERIFY(pick(app, "Edit", "Count Sheep"));
        QCOMPARE(runs, (std::array{0, 1, 1}));
    }

    void aRowMayTakeItselfOutOrOutliveTheWindow()
    {
        Registration once;
        Registration late;
        WindowFixture app;
        late = app.bench().actions().addRemovable({.id = "test.late"});
        once = app.bench().actions().addRemovable({.id = "test.once",
                                                   .text = "Once",
                                                   .menu = ui::Menu::Help,
                                                   .needsMap = false,
                                                   .run = [&once](ui::Workbench&) { once.reset(); }});
        QVERIFY(pick(app, "Help", "Once"));
        QVERIFY(!pick(app, "Help", "Once"));
    }

    void aToolThatIsTakenOutGivesWayToTheDefault()
    {
        WindowFixture app;
        openSmallMap(app);
        Registration tool = app.bench().tools().addRemovable(
            {.id = "tool.test",
             .text = "Shears",
             .make = [](ui::OpenMap& open) { return std::make_unique<SelectTool>(open.editor()); },
             .options =
                 [](ui::Workbench&) {
                     auto* options = new QLabel("Sharp");
                     options->setObjectName("shears");
                     return options;
                 }});
        QVERIFY(pick(app, "Tools", "Shears"));
        QCOMPARE(app.bench().tools().current()->id, "tool.test");
        QVERIFY(app.find<QLabel>("shears")->isVisible());

        tool.reset();
        QCOMPARE(app.bench().tools().current()->id, "tool.select");
        QVERIFY(!pick(app, "Tools", "Shears"));
        QTRY_VERIFY(!app.find<QLabel>("shears"));
    }
};

SIGHTLINE_TEST(AddedRowsTest)
#include "added_rows_test.moc"
