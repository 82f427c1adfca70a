#include "core/automap/whole_map.h"

#include "core/automap/neighbours.h"
#include "core/base/words.h"

namespace sightline::automap {

Result<Run::Outcome> applyPlainRules(const Map& map, const Surroundings& round, RunOptions options,
                                     const std::filesystem::path& file, const CellSet& area,
                                     std::optional<std::set<std::string>> editedLayers)
{
    Result<RuleSet> rules = file.empty() ? round.library.loadFor(round.file) : round.library.load(file, round.file);
    if (!rules)
        return failure(rules.error());
    RuleSet ofLiveLayers;
    for (const Result<LivePlan>& plan : planLiveLayers(map, round)) {
        if (!plan)
            continue;
        options.liveOutputs.insert(plan->output);
        ofLiveLayers.insert(ofLiveLayers.end(), plan->rules.begin(), plan->rules.end());
    }
    // The list names those for Tiled's sake.
    std::erase_if(*rules, [&](const auto& ruleMap) {
        return std::ranges::count(ofLiveLayers, ruleMap) > 0 &&
               std::ranges::all_of(ruleMap->layers, [&](const TargetLayer& layer) {
                   return !layer.isWritten || options.liveOutputs.contains(layer.name);
               });
    });
    return applyRules(map, *rules, options, area, std::move(editedLayers)).map([&](Run::Outcome outcome) {
        std::ranges::copy(warningsOf(*rules, map), std::back_inserter(outcome.warnings));
        return outcome;
    });
}

Result<Run::Outcome> automapWhole(const Map& map, const Surroundings& round, const RunOptions& options,
                                  const std::filesystem::path& rules, const CellSet& area)
{
    const std::vector<Result<LivePlan>> plans = planLiveLayers(map, round);
    for (const Result<LivePlan>& plan : plans) {
        if (!plan)
            return failure(plan.error());
    }
    Result<Run::Outcome> outcome = applyPlainRules(map, round, options, rules, area);
    if (!outcome && outcome.error().rule == noRulesRule && rules.empty() && !plans.empty())
        outcome = Run::Outcome{map};
    const Status made = outcome ? followChange(map, outcome->map, round, Author::Outside).and_then([&] {
        return remakeLiveLayers(outcome->map, round);
    })
                                : failure(outcome.error());
    return made ? std::move(outcome) : failure(made.error());
}

Result<std::string> withLiveLayersMade(std::string merged, std::string before, const std::filesystem::path& home,
                                       const LoadOptions& options)
{
    if (merged.find(liveRulesProperty) == std::string::npos)
        return merged;
    const auto old = parseMap(std::move(before), home, options);
    RuleLibrary library(options);
    return parseMap(std::move(merged), home, options).and_then([&](Loaded<Map> after) {
        return followChange(old ? old->value : Map(), after.value, surroundingsOnDisk(home, library), Author::Outside)
            .and_then([&] { return mapText(after.value, home); });
    });
}

Check staleLayerCheck(const GameIndex& index, const LoadOptions& options)
{
    const auto start = [&index, options](CheckRun& run, Reporter report) {
        return CheckSteps{.finish = [&index, options, &run, report] {
            RuleLibrary library(options);
            const Surroundings round{library, run.file(), [&] { return neighboursOf(index, run.file(), library); }};
            for (const Result<LivePlan>& plan : planLiveLayers(run.map, round)) {
                const Culprit layer{run.map.findLayer(plan ? plan->layer : plan.error().layer)};
                const Result<CellSet> stale =
                    plan.and_then([&](const LivePlan& each) { return staleCells(run.map, each); });
                if (!stale)
                    report(layer, Words::tr("its rules cannot run: {}", describeBriefly(stale.error())));
                else if (!stale->isEmpty())
                    report(layer,
                           Words::trCount("{} cell is not what its rules make; `sightline automap` makes it again",
                                          "{} cells are not what its rules make; `sightline automap` makes them again",
                                          stale->count()));
            }
        }};
    };
    return {"stale-layer", Severity::Warning, start};
}

} // namespace sightline::automap
