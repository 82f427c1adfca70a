// Lets the monkey loose on one folder of maps after another, and has an `Audit` check each round.

#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "tests/monkey/audit.h"
#include "tests/monkey/monkey.h"
#include "tests/support/own_home.h"
#include "ui/common/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

#include <fmt/format.h>

namespace fs = std::filesystem;

namespace sightline::test {
namespace {

constexpr int movesInRound = 250;

/// The demo levels take every other round, since only they have a project, terrain and a game.
fs::path mapForRound(Dice& dice)
{
    static const std::vector<fs::path> cases = [] {
        std::vector<fs::path> maps;
        for (const fs::directory_entry& file : fs::recursive_directory_iterator(fixturePath(""))) {
            if (formatForSuffix(file.path()) && file.path().parent_path().parent_path().filename() == "cases" &&
                loadMap(file.path()))
                maps.push_back(file.path());
        }
        std::ranges::sort(maps);
        return maps;
    }();
    if (dice.oneIn(2))
        return cases.at(dice.below(cases.size()));
    return projectPath(dice.oneIn(2) ? "resources/samples/meadow.tmx" : "resources/samples/cliffs.tmx");
}

struct Verdict {
    int undoSteps = 0;
    bool comparedAll = false;
    std::vector<std::string> faults{};
};

/// The map, a second one that shares all its files, and its tilesets.
std::vector<fs::path> filesToPlayWith(const ui::OpenMap& open)
{
    const fs::path folder = open.file().parent_path();
    const fs::path twin = folder / ("twin" + open.file().extension().string());
    fs::copy_file(open.file(), twin);
    std::vector<fs::path> files{open.file(), open.file(), twin, twin};
    for (const TilesetRef& used : open.map().tilesets) {
        if (used.isExternal() && files.size() == 4)
            files.push_back(used.file.path());
    }
    return files;
}

Verdict playRound(unsigned seed, int moves, bool verbose)
{
    Dice dice(seed);
    const fs::path original = mapForRound(dice);
    fmt::print("seed {}: {}\n", seed, original.lexically_relative(projectPath("")).string());
    std::fflush(stdout);
    WindowFixture window;
    window.openCopy(original);
    window.canvas().fitMap();
    const fs::path copy = window.current().file();
    Monkey monkey(window, dice, filesToPlayWith(window.current()));
    Audit audit(window.bench().workspace(), window.folder.path());
    std::string story;
    monkey.log = [&story, verbose](const QString& move) {
        story += move.toStdString() + '\n';
        if (verbose)
            fmt::print(stderr, "  {}\n", move.toStdString());
    };
    const Connection told = window.bench().noticed.connect([&](const QString& text) {
        monkey.log("> " + text);
        audit.noteNotice(text);
    });
    ui::Workspace& workspace = window.bench().workspace();
    const Connection refused = workspace.saveFailed.connect(
        [&](ui::OpenMap&, const Problem& problem) { monkey.log("> Not saved: " + ui::toQt(describe(problem))); });
    monkey.run(moves);
    monkey.log("undo everything, and save");

    window.settle();
    if (!window.window().isVisible())
        audit.noteWindowClosed();
    audit.finish(dice);
    const Verdict verdict{audit.undoSteps, audit.expectsFirstBytes(), audit.faults};
    if (!verdict.faults.empty()) {
        const fs::path kept = fs::temp_directory_path() / fmt::format("sightline-monkey-{}", seed);
        fs::copy(copy.parent_path(), kept, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        std::ignore = writeFile(kept / "moves.txt", story);
        fmt::print("  the files and the moves are kept in {}\n", kept.string());
    }
    return verdict;
}

} // namespace
} // namespace sightline::test

#ifdef SIGHTLINE_THREAD_SANITIZER
/// The sanitizer of clang 14 crashes when Qt starts a program this way, so under it git cannot be started.
extern "C" int clone(int (*)(void*), void*, int, void*, ...) noexcept
{
    errno = EAGAIN;
    return -1;
}
#endif

int main(int argc, char** argv)
{
    using namespace sightline::test;
    const OwnHome home;
    const QApplication application(argc, argv);
    sightline::ui::installLanguage("en");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"actions", "How many actions and gestures to send.", "N", "100000"},
                       {"seed", "The seed of the first round; each round takes the next.", "N", "1"},
                       {"verbose", "Print each move."}});
    parser.process(application);
    // Qt remarks on each pointer event outside a window, and on what the off-screen platform cannot do.
    QLoggingCategory::setFilterRules(parser.isSet("verbose") ? "" : "default.warning=false");

    const int actions = parser.value("actions").toInt();
    unsigned seed = parser.value("seed").toUInt();
    int undoSteps = 0;
    int rounds = 0;
    int failed = 0;
    int comparedAll = 0;
    for (int done = 0; done < actions; done += movesInRound, ++seed, ++rounds) {
        const Verdict verdict = playRound(seed, std::min(movesInRound, actions - done), parser.isSet("verbose"));
        for (const std::string& fault : verdict.faults)
            fmt::print("  FAILED with seed {}: {}\n", seed, fault);
        undoSteps += verdict.undoSteps;
        comparedAll += verdict.comparedAll ? 1 : 0;
        failed += verdict.faults.empty() ? 0 : 1;
    }
    fmt::print(
        "{} actions left {} undo steps, and {} rounds were held to their first bytes\nrounds: {} passed, {} failed\n",
        actions, undoSteps, comparedAll, rounds - failed, failed);
    return failed == 0 && undoSteps > 0 ? 0 : 1;
}
