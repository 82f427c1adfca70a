#include "core/proof/search/jump_timing.h"

namespace sightline {
namespace {

/// One jump of a route, tried again from other places on its run-up.
class JumpTrial {
public:
    JumpTrial(Stage& stage, const Body& takeOff, const Body& end, Inputs flight)
        : m_stage(stage), m_takeOff(takeOff), m_end(end),
          m_flight(std::move(flight)), m_ahead{.left = end.at.x<takeOff.at.x, .right = end.at.x> takeOff.at.x}
    {}

    int window()
    {
        const auto firstPress = std::ranges::find_if(m_flight, [](const InputRun& run) { return run.keys.jump; });
        if (firstPress == m_flight.end() || firstPress->keys.down || !m_takeOff.grounded ||
            std::abs(m_end.at.x - m_takeOff.at.x) < m_stage.collider().box().width || succeeds(m_takeOff, {}, false))
            return easyJumpWindow;
        m_flight.erase(m_flight.begin(), firstPress);
        for (std::size_t run = 1; run < m_flight.size(); ++run)
            m_furtherJumps += m_flight[run].keys.jump && !m_flight[run - 1].keys.jump ? 1 : 0;

        Body body = m_takeOff;
        for (std::uint32_t back = 1; back <= easyJumpWindow; ++back) {
            Body behind = body;
            behind.pace = body.pace * -1;
            m_stage.step(behind, {.left = m_ahead.right, .right = m_ahead.left});
            if (!behind.grounded || m_stage.isDead(behind))
                break;
            body.at = behind.at;
            body.clock = m_takeOff.clock - std::min(back, m_takeOff.clock);
        }
        body.jumpHeld = false;
        int window = 0;
        for (int step = 0; step < 3 * easyJumpWindow && window < easyJumpWindow && (body.grounded || body.coyote > 0) &&
                           !m_stage.isDead(body);
             ++step) {
            window += succeeds(body, {}, true) || succeeds(body, m_flight, false) ? 1 : 0;
            m_stage.step(body, m_ahead);
        }
        return std::max({1, window, window < easyJumpWindow ? windowByWaiting() : 0});
    }

private:
    /// Where platforms move, the player may also stand still until the moment is right.
    int windowByWaiting()
    {
        constexpr int stepsOfTry = 5;
        int best = 0;
        Body body = m_takeOff;
        const int most = m_stage.collider().platforms().empty() ? 0 : 10 * stepsPerSecond;
        for (int waited = 0, window = 0; waited < most && best < easyJumpWindow && body.grounded;
             waited += stepsOfTry) {
            const InputRun wait{stepsOfTry};
            body = replayed(m_stage, body, std::span(&wait, 1));
            window = !m_stage.isDead(body) && succeeds(body, {}, true) ? window + stepsOfTry : 0;
            best = std::max(best, window);
        }
        return best;
    }

    [[nodiscard]] bool hasArrived(const Body& body) const
    {
        if (!m_end.isHeld())
            return m_stage.boxOf(body).intersects(m_stage.boxOf(m_end));
        const double tile = m_stage.map().grid.tileSize.height;
        const double away = std::abs(body.at.x - m_end.at.x);
        return body.isHeld() && std::abs(body.at.y - m_end.at.y) <= tile / 2 && away <= 3 * tile &&
               away < std::abs(body.at.x - m_takeOff.at.x);
    }

    /// Holds the keys of `inputs`, and then steers for the end as a player would, who jumps again at the top.
    bool succeeds(Body body, Inputs inputs, bool jumps)
    {
        std::ranges::reverse(inputs);
        bool hasFlown = false;
        int jumpsLeft = jumps ? m_furtherJumps : 0;
        for (int step = 0; step < 4 * stepsPerSecond; ++step) {
            const bool isShort = (m_end.at.x - body.at.x) * m_ahead.across() > 0;
            Keys keys{.left = isShort && m_ahead.left, .right = isShort && m_ahead.right, .jump = jumps};
            if (jumpsLeft > 0 && hasFlown && body.fall >= 0 && body.jumpHeld) {
                keys.jump = false;
                --jumpsLeft;
            }
            if (!inputs.empty()) {
                keys = inputs.back().keys;
                if (--inputs.back().steps == 0)
                    inputs.pop_back();
            }
            keys.up = keys.up || (m_end.climbing && hasFlown);
            const Point before = body.at;
            m_stage.step(body, keys);
            if (m_stage.isDead(body))
                return false;
            if (hasArrived(body) && (hasFlown || !isShort))
                return true;
            if (body.isHeld() && (hasFlown || body.at == before))
                return false;
            hasFlown = !body.isHeld();
        }
        return false;
    }

    Stage& m_stage;
    Body m_takeOff;
    Body m_end;
    Inputs m_flight;
    Keys m_ahead;
    int m_furtherJumps = 0;
};

} // namespace

std::vector<std::optional<TightJump>> tightestJumps(Stage& stage, const Places& places, const Body& start)
{
    const std::vector<State>& states = places.states;
    std::vector<std::optional<TightJump>> tightest(states.size());
    if (stage.physics().model != MovementModel::Platformer)
        return tightest;
    std::vector<bool> isParent(states.size());
    for (const State& state : states)
        isParent[state.parent] = true;
    std::vector<Body> bodies{start};
    for (std::uint32_t index = 1; index < states.size(); ++index) {
        const State& state = states[index];
        const InputRun move{state.steps, state.keys};
        bodies.push_back(replayed(stage, bodies[state.parent], std::span(&move, 1)));
        tightest[index] = tightest[state.parent];
        if (bodies[state.parent].isHeld() || (!bodies[index].isHeld() && isParent[index]))
            continue;
        Inputs flight;
        std::uint32_t takeOff = index;
        do {
            appendInput(flight, {states[takeOff].steps, states[takeOff].keys});
            takeOff = states[takeOff].parent;
        } while (takeOff != 0 && !bodies[takeOff].isHeld());
        std::ranges::reverse(flight);
        const int window = JumpTrial(stage, bodies[takeOff], bodies[index], std::move(flight)).window();
        const Rect box = stage.boxOf(bodies[takeOff]);
        if (window < tightest[index].value_or(TightJump{.window = easyJumpWindow}).window)
            tightest[index] = TightJump{{box.center().x, box.bottom()}, window};
    }
    return tightest;
}

} // namespace sightline
