#include "core/model/resolve.h"
#include "core/store/settings_edit.h"
#include "tests/ui/objects/object_window.h"

#include <QLineEdit>

using namespace sightline;
using namespace sightline::test;

class ObjectEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsClickedLikeItsObject()
    {
        ObjectWindow user;
        const Point onName{144, 36};
        const auto clickName = [&] {
            std::ignore = user.colorAt(onName); // Paints.
            user.keys("Escape");
            user.click(onName);
            return user.selected();
        };
        user.editor().setCurrentLayer(LayerId{2});
        QCOMPARE(clickName(), "door");
        user.keys("Escape, N");
        QCOMPARE(clickName(), "");
        user.keys("N, Ctrl+L");
        QCOMPARE(clickName(), "");
    }

    void eachShapeHasAKeyAndSurvivesASave()
    {
        ObjectWindow user;
        double x = 0;
        for (const char* key : {"R", "C", "Shift+C", "I"}) {
            user.keys(key);
            user.drag({x, 160}, {x + 33, 207});
            x += 48;
        }
        user.keys("P");
        for (const Point at : {Point{208, 160}, {256, 160}, {256, 208}, {208, 160}, {272, 160}, {304, 192}})
            user.click(at);
        user.click({304, 192}, {}, Qt::RightButton);
        user.keys("E");
        user.drag({0, 224}, {96, 240});
        user.type("a <b>");
        user.keys("Shift+Return");
        user.type("c");
        user.keys("Return");
        user.editor().setCurrentTile(2);
        user.keys("T");
        user.click({200, 250});

        const Map saved = user.saveAndRead();
        const std::array shapes{Shape::Rectangle, Shape::Ellipse,  Shape::Capsule, Shape::Point,
                                Shape::Polygon,   Shape::Polyline, Shape::Text};
        for (int id = 5; const Shape shape : shapes)
            QCOMPARE(objectOf(saved, id++).shape, shape);
        QCOMPARE(placeOf(saved, 6), "48,160 32x48");
        QCOMPARE(placeOf(saved, 10), "272,160 0,0 32,32");
        QCOMPARE(objectOf(saved, 11).text->text, "a <b>\nc");
        QVERIFY(objectOf(saved, 11).size.height > 16);
        QCOMPARE(placeOf(saved, 12), "192,256 16x16");
        QCOMPARE(objectOf(saved, 12).gid, 2U);
        for (int step = 0; step < 9; ++step)
            user.keys("Ctrl+Z");
        QCOMPARE(user.map().objectCount(), 4U);
    }

    void selectsMovesNudgesAndDeletes()
    {
        ObjectWindow user;
        user.drag({10, 10}, {140, 60});
        QCOMPARE(user.selected(), "lever door");
        user.drag({40, 40}, {75, 41});
        user.keys("Right, Shift+Down");
        QCOMPARE(user.place(1), "65,48 16x16");
        QCOMPARE(user.place(2), "161,64 32x64");
        user.keys("Del");
        QCOMPARE(namesIn(user.map()), "key_1 player");
        user.keys("Ctrl+A");
        QCOMPARE(user.selected(), "key_1 player");
        QVERIFY(user.undoes(4));
    }

    void aRepeatedClickGoesDownThroughAPile()
    {
        ObjectWindow user;
        user.drag({40, 40}, {136, 72});
        user.click({300, 200});
        for (const char* expected : {"lever", "door", "lever"}) {
            user.click({136, 72});
            QCOMPARE(user.selected(), expected);
        }
        QVERIFY(user.undoes(1));
    }

    void snapsAsTheMenuSays()
    {
        ObjectWindow user;
        QVERIFY(user.trigger("view.snapToPixels"));
        user.drag({40, 40}, {45.4, 143});
        QCOMPARE(user.place(1), "37,135 16x16");
        QVERIFY(user.trigger("view.snapToObjects"));
        user.drag({45, 143}, {85, 53});
        QCOMPARE(user.place(1), "77,48 16x16");
    }

    void copiesTakeTheNextNames()
    {
        ObjectWindow user;
        user.click({264, 72});
        user.keys("Ctrl+D");
        QCOMPARE(user.selected(), "key_2");
        user.keys("Ctrl+C");
        user.hover({105, 203});
        user.keys("Ctrl+V");
        QCOMPARE(user.selected(), "key_3");
        QCOMPARE(user.place(6), "96,208 16x16");
        user.keys("Ctrl+X, Ctrl+Shift+V");
        QCOMPARE(user.place(6), "96,208 16x16");
        QVERIFY(user.undoes(4));
    }

    void aDoorIsCalledWhatAllTheGamesDoorsAreCalled()
    {
        ObjectWindow user;
        user.openText(R"(<map orientation="orthogonal" width="20" height="15" tilewidth="16" tileheight="16">
            <objectgroup name="Things">
             <object id="1" name="portal" type="house" x="16" y="16" width="16" height="16"/>
             <object id="2" name="portal" type="inn" x="48" y="16" width="16" height="16"/>
             <object id="3" name="portal" type="shop" x="80" y="16" width="16" height="16"/>
            </objectgroup></map>)",
                      "town.tmx");
        QVERIFY(user.clickEntry("inn"));
        user.click({200, 200});
        QCOMPARE(user.selected(), "portal");
        user.keys("Ctrl+D");
        QCOMPARE(user.selected(), "portal");
        QCOMPARE(user.map().objectCount(), 5U);
    }

    void aPasteIntoAnotherMapBringsTheTileset()
    {
        ObjectWindow user;
        user.click({264, 72});
        user.keys("Ctrl+C");
        user.openText(emptyLevel, "levels/other.tmj");
        user.keys("Ctrl+Shift+V");
        const Map saved = user.saveAndRead();
        QCOMPARE(namesIn(saved), "key_1");
        QCOMPARE(saved.tilesets.at(0).file.text(), "../items.tsx");
        QCOMPARE(objectOf(saved, 1).gid, 2U);
    }

    void renamesInPlace()
    {
        ObjectWindow user;
        user.click({40, 40});
        user.keys("F2");
        user.type("<b>r & s</b> ключ");
        user.keys("Up, Return");
        QCOMPARE(objectOf(user.map(), 1).name, "<b>r & s</b> ключ");

        user.doubleClick({140, 80});
        user.type("nothing");
        user.keys("Esc");
        QCOMPARE(user.selected(), "door");
        user.keys("F2");
        user.type("gate");
        user.click({300, 300});
        QCOMPARE(objectOf(user.map(), 2).name, "gate");
        QVERIFY(!user.find<QLineEdit>("nameOnCanvas"));
        QVERIFY(user.undoes(2));
    }

    void aNameBeingTypedGoesIntoASaveAndStaysWithItsMap()
    {
        ObjectWindow user;
        user.doubleClick({40, 40});
        user.type("first");
        QCOMPARE(objectOf(user.saveAndRead(), 1).name, "first");
        user.keys("F2");
        user.type("second");
        ui::OpenMap& before = user.current();
        user.openText(emptyLevel, "other.tmj");
        QCOMPARE(objectOf(before.map(), 1).name, "second");
    }

    void drawsNamesAndLinksUntilTheyAreSwitchedOff()
    {
        ObjectWindow user;
        const auto pictureOf = [&](const Rect& scene) {
            return user.canvas().viewport()->grab(user.canvas().viewTransform().toScreen(scene).toRect()).toImage();
        };
        const Rect aboveDoor{120, 28, 48, 14};
        const Rect between{80, 40, 20, 30};
        const QImage named = pictureOf(aboveDoor);
        const QImage unlinked = pictureOf(between);
        user.keys("N");
        QVERIFY(pictureOf(aboveDoor) != named);
        user.click({40, 40});
        user.keys("L");
        user.click({140, 80});
        QVERIFY(pictureOf(between) != unlinked);
        QVERIFY(user.trigger("view.links"));
        QCOMPARE(pictureOf(between), unlinked);
    }

    void aLockedLayerSaysWhyNothingHappens()
    {
        ObjectWindow user;
        user.keys("Ctrl+L");
        user.drag({40, 40}, {90, 90});
        QVERIFY2(user.notice().contains("\"things\" is locked"), qPrintable(user.notice()));
        user.keys("R");
        user.click({200, 200});
        QVERIFY(user.undoes(1));
    }

    void resizesRotatesAndFlips()
    {
        ObjectWindow user;
        user.click({140, 80});
        user.drag({160, 112}, {192, 128});
        QCOMPARE(user.place(2), "128,48 64x80");
        user.drag(user.current().tool()->overlay({}, 1).handles.back().at, {300, 88});
        QCOMPARE(user.place(2), "200,56 64x80 r90");
        user.keys("Shift+Z");
        QCOMPARE(user.place(2), "128,48 64x80");
        user.click({264, 72});
        user.keys("X, Y");
        QCOMPARE(objectOf(user.map(), 3).gid, 2 | flipHorizontal | flipVertical);
        user.editor().setCurrentTile(1);
        QVERIFY(user.trigger("object.replaceTile"));
        QCOMPARE(objectOf(user.map(), 3).gid, 1 | flipHorizontal | flipVertical);
        QVERIFY(user.undoes(6));
    }

    void aRectangleTakesThePickedTileWhereItStands()
    {
        ObjectWindow user;
        user.keys("R");
        user.drag({160, 160}, {208, 192});
        user.editor().setCurrentTile(2);
        QVERIFY(user.trigger("object.replaceTile"));
        QCOMPARE(objectOf(user.map(), 5).gid, 2U);
        QCOMPARE(user.place(5), "176,192 16x16");
    }

    void deleteTakesAPointBeforeItTakesThePolygon()
    {
        ObjectWindow user;
        user.keys("P");
        for (const Point at : {Point{160, 160}, {224, 160}, {224, 224}, {160, 224}, {160, 160}})
            user.click(at);
        user.keys("O");
        user.drag({224, 160}, {240, 144});
        user.click({224, 224});
        user.keys("Del");
        QCOMPARE(user.place(5), "160,160 0,0 80,-16 0,64");
        QVERIFY(user.trigger("object.toggleClosed"));
        QCOMPARE(objectOf(user.map(), 5).shape, Shape::Polyline);
        user.keys("Del");
        QCOMPARE(user.map().objectCount(), 4U);
        QVERIFY(user.undoes(5));
    }

    void alignsOrdersAndChangesLayer()
    {
        ObjectWindow user;
        user.drag({10, 10}, {300, 130});
        QVERIFY(user.trigger("object.alignTop") && user.trigger("object.distributeHorizontally"));
        QCOMPARE(user.place(2), "136,32 32x64");
        QCOMPARE(user.place(3), "256,48 16x16");
        user.click({40, 40});
        user.keys("Home");
        QCOMPARE(namesIn(user.map()), "door key_1 player lever");
        user.click({150, 60}, {}, Qt::RightButton);
        QCOMPARE(user.selected(), "door");
        user.keys("V, Down, Return"); // Move to Layer, and the second of them.
        QCOMPARE(user.map().layerOf(ObjectId{2})->name, "back");
        QVERIFY(user.undoes(4));
    }

    void anObjectThatIsGoneIsNeverSelected()
    {
        ObjectWindow user;
        user.click({40, 40});
        user.keys("Del");
        user.bench().goTo(ObjectIds{ObjectId{1}});
        QVERIFY(!user.trigger("object.order.top"));
        user.bench().goTo(ObjectIds{ObjectId{1}, ObjectId{2}});
        QCOMPARE(user.editor().selection(), ObjectIds{ObjectId{2}});
    }

    void tenNamedCoinsTakeTwelveClicksAndNoTyping()
    {
        ObjectWindow user;
        QVERIFY(user.clickEntry("Coin")); // Two clicks: the dock's tab and the entry.
        for (int coin = 0; coin < 10; ++coin)
            user.click({24 + 32.0 * coin, 200});
        QCOMPARE(namesIn(user.map()),
                 "lever door key_1 player coin_1 coin_2 coin_3 coin_4 coin_5 coin_6 coin_7 coin_8 coin_9 coin_10");
        QCOMPARE(user.place(14), "304,208 16x16");
        QCOMPARE(classOf(user.map(), objectOf(user.map(), 14)), "Coin");
        user.drag({24, 232}, {56, 234});
        QCOMPARE(user.selected(), "coin_11 coin_12 coin_13");
        user.keys("Esc");
        QCOMPARE(user.bench().tools().current()->id, "tool.select");
        QVERIFY(user.undoes(11));
    }

    void thePalettePlacesInTheGameViewWhichOutlinesShapesMeanwhile()
    {
        ObjectWindow user;
        VERIFY_OK(changeSettings(user.editor().document(), "View",
                                 [](Settings& settings) { settings.view = Settings::usualView; }));
        user.trigger("dock.game");
        user.settle();
        ui::MapView& game = *user.find<ui::MapView>("gameView");
        user.aimAt(game);
        const auto pictureOfDoor = [&] {
            return game.viewport()->grab(game.viewTransform().toScreen(Rect{120, 40, 48, 80}).toRect()).toImage();
        };
        const QImage asInTheGame = pictureOfDoor();
        QVERIFY(user.clickEntry("Door"));
        QVERIFY(pictureOfDoor() != asInTheGame);
        user.click({288, 224});
        QCOMPARE(user.selected(), "door_1");
        QCOMPARE(user.place(5), "272,192 32x64");
        user.keys("Esc");
        QCOMPARE(pictureOfDoor(), asInTheGame);
        QVERIFY(user.undoes(2));
    }

    void thePaletteFiltersAndWorksByKeyboard()
    {
        ObjectWindow user;
        user.keys("V");
        user.click({200, 200});
        QVERIFY(user.notice().contains("Palette"));
        user.find<QLineEdit>("paletteFilter")->setFocus();
        user.type("DO");
        user.keys("Return");
        user.click({208, 208});
        QCOMPARE(user.selected(), "door_1");
        QCOMPARE(user.place(5), "192,176 32x64");
    }

    void makesPlacesResetsAndDetachesATemplate()
    {
        ObjectWindow user;
        user.click({264, 72});
        user.willChooseFile(user.folder.path("key.tx"));
        QVERIFY(user.trigger("object.template.save"));
        QVERIFY2(objectOf(user.map(), 3).loadedTemplate(), qPrintable(user.notice()));

        user.openText(emptyLevel, "other.tmj");
        QVERIFY(user.clickEntry("key"));
        user.click({40, 40});
        user.keys("X");
        QCOMPARE(objectOf(user.map(), 1).gid, 2 | flipHorizontal);
        QVERIFY(user.trigger("object.template.reset"));
        const Map saved = user.saveAndRead();
        QCOMPARE(objectOf(saved, 1).name, "key_1");
        QCOMPARE(objectOf(saved, 1).gid, 0U);
        QCOMPARE(gidInMap(saved, objectOf(saved, 1)), 2U);

        QVERIFY(user.trigger("object.template.detach"));
        QVERIFY(!objectOf(user.map(), 1).templateLink);
        QCOMPARE(objectOf(user.map(), 1).gid, 2U);
        QVERIFY(user.undoes(1));
    }

    void linksCopiesAndWarns()
    {
        ObjectWindow user;
        const auto targetOf = [&](int id) { return valueText(objectOf(user.map(), id).properties.at(0).value); };
        user.click({40, 40});
        user.keys("L");
        user.click({140, 80});
        QCOMPARE(targetOf(1), "2");
        QCOMPARE(user.selected(), "lever");
        QCOMPARE(user.bench().tools().current()->id, "tool.select");

        user.click({140, 80}, Qt::ShiftModifier);
        user.keys("Ctrl+C");
        user.hover({200, 220});
        user.keys("Ctrl+V");
        QCOMPARE(targetOf(5), "6");
        user.click({140, 80});
        user.keys("Del");
        QVERIFY2(user.notice().contains("\"lever\" (target) points at \"door\""), qPrintable(user.notice()));
        QVERIFY(user.undoes(3));
    }
};

SIGHTLINE_TEST(ObjectEditingTest)
#include "object_editing_test.moc"
