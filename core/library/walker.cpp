#include "core/library/level_data.h"
#include "core/play/simulation.h"

namespace sightline {

Result<Walker> Walker::start(const Level& level, std::optional<Point> from)
{
    const LevelData& data = LevelData::of(level);
    auto stage = Stage::make(data.map, data.objects, *data.settings, Cast(data.map, data.settings->player), from);
    if (!stage)
        return failure(stage.error());
    return Walker(std::make_unique<Simulation>(std::move(*stage)));
}

Walker::Walker(std::unique_ptr<Simulation> game) : m_game(std::move(game)) {}
Walker::Walker(Walker&&) noexcept = default;
Walker& Walker::operator=(Walker&&) noexcept = default;
Walker::~Walker() = default;

void Walker::step(Keys keys)
{
    m_game->step(keys);
}

Rect Walker::bounds() const
{
    return m_game->player();
}

const std::vector<ObjectId>& Walker::touched() const
{
    return m_game->touched();
}

} // namespace sightline
