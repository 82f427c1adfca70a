#include "core/base/text.h"
#include "core/play/run_command.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

using namespace sightline;

class RunCommandTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

private slots:
    void theGameRunsInTheFolderOfTheSettings()
    {
        const test::ScratchFolder folder;
        folder.write("sightline.json", R"({"version": 1})");
        const auto map = folder.write("levels/{y} a.tmx", "");
        const GameLaunch launch = gameLaunch({".\\bin\\game", "--level={map}", "{x},{y}", "{z}"}, map, {-0.5, 7.9});
        QCOMPARE(launch.folder, folder.path("sightline.json").parent_path());
        QCOMPARE(launch.program, toUtf8(folder.path("bin/game")));
        QCOMPARE(launch.arguments, (Words{"--level=" + toUtf8(map), "-1,7", "{z}"}));
    }

    void aCommandThatNamesNothingGetsAllThree()
    {
        const test::ScratchFolder folder;
        const auto map = folder.write("a.tmx", "");
        const GameLaunch launch = gameLaunch({"love", "."}, map, {1, 2});
        QCOMPARE(launch.program, std::string("love"));
        QCOMPARE(launch.arguments, (Words{".", toUtf8(map), "1", "2"}));
    }
};

SIGHTLINE_TEST(RunCommandTest)
#include "run_command_test.moc"
