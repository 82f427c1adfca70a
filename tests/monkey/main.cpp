// Lets the monkey loose on one map after another, and checks after each round that undoing everything and saving
// restores every byte, and that redoing everything brings the edits back.

#include "core/io/map_file.h"
#include "core/io/settings_file.h"
#include "core/platform/files.h"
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
    std::vector<std::string> faults{};
};

void checkHistory(ui::OpenMap& open, const fs::path& file, Verdict& verdict)
{
    Document& document = open.document();
    const auto text = [&] { return mapText(open.map(), file).value_or("not writable"); };
    const std::string edited = text();
    if (const auto again = parseMap(edited, file); !again)
        verdict.faults.push_back("the edited map does not load again: " + describe(again.error()));
    int steps = 0;
    for (; document.canUndo(); ++steps)
        document.undo();
    for (int step = 0; step < steps; ++step)
        document.redo();
    if (text() != edited)
        verdict.faults.emplace_back("redoing everything does not bring the edits back");
    while (document.canUndo())
        document.undo();
    verdict.undoSteps += steps;
}

/// `sightline.json` must say the same as before; every other file must have the same bytes.
void compareFiles(const fs::path& original, const fs::path& copy, Verdict& verdict)
{
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(original.parent_path())) {
        const fs::path name = file.path().lexically_relative(original.parent_path());
        if (file.is_regular_file() && name != "sightline.json" &&
            readFile(file.path()) != readFile(copy.parent_path() / name))
            verdict.faults.push_back(name.string() + " differs after undoing everything and saving");
        if (!formatForSuffix(name))
            continue;
        const auto after = loadSettings(copy.parent_path() / name);
        if (!after || after->value != loadSettings(file.path()).value().value)
            verdict.faults.push_back("sightline.json says something else of " + name.string() +
                                     " after undoing everything");
    }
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

    Monkey monkey(window, dice);
    std::string story;
    monkey.log = [&story, verbose](const QString& move) {
        story += move.toStdString() + '\n';
        if (verbose)
            fmt::print(stderr, "  {}\n", move.toStdString());
    };
    const Connection told = window.bench().noticed.connect([&](const QString& text) { monkey.log("> " + text); });
    ui::Workspace& workspace = window.bench().workspace();
    const Connection refused = workspace.saveFailed.connect(
        [&](ui::OpenMap&, const Problem& problem) { monkey.log("> Not saved: " + ui::toQt(describe(problem))); });
    monkey.run(moves);
    monkey.log("undo everything, and save");

    Verdict verdict;
    window.settle();
    workspace.setCurrent(nullptr); // Ends a game, a gesture and the typing of a name.
    // Then all files hold the edits, and the editor has not yet heard of its own writes.
    if (seed % 2 == 0) {
        for (ui::OpenMap* open : workspace.maps()) {
            if (open->file() == copy)
                workspace.save(*open, copy);
        }
        workspace.finishSaving();
    }
    // Maps that the monkey made may share a tileset with ours, and must give it back first.
    const std::vector<ui::OpenMap*> maps = workspace.maps();
    for (auto open = maps.rbegin(); open != maps.rend(); ++open)
        checkHistory(**open, copy, verdict);
    const auto ours = std::ranges::find(maps, copy, &ui::OpenMap::file);
    if (ours == maps.end())
        return verdict;
    const Connection watching = workspace.saveFailed.connect(
        [&](ui::OpenMap&, const Problem& problem) { verdict.faults.push_back(describe(problem)); });
    workspace.save(**ours, copy);
    workspace.finishSaving();
    compareFiles(original, copy, verdict);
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
    for (int done = 0; done < actions; done += movesInRound, ++seed, ++rounds) {
        const Verdict verdict = playRound(seed, std::min(movesInRound, actions - done), parser.isSet("verbose"));
        for (const std::string& fault : verdict.faults)
            fmt::print("  FAILED with seed {}: {}\n", seed, fault);
        undoSteps += verdict.undoSteps;
        failed += verdict.faults.empty() ? 0 : 1;
    }
    fmt::print("{} actions left {} undo steps\nrounds: {} passed, {} failed\n", actions, undoSteps, rounds - failed,
               failed);
    return failed == 0 && undoSteps > 0 ? 0 : 1;
}
