#include "core/io/map_file.h"
#include "tests/support/keyed_game.h"
#include "tests/support/level_sketch.h"
#include "tests/ui/window_fixture.h"
#include "ui/features/play/games.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

using namespace sightline;
using namespace sightline::test;

class ProvingTest : public QObject {
    Q_OBJECT

    static ui::GameState& game(const WindowFixture& window) { return window.find<ui::Games>()->current(); }
    static const GameRules& rulesOf(const WindowFixture& window) { return window.editor().document().settings().rules; }
    static QString summary(const WindowFixture& window) { return window.find<QLabel>("routes.summary")->text(); }

    static void openLevel(WindowFixture& window, const std::vector<std::string>& rows, const std::string& keys = {},
                          const char* model = "top-down")
    {
        VERIFY_OK(
            saveMap(sketchLevel(rows, {{'X', "Thing"}, {'K', "Key"}, {'L', "Gate"}}), window.folder.path("level.tmx")));
        window.folder.write("sightline.json", std::string(R"({"version": 1, "movement": {"speed": 240, "model": ")") +
                                                  model + "\"}" + keys + '}');
        window.open(window.folder.path("level.tmx"));
        window.editor().setCurrentLayer(window.map().layers.back().id);
    }

    static void clickRow(QListView& list, int row)
    {
        list.scrollTo(list.model()->index(row, 0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
    }

    static void pick(QComboBox& choice, const QString& row)
    {
        QTest::keyClick(&choice, Qt::Key_Home);
        for (int step = 0; step < choice.count() && choice.currentText() != row; ++step)
            QTest::keyClick(&choice, Qt::Key_Down);
        QCOMPARE(choice.currentText(), row);
    }

    static void openRules(WindowFixture& window)
    {
        window.keys("Ctrl+F5");
        QTabBar* tabs = window.find<QTabWidget>("setUp.tabs")->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    }

    static void choose(const WindowFixture& window, const QString& button, const QString& row)
    {
        QTimer::singleShot(0, [&] { QVERIFY(window.clickMenuRow(row)); });
        QTest::mouseClick(window.find<QPushButton>(button), Qt::LeftButton);
        // With Qt 6.4 the click lasts until the menu closes. With a newer one it ends at once.
        QApplication::processEvents();
    }

private slots:
    void aGoalsRowTellsTheClassThatItsNameLeavesOut()
    {
        WindowFixture window;
        openLevel(window, {"######", "#P.X.#", "######"});
        window.keys("F6");
        QTRY_VERIFY2(summary(window).startsWith("Every goal has a route (1)"), qPrintable(summary(window)));
        const QModelIndex row = window.find<QListView>("routes.list")->model()->index(0, 0);
        QCOMPARE(row.data().toString(), "X (Thing)");
    }

    void aClickMarksAHazardWhichThenKillsAndBarsTheWay()
    {
        WindowFixture window;
        openLevel(window, {"########", "P...X..a", "########"});
        window.keys("F6");
        QTRY_VERIFY(summary(window).startsWith("Every goal"));
        window.canvas().setFocus();
        window.keys("J");
        window.click({72, 24});
        QCOMPARE(rulesOf(window).hazards.value().classes, std::vector<std::string>{"Thing"});
        QVERIFY(!rulesOf(window).goals);
        const auto* alarms = window.find<QListWidget>("routes.alarms");
        QTRY_COMPARE(alarms->count(), 1);
        QVERIFY(alarms->item(0)->text().startsWith("1. The hazard at 72,24 cannot be passed alive"));

        window.keys("F5");
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_VERIFY(window.notice().startsWith("The player died"));
        QTest::keyRelease(&window.canvas(), Qt::Key_Right);
        window.keys("F5");
        window.click({72, 24});
        QCOMPARE(rulesOf(window).hazards, Selector());
    }

    void keysLocksAndGoalsAreMarkedByClicking()
    {
        WindowFixture window;
        openLevel(window, {"##########", "P.K.L.a#.b", "##########"});
        window.keys("J");
        pick(*window.find<QComboBox>("rules.marking"), "Key");
        window.click({40, 24});
        pick(*window.find<QComboBox>("rules.marking"), "Lock");
        window.click({72, 24});
        QVERIFY(rulesOf(window).locks == (std::vector{LockRule{{.classes = {"Key"}}, {.classes = {"Gate"}}}}));
        pick(*window.find<QComboBox>("rules.marking"), "Goal");
        window.click({152, 24}, Qt::ControlModifier);
        QCOMPARE(rulesOf(window).goals.value().except.names, std::vector<std::string>{"b"});
        window.trigger("play.routes");
        QTRY_VERIFY(summary(window).startsWith("Every goal"));

        window.canvas().setFocus();
        window.keys("F5");
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_VERIFY(game(window).playing->game().player().x > 80);
        QTest::keyRelease(&window.canvas(), Qt::Key_Right);
        QCOMPARE(game(window).playing->look().gone, (std::set{window.object("K")->id, window.object("L")->id}));
    }

    void aTopDownGameHasNoHeadingForMoves()
    {
        for (const char* kind : {"top-down", "platformer"}) {
            WindowFixture window;
            openLevel(window, {"P.a", "###"}, {}, kind);
            openRules(window);
            const auto labels = window.find<QDialog>("setUp")->findChildren<QLabel*>();
            const auto heading = std::ranges::find(labels, QString("Moves that need no pickup"), &QLabel::text);
            QVERIFY(heading != labels.end());
            QCOMPARE((*heading)->isVisible(), kind == QString("platformer"));
        }
    }

    void theRulesAreSetInThePanel()
    {
        WindowFixture window;
        openLevel(window, {"P.K.L.X.a", "#########"}, {}, "platformer");
        openRules(window);
        choose(window, "choose.springs", "Class “Thing”");
        QCOMPARE(rulesOf(window).springs.at(0).classes, std::vector<std::string>{"Thing"});
        const auto* panel = window.find<QDialog>("setUp");
        for (const auto& [name, text] :
             {std::pair{"springs.height", "80"}, {"movement.airJumps", "2"}, {"goals.distance", "5"}}) {
            auto* field = panel->findChild<QDoubleSpinBox*>(name);
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
        QCOMPARE(rulesOf(window).springs.at(0).height, 80);
        QCOMPARE(window.editor().document().settings().movement.airJumps, 2);
        QCOMPARE(rulesOf(window).goals.value().distance, 5);
        QVERIFY(listsName(rulesOf(window).goals.value().classes, "Coin"));

        choose(window, "choose.locks", "Add a Kind of Lock…");
        pick(*window.find<QComboBox>("lock.key"), "Key");
        pick(*window.find<QComboBox>("lock.lock"), "Gate");
        pick(*window.find<QComboBox>("lock.use"), "Is used up by the lock that is pushed");
        QVERIFY(window.clickButton("OK"));
        QVERIFY(rulesOf(window).locks.at(0).spend);
        QVERIFY(window.folder.read("sightline.json").find("\"spend\": true") != std::string::npos);
        QCOMPARE(window.find<QLabel>("value.locks")->text(), "class \"Key\" opens class \"Gate\", and is used up");

        QTest::keyClick(window.find<QDialog>("setUp"), Qt::Key_Escape);
        QTRY_VERIFY(!window.find<QDialog>("setUp"));
        window.window().activateWindow();
        window.trigger("play.setUp");
        QCOMPARE(window.find<QTabWidget>("setUp.tabs")->currentIndex(), 1);
    }

    void dashAndStrikeHaveKeys()
    {
        WindowFixture window;
        openLevel(
            window, {"################", "P.........X....a", "################"},
            R"(, "mechanics": {"breakables": {"classes": ["Thing"]}}, "maps": {"level.tmx": {"movement": {"dash": {"distance": 48}}}})",
            "platformer");
        window.keys("F5");
        window.keys("X");
        QTRY_COMPARE(game(window).playing->game().player().x, 48);
        QTest::keyPress(&window.canvas(), Qt::Key_Right);
        QTRY_COMPARE(game(window).playing->game().player().x, 144);
        QTest::keyPress(&window.canvas(), Qt::Key_C);
        QTRY_COMPARE(game(window).playing->game().player().x, 240);
        QTest::keyRelease(&window.canvas(), Qt::Key_C);
        QTest::keyRelease(&window.canvas(), Qt::Key_Right);
    }

    void aFindingIsMarkedOnTheCanvasAndCanBeAccepted()
    {
        WindowFixture window;
        openLevel(window, {"##########", "P....#...a", "##########"});
        window.hideFrame();
        const QColor plain = window.colorAt({88, 24});
        window.keys("F6");
        auto* alarms = window.find<QListWidget>("routes.alarms");
        QTRY_COMPARE(alarms->count(), 1);
        QVERIFY(window.colorAt({88, 24}) != plain);
        clickRow(*alarms, 0);
        QContextMenuEvent asking(QContextMenuEvent::Mouse, alarms->visualItemRect(alarms->item(0)).center(), {});
        QApplication::sendEvent(alarms->viewport(), &asking);
        QVERIFY(window.clickMenuRow("Accept, and List No More"));
        QTRY_COMPARE(alarms->count(), 0);
        QCOMPARE(window.editor().document().settings().accepted.at(0).rule, "no-route");
    }

    void theWholeGameIsProvedWatchedAndProvedAgainAfterAnEdit()
    {
        WindowFixture window;
        writeKeyedGame(window.folder.path(), 2, 2, MovementModel::TopDown);
        window.open(window.folder.path("room_0.tmj"));
        window.keys("F12");
        QTRY_VERIFY(summary(window).startsWith("From room_0 the player gets to 4 of 4 maps"));
        const auto& order = window.bench().workspace().game().provenOrder();
        QCOMPARE(order.at(window.folder.path("room_2.tmj")), 3U);

        // The first goal of the last map lies three doors and a gate away.
        auto* list = window.find<QListView>("routes.list");
        clickRow(*list, list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, "4. room_3").at(0).row() + 2);
        QTRY_VERIFY(window.bench().current() && window.current().file().filename() == "room_3.tmj");
        QTRY_VERIFY(game(window).playing);
        QVERIFY(game(window).playing->journey().steps() > 500);
        window.keys("Esc");

        window.open(window.folder.path("room_1.tmj"));
        QVERIFY(!game(window).playing);
        window.canvas().setFocus();
        window.click(window.object("K")->position + Point{8, 8});
        QCOMPARE(window.editor().selection().size(), 1U);
        // Rows of properties that came and went on the way must not have opened as windows, and taken the keys.
        QCOMPARE(QApplication::activeWindow(), &window.window());
        window.keys("Del");
        QVERIFY(!window.object("K"));
        QTRY_VERIFY2(summary(window).contains("2 of 4 maps"), qPrintable(summary(window)));
        QVERIFY(window.find<QListWidget>("routes.alarms")->item(0)->text().contains("has no key anywhere"));
        QCOMPARE(order.at(window.folder.path("room_2.tmj")), 0U);
        window.keys("F12");
        QVERIFY(order.empty());
    }
};

SIGHTLINE_TEST(ProvingTest)
#include "proving_test.moc"
