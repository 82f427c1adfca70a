#include "core/proof/search/map_summary.h"

namespace sightline {

MapSummary::MapSummary(std::shared_ptr<const PlayableMap> map, Options options)
    : m_map(std::move(map)), m_options(std::move(options)), m_targets(*m_map),
      m_parts(partsAround(*m_map, m_options.neighbours))
{
    for (const Arrival& start : m_options.starts) {
        const auto stage = stageFor(start, {});
        if (!stage)
            continue;
        Body body = (*stage)->start();
        for (int step = 0; step < 10 * stepsPerSecond && !body.isHeld() && !(*stage)->isDead(body); ++step)
            (*stage)->step(body, {});
        m_outlets.push_back(Subject::at((*stage)->boxOf(body).center()).body.grown(1));
    }
    for (const Seam& seam : m_options.neighbours ? std::span<const Seam>() : m_map->ways.seams)
        m_outlets.push_back(seam.box.grown(m_map->map.grid.tileSize.height / 2.0));
}

Result<std::unique_ptr<Stage>> MapSummary::stageFor(const Arrival& arrival, const Inventory& inventory) const
{
    return Stage::make(*m_map, arrival, m_options.neighbours, inventory);
}

std::vector<bool> MapSummary::conditionUnder(const Inventory& inventory) const
{
    std::vector<bool> condition;
    for (const Part& part : m_parts)
        condition.insert(condition.end(), {inventory.isDoneWith(part), inventory.canUse(part)});
    for (const GrantRule& rule : m_map->settings.rules.grants)
        condition.push_back(inventory.has(rule.move));
    return condition;
}

bool MapSummary::findsAll(const Visit& visit) const
{
    std::set<std::uint32_t> reached;
    std::set<std::pair<ObjectId, LayerId>> doors;
    std::set<PartId> parts;
    const auto add = [&](const Visit& each) {
        for (const Visit::Touch& touch : each.touches) {
            if (touch.survives)
                reached.insert(touch.target);
        }
        for (const Visit::Way& way : each.ways) {
            if (way.door)
                doors.emplace(way.door->object, way.door->layer);
            for (const Part& part : way.worth > 0 ? std::span(way.parts) : std::span<const Part>())
                parts.insert(part.id);
        }
    };
    add(visit);
    for (const VisitPointer& each : visit.earlier)
        add(*each);
    for (std::uint32_t index = 0; index < m_targets.all().size(); ++index) {
        if (m_targets.all()[index].isGoal && !reached.contains(index))
            return false;
    }
    return visit.isComplete && visit.survives && m_map->settings.rules.teleports == Selector() &&
           std::ranges::all_of(m_map->ways.doors,
                               [&](const Doorway& door) {
                                   return doors.contains({door.object, door.layer});
                               }) &&
           std::ranges::all_of(
               m_parts, [&](const Part& part) { return !visit.inventory.canUse(part) || parts.contains(part.id); });
}

VisitPointer MapSummary::make(Visit visit, bool keepsPlaces, const SearchLimits& limits) const
{
    if (const auto stage = stageFor(visit.entry.arrival, visit.inventory))
        makeVisit(visit, **stage, m_targets, m_outlets, keepsPlaces, limits);
    else
        visit.problems = {stage.error()};
    return std::make_shared<const Visit>(std::move(visit));
}

VisitPointer MapSummary::search(const Entry& entry, const Inventory& inventory,
                                const std::vector<VisitPointer>& earlier, const SearchLimits& limits) const
{
    return make({entry, inventory, earlier}, true, limits);
}

VisitPointer MapSummary::visit(const Entry& entry, const Inventory& inventory, const std::vector<VisitPointer>& earlier,
                               const std::stop_token& cancel)
{
    std::vector<bool> condition = conditionUnder(inventory);
    for (Kept& kept : m_kept) {
        if (kept.visit->earlier == earlier && kept.visit->entry == entry && kept.condition == condition) {
            kept.isUsed = true;
            return kept.visit;
        }
    }
    const int budget = m_map->settings.searchBudget;
    // How many ways lead over a seam is not known, so it cannot be told that all have been found.
    const bool triesCoarse = m_options.triesCoarse && m_map->settings.movement.kind() == MovementModel::Platformer &&
                             m_map->ways.seams.empty() && std::ranges::count(earlier, Grain::Fine, &Visit::grain) == 0;
    VisitPointer made = triesCoarse
                            ? make({entry, inventory, earlier}, m_options.keepsPlaces, {budget, cancel, Grain::Coarse})
                            : nullptr;
    if (!made || !findsAll(*made))
        made = make({entry, inventory, earlier}, m_options.keepsPlaces, {budget, cancel});
    if (!cancel.stop_requested())
        m_kept.push_back({std::move(condition), made});
    return made;
}

void MapSummary::forgetUnused()
{
    std::erase_if(m_kept, [](Kept& kept) { return !std::exchange(kept.isUsed, false); });
}

} // namespace sightline
