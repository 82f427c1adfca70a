#include "sightline/walker.h"

#include "core/base/words.h"
#include "core/library/level_data.h"
#include "core/play/simulation.h"

namespace sightline {
namespace {

Result<std::unique_ptr<Stage>> stageOfLevel(const Level& level, std::optional<Point> from)
{
    const Level::Data& data = Level::Data::of(level);
    return Stage::make({data.map, *data.settings, data.objects}, {.from = from});
}

} // namespace

struct Walker::State {
    explicit State(std::unique_ptr<Stage> stage) : game(std::move(stage)) { feel(); }

    void feel() { touching = game.touching(); }

    Simulation game;
    ObjectIds touching;
};

Result<Walker> Walker::start(const Level& level, std::optional<Point> from)
{
    auto stage = stageOfLevel(level, from);
    if (!stage)
        return failure(stage.error());
    return Walker(std::make_unique<State>(std::move(*stage)));
}

Walker::Walker(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Walker::Walker(Walker&&) noexcept = default;
Walker& Walker::operator=(Walker&&) noexcept = default;
Walker::~Walker() = default;

void Walker::step(Keys keys)
{
    m_state->game.step(keys);
    m_state->feel();
}

Status Walker::update(const Level& level)
{
    // The game may have moved the player's object, but a fall still leads back to where it began.
    Stage& old = m_state->game.stage();
    auto stage = stageOfLevel(level, old.collider().boxAt(old.start().at).center());
    if (!stage)
        return failure(stage.error());
    m_state->game.restage(std::move(*stage));
    m_state->feel();
    return {};
}

Status Walker::moveTo(Point topLeft)
{
    if (!m_state->game.moveTo(topLeft))
        return failure({.message = Words::tr("there is no room for the player there"), .rule = "player-in-wall"});
    m_state->feel();
    return {};
}

Rect Walker::bounds() const
{
    return m_state->game.player();
}

bool Walker::isOnGround() const
{
    return m_state->game.body().grounded;
}

int Walker::falls() const
{
    return m_state->game.falls();
}

int Walker::deaths() const
{
    return m_state->game.deaths();
}

const ObjectIds& Walker::touching() const
{
    return m_state->touching;
}

const std::vector<ObjectId>& Walker::touched() const
{
    return m_state->game.touched();
}

} // namespace sightline
