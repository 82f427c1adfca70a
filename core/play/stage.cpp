#include "core/play/stage.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"
#include "core/play/rules/goals.h"
#include "core/play/rules/parts.h"
#include "core/play/standing.h"

namespace sightline {
namespace {

std::vector<Rect> boxesOf(const std::vector<Seam>& seams)
{
    std::vector<Rect> boxes;
    std::ranges::transform(seams, std::back_inserter(boxes), &Seam::box);
    return boxes;
}

std::unique_ptr<Solids> solidsIn(const std::shared_ptr<const PlayableMap>& playable)
{
    return std::make_unique<Solids>(playable->map, playable->objects, solidsOf(playable->map, playable->settings),
                                    playable->playerAndZones.player(), playable->opacity, playable->settings.rules);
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
    const double mostTiles = physicsOf(settings.movement, map.grid).cell ? 1 : 64;
    size = {std::clamp(size.width, 0.5, mostTiles * tile.width), std::clamp(size.height, 0.5, mostTiles * tile.height)};

    double bottom = drawn.bottom();
    if (!orthogonal)
        bottom =
            (isPicture ? drawn.bottom() - std::min(tile.height, drawn.height) / 2 : drawn.center().y) + size.height / 2;
    else if (drawn.isEmpty() && settings.movement.kind() != MovementModel::Platformer)
        bottom += size.height / 2;
    return {drawn.x + (drawn.width - size.width) / 2, bottom - size.height, size.width, size.height};
}

Arrival arrivalAmong(std::span<const Entrance> entrances, LastResort resort)
{
    Arrival arrival{.orAnywhere = resort == LastResort::FreeSpot};
    for (const Entrance& entrance : entrances) {
        arrival.entrances.push_back(entrance.place);
        arrival.starts += entrance.from.empty() ? 1U : 0U;
    }
    return arrival;
}

Arrival arrivalAt(const PlayableMap& playable, Point scene)
{
    return playable.playerAndZones.player() == ObjectId::None ? Arrival{.entrances = {Subject::at(scene).body}}
                                                              : Arrival{.from = scene};
}

Arrival usualArrival(const PlayableMap& playable, LastResort resort)
{
    return playable.playerAndZones.player() == ObjectId::None ? arrivalAmong(entrancesOf(playable), resort) : Arrival();
}

std::vector<Part> partsAround(const PlayableMap& playable, const MapSource& neighbours)
{
    const auto partsIn = [](const PlayableMap& each) {
        return partsOf(each.map, Roles(each.map, each.settings.rules), each.file);
    };
    std::vector<Part> parts = partsIn(playable);
    if (!neighbours || playable.settings.rules.locks.empty())
        return parts;
    const Rect near = mapBounds(playable.map).grown(4.0 * playable.map.grid.tileSize.height);
    for (const Seam& seam : playable.ways.seams) {
        const auto other = neighbours(seam.target);
        for (Part& part : other ? partsIn(**other) : std::vector<Part>()) {
            for (Rect& box : part.boxes)
                box = box.translated(seam.origin);
            if (part.isLock && part.box().intersects(near) && std::ranges::count(parts, part.id, &Part::id) == 0)
                parts.push_back(std::move(part));
        }
    }
    return parts;
}

Inventory broughtInto(const PlayableMap& playable)
{
    return broughtFromElsewhere(partsAround(playable, {}), playable.settings.rules);
}

Inventory inventoryAt(const Opening& opening, const PlayableMap& playable)
{
    Inventory inventory = opening.isEquipped ? broughtInto(playable) : Inventory();
    for (const Part& part : opening.taken.empty() ? std::vector<Part>() : partsAround(playable, {})) {
        const Object* object = playable.map.findObject(part.id.object);
        if (!part.isLock && object && std::ranges::count(opening.taken, object->publicId()) > 0)
            inventory.use(part);
    }
    return inventory;
}

Result<std::unique_ptr<Stage>> Stage::make(const PlayableMap& playable, const Arrival& arrival,
                                           const MapSource& neighbours, const Inventory& inventory)
{
    const Map& map = playable.map;
    const Settings& settings = playable.settings;
    const ObjectId id = playable.playerAndZones.player();
    const auto player = subjectOf(map, id, settings.player.follow);
    const bool searches = !arrival.from && (!arrival.entrances.empty() || arrival.orAnywhere);
    if (!player && !arrival.from && !searches)
        return failure(noPlayerProblem(settings.player));
    const Rect carried{0, 0, arrival.standIn.width, arrival.standIn.height};
    Subject subject = player.value_or(Subject{.body = carried, .aim = carried.center()});
    constexpr double farthest = 1e9;
    const Rect inReach = Rect{}.grown(farthest);
    if (!inReach.contains(subject.body.topLeft()) || !inReach.contains(arrival.from.value_or(Point{})) ||
        length({subject.body.width, subject.body.height}) > farthest)
        return failure({.message = Words::tr("the player is too far from the map to play"), .object = id});

    Rect box =
        collisionBox(map, settings, subject.body, player ? isTileObject(*map.findObject(id)) : !carried.isEmpty());
    if (!player && carried.isEmpty() && searches)
        subject = {.body = box, .aim = box.center()};
    subject = subject.translated(box.topLeft() * -1);
    if (arrival.from)
        box = box.translated(*arrival.from - box.center());
    std::unique_ptr<Stage> stage(new Stage(playable, subject, box, !searches, neighbours));
    stage->equip(inventory);
    searches ? stage->startInOneOf(arrival) : stage->startAt(box);
    stage->carryOn(arrival.momentum);
    return stage;
}

Result<std::unique_ptr<Stage>> Stage::make(const Map& map, const Settings& settings)
{
    return make({.map = map, .settings = settings});
}

Stage::Stage(const PlayableMap& playable, const Subject& subject, const Rect& box, bool isGiven,
             const MapSource& neighbours)
    : m_file(playable.file), m_player(playable.playerAndZones.player()), m_subject(subject),
      m_stated(physicsOf(playable.settings.movement, playable.map.grid)), m_physics(m_stated),
      m_cameraRule(sightline::cameraRule(playable.settings, mapBounds(playable.map), subject.body.size())),
      m_arena(playable.settings.camera.bounds ? mapBounds(playable.map).united(m_cameraRule.bounds)
                                              : m_cameraRule.bounds),
      m_solids(playable.map, playable.objects, solidsOf(playable.map, playable.settings), m_player, playable.opacity,
               playable.settings.rules),
      m_doors(playable.ways.doors), m_seams(playable.ways.seams),
      m_collider(m_solids, box.size(),
                 arenaOf(playable, !isGiven || m_arena.intersects(box) ? m_arena : m_arena.united(box),
                         neighbours != nullptr)),
      m_parts(partsAround(playable, neighbours)), m_zones(cameraZones(map(), playable.playerAndZones))
{
    for (const Seam& seam : neighbours ? std::span(playable.ways.seams) : std::span<const Seam>()) {
        m_solids.addNeighbour(
            [neighbours, target = seam.target] {
                const auto other = neighbours(target);
                return other ? solidsIn(*other) : nullptr;
            },
            seam.origin, seam.box);
    }
    if (m_physics.model != playable.settings.movement.kind())
        warn("movement-model", Words::tr("a platformer needs an orthogonal map, so the movement here is top-down"));
    const Problems layers = solidWarnings(map(), m_solids.settings(), *playable.ways.layersOfGame);
    m_problems.insert(m_problems.end(), layers.begin(), layers.end());
}

Arena Stage::arenaOf(const PlayableMap& playable, const Rect& box, bool isOpen)
{
    LinkedThings linked = linkedThingsOf(map(), m_solids.roles());
    m_problems = std::move(linked.problems);
    for (const Teleport& teleport : linked.teleports)
        m_doors.push_back({.object = teleport.object, .target = m_file, .arrival = teleport.destination});
    std::set<ObjectId> doors;
    for (const Doorway& door : m_doors)
        doors.insert(door.object);
    const GoalPicker goals(map(), playable.settings.rules.goals.value_or(GoalSettings()));
    return {.box = box,
            .beyond = isOpen ? boxesOf(m_seams) : std::vector<Rect>(),
            .model = m_physics.model,
            .platforms = m_physics.model == MovementModel::Platformer ? std::move(linked.platforms)
                                                                      : std::vector<MovingPlatform>(),
            .notice = goals.farthest(),
            .isNoticed = [doors, goals](const Layer& layer, const Object& object) {
                return doors.contains(object.id) || goals.picks(layer, object);
            }};
}

void Stage::equip(const Inventory& inventory)
{
    m_physics =
        withGrants(m_stated, m_solids.roles().rules().grants, inventory, m_collider.box(), map().grid.tileSize.height);
    m_inventory = inventory;
    m_isUsable.clear();
    m_locked.clear();
    std::vector<Collider::PartBox> boxes;
    for (const Part& part : m_parts) {
        const bool isClosed = part.isLock && !inventory.isDoneWith(part);
        if (isClosed && part.id.map == m_file && part.id.object != ObjectId::None)
            m_locked.insert(part.id.object);
        for (const Rect& box : inventory.isDoneWith(part) ? std::span<const Rect>() : part.boxes)
            boxes.push_back({box, m_isUsable.size(), isClosed});
        m_isUsable.push_back(inventory.canUse(part));
    }
    m_collider.setParts(std::move(boxes));
}

std::vector<std::size_t> Stage::partsUsed(const Body& body, Keys keys)
{
    std::vector<std::size_t> used;
    for (const Collider::PartBox& near : m_collider.partsNear(body.at)) {
        if (!m_isUsable[near.part] || std::ranges::count(used, near.part) > 0)
            continue;
        // A step by cells is not begun unless it is free, so a push reaches as far as the next cell does.
        const Size box = m_collider.box();
        const Size room = m_physics.cell.value_or(box);
        const bool rises = m_physics.model == MovementModel::Platformer && keys.jump && !keys.down;
        const Point push{keys.across() * ((room.width - box.width) / 2 + 1),
                         (rises ? -1 : keys.along()) * ((room.height - box.height) / 2 + 1)};
        const double slack = near.box.isEmpty() ? Collider::slack : -Collider::slack;
        if (boxOf(body).translated(near.isSolid ? push : Point()).grown(slack).intersects(near.box))
            used.push_back(near.part);
    }
    return used;
}

std::optional<std::size_t> Stage::seamUnder(const Body& body) const
{
    const Point center = m_collider.boxAt(body.at).center();
    if (m_arena.contains(center))
        return std::nullopt;
    const auto seam = std::ranges::find_if(m_seams, [&](const Seam& each) { return each.box.contains(center); });
    return seam == m_seams.end() ? std::nullopt : std::optional(static_cast<std::size_t>(seam - m_seams.begin()));
}

void Stage::carryOn(const std::optional<Momentum>& momentum)
{
    const bool movesAlike = momentum && momentum->model == m_physics.model && momentum->cell == m_physics.cell &&
                            momentum->box == m_collider.box();
    m_first = m_start;
    if (!movesAlike)
        return;
    const Collider::Posture posture(m_collider, false);
    m_collider.duck(duckOf(m_physics, m_collider.box(), momentum->body));
    if (!m_collider.isInsideSolid(momentum->body.at))
        m_first = momentum->body;
}

void Stage::startInOneOf(const Arrival& arrival)
{
    constexpr std::size_t mostTried = 32;
    std::optional<Point> found;
    int mostRoom = -1; // 0 is over a pit.
    for (std::size_t index = 0; index < std::min(arrival.entrances.size(), mostTried) && mostRoom < ampleRoom;
         ++index) {
        const auto place = standingIn(*this, arrival.entrances[index]);
        const bool isOnlyChoice = index < arrival.starts || arrival.entrances.size() == 1;
        const int room = !place                           ? -1
                         : !hasGroundBelow(*this, *place) ? 0
                         : isOnlyChoice                   ? ampleRoom
                                                          : roomAround(*this, *place);
        if (room > mostRoom) {
            mostRoom = room;
            found = place;
            m_entrance = index;
        }
    }
    if (const auto spot = mostRoom <= 0 && arrival.orAnywhere ? freeSpotIn(*this) : std::nullopt) {
        found = spot;
        m_entrance.reset();
    }
    const Point middle = arrival.entrances.empty() ? m_arena.center() : arrival.entrances.front().center();
    startAt(m_collider.boxAt(found.value_or(middle - m_collider.boxAt({}).center())));
}

Point Stage::onItsCell(Point at) const
{
    const Point center = m_collider.boxAt(at).center();
    const Projection& projection = m_solids.projection();
    return m_physics.cell ? at + projection.cellCenter(projection.cellAt(center)) - center : at;
}

void Stage::startAt(const Rect& box)
{
    const bool dropsIn = m_physics.model == MovementModel::Platformer && box.bottom() <= m_arena.y;
    if (!m_arena.intersects(box) && !dropsIn) {
        warn("player-outside-map", Words::tr("the player starts outside the map"));
        m_arena = m_arena.united(box);
    }
    const Point at = onItsCell(box.topLeft());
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
    at = onItsCell(at);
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
    std::ranges::transform(places, places.begin(), [this](Point place) { return onItsCell(place); });
    std::ranges::stable_sort(places, {}, [&](Point place) { return length(place - at); });
    const auto found = std::ranges::find_if(places, [&](Point place) { return !m_collider.isInsideSolid(place); });
    return found == places.end() ? std::nullopt : std::optional(*found);
}

} // namespace sightline
