#include "core/automap/run/run.h"
#include "tests/bench/process.h"
#include "tests/bench/rows/timed_window.h"
#include "ui/render/image_probe.h"

namespace sightline::bench {
namespace {

/// As in Tiled, reading the rule maps counts, and loading and saving the map do not.
Figures dressCave(Words script)
{
    const test::ScratchFolder folder;
    script.push_back(toUtf8(folder.path()));
    orFail(sample(script));
    const Map map = loadBenchMap(toUtf8(folder.path("cave.tmx")));
    Map dressed;
    const double time = millisecondsOf([&] {
        automap::RuleLibrary library(shareReferences(ui::probingImages()));
        dressed = orFail(applyRules(map, orFail(library.loadFor(folder.path("cave.tmx"))))).map;
    });
    expect(automap::countChangedCells(map, dressed) > 1'000'000, "a dressed cave");
    return {{"ms", time}};
}

/// The rules are The Mana World's, so the row exists only where the variable names a copy of its client data.
std::vector<Row> caveRows()
{
    const std::string game = qEnvironmentVariable("SIGHTLINE_MANA_WORLD").toStdString();
    if (game.empty())
        return {};
    const Words script{"python3", toUtf8(test::projectPath("tests/bench/automap_cave.py")), game};
    return {
        {.name = "automap/cave-1024", .measure = [script] { return dressCave(script); }, .tiled = script, .must = 50}};
}

const Rows automapRows(caveRows());

} // namespace
} // namespace sightline::bench
