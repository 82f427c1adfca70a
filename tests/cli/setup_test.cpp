#include "tests/cli/program.h"
#include "tests/support/game_sketch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace sightline;
using namespace sightline::test;

class SetupCommandTest : public QObject {
    Q_OBJECT

    static Reply run(const ScratchFolder& folder, const QString& words)
    {
        return runSightline(folder.path(), words.split(' '));
    }

private slots:
    void setupSaysWhyAndWritesOnlyWhatIsLacking()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        const QJsonObject found = run(folder, "setup . --json").json();
        QCOMPARE(found["settings"]["movement"]["model"], "top-down");
        QCOMPARE(found["settings"]["doors"][0]["map"], "level");
        for (const auto& reason : found["reasons"].toArray())
            QVERIFY(!reason.toObject()["reason"].toString().isEmpty());
        QVERIFY(!std::filesystem::exists(folder.path("sightline.json")));

        const std::string own = "{\r\n\t\"version\": 1, \"mine\": 1.50,\r\n\t\"view\": {\"width\": 99, \"height\": 77}";
        folder.write("sightline.json", "\xEF\xBB\xBF" + own + "\r\n}");
        QCOMPARE(run(folder, "setup . --write").status, 0);
        QVERIFY(folder.read("sightline.json").find(own) == 3);
        const QJsonObject again = run(folder, "setup maps/inn.tmx --json").json();
        QCOMPARE(again["settings"]["solid"]["layers"][0], "Walls");
        QVERIFY(run(folder, "setup . --write").out.contains("lacks nothing"));
        QCOMPARE(run(folder, "check .").err, "");
        QCOMPARE(run(folder, "setup art").status, 0);
        QCOMPARE(run(ScratchFolder(), "setup .").status, 2);
    }

    void aMapStartsAtAnArrivalAndGuessesTheRestOnlyWhenAsked()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        QCOMPARE(run(folder, "camera maps/inn.tmx --view 32x16").out, "32x16 at 56,112\n");
        QCOMPARE(run(folder, "camera maps/inn.tmx --json").json()["width"], 800);
        QCOMPARE(run(folder, "camera maps/inn.tmx --json --guess").json()["width"], 320);
        QCOMPARE(run(folder, "camera maps/field.tmx").status, 1);
        QCOMPARE(run(folder, "camera maps/field.tmx --guess").status, 0);
        folder.write("sightline.json", R"({"version": 1, "start": {"map": "maps/inn.tmx", "object": "safe"}})");
        QCOMPARE(run(folder, "camera maps/inn.tmx --view 32x16").out, "32x16 at 8,32\n");
    }

    void playFollowsDoorsOnlyWhenAsked()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        folder.write("run.txt", "10 right\n4 left");
        const QJsonArray frames =
            run(folder, "play maps/town.tmx --inputs run.txt --follow-doors --json").json()["frames"].toArray();
        QCOMPARE(frames.first()["file"], "maps/town.tmx");
        QCOMPARE(frames.last()["file"], "maps/inn.tmx");
        QVERIFY(!run(folder, "play maps/town.tmx --inputs run.txt --json").out.contains("inn"));
    }

    void aLayerThatOnlyOtherMapsHaveIsNoSlip()
    {
        const ScratchFolder folder;
        writeSketchedGame(folder);
        folder.write("maps/cave.tmx", QString::fromStdString(sketchMap({})).replace("Walls", "Rocks").toStdString());
        folder.write("sightline.json", R"({"version": 1, "solid": {"layers": ["Walls", "Rocks", "Wals"]}})");
        folder.write("run.txt", "1 none");
        const QString warnings = run(folder, "play maps/town.tmx --inputs run.txt").err;
        QVERIFY(warnings.contains("Wals") && !warnings.contains("Rocks"));
    }

    void aRenamedPlayerStaysThePlayer()
    {
        const ScratchFolder folder;
        folder.write("game.tiled-project", "{}");
        folder.write("maps/a.tmx", sketchMap({{"player", "", 1, 3}}));
        QVERIFY(run(folder, "rename maps/a.tmx --id 1 --to Ann").out.contains("stays the player, as sightline.json"));
        QCOMPARE(run(folder, "entities maps/a.tmx --json").json()["player"], 1);
    }

    void theEngineCamerasAreThoseOfTheirSources()
    {
        const ScratchFolder folder;
        folder.copyFrom(fixturePath("faults/camera-small-map"));
        QCOMPARE(run(folder, "camera m.tmx --settings phaser.json").out, "800x600 at 0,0\n");
        QCOMPARE(run(folder, "camera m.tmx --settings flixel.json").out, "800x600 at -480,-440\n");
        folder.copyFrom(fixturePath("faults/flixel-screen-by-screen"));
        const QJsonArray frames =
            run(folder, "play m.tmx --settings s.json --inputs left.txt --json").json()["frames"].toArray();
        QCOMPARE(frames[41]["camera"]["x"], 160);
        QCOMPARE(frames[42]["camera"]["x"], 0);
    }
};

SIGHTLINE_TEST(SetupCommandTest)
#include "setup_test.moc"
