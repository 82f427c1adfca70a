#include "tests/ui/game/town_window.h"
#include "ui/features/problems/problems_dock.h"
#include "ui/features/worlds/game_map.h"

#include <QLineEdit>
#include <QListWidget>

using namespace sightline;
using namespace sightline::test;

class DoorsAndWorldsTest : public QObject {
    Q_OBJECT

private slots:
    void theGuessIsConfirmedByOneClick()
    {
        TownWindow ui;
        ui.dock("project");
        QVERIFY(ui.clickButton("Confirm"));
        QVERIFY(ui.text("sightline.json").simplified().remove(' ').contains("{\"map\":\"level\",\"arrival\":\"to\"}"));
        QVERIFY(!ui.clickButton("Confirm"));
    }

    void aDoorShowsItsMapAndIsGoneThroughAndBack()
    {
        TownWindow ui;
        QCOMPARE(ui.canvas().noteOnObject(ui.object("inn")->id), "→ inn");
        const Point onCard{48 + 12 + 140, 20};
        ui.hover({40, 56});
        QTRY_COMPARE(ui.colorAt(onCard), QColor(0x20, 0x80, 0x40));

        const ui::ViewTransform before = ui.canvas().viewTransform();
        ui.click({40, 56}, Qt::ControlModifier);
        ui.show("inn.tmx");
        QCOMPARE(ui.editor().selection(), ObjectIds{ui.object("inn")->id});
        ui.keys("Alt+Left");
        QCOMPARE(ui.current().title(), "town.tmx");
        QVERIFY(ui.canvas().viewTransform() == before);
    }

    void aHouseIsAddedWithoutTypingAName()
    {
        TownWindow ui;
        ui.clickFile("inn.tmx");
        ui.keys("Ctrl+Shift+N");
        QVERIFY(ui.clickButton("Create"));
        ui.show("inn_2.tmx");
        QVERIFY(ui.map().objectCount() == 0 && ui.map().layers.size() == 2 && ui.map().tilesets[0].isExternal());
        QVERIFY(ui.map().layers[0].as<TileLayer>()->cells.isEmpty());

        ui.clickFile("town.tmx");
        ui.keys("Ctrl+K");
        ui.click({88, 56});
        ui.clickFile("inn_2.tmx");
        ui.click({72, 120});
        ui.settleGame();
        QVERIFY2(ui.clickButton("Add the Way Back"), qPrintable(ui.notice()));
        ui.save();
        QVERIFY2(ui.text("maps/town.tmx").contains("name=\"to_inn_2\" type=\"Door\" x=\"80\" y=\"48\""),
                 qPrintable(ui.text("maps/town.tmx")));
        const auto game = ui.bench().workspace().game().saved().value();
        const IndexedMap* house = game->index().find(ui.folder.path("maps/inn_2.tmx"));
        QCOMPARE(game->doorsInto(house).front()->arrival, (Point{64, 112}));
        QCOMPARE(game->doorsFrom(house).front().arrival, (Point{80, 48}));
    }

    void linkingAnObjectWithAScriptAsksWhatBecomesOfIt()
    {
        TownWindow ui({{"sightline.json", R"({"version": 1, "start": {"map": "maps/town.tmx"},
                                             "doors": [{"property": "do*", "pattern": "jump {map},{column},{row}"}]})"},
                       {"maps/yard.tmx", sketchMap({{"locked", "", 5, 3, {"do1=say locked"}},
                                                    {"gate", "", 1, 3, {"do1=jump inn.tmx,2,3"}}})}});
        ui.clickFile("yard.tmx");
        ui.keys("Ctrl+K");
        ui.click({88, 56});
        ui.clickFile("inn.tmx");
        ui.whenDialogOpens([&](QWidget&) { QVERIFY(ui.clickButton("Replace That")); });
        ui.click({120, 104});
        ui.settleGame();
        ui.save();
        const QString yard = ui.text("maps/yard.tmx");
        QVERIFY2(yard.contains("jump inn.tmx,7,6") && !yard.contains("locked"), qPrintable(yard));
    }

    void batchRenameMendsTheDoorsThatArriveAndNoOthers_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("agreed") << "Apply";
        QTest::newRow("refused") << "Cancel";
    }
    void batchRenameMendsTheDoorsThatArriveAndNoOthers()
    {
        QFETCH(QString, answer);
        TownWindow ui;
        const QString town = ui.text("maps/town.tmx");
        const QString inn = ui.text("maps/inn.tmx");
        ui.click({40, 56});
        QString shown;
        ui.whenDialogOpens([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("newName"), "porch");
            QTimer::singleShot(0, &dialog, [&] {
                ui.whenDialogOpens([&](QWidget& preview) {
                    shown = TownWindow::previewIn(preview);
                    ui.clickButton(answer);
                });
                ui.clickButton("Rename");
            });
        });
        ui.keys("Shift+F2");
        QVERIFY2(shown.contains("inn.tmx") && shown.contains("porch"), qPrintable(shown));
        ui.save();
        const bool agreed = answer == "Apply";
        QCOMPARE(ui.text("maps/town.tmx"), agreed ? QString(town).replace("name=\"inn\"", "name=\"porch\"") : town);
        QCOMPARE(ui.text("maps/inn.tmx"), agreed ? QString(inn).replace("value=\"inn\"", "value=\"porch\"") : inn);
    }

    void aBrokenDoorIsFixedOrAccepted()
    {
        TownWindow ui({{"maps/field.tmx", sketchMap({{"a", "Door", 1, 1, {"level=twon", "to=inn"}},
                                                     {"b", "Door", 2, 2, {"level=town", "to=well"}}})}});
        ui.clickFile("field.tmx");
        auto* dock = static_cast<ui::ProblemsDock*>(ui.dock("problems"));
        auto* list = dock->findChild<QListWidget*>();
        QTRY_COMPARE(list->count(), 2);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, dock->fixRect(0).center());
        QCOMPARE(propertyOr(*ui.object("a")->properties, "level", ""), "town");
        QTRY_COMPARE(list->count(), 1);

        const QPoint row = list->visualItemRect(list->item(0)).center();
        QContextMenuEvent asking(QContextMenuEvent::Mouse, row, list->viewport()->mapToGlobal(row));
        QApplication::sendEvent(list->viewport(), &asking);
        QVERIFY(ui.clickMenuRow("Accept, and List No More"));
        QTRY_COMPARE(list->count(), 0);
        QVERIFY(ui.text("sightline.json").contains("broken-door"));
    }

    void aClickOnANeighbourEditsItInPlace()
    {
        TownWindow ui;
        QTRY_COMPARE(ui.canvas().shownScene().maps().size(), 2U);
        const QPointF corner = ui.canvas().viewTransform().toScreen(Point{160, 0});
        ui.click({200, 60});
        ui.settleGame();
        QCOMPARE(ui.current().title(), "field.tmx");
        QCOMPARE(ui.canvas().viewTransform().toScreen(Point()), corner);
    }

    void anObjectCrossesASeamAsOneStep()
    {
        TownWindow ui;
        ui.drag({120, 88}, {200, 88});
        QVERIFY(!ui.object("chest"));
        ui.save();
        QVERIFY2(ui.text("maps/field.tmx").contains("name=\"chest\" type=\"Chest\" x=\"32\" y=\"80\""),
                 qPrintable(ui.text("maps/field.tmx")));
        ui.keys("Ctrl+Z");
        ui.save();
        QCOMPARE(ui.object("chest")->position, (Point{112, 80}));
        QVERIFY(!ui.text("maps/field.tmx").contains("chest"));

        ui.click({40, 56}); // Or the stand-in, which is on it, would be dragged.
        ui.drag({40, 56}, {200, 56});
        QCOMPARE(ui.object("inn")->position, (Point{32, 48}));
        QVERIFY(ui.notice().startsWith("A door in inn.tmx arrives"));
    }

    void mapsAreDraggedAndAddedInTheWorldView()
    {
        TownWindow ui;
        const QString world = ui.text("maps/land.world");
        ui.canvas().lookAt({80, 64}, 0.25);
        ui.drag({240, 64}, {91, 205}); // To just beside the place below the town.
        ui.save();
        QCOMPARE(ui.text("maps/land.world"), QString(world).replace("160, \"y\": 0.0", "0, \"y\": 128"));

        ui.click({80, 64}, Qt::ShiftModifier);
        const QPointF still = ui.canvas().viewTransform().toScreen(Point{320, 0});
        ui.drag({80, 64}, {400, 64});
        QCOMPARE(ui.canvas().viewTransform().toScreen(Point()), still);
        ui.save();
        QCOMPARE(ui.text("maps/land.world").count("\"x\": 320"), 2);
        ui.keys("Ctrl+Z");
        ui.keys("Ctrl+Z");
        ui.save();
        QCOMPARE(ui.text("maps/land.world"), world);

        ui.click({-60, 70}, {}, Qt::RightButton);
        QVERIFY(ui.clickMenuRow("New Map Here…"));
        QVERIFY(ui.clickButton("Create"));
        ui.save();
        const PixelRect added =
            loadWorld(ui.folder.path("maps/land.world"))->value.find(ui.folder.path("maps/town_2.tmx"))->place;
        QCOMPARE(added, (PixelRect{-160, 0, 160, 128}));
    }

    void aGameWithoutAWorldHasAGameMap()
    {
        TownWindow ui(TownWindow::Files{{"maps/land.world", "{}"}});
        ui.keys("M");
        auto* overview = static_cast<ui::GameMap*>(ui.find<QWidget>("gameMap"));
        QVERIFY(overview->isVisible());
        const QRect inn = overview->areaOf(ui.folder.path("maps/inn.tmx"));
        QCOMPARE_GT(overview->areaOf(ui.folder.path("maps/field.tmx")).top(), inn.bottom());
        QTRY_COMPARE(overview->grab().toImage().pixelColor(inn.center()), QColor(0x20, 0x80, 0x40));
        QTest::mouseClick(overview, Qt::LeftButton, {}, inn.center());
        ui.show("inn.tmx");
        QVERIFY(!overview->isVisible());
    }
};

SIGHTLINE_TEST(DoorsAndWorldsTest)
#include "doors_and_worlds_test.moc"
