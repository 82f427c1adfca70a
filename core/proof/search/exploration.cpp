#include "core/proof/search/exploration.h"

#include <deque>

namespace sightline {
namespace {

constexpr std::array<Keys, 4> compass{Keys{.right = true}, Keys{.left = true}, Keys{.down = true}, Keys{.up = true}};

bool isWithinDistance(const Rect& box, const Rect& thing, double distance, double tile)
{
    const double across = std::max({0.0, box.x - thing.right(), thing.x - box.right()});
    const double along = std::max({0.0, box.y - thing.bottom(), thing.y - box.bottom()});
    // From the cell at a thing's corner one does not face it.
    return (across == 0 || along == 0 || 2 * distance > tile) && length({across, along}) <= distance + Collider::slack;
}

class Explorer {
public:
    Explorer(Stage& stage, const Targets& targets, std::span<const SeenStates* const> earlier, Grain grain)
        : m_stage(stage), m_collider(stage.collider()), m_physics(stage.physics()), m_targets(targets),
          m_earlier(earlier), m_keys(stage, grain), m_cutsJumps(grain == Grain::Fine),
          m_doorways(stage, Doorways::Which::All), m_isSideOn(m_physics.model == MovementModel::Platformer),
          m_hasPressDoors(std::ranges::any_of(stage.doors(), &Doorway::needsPress)),
          m_hasDoorLayers(m_doorways.hasLayers()),
          m_strikes(m_physics.strikes && stage.solids().roles().rules().breakables != Selector())
    {}

    Exploration run(const Pose& start, const SearchLimits& limits)
    {
        m_found.places = {start.body.at, m_collider.box()};
        if (m_earlier.empty()) {
            const double cells = static_cast<double>(mapCells(m_stage.map()).count());
            states().reserve(static_cast<std::size_t>(std::min(cells * (m_isSideOn ? 50 : 4), 1.0 * limits.budget)));
            m_found.moves.reserve(states().capacity() * (m_isSideOn ? 4 : 2));
        }
        m_from = {start.body, latchNumber(start.latch), 0};
        look();
        for (const std::uint32_t mark : std::exchange(m_inside, {}))
            m_pending.push_back({mark / 2, mark % 2 == 0});
        arrive(m_from, keyOf(m_from), {});
        expandAll(static_cast<std::size_t>(limits.budget), limits.cancel);
        m_found.isComplete = m_frontier.empty() && m_daring.empty();
        for (const Daring& left : std::exchange(m_daring, {}))
            mark(left.from, State::Survives | State::GoesOn);
        for (const Runner& left : std::exchange(m_frontier, {}))
            mark(left.state, State::Survives | State::GoesOn);

        // Of the ways to touch a pickup, some lead back and some to death. A short look beyond it tells them apart.
        constexpr std::size_t mostSupposed = 20'000;
        m_isSupposing = true;
        const Inventory inventory = m_stage.inventory();
        Inventory granted = inventory;
        for (const Exploration::Stop& stop : m_found.stops) {
            if (!m_isSideOn || stop.door || stop.seam)
                continue;
            m_frontier.push_back({stop.pose.body, latchNumber(stop.pose.latch), stop.state});
            for (const std::size_t part : stop.parts)
                std::ranges::for_each(m_stage.parts()[part].moves, [&](Ability move) { granted.grant(move); });
        }
        if (granted != inventory)
            m_stage.equip(granted);
        expandAll(states().size() + std::min(mostSupposed, static_cast<std::size_t>(limits.budget)), limits.cancel);
        if (granted != inventory)
            m_stage.equip(inventory);
        return std::move(m_found);
    }

private:
    struct Runner {
        Body body{};
        std::uint32_t latch = 0; ///< In `m_latches`.
        std::uint32_t state = 0;
    };

    /// A move that waits until nothing easier is left, so that a route takes it only if it must.
    struct Daring {
        Runner runner{};
        std::uint32_t from = 0;
        InputRun move{};
        std::vector<Exploration::Contact> contacts{};
    };

    [[nodiscard]] std::vector<State>& states() { return m_found.places.states; }
    void mark(std::uint32_t state, int marks) { states()[state].marks |= static_cast<std::uint8_t>(marks); }

    std::uint32_t latchNumber(const DoorLatch& latch)
    {
        const auto known = std::ranges::find(m_latches, latch) - m_latches.begin();
        if (known == std::ssize(m_latches))
            m_latches.push_back(latch);
        return static_cast<std::uint32_t>(known);
    }

    [[nodiscard]] StateKey keyOf(const Runner& runner, std::uint64_t variant = 0) const
    {
        return m_keys.ofBody(runner.body, variant << 1 | (runner.latch != 0 ? 1 : 0));
    }

    [[nodiscard]] State stateAt(const Body& body, InputRun move) const
    {
        const Point place = body.at - m_found.places.origin;
        return {static_cast<float>(place.x),
                static_cast<float>(place.y),
                m_from.state,
                static_cast<std::uint16_t>(move.steps),
                move.keys,
                static_cast<std::uint8_t>((!m_isSideOn || body.isHeld() ? State::Held | State::Survives : 0) |
                                          (m_isSupposing ? State::Supposed : 0))};
    }

    void dare()
    {
        Daring move = std::move(m_daring.front());
        m_daring.pop_front();
        m_from.state = move.from;
        m_pending = std::move(move.contacts);
        arrive(move.runner, keyOf(move.runner), move.move);
    }

    /// A jump from thin air past an edge, or a landing on the very lip of a ledge.
    [[nodiscard]] bool isDaring(const Body& to, Keys keys)
    {
        const Body& from = m_from.body;
        if (from.isHeld() || m_isSupposing)
            return false;
        if (!to.grounded)
            return keys.jump && !from.jumpHeld && from.coyote > 0;
        const auto bears = [&](double side) {
            const Point at = to.at + Point{side * m_collider.box().width * 0.6, -m_physics.curb};
            return m_collider.sweep(at, {0, m_collider.box().width + 2 * m_physics.curb}, true).hit ||
                   m_collider.isInsideSolid(at);
        };
        return bears(-1) != bears(1);
    }

    void expandAll(std::size_t mostStates, const std::stop_token& cancel)
    {
        while ((!m_frontier.empty() || !m_daring.empty()) && states().size() <= mostStates &&
               !cancel.stop_requested()) {
            if (m_frontier.empty()) {
                dare();
                continue;
            }
            m_from = m_frontier.front();
            m_frontier.pop_front();
            m_inside.clear();
            if (!m_collider.isQuiet(m_from.body.at))
                look();
            if (m_hasPressDoors && m_doorways.isNearOne(m_from.body))
                tryPressing();
            m_isSideOn ? expandSideOn() : expandTopDown();
        }
    }

    /// Calls `meet` with twice the number of each target that the body touches, and with one more for each that it is
    /// near enough to.
    template <typename Meet>
    void forEachMet(const Body& body, Meet meet)
    {
        const Rect box = m_stage.boxOf(body);
        m_collider.forEachThingIn(body.at, box.grown(m_targets.farthest() + 0.01), [&](const Collider::Thing& thing) {
            const auto index = m_targets.indexOf(thing.id);
            if (!index)
                return;
            if (thing.isTouchedBy(box))
                meet(2 * *index);
            if (const Target& target = m_targets.all()[*index];
                target.distance > 0 &&
                isWithinDistance(box, target.box, target.distance, m_stage.map().grid.tileSize.width))
                meet(2 * *index + 1);
        });
    }

    /// What the state that is being expanded is at already is no news on any move from it.
    void look()
    {
        forEachMet(m_from.body, [this](std::uint32_t met) { m_inside.push_back(met); });
    }

    void note(std::uint32_t met, const Body& body, InputRun move)
    {
        const Exploration::Contact contact{met / 2, met % 2 == 0, stateAt(body, move)};
        const auto isSame = [&](const Exploration::Contact& other) {
            return other.target == contact.target && other.isTouch == contact.isTouch;
        };
        if (!m_isSupposing && std::ranges::count(m_inside, met) == 0 && std::ranges::none_of(m_pending, isSame))
            m_pending.push_back(contact);
    }

    void finishMove(std::uint32_t end)
    {
        if (end != StateTable::none && end != m_from.state)
            m_found.moves.emplace_back(m_from.state, end);
        if (m_pending.empty())
            return;
        for (Exploration::Contact& contact : m_pending)
            m_found.contacts.emplace_back(contact).end = end;
        m_pending.clear();
    }

    /// Ends a move in the state of that key. Gives the state if it is new.
    std::optional<std::uint32_t> endAt(const Body& body, StateKey key, InputRun move)
    {
        std::uint32_t& known = m_found.table[key];
        const bool isNew = known == StateTable::none;
        if (isNew) {
            known = static_cast<std::uint32_t>(states().size());
            states().push_back(stateAt(body, move));
        }
        finishMove(known);
        return isNew ? std::optional(known) : std::nullopt;
    }

    void arrive(const Runner& runner, StateKey key, InputRun move)
    {
        const auto state = endAt(runner.body, key, move);
        if (!state)
            return;
        for (const SeenStates* seen : m_earlier) {
            if (const Sighting sighting = seen->find(key); sighting != Sighting::Unseen) {
                m_found.joinsEarlier = m_found.joinsEarlier || (!m_isSupposing && sighting == Sighting::Survives);
                return mark(*state, sighting == Sighting::Survives ? State::Survives | State::Exits | State::GoesOn
                                                                   : State::Dies);
            }
        }
        m_frontier.push_back({runner.body, runner.latch, *state});
    }

    void stop(const Runner& runner, InputRun move, Exploration::Stop stop)
    {
        const auto noteObject = [&](ObjectId id) {
            if (const auto target = m_targets.indexOf(id))
                note(2 * *target, runner.body, move);
        };
        std::uint64_t variant = 3 + (stop.door ? 2 * *stop.door + 1 : 0);
        for (const std::size_t part : stop.parts) {
            variant = (variant * 8191 + part + 1) * 4 + 3;
            if (const PartId& id = m_stage.parts()[part].id; id.map == m_stage.file())
                noteObject(id.object);
        }
        if (stop.door)
            noteObject(m_stage.doors()[*stop.door].object);
        // However a door is taken, it leads to the same place.
        const StateKey key = stop.door ? m_keys.ofPlace({-1e12, -1e12}, variant) : keyOf(runner, variant);
        const auto state = endAt(runner.body, key, move);
        if (!state)
            return;
        mark(*state, stop.door || stop.seam ? State::Survives | State::Exits | State::GoesOn : State::GoesOn);
        stop.state = *state;
        stop.pose = {runner.body, m_latches[runner.latch]};
        if (!m_isSupposing)
            m_found.stops.push_back(std::move(stop));
    }

    /// One step, in the order in which `Journey::step` takes it. Returns false if that has ended the move.
    bool advance(Runner& runner, InputRun& move)
    {
        Body& body = runner.body;
        m_stage.step(body, move.keys);
        ++move.steps;
        const bool isQuiet = m_collider.isQuiet(body.at);
        if (isQuiet ? m_stage.hasFallenOut(body) : m_stage.isDead(body)) {
            if (!isQuiet)
                forEachMet(body, [&](std::uint32_t met) { note(met, body, move); });
            mark(m_from.state, State::Dies);
            finishMove(StateTable::none);
            return false;
        }
        const bool isInside = !m_opensSeams || !m_stage.seamUnder(body);
        if (isQuiet && isInside && runner.latch == 0 && !m_hasDoorLayers)
            return true;

        forEachMet(body, [&](std::uint32_t met) { note(met, body, move); });
        if (isInside && runner.latch == 0 && m_stage.doors().empty() && m_stage.parts().empty())
            return true;
        Exploration::Stop end;
        if (!m_isSupposing)
            end.parts = m_stage.partsUsed(body, move.keys);
        if (runner.latch != 0 || m_doorways.isNearOne(body)) {
            DoorLatch latch = m_latches[runner.latch];
            end.door = m_doorways.step(latch, body, move.keys).taken;
            runner.latch = end.door ? 0 : latchNumber(latch);
        }
        if (!end.door && !isInside)
            end.seam = m_stage.seamUnder(body);
        if (end.parts.empty() && !end.door && !end.seam)
            return true;
        stop(runner, move, std::move(end));
        return false;
    }

    [[nodiscard]] InputRun moveWith(Keys keys)
    {
        keys.strike = m_strikes && m_collider.isNearBreakable(m_from.body.at);
        return {.keys = keys};
    }

    void tryPressing()
    {
        for (Keys keys : {Keys{}, compass[0], compass[1], compass[2], compass[3]}) {
            keys.up = keys.up || m_doorways.press().up;
            keys.jump = m_doorways.press().jump;
            Runner runner = m_from;
            DoorLatch latch = m_latches[runner.latch];
            InputRun move{.keys = keys};
            if (m_doorways.step(latch, runner.body, keys).taken && advance(runner, move))
                m_pending.clear();
        }
    }

    void expandTopDown()
    {
        const double pace = m_physics.speed / stepsPerSecond;
        const bool isPlain = m_stridesPlainly && m_from.latch == 0;
        const unsigned clear = isPlain ? m_collider.clearWays(m_from.body.at, m_keys.moveSteps() * pace) : 0;
        // Going straight on comes first, which keeps routes from zigzagging.
        const Keys before = states()[m_from.state].keys;
        const std::size_t first = before.left ? 1 : before.down ? 2 : before.up ? 3 : 0;
        const bool hasStridden = m_from.state < m_patches.size() && m_patches[m_from.state] < m_from.state;
        for (std::size_t turn = 0; turn < compass.size(); ++turn) {
            const std::size_t way = turn == 0 ? first : turn <= first ? turn - 1 : turn;
            if (hasStridden && way == (first ^ 1) && (clear >> way & 1) != 0)
                continue;
            if ((clear >> way & 1) == 0 || !strideOn(compass[way], pace))
                m_physics.cell ? stepToNextCell(compass[way]) : walkOn(compass[way]);
        }
    }

    void stepToNextCell(Keys keys)
    {
        Runner runner = m_from;
        InputRun move = moveWith(keys);
        do {
            if (!advance(runner, move))
                return;
        } while (runner.body.pace != Point{} && move.steps < std::numeric_limits<std::uint16_t>::max());
        arrive(runner, keyOf(runner), move);
    }

    /// Most moves cross open ground, where the game's steps come down to sums. Returns false at a seam.
    bool strideOn(Keys keys, double pace)
    {
        const Point by = Point{1.0 * keys.across(), 1.0 * keys.along()} * pace;
        Point at = m_from.body.at;
        for (int step = 0; step < m_keys.moveSteps(); ++step)
            at = at + by;
        if (m_opensSeams && m_stage.seamUnder({.at = at}))
            return false;
        const StateKey key = m_keys.ofPlace(at, 0);
        if (m_patches.size() < states().size())
            m_patches.resize(states().size(), StateTable::none);
        if (m_patches[m_from.state] == StateTable::none)
            m_patches[m_from.state] = m_from.state;
        const std::uint32_t known = m_found.table.find(key);
        if (known == StateTable::none) {
            m_found.moves.emplace_back(states().size(), m_from.state);
            m_patches.push_back(m_patches[m_from.state]);
            arrive({{.at = at}}, key, {m_keys.moveSteps(), keys});
        } else if (m_patches[known] != m_patches[m_from.state]) {
            finishMove(known);
        }
        return true;
    }

    void walkOn(Keys keys)
    {
        const Point way{1.0 * keys.across(), 1.0 * keys.along()};
        Runner runner = m_from;
        InputRun move = moveWith(keys);
        const auto progress = [&] {
            const Point gone = runner.body.at - m_from.body.at;
            return gone.x * way.x + gone.y * way.y;
        };
        // Slipping round a corner or along a slant takes steps that bring little progress.
        for (const int most = 6 * m_keys.moveSteps();
             move.steps < most && progress() < m_keys.stride() - Collider::slack;) {
            const Point before = runner.body.at;
            if (!advance(runner, move))
                return;
            if (std::abs(runner.body.at.x - before.x) + std::abs(runner.body.at.y - before.y) >= Collider::slack)
                continue;
            // A place flush against a wall is kept apart from its neighbours: only it may line up with a gap.
            return move.steps > 1 ? arrive(runner, keyOf(runner, keys.across() != 0 ? 1 : 2), move)
                                  : finishMove(m_from.state);
        }
        arrive(runner, keyOf(runner), move);
    }

    void expandSideOn()
    {
        const Body& from = m_from.body;
        m_fromKey = keyOf(m_from);
        const bool hasAirJump = from.airJumps < m_physics.airJumps;
        // A second jump is worth most from the top of the first.
        const bool canJump =
            !from.jumpHeld && (from.isHeld() || from.coyote > 0 || (hasAirJump && from.fall >= -m_keys.fallPitch()) ||
                               (m_physics.wallJump && wallBeside(m_collider, from.at) != 0));
        const bool isHolding = from.jumpHeld && !from.grounded && !from.climbing;
        // Past the apex, letting go of jump changes nothing, unless there is another jump to press it for.
        const bool letsGo = hasAirJump || m_physics.wallJump || from.swimming;
        // Among plain solids, every second height of a jump is enough. Near anything else, each may be the one that
        // fits.
        const auto risen = [&] {
            return floorToInt((m_physics.takeOffSpeed() + from.fall) / m_keys.fallPitch() + 0.5);
        };
        const bool cuts = isHolding && from.fall < 0 &&
                          ((m_cutsJumps && (risen() % 2 == 1 || !m_collider.isQuiet(from.at))) ||
                           (letsGo && from.fall >= -m_keys.fallPitch()));
        const Keys before = states()[m_from.state].keys;
        const int first = before.across() != 0 ? before.across() : 1;
        for (const int across : {first, -first, 0}) {
            const Keys keys{.left = across<0, .right = across> 0};
            if (!isHolding || (cuts && (across == first || letsGo || !m_collider.isQuiet(from.at))) ||
                (from.fall >= 0 && letsGo))
                moveOn(keys);
            if (isHolding ? from.fall < 0 || !letsGo : canJump)
                moveOn({.left = keys.left, .right = keys.right, .jump = true});
            if (across != 0 && from.grounded && m_physics.crouchHeight > 0)
                moveOn({.left = keys.left, .right = keys.right, .down = true});
            if (across != 0 && m_physics.dashDistance > 0 && !from.hasDashed && from.fall >= -m_keys.fallPitch())
                moveOn({.left = keys.left, .right = keys.right, .dash = true});
        }
        if (m_collider.isAtLadder(from.at, 0.5) && from.fall >= 0) {
            moveOn({.up = true});
            moveOn({.down = true});
        } else if (!from.isHeld()) {
            // A rope may be thinner than a move is long.
            for (const int across : {-1, 1}) {
                if (m_collider.isLadderWithin(from.at, across * m_keys.stride()))
                    moveOn({.left = across<0, .right = across> 0, .up = true, .jump = from.jumpHeld});
            }
        }
        if (from.grounded && !from.jumpHeld)
            moveOn({.down = true, .jump = true});
    }

    /// In the air, one who still holds jump can do all that one can who has let go, unless there is a jump to press.
    [[nodiscard]] std::uint32_t stateLike(Runner runner, StateKey key) const
    {
        const std::uint32_t same = m_found.table.find(key);
        Body& body = runner.body;
        if (same != StateTable::none || body.jumpHeld || body.isHeld() || body.coyote > 0 || m_physics.wallJump ||
            body.airJumps < m_physics.airJumps)
            return same;
        body.jumpHeld = true;
        return m_found.table.find(keyOf(runner));
    }

    void moveOn(Keys keys)
    {
        constexpr int mostSteps = 600;
        const int least = keys.dash ? dashSteps : m_keys.moveSteps();
        Runner runner = m_from;
        for (InputRun move = moveWith(keys);;) {
            Body before = runner.body;
            if (!advance(runner, move))
                return;
            if (move.steps < least && (before.climbing || !runner.body.climbing))
                continue;
            before.clock = runner.body.clock;
            const StateKey key = keyOf(runner);
            if (key == m_fromKey && move.steps < mostSteps && (runner.body != before || m_keys.phaseOf(before) != 0))
                continue;
            if (const std::uint32_t known = stateLike(runner, key); known != StateTable::none)
                return finishMove(known);
            if (isDaring(runner.body, keys))
                return m_daring.push_back({runner, m_from.state, move, std::exchange(m_pending, {})});
            return arrive(runner, key, move);
        }
    }

    Stage& m_stage;
    Collider& m_collider;
    const Physics& m_physics;
    const Targets& m_targets;
    std::span<const SeenStates* const> m_earlier;
    StateKeys m_keys;
    bool m_cutsJumps;
    Doorways m_doorways;
    bool m_isSideOn;
    bool m_hasPressDoors;
    bool m_hasDoorLayers;
    bool m_strikes;
    bool m_opensSeams = m_stage.solids().hasNeighbours();
    bool m_stridesPlainly = !m_physics.cell && m_physics.acceleration == 0 && !m_hasDoorLayers && !m_stage.isStuck() &&
                            m_keys.moveSteps() * (m_physics.speed / stepsPerSecond) >= m_keys.stride();
    bool m_isSupposing = false;

    Exploration m_found;
    std::deque<Runner> m_frontier;
    std::deque<Daring> m_daring;
    /// A stride can be taken back, so states that strides have joined all lead to each other, and further moves between
    /// them need not be kept. This names the first of each state's patch.
    std::vector<std::uint32_t> m_patches;
    std::vector<DoorLatch> m_latches{DoorLatch()};
    Runner m_from; ///< The state that is being expanded.
    StateKey m_fromKey;
    std::vector<std::uint32_t> m_inside;
    std::vector<Exploration::Contact> m_pending; ///< Of the move that is under way.
};

} // namespace

Inputs Places::inputsTo(std::uint32_t state) const
{
    Inputs inputs;
    for (; state != 0; state = states[state].parent)
        appendInput(inputs, {states[state].steps, states[state].keys});
    std::ranges::reverse(inputs);
    return inputs;
}

std::vector<Point> Places::pathTo(std::uint32_t state) const
{
    std::vector<Point> points;
    for (; state != 0; state = states[state].parent)
        points.push_back(boxOf(states[state]).center());
    points.push_back(boxOf(states.front()).center());
    std::ranges::reverse(points);
    return points;
}

Exploration explore(Stage& stage, const Targets& targets, const Pose& start, std::span<const SeenStates* const> earlier,
                    const SearchLimits& limits)
{
    return Explorer(stage, targets, earlier, limits.grain).run(start, limits);
}

Body replayed(Stage& stage, Body body, std::span<const InputRun> inputs)
{
    for (const InputRun& run : inputs) {
        for (int step = 0; step < run.steps; ++step)
            stage.step(body, run.keys);
    }
    return body;
}

} // namespace sightline
