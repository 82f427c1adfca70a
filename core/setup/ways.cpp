#include "core/setup/ways.h"

#include "core/base/spelling.h"
#include "core/geometry/polygon.h"
#include "core/play/solids/sides.h"
#include "core/worlds/world_edits.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace sightline {

namespace fs = std::filesystem;

namespace {

/// A map's own property such as `north` names the map that lies on that side.
std::optional<Seam> seamOfDoor(const Door& door)
{
    std::bitset<4> sides;
    for (const std::string& word : wordsOfName(door.property))
        sides |= sidesListedIn(word).value_or(0);
    if (!door.to || sides.count() != 1)
        return std::nullopt;
    const Rect& own = door.from->bounds;
    const Rect& other = door.to->bounds;
    const Point corner{sides[1]   ? own.right()
                       : sides[3] ? own.x - other.width
                                  : own.x,
                       sides[2]   ? own.bottom()
                       : sides[0] ? own.y - other.height
                                  : own.y};
    return Seam{door.target, corner - other.topLeft(), {corner.x, corner.y, other.width, other.height}};
}

std::vector<Seam> seamsOf(const GameIndex& index, const IndexedMap& map)
{
    const IndexedWorld* world = index.worldOf(map.file);
    if (!world)
        return {};
    const std::vector<MapInWorld> placed = placeWorld(index, *world);
    const MapInWorld& own = *std::ranges::find(placed, map.file, &MapInWorld::file);
    std::vector<Seam> seams;
    for (const MapInWorld& other : placed) {
        // Maps may overlap, and then this one counts as far as it reaches.
        for (const Rect& part :
             other.map && !other.map->failure ? partsOutside(other.box, own.box) : std::vector<Rect>()) {
            if (part.intersects(own.box.grown(1)))
                seams.push_back({other.file, other.origin - own.origin, part.translated(own.origin * -1)});
        }
    }
    return seams;
}

Ways waysOf(const Game& game, const IndexedMap& map)
{
    Ways ways{.seams = seamsOf(game.index(), map)};
    for (const Door* door : game.doorsInto(&map)) {
        if (const auto box = door->arrivalBox(); box && door->from != &map)
            ways.arrivals.push_back(
                {*box, door->arrivalObject ? door->arrivalObject->id : ObjectId::None, door->from->file});
    }
    for (const Door& door : game.doorsFrom(&map)) {
        const DoorRule& rule = door.reader->rule();
        if (const auto seam = door.holder.layer ? std::nullopt : seamOfDoor(door))
            ways.seams.push_back(*seam);
        else if (door.holder.layer && !door.target.empty())
            ways.doors.push_back({door.objectId(), door.layerId(), door.target, door.arrivalBox(),
                                  rule.press && (rule.instant.empty() || !picksProperty({.properties = {rule.instant}},
                                                                                        door.holder.properties))});
    }
    return ways;
}

} // namespace

GameKnowledge knowledgeOf(const Game& game, const SetUp& setUp, const fs::path& map)
{
    const GameIndex& index = game.index();
    const IndexedMap* entry = index.find(map);
    GameKnowledge knowledge{setUp.of(map).settings, entry && !entry->failure ? waysOf(game, *entry) : Ways()};
    const std::string& first = index.settings()->start.map;
    knowledge.ways.isFirst = first.empty() ? map == setUp.firstMap
                                           : isSamePlace(FileRef(first, index.settingsFile.parent_path()).path(), map);
    knowledge.ways.layersOfGame = setUp.layersOfGame;
    return knowledge;
}

} // namespace sightline
