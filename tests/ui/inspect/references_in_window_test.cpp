#include "core/maps/map_shape.h"
#include "tests/ui/inspect/village_window.h"

using namespace sightline;
using namespace sightline::test;

class ReferencesInWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aFileNameInANewMapIsSavedAsItIsShown()
    {
        VillageWindow app;
        Map map = newMap({.width = 4, .height = 4, .tileSize = {16, 16}}, LayerFormat::Csv).value();
        map.properties = Properties{{"next", PropertyType::File, FileRef()}, {"song", PropertyType::File, FileRef()}};
        app.add({.map = map});
        QVERIFY(app.clickButtonIn("Map"));
        app.enter("next", "level2.tmx");
        app.field("song")->setFocus();
        app.willChooseFile(app.folder.write("sounds/song.ogg", ""));
        app.keys("Alt+Down");

        std::filesystem::create_directory(app.folder.path("levels"));
        app.willChooseFile(app.folder.path("levels/level1.tmx"));
        const QString saved = app.savedText("levels/level1.tmx");
        QVERIFY2(saved.contains("\"level2.tmx\"") && saved.contains("\"../sounds/song.ogg\""), qPrintable(saved));
        QCOMPARE(app.shown("next"), "level2.tmx");
        QCOMPARE(app.shown("song"), "../sounds/song.ogg");
    }

    void aDuplicatedGroupIsWiredToItsOwnGate()
    {
        WindowFixture app;
        app.openCopy(fixturePath("faults/duplicate-keeps-links/level.tmj"));
        app.editor().setCurrentLayer(LayerId{5});
        app.keys("Ctrl+Shift+D");
        const auto& wire = std::get<Properties>(findProperty(app.object("lever")->properties, "wire")->value);
        QCOMPARE(number(app.object("gate")->id), 21);
        QCOMPARE(valueText(wire.front().value), "21");
    }

    void renumberingReachesTheTemplate()
    {
        WindowFixture app;
        app.openCopy(fixturePath("faults/sheet-widened/level.tmx"));
        QVERIFY(app.clickButton("Renumber to Look the Same"));
        app.keys("Ctrl+S");
        app.settle();
        QVERIFY(app.folder.read("guard.tx").find("gid=\"14\"") != std::string::npos);
        QVERIFY(!app.current().hasUnsavedWork());
    }
};

SIGHTLINE_TEST(ReferencesInWindowTest)
#include "references_in_window_test.moc"
