#include "tests/ui/small_map.h"
#include "ui/features/play/games.h"

#include <QAbstractButton>
#include <QApplication>

using namespace sightline;
using namespace sightline::test;

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyPointerSelectsAndDrags()
    {
        WindowFixture app;
        openSmallMap(app);
        app.editor().setCurrentLayer(LayerId{4});
        app.hover({300, 250});
        app.keys("F4, Right, Right, Space");
        QCOMPARE(app.editor().selection(), ObjectIds{app.object("player")->id});
        QTest::keyPress(&app.canvas(), Qt::Key_Space);
        app.keys("Down, Down");
        QTest::keyRelease(&app.canvas(), Qt::Key_Space);
        QVERIFY(app.object("player")->position == (Point{320, 272}));

        app.keys("F4");
        QVERIFY(!app.current().pointer());
        app.keys("Right");
        QVERIFY(app.object("player")->position == (Point{321, 272}));
    }

    void oneKeyGoesThroughEveryDockAndBack()
    {
        WindowFixture app;
        openSmallMap(app);
        for (const ui::Dock& dock : app.bench().docks())
            app.bench().showDock(dock.id);
        app.canvas().setFocus();
        QStringList missed;
        for (const ui::Dock& dock : app.bench().docks())
            missed << dock.id;
        for (std::size_t stop = 0; stop < app.bench().docks().size(); ++stop) {
            app.keys("Ctrl+F6");
            missed.removeIf(
                [&](const QString& id) { return app.bench().dock(id)->isAncestorOf(QApplication::focusWidget()); });
        }
        QCOMPARE(missed, QStringList());
        app.keys("Ctrl+F6");
        QVERIFY(app.canvas().hasFocus());
    }

    void everyButtonOfADockTakesTheKeyboardOrIsInAMenu()
    {
        WindowFixture app;
        app.openCopy(projectPath("resources/samples/meadow.tmx"));
        QStringList faults;
        for (const ui::Dock& dock : app.bench().docks()) {
            for (const QAbstractButton* button : app.dock(dock.id)->findChildren<QAbstractButton*>()) {
                if (!button->isVisible() || button->parent()->inherits("QLineEdit") ||
                    button->parent()->inherits("QTabBar"))
                    continue;
                if (!(button->focusPolicy() & Qt::TabFocus) && !button->group() && !button->autoExclusive() &&
                    button->actions().isEmpty())
                    faults << dock.id + ": " + button->text() + button->accessibleName() + button->toolTip();
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void theGamesKeysStayInPlaceOnARussianKeyboard()
    {
        WindowFixture app;
        openSmallMap(app);
        app.keys("F5");
        const auto across = [&] { return app.find<ui::Games>()->current().playing->box().x; };
        const double start = across();
        QTest::sendKeyEvent(QTest::Press, &app.canvas(), Qt::Key(u'В'), "в", Qt::NoModifier);
        QTRY_VERIFY(across() > start + 4);
    }
};

SIGHTLINE_TEST(KeyboardTest)
#include "keyboard_test.moc"
