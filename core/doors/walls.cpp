#include "core/doors/walls.h"

#include "core/model/resolve.h"

#include <algorithm>
#include <array>
#include <optional>

namespace sightline {
namespace {

/// Where the player would stand. A door says too little about that, since it is often set into a wall.
std::optional<Point> standingPoint(const Game& game, const Door& door)
{
    const auto isArrival = [&](const Door& other) { return other.holder.object == door.arrivalObject; };
    if (door.arrivalObject && ((!door.holder.className().empty() &&
                                classOf(door.to->outline, *door.arrivalObject) == door.holder.className()) ||
                               std::ranges::any_of(game.doorsFrom(door.to), isArrival)))
        return std::nullopt;
    const auto box = door.arrivalBox();
    return box ? std::optional(box->center()) : std::nullopt;
}

} // namespace

bool isSolidAt(Solids& solids, Point point)
{
    const auto isInside = [&](Point offset) {
        const Rect probe = Rect{point.x + offset.x, point.y + offset.y}.grown(0.01);
        bool isSolid = false;
        const auto look = [&](const Solid& solid) {
            isSolid = isSolid || (solid.surface == Surface::Solid && solid.figure.closed &&
                                  solid.figure.overlaps(probe.translated(solid.offset * -1)));
        };
        solids.forEachTile(probe, look);
        solids.forEachObject(probe, look);
        return isSolid;
    };
    return std::ranges::all_of(std::array<Point, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}, isInside);
}

bool WallFinder::isInWall(const Game& game, const Door& door)
{
    const auto point = standingPoint(game, door);
    const auto settings = point ? game.index().settingsOf(*door.to) : Shared<Settings>();
    if (!point || !settings)
        return false;
    const std::pair key(point->x, point->y);
    if (const std::scoped_lock lock(m_mutex); !door.to->held) {
        const Answers& known = m_answers[door.target];
        if (known.stamp == door.to->stamp && known.settings == *settings && known.byPoint.contains(key))
            return known.byPoint.at(key);
    }
    const Result<Map> map = door.to->withCells();
    if (!map)
        return false;
    Solids solids(*map, ObjectIndex(*map), solidsOf(*map, **settings), ObjectId::None);
    if (door.to->held)
        return isSolidAt(solids, *point);
    Answers answers{door.to->stamp, *settings};
    for (const Door* other : game.doorsInto(door.to)) {
        if (const auto its = standingPoint(game, *other))
            answers.byPoint[{its->x, its->y}] = isSolidAt(solids, *its);
    }
    const std::scoped_lock lock(m_mutex);
    return (m_answers[door.target] = std::move(answers)).byPoint.at(key);
}

} // namespace sightline
