#include "core/doors/game_layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>

namespace sightline {
namespace {

const IndexedMap* startMapOf(const GameIndex& index)
{
    return index.find(FileRef(index.settings()->start.map, index.settingsFile.parent_path()).path());
}

std::size_t countTargets(const Game& game, const IndexedMap* map)
{
    std::set<const IndexedMap*> targets;
    std::ranges::transform(game.doorsFrom(map), std::inserter(targets, targets.end()), &Door::to);
    return targets.size();
}

/// From the middle of the map towards the door, at a length of at most 1 on each axis.
Point sideOfDoor(const Door& door)
{
    const Rect& bounds = door.from->bounds;
    const Point away = door.box().value_or(bounds).center() - bounds.center();
    return {std::clamp(2 * away.x / std::max(bounds.width, 1.0), -1.0, 1.0),
            std::clamp(2 * away.y / std::max(bounds.height, 1.0), -1.0, 1.0)};
}

/// One set of maps that doors join, about the cell 0,0.
class Island {
public:
    std::vector<GameLayout::Spot> spots;
    CellRect box;

    Island(const Game& game, const IndexedMap* first, std::set<const IndexedMap*>& waiting)
    {
        waiting.erase(first);
        put(first, {});
        for (std::size_t next = 0; next < spots.size(); ++next) {
            const GameLayout::Spot here = spots[next];
            std::vector<std::pair<const IndexedMap*, Point>> near;
            for (const Door& door : game.doorsFrom(here.map)) {
                if (waiting.erase(door.to) > 0)
                    near.emplace_back(door.to, sideOfDoor(door));
            }
            for (const Door* door : game.doorsInto(here.map)) {
                if (waiting.erase(door->from) > 0)
                    near.emplace_back(door->from, sideOfDoor(*door) * -1);
            }
            // Houses keep close to their town. A road, whose door is at the edge, leaves room for its own.
            const auto roomOf = [&](const IndexedMap* map) {
                return std::sqrt(static_cast<double>(countTargets(game, map)));
            };
            std::ranges::stable_sort(near, {}, [&](const auto& each) { return roomOf(each.first); });
            for (const auto& [map, side] : near) {
                const Point way = length(side) > 0 ? side * (1 / length(side)) : Point{1, 0};
                put(map, Point{1.0 * here.cell.x, 1.0 * here.cell.y} + way * std::max(1.0, 0.7 * roomOf(map)));
            }
        }
    }

private:
    void put(const IndexedMap* map, Point wanted)
    {
        const CellPos middle{floorToInt(wanted.x + 0.5), floorToInt(wanted.y + 0.5)};
        std::optional<std::pair<double, CellPos>> best;
        for (int ring = 0; !best; ++ring) {
            for (int y = -ring; y <= ring; ++y) {
                for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                    const CellPos cell = middle + CellPos{x, y};
                    const double distance = length(Point{1.0 * cell.x, 1.0 * cell.y} - wanted);
                    if (!m_taken.contains(cell) && (!best || distance < best->first))
                        best = {distance, cell};
                }
            }
        }
        const CellPos cell = best->second;
        m_taken.insert(cell);
        spots.push_back({map, cell});
        box = box.united({cell.x, cell.y, 1, 1});
    }

    std::set<CellPos> m_taken;
};

} // namespace

const IndexedMap* mainMapOf(const Game& game, std::span<const IndexedMap* const> among)
{
    if (const IndexedMap* start = startMapOf(game.index()); std::ranges::count(among, start) > 0)
        return start;
    const auto weight = [&](const IndexedMap* map) {
        return std::tuple(!map->failure, !map->isRules, countTargets(game, map));
    };
    return among.empty() ? nullptr : *std::ranges::max_element(among, {}, weight);
}

GameLayout layOutGame(const Game& game)
{
    std::vector<const IndexedMap*> joined;
    std::vector<const IndexedMap*> apart;
    const IndexedMap* start = startMapOf(game.index());
    for (const auto& map : game.index().maps) {
        const bool isLedTo =
            std::ranges::any_of(game.doorsInto(map.get()), [](const Door* door) { return door->from != door->to; });
        if (!map->isRules)
            (isLedTo || map.get() == start ? joined : apart).push_back(map.get());
    }
    std::ranges::stable_sort(joined, std::greater(), [&](const IndexedMap* map) { return game.doorsFrom(map).size(); });
    std::set<const IndexedMap*> waiting(joined.begin(), joined.end());
    std::vector<Island> islands;
    int width = 1;
    auto cells = std::ssize(apart);
    for (const IndexedMap* map : joined) {
        if (!waiting.contains(map))
            continue;
        const CellRect& box = islands.emplace_back(game, map, waiting).box;
        width = std::max(width, box.width);
        cells += std::int64_t{box.width + 1} * (box.height + 1);
    }
    // About as wide as a screen is for its height.
    width = std::max(width, floorToInt(1.45 * std::sqrt(static_cast<double>(cells))) + 1);
    std::ranges::stable_sort(islands, std::greater(), [](const Island& island) { return island.box.height; });

    GameLayout layout;
    CellPos corner;
    int bottom = -1;
    for (const Island& island : islands) {
        if (corner.x + island.box.width > width)
            corner = {0, bottom + 1};
        for (const GameLayout::Spot& spot : island.spots)
            layout.spots.push_back({spot.map, spot.cell - CellPos{island.box.x, island.box.y} + corner});
        bottom = std::max(bottom, corner.y + island.box.height);
        corner.x += island.box.width + 1;
    }
    for (int count = 0; const IndexedMap* map : apart) {
        layout.spots.push_back({map, {count % width, bottom + 1 + count / width}, true});
        ++count;
    }

    std::map<const IndexedMap*, std::size_t> spotOf;
    for (std::size_t spot = 0; spot < layout.spots.size(); ++spot)
        spotOf[layout.spots[spot].map] = spot;
    for (const Door& door : game.doors()) {
        if (door.to != door.from && spotOf.contains(door.to) && spotOf.contains(door.from))
            layout.links.emplace(spotOf[door.from], spotOf[door.to]);
    }
    return layout;
}

} // namespace sightline
