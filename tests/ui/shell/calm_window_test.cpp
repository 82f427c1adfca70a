#include "core/platform/files.h"
#include "tests/ui/small_map.h"

#include <QAction>
#include <QListWidget>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

#include <fmt/format.h>

using namespace sightline;
using namespace sightline::test;

/// The first view, and the docks, the toolbar and the banner round it.
class CalmWindowTest : public QObject {
    Q_OBJECT

    static QString docksOnTheRight(const WindowFixture& user)
    {
        QApplication::processEvents();
        QStringList shown;
        for (const char* id : {"game", "palette", "tilesets", "properties", "play"}) {
            if (!user.bench().dock(id)->visibleRegion().isEmpty())
                shown << id;
        }
        return shown.join(' ');
    }

    static bool toolBarShows(const WindowFixture& user, const QString& id)
    {
        return std::ranges::any_of(
            user.find<QToolBar>("tools")->findChildren<QToolButton*>(), [&](QToolButton* button) {
                return button->isVisible() && button->defaultAction() == user.bench().actions().find(id);
            });
    }

    static void openUntouched(WindowFixture& user, int columns, int playerX)
    {
        user.bench().workspace().open(user.folder.write(
            fmt::format("level{}.tmx", columns),
            fmt::format(R"(<map orientation="orthogonal" width="{}" height="20" tilewidth="16" tileheight="16">
<objectgroup id="1" name="things"><object id="1" name="player" x="{}" y="160" width="16" height="16"/></objectgroup></map>)",
                        columns, playerX)));
        user.settle();
    }

private slots:
    void aLongLevelOpensRoundItsPlayerAndASmallOneWhole()
    {
        WindowFixture user;
        openUntouched(user, 30, 32);
        QVERIFY(user.canvas().viewTransform().visible().united({0, 0, 480, 320}) ==
                user.canvas().viewTransform().visible());
        openUntouched(user, 600, 32);
        QCOMPARE(user.canvas().viewTransform().zoom, 2.0);
        QCOMPARE(user.canvas().viewTransform().origin.x, 0.0);
        openUntouched(user, 500, 6000);
        const Rect first = user.canvas().viewTransform().visible();
        QVERIFY(std::abs(first.center().x - 6008) < 1);

        // The view does not run after the player.
        user.drag({6008, 168}, {6104, 168});
        user.settle();
        QCOMPARE(user.object("player")->position.x, 6096);
        QCOMPARE(user.canvas().viewTransform().visible(), first);
        user.keys("Ctrl+Z, Ctrl+/");
        user.startAgain();
        QVERIFY(user.canvas().viewTransform().visible().width >= 8000);
    }

    void theDocksAndTheToolbarFollowTheTask()
    {
        WindowFixture user;
        openSmallMap(user);
        QCOMPARE(docksOnTheRight(user), "palette properties");
        QVERIFY(toolBarShows(user, "tool.select") && !toolBarShows(user, "tool.stamp"));
        const Point corner = user.canvas().viewTransform().origin;

        QTest::mouseClick(user.find<QToolButton>("tools.tiles"), Qt::LeftButton);
        QCOMPARE(docksOnTheRight(user), "tilesets");
        QVERIFY(!toolBarShows(user, "tool.select") && toolBarShows(user, "tool.stamp"));
        QVERIFY(user.bench().dock("tilesets")->width() >= 400 && user.bench().dock("tilesets")->height() >= 600);
        QVERIFY(length(user.canvas().viewTransform().origin - corner) <= 1);
        user.keys("F5");
        QCOMPARE(docksOnTheRight(user), "game play");
        user.keys("Esc");
        QCOMPARE(docksOnTheRight(user), "tilesets");
        QVERIFY(length(user.canvas().viewTransform().origin - corner) <= 1);
        user.keys("V");
        QCOMPARE(docksOnTheRight(user), "palette properties");
        user.keys("T");
        QCOMPARE(docksOnTheRight(user), "tilesets properties");
        user.keys("S");
        user.window().resize(1600, 900);
        QTRY_COMPARE(docksOnTheRight(user), "game palette properties");
    }

    void aViewStaysPutThroughTasksAndTabs()
    {
        WindowFixture user;
        openUntouched(user, 500, 6000);
        const Point corner = user.canvas().viewTransform().origin;
        user.keys("B");
        user.settle();
        QVERIFY(length(user.canvas().viewTransform().origin - corner) <= 1);
        user.keys("V");
        openSmallMap(user);
        user.keys("B");
        for (int round = 0; round < 2; ++round) {
            user.bench().workspace().open(user.folder.path("level500.tmx"));
            user.settle();
            QVERIFY(length(user.canvas().viewTransform().origin - corner) <= 1);
            user.bench().workspace().open(user.folder.path("small.tmx"));
            user.settle();
        }
    }

    void whatTheUserShowsOrResizesHoldsForThatTask()
    {
        WindowFixture user;
        openSmallMap(user);
        user.keys("B");
        user.trigger("dock.properties");
        const QPoint line(user.bench().dock("tilesets")->x() - 2, 300);
        const int wider = user.bench().dock("tilesets")->width() + 60;
        QTest::mousePress(&user.window(), Qt::LeftButton, {}, line);
        QTest::mouseMove(&user.window(), line - QPoint(60, 0));
        QTRY_COMPARE(user.bench().dock("tilesets")->width(), wider);
        QTest::mouseRelease(&user.window(), Qt::LeftButton, {}, line - QPoint(60, 0));
        user.settle();
        user.canvas().setFocus();
        user.keys("V");
        QVERIFY(user.bench().dock("properties")->width() < 320);

        user.startAgain();
        user.canvas().setFocus();
        user.keys("B");
        QCOMPARE(docksOnTheRight(user), "tilesets properties");
        QCOMPARE(user.bench().dock("tilesets")->width(), wider);
        user.trigger("view.resetDocks");
        QCOMPARE(docksOnTheRight(user), "tilesets");
    }

    void aLayoutOfTheFirstReleaseFollowsTheTaskToo()
    {
        WindowFixture user;
        openSmallMap(user);
        QString stored = ui::toQt(readFile(fixturePath("stored/0.1/sightline.conf")).value());
        user.startAgain(stored.replace("/maps", ui::toQt(user.folder.path())).toStdString());
        QCOMPARE(docksOnTheRight(user), "palette properties");
        user.canvas().setFocus();
        user.keys("F6");
        QVERIFY(!user.bench().dock("layers")->visibleRegion().isEmpty() && user.bench().dock("routes")->height() > 300);
        user.keys("F6, B");
        QCOMPARE(docksOnTheRight(user), "tilesets");
        QVERIFY(!user.bench().dock("objects")->visibleRegion().isEmpty());
    }

    void layersTakesTheHeightThatItNeeds()
    {
        WindowFixture user;
        openSmallMap(user);
        const auto* tree = user.find<QTreeWidget>("layers");
        const auto spare = [&](int rows) { return tree->viewport()->height() - rows * tree->sizeHintForRow(0); };
        QTRY_VERIFY(spare(4) >= 0 && spare(4) < 20);
        for (int added = 0; added < 4; ++added)
            user.trigger("layer.duplicate");
        QTRY_VERIFY(spare(8) >= 0 && spare(8) < 20);
    }

    void oneBannerShowsAndAButtonLeadsToTheOthers()
    {
        WindowFixture user;
        openSmallMap(user);
        const auto shown = [&] {
            QStringList names;
            QApplication::processEvents();
            for (const QWidget* banner : user.window().findChildren<QWidget*>(QRegularExpression("^banner\\.")))
                names << banner->objectName();
            return names.join(' ');
        };
        user.current().showBanner("old", {"A warning", ui::Banner::Tone::Warning});
        user.current().showBanner("new", {"A question"});
        QCOMPARE(shown(), "banner.new");
        user.current().showBanner("grave", {"An error", ui::Banner::Tone::Error});
        user.current().showBanner("newest", {"Another question"});
        QCOMPARE(shown(), "banner.grave");
        QVERIFY(user.clickButton("3 more"));
        QCOMPARE(shown(), "banner.newest");
        QVERIFY(user.clickButton("Dismiss"));
        QCOMPARE(user.current().banners().size(), 3U);
    }

    void aThinShapeShowsOnGroundOfItsOwnColour()
    {
        WindowFixture user;
        for (const char* color : {"#ffffff", "#000000"}) {
            user.openText(
                fmt::format(
                    R"(<map orientation="orthogonal" width="20" height="20" tilewidth="16" tileheight="16" backgroundcolor="{0}">
<objectgroup id="1" color="{0}"><object id="1" x="32" y="32" width="64" height="2"/>
<object id="2" x="32" y="96"><polyline points="0,0 0,64"/></object></objectgroup></map>)",
                    color),
                fmt::format("{}.tmx", color + 1));
            const auto contrastAt = [&](Point at) {
                return std::abs(user.colorAt(at).lightness() - QColor(color).lightness());
            };
            QVERIFY(contrastAt({60, 31.5}) > 100 && contrastAt({60, 34.5}) > 100);
            QVERIFY(contrastAt({30.5, 130}) > 100 && contrastAt({33.5, 130}) > 100);
        }
    }
};

SIGHTLINE_TEST(CalmWindowTest)
#include "calm_window_test.moc"
