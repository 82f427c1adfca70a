#include "core/io/settings_file.h"
#include "core/platform/files.h"
#include "core/properties/project_edits.h"
#include "core/recovery/journal.h"
#include "tests/support/sprite_sketch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/common/git.h"
#include "ui/features/recovery/recovery_folder.h"
#include "ui/widgets/tile_sheet.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QScreen>
#include <QThread>

#include <fmt/format.h>

#include <random>

namespace fs = std::filesystem;

namespace sightline::test {
namespace {

std::string caveText(const std::string& coin = "name='coin' x='16'", const std::string& more = {})
{
    return "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16' nextlayerid='3' "
           "nextobjectid='3'>\n" +
           more +
           " <layer id='1' name='Walls' width='4' height='2'><data encoding='csv'>0,0,0,0,0,0,0,0</data></layer>\n"
           " <objectgroup id='2' name='Things'>\n  <object id='1' " +
           coin +
           " y='8' width='8' height='8'/>\n"
           "  <object id='2' name='door' x='40' y='8' width='8' height='8'/>\n </objectgroup>\n</map>\n";
}

void renameCoinTo(WindowFixture& window, const QString& name)
{
    window.editor().select({ObjectId{1}});
    window.keys("F2");
    window.keys("Ctrl+A");
    window.type(name);
    window.keys("Return");
    QVERIFY(window.object(name.toStdString()));
}

void saveByKeys(WindowFixture& window)
{
    window.keys("Ctrl+S");
    window.settle();
}

bool clickOnceShown(const WindowFixture& window, const QString& button)
{
    bool clicked = false;
    return QTest::qWaitFor([&] { return clicked = clicked || window.clickButton(button); }, 30000);
}

QStringList recoveryFiles()
{
    return QDir(ui::toQt(ui::recoveryFolder())).entryList({"*.recovery"});
}

/// Waits for the window's recovery file to hold `change`, and leaves a copy that no program holds, as a kill would.
void leaveWorkBehind(const std::string& change)
{
    const auto file = [] { return ui::recoveryFolder() / ui::toPath(recoveryFiles().value(0)); };
    const auto holdsChange = [&] {
        const auto work = loadRecoveryFile(file(), {});
        return work && std::ranges::count(summarize(*work), change, &Change::description) > 0;
    };
    // No events are handled meanwhile: a busy window must not hold the file up.
    for (const QDeadlineTimer patience(30000); !holdsChange() && !patience.hasExpired();)
        QThread::msleep(20);
    QVERIFY(holdsChange());
    fs::copy_file(file(), ui::recoveryFolder() / "left.recovery");
}

std::string tilesetNamed(const std::string& name, const std::string& className = "Plain")
{
    return "<tileset name='" + name + "' class='" + className + "' tilewidth='16' tileheight='16'/>";
}

TilesetRef tilesetIn(const fs::path& file)
{
    return {.file = FileRef::to(file, file.parent_path()), .tileset = loadTileset(file).value().value};
}

void editMap(WindowFixture& window, const std::function<void(Map&)>& change)
{
    QVERIFY(window.editor().edit("Edit", [&](Map& map) {
        change(map);
        return Status();
    }));
}

void writeFlatImage(const fs::path& file, const QColor& color, int width = 16)
{
    QImage image(width, 16, QImage::Format_RGB32);
    image.fill(color);
    QVERIFY(image.save(ui::toQt(file)));
}

} // namespace

class SavingAndRecoveryTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { fs::remove_all(ui::recoveryFolder()); }

    void aFailedSaveKeepsTheEditsAndOffersSaveAs()
    {
        WindowFixture window;
        window.openText(caveText(), "maps/cave.tmx");
        renameCoinTo(window, "gem");
        fs::permissions(window.folder.path("maps/cave.tmx"), fs::perms::owner_read);
        saveByKeys(window);
        QVERIFY(window.current().banners().at("save").text.contains("read-only"));
        QCOMPARE(window.folder.read("maps/cave.tmx"), caveText());

        fs::permissions(window.folder.path("maps/cave.tmx"), fs::perms::owner_all);
        fs::remove_all(window.folder.path("maps"));
        saveByKeys(window);
        QVERIFY(window.current().banners().at("save").text.contains("folder does not exist"));
        QVERIFY(window.current().banners().contains("gone") && window.current().hasUnsavedWork());
        window.willChooseFile(window.folder.path("rescued.tmx"));
        QVERIFY(window.clickButton("Save As…"));
        window.settle();
        QCOMPARE(window.folder.read("rescued.tmx"), caveText("name='gem' x='16'"));
        QVERIFY(!window.current().banners().contains("save") && !window.current().banners().contains("gone"));
    }

    void aMapReloadsAsAStepOnceItIsWhole()
    {
        WindowFixture window;
        window.openText(caveText());
        window.editor().select({ObjectId{2}});
        window.canvas().lookAt({20, 10}, 4);
        const ui::ViewTransform view = window.canvas().viewTransform();
        window.folder.write("map.tmx", caveText().substr(0, 200));
        QTRY_VERIFY(window.current().problems().contains("reload"));
        QVERIFY(window.object("coin"));

        fs::rename(window.folder.write("new.tmp", caveText("name='ruby' x='16'")), window.folder.path("map.tmx"));
        QTRY_VERIFY(window.object("ruby"));
        QVERIFY(!window.current().hasUnsavedWork() && !window.current().problems().contains("reload"));
        QCOMPARE(window.editor().selection(), ObjectIds{ObjectId{2}});
        QVERIFY(window.canvas().viewTransform() == view);
        window.keys("Ctrl+Z");
        QVERIFY(window.object("coin") && window.current().hasUnsavedWork());
    }

    void tilesetsTemplatesAndImagesReload()
    {
        WindowFixture window;
        const auto writeTileset = [&](const std::string& name) {
            window.folder.write("art/a.tsx", "<tileset name='" + name +
                                                 "' tilewidth='16' tileheight='16'><image source='a.png'/></tileset>");
        };
        writeTileset("old");
        writeFlatImage(window.folder.path("art/a.png"), Qt::red);
        window.folder.write("coin.tx", "<template><object name='coin'/></template>");
        std::string text = caveText("template='coin.tx' x='16'", " <tileset firstgid='1' source='art/a.tsx'/>\n");
        window.openText(text.replace(text.find("0,0</data>"), 3, "0,1"));
        QVERIFY(window.colorAt({58, 26}).red() > 2 * window.colorAt({58, 26}).blue());

        writeTileset("new");
        writeFlatImage(window.folder.path("art/a.png"), Qt::blue, 32);
        window.folder.write("coin.tx", "<template><object name='jewel'/></template>");
        QTRY_VERIFY(window.object("jewel"));
        QCOMPARE(window.map().tilesets[0].tileset->name, "new");
        QCOMPARE(window.map().tilesets[0].tileset->tileCount, 2);
        QVERIFY(window.colorAt({58, 26}).blue() > 2 * window.colorAt({58, 26}).red());
        QVERIFY(!window.current().hasUnsavedWork());
    }

    void anAsepriteFileReloadsWhenItIsSavedAndCanBeDropped()
    {
        WindowFixture window;
        const auto writeSprite = [&](const char* color) {
            SpriteSketch sprite({.width = 16, .height = 16});
            sprite.layer({}).cel({.width = 16, .height = 16}, QByteArray(color).repeated(256));
            return window.folder.write("sky.aseprite", sprite.bytes());
        };
        writeSprite("ff0000ff");
        window.openText(caveText("x='40'", "<imagelayer id='9'><image source='sky.aseprite'/></imagelayer>"));
        QVERIFY(window.colorAt({8, 8}).red() > 2 * window.colorAt({8, 8}).blue());
        const fs::path sprite = writeSprite("0000ffff");
        QTRY_VERIFY(window.colorAt({8, 8}).blue() > 2 * window.colorAt({8, 8}).red());

        window.bench().openDropped(sprite);
        QVERIFY(window.clickButton("Add"));
        QCOMPARE(window.map().tilesets.at(0).tileset->image.size, (PixelSize{16, 16}));

        auto* sheet = window.dock("tilesets")->findChild<ui::TileSheet*>();
        const auto colorOfTile = [&] {
            return window.window()
                .screen()
                ->grabWindow(window.window().winId())
                .toImage()
                .pixelColor(sheet->viewport()->mapTo(&window.window(), sheet->tileRect(0).center()));
        };
        QTRY_COMPARE(colorOfTile(), QColor(Qt::blue));
        writeSprite("00ff00ff");
        QTRY_COMPARE(colorOfTile(), QColor(Qt::green));
    }

    void theTilesetOfATemplateReloads()
    {
        WindowFixture window;
        window.folder.write("a.tsx", tilesetNamed("old"));
        window.folder.write("coin.tx", "<template><tileset firstgid='1' source='a.tsx'/><object gid='1'/></template>");
        window.openText(caveText("name='coin' template='coin.tx' x='16'"));
        window.folder.write("a.tsx", tilesetNamed("newer"));
        QTRY_COMPARE(window.object("coin")->loadedTemplate()->tileset->tileset->name, "newer");
    }

    void editsToATilesetThatWasJustAddedAreMergedToo()
    {
        WindowFixture window;
        window.openText(caveText());
        const TilesetRef added = tilesetIn(window.folder.write("a.tsx", tilesetNamed("old")));
        editMap(window, [&](Map& map) { map.tilesets.push_back(added); });
        editMap(window, [&](Map& map) { map.tilesets[0].tileset.edit().name = "mine"; });
        window.folder.write("a.tsx", tilesetNamed("theirs", "Cave"));
        saveByKeys(window);
        QCOMPARE(window.folder.read("a.tsx"), tilesetNamed("theirs", "Cave"));

        QVERIFY(clickOnceShown(window, "Keep Mine"));
        window.canvas().setFocus();
        saveByKeys(window);
        QCOMPARE(window.folder.read("a.tsx"), tilesetNamed("mine", "Cave"));
    }

    void aTilesetThatUndoBringsBackDoesNotOverwriteItsNewerFile()
    {
        WindowFixture window;
        window.folder.write("a.tsx", tilesetNamed("old"));
        window.openText(caveText("name='coin'", " <tileset firstgid='1' source='a.tsx'/>\n"));
        editMap(window, [](Map& map) { map.tilesets.clear(); });
        saveByKeys(window);
        window.folder.write("a.tsx", tilesetNamed("newer"));
        saveByKeys(window);
        window.keys("Ctrl+Z");
        saveByKeys(window);
        QCOMPARE(window.map().tilesets.at(0).tileset->name, "newer");
        QCOMPARE(window.folder.read("a.tsx"), tilesetNamed("newer"));
    }

    void aTilesetThatUndoBringsBackTakesBackItsOwnSavedEdits()
    {
        WindowFixture window;
        window.folder.write("a.tsx", tilesetNamed("old"));
        window.openText(caveText("name='coin'", " <tileset firstgid='1' source='a.tsx'/>\n"));
        editMap(window, [](Map& map) { map.tilesets[0].tileset.edit().name = "mine"; });
        saveByKeys(window);
        editMap(window, [](Map& map) { map.tilesets.clear(); });
        saveByKeys(window);
        window.keys("Ctrl+Z, Ctrl+Z");
        saveByKeys(window);
        QCOMPARE(window.folder.read("a.tsx"), tilesetNamed("old"));
    }

    void idsThatUndoGaveBackStayFreeWhenATemplateReloads()
    {
        WindowFixture window;
        window.folder.write("coin.tx", "<template><object name='coin'/></template>");
        const std::string text = caveText("template='coin.tx' x='16'");
        window.openText(text);
        QVERIFY(window.trigger("layer.add.tiles"));
        saveByKeys(window);
        QVERIFY(window.trigger("edit.undo"));
        window.folder.write("coin.tx", "<template><object name='jewel'/></template>");
        saveByKeys(window);
        QVERIFY(window.object("jewel"));
        QCOMPARE(readFile(window.current().file()).value(), text);
    }

    void anUneditedTilesetThatHasVanishedDoesNotStopASave()
    {
        WindowFixture window;
        window.openText(caveText());
        const TilesetRef added = tilesetIn(window.folder.write("far/a.tsx", tilesetNamed("old")));
        editMap(window, [&](Map& map) { map.tilesets.push_back(added); });
        fs::remove_all(window.folder.path("far"));
        saveByKeys(window);
        QVERIFY(!window.editor().document().isModified());
        QVERIFY(!fs::exists(window.folder.path("far")));
    }

    void aSaveThatCannotWriteTheMapWritesNothing()
    {
        WindowFixture window;
        window.openCopy(projectPath("resources/samples/cliffs.tmx"));
        const auto files = [&] {
            return std::pair(window.folder.read("art/cliffs.tsx"), window.folder.read("samples.tiled-project"));
        };
        const auto before = files();
        QVERIFY(window.editor().document().editSnapshot("Edit", [](Snapshot& state) {
            state.map.tilesets[0].tileset.edit().name = "mine";
            return addClass(state.project.edit(), "Mine").map([](int) {});
        }));
        window.bench().workspace().save(window.current(), window.folder.path("gone/cliffs.tmx"));
        window.bench().workspace().finishSaving();
        QVERIFY(window.current().banners().contains("save"));
        QCOMPARE(window.current().file(), window.folder.path("cliffs.tmx"));
        QVERIFY(files() == before);

        saveByKeys(window);
        QVERIFY(files().first != before.first && files().second != before.second);
        window.keys("Ctrl+Z");
        saveByKeys(window);
        QVERIFY(files() == before);
    }

    void undoRestoresTheTilesetAndTheProjectWhateverWasSavedOnTheWay()
    {
        for (unsigned seed = 0; seed < 15; ++seed) {
            WindowFixture window;
            window.openCopy(projectPath("resources/samples/cliffs.tmx"));
            std::mt19937 random(seed);
            std::string story;
            for (int step = 0; step < 12; ++step) {
                const auto move = random() % 10;
                story += std::to_string(move);
                if (move >= 6) {
                    window.trigger(std::array{"tileset.embed", "edit.undo", "file.save", "file.save"}[move - 6]);
                    window.settle();
                    continue;
                }
                std::ignore = window.editor().document().editSnapshot("Edit", [&](Snapshot& state) -> Status {
                    Project& project = state.project.edit();
                    const std::string name = "T" + std::to_string(step);
                    CustomClass& some = project.classes[random() % project.classes.size()];
                    if (move == 0)
                        return renameType(state.map, project, some.id, name);
                    if (move == 1)
                        return (step % 2 == 0 ? addClass : addEnum)(project, name).map([](int) {});
                    if (move == 2)
                        some.uses ^= 1U << (random() % 9);
                    else if (move == 3)
                        state.map.tilesets[0].tileset.edit().name = name;
                    else if (project.classes.size() > 1)
                        removeType(project, move == 4 ? some.id : project.nextTypeId() - 1);
                    return {};
                });
            }
            while (window.trigger("edit.undo")) {
            }
            saveByKeys(window);
            for (const std::string file : {"cliffs.tmx", "art/cliffs.tsx", "samples.tiled-project"}) {
                QVERIFY2(window.folder.read(file) == readFile(projectPath("resources/samples") / file).value(),
                         fmt::format("{} differs after the moves {} of seed {}", file, story, seed).c_str());
            }
        }
    }

    void aSaveDuringASaveAsGoesToTheNewFile()
    {
        WindowFixture window;
        window.openText(caveText());
        renameCoinTo(window, "gem");
        window.bench().workspace().save(window.current(), window.folder.path("copy.tmx"));
        QVERIFY(window.bench().actions().trigger("file.save"));
        window.settle();
        QCOMPARE(window.folder.read("map.tmx"), caveText());
        QCOMPARE(window.current().file(), window.folder.path("copy.tmx"));
    }

    void saveAsWaitsForAConflictInATileset()
    {
        WindowFixture window;
        window.folder.write("a.tsx", tilesetNamed("old"));
        window.openText(caveText("name='coin'", " <tileset firstgid='1' source='a.tsx'/>\n"));
        editMap(window, [](Map& map) { map.tilesets[0].tileset.edit().name = "mine"; });
        window.folder.write("a.tsx", tilesetNamed("theirs"));
        window.bench().workspace().save(window.current(), window.folder.path("copy.tmx"));
        window.settle();
        QVERIFY(window.current().banners().contains("conflicts"));
        QCOMPARE(window.folder.read("a.tsx"), tilesetNamed("theirs"));
    }

    void aSaveMergesWhatChangedOutsideFirst()
    {
        WindowFixture window;
        window.openText(caveText());
        renameCoinTo(window, "gem");
        window.folder.write("map.tmx", caveText("name='coin' x='24'", " <!-- theirs -->\n"));
        saveByKeys(window);
        QCOMPARE(window.folder.read("map.tmx"), caveText("name='gem' x='24'", " <!-- theirs -->\n"));

        window.folder.write("map.tmx", caveText("name='gem' x='24'", " <!-- only a comment -->\n"));
        renameCoinTo(window, "ruby");
        saveByKeys(window);
        QCOMPARE(window.folder.read("map.tmx"), caveText("name='ruby' x='24'", " <!-- only a comment -->\n"));
    }

    void aConflictIsAskedAboutBeforeASave_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("coin");
        QTest::newRow("mine") << "Keep Mine"
                              << "name='gem' x='24'";
        QTest::newRow("theirs") << "Take the File's"
                                << "name='ruby' x='24'";
    }
    void aConflictIsAskedAboutBeforeASave()
    {
        QFETCH(const QString, button);
        QFETCH(const QString, coin);
        WindowFixture window;
        window.openText(caveText());
        renameCoinTo(window, "gem");
        window.folder.write("map.tmx", caveText("name='ruby' x='24'"));
        saveByKeys(window);
        QCOMPARE(window.folder.read("map.tmx"), caveText("name='ruby' x='24'"));
        QCOMPARE(window.current().problems().at("conflicts").size(), 1U);
        QVERIFY(clickOnceShown(window, button));
        window.canvas().setFocus();
        saveByKeys(window);
        QCOMPARE(window.folder.read("map.tmx"), caveText(coin.toStdString()));
        QVERIFY(!window.current().hasUnsavedWork());
    }

    void aNewerFileThatCannotBeReadIsOverwrittenOnlyOnRequest()
    {
        WindowFixture window;
        window.openText(caveText());
        window.folder.write("map.tmx", "<<<<<<< HEAD\n");
        saveByKeys(window);
        QCOMPARE(window.folder.read("map.tmx"), "<<<<<<< HEAD\n");
        QVERIFY(clickOnceShown(window, "Overwrite It"));
        window.settle();
        QCOMPARE(window.folder.read("map.tmx"), caveText());
    }

    void theStartPageOffersWorkBackOnce()
    {
        const ScratchFolder folder;
        {
            WindowFixture killed;
            killed.open(folder.write("cave.tmx", caveText()));
            renameCoinTo(killed, "gem");
            leaveWorkBehind("coin renamed to gem");

            // What a running window holds is not offered.
            WindowFixture second;
            QTRY_COMPARE(second.window().findChildren<QLabel*>("recoveredChanges").size(), 1);
        }
        QCOMPARE(recoveryFiles(), QStringList{"left.recovery"});
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
        folder.write(".sightline-0000abcd.tmp", "half a map");

        WindowFixture window;
        QTRY_VERIFY(window.find<QLabel>("recoveredChanges"));
        QCOMPARE(window.find<QLabel>("recoveredChanges")->text(), "coin renamed to gem");
        QVERIFY(clickOnceShown(window, "Restore"));
        QTRY_VERIFY(window.bench().current() && window.object("gem"));
        QVERIFY(window.current().hasUnsavedWork());
        QVERIFY(!fs::exists(folder.path(".sightline-0000abcd.tmp")));
        QVERIFY(window.trigger("file.save"));
        QTRY_COMPARE(recoveryFiles(), QStringList());
        QCOMPARE(folder.read("cave.tmx"), caveText("name='gem' x='16'"));
    }

    void aMapThatWasNeverSavedComesBack()
    {
        Map map = parseMap(caveText(), "/nowhere/cave.tmx")->value;
        map.source = {};
        const Settings settings{.solid = SolidSettings(), .movement = {.model = MovementModel::Platformer}};
        {
            WindowFixture killed;
            killed.add({.map = map, .settings = settings});
            leaveWorkBehind("Walls: tile layer added");
        }
        WindowFixture window;
        QVERIFY(clickOnceShown(window, "Restore"));
        QVERIFY(window.current().file().empty() && window.map() == map);
        window.bench().workspace().save(window.current(), window.folder.path("cave.tmx"));
        window.settle();
        QCOMPARE(loadSettings(window.folder.path("cave.tmx"))->value, settings);
    }

    void theTilesetsAndClassesOfAnUntitledMapComeBackAndAreSaved()
    {
        const ScratchFolder folder;
        Map map = parseMap(caveText(), folder.path("cave.tmx"))->value;
        map.source = {};
        map.tilesets = {tilesetIn(folder.write("a.tsx", tilesetNamed("old")))};
        {
            WindowFixture killed;
            killed.add({.map = map});
            VERIFY_OK(killed.editor().document().editSnapshot("Edit", [](Snapshot& state) {
                state.map.tilesets[0].tileset.edit().name = "mine";
                state.project.edit().classes.push_back({.id = 1, .name = "Door"});
                return Status();
            }));
            leaveWorkBehind("Tileset mine added");
        }
        folder.write("a.tsx", tilesetNamed("old", "Cave"));
        folder.write("game.tiled-project", "{}");

        WindowFixture window;
        QVERIFY(clickOnceShown(window, "Restore"));
        window.willChooseFile(folder.path("cave.tmx"));
        QVERIFY(window.trigger("file.save"));
        window.settle();
        QCOMPARE(folder.read("a.tsx"), tilesetNamed("mine", "Cave"));
        QVERIFY(folder.read("game.tiled-project").find("Door") != std::string::npos);
        QVERIFY(window.map().layers == map.layers);
        QTRY_COMPARE(recoveryFiles(), QStringList());
    }

    void theEditsOfATilesetThatWasOpenByItselfComeBack()
    {
        const ScratchFolder folder;
        {
            WindowFixture killed;
            killed.open(folder.write("a.tsx", tilesetNamed("old")));
            VERIFY_OK(killed.bench().workspace().currentFile()->document().edit("Edit", [](Map& map) {
                map.tilesets[0].tileset.edit().className = "Cave";
                return Status();
            }));
            leaveWorkBehind(R"(Tileset old: class changed from "Plain" to "Cave")");
        }
        WindowFixture window;
        QVERIFY(clickOnceShown(window, "Restore"));
        QTRY_VERIFY(window.window().isWindowModified());
        saveByKeys(window);
        QCOMPARE(folder.read("a.tsx"), tilesetNamed("old", "Cave"));
        QTRY_COMPARE(recoveryFiles(), QStringList());
    }

    void changesCanBeClickedThrough()
    {
        WindowFixture window;
        window.folder.write("map.tmx", caveText("name='coin' x='0'"));
        for (const QStringList& words : {QStringList{"init", "-q"}, QStringList{"add", "."},
                                         QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c",
                                                     "commit.gpgsign=false", "commit", "-qm", "a"}})
            VERIFY_OK(ui::gitOutput(window.folder.path(), words));
        window.openText(caveText());
        window.hideFrame();
        renameCoinTo(window, "gem");
        window.editor().select({});

        QVERIFY(window.trigger("file.compareSaved"));
        auto* list = window.find<QListWidget>("changes");
        QTRY_COMPARE(list->count(), 1);
        QCOMPARE(list->item(0)->text(), "coin renamed to gem");
        const QColor marked = window.colorAt({20, 6});
        QVERIFY(window.trigger("file.compareHead"));
        QTRY_COMPARE(list->count(), 2);
        QCOMPARE(list->item(1)->text(), "gem moved from 0,8 to 16,8");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QCOMPARE(window.editor().selection(), ObjectIds{ObjectId{1}});

        VERIFY_OK(ui::gitOutput(window.folder.path(), {"-c", "user.name=Test", "-c", "user.email=test@example.com",
                                                       "-c", "commit.gpgsign=false", "commit", "-qam", "b"}));
        QTRY_COMPARE(list->count(), 1);

        window.editor().select({});
        window.bench().dock("changes")->close();
        QVERIFY(window.colorAt({20, 6}) != marked);
    }
};

SIGHTLINE_TEST(SavingAndRecoveryTest)

} // namespace sightline::test

#include "saving_and_recovery_test.moc"
