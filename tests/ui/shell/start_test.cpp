#include "tests/ui/window_fixture.h"
#include "ui/common/preferences.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QStyle>
#include <QToolButton>

using namespace sightline;
using namespace sightline::test;

/// The window as the program starts it, which `WindowFixture` does not: with the hidden docks still empty.
class StartTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    void showDemoIn(ui::MainWindow& window)
    {
        window.resize(1366, 900);
        window.show();
        window.bench().workspace().open(m_folder.path("meadow.tmx"));
        QTRY_VERIFY(window.bench().current() && !window.bench().workspace().isBusy());
    }

    /// Shows each dock in turn, and lists whether its widget shows, and a height that the style sheet decides.
    static QStringList sizesOfDocks(ui::Workbench& bench)
    {
        QStringList sizes;
        for (const ui::Dock& dock : bench.docks()) {
            bench.showDock(dock.id);
            const QWidget* widget = bench.dock(dock.id)->widget();
            const bool shows = widget == dock.widget && widget->isVisible();
            const auto* field = shows ? widget->findChild<QLineEdit*>() : nullptr;
            sizes << QString("%1 %2 %3").arg(dock.id).arg(shows).arg(field ? field->sizeHint().height() : 0);
        }
        return sizes;
    }

private slots:
    void initTestCase() { m_folder.copyFrom(projectPath("resources/samples")); }
    void init() { ui::preferences().clear(); }

    void aDockThatIsFilledWhenItIsShownIsLikeOneFilledBefore()
    {
        QStringList wanted;
        {
            ui::MainWindow window;
            window.fillDocks();
            showDemoIn(window);
            wanted = sizesOfDocks(window.bench());
        }
        ui::preferences().clear();
        ui::MainWindow window;
        QVERIFY(!window.bench().dock("tilesets")->widget());
        showDemoIn(window);
        QCOMPARE(sizesOfDocks(window.bench()), wanted);
        QCOMPARE(wanted.filter(" 1 ").size(), wanted.size());
    }

    /// With a new style, Qt would lose track of the widgets that the old one knew, and use them after their deletion.
    void aSecondWindowKeepsTheStyleOfTheFirst()
    {
        const ui::MainWindow first;
        const QPointer<QStyle> style = QApplication::style();
        const ui::MainWindow second;
        QVERIFY(style && style == QApplication::style());
    }

    void hiddenDocksAreFilledSoonAfterTheStart()
    {
        ui::MainWindow window;
        window.show();
        const auto isFilled = [&](const ui::Dock& dock) { return window.bench().dock(dock.id)->widget() != nullptr; };
        QTRY_VERIFY(std::ranges::all_of(window.bench().docks(), isFilled));
    }

    void theDemoIsOfferedOnlyOnceTheStartPageIsSeen()
    {
        ui::MainWindow window;
        showDemoIn(window);
        QVERIFY(!window.findChild<QToolButton*>("sample.meadow"));
        window.bench().workspace().closeAll();
        QTRY_VERIFY(window.findChild<QToolButton*>("sample.meadow"));
    }

    void theStartPageShowsTheLogoInItsOwnColours()
    {
        ui::MainWindow window;
        window.show();
        QTRY_VERIFY(window.findChild<QLabel*>("start.logo"));
        const QImage logo = window.findChild<QLabel*>("start.logo")->pixmap().toImage();
        QVERIFY(!logo.isNull());
        QCOMPARE(logo, window.windowIcon().pixmap(logo.size()).toImage());
    }
};

SIGHTLINE_TEST(StartTest)
#include "start_test.moc"
