#include "app/cli/command.h"
#include "app/cli/places.h"
#include "core/automap/neighbours.h"
#include "core/automap/whole_map.h"
#include "core/base/text.h"
#include "ui/render/image_probe.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Answer> runAutomap(const Invocation& invocation)
{
    using namespace automap;
    const std::filesystem::path file = invocation.arguments().front();
    const auto seed = invocation.integer("seed", 0, std::numeric_limits<std::uint32_t>::max());
    const auto named = invocation.text("rules");
    const Result<Map> map = invocation.loadToEdit();
    if (!map)
        return failure(map.error());

    RuleLibrary library(shareReferences(ui::probingImages()));
    const Surroundings round = surroundingsOnDisk(file, library);
    // Live layers go by the map's own seed, or the next stroke would draw other variants.
    Map seeded = *map;
    if (seed && *seed != seedOf(*map) && !liveLayersOf(*map).empty())
        setProperty(seeded.properties, {std::string(seedProperty), PropertyType::Int, *seed});
    const RunOptions options{seed ? static_cast<std::uint32_t>(*seed) : seedOf(*map), round.neighbours,
                             invocation.has("across-seams")};
    const auto outcome = automapWhole(seeded, round, options, pathFromUtf8(named.value_or("")));
    if (!outcome)
        return failure(withShownPath(outcome.error()));
    for (const Problem& warning : outcome->warnings)
        report(withShownPath(warning));
    if (const Status saved = invocation.save(outcome->map); !saved)
        return failure(saved.error());

    const std::int64_t changed = countChangedCells(*map, outcome->map);
    std::string text = fmt::format("{} changed", counted(static_cast<std::size_t>(changed), "cell"));
    if (outcome->objects > 0)
        text += fmt::format(", {} added or removed", counted(static_cast<std::size_t>(outcome->objects), "object"));
    if (outcome->matches == 0 && liveLayersOf(*map).empty())
        text += "; no rule matches anywhere";
    invocation.print({{"changed", changed}, {"objects", outcome->objects}}, text);
    return Answer::Yes;
}

const CommandRegistration automapCommand({
    .name = "automap",
    .summary = "Apply Tiled's Automapping rules, and make the live layers again.\nThe rules are those of the rules.txt "
               "beside the map, or else of its Tiled project.",
    .arguments = {"MAP"},
    .options = {{"rules", "FILE", "Use this rule map, or this list of them, instead."},
                {"seed", "N", "Decides what is drawn by lot. The default is the map's automapSeed, or 0."},
                {"across-seams", "", "Let all rules see the maps beside this one in its world."}},
    .edits = true,
    .example = "automap level.tmx --rules walls.tmx --seed 7",
    .run = runAutomap,
});

} // namespace
} // namespace sightline::cli
