#include "core/play/search/route_search.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

#include <fmt/format.h>

#include <deque>

namespace sightline {
namespace {

/// The bits of a key that each of its two coordinates takes.
constexpr int placeBits = 22;

/// A set of keys with one word for each 8×8 places, which is small enough for the processor's cache.
class KeySet {
public:
    [[nodiscard]] bool contains(std::uint64_t key) const
    {
        const auto found = m_words.find(key & ~withinWord);
        return found != m_words.end() && (found->second & bitOf(key)) != 0;
    }

    /// Returns whether the key is new.
    bool insert(std::uint64_t key)
    {
        std::uint64_t& word = m_words[key & ~withinWord];
        return (std::exchange(word, word | bitOf(key)) & bitOf(key)) == 0;
    }

private:
    static constexpr std::uint64_t withinWord = 7 | 7 << placeBits;
    static std::uint64_t bitOf(std::uint64_t key)
    {
        return std::uint64_t{1} << ((key & 7) * 8 + (key >> placeBits & 7));
    }

    std::unordered_map<std::uint64_t, std::uint64_t> m_words;
};

constexpr std::array<Keys, 4> compass{Keys{.right = true}, Keys{.left = true}, Keys{.down = true}, Keys{.up = true}};

} // namespace

/// Breadth first, in moves that each hold the same keys for a few steps.
class Reach::Search {
public:
    Search(Reach& reach, Stage& stage)
        : m_reach(reach), m_stage(stage), m_physics(stage.physics()), m_origin(stage.start().at),
          m_missing(reach.m_targets.size())
    {
        const Size tile = stage.map().grid.tileSize.toSize();
        const Size box = stage.collider().box();
        const double side = std::min(tile.width, tile.height);
        const bool sideOn = m_physics.model == MovementModel::Platformer;
        const double pace = m_physics.speed / stepsPerSecond;
        const double wanted = std::clamp(std::min(box.width, box.height), side / 4, side * (sideOn ? 0.4 : 0.5));
        // A jump needs several moves, however slowly the player walks.
        const double most =
            sideOn ? std::max(1.0, m_physics.takeOffSpeed() / m_physics.gravity * stepsPerSecond / 4) : 1000;
        m_moveSteps = floorToInt(std::clamp(wanted / pace + 1e-9, 1.0, std::min(most, 1000.0)));
        const double stride = m_moveSteps * pace;
        m_pitch = {std::clamp(stride, wanted / 2, wanted), side / 4};
        if (!sideOn)
            m_pitch.y = m_pitch.x;
        m_stride = stride;
        if (m_physics.cell)
            m_pitch = {tile.width, tile.height};
        m_fallPitch = m_physics.gravity * m_moveSteps / stepsPerSecond;
        reach.m_resolution = std::max(stride, m_pitch.x);
    }

    void run(const SearchOptions& options)
    {
        const bool sideOn = m_physics.model == MovementModel::Platformer;
        bool stood = !sideOn;
        add(m_stage.start(), keyOf(m_stage.start()), {});
        touch(m_origin, {});
        for (; !m_frontier.empty() && (options.wholeArea || m_missing > 0); ++m_current, m_frontier.pop_front()) {
            if (options.cancel.stop_requested() || std::ssize(m_reach.m_states) > options.budget) {
                m_reach.m_outcome = options.cancel.stop_requested() ? Outcome::Cancelled : Outcome::OutOfBudget;
                return;
            }
            const Body body = m_frontier.front();
            stood = stood || body.grounded || body.climbing;
            if (sideOn)
                expandSideOn(body);
            else
                expandTopDown(body);
        }
        m_reach.m_neverLands = !stood && m_frontier.empty();
    }

private:
    [[nodiscard]] std::uint64_t placeKey(const Point& at, unsigned variant) const
    {
        const auto bits = [](double value) {
            return static_cast<std::uint64_t>(floorToInt(value + 0.5)) & ((1U << placeBits) - 1);
        };
        return (std::uint64_t{variant} << placeBits | bits((at.y - m_origin.y) / m_pitch.y)) << placeBits |
               bits((at.x - m_origin.x) / m_pitch.x);
    }

    /// A jump that is held to its end is told from one cut short, which must not stand in for it.
    [[nodiscard]] std::uint64_t keyOf(const Body& body) const
    {
        const unsigned fall = static_cast<unsigned>(floorToInt(body.fall / m_fallPitch)) & 0x1FFF;
        const unsigned pace =
            static_cast<unsigned>(floorToInt(body.pace.x * stepsPerSecond / m_physics.speed * 3 + 3.5)) & 7;
        return placeKey(body.at, fall << 7 | pace << 4 | (body.grounded ? 8U : 0U) | (body.climbing ? 4U : 0U) |
                                     (body.jumpHeld ? 2U : 0U) | (body.coyote > 0 ? 1U : 0U));
    }

    void add(const Body& body, std::uint64_t key, InputRun move)
    {
        if (!m_seen.insert(key))
            return;
        const Point place = body.at - m_origin;
        m_reach.m_states.push_back({static_cast<float>(place.x), static_cast<float>(place.y), m_current,
                                    static_cast<std::uint16_t>(move.steps), move.keys});
        m_frontier.push_back(body);
    }

    void touch(const Point& at, InputRun move)
    {
        m_stage.collider().forEachTouched(at, [&](ObjectId id) {
            Target& target = m_reach.m_targets[m_reach.m_targetIndex.at(id)];
            if (target.reached)
                return;
            target = {id, true, m_current, move};
            --m_missing;
        });
    }

    void expandTopDown(const Body& from)
    {
        // Going straight on comes first, which keeps routes from zigzagging.
        const Keys before = m_reach.m_states[m_current].keys;
        if (before != Keys{})
            walkOn(from, before);
        for (const Keys keys : compass) {
            if (keys != before)
                walkOn(from, keys);
        }
    }

    void stepToNextCell(Body body, Keys keys)
    {
        InputRun move{.keys = keys};
        do {
            m_stage.step(body, keys);
            ++move.steps;
            touch(body.at, move);
        } while (body.pace != Point{} && move.steps < std::numeric_limits<std::uint16_t>::max());
        add(body, placeKey(body.at, 0), move);
    }

    void walkOn(Body body, Keys keys)
    {
        if (m_physics.cell)
            return stepToNextCell(body, keys);
        const Point from = body.at;
        const Point way{1.0 * keys.across(), 1.0 * keys.along()};
        const double goal = std::max(m_stride, m_pitch.x);
        if (m_seen.contains(placeKey(from + way * goal, 0)))
            return;
        InputRun move{.keys = keys};
        const auto progress = [&] { return (body.at.x - from.x) * way.x + (body.at.y - from.y) * way.y; };
        // Slipping round a corner or along a slant takes steps that bring little progress.
        for (const int most = 6 * m_moveSteps; move.steps < most && progress() < goal - Collider::slack;) {
            const Body before = body;
            m_stage.step(body, keys);
            if (std::abs(body.at.x - before.at.x) + std::abs(body.at.y - before.at.y) < Collider::slack) {
                // A place flush against a wall is kept apart from its neighbours: only it may line up with a gap.
                if (move.steps > 0)
                    add(before, placeKey(before.at, keys.across() != 0 ? 1 : 2), move);
                return;
            }
            ++move.steps;
            touch(body.at, move);
        }
        add(body, placeKey(body.at, 0), move);
    }

    void expandSideOn(const Body& from)
    {
        const bool canJump = !from.jumpHeld && (from.grounded || from.climbing || from.coyote > 0);
        const bool airborne = !from.grounded && !from.climbing;
        const Keys before = m_reach.m_states[m_current].keys;
        const int first = before.across() != 0 ? before.across() : 1;
        for (const int across : {first, -first, 0}) {
            const Keys keys{.left = across<0, .right = across> 0};
            const Keys jumping{.left = keys.left, .right = keys.right, .jump = true};
            // Past the apex, letting go of jump changes nothing.
            const bool holding = from.jumpHeld && airborne;
            if (!holding || from.fall < 0)
                moveOn(from, keys);
            if (holding || canJump)
                moveOn(from, jumping);
        }
        if (m_stage.collider().isAtLadder(from.at, 0.5) && from.fall >= 0) {
            moveOn(from, {.up = true});
            moveOn(from, {.down = true});
        }
        if (from.grounded && !from.jumpHeld)
            moveOn(from, {.down = true, .jump = true});
    }

    void moveOn(const Body& from, Keys keys)
    {
        constexpr int mostSteps = 600;
        const std::uint64_t fromKey = keyOf(from);
        Body body = from;
        for (InputRun move{.steps = 1, .keys = keys}; move.steps <= std::max(mostSteps, m_moveSteps); ++move.steps) {
            const Body before = body;
            m_stage.step(body, keys);
            if (m_stage.hasFallenOut(body))
                return;
            touch(body.at, move);
            if (move.steps < m_moveSteps)
                continue;
            if (const std::uint64_t key = keyOf(body); key != fromKey || body == before) {
                add(body, key, move);
                return;
            }
        }
    }

    Reach& m_reach;
    Stage& m_stage;
    const Physics& m_physics;
    Point m_origin;
    std::size_t m_missing;
    int m_moveSteps = 1;
    double m_stride = 0; ///< How far one move walks.
    Point m_pitch;
    double m_fallPitch = 0;
    KeySet m_seen;
    std::deque<Body> m_frontier; ///< Of the states from `m_current` on.
    std::uint32_t m_current = 0;
};

Reach::Reach(Stage& stage, const SearchOptions& options)
{
    stage.map().forEachObject([&](const Layer& layer, const Object& object) {
        if (object.id == stage.player() || stage.solids().surfaceOf(layer, object) != Surface::None ||
            isCameraZone(stage.map(), object))
            return;
        m_targetIndex[object.id] = m_targets.size();
        m_targets.push_back({.id = object.id});
    });
    Search(*this, stage).run(options);
}

const Reach::Target* Reach::target(ObjectId id) const
{
    const auto found = m_targetIndex.find(id);
    return found == m_targetIndex.end() ? nullptr : &m_targets[found->second];
}

Inputs Reach::route(const Target& target) const
{
    Inputs inputs;
    appendInput(inputs, target.last);
    for (std::uint32_t state = target.state; state != 0; state = m_states[state].parent)
        appendInput(inputs, {m_states[state].steps, m_states[state].keys});
    std::ranges::reverse(inputs);
    return inputs.empty() ? Inputs{{.steps = 1}} : inputs;
}

std::vector<Point> Reach::path(const Target& target) const
{
    std::vector<Point> points;
    for (std::uint32_t state = target.state; state != 0; state = m_states[state].parent)
        points.push_back({m_states[state].x, m_states[state].y});
    points.emplace_back();
    std::ranges::reverse(points);
    return points;
}

std::string Reach::whyNot() const
{
    if (m_outcome == Outcome::Complete)
        return Words::tr("no route found at a resolution of {:.3g} pixels", m_resolution);
    return Words::tr("the search ran out of budget after {} states; raise searchBudget in sightline.json",
                     m_states.size());
}

Problems reachProblems(const Stage& stage, const Reach& reach)
{
    Problems problems = stage.problems();
    if (reach.neverLands()) {
        problems.push_back(
            {.message = Words::tr("the player falls out of the map from its start; move it, or correct what is solid"),
             .rule = "player-falls-out",
             .object = stage.player()});
    }
    const bool sure = reach.outcome() == Reach::Outcome::Complete;
    const std::string why = reach.whyNot();
    stage.map().forEachObject([&](const Layer& layer, const Object& object) {
        const Reach::Target* target = reach.target(object.id);
        if (!target || target->reached)
            return;
        const std::string& name = object.name.empty() ? classOf(stage.map(), object) : object.name;
        const int id = number(object.publicId());
        const std::string which = name.empty() ? Words::tr("object {}", id) : Words::tr("object {} \"{}\"", id, name);
        problems.push_back({.severity = sure ? Severity::Error : Severity::Warning,
                            .message = fmt::format("{}: {}", which, why),
                            .rule = sure ? "no-route" : "search-budget",
                            .layer = layer.id,
                            .object = object.id});
    });
    return problems;
}

} // namespace sightline
