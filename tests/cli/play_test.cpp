#include "core/io/map_file.h"
#include "tests/cli/program.h"
#include "tests/support/folders.h"
#include "tests/support/level_sketch.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QJsonArray>

using namespace sightline;
using namespace sightline::test;

class PlayCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    Reply run(const QString& words) { return runSightline(m_folder.path(), words.split(' ')); }

private slots:
    void initTestCase()
    {
        VERIFY_OK(saveMap(sketchLevel({"........#.", "...P.a..#b", "........#."}), m_folder.path("level.tmj")));
        VERIFY_OK(saveMap(sketchLevel({"a"}), m_folder.path("empty.tmj")));
        m_folder.write("sightline.json", "{\"version\": 1, \"view\": {\"width\": 64, \"height\": 32}}");
        m_folder.copyFrom(projectPath("resources"));
    }

    void entitiesListsUnknownTypesAsErrors()
    {
        QCOMPARE(run("entities level.tmj --json").json()["entities"].toArray().size(), 3);
        const Reply reply = run("entities level.tmj --types Door --json");
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.json()["player"], 1);
        QCOMPARE(reply.json()["errors"][1]["type"], "Coin");
        QVERIFY(run("entities empty.tmj --json").json()["player"].isNull());
    }

    void cameraGoesByTheSettingsAndTheOptions()
    {
        QCOMPARE(run("camera level.tmj").out, "64x32 at 24,8\n");
        QCOMPARE(run("camera level.tmj --follow position --view 20x10").out, "20x10 at 38,11\n");
        QVERIFY(run("camera level.tmj --view 200x32").err.contains("centred"));
        QCOMPARE(run("camera empty.tmj").status, 1);
        m_folder.write("other.json", "{\"version\": 1, \"camera\": {\"zoom\": 0}}");
        const Reply reply = run("camera level.tmj --settings other.json");
        QCOMPARE(reply.status, 2);
        QVERIFY(reply.err.contains("camera.zoom"));
    }

    void playGivesAFrameForEachStep()
    {
        m_folder.write("run.txt", "50 right\n");
        const Reply reply = run("play level.tmj --inputs run.txt --json");
        const QJsonArray frames = reply.json()["frames"].toArray();
        QCOMPARE(frames.size(), 50);
        QCOMPARE(frames.at(0)["player"]["x"], 50);
        QCOMPARE(frames.at(49)["player"]["x"], 112);
        QCOMPARE(frames.at(49)["camera"]["x"], 88);
        QCOMPARE(reply.json()["touched"].toArray(), QJsonArray{2});
        QVERIFY(reply.err.contains("guessed: layer \"walls\""));

        m_folder.write("bad.txt", "5 right\n5 fly\n");
        QVERIFY(run("play level.tmj --inputs bad.txt").err.startsWith("bad.txt:2: error: \"fly\""));
    }

    void checkReachGivesRoutesAndFailsWithoutOne()
    {
        const Reply reply = run("check level.tmj --reach --json");
        QCOMPARE(reply.status, 1);
        const QJsonArray rows = reply.json()["reach"].toArray();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows.at(0)["inputs"], "11 right\n");
        QCOMPARE(rows.at(1)["reachable"], false);
    }

    void theDemoLevelsAreFlawlessAndPlayable()
    {
        const Reply reply = run("check samples/meadow.tmx samples/cliffs.tmx --reach");
        QVERIFY2(reply.out.endsWith("0 errors, 0 warnings\n"), qPrintable(reply.out));
    }

    void theRunInTheManualCollectsItsCoins()
    {
        const QString inputs = QString::fromStdString(projectPath("docs/images/play.inputs").string());
        const Reply reply = runSightline(m_folder.path(), {"play", "samples/cliffs.tmx", "--inputs", inputs, "--json"});
        QCOMPARE(reply.json()["touched"].toArray(), (QJsonArray{3, 4, 5, 6, 7, 10}));
    }

    void aRecordingShowsWhatTheCameraDoes()
    {
        m_folder.write("still.txt", "2 none\n10 left\n");
        QCOMPARE(run("play samples/meadow.tmx --inputs still.txt --record run.gif").status, 0);
        QCOMPARE(run("render samples/meadow.tmx first.png --camera 384x216 --hide-shapes").status, 0);
        QImageReader gif(QString::fromStdString(m_folder.path("run.gif").string()));
        QCOMPARE(gif.imageCount(), 6); // The two frames in which nothing moves are one.
        const auto belowTheMarkOfTheDoor = [](const QImage& image) {
            return image.convertToFormat(QImage::Format_RGB32).copy(0, 56, 384, 160);
        };
        QCOMPARE(belowTheMarkOfTheDoor(gif.read()),
                 belowTheMarkOfTheDoor(QImage(QString::fromStdString(m_folder.path("first.png").string()))));
        QCOMPARE(run("play samples/meadow.tmx --inputs still.txt --record samples/meadow.tmx").status, 2);
    }
};

SIGHTLINE_TEST(PlayCommandsTest)
#include "play_test.moc"
