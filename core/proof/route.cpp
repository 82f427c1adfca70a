#include "core/proof/route.h"

namespace sightline {

Route Route::then(VisitPointer visit, const Visit::Leg& leg, const std::filesystem::path& map) const
{
    const auto link = std::make_shared<Link>(
        Link{m_last, std::move(visit), leg, map, steps() + leg.steps, m_last ? m_last->tightest : nullptr});
    const auto before = tightestJump();
    if (leg.tightest && (!before || leg.tightest->window < before->window))
        link->tightest = link.get();
    Route longer(m_opening);
    longer.m_last = link;
    return longer;
}

int Route::stepsBefore(const std::filesystem::path& map) const
{
    const Link* link = m_last.get();
    while (link && link->map == map)
        link = link->before.get();
    return link && link != m_last.get() ? link->steps : 0;
}

Inputs Route::inputs() const
{
    Inputs inputs;
    for (const Link* link = m_last.get(); link; link = link->before.get()) {
        const Inputs leg = link->visit->trails.inputsTo(link->leg.end);
        std::for_each(leg.rbegin(), leg.rend(), [&](InputRun run) { appendInput(inputs, run); });
    }
    std::ranges::reverse(inputs);
    return inputs.empty() ? Inputs{{.steps = 1}} : inputs;
}

std::vector<std::vector<Point>> Route::pathsIn(const std::filesystem::path& map) const
{
    std::vector<std::vector<Point>> paths;
    for (const Link* link = m_last.get(); link; link = link->before.get()) {
        if (link->map == map)
            paths.push_back(link->visit->trails.pathTo(link->leg.end));
    }
    return paths;
}

std::optional<Route::Jump> Route::tightestJump() const
{
    const Link* link = m_last ? m_last->tightest : nullptr;
    return link ? std::optional(Jump{link->leg.tightest.value_or(TightJump()), link->map}) : std::nullopt;
}

} // namespace sightline
