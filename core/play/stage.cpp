#include "core/play/stage.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

Rect movedTo(const Rect& box, std::optional<Point> center)
{
    return center ? box.translated(*center - box.center()) : box;
}

} // namespace

Rect collisionBox(const Map& map, const Settings& settings, const Rect& drawn, bool isPicture)
{
    const Size tile = map.grid.tileSize.toSize();
    const bool orthogonal = map.grid.orientation == Orientation::Orthogonal;
    Size size = drawn.isEmpty() ? Size{tile.width * 0.75, tile.height * 0.75} : drawn.size();
    if (!orthogonal) // A box round a slanted cell would fit no corridor of such cells.
        size = {std::min(size.width, tile.width * 0.4), std::min(size.height, tile.height * 0.4)};
    size = settings.player.box.value_or(size);
    constexpr double mostTiles = 64;
    size = {std::clamp(size.width, 0.5, mostTiles * tile.width), std::clamp(size.height, 0.5, mostTiles * tile.height)};

    double bottom = drawn.bottom();
    if (!orthogonal)
        bottom =
            (isPicture ? drawn.bottom() - std::min(tile.height, drawn.height) / 2 : drawn.center().y) + size.height / 2;
    else if (drawn.isEmpty() && settings.movement.model != MovementModel::Platformer)
        bottom += size.height / 2;
    return {drawn.x + (drawn.width - size.width) / 2, bottom - size.height, size.width, size.height};
}

Result<std::unique_ptr<Stage>> Stage::make(const Scene& scene, const Settings& settings,
                                           const PlayerAndZones& playerAndZones, std::optional<Point> from)
{
    const Map& map = *scene.mainMap().map;
    const auto player = subjectOf(map, playerAndZones.player(), settings.player.follow);
    if (!player && !from)
        return failure(noPlayerProblem(settings.player));
    const Subject subject = player ? *player : Subject::at(*from);
    constexpr double farthest = 1e9;
    const Rect playable = Rect{}.grown(farthest);
    if (!playable.contains(subject.body.topLeft()) || !playable.contains(from.value_or(Point{})) ||
        length({subject.body.width, subject.body.height}) > farthest)
        return failure(
            {.message = Words::tr("the player is too far from the map to play"), .object = playerAndZones.player()});
    const Rect box =
        collisionBox(map, settings, subject.body, player && isTileObject(*map.findObject(playerAndZones.player())));
    return std::unique_ptr<Stage>(new Stage(scene, settings, playerAndZones, subject, box, from));
}

Result<std::unique_ptr<Stage>> Stage::make(const Map& map, const ObjectIndex& objects, const Settings& settings,
                                           const PlayerAndZones& playerAndZones, std::optional<Point> from)
{
    return make(Scene(map, objects), settings, playerAndZones, from);
}

Result<std::unique_ptr<Stage>> Stage::make(const Map& map, const Settings& settings)
{
    return make(map, ObjectIndex(map), settings, PlayerAndZones(map, settings.player));
}

Stage::Stage(const Scene& scene, const Settings& settings, const PlayerAndZones& playerAndZones, const Subject& subject,
             const Rect& box, std::optional<Point> from)
    : m_player(playerAndZones.player()), m_subject(subject.translated(box.topLeft() * -1)),
      m_physics(physicsOf(settings.movement, scene.mainMap().map->grid)),
      m_cameraRule(sightline::cameraRule(settings, scene.bounds(), subject.body.size())),
      m_arena(scene.bounds().united(m_cameraRule.bounds)),
      m_solids(*scene.mainMap().map, *scene.mainMap().objects, solidsOf(*scene.mainMap().map, settings), m_player),
      m_collider(m_solids, box.size(),
                 m_arena.intersects(movedTo(box, from)) ? m_arena : m_arena.united(movedTo(box, from)),
                 m_physics.model),
      m_zones(cameraZones(map(), playerAndZones))
{
    for (const PlacedMap& placed : scene.neighbours()) {
        const Map& other = *placed.map;
        m_solids.addNeighbour(std::make_unique<Solids>(other, *placed.objects, solidsOf(other, settings),
                                                       PlayerAndZones(other, settings.player).player()),
                              placed.origin, placed.reach());
    }
    if (m_physics.model != settings.movement.model)
        warn("movement-model", Words::tr("a platformer needs an orthogonal map, so the movement here is top-down"));
    const Problems layers = solidWarnings(map(), m_solids.settings());
    m_problems.insert(m_problems.end(), layers.begin(), layers.end());

    const Rect start = movedTo(box, from);
    const bool dropsIn = m_physics.model == MovementModel::Platformer && start.bottom() <= m_arena.y;
    if (!m_arena.intersects(start) && !dropsIn) {
        warn("player-outside-map", Words::tr("the player starts outside the map"));
        m_arena = m_arena.united(start);
    }
    place(start.topLeft());
}

void Stage::place(Point at)
{
    const auto free = freePlaceNear(at);
    m_stuck = !free;
    m_start = bodyAt(m_collider, m_physics, free.value_or(at));
    if (m_stuck) {
        warn("player-in-wall",
             Words::tr("the player starts inside a solid and cannot move; move it, or correct what is solid"));
    } else if (length(*free - at) > m_physics.curb) { // An object that was placed by eye is often a pixel off.
        warn("player-in-wall",
             Words::tr("the player starts inside a solid, so play begins {:.0f} pixels away; move it, or set a "
                       "smaller player.box",
                       length(*free - at)));
    }
}

void Stage::warn(std::string rule, std::string message)
{
    m_problems.push_back(
        {.severity = Severity::Warning, .message = std::move(message), .rule = std::move(rule), .object = m_player});
}

std::optional<Rect> Stage::zoneAt(Point aim) const
{
    return zoneHolding(m_zones, aim);
}

std::optional<Point> Stage::freePlaceNear(Point at)
{
    if (!m_collider.isInsideSolid(at))
        return at;
    // Places on a grid of eighths of a tile, which holds those where a box fits exactly between tiles.
    const Size tile = map().grid.tileSize.toSize();
    const Point pitch{std::max(tile.width, m_collider.box().width / 2) / 8,
                      std::max(tile.height, m_collider.box().height / 2) / 8};
    const Point origin{std::round(at.x / pitch.x) * pitch.x, std::round(at.y / pitch.y) * pitch.y};
    constexpr int rings = 20;
    std::vector<Point> places;
    for (int y = -rings; y <= rings; ++y) {
        places.push_back({at.x, origin.y + y * pitch.y});
        places.push_back({origin.x + y * pitch.x, at.y});
        for (int x = -rings; x <= rings; ++x)
            places.push_back(origin + Point{x * pitch.x, y * pitch.y});
    }
    std::ranges::stable_sort(places, {}, [&](Point place) { return length(place - at); });
    const auto found = std::ranges::find_if(places, [&](Point place) { return !m_collider.isInsideSolid(place); });
    return found == places.end() ? std::nullopt : std::optional(*found);
}

} // namespace sightline
