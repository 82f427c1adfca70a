#include "app/cli/proof_report.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// Whether `play` would move the player otherwise unless it made every guess.
bool playsByGuesses(const GameIndex& index, const MapProof& proof)
{
    const PlayableMap& map = *proof.map;
    const Settings stated = *index.settingsOf(*index.find(map.file)).value_or(Shared<Settings>());
    const bool needsFreeSpot =
        map.file == proof.start && map.playerAndZones.player() == ObjectId::None && entrancesOf(map).empty();
    return proof.order > 0 &&
           (needsFreeSpot || stated.movement.kind() != map.settings.movement.kind() ||
            stated.movement.cells.value_or(false) != map.settings.movement.cells.value_or(false) ||
            stated.rules.hazards.value_or(Selector()) != map.settings.rules.hazards.value_or(Selector()) ||
            stated.player.name != map.settings.player.name);
}

std::string lineOf(const MapProof& map, const std::string& name, bool isOfGame)
{
    const std::string start =
        isOfGame ? fmt::format("{:>4} {}", map.order > 0 ? fmt::format("{}.", map.order) : "-", name) : name;
    if (map.order == 0)
        return fmt::format("{}: {}\n", start, map.isComplete ? "not reached" : "not searched");
    if (!map.hasSolids)
        return fmt::format("{}: not proved, as nothing is solid\n", start);
    std::optional<Route::Jump> tightest;
    for (const TargetProof& target : map.targets) {
        const auto jump = target.order > 0 ? target.route.tightestJump() : std::nullopt;
        if (jump && jump->map == map.map->file && (!tightest || jump->window < tightest->window))
            tightest = jump;
    }
    return fmt::format("{}: {} of {} {} a route{}\n", start, map.goalsReached(), counted(map.goals(), "goal"),
                       map.goals() == 1 ? "has" : "have", tightest ? "; " + describe(*tightest) : "");
}

} // namespace

void ProofReport::add(const GameIndex& index, const Proof& proof, const std::set<const IndexedMap*>& asked,
                      const NameOf& nameOf)
{
    const bool guesses =
        std::ranges::any_of(proof.maps, [&](const MapProof& map) { return playsByGuesses(index, map); });
    if (!proof.isOfGame && proof.maps.size() > 1)
        m_text += "No doors or seams link these maps, so each is proved by itself.\n";
    const auto inputsOf = [&](const Route& route) { return openingText({.guesses = guesses}) + route.text(); };
    for (const MapProof& map : proof.maps) {
        const IndexedMap* entry = index.find(map.map->file);
        if (!asked.contains(entry))
            continue;
        const std::string file = nameOf(entry->file);
        m_text += lineOf(map, printable(file), proof.isOfGame);
        m_maps.push_back({{"file", file},
                          {"reachable", map.order > 0},
                          {"proved", map.isComplete && map.hasSolids},
                          {"order", map.order > 0 ? Json(map.order) : Json()}});
        const bool listsOnlyGoals = index.settingsOf(*entry).value_or(Shared<Settings>())->rules.goals.has_value();
        std::unordered_map<ObjectId, ObjectId> publicIds;
        map.map->map.forEachObject(
            [&](const Layer&, const Object& object) { publicIds.emplace(object.id, object.publicId()); });
        for (const TargetProof& target : m_hasRows ? std::span(map.targets) : std::span<const TargetProof>()) {
            if (!target.isGoal && (listsOnlyGoals || target.isSolid))
                continue;
            const bool isReached = target.outcome == Outcome::Reached;
            const auto jump = isReached ? target.route.tightestJump() : std::nullopt;
            m_rows.push_back({{"id", number(publicIds.at(target.id))},
                              {"reachable", isReached},
                              {"inputs", isReached ? Json(inputsOf(target.route)) : Json()},
                              {"file", file},
                              {"start", nameOf(map.start)},
                              {"goal", target.isGoal},
                              {"deadly", target.outcome == Outcome::Deadly},
                              {"order", target.order > 0 ? Json(target.order) : Json()},
                              {"hardestJump", !jump ? Json()
                                                    : Json{{"file", nameOf(jump->map)},
                                                           {"x", std::lround(jump->from.x)},
                                                           {"y", std::lround(jump->from.y)},
                                                           {"steps", jump->window}}}});
        }
    }
    for (const Alarm& alarm : proof.alarms) {
        Json& details = m_details[{alarm.problem.file, alarm.problem.message}] = Json::object();
        if (alarm.place)
            details = {{"x", std::lround(alarm.place->center().x)}, {"y", std::lround(alarm.place->center().y)}};
        if (alarm.route && m_hasRows)
            details["inputs"] = inputsOf(*alarm.route);
    }
}

Json ProofReport::detailsOf(const Problem& problem) const
{
    const auto found = m_details.find({problem.file, problem.message});
    return found == m_details.end() ? Json::object() : found->second;
}

} // namespace sightline::cli
