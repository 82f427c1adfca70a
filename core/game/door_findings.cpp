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
        const IndexedMap* meant = game.names().nearest(door.text[DoorText::Map], *door.from);
        if (!meant)
            return text;
        const SpelledName old(door.text[DoorText::Map]);
        text[DoorText::Map] = old.start + old.folders + toUtf8(meant->file.stem()) + old.suffix;
        if (door.isFile() || game.names().find(text[DoorText::Map], *door.from) != meant ||
            (old.stem != foldCase(old.stem) && wordsOfName(old.stem).size() == 1))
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
                door.from->outline, finding, {severity, cause, std::string(brokenDoorRule), map.file});
            return finding;
        };
        if (door.fault != Door::Fault::None) {
            const DoorText nearest = walls ? nearestText(game, door) : DoorText();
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

} // namespace sightline
