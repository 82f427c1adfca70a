#include "core/proof/search/state_graph.h"

#include <numeric>

namespace sightline {
namespace {

using StateMove = std::pair<std::uint32_t, std::uint32_t>;

/// For each state, those that a move leads to or comes from.
class Neighbours {
public:
    Neighbours(std::size_t states, std::span<const StateMove> moves, bool isBackwards)
        : m_ends(states + 2), m_others(moves.size())
    {
        for (const auto& [from, to] : moves)
            ++m_ends[(isBackwards ? to : from) + 2];
        std::partial_sum(m_ends.begin(), m_ends.end(), m_ends.begin());
        for (const auto& [from, to] : moves)
            m_others[m_ends[(isBackwards ? to : from) + 1]++] = isBackwards ? from : to;
    }

    [[nodiscard]] std::span<const std::uint32_t> of(std::uint32_t state) const
    {
        return {m_others.data() + m_ends[state], m_others.data() + m_ends[state + 1]};
    }

    /// `first`, and all that follows from it as long as `isNew` says so.
    template <typename IsNew>
    [[nodiscard]] std::vector<std::uint32_t> spreadFrom(std::uint32_t first, IsNew isNew) const
    {
        std::vector<std::uint32_t> found{first};
        for (std::size_t next = 0; next < found.size(); ++next)
            std::ranges::copy_if(of(found[next]), std::back_inserter(found), isNew);
        return found;
    }

private:
    std::vector<std::uint32_t> m_ends;
    std::vector<std::uint32_t> m_others;
};

bool isTrapped(const State& state)
{
    return (state.marks & (State::GoesOn | State::Supposed)) == 0;
}

/// Gives each state the marks of those that it leads to.
void handDown(std::vector<State>& states, const Neighbours& before)
{
    constexpr std::uint8_t inherited = State::Survives | State::Exits | State::GoesOn | State::Returns;
    // The last states come first, since most moves lead to later ones; few then need a second turn.
    std::vector<std::uint32_t> changed;
    for (auto turn = static_cast<std::uint32_t>(states.size()); turn-- > 0;) {
        for (changed.push_back(turn); !changed.empty();) {
            const std::uint32_t state = changed.back();
            changed.pop_back();
            const auto marks = static_cast<std::uint8_t>(states[state].marks & inherited);
            for (const std::uint32_t earlier : before.of(state)) {
                if ((marks & ~states[earlier].marks) != 0 && earlier >= turn)
                    changed.push_back(earlier);
                states[earlier].marks |= marks;
            }
        }
    }
}

} // namespace

void markStates(Exploration& found, const Targets& targets, std::span<const Rect> outlets, bool isResumed)
{
    std::vector<State>& states = found.places.states;
    const auto firstHeld = std::ranges::find_if(states, [](const State& state) { return state.marks & State::Held; });
    if (firstHeld != states.end() && !found.stops.empty())
        firstHeld->marks |= State::Returns;
    for (const Exploration::Contact& contact : found.contacts) {
        if (targets.all()[contact.target].isEnding && contact.end != StateTable::none)
            states[contact.end].marks |= State::Survives | State::GoesOn;
    }
    for (State& state : states) {
        const Rect box = found.places.boxOf(state);
        if (std::ranges::any_of(outlets, [&](const Rect& outlet) { return outlet.intersects(box); }))
            state.marks |= State::GoesOn;
    }

    const Neighbours before(states.size(), found.moves, true);
    handDown(states, before);
    const bool restartHelps = isResumed || (states.front().marks & State::GoesOn) != 0;
    bool hasNews = false;
    for (std::uint32_t index = 0; index < states.size(); ++index) {
        if ((states[index].marks & (State::Dies | State::GoesOn)) != State::Dies)
            continue;
        if (restartHelps)
            states[index].marks |= State::GoesOn;
        else
            found.moves.emplace_back(index, 0);
        hasNews = restartHelps;
    }
    if (hasNews)
        handDown(states, before);
}

std::vector<std::vector<std::uint32_t>> trapsIn(const Exploration& found)
{
    const std::vector<State>& states = found.places.states;
    if (std::ranges::none_of(states, isTrapped))
        return {};
    std::vector<StateMove> moves;
    std::ranges::copy_if(found.moves, std::back_inserter(moves),
                         [&](const StateMove& move) { return isTrapped(states[move.first]); });
    const Neighbours after(states.size(), moves, false);
    const Neighbours before(states.size(), moves, true);

    // Going backwards from state after state, the last that has to be begun from lies in a set that nothing leaves.
    std::vector<bool> isSeen(states.size());
    const auto see = [&](std::uint32_t state) { return !isSeen[state] && (isSeen[state] = true); };
    std::vector<std::uint32_t> candidates;
    for (std::uint32_t state = 0; state < states.size(); ++state) {
        if (isTrapped(states[state]) && see(state))
            candidates.push_back(before.spreadFrom(state, see).front());
    }
    isSeen.assign(states.size(), false);
    std::vector<bool> leadsToTrap(states.size());
    const auto lead = [&](std::uint32_t state) { return !leadsToTrap[state] && (leadsToTrap[state] = true); };
    std::vector<std::vector<std::uint32_t>> traps;
    for (auto candidate = candidates.rbegin(); candidate != candidates.rend(); ++candidate) {
        if (!lead(*candidate))
            continue;
        std::ignore = before.spreadFrom(*candidate, lead);
        see(*candidate);
        std::ranges::sort(traps.emplace_back(after.spreadFrom(*candidate, see)));
    }
    std::ranges::sort(traps);
    return traps;
}

} // namespace sightline
