#include "core/proof/causes/obstacles.h"

#include "core/proof/causes/landscape.h"
#include "core/proof/causes/near_miss.h"
#include "core/proof/game_search.h"

namespace sightline {
namespace {

using Kind = Obstacle::Kind;
using Ground = Landscape::Ground;

/// The first thing in the way to some of what was missed.
struct Suspect {
    Kind kind = Kind::Unclear;
    Rect place{};
    bool isLedge = false;
    std::optional<Part> lock{};
    std::optional<Landscape::Spot> beyond{}; ///< Where a player would be that had got past it.
    float cost = 0;
    std::set<std::size_t> behind{};
    std::string className{}; ///< Of what was missed, if that is itself out of reach.
};

/// Guesses a cause for each miss from the landscape, and then tries the guesses: it puts the player just beyond one,
/// and all that can be reached from there has that one cause.
class Inquiry {
public:
    Inquiry(const MapSummary& map, Stage& stage, const std::vector<VisitPointer>& visits, const Inventory& inventory,
            const std::vector<Missed>& missed, const std::stop_token& cancel)
        : m_map(map), m_stage(stage), m_visits(visits), m_inventory(inventory), m_missed(missed), m_cancel(cancel),
          m_tile(stage.map().grid.tileSize.height), m_reached(placesOfVisits()),
          m_landscape(stage, areaOfInterest(), m_reached)
    {}

    std::vector<Obstacle> run()
    {
        for (std::size_t index = 0; index < m_missed.size() && !m_cancel.stop_requested(); ++index)
            file(index);
        std::ranges::stable_sort(m_suspects, {}, &Suspect::cost);
        if (m_suspects.size() > 1)
            tryEach();
        // The one that opens the most takes all that it opens.
        std::ranges::stable_sort(m_suspects, std::greater(), [](const Suspect& each) { return each.behind.size(); });
        std::set<std::size_t> taken;
        for (Suspect& suspect : m_suspects)
            std::erase_if(suspect.behind, [&](std::size_t index) { return !taken.insert(index).second; });
        std::erase_if(m_suspects, [](const Suspect& each) { return each.behind.empty(); });
        std::ranges::stable_sort(m_suspects, {}, &Suspect::cost);
        std::vector<Obstacle> obstacles;
        for (const Suspect& suspect : m_suspects)
            obstacles.push_back(obstacleOf(suspect, obstacles.size()));
        return obstacles;
    }

private:
    [[nodiscard]] std::vector<std::shared_ptr<const Places>> placesOfVisits() const
    {
        std::vector<std::shared_ptr<const Places>> all;
        for (const VisitPointer& visit : m_visits) {
            const auto places = visit->places || visit->states == 0
                                    ? visit->places
                                    : m_map
                                          .search(visit->entry, visit->inventory, visit->earlier,
                                                  {m_map.map().settings.searchBudget, m_cancel, visit->grain})
                                          ->places;
            if (places)
                all.push_back(places);
        }
        return all;
    }

    [[nodiscard]] Rect areaOfInterest() const
    {
        Rect area = m_stage.boxOf(m_stage.start());
        for (const auto& places : m_reached) {
            for (const State& state : places->states)
                area = area.united(places->boxOf(state));
        }
        for (const Missed& each : m_missed)
            area = area.united(each.box);
        area = area.grown(32 * m_tile);
        const Rect map = m_stage.arena().grown(m_tile);
        const Point corner{std::max(area.x, map.x), std::max(area.y, map.y - 2 * m_tile)};
        return Rect::spanning(corner,
                              {std::min(area.right(), map.right()), std::min(area.bottom(), m_stage.arena().bottom())});
    }

    [[nodiscard]] bool isSideOn() const { return m_stage.physics().model == MovementModel::Platformer; }

    /// The part of the thing that the box at `spot` has run into.
    void describeBarrier(Suspect& suspect, Landscape::Spot spot, Landscape::Spot middle) const
    {
        const Ground ground = m_landscape.groundAt(spot);
        const Rect box = m_landscape.boxAt(middle);
        constexpr std::array kinds{Kind::Unclear, Kind::Unclear, Kind::Lock, Kind::Breakable,
                                   Kind::Water,   Kind::Hazard,  Kind::Wall, Kind::Wall};
        suspect.kind = kinds[static_cast<std::size_t>(ground)];
        suspect.place = Subject::at(box.center()).body.grown(m_tile / 2);
        for (const Part& part : m_stage.parts()) {
            if (ground == Ground::Lock && part.isLock && !m_stage.inventory().isDoneWith(part) &&
                part.box().intersects(m_landscape.boxAt(spot))) {
                suspect.lock = part;
                suspect.place = part.box();
            }
        }
    }

    /// Whether a thinner player would get along all of those spots.
    [[nodiscard]] bool isOnlyNarrow(std::span<const Landscape::Spot> spots) const
    {
        const auto passesAt = [&](Point share) {
            const auto pointIn = [&](Landscape::Spot spot) {
                const Rect box = m_landscape.boxAt(spot);
                return box.topLeft() + Point{box.width * share.x, box.height * share.y};
            };
            for (std::size_t index = 1; index < spots.size(); ++index) {
                bool isFree = true;
                const Rect line = Rect::spanning(pointIn(spots[index - 1]), pointIn(spots[index])).grown(0.5);
                m_stage.collider().forEachObstacle(line, [&](const Solid& solid) {
                    isFree = isFree && (solid.surface != Surface::Solid ||
                                        !solid.figure.overlaps(line.translated(solid.offset * -1)));
                });
                if (!isFree)
                    return false;
            }
            return true;
        };
        return passesAt({0.5, 0.5}) || passesAt({0.5, 0.85});
    }

    /// Seen from above, a way that meets no solid may be barred by a door on it.
    [[nodiscard]] Suspect suspectOnOpenGround(const std::vector<Landscape::Spot>& way) const
    {
        const Landscape::Spot beyond = way[std::min<std::size_t>(3, way.size() - 1)];
        const Rect from = m_landscape.boxAt(way.front());
        Suspect suspect{.place = m_landscape.boxAt(way[1]), .beyond = beyond};
        for (const Doorway& door : m_stage.doors()) {
            const auto target = m_map.targets().indexOf(door.object);
            if (target && !door.needsPress && m_map.targets().all()[*target].box.intersects(from))
                suspect = {Kind::Door, m_map.targets().all()[*target].box, false, {}, beyond};
        }
        return suspect;
    }

    [[nodiscard]] Suspect suspectOn(const std::vector<Landscape::Spot>& way, const Missed& missed) const
    {
        const auto isOpen = [this](Landscape::Spot spot) { return Landscape::isOpen(m_landscape.groundAt(spot)); };
        const auto barrier = std::ranges::find_if_not(way, isOpen);
        const auto ledge = std::find_if(way.begin(), barrier, [this](Landscape::Spot spot) {
            return isSideOn() && m_landscape.groundAt(spot) == Ground::Floor && !m_landscape.isTrodden(spot);
        });
        Suspect suspect{.place = missed.box, .cost = m_landscape.costOf(way.back())};
        const auto isItself = [&](const Part& part) {
            return missed.target && part.id.object == m_map.targets().all()[*missed.target].id &&
                   part.id.map == m_stage.file();
        };
        const auto itself = std::ranges::find_if(m_stage.parts(), isItself);
        if (itself != m_stage.parts().end() && m_stage.isLocked(itself->id.object) &&
            m_landscape.costOf(way.back()) < 30) {
            suspect = {Kind::Lock, itself->box(), false, *itself};
        } else if (const auto edge = std::adjacent_find(
                       way.begin(), barrier,
                       [this](Landscape::Spot from, Landscape::Spot to) { return m_landscape.isBarred(from, to); });
                   edge != barrier) {
            const Point middle = m_landscape.boxAt(*edge).united(m_landscape.boxAt(edge[1])).center();
            suspect = {Kind::Wall,
                       Subject::at(middle).body.grown(m_tile / 2),
                       false,
                       {},
                       edge[std::min<std::ptrdiff_t>(m_stage.physics().cell ? 1 : 2, barrier - edge - 1)]};
        } else if (ledge != barrier) {
            suspect = {Kind::Gap, m_landscape.boxAt(*ledge), true, {}, *ledge};
        } else if (const auto beyond = std::find_if(barrier, way.end(), isOpen); beyond != way.end()) {
            const auto lock = std::find_if(
                barrier, beyond, [this](Landscape::Spot spot) { return m_landscape.groundAt(spot) == Ground::Lock; });
            describeBarrier(suspect, lock != beyond ? *lock : *barrier, *(barrier + (beyond - barrier - 1) / 2));
            if (suspect.kind == Kind::Wall && isOnlyNarrow(std::span(barrier - 1, beyond + 1)))
                suspect.kind = Kind::Narrow;
            suspect.beyond = *beyond;
        } else if (barrier != way.end()) {
            const Ground ground = m_landscape.groundAt(way.back());
            if (Landscape::isWall(ground) || ground == Ground::Hazard)
                suspect.kind = Landscape::isWall(ground) ? Kind::Buried : Kind::Deadly;
            else
                describeBarrier(suspect, way.back(), way.back());
        } else if (isSideOn()) {
            suspect.kind = Kind::Gap;
        } else if (way.size() > 1) {
            suspect = suspectOnOpenGround(way);
        }
        suspect.cost = suspect.beyond ? m_landscape.costOf(*suspect.beyond) : suspect.cost;
        return suspect;
    }

    [[nodiscard]] bool isWholeClassMissed(const std::string& className)
    {
        if (m_countsByClass.empty()) {
            std::set<ObjectId> missed;
            for (const Missed& each : m_missed)
                missed.insert(each.target ? m_map.targets().all()[*each.target].id : ObjectId::None);
            m_stage.map().forEachObject([&](const Layer&, const Object& object) {
                auto& [misses, others] = m_countsByClass[classOf(m_stage.map(), object)];
                ++(missed.contains(object.id) ? misses : others);
            });
        }
        return m_countsByClass[className].first >= 4 && m_countsByClass[className].second == 0;
    }

    void file(std::size_t index)
    {
        const Missed& missed = m_missed[index];
        const auto end = m_landscape.cheapestIn(missed.box);
        m_ways.push_back(end && index < mostWaysKept ? m_landscape.wayTo(*end) : std::vector<Landscape::Spot>());
        Suspect own = missed.isDeadly ? Suspect{.kind = Kind::Deadly, .place = missed.box}
                      : missed.target && !m_stage.arena().grown(4 * m_tile).intersects(missed.box)
                          ? Suspect{.kind = Kind::Outside, .place = missed.box}
                      : end ? suspectOn(m_landscape.wayTo(*end), missed)
                            : Suspect{.place = missed.box};
        if (missed.target && !own.beyond)
            own.className = classOf(m_stage.map(), *m_stage.map().findObject(m_map.targets().all()[*missed.target].id));
        // A few coins that are out of reach are slips, each of its own. A whole class of them is one wrong rule.
        const auto isCrowd = [&](const Suspect& other) {
            return !own.className.empty() && other.className == own.className && isWholeClassMissed(own.className);
        };
        auto same = std::ranges::find_if(m_suspects, [&](const Suspect& other) {
            const auto idOf = [](const Suspect& each) { return each.lock ? each.lock->id : PartId(); };
            return other.kind == own.kind && other.isLedge == own.isLedge && idOf(other) == idOf(own) &&
                   (own.beyond
                        ? other.beyond == own.beyond
                        : !other.beyond && (other.place.grown(3 * m_tile).intersects(own.place) || isCrowd(other)));
        });
        // Past so many causes, nobody reads on.
        constexpr std::size_t mostSuspects = 200;
        if (same == m_suspects.end() && m_suspects.size() >= mostSuspects) {
            if (m_suspects.size() == mostSuspects)
                m_suspects.push_back({.place = missed.box, .cost = std::numeric_limits<float>::max()});
            same = m_suspects.end() - 1;
        }
        (same == m_suspects.end() ? m_suspects.emplace_back(std::move(own)) : *same).behind.insert(index);
    }

    /// Were a platformer's wall gone, the player could come back through it from higher ground, to ledges on this side.
    [[nodiscard]] std::optional<Body> highestWayBack(const Suspect& suspect, const Body& beyond,
                                                     const Places& places) const
    {
        const double mirror = 2 * suspect.place.center().x - m_stage.collider().box().width;
        std::optional<Body> highest;
        for (const State& state :
             isSideOn() && suspect.kind == Kind::Wall ? std::span(places.states) : std::span<const State>()) {
            const Point at{mirror - beyond.at.x, places.boxOf(state).y};
            if (std::abs(places.boxOf(state).x - beyond.at.x) <= m_tile / 2 && (!highest || at.y < highest->at.y) &&
                m_landscape.spotOf(at) && !m_stage.collider().isInsideSolid(at))
                highest = Body{.at = at};
        }
        return highest;
    }

    /// The visits of a player that is put beyond the suspect, and goes on through teleports and past pickups.
    [[nodiscard]] std::vector<VisitPointer> visitsBeyond(const Suspect& suspect) const
    {
        constexpr std::size_t mostVisits = 24;
        const Entry& like = m_visits.front()->entry;
        const Body put{.at = m_landscape.boxAt(suspect.beyond.value_or(0)).topLeft(),
                       .crouched = m_stage.physics().crouchHeight > 0};
        std::vector<Entry> entries{{like.arrival, like.hasLook, Pose{put}}};
        if (m_stage.physics().cell)
            entries.front().resumed = Pose{{.at = m_stage.freePlaceNear(put.at).value_or(put.at)}};
        std::vector<VisitPointer> all = m_visits;
        Inventory inventory = m_inventory;
        for (std::size_t next = 0; next < std::min(entries.size(), mostVisits); ++next) {
            const VisitPointer visit = all.emplace_back(
                m_map.search(entries[next], inventory, all, {m_map.map().settings.searchBudget, m_cancel}));
            if (const auto back =
                    next == 0 && visit->places ? highestWayBack(suspect, put, *visit->places) : std::nullopt)
                entries.push_back({like.arrival, like.hasLook, Pose{*back}});
            for (const Visit::Way& way : visit->ways) {
                for (const Part& part : way.parts)
                    inventory.use(part);
                if (way.into == m_map.map().file)
                    entries.push_back(entryBeyond(*visit, way, m_map.map()));
            }
        }
        return {all.begin() + std::ssize(m_visits), all.end()};
    }

    void tryEach()
    {
        std::set<std::size_t> explained;
        std::size_t states = 0;
        for (Suspect& suspect : m_suspects) {
            if (!suspect.beyond || std::ranges::includes(explained, suspect.behind) ||
                states > static_cast<std::size_t>(m_map.map().settings.searchBudget))
                continue;
            std::set<std::uint32_t> targets;
            std::set<std::filesystem::path> maps;
            std::set<Landscape::Spot> spots;
            for (const VisitPointer& visit : visitsBeyond(suspect)) {
                states += visit->states;
                for (const Visit::Touch& touch : visit->touches) {
                    if (touch.survives)
                        targets.insert(touch.target);
                }
                for (const Visit::Way& way : visit->ways)
                    maps.insert(way.into);
                for (const State& state : visit->places ? std::span(visit->places->states) : std::span<const State>()) {
                    const auto spot = (state.marks & State::Held) != 0
                                          ? m_landscape.spotOf(visit->places->boxOf(state).topLeft())
                                          : std::nullopt;
                    if (spot && !m_landscape.isTrodden(*spot))
                        spots.insert(*spot);
                }
            }
            // What fails again further on lies behind this too, and will have its own turn once this is mended.
            const auto isThere = [&](Landscape::Spot spot) { return spots.contains(spot); };
            for (std::size_t index = 0; index < m_ways.size(); ++index) {
                const Missed& missed = m_missed[index];
                if ((missed.target ? targets.contains(*missed.target) : maps.contains(missed.seam)) ||
                    std::ranges::any_of(m_ways[index], isThere))
                    suspect.behind.insert(index);
            }
            explained.insert(suspect.behind.begin(), suspect.behind.end());
        }
    }

    /// The top of what the player stands on at `box`, as far as that is level.
    [[nodiscard]] Rect surfaceUnder(const Rect& box) const
    {
        Collider& collider = m_stage.collider();
        const Sweep floor = collider.sweep(box.topLeft(), {0, m_tile}, true);
        if (!floor.hit)
            return {box.center().x, box.bottom(), 0, 0};
        const auto reachTowards = [&](double way) {
            double gone = 0;
            while (std::abs(gone) < 8 * m_tile && collider.sweep(floor.at + Point{gone + way, 0}, {0, 1}, true).hit)
                gone += way;
            return floor.at.x + gone;
        };
        const double left = reachTowards(-1) + box.width - 1;
        return Rect::spanning({left, floor.at.y + box.height},
                              {std::max(left, reachTowards(1) + 1), floor.at.y + box.height});
    }

    /// Measuring looks at every state, so only the first few get it.
    [[nodiscard]] Obstacle obstacleOf(const Suspect& suspect, std::size_t rank) const
    {
        constexpr std::size_t mostMeasured = 40;
        Obstacle obstacle{suspect.kind == Kind::Gap ? Kind::Unclear : suspect.kind, suspect.place};
        if (rank < mostMeasured && suspect.kind == Kind::Gap)
            obstacle = measureJump(m_reached, suspect.isLedge ? surfaceUnder(suspect.place) : suspect.place,
                                   suspect.isLedge, m_tile);
        else if (rank < mostMeasured)
            obstacle.attempt = nearestAttempt(m_reached, suspect.place, m_tile);
        obstacle.isLedge = suspect.isLedge;
        obstacle.lock = suspect.lock;
        obstacle.behind = {suspect.behind.begin(), suspect.behind.end()};
        return obstacle;
    }

    static constexpr std::size_t mostWaysKept = 2000;

    const MapSummary& m_map;
    Stage& m_stage;
    const std::vector<VisitPointer>& m_visits;
    const Inventory& m_inventory;
    const std::vector<Missed>& m_missed;
    std::stop_token m_cancel;
    double m_tile;
    std::vector<std::shared_ptr<const Places>> m_reached;
    Landscape m_landscape;
    std::vector<std::vector<Landscape::Spot>> m_ways; ///< To each that was missed.
    std::vector<Suspect> m_suspects;
    std::map<std::string, std::pair<int, int>>
        m_countsByClass; ///< For each class, how many were missed and how many not.
};

} // namespace

const std::vector<Obstacle>& ObstacleFinder::find(const MapSummary& map, const std::vector<VisitPointer>& visits,
                                                  const Inventory& inventory, const std::vector<Missed>& missed,
                                                  const std::stop_token& cancel)
{
    if (visits == m_visits && missed == m_missed)
        return m_obstacles;
    // A lock may be open only where the player can no longer get to it, so all that were ever closed are suspects.
    Inventory withLocks = visits.front()->inventory;
    for (const GrantRule& rule : map.map().settings.rules.grants) {
        if (inventory.has(rule.move))
            withLocks.grant(rule.move);
    }
    const auto stage =
        missed.empty() ? nullptr : map.stageFor(visits.front()->entry.arrival, withLocks).value_or(nullptr);
    m_obstacles = stage ? Inquiry(map, *stage, visits, inventory, missed, cancel).run() : std::vector<Obstacle>();
    m_visits = cancel.stop_requested() ? std::vector<VisitPointer>() : visits;
    m_missed = missed;
    return m_obstacles;
}

} // namespace sightline
