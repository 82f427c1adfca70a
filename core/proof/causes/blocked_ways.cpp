#include "core/proof/causes/blocked_ways.h"

#include "core/base/jobs.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/proof/causes/cause_words.h"

namespace sightline {

namespace fs = std::filesystem;

namespace {

std::size_t goalsIn(const MapSummary& map)
{
    return static_cast<std::size_t>(std::ranges::count_if(map.targets().all(), &Target::isGoal));
}

std::vector<fs::path> mapsNextTo(const PlayableMap& map)
{
    std::vector<fs::path> next;
    std::ranges::transform(map.ways.doors, std::back_inserter(next), &Doorway::target);
    std::ranges::transform(map.ways.seams, std::back_inserter(next), &Seam::target);
    return next;
}

/// One map that was reached, with what was missed in it and why.
struct Inquest {
    const MapSummary* map = nullptr;
    const MapReach* reach = nullptr;
    const MapReach* from = nullptr; ///< What counts as reached in looking for the causes.
    std::vector<Missed> missed{};
    const std::vector<Obstacle>* obstacles = nullptr;
};

struct Cause {
    const Inquest* inquest = nullptr;
    const Obstacle* obstacle = nullptr;
    Loss loss{};
    ObjectId object = ObjectId::None; ///< The first goal behind it.
    std::string lockWords{};
    bool isUnsure = false;   ///< A lock whose key lies where the search did not finish.
    Cause* partOf = nullptr; ///< For a lock: what keeps the player from its key.

    [[nodiscard]] Cause& root() { return partOf ? partOf->root() : *this; }
};

class Blame {
public:
    explicit Blame(const Searched& searched) : m_searched(searched), m_maps(searched.maps)
    {
        for (const auto& [file, reach] : searched.reach.maps) {
            const auto isComplete = [](const VisitPointer& visit) { return visit->isComplete; };
            // Where the player never stands, that is the one thing to say.
            if (std::ranges::all_of(reach.visits, isComplete) && std::ranges::any_of(reach.visits, &Visit::survives))
                m_inquests.push_back(inquestOf(*m_maps.at(file), reach));
            else
                m_unjudged.push_back(file);
        }
        std::ranges::sort(m_inquests, {}, [](const Inquest& each) { return each.reach->order; });
    }

    std::vector<Alarm> run(std::map<fs::path, ObstacleFinder>& finders, const std::stop_token& cancel)
    {
        for (const Inquest& inquest : m_inquests)
            finders.try_emplace(inquest.map->map().file);
        parallelFor(m_inquests.size(), [&](std::size_t index) {
            Inquest& each = m_inquests[index];
            each.obstacles = &finders.at(each.map->map().file)
                                  .find(*each.map, each.from->visits, each.from->inventory, each.missed, cancel);
        });
        for (const Inquest& inquest : m_inquests) {
            for (const Obstacle& obstacle : *inquest.obstacles)
                m_causes.push_back({&inquest, &obstacle});
        }
        // A world has many seams that are walled on purpose, so a map is put down to a door if it can be.
        for (const bool bySeams : {false, true}) {
            for (Cause& cause : m_causes)
                addMapsBehind(cause, bySeams);
        }
        for (Cause& cause : m_causes)
            addGoalsBehind(cause);
        Cause unjudged;
        for (const fs::path& file : m_unjudged) {
            for (const fs::path& next : mapsNextTo(m_maps.at(file)->map()))
                claimMaps(unjudged, next);
        }
        for (Cause& cause : m_causes)
            traceKey(cause);
        std::vector<Alarm> alarms;
        for (const Cause& cause : m_causes) {
            if (!cause.partOf && !cause.isUnsure &&
                (cause.loss.goals > 0 || !cause.loss.maps.empty() || cause.loss.isEntered))
                alarms.push_back(alarmOf(cause));
        }
        addUnlinkedMaps(alarms);
        return alarms;
    }

private:
    [[nodiscard]] bool isUnreached(const fs::path& file) const
    {
        return m_maps.contains(file) && !m_searched.reach.maps.contains(file);
    }

    [[nodiscard]] Inquest inquestOf(const MapSummary& map, const MapReach& reach) const
    {
        Inquest inquest{&map, &reach, &reach};
        const PlayableMap& playable = map.map();
        const MapReach* main = m_searched.fromMain ? &m_searched.fromMain->maps.at(playable.file) : nullptr;
        std::set<ObjectId> wanted;
        std::set<ObjectId> cutOff;
        std::set<fs::path> leftFor;
        for (const Doorway& door : playable.ways.doors) {
            const auto target = map.targets().indexOf(door.object);
            if (isUnreached(door.target))
                wanted.insert(door.object);
            if (main && target && main->hasReached(*target))
                leftFor.insert(door.target);
        }
        for (const Doorway& door : playable.ways.doors) {
            const auto target = map.targets().indexOf(door.object);
            if (main && target && map.targets().all()[*target].isGoal && reach.hasReached(*target) &&
                !leftFor.contains(door.target) && door.target != playable.file) {
                cutOff.insert(door.object);
                inquest.from = main;
            }
        }
        for (const Part& part : map.parts()) {
            if (!part.isLock && !m_searched.reach.used.contains(part.id))
                wanted.insert(part.id.object);
        }
        const std::set<std::uint32_t> spare = reach.spareDoorsOf(map);
        for (std::uint32_t index = 0; index < map.targets().all().size(); ++index) {
            const Target& target = map.targets().all()[index];
            if (reach.hasReached(index) ? cutOff.contains(target.id)
                                        : (target.isGoal && !spare.contains(index)) || wanted.contains(target.id))
                inquest.missed.push_back({target.box.grown(target.distance),
                                          index,
                                          {},
                                          reach.targets.contains(index) && !reach.hasReached(index)});
        }
        const Rect bounds = mapBounds(playable.map).grown(playable.map.grid.tileSize.height / 2.0);
        for (const Seam& seam : playable.ways.seams) {
            // Just beyond the edge, since the wall may be the other map's.
            const Point corner{std::max(seam.box.x, bounds.x), std::max(seam.box.y, bounds.y)};
            if (isUnreached(seam.target))
                inquest.missed.push_back({Rect::spanning(corner, {std::min(seam.box.right(), bounds.right()),
                                                                  std::min(seam.box.bottom(), bounds.bottom())}),
                                          {},
                                          seam.target});
        }
        return inquest;
    }

    /// `first`, and all that is not reached and that it leads to.
    void claimMaps(Cause& cause, const fs::path& first)
    {
        std::vector<fs::path> open{first};
        while (!open.empty()) {
            const fs::path file = std::move(open.back());
            open.pop_back();
            if (!isUnreached(file) || !m_causeOfMap.emplace(file, cause.inquest ? &cause : nullptr).second)
                continue;
            cause.loss.maps.push_back(toUtf8(file.stem()));
            cause.loss.goals += goalsIn(*m_maps.at(file));
            std::ranges::move(mapsNextTo(m_maps.at(file)->map()), std::back_inserter(open));
        }
    }

    void addMapsBehind(Cause& cause, bool bySeams)
    {
        const MapSummary& map = *cause.inquest->map;
        for (const std::size_t index : cause.obstacle->behind) {
            const Missed& missed = cause.inquest->missed[index];
            if (!missed.target && bySeams)
                claimMaps(cause, missed.seam);
            for (const Doorway& door : map.map().ways.doors) {
                if (missed.target && door.object == map.targets().all()[*missed.target].id)
                    claimMaps(cause, door.target);
            }
        }
    }

    void addGoalsBehind(Cause& cause)
    {
        const MapSummary& map = *cause.inquest->map;
        std::optional<std::tuple<bool, bool, ObjectId>> first;
        for (const std::size_t index : cause.obstacle->behind) {
            const auto missed = cause.inquest->missed[index].target;
            if (!missed)
                continue;
            const Target& target = map.targets().all()[*missed];
            const bool isEntered = cause.inquest->reach->hasReached(*missed);
            cause.loss.goals += target.isGoal && !isEntered ? 1 : 0;
            m_causeOfObject[{map.map().file, target.id}] = &cause;
            const std::tuple rank(isEntered, !target.isGoal, target.id);
            first = std::min(rank, first.value_or(rank));
        }
        cause.loss.first = first ? nameOfTarget(map.map().map, get<2>(*first)) : Words::tr("the edge of the map");
        cause.object = first ? get<2>(*first) : ObjectId::None;
        cause.loss.isEntered = first && get<0>(*first);
    }

    [[nodiscard]] Cause* causeOf(const Part& key) const
    {
        if (const auto ofMap = m_causeOfMap.find(key.id.map); ofMap != m_causeOfMap.end())
            return ofMap->second;
        const auto found = m_causeOfObject.find({key.id.map, key.id.object});
        return found == m_causeOfObject.end() ? nullptr : found->second;
    }

    /// A lock whose key lies behind something else is no cause of its own.
    void traceKey(Cause& cause)
    {
        if (!cause.obstacle->lock)
            return;
        const Part& lock = *cause.obstacle->lock;
        KeyTrouble trouble = KeyTrouble::Nowhere;
        std::string name;
        Cause* other = nullptr;
        for (const auto& entry : m_maps) {
            for (const Part& key : entry.second->parts()) {
                if (!key.fits(lock))
                    continue;
                const bool isTaken = m_searched.reach.used.contains(key.id);
                const auto behind = m_causeOfMap.find(key.id.map);
                cause.isUnsure = cause.isUnsure || (!isTaken && (std::ranges::count(m_unjudged, key.id.map) > 0 ||
                                                                 (behind != m_causeOfMap.end() && !behind->second)));
                Cause* its = isTaken ? nullptr : causeOf(key);
                const KeyTrouble own =
                    isTaken ? (lock.spends || lock.count > 1 ? KeyTrouble::TooFew : KeyTrouble::NoWayBack)
                    : its && &its->root() == &cause ? KeyTrouble::BehindIt
                                                    : KeyTrouble::OutOfReach;
                other = own == KeyTrouble::OutOfReach && its ? &its->root() : other;
                if (trouble == KeyTrouble::Nowhere || own < trouble) {
                    trouble = own;
                    name = key.name;
                }
            }
        }
        cause.lockWords = describeLock(lock, name, trouble);
        if (!other)
            return;
        cause.partOf = other;
        other->loss.goals += cause.loss.goals;
        other->loss.maps.insert(other->loss.maps.end(), cause.loss.maps.begin(), cause.loss.maps.end());
    }

    [[nodiscard]] static Alarm alarmOf(const Cause& cause)
    {
        Loss loss = cause.loss;
        loss.isEntered = loss.isEntered && loss.goals == 0;
        Alarm alarm = alarmIn(cause.inquest->map->map(), loss.isEntered ? Severity::Warning : Severity::Error,
                              loss.isEntered ? "cut-off" : "no-route",
                              describeObstacle(*cause.obstacle, cause.lockWords, loss), cause.object);
        alarm.subject = cause.object == ObjectId::None && !loss.maps.empty() ? loss.maps.front() : "";
        alarm.place = cause.obstacle->place;
        alarm.attempt = cause.obstacle->attempt;
        return alarm;
    }

    void addUnlinkedMaps(std::vector<Alarm>& alarms)
    {
        std::set<fs::path> ledTo;
        for (const auto& [file, map] : m_maps) {
            for (const fs::path& next : mapsNextTo(map->map()))
                ledTo.insert(next == file ? fs::path() : next);
        }
        // Each group is named after the map that it would be entered by.
        for (const bool isLedTo : {false, true}) {
            for (const auto& [file, map] : m_maps) {
                Cause group;
                if (ledTo.contains(file) == isLedTo)
                    claimMaps(group, file);
                if (group.loss.maps.empty())
                    continue;
                const auto goal = std::ranges::find_if(map->targets().all(), &Target::isGoal);
                const std::string cause = Words::tr("no door or seam leads here from the start");
                group.loss.maps.erase(group.loss.maps.begin());
                if (goal != map->targets().all().end())
                    group.loss.first = nameOfTarget(map->map().map, goal->id);
                const bool losesMore = group.loss.goals > 0 || !group.loss.maps.empty();
                alarms.push_back(
                    alarmIn(map->map(), group.loss.goals > 0 ? m_searched.ofUnlinkedMaps : Severity::Warning,
                            "no-route", losesMore ? Words::tr("{}; {}", cause, describeLoss(group.loss)) : cause,
                            goal != map->targets().all().end() ? goal->id : ObjectId::None));
            }
        }
    }

    const Searched& m_searched;
    const MapSummaries& m_maps;
    std::vector<Inquest> m_inquests;
    std::vector<fs::path> m_unjudged;
    std::vector<Cause> m_causes;
    std::map<fs::path, Cause*> m_causeOfMap; ///< Null where there is none to name.
    std::map<std::pair<fs::path, ObjectId>, Cause*> m_causeOfObject;
};

} // namespace

Alarm alarmIn(const PlayableMap& map, Severity severity, std::string rule, std::string message, ObjectId object)
{
    const Layer* layer = map.map.layerOf(object);
    return {asFinding({.severity = severity,
                       .message = std::move(message),
                       .rule = std::move(rule),
                       .file = map.file,
                       .layer = layer ? layer->id : LayerId::None,
                       .object = object},
                      &map.map)};
}

std::vector<Alarm> blockedWays(const Searched& searched, std::map<fs::path, ObstacleFinder>& finders,
                               const std::stop_token& cancel)
{
    return Blame(searched).run(finders, cancel);
}

} // namespace sightline
