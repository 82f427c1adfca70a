#include "tests/bench/game_maker.h"
#include "tests/bench/rows/timed_window.h"
#include "ui/features/play/games.h"

#include <QLabel>
#include <fmt/format.h>

namespace sightline::bench {
namespace {

/// Until a map of the game is shown, or until its index is complete.
Figures openGame(int maps, bool untilIndexed)
{
    test::WindowFixture user;
    ui::Workspace& workspace = user.bench().workspace();
    const double time = millisecondsOf([&] {
        workspace.open(std::filesystem::absolute(folderOfGame(maps)));
        while (untilIndexed ? workspace.game().isOpening() : !workspace.current())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        QApplication::processEvents();
    });
    user.settle();
    expect(user.bench().current() && std::ssize(workspace.game().game()->doors()) == 4L * maps, "a map, and all doors");
    return {{"ms", time}};
}

/// From each key until its matches are listed.
Figures typeIntoFind(const char* action)
{
    TimedWindow user;
    user.open(std::filesystem::absolute(folderOfGame(2000)));
    user.rest(1500);
    user.trigger(action);
    auto* summary = user.find<QLabel>("searchSummary");
    std::vector<double> times;
    for (const QChar letter : QString("item_123")) {
        summary->clear();
        times.push_back(millisecondsOf([&] {
            user.type(letter);
            while (summary->isVisible() && summary->text().isEmpty())
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QApplication::processEvents();
        }));
        user.rest(100);
    }
    return {{"ms slowest", percentile(times, 1)}, {"ms", percentile(times, 0.5)}};
}

/// At three zooms, from the whole world to a few maps, while their pictures are still being drawn.
Figures panWorld()
{
    TimedWindow user;
    user.open(std::filesystem::absolute(worldOfGame(2000)));
    user.rest(300);
    const Point middle = user.canvas().viewTransform().visible().center();
    for (const double zoom : {user.canvas().viewTransform().zoom, 0.25, 1.0}) {
        user.canvas().lookAt(middle, zoom);
        for (int step = 0; step < 240; ++step)
            user.frame([&] { user.canvas().panBy(QPointF(std::cos(step / 38.0), std::sin(step / 38.0)) * 14); });
    }
    return user.figures();
}

/// The step that goes through a door into a map with no tab, until that is drawn.
Figures walkThroughDoors()
{
    TimedWindow user;
    user.open(std::filesystem::absolute(folderOfGame(2000)));
    std::vector<double> times;
    for (int door = 0; door < 9; ++door) {
        user.rest(500);
        ui::GameState& game = user.find<ui::Games>()->current();
        const std::filesystem::path from = user.current().file();
        const ObjectId exit = game.playable()->ways.doors.at(0).object;
        game.dragStandInTo(subjectOf(user.map(), exit, Follow::Center).value_or(Subject()).aim);
        user.keys("F5");
        double longest = 0;
        for (int tap = 0; user.current().file() == from; ++tap) {
            expect(tap < 40, "a door to be taken");
            const Qt::Key key = std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left}.at(
                static_cast<std::size_t>(tap % 4));
            QTest::keyPress(&user.canvas(), key);
            for (const QDeadlineTimer held(300); !held.hasExpired() && user.current().file() == from;) {
                longest = millisecondsOf([&] {
                    QApplication::processEvents();
                    QApplication::processEvents();
                });
            }
            QTest::keyRelease(&user.canvas(), key);
        }
        times.push_back(longest);
        user.keys("Esc");
    }
    return {{"ms", percentile(times, 0.5)}, {"ms slowest", percentile(times, 1)}};
}

Row commandRow(const std::string& name, int maps, Words words, int smaller = 0)
{
    const std::string folder = folderOfGame(maps).string();
    words.insert(words.begin(), {"sightline", name, folder});
    Row row{.name = fmt::format("game/{}-{}", name, maps), .command = std::move(words)};
    if (smaller > 0) {
        row.smallerRow = fmt::format("game/{}-{}", name, smaller);
        row.mostGrowth = 12;
    }
    if (smaller > 0 && (name == "doors" || name == "find")) {
        row.name += "-against-python";
        row.tiled = {
            "python3", "-c",
            "import glob, json, sys\nfor name in glob.glob(sys.argv[1] + '/maps/*.json'): json.load(open(name))",
            folder};
        row.must = 1;
    }
    return row;
}

const Rows gameRows({
    {.name = "game/show-2000", .measure = [] { return openGame(2000, false); }, .mostMilliseconds = 300},
    {.name = "game/index-200", .measure = [] { return openGame(200, true); }},
    {.name = "game/index-2000",
     .measure = [] { return openGame(2000, true); },
     .mostMilliseconds = 1000,
     .smallerRow = "game/index-200",
     .mostGrowth = 12},
    commandRow("doors", 200, {"--json"}),
    commandRow("doors", 2000, {"--json"}, 200),
    commandRow("find", 200, {"item_123", "--json"}),
    commandRow("find", 2000, {"item_123", "--json"}, 200),
    commandRow("check", 200, {}),
    commandRow("check", 2000, {}, 200),
    commandRow("setup", 200, {}),
    commandRow("setup", 2000, {}, 200),
    {.name = "game/through-door", .measure = walkThroughDoors, .mostMilliseconds = 50},
    {.name = "game/find-key", .measure = [] { return typeIntoFind("edit.findInGame"); }, .mostMilliseconds = 50},
    {.name = "game/go-to-key", .measure = [] { return typeIntoFind("edit.find"); }, .mostMilliseconds = 50},
    {.name = "game/pan-world", .measure = panWorld, .mostMilliseconds = 1000.0 / 60, .mostMegabytes = 600},
});

} // namespace
} // namespace sightline::bench
