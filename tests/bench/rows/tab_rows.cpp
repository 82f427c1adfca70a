#include "tests/bench/rows/timed_window.h"

#include <QCoreApplication>
#include <fmt/format.h>

namespace sightline::bench {
namespace {

/// Copies of a demo level, which share its tileset, project and settings as the maps of a game do.
QStringList writeSmallMaps(const test::ScratchFolder& folder, int count)
{
    folder.copyFrom(test::projectPath("resources/samples"));
    const std::string level = folder.read("meadow.tmx");
    QStringList files;
    for (int number = 0; number < count; ++number)
        files << ui::toQt(folder.write(fmt::format("level-{}.tmx", number), level));
    return files;
}

void expectTabs(const test::WindowFixture& user, int count)
{
    expect(std::ssize(user.bench().workspace().tabs()) == count && user.bench().current(), "a tab for each map");
}

/// One after another, as when they are dropped on the window, until all are loaded and the last is shown.
double openTabs(int count)
{
    test::WindowFixture user;
    const QStringList files = writeSmallMaps(user.folder, count);
    const double time = millisecondsOf([&] {
        for (const QString& file : files)
            user.bench().openDropped(ui::toPath(file));
        user.settle();
    });
    expect(std::ssize(user.bench().workspace().maps()) == count, "every map to be loaded");
    expectTabs(user, count);
    return time;
}

/// Each map is shown, with all its docks, before the next is opened.
double showTabs(int count)
{
    test::WindowFixture user;
    const QStringList files = writeSmallMaps(user.folder, count);
    const double time = millisecondsOf([&] {
        for (const QString& file : files) {
            user.bench().workspace().open(ui::toPath(file));
            user.settle();
            // An event loop would do this, and the widgets that were let go would not pile up.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            expect(user.bench().current(), "the map to open");
        }
    });
    expectTabs(user, count);
    return time;
}

/// From closing an empty window until the next one shows the map that was current.
double startWithTabs(int count)
{
    test::WindowFixture user;
    const QStringList files = writeSmallMaps(user.folder, count);
    const QString stored = "[session]\ntabs=" + files.join(", ") + "\ncurrent=" + files.front() + "\n";
    const double time = millisecondsOf([&] { user.startAgain(stored.toStdString()); });
    expectTabs(user, count);
    return time;
}

Row tabsRow(const std::string& name, double (*script)(int), int count, int countBefore = 0)
{
    const auto nameFor = [&](int tabs) { return fmt::format("tabs/{}-{}", name, tabs); };
    Row row{.name = nameFor(count), .measure = [script, count]() -> Figures { return {{"ms", script(count)}}; }};
    if (countBefore > 0) {
        row.smallerRow = nameFor(countBefore);
        row.mostGrowth = static_cast<double>(count) / countBefore;
    }
    return row;
}

const Rows tabRows({
    tabsRow("open", openTabs, 10),
    tabsRow("open", openTabs, 100, 10),
    tabsRow("show", showTabs, 10),
    tabsRow("show", showTabs, 100),
    tabsRow("start", startWithTabs, 10),
    tabsRow("start", startWithTabs, 100, 10),
});

} // namespace
} // namespace sightline::bench
