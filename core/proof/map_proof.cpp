#include "core/proof/map_proof.h"

#include "core/proof/verdicts.h"

namespace sightline {
namespace {

/// A place at which the proof begins.
struct WayIn {
    Beginning beginning{};
    std::filesystem::path from{}; ///< The map whose door or seam leads here.
    bool isMain = false;
};

/// The middles of the player's box at one end of each opening in a seam, with the map beyond.
std::vector<std::pair<Point, std::filesystem::path>> openingsOf(const PlayableMap& map, const MapSource& neighbours)
{
    std::vector<std::pair<Point, std::filesystem::path>> openings;
    const auto made = Stage::make(map, {.from = mapBounds(map.map).center()}, neighbours, broughtInto(map));
    if (!made)
        return openings;
    Collider& collider = (*made)->collider();
    const Rect bounds = mapBounds(map.map);
    const Size tile = map.map.grid.tileSize.toSize();
    const Size box = collider.box();
    const bool isSideOn = (*made)->physics().model == MovementModel::Platformer;
    const Point inCell{(tile.width - box.width) / 2, (tile.height - box.height) * (isSideOn ? 1 : 0.5)};
    for (const Point out : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        const Point first =
            bounds.topLeft() + inCell +
            Point{out.x > 0 ? bounds.width - tile.width : 0, out.y > 0 ? bounds.height - tile.height : 0};
        const Point step = out.x == 0 ? Point{tile.width, 0} : Point{0, tile.height};
        const Point across{out.x * tile.width, out.y * tile.height};
        bool wasOpen = false;
        for (int cell = floorToInt(out.x == 0 ? bounds.width / tile.width : bounds.height / tile.height); cell-- > 0;) {
            const Point at = first + step * cell;
            const auto seam = (*made)->seamUnder({.at = at + across});
            const bool isOpen = seam && !collider.isInsideSolid(at) && !collider.sweep(at, across).hit;
            if (isOpen && !wasOpen)
                openings.emplace_back(collider.boxAt(at).center(), map.ways.seams[seam.value_or(0)].target);
            wasOpen = isOpen;
        }
    }
    return openings;
}

std::vector<WayIn> waysInto(const PlayableMap& map, const Arrival& arrival, const Inventory& inventory,
                            const MapSource& neighbours)
{
    const bool isEquipped = inventory != Inventory();
    std::vector<WayIn> ways;
    const auto add = [&](Point center, std::filesystem::path from, bool isMain) {
        ways.push_back(
            {{map.file, {{.from = center}}, {.isEquipped = isEquipped, .from = center}}, std::move(from), isMain});
    };
    if (Stage::make(map, arrival))
        ways.push_back({{map.file, {arrival}, {.isEquipped = isEquipped}}, {}, true});
    for (const Entrance& entrance : entrancesOf(map)) {
        const auto stage = Stage::make(map, {.entrances = {entrance.place}}, {}, inventory);
        if (stage && (*stage)->entrance() && !(*stage)->isStuck())
            add((*stage)->boxOf((*stage)->start()).center(), entrance.from, entrance.from.empty());
    }
    if (neighbours && !map.ways.seams.empty()) {
        for (const auto& [center, from] : openingsOf(map, neighbours))
            add(center, from, false);
    }
    return ways;
}

GameReach searchFrom(MapSummary& summary, std::span<const WayIn> ways, const Inventory& inventory,
                     const std::stop_token& cancel)
{
    std::vector<Beginning> beginnings;
    std::ranges::transform(ways, std::back_inserter(beginnings), &WayIn::beginning);
    return searchGame({{summary.map().file, &summary}}, beginnings, inventory, cancel);
}

/// Puts the main ways first, and searches from them. One more is main if the player can walk round to it through the
/// map next door, or if the map has no start to prefer and it leads to the others.
GameReach searchFromMain(MapSummary& summary, std::vector<WayIn>& ways, const Inventory& inventory,
                         const std::stop_token& cancel)
{
    const PlayableMap& map = summary.map();
    const bool hasStart = map.playerAndZones.player() != ObjectId::None || !startsOf(map).empty();
    for (;;) {
        const std::span others(std::stable_partition(ways.begin(), ways.end(), std::mem_fn(&WayIn::isMain)),
                               ways.end());
        GameReach found = searchFrom(summary, std::span(ways).first(ways.size() - others.size()), inventory, cancel);
        if (!found.isComplete)
            return found;
        const MapReach& reach = found.maps.at(map.file);
        std::set<std::filesystem::path> leftFor;
        for (const VisitPointer& visit : reach.visits)
            std::ranges::transform(visit->ways, std::inserter(leftFor, leftFor.end()), &Visit::Way::into);
        for (WayIn& way : others)
            way.isMain = leftFor.contains(way.from);
        for (auto way = others.begin();
             way != others.end() && !hasStart && std::ranges::none_of(others, &WayIn::isMain); ++way)
            way->isMain = summary.visit(way->beginning.entry, inventory, reach.visits, cancel)->joinsEarlier;
        if (std::ranges::none_of(others, &WayIn::isMain))
            return found;
    }
}

/// Whoever has left the map with its pickups may come back with them by any door. This adds what that opens.
void addReturns(GameReach& all, MapSummary& summary, std::vector<WayIn> ways, const std::stop_token& cancel)
{
    const PlayableMap& map = summary.map();
    MapReach& reach = all.maps.at(map.file);
    std::erase_if(ways, [](const WayIn& way) { return way.from.empty(); });
    const auto missesGoals = [&] {
        const std::vector<Target>& targets = summary.targets().all();
        for (std::uint32_t index = 0; index < targets.size(); ++index) {
            if (targets[index].isGoal && !reach.hasReached(index))
                return true;
        }
        return false;
    };
    for (std::size_t had = 0; !ways.empty() && all.isComplete && all.used.size() > had && missesGoals();) {
        had = all.used.size();
        std::vector<ObjectId> taken;
        for (const Part& part : summary.parts()) {
            if (!part.isLock && part.id.object != ObjectId::None && all.used.contains(part.id))
                taken.push_back(map.map.findObject(part.id.object)->publicId());
        }
        for (WayIn& way : ways)
            way.beginning.opening.taken = taken;
        GameReach again = searchFrom(summary, ways, inventoryAt(ways.front().beginning.opening, map), cancel);
        all.isComplete = again.isComplete;
        all.used.merge(again.used);
        MapReach& more = again.maps[map.file];
        reach.inventory = more.inventory;
        reach.visits.insert(reach.visits.end(), more.visits.begin(), more.visits.end());
        for (auto& [index, reached] : more.targets) {
            reached.turn.first += reach.visits.size();
            if (!reach.hasReached(index))
                reach.targets[index] = std::move(reached);
        }
    }
}

} // namespace

Result<Proof> proveMap(const std::shared_ptr<const PlayableMap>& map, const Arrival& arrival,
                       const MapProofOptions& options)
{
    const bool isEntered = !map->ways.arrivals.empty() || !map->ways.seams.empty();
    const Inventory inventory = isEntered ? broughtInto(*map) : Inventory();
    std::vector<WayIn> ways = waysInto(*map, arrival, inventory, options.neighbours);
    if (ways.empty())
        return failure(Stage::make(*map, arrival).error());
    ways.front().isMain = true;
    MapSummary::Options ofSummary{.keepsPlaces = options.keepsPlaces};
    for (const WayIn& way : ways)
        ofSummary.starts.push_back(way.beginning.entry.arrival);
    MapSummary summary(map, std::move(ofSummary));

    const GameReach fromMain = searchFromMain(summary, ways, inventory, options.cancel);
    const bool hasOthers = fromMain.isComplete && !ways.back().isMain;
    GameReach fromAll = hasOthers ? searchFrom(summary, ways, inventory, options.cancel) : fromMain;
    if (fromAll.isComplete)
        addReturns(fromAll, summary, ways, options.cancel);
    std::map<std::filesystem::path, ObstacleFinder> finders;
    return judge({{{map->file, &summary}}, fromAll, hasOthers ? &fromMain : nullptr}, map->file, finders,
                 options.cancel);
}

} // namespace sightline
