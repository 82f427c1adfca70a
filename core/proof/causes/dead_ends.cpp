#include "core/proof/causes/dead_ends.h"

#include "core/base/words.h"
#include "core/proof/causes/cause_words.h"

namespace sightline {
namespace {

/// The goal with the longest route, in a map that has neither an ending nor a way on. Null in any other.
const Target* lastGoalOf(const MapSummary& map, const MapReach& reach)
{
    const PlayableMap& playable = map.map();
    std::set<std::filesystem::path> onward;
    for (const Doorway& door : playable.ways.doors)
        onward.insert(door.target);
    for (const Seam& seam : playable.ways.seams)
        onward.insert(seam.target);
    onward.erase(playable.file);
    // A lone map does not know which way it was entered by, but a level with one way in has only that.
    const bool hasOneWayIn = reach.from.empty() && !playable.ways.isFirst && !playable.ways.arrivals.empty();
    onward.erase(hasOneWayIn ? playable.ways.arrivals.front().from : reach.from);
    if (!onward.empty() || std::ranges::any_of(map.targets().all(), &Target::isEnding))
        return nullptr;
    const Target* last = nullptr;
    int longest = -1;
    for (const auto& [index, reached] : reach.targets) {
        if (const Target& target = map.targets().all()[index];
            target.isGoal && reached.survives && reached.route.steps() > longest) {
            longest = reached.route.steps();
            last = &target;
        }
    }
    return last;
}

void addTraps(std::vector<Alarm>& alarms, const MapSummary& map, const MapReach& reach, std::span<const Alarm> blocked)
{
    const PlayableMap& playable = map.map();
    const double tile = playable.map.grid.tileSize.height;
    std::vector<Rect> excused;
    if (const Target* last = reach.traps.empty() ? nullptr : lastGoalOf(map, reach))
        excused.push_back(last->box.grown(last->distance + 0.01));
    for (const Alarm& alarm : blocked) {
        if (alarm.problem.file == playable.file && !alarm.attempt.empty())
            excused.push_back(Subject::at(alarm.attempt.back()).body.grown(tile));
    }
    // The same pit is found again with each new inventory.
    std::vector<Rect> told;
    for (const MapReach::Trap& trap : reach.traps) {
        const auto meets = [](const Rect& area) {
            return [area](const Rect& other) { return other.intersects(area); };
        };
        if (std::ranges::any_of(excused, meets(trap.area)) || std::ranges::any_of(told, meets(trap.floor)))
            continue;
        told.push_back(trap.floor);
        // The search's own places shift with any edit, and an accepted finding must keep its name.
        const auto snapped = [tile](Point at) {
            return Point{std::round(at.x / tile) * tile, std::round(at.y / tile) * tile};
        };
        const Rect place =
            Rect::spanning(snapped(trap.floor.topLeft()), snapped({trap.floor.right(), trap.floor.bottom()}));
        Alarm& alarm = alarms.emplace_back(alarmIn(
            playable, Severity::Warning, "dead-end",
            !reach.from.empty() && playable.ways.doors.empty() && playable.ways.seams.empty()
                ? Words::tr("the place at {} is a dead end: the player can get in, but no door leads out of this map",
                            placeWords(place))
                : Words::tr(
                      "the place at {} is a dead end: the player can get in, but not to an exit or back to the start",
                      placeWords(place))));
        alarm.subject = placeWords(place);
        alarm.place = trap.floor;
        alarm.route = trap.route;
    }
}

Alarm alarmOfLock(const WrongLock& wrong, const PlayableMap& map)
{
    const std::string at = placeWords(wrong.lock.box());
    Alarm alarm = alarmIn(
        map, Severity::Warning, "dead-end",
        wrong.isAvoidable
            ? Words::trCount(
                  "a key that is spent on the {1} at {2} is missing elsewhere; {0} goal is then lost for good",
                  "a key that is spent on the {1} at {2} is missing elsewhere; {0} goals are then lost for good",
                  wrong.lostGoals, wrong.lock.name, at)
            : Words::trCount(
                  "there are too few keys for all locks: one spent on the {1} at {2} loses {0} goal for good",
                  "there are too few keys for all locks: one spent on the {1} at {2} loses {0} goals for good",
                  wrong.lostGoals, wrong.lock.name, at),
        wrong.lock.id.object);
    alarm.subject =
        wrong.lock.id.object == ObjectId::None ? fmt::format("{},{}", wrong.lock.id.column, wrong.lock.id.row) : "";
    alarm.place = wrong.lock.box();
    alarm.route = wrong.route;
    return alarm;
}

} // namespace

std::vector<Alarm> deadEnds(const Searched& searched, std::span<const Alarm> blocked)
{
    std::vector<Alarm> alarms;
    for (const auto& [file, reach] : searched.reach.maps)
        addTraps(alarms, *searched.maps.at(file), reach, blocked);
    for (WrongLock wrong : searched.reach.wrongLocks) {
        // It may have been pushed from the map next door, and then its boxes count from there.
        const MapSummary& map = *searched.maps.at(wrong.lock.id.map);
        wrong.lock = *std::ranges::find(map.parts(), wrong.lock.id, &Part::id);
        alarms.push_back(alarmOfLock(wrong, map.map()));
    }
    return alarms;
}

} // namespace sightline
