#include "core/library/level_data.h"
#include "core/play/framing.h"
#include "core/play/movement.h"

namespace sightline {
namespace {

bool isFiniteBody(const Rect& body)
{
    return std::isfinite(body.x + body.y + body.width + body.height);
}

} // namespace

struct FollowCamera::State {
    std::vector<Rect> zones{};
    Point aimFromCenter{};
    bool sideOn = false;
    Subject subject{};
    Camera camera{};

    /// Moves the subject there, and gives the zone that it is in.
    std::optional<Rect> aimAt(const Rect& body)
    {
        subject.body = body;
        subject.aim = body.center() + aimFromCenter;
        return zoneHolding(zones, subject.aim);
    }
};

FollowCamera::FollowCamera(const Level& level, const Rect& body) : m_state(std::make_unique<State>())
{
    const Level::Data& data = Level::Data::of(level);
    const Settings& settings = *data.settings;
    const PlayerAndZones playerAndZones(data.map, settings.player);
    State& state = *m_state;
    state.zones = cameraZones(data.map, playerAndZones);
    state.sideOn = physicsOf(settings.movement, data.map.grid).model == MovementModel::Platformer;
    if (const auto player = subjectOf(data.map, playerAndZones.player(), settings.player.follow))
        state.aimFromCenter = player->aim - player->body.center();
    const Rect first = isFiniteBody(body) ? body : Rect{};
    state.camera.setRule(cameraRule(settings, level.bounds(), first.size()));
    jumpTo(first);
}

FollowCamera::FollowCamera(FollowCamera&&) noexcept = default;
FollowCamera& FollowCamera::operator=(FollowCamera&&) noexcept = default;
FollowCamera::~FollowCamera() = default;

void FollowCamera::step(const Rect& body)
{
    if (!isFiniteBody(body))
        return;
    State& state = *m_state;
    const Point moved = body.center() - state.subject.body.center();
    const auto signOf = [](double value) { return std::abs(value) < 1e-6 ? 0 : std::copysign(1.0, value); };
    if (const Point way{signOf(moved.x), state.sideOn ? 0 : signOf(moved.y)}; way != Point{})
        state.subject.heading = way;
    const std::optional<Rect> zone = state.aimAt(body);
    state.camera.step(state.subject, zone);
}

void FollowCamera::jumpTo(const Rect& body)
{
    if (!isFiniteBody(body))
        return;
    State& state = *m_state;
    state.subject.heading = {};
    const std::optional<Rect> zone = state.aimAt(body);
    state.camera = Camera(state.camera.rule(), state.subject, zone);
}

Rect FollowCamera::frame() const
{
    return m_state->camera.frame();
}

} // namespace sightline
