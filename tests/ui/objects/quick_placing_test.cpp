#include "core/platform/files.h"
#include "tests/ui/small_map.h"
#include "ui/features/play/games.h"
#include "ui/widgets/tile_sheet.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>

#include <fmt/format.h>

using namespace sightline;
using namespace sightline::test;

/// Work in a game that has no project, with the docks as they come by themselves.
class QuickPlacingTest : public QObject {
    Q_OBJECT

    static constexpr const char* longValue = "say Welcome to the town, where the ferry leaves at dawn and at dusk";

    static void openTown(WindowFixture& user)
    {
        writeSmallSheet(user.folder.path("art/sheet.png"));
        for (const char* name : {"ground", "houses"}) {
            user.folder.write(
                fmt::format("art/{}.tsx", name),
                fmt::format(R"(<tileset name="{}" tilewidth="16" tileheight="16" tilecount="3" columns="3">
<image source="sheet.png" width="48" height="16"/></tileset>)",
                            name));
        }
        const auto mapWith = [](const std::string& objects) {
            return fmt::format(
                R"(<map orientation="orthogonal" width="30" height="20" tilewidth="16" tileheight="16" nextlayerid="4" nextobjectid="20">
<tileset firstgid="1" source="../art/ground.tsx"/><tileset firstgid="4" source="../art/houses.tsx"/>
<objectgroup id="1" name="Events">{}</objectgroup><objectgroup id="2" name="Walls"/></map>)",
                objects);
        };
        user.folder.write("maps/inn.tmx",
                          mapWith(R"(<object id="1" name="ann" type="npc" x="32" y="32" width="16" height="32"/>)"));
        user.openText(mapWith(fmt::format(R"(
<object id="1" name="Sign 2" type="event" x="32" y="32" width="16" height="16"><properties><property name="act" value="{}"/></properties></object>
<object id="2" name="Stop" type="event" x="96" y="32" width="48" height="16"/>
<object id="3" type="fuel" x="32" y="256" width="16" height="16"/><object id="4" type="fuel" x="64" y="256" width="16" height="16"/>
<object id="5" type="fuel" x="96" y="256" width="16" height="16"/>)",
                                          longValue)),
                      "maps/town.tmx");
    }

    static void pickClass(WindowFixture& user, const QString& name)
    {
        auto* filter = user.find<QLineEdit>("paletteFilter");
        QVERIFY(filter->isVisible());
        filter->setFocus();
        user.keys("Ctrl+A");
        user.type(name);
        user.keys("Return");
    }

    static QStringList rowsOf(const QAbstractItemView& view)
    {
        QApplication::processEvents();
        QStringList rows;
        for (int row = 0; row < view.model()->rowCount(view.rootIndex()); ++row)
            rows << view.model()->index(row, 0, view.rootIndex()).data().toString();
        return rows;
    }

    static void clickRow(QAbstractItemView& view, int row)
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, 0)).center());
    }

private slots:
    void aDragDrawsOneOfAClassThatVariesAndARowOfAnyOther()
    {
        WindowFixture user;
        openTown(user);
        pickClass(user, "event");
        user.drag({160, 96}, {224, 144});
        QVERIFY(user.object("event_1"));
        QCOMPARE(user.object("event_1")->size, (Size{64, 48}));
        QCOMPARE(user.map().layerOf(user.object("event_1")->id)->name, "Events");
        pickClass(user, "coin");
        user.drag({168, 200}, {312, 200});
        QVERIFY(user.object("coin_10") && !user.object("coin_11"));
        QCOMPARE(user.object("coin_10")->className, "coin");
    }

    void aClassOfAnotherMapIsPlacedAndNamedAndGetsAPath()
    {
        WindowFixture user;
        openTown(user);
        pickClass(user, "np");
        for (const auto& [x, name] : {std::pair{200.0, "baker"}, {280.0, "smith"}}) {
            user.click({x, 112});
            user.keys("F2");
            user.type(name);
            user.keys("Return");
            QCOMPARE(user.object(name)->size, (Size{16, 32}));
            QCOMPARE(user.object(name)->className, "npc");
        }
        user.keys("Shift+P");
        user.click({376, 112});
        user.keys("Return");
        QTRY_COMPARE(user.bench().tools().current()->id, "tool.select");
        user.drag({278, 100}, {278, 132});
        QCOMPARE(user.object("smith_path")->position, (Point{280, 144}));
        user.keys("Ctrl+X");
        QVERIFY(!user.object("smith_path"));
        user.keys("Ctrl+Shift+V");
        QCOMPARE(user.object("smith_path")->position, (Point{280, 144}));
    }

    void objectsOfSeveralLayersAreCutAndPastedBack()
    {
        WindowFixture user;
        user.openText(readFile(fixturePath("faults/paste-objects-of-several-layers/level.tmx")).value());
        const Map before = user.map();
        user.keys("Ctrl+A, Ctrl+X, Ctrl+Shift+V");
        QCOMPARE(user.map(), before);
    }

    void theListGroupsRepeatsAndOpensAtWhatIsPicked()
    {
        WindowFixture user;
        openTown(user);
        auto* list = user.find<QTableView>("objectList");
        QCOMPARE(rowsOf(*list), (QStringList{"Events", "Sign 2", "Stop", "fuel × 3"}));
        user.click({72, 264});
        QCOMPARE(rowsOf(*list).mid(3), (QStringList{"fuel × 3", "fuel #3", "fuel #4", "fuel #5"}));
        QCOMPARE(list->currentIndex().row(), 5);
        clickRow(*list, 3);
        QCOMPARE(rowsOf(*list).size(), 4);
        QCOMPARE(user.editor().selection().size(), 3U);
    }

    void aClassIsGivenAnIconThatTheSettingsKeep()
    {
        WindowFixture user;
        openTown(user);
        const QColor bare = user.colorAt({98, 264});
        auto* palette = user.find<QListView>("palette");
        QContextMenuEvent event(QContextMenuEvent::Mouse, palette->visualRect(palette->model()->index(1, 0)).center(),
                                user.window().geometry().center());
        QApplication::sendEvent(palette->viewport(), &event);
        user.keys("I, Down, Return");
        QCOMPARE(user.editor().document().settings().classLooks.at("fuel").icon, "gem");
        QVERIFY(user.colorAt({98, 264}) != bare);
        user.startAgain();
        QCOMPARE(user.editor().document().settings().classLooks.at("fuel").icon, "gem");
    }

    void aLongValueShowsWholeAboveThePlacementAndIsCopied()
    {
        WindowFixture user;
        openTown(user);
        user.click({40, 40});
        user.settle();
        auto* value = user.find<QPlainTextEdit>("act");
        QVERIFY(value && value->isVisible());
        QCOMPARE(value->toPlainText(), longValue);
        QCOMPARE(value->verticalScrollBar()->maximum(), 0);
        const auto top = [&](const char* name) {
            return user.find<QWidget>(name)->mapTo(&user.window(), QPoint()).y();
        };
        QVERIFY(top("act") < top("X") && top("X") < top("Rotation") && top("Rotation") < top("Opacity"));
        value->setFocus();
        user.type("!");
        user.keys("Return");
        const std::string typed = std::string(longValue) + '!';
        QCOMPARE(valueText(user.object("Sign 2")->properties.at(0).value), typed);

        user.canvas().setFocus();
        user.keys("Ctrl+Alt+C");
        user.click({120, 40});
        user.keys("Ctrl+Alt+V");
        QCOMPARE(valueText(user.object("Stop")->properties.at(0).value), typed);
    }

    void eachTilesetIsOneClickAway()
    {
        WindowFixture user;
        openTown(user);
        user.keys("B");
        clickRow(*user.find<QListWidget>("tilesetStrip"), 1);
        auto* sheet = user.bench().dock("tilesets")->findChild<ui::TileSheet*>();
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, sheet->tileRect(1).center());
        QCOMPARE(user.editor().currentTile(), 5U);
    }

    void aNewMapTakesATilesetOfTheGameAndItsKindAndIsSavedBesideTheOthers()
    {
        WindowFixture user;
        openTown(user);
        user.keys("Ctrl+N");
        QWidget* dialog = QApplication::activeModalWidget();
        QTest::keyClicks(dialog->findChild<QComboBox*>("Tileset"), "h");
        QTest::keyClicks(dialog->findChild<QComboBox*>("Kind of game"), "p");
        QVERIFY(dialog->findChild<QWidget*>("sheet")->width() >= 700);
        QVERIFY(user.clickButton("Create"));
        user.settle();
        user.willChooseFile("cave.tmx");
        user.keys("Ctrl+S");
        user.settle();
        QVERIFY(user.folder.read("maps/cave.tmx").find(R"(source="../art/houses.tsx")") != std::string::npos);
        QVERIFY(user.editor().document().settings().movement.model == MovementModel::Platformer);
        user.open(user.folder.path("maps/town.tmx"));
        QVERIFY(!user.editor().document().settings().movement.model);
    }

    void aNewMapAcceptsATilesetsFile()
    {
        WindowFixture user;
        openTown(user);
        user.keys("Ctrl+N");
        user.willChooseFile(user.folder.path("art/houses.tsx"));
        QVERIFY(user.clickButton("Choose…"));
        QVERIFY(user.clickButton("Create"));
        QCOMPARE(user.map().tilesets.at(0).file.path(), user.folder.path("art/houses.tsx"));
    }

    void theOpenDialogListsOnlyMaps()
    {
        WindowFixture user;
        openTown(user);
        user.folder.write("maps/package.json", "{}");
        user.folder.write("maps/items.xml", "<items/>");
        user.folder.write("maps/cave.json", "{\"tilewidth\": 16, \"layers\": []}");
        QStringList listed;
        user.whenDialogOpens([&](QWidget& dialog) {
            std::ignore = QTest::qWaitFor(
                [&] { return (listed = rowsOf(*dialog.findChild<QListView*>("listView"))).size() >= 3; });
            dialog.close();
        });
        user.keys("Ctrl+O");
        listed.sort();
        QCOMPARE(listed, (QStringList{"cave.json", "inn.tmx", "town.tmx"}));
    }
};

SIGHTLINE_TEST(QuickPlacingTest)
#include "quick_placing_test.moc"
