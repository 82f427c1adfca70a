#include "core/proof/search/visit.h"

#include "core/proof/search/state_graph.h"

namespace sightline {
namespace {

/// Of several ways to do one thing, the one after which the player is best off.
int worthOf(const State& state)
{
    return (state.marks & State::Survives) == 0
               ? 0
               : 1 + ((state.marks & State::Exits) != 0 ? 1 : 0) + ((state.marks & State::Returns) != 0 ? 2 : 0);
}

class Summariser {
public:
    Summariser(Visit& visit, Stage& stage, const Targets& targets, const Exploration& found, const Pose& start)
        : m_visit(visit), m_stage(stage), m_targets(targets), m_found(found), m_states(found.places.states),
          m_start(start)
    {
        visit.trails = {found.places.origin, found.places.box, {m_states.front()}};
    }

    void addTouches()
    {
        std::map<std::uint32_t, std::pair<int, const Exploration::Contact*>> best;
        for (const Exploration::Contact& contact : m_found.contacts) {
            const bool survives = contact.end != StateTable::none && worthOf(m_states[contact.end]) > 0;
            const int worth = (survives ? 3 : 1) + (contact.isTouch ? 1 : 0);
            if (auto& kept = best[contact.target]; worth > kept.first)
                kept = {worth, &contact};
        }
        for (const auto& [target, kept] : best) {
            State last = kept.second->at;
            Visit::Leg leg = legTo(last.parent);
            last.parent = leg.end;
            m_visit.touches.push_back({target, last.steps == 0 ? leg : addTrail(last), kept.first > 2});
        }
    }

    void addWays()
    {
        // Each way is named by its door, its seam and the place along that, and its parts.
        using Name =
            std::tuple<std::optional<std::size_t>, std::optional<std::size_t>, std::vector<std::size_t>, int, int, int>;
        std::map<Name, std::pair<std::tuple<double, double, double>, const Exploration::Stop*>> best;
        const double stretch = 2.0 * m_stage.map().grid.tileSize.height;
        for (const Exploration::Stop& stop : m_found.stops) {
            const Body& body = stop.pose.body;
            Name name{stop.door, stop.seam, stop.parts, 0, 0, 0};
            std::tuple<double, double, double> cost(-worthOf(m_states[stop.state]), 0, 0);
            if (stop.seam) {
                // The crossing along a wall or a floor is the same wherever the search began, and so is searched once.
                const int flight = (m_states[stop.state].marks & State::Held) != 0 ? 0 : body.fall < 0 ? 1 : 2;
                name = {stop.door,
                        stop.seam,
                        stop.parts,
                        flight,
                        floorToInt(body.at.y / stretch),
                        floorToInt(body.at.x / stretch)};
                cost = {body.airJumps + body.hasDashed, body.fall, body.at.x + body.at.y};
            }
            if (auto& kept = best[name]; !kept.second || cost < kept.first)
                kept = {cost, &stop};
        }
        for (const auto& entry : best)
            m_visit.ways.push_back(wayOf(*entry.second.second));
    }

    void addTraps(const SearchLimits& limits)
    {
        for (const std::vector<std::uint32_t>& states : trapsIn(m_found)) {
            const auto isHeld = [this](std::uint32_t state) { return (m_states[state].marks & State::Held) != 0; };
            const auto first = std::ranges::find_if(states, isHeld);
            if (first == states.end())
                continue;
            const Rect box = m_found.places.boxOf(m_states[*first]);
            Visit::Trap trap{.area = box, .floor = box};
            for (const std::uint32_t state : states) {
                trap.area = trap.area.united(m_found.places.boxOf(m_states[state]));
                trap.floor = isHeld(state) ? trap.floor.united(m_found.places.boxOf(m_states[state])) : trap.floor;
            }
            if (holds(trap, *first, states.size(), limits)) {
                trap.leg = legTo(*first);
                m_visit.traps.push_back(trap);
            }
        }
    }

    void timeJumps()
    {
        const auto tightest = tightestJumps(m_stage, m_visit.trails, m_start.body);
        for (Visit::Touch& touch : m_visit.touches)
            touch.leg.tightest = tightest[touch.leg.end];
        for (Visit::Way& way : m_visit.ways)
            way.leg.tightest = tightest[way.leg.end];
    }

private:
    Visit::Leg addTrail(const State& state)
    {
        m_steps.push_back(m_steps[state.parent] + state.steps);
        m_visit.trails.states.push_back(state);
        return {static_cast<std::uint32_t>(m_steps.size() - 1), m_steps.back()};
    }

    Visit::Leg legTo(std::uint32_t end)
    {
        std::vector<std::uint32_t> missing;
        for (std::uint32_t state = end; !m_trails.contains(state); state = m_states[state].parent)
            missing.push_back(state);
        for (auto state = missing.rbegin(); state != missing.rend(); ++state) {
            State copy = m_states[*state];
            copy.parent = m_trails.at(copy.parent);
            m_trails.emplace(*state, addTrail(copy).end);
        }
        return {m_trails.at(end), m_steps[m_trails.at(end)]};
    }

    Visit::Way wayOf(const Exploration::Stop& stop)
    {
        Visit::Way way{.leg = legTo(stop.state),
                       .into = m_stage.file(),
                       .entry = m_visit.entry,
                       .worth = worthOf(m_states[stop.state])};
        way.entry.hasLook = way.entry.hasLook || m_stage.player() != ObjectId::None;
        way.entry.resumed = stop.door || stop.seam ? std::nullopt : std::optional(stop.pose);
        for (const std::size_t part : stop.parts)
            way.parts.push_back(m_stage.parts()[part]);
        if (stop.door) {
            way.door = m_stage.doors()[*stop.door];
            way.into = m_stage.doors()[*stop.door].target;
        } else if (stop.seam) {
            way.into = m_stage.seams()[*stop.seam].target;
            way.entry.arrival = arrivalOver(m_stage.seams()[*stop.seam], m_stage, stop.pose.body);
        }
        return way;
    }

    /// The search merges states, which may have lost it a narrow way out. One that begins in the trap has other states.
    bool holds(const Visit::Trap& trap, std::uint32_t state, std::size_t size, const SearchLimits& limits)
    {
        const Body body = replayed(m_stage, m_start.body, m_found.places.inputsTo(state));
        const int budget = static_cast<int>(std::min(4 * size + 2000, static_cast<std::size_t>(limits.budget)));
        const Exploration again = explore(m_stage, m_targets, {body}, {}, {budget, limits.cancel});
        const Rect around = trap.area.grown(m_stage.map().grid.tileSize.height);
        const bool restartHelps = m_visit.entry.resumed || (m_states.front().marks & State::GoesOn) != 0;
        const int waysOut = State::GoesOn | (restartHelps ? State::Dies : 0);
        return std::ranges::none_of(again.places.states, [&](const State& each) {
            return (each.marks & waysOut) != 0 || !around.contains(again.places.boxOf(each).center());
        });
    }

    Visit& m_visit;
    Stage& m_stage;
    const Targets& m_targets;
    const Exploration& m_found;
    const std::vector<State>& m_states;
    const Pose& m_start;
    std::unordered_map<std::uint32_t, std::uint32_t> m_trails{{0, 0}}; ///< For states of the exploration.
    std::vector<int> m_steps{0};                                       ///< For those of the trails.
};

} // namespace

void makeVisit(Visit& visit, Stage& stage, const Targets& targets, std::span<const Rect> outlets, bool keepsPlaces,
               const SearchLimits& limits)
{
    const Pose start = visit.entry.resumed.value_or(
        Pose{stage.firstBody(), Doorways(stage, Doorways::Which::All).latchOn(visit.entry.arrival, stage.firstBody())});
    std::vector<const SeenStates*> earlier;
    for (const VisitPointer& other : visit.earlier) {
        if (other->grain == limits.grain)
            earlier.push_back(&other->seen);
    }
    visit.grain = limits.grain;
    Exploration found = explore(stage, targets, start, earlier, limits);
    visit.isComplete = found.isComplete;
    if (limits.cancel.stop_requested())
        return;
    markStates(found, targets, outlets, visit.entry.resumed.has_value());

    Summariser summariser(visit, stage, targets, found, start);
    summariser.addTouches();
    summariser.addWays();
    summariser.addTraps(limits);
    summariser.timeJumps();
    std::vector<State>& states = found.places.states;
    visit.seen = std::move(found.table).condense([&](std::uint32_t state) {
        const int marks = states[state].marks;
        return (marks & State::Supposed) != 0   ? Sighting::Unseen
               : (marks & State::Survives) != 0 ? Sighting::Survives
                                                : Sighting::Doomed;
    });
    std::erase_if(states, [](const State& state) { return (state.marks & State::Supposed) != 0; });
    visit.drawn = stage.subjectAt({}).body.size();
    visit.problems = stage.problems();
    visit.states = states.size();
    visit.joinsEarlier = found.joinsEarlier;
    visit.survives = (states.front().marks & State::Survives) != 0;
    visit.hasMetSolid = stage.collider().hasMetSolid();
    if (!keepsPlaces)
        return;
    if (states.size() < states.capacity() / 4)
        states.shrink_to_fit();
    visit.places = std::make_shared<const Places>(std::move(found.places));
}

} // namespace sightline
