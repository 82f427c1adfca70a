#include "core/exporting/exporters.h"
#include "core/platform/files.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/common/job.h"

#include <QMenu>
#include <QThread>

namespace fs = std::filesystem;

namespace sightline::test {

class ExportingTest : public QObject {
    Q_OBJECT

    static std::string roomText(const std::string& setting = {})
    {
        return "<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'>" +
               (setting.empty() ? "" : "<editorsettings><export " + setting + "/></editorsettings>") +
               "<objectgroup id='1'><object id='1' name='coin' x='16' y='16' width='16' "
               "height='16'/></objectgroup></map>";
    }

    static void nudgeCoin(WindowFixture& window)
    {
        window.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window.window()));
        window.click({24, 24});
        window.keys("Right");
    }

    static bool holds(const WindowFixture& window, const char* file, const char* text)
    {
        return readFile(window.folder.path(file)).value_or("").find(text) != std::string::npos;
    }

    static void chooseFromExportAll(WindowFixture& window, const QString& row)
    {
        QMenu menu(&window.window());
        window.bench().actions().entry("file.exportAll").row.fill(window.bench(), menu);
        menu.popup({});
        QVERIFY(window.clickMenuRow(row));
    }

private slots:
    void theFirstExportAsksAndTheNextRepeatsIt()
    {
        WindowFixture window;
        window.openText(roomText(), "maps/room.tmx");
        window.willChooseFile(window.folder.path("room.json"));
        window.keys("Ctrl+Alt+E");
        QTRY_COMPARE(window.notice(), "Exported room.json");
        QCOMPARE(window.bench().actions().find("file.export")->text(), "E&xport to room.json");

        nudgeCoin(window);
        window.keys("Ctrl+Alt+E");
        QTRY_VERIFY(holds(window, "room.json", "\"x\": 17"));
        window.keys("Ctrl+S");
        window.settle();
        QVERIFY(holds(window, "maps/room.tmx", "<export target=\"../room.json\" format=\"json\"/>"));
    }

    void aMapThatWasNeverSavedRemembersItsExport()
    {
        WindowFixture window;
        window.add({.map = parseMap(roomText(), "/nowhere/room.tmx").value().value});
        window.willChooseFile(window.folder.path("first"));
        window.keys("Ctrl+Shift+E");
        QTRY_VERIFY(holds(window, "first.lua", "luaversion"));
        window.willChooseFile(window.folder.path("room.tmx"));
        QVERIFY(window.trigger("file.save"));
        window.settle();
        QVERIFY(holds(window, "room.tmx", "first.lua") && !holds(window, "room.tmx", "/first.lua"));
    }

    void aSaveExportsOnlyOnceThatIsSwitchedOn()
    {
        WindowFixture window;
        window.openText(roomText("target='out/room.lua' format='lua'"));
        nudgeCoin(window);
        window.keys("Ctrl+S");
        window.settle();
        waitForJobs();
        QVERIFY(!fs::exists(window.folder.path("out")));

        QVERIFY(window.trigger("file.exportOnSave"));
        nudgeCoin(window);
        window.keys("Ctrl+S");
        QTRY_COMPARE(window.notice(), "Saved map.tmx, and exported room.lua");
        QVERIFY(holds(window, "out/room.lua", "x = 18"));

        nudgeCoin(window);
        window.keys("Ctrl+S");
        window.startAgain();
        QVERIFY(holds(window, "out/room.lua", "x = 19"));
        QVERIFY(window.bench().actions().find("file.exportOnSave")->isChecked());
    }

    void aFailedExportSaysSoAndKeepsTheSave()
    {
        WindowFixture window;
        window.folder.write("out", "a file in the place of the folder");
        window.openText(roomText("target='out/room.lua' format='lua'"));
        QVERIFY(window.trigger("file.exportOnSave"));
        nudgeCoin(window);
        window.keys("Ctrl+S");
        QTRY_VERIFY(window.current().banners().contains("export"));
        QVERIFY(window.current().banners().at("export").text.startsWith("map.tmx was saved, but not exported"));
        QVERIFY(holds(window, "map.tmx", "x='17'") && !window.current().hasUnsavedWork());

        window.willChooseFile(window.folder.path("room.lua"));
        QVERIFY(window.clickButton("Export As…"));
        QTRY_VERIFY(!window.current().banners().contains("export"));
        QVERIFY(holds(window, "room.lua", "x = 17"));
    }

    void allMapsExportAtOnceWithTheirUnsavedEdits()
    {
        WindowFixture window;
        window.folder.write("game/deep/cave.tmx", roomText("target='cave.lua'"));
        window.folder.write("game/torn.tmx", roomText().substr(0, 120));
        window.openText(roomText(), "game/room.tmx");
        nudgeCoin(window);
        chooseFromExportAll(window, "Each to Its Own File");
        QTRY_VERIFY(window.notice().startsWith("Exported 1 map"));
        QVERIFY(window.current().banners().at("export").text.endsWith("could not be exported."));
        QVERIFY(holds(window, "game/deep/cave.lua", "x = 16"));
        QVERIFY(window.current().problems().at("export").at(0).problem.message.starts_with("torn.tmx:1:"));

        fs::create_directory(window.folder.path("out"));
        window.willChooseFile(window.folder.path("out"));
        chooseFromExportAll(window, "As JSON for Phaser…");
        QTRY_VERIFY(window.notice().startsWith("Exported 2 maps."));
        QVERIFY(holds(window, "out/room.json", "\"x\": 17") && holds(window, "out/deep/cave.json", "\"x\": 16"));
    }

    void aScriptsFormatRunsOnTheWindowsThreadForAsLongAsItIsThere()
    {
        WindowFixture window;
        std::vector<QThread*> threads;
        Registration format = exporters().add(
            {.name = "mine",
             .suffix = ".lua",
             .isScripted = true,
             .write = [&](const Map&, const fs::path&, const Project&, const fs::path& out) -> Result<Exported> {
                 threads.push_back(QThread::currentThread());
                 return Exported{{out}};
             }});
        window.openText(roomText("target='room.lua' format='Mine'"));
        window.keys("Ctrl+Alt+E");
        chooseFromExportAll(window, "Each to Its Own File");
        QCOMPARE(threads, std::vector(2, QThread::currentThread()));

        format.reset();
        QVERIFY(window.trigger("file.export"));
        QVERIFY(window.current().banners().at("export").text.contains("no export format \"Mine\""));
    }
};

SIGHTLINE_TEST(ExportingTest)

} // namespace sightline::test

#include "exporting_test.moc"
