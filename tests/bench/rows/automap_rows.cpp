#include "core/base/text.h"
#include "tests/bench/bench.h"
#include "tests/support/folders.h"

#include <QString>

namespace sightline::bench {
namespace {

/// The rules are The Mana World's, so the row exists only where the variable names a copy of its client data.
std::vector<Row> caveRows()
{
    const std::string game = qEnvironmentVariable("SIGHTLINE_MANA_WORLD").toStdString();
    if (game.empty())
        return {};
    const Words script{"python3", toUtf8(test::projectPath("tests/bench/automap_cave.py")), game};
    const auto with = [&](const std::string& program) {
        Words words = script;
        words.push_back(program);
        return words;
    };
    return {{.name = "automap/cave-1024", .command = with("sightline"), .tiled = with("tiled"), .must = 50}};
}

const Rows automapRows(caveRows());

} // namespace
} // namespace sightline::bench
