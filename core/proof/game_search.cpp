#include "core/proof/game_search.h"

#include "core/base/jobs.h"

#include <deque>

namespace sightline {
namespace {

/// A game may take so many times the budget of one search.
constexpr std::size_t budgetsForGame = 50;
constexpr std::size_t mostPhases = 2000;

struct Pending {
    MapSummary* map = nullptr;
    Entry entry{};
    Route route{};
    std::filesystem::path from{};
};

/// A use of parts that is open to the player.
struct Choice {
    std::vector<Part> parts{};
    Pending then{};
    int worth = 0; ///< As `Visit::Way::worth`.
};

using GoalName = std::pair<const MapSummary*, std::uint32_t>;

/// All that the player can get to with one inventory, from one place on.
struct Phase {
    Inventory inventory{};
    std::map<const MapSummary*, std::vector<VisitPointer>> visits{}; ///< Those that found something new.
    std::map<std::vector<PartId>, Choice> choices{};
    std::optional<Choice> sweep{}; ///< Many of those, one after another.
    std::vector<std::pair<const Choice*, Phase*>> next{};
    bool isQueued = false;
    std::optional<std::set<GoalName>> goalsToCome{}; ///< Its own, and those of all that follow.
};

class GameSearch {
public:
    GameSearch(const MapSummaries& maps, const std::stop_token& cancel) : m_maps(maps), m_cancel(cancel)
    {
        for (const auto& entry : maps)
            m_budget = std::max(m_budget,
                                budgetsForGame * static_cast<std::size_t>(entry.second->map().settings.searchBudget));
    }

    GameReach run(std::span<const Beginning> beginnings, const Inventory& inventory)
    {
        std::vector<Pending> roots;
        for (const Beginning& each : beginnings)
            roots.push_back({m_maps.at(each.map), each.entry, Route(each.opening)});
        spread(m_phases.emplace_back(Phase{inventory}), std::move(roots));
        for (m_queue = {&m_phases.front()}; !m_queue.empty() && mayGoOn(); m_queue.pop_front())
            choose(*m_queue.front());
        if (m_reach.isComplete) {
            for (Phase& phase : m_phases)
                findWrongLocks(phase);
        }
        return std::move(m_reach);
    }

private:
    bool mayGoOn()
    {
        m_reach.isComplete = m_reach.isComplete && !m_cancel.stop_requested() && m_reach.states <= m_budget &&
                             m_phases.size() <= mostPhases;
        return m_reach.isComplete;
    }

    /// Goes through door after door. The maps that are equally many doors away are searched side by side.
    void spread(Phase& phase, std::vector<Pending> round)
    {
        std::map<const MapSummary*, std::vector<Entry>> entered;
        while (!round.empty() && mayGoOn()) {
            std::erase_if(round, [&](const Pending& pending) {
                std::vector<Entry>& known = entered[pending.map];
                const bool isKnown = std::ranges::find(known, pending.entry) != known.end();
                if (!isKnown)
                    known.push_back(pending.entry);
                return isKnown;
            });
            std::map<MapSummary*, std::vector<std::size_t>> turns;
            for (std::size_t index = 0; index < round.size(); ++index) {
                turns[round[index].map].push_back(index);
                phase.visits.try_emplace(round[index].map);
            }
            const std::vector<std::pair<MapSummary*, std::vector<std::size_t>>> jobs(turns.begin(), turns.end());
            std::vector<VisitPointer> visits(round.size());
            parallelFor(jobs.size(), [&](std::size_t job) {
                std::vector<VisitPointer>& earlier = phase.visits.at(jobs[job].first);
                for (const std::size_t index : jobs[job].second) {
                    visits[index] = jobs[job].first->visit(round[index].entry, phase.inventory, earlier, m_cancel);
                    if (visits[index]->states > 1 || earlier.empty())
                        earlier.push_back(visits[index]);
                }
            });
            const std::vector<Pending> done = std::exchange(round, {});
            for (std::size_t index = 0; index < done.size(); ++index) {
                record(done[index], visits[index], phase.inventory);
                follow(phase, done[index], visits[index], round);
            }
        }
    }

    void record(const Pending& pending, const VisitPointer& visit, const Inventory& inventory)
    {
        const std::filesystem::path& file = pending.map->map().file;
        MapReach& reach = m_reach.maps.try_emplace(file, MapReach{m_reach.maps.size() + 1, pending.from}).first->second;
        reach.inventory = inventory;
        if (!m_recorded.insert(visit.get()).second)
            return;
        reach.visits.push_back(visit);
        m_reach.states += visit->states;
        for (const Visit::Touch& touch : visit->touches) {
            const auto known = reach.targets.find(touch.target);
            if (known == reach.targets.end() || (touch.survives && !known->second.survives))
                reach.targets[touch.target] = {
                    pending.route.then(visit, touch.leg, file), touch.survives, {m_recorded.size(), touch.leg.steps}};
        }
        for (const Visit::Trap& trap : visit->traps)
            reach.traps.push_back({pending.route.then(visit, trap.leg, file), trap.area, trap.floor});
    }

    void follow(Phase& phase, const Pending& pending, const VisitPointer& visit, std::vector<Pending>& round)
    {
        const std::filesystem::path& file = pending.map->map().file;
        for (const Visit::Way& way : visit->ways) {
            const auto into = m_maps.find(way.into);
            if (into == m_maps.end())
                continue;
            Pending next{into->second, entryBeyond(*visit, way, into->second->map()),
                         pending.route.then(visit, way.leg, file), file};
            std::vector<PartId> ids;
            std::ranges::transform(way.parts, std::back_inserter(ids), &Part::id);
            if (ids.empty())
                round.push_back(std::move(next));
            else if (Choice& best = phase.choices[ids]; best.parts.empty() || way.worth > best.worth)
                best = {way.parts, std::move(next), way.worth};
        }
    }

    /// Whether it leaves too few keys for the locks that are still closed.
    [[nodiscard]] bool hasPrice(const Choice& choice, const Inventory& inventory) const
    {
        return std::ranges::any_of(choice.parts, [&](const Part& part) {
            int wanted = 0;
            for (auto map = m_maps.begin(); part.isLock && map != m_maps.end(); ++map) {
                for (const Part& other : map->second->parts()) {
                    if (other.isLock && other.id.map == map->first && !inventory.isDoneWith(other) &&
                        std::ranges::find_first_of(other.kinds, part.kinds) != other.kinds.end())
                        wanted += other.count;
                }
            }
            return part.isLock && inventory.keysFor(part) < wanted;
        });
    }

    /// The free ones come first, and then the nearest.
    [[nodiscard]] std::vector<std::pair<const Choice*, bool>> choicesWithPrices(const Phase& phase) const
    {
        std::vector<std::pair<const Choice*, bool>> order;
        for (const auto& entry : phase.choices)
            order.emplace_back(&entry.second, hasPrice(entry.second, phase.inventory));
        std::ranges::stable_sort(
            order, {}, [](const auto& each) { return std::pair(each.second, each.first->then.route.steps()); });
        return order;
    }

    static void addChoicesOf(const Phase& phase, std::set<PartId>& ids)
    {
        for (const auto& entry : phase.choices)
            ids.insert(entry.first.begin(), entry.first.end());
    }

    static bool isAmong(const Choice& choice, const std::set<PartId>& ids)
    {
        return std::ranges::all_of(choice.parts, [&](const Part& part) { return ids.contains(part.id); });
    }

    void link(Phase& phase, const Choice& choice, Phase& after)
    {
        phase.next.emplace_back(&choice, &after);
        if (!std::exchange(after.isQueued, true))
            m_queue.push_back(&after);
    }

    /// Goes on from `first` to the nearest pickup of its map, and so on, with searches that end at the first find.
    [[nodiscard]] Choice sweepFrom(const Choice& first, Inventory inventory) const
    {
        Choice all = first;
        MapSummary& map = *first.then.map;
        for (const Part& part : first.parts)
            inventory.use(part);
        const auto isPickup = [&](const Part& part) { return !part.isLock && inventory.canUse(part); };
        for (int budget = 500; budget < map.map().settings.searchBudget && std::ranges::any_of(map.parts(), isPickup) &&
                               !m_cancel.stop_requested();) {
            Visit lean = *map.search(all.then.entry, inventory, {}, {budget, m_cancel});
            lean.places.reset();
            lean.seen = {};
            const auto visit = std::make_shared<const Visit>(std::move(lean));
            const Visit::Way* nearest = nullptr;
            for (const Visit::Way& way : visit->ways) {
                if (way.entry.resumed && way.worth > 0 && std::ranges::all_of(way.parts, isPickup) &&
                    (!nearest || way.leg.steps < nearest->leg.steps))
                    nearest = &way;
            }
            if (!nearest && visit->isComplete)
                break;
            budget = nearest ? 500 : 4 * budget;
            if (!nearest)
                continue;
            for (const Part& part : nearest->parts)
                inventory.use(all.parts.emplace_back(part));
            all.then.entry = entryBeyond(*visit, *nearest, map.map());
            all.then.route = all.then.route.then(visit, nearest->leg, map.map().file);
        }
        return all;
    }

    /// A map with a hundred gems is not searched whole for each. Returns false if taking them all loses anything.
    bool sweeps(Phase& phase, const Choice& first)
    {
        constexpr std::ptrdiff_t many = 6;
        const auto isNear = [&](const auto& entry) {
            return entry.second.then.map == first.then.map && !entry.second.parts.front().isLock;
        };
        if (first.parts.front().isLock || std::ranges::count_if(phase.choices, isNear) < many || m_failedSweeps >= many)
            return false;
        const Choice& all = phase.sweep.emplace(sweepFrom(first, phase.inventory));
        Phase& after = phaseAfter(all, phase.inventory);
        std::set<PartId> stillOpen;
        std::ranges::transform(all.parts, std::inserter(stillOpen, stillOpen.end()), &Part::id);
        addChoicesOf(after, stillOpen);
        // It must be able to get back to all that it could get to, or what the pickups open might lie behind it.
        if (after.visits.size() < phase.visits.size() || !std::ranges::includes(goalsOf(after), goalsOf(phase)) ||
            !std::ranges::all_of(phase.choices, [&](const auto& entry) { return isAmong(entry.second, stillOpen); })) {
            ++m_failedSweeps;
            return false;
        }
        link(phase, all, after);
        return true;
    }

    /// If a lock gives back the keys that it took, as a cell with a key in it does: the phase in which it has.
    const Phase* refundOf(const Part& lock, const Phase& before, const Phase& after)
    {
        constexpr int mostPickups = 4;
        const Phase* now = &after;
        for (int taken = 0; taken < mostPickups && now->inventory.keysFor(lock) < before.inventory.keysFor(lock);
             ++taken) {
            const auto order = choicesWithPrices(*now);
            if (order.empty() || order.front().second)
                return nullptr;
            now = &phaseAfter(*order.front().first, now->inventory);
        }
        return now->inventory.keysFor(lock) < before.inventory.keysFor(lock) ? nullptr : now;
    }

    void choose(Phase& phase)
    {
        const auto order = choicesWithPrices(phase);
        if (!order.empty() && sweeps(phase, *order.front().first))
            return;
        std::set<PartId> stillOpen;
        std::set<PartId> openAfterRefund;
        for (const auto& [choice, isPriced] : order) {
            if (isAmong(*choice, stillOpen) || !mayGoOn())
                continue;
            Phase& after = phaseAfter(*choice, phase.inventory);
            const Phase* refund = isPriced ? refundOf(choice->parts.front(), phase, after) : nullptr;
            // A lock that keeps the key is always followed, since that is what a wrong lock is.
            if (refund && isAmong(*choice, openAfterRefund))
                continue;
            link(phase, *choice, after);
            if (refund)
                addChoicesOf(*refund, openAfterRefund);
            if (!isPriced)
                addChoicesOf(after, stillOpen);
        }
    }

    Phase& phaseAfter(const Choice& choice, Inventory inventory)
    {
        for (const Part& part : choice.parts) {
            inventory.use(part);
            m_reach.used.insert(part.id);
        }
        // Two orders of the same things mostly end in the same part of the game.
        for (auto [known, end] = m_byInventory.equal_range(inventory); known != end; ++known) {
            const auto there = known->second->visits.find(choice.then.map);
            if (there == known->second->visits.end())
                continue;
            const VisitPointer probe = choice.then.map->visit(choice.then.entry, inventory, there->second, m_cancel);
            if (probe->joinsEarlier && probe->states == 1)
                return *known->second;
        }
        Phase& phase = m_phases.emplace_back(Phase{inventory});
        m_byInventory.emplace(std::move(inventory), &phase);
        spread(phase, {choice.then});
        return phase;
    }

    static std::set<GoalName> goalsOf(const Phase& phase)
    {
        std::set<GoalName> goals;
        for (const auto& [map, visits] : phase.visits) {
            for (const VisitPointer& visit : visits) {
                for (const Visit::Touch& touch : visit->touches) {
                    if (touch.survives && map->targets().all()[touch.target].isGoal)
                        goals.emplace(map, touch.target);
                }
            }
        }
        return goals;
    }

    static const std::set<GoalName>& goalsToCome(Phase& phase)
    {
        if (phase.goalsToCome)
            return *phase.goalsToCome;
        std::set<GoalName> goals = goalsOf(phase);
        for (const auto& next : phase.next)
            goals.insert(goalsToCome(*next.second).begin(), goalsToCome(*next.second).end());
        return phase.goalsToCome.emplace(std::move(goals));
    }

    void findWrongLocks(Phase& phase)
    {
        auto spendings = phase.next;
        std::erase_if(spendings, [](const auto& next) { return !next.first->parts.front().isLock; });
        if (spendings.size() < 2)
            return;
        std::set<GoalName> possible;
        for (const auto& next : spendings)
            possible.insert(goalsToCome(*next.second).begin(), goalsToCome(*next.second).end());
        for (const GoalName& goal : goalsOf(phase))
            possible.erase(goal);
        std::vector<WrongLock> wrong;
        for (const auto& [choice, after] : spendings) {
            const std::set<GoalName>& left = goalsToCome(*after);
            if (const auto lost =
                    std::ranges::count_if(possible, [&](const GoalName& goal) { return !left.contains(goal); }))
                wrong.push_back({choice->parts.front(), choice->then.route, static_cast<std::size_t>(lost)});
        }
        if (wrong.size() == spendings.size()) {
            wrong = {std::ranges::max(wrong, {}, &WrongLock::lostGoals)};
            wrong.front().isAvoidable = false;
        }
        for (WrongLock& each : wrong) {
            // Too few keys are one cause, at however many locks that shows.
            const auto isSame = [&](const WrongLock& other) {
                return other.lock.id == each.lock.id ||
                       (!other.isAvoidable && other.lock.kinds.front() == each.lock.kinds.front());
            };
            if (std::ranges::none_of(m_reach.wrongLocks, isSame))
                m_reach.wrongLocks.push_back(std::move(each));
        }
    }

    const MapSummaries& m_maps;
    std::stop_token m_cancel;
    std::size_t m_budget = 0;
    int m_failedSweeps = 0;
    std::deque<Phase> m_phases;
    std::deque<Phase*> m_queue; ///< Those whose choices are still to be made.
    std::multimap<Inventory, Phase*> m_byInventory;
    std::set<const Visit*> m_recorded;
    GameReach m_reach;
};

} // namespace

bool MapReach::hasReached(std::uint32_t target) const
{
    const auto found = targets.find(target);
    return found != targets.end() && found->second.survives;
}

std::set<std::uint32_t> MapReach::spareDoorsOf(const MapSummary& map) const
{
    std::set<std::filesystem::path> leftFor;
    for (const Doorway& door : map.map().ways.doors) {
        if (const auto target = map.targets().indexOf(door.object); target && hasReached(*target))
            leftFor.insert(door.target);
    }
    std::set<std::uint32_t> spare;
    for (const Doorway& door : map.map().ways.doors) {
        const auto target = map.targets().indexOf(door.object);
        if (target && map.targets().all()[*target].isOnlyWay && !hasReached(*target) && leftFor.contains(door.target))
            spare.insert(*target);
    }
    return spare;
}

Entry entryBeyond(const Visit& visit, const Visit::Way& way, const PlayableMap& into)
{
    Entry entry = way.entry;
    if (way.door)
        entry.arrival = arrivalThrough(*way.door, into, visit.drawn, entry.hasLook);
    // A map with a player of its own is the same whatever came before, and so is searched once.
    if (into.playerAndZones.player() != ObjectId::None) {
        entry.hasLook = true;
        entry.arrival.standIn = {};
    }
    return entry;
}

GameReach searchGame(const MapSummaries& maps, std::span<const Beginning> beginnings, const Inventory& inventory,
                     const std::stop_token& cancel)
{
    return GameSearch(maps, cancel).run(beginnings, inventory);
}

} // namespace sightline
