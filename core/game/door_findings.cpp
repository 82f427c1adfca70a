#include "core/game/door_findings.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/check/check_run.h"
#include "core/check/fixes.h"
#include "core/doors/map_spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

namespace sightline {
namespace {

/// The part that is wrong, spelled as it was probably meant. It is empty if no name is near enough.
DoorText nearestText(const Game& game, const Door& door)
{
    DoorText text;
    if (door.fault == Door::Fault::NoMap) {
        if (const IndexedMap* meant = game.names().nearest(door.text[DoorText::Map], *door.from))
            text[DoorText::Map] = MapSpelling(game, door.reader->rule()).of(meant->file, door.from->file, &door);
        return text;
    }
    const std::string wanted = foldCase(door.text[DoorText::Arrival]);
    const std::string& by = door.reader->rule().arrivalBy;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    door.to->outline.forEachObject([&](const Layer& layer, const Object& object) {
        const std::string name = by.empty() ? object.name : DoorHolder(door.to->outline, &layer, &object).valueOf(by);
        if (const auto distance = slipDistance(wanted, foldCase(name));
            distance && *distance < least && !wanted.empty()) {
            least = *distance;
            text[DoorText::Arrival] = name;
        }
    });
    return text;
}

std::string faultWith(const Door& door, const DoorText& nearest)
{
    const std::string name = toUtf8(door.target.filename());
    const std::string cause =
        door.fault == Door::Fault::NoMap
            ? Words::tr("the door leads to \"{}\", and there is no such map", door.text[DoorText::Map])
        : door.text[DoorText::Arrival].empty()
            ? Words::tr("the door arrives at object {}, which is not in {}", door.text[DoorText::ArrivalId], name)
            : Words::tr("the door arrives at \"{}\", which is not in {}", door.text[DoorText::Arrival], name);
    const std::string& meant = nearest[door.fault == Door::Fault::NoMap ? DoorText::Map : DoorText::Arrival];
    return meant.empty() ? cause : Words::tr("{}; did you mean \"{}\"?", cause, meant);
}

} // namespace

std::string faultOf(const Game& game, const Door& door)
{
    return door.fault == Door::Fault::None ? "" : faultWith(door, nearestText(game, door));
}

std::vector<Finding> doorFindings(const Game& game, const IndexedMap& map, WallFinder* walls)
{
    std::vector<Finding> findings;
    for (const Door& door : game.doorsFrom(&map)) {
        const auto report = [&](Severity severity, const std::string& cause) -> Finding& {
            Finding& finding = findings.emplace_back(Finding{.subject = door.property});
            Culprit{door.holder.layer, door.holder.object}.blame(
                finding, {severity, cause, std::string(brokenDoorRule), map.file});
            return finding;
        };
        if (door.fault != Door::Fault::None) {
            const DoorText nearest = nearestText(game, door);
            Finding& finding = report(Severity::Error, faultWith(door, nearest));
            for (const auto& value : door.reader->valuesFor(door.holder, door.property, nearest)) {
                finding.fix = fixIds::useNearestName;
                finding.mended = value;
            }
        } else if (const auto box = door.arrivalBox();
                   box && !door.to->outline.grid.infinite &&
                   !box->intersects(door.to->bounds.grown(door.arrivalObject || box->isEmpty() ? 1e-6 : 0))) {
            report(Severity::Warning, Words::tr("the door arrives outside {}", toUtf8(door.target.filename())));
        } else if (walls && walls->isInWall(game, door)) {
            report(Severity::Warning, Words::tr("the door arrives in a wall of {}", toUtf8(door.target.filename())));
        }
    }
    return findings;
}

std::string describe(const DoorRule& rule)
{
    std::vector<std::string> parts{!rule.pattern.empty() ? Words::tr("\"{}\" holds \"{}\"", rule.property, rule.pattern)
                                   : rule.map == DoorRule::ownClass ? Words::tr("an object's class names the map")
                                   : rule.map == DoorRule::ownName  ? Words::tr("an object's name names the map")
                                                                    : Words::tr("\"{}\" names the map", rule.map)};
    if (!rule.column.empty())
        parts.push_back(Words::tr("\"{}\" and \"{}\" give the cell", rule.column, rule.row));
    if (!rule.x.empty())
        parts.push_back(Words::tr("\"{}\" and \"{}\" give the pixel", rule.x, rule.y));
    if (const std::string& name = rule.arrival.empty() ? rule.arrivalId : rule.arrival; !name.empty())
        parts.push_back(Words::tr("\"{}\" gives the object that one arrives at", name));
    if (!rule.cameFrom.empty())
        parts.push_back(Words::tr("one arrives where \"{}\" names the map just left", rule.cameFrom));
    if (rule.leadsBack)
        parts.push_back(Words::tr("one arrives at the door that leads back"));
    if (!rule.places.empty())
        parts.push_back(Words::tr("these places are no maps: {}", fmt::join(rule.places, ", ")));
    return fmt::format("{}", fmt::join(parts, "; "));
}

Status confirmGuesses(const Game& game)
{
    return changeTopSettings(game.index().settingsFile,
                             [&](Settings& settings) { settings.doors = game.rulesOf(nullptr); });
}

} // namespace sightline
