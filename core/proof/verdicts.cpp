#include "core/proof/verdicts.h"

#include "core/base/words.h"
#include "core/proof/causes/dead_ends.h"

namespace sightline {
namespace {

MapProof proofOfMap(const MapSummary& map, const MapReach* reach, bool isGameComplete)
{
    MapProof proof{.map = map.sharedMap(), .isComplete = isGameComplete};
    if (reach) {
        proof.order = reach->order;
        proof.visits = reach->visits;
        proof.isComplete = isGameComplete && std::ranges::all_of(reach->visits, &Visit::isComplete);
        proof.hasSolids = !proof.isComplete || std::ranges::any_of(reach->visits, &Visit::hasMetSolid) ||
                          map.map().settings.movement.kind() == MovementModel::Free;
    }
    for (const Target& target : map.targets().all())
        proof.targets.push_back({target, proof.isComplete ? Outcome::Missed : Outcome::Unknown});
    if (reach) {
        for (const std::uint32_t spare : reach->spareDoorsOf(map))
            proof.targets[spare].isGoal = false;
        for (const auto& [index, reached] : reach->targets) {
            proof.targets[index].route = reached.route;
            if (reached.survives || proof.isComplete)
                proof.targets[index].outcome = reached.survives ? Outcome::Reached : Outcome::Deadly;
        }
    }
    return proof;
}

void numberGoals(Proof& proof, const GameReach& reach)
{
    std::vector<std::pair<std::pair<std::size_t, int>, TargetProof*>> goals;
    for (MapProof& map : proof.maps) {
        for (std::uint32_t index = 0; index < map.targets.size(); ++index) {
            if (TargetProof& target = map.targets[index]; target.isGoal && target.outcome == Outcome::Reached)
                goals.emplace_back(reach.maps.at(map.map->file).targets.at(index).turn, &target);
        }
    }
    std::ranges::stable_sort(goals, {}, [](const auto& goal) { return goal.first; });
    for (std::size_t index = 0; index < goals.size(); ++index)
        goals[index].second->order = index + 1;
}

/// What is wrong with the map as a place to play in.
void addTroubles(std::vector<Alarm>& alarms, const MapProof& proof, bool isStart)
{
    const PlayableMap& map = *proof.map;
    const Visit& first = *proof.visits.front();
    for (const Problem& problem : first.problems) {
        // A door's arrival in a wall is a finding of the doors' own check.
        if (isStart || !problem.rule.starts_with("player-"))
            alarms.push_back(alarmIn(map, problem.severity, problem.rule.empty() ? "no-route" : problem.rule,
                                     problem.message, problem.object));
    }
    if (!std::ranges::all_of(proof.visits, &Visit::isComplete)) {
        alarms.push_back(alarmIn(
            map, Severity::Warning, "search-budget",
            Words::tr(
                "the search ran out of budget, so this map is not proved; raise searchBudget in sightline.json")));
    } else if (first.states > 0 && std::ranges::none_of(proof.visits, &Visit::survives)) {
        alarms.push_back(alarmIn(
            map, Severity::Error, "player-falls-out",
            Words::tr("the player dies or falls out of the map from its start; move it, or correct what is solid"),
            map.playerAndZones.player()));
    }
    if (!proof.hasSolids && first.states > 0)
        alarms.push_back(alarmIn(map, Severity::Warning, "nothing-solid",
                                 Words::tr("nothing here is solid, so this map is not proved; say what is solid in "
                                           "Game Set-up or sightline.json")));
}

} // namespace

Proof judge(const Searched& searched, const std::filesystem::path& start,
            std::map<std::filesystem::path, ObstacleFinder>& finders, const std::stop_token& cancel)
{
    const GameReach& reach = searched.reach;
    const bool isComplete = reach.isComplete && std::ranges::all_of(reach.maps, [](const auto& entry) {
                                return std::ranges::all_of(entry.second.visits, &Visit::isComplete);
                            });
    Proof proof;
    for (const auto& [file, map] : searched.maps) {
        const auto own = reach.maps.find(file);
        const bool isReached = own != reach.maps.end();
        proof.maps.push_back(
            proofOfMap(*map, isReached ? &own->second : nullptr, isReached ? reach.isComplete : isComplete));
        proof.maps.back().start = start;
    }
    std::ranges::stable_sort(proof.maps, {}, [](const MapProof& map) { return map.order - 1; });
    numberGoals(proof, reach);
    for (const MapProof& map : proof.maps) {
        if (map.order > 0)
            addTroubles(proof.alarms, map, map.order == 1);
    }
    if (!reach.isComplete) {
        proof.alarms.push_back(alarmIn(searched.maps.at(start)->map(), Severity::Warning, "search-budget",
                                       Words::tr("the search ran out of budget before it had tried every order of keys "
                                                 "and locks, so the game is not proved")));
        return proof;
    }
    const std::vector<Alarm> blocked = blockedWays(searched, finders, cancel);
    std::ranges::copy(blocked, std::back_inserter(proof.alarms));
    std::ranges::move(deadEnds(searched, blocked), std::back_inserter(proof.alarms));
    return proof;
}

} // namespace sightline
