#include "core/play/controls.h"

namespace sightline {

void Controls::press(int key, Control control)
{
    m_held[key] = control;
    m_tapped.insert(control);
    m_route.clear();
}

Keys Controls::next(const Journey& journey)
{
    if (isFollowing()) {
        const Keys keys = m_route.front().keys;
        if (--m_route.front().steps <= 0)
            m_route.pop_front();
        return keys;
    }
    const bool upPressed = m_tapped.contains(Control::Up);
    const bool dashes = m_tapped.contains(Control::Dash) && journey.game().stage().physics().dashDistance > 0;
    std::set<Control> down = std::exchange(m_tapped, {});
    for (const auto& held : m_held)
        down.insert(held.second);
    Keys keys{down.contains(Control::Left),  down.contains(Control::Right), down.contains(Control::Up),
              down.contains(Control::Down),  down.contains(Control::Jump),  dashes,
              down.contains(Control::Strike)};
    if (dashes && keys.across() == 0) {
        keys.left = journey.game().heading().x < 0;
        keys.right = !keys.left;
    }
    // Away from a ladder and a door, a press of Up jumps too, and keeps the jump going while it is held.
    const Simulation& game = journey.game();
    const Body& body = game.body();
    if (keys.up && game.stage().physics().model == MovementModel::Platformer && !journey.doorAtHand() &&
        (upPressed || body.jumpHeld) && !body.climbing && !game.stage().collider().isAtLadder(body.at))
        keys.jump = true;
    return keys;
}

} // namespace sightline
