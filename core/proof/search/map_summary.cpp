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

VisitPointer MapSummary::make(Visit visit, bool keepsPlaces, const std::stop_token& cancel) const
{
    if (const auto stage = stageFor(visit.entry.arrival, visit.inventory))
        makeVisit(visit, **stage, m_targets, m_outlets, keepsPlaces, {m_map->settings.searchBudget, cancel});
    else
        visit.problems = {stage.error()};
    return std::make_shared<const Visit>(std::move(visit));
}

VisitPointer MapSummary::search(const Entry& entry, const Inventory& inventory,
                                const std::vector<VisitPointer>& earlier, const std::stop_token& cancel) const
{
    return make({entry, inventory, earlier}, true, cancel);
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
    VisitPointer made = make({entry, inventory, earlier}, m_options.keepsPlaces, cancel);
    if (!cancel.stop_requested())
        m_kept.push_back({std::move(condition), made});
    return made;
}

void MapSummary::forgetUnused()
{
    std::erase_if(m_kept, [](Kept& kept) { return !std::exchange(kept.isUsed, false); });
}

} // namespace sightline
