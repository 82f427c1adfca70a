#include "core/doors/linking.h"

#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/doors/door_model.h"
#include "core/doors/map_spelling.h"
#include "core/doors/walls.h"
#include "core/geometry/object_geometry.h"
#include "core/model/gone.h"
#include "core/objects/free_names.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"
#include "core/objects/transforms.h"

#include <algorithm>
#include <array>
#include <string>

namespace sightline {

namespace fs = std::filesystem;

namespace {

/// An object of another map that a new one takes after. Without it, the new one is a plain rectangle.
struct DoorLikeness {
    const Map* map = nullptr;
    const Object* object = nullptr;
};

const Door* doorOfObject(const Game& game, const DoorEnd& end)
{
    const auto doors = game.doorsFrom(game.index().find(end.file));
    const auto found = std::ranges::find(doors, end.object, &Door::objectId);
    return end.object == ObjectId::None || found == doors.end() ? nullptr : &*found;
}

Result<LayerId> layerLike(Map& map, const DoorLikeness& like)
{
    LayerId found = LayerId::None;
    map.forEachLayer([&](const Layer& layer) {
        if (like.object && layer.as<ObjectLayer>() && layer.name == like.map->layerOf(like.object->id)->name)
            found = layer.id;
    });
    return found != LayerId::None ? found : ensureObjectLayer(map);
}

/// It stands in the cell at `scene`, and has no properties.
Result<ObjectId> addObjectLike(Map& map, const DoorLikeness& like, const std::string& name, Point scene)
{
    const Size cell = map.grid.tileSize.toSize();
    Object object{.name = name, .className = "Door", .size = cell};
    if (const Object* model = like.object) {
        object.className = model->className;
        object.templateLink = model->templateLink;
        object.visible = model->visible;
        object.shape = model->shape == Shape::Point ? Shape::Point : Shape::Rectangle;
        if (isTileObject(*model) || (model->size.width <= cell.width && model->size.height <= 2 * cell.height))
            object.size = model->size;
        if (const auto tile = model->gid != 0 ? tileOf(*like.map, *model) : std::nullopt) {
            const Result<Gid> gid = adoptTile(map, *tile);
            if (!gid)
                return failure(gid.error());
            object.gid = *gid;
        }
    }
    return layerLike(map, like).and_then([&](LayerId layer) {
        const Projection projection(map.grid);
        const Rect place =
            projection.cellBox(projection.cellAt(scene - placedLayer(map, layer).value_or(PlacedLayer()).offset));
        const Rect box = objectBounds(map, projection, object);
        const Point shift{place.center().x - box.center().x,
                          box.isEmpty() ? place.center().y - box.y : place.bottom() - box.bottom()};
        object.position = tidy(mapVector(projection, shift));
        return addObject(map, layer, std::move(object));
    });
}

class DoorLinker {
public:
    DoorLinker(const Game& game, DoorLink link)
        : m_game(game), m_link(std::move(link)), m_existing(doorOfObject(game, m_link.door)),
          m_model(game, game.index().find(near().file), near().scene, m_existing, m_link.isWayBack),
          m_spelling(game, m_model.reader().rule())
    {
        m_text[DoorText::Map] = m_spelling.of(m_link.arrival.file, m_link.door.file, m_model.door());
    }

    [[nodiscard]] const DoorLink& link() const { return m_link; }

    /// Finds or makes what the door is to arrive at, and notes how the door names that.
    Status markArrival(Map& map)
    {
        const DoorReader& reader = m_model.reader();
        const Projection projection(map.grid);
        DoorEnd& end = m_link.arrival;
        const CellPos cell = projection.cellAt(end.scene);
        const Point pixel = projection.toMapPixel(end.scene);
        m_text[DoorText::Column] = std::to_string(cell.x);
        m_text[DoorText::Row] = std::to_string(cell.y);
        m_text[DoorText::X] = std::to_string(floorToInt(pixel.x));
        m_text[DoorText::Y] = std::to_string(floorToInt(pixel.y));
        if (!m_model.arrivesAtObject()) {
            end.object = doorOfObject(m_game, end) ? end.object : ObjectId::None;
            return {};
        }

        const Door* model = m_model.door();
        const DoorLikeness like =
            model && model->arrivalObject ? DoorLikeness{&model->to->outline, model->arrivalObject} : DoorLikeness();
        const std::string& cameFrom = reader.rule().cameFrom;
        const std::string name = freeNames(map, {"from_" + toUtf8(m_link.door.file.stem())}).front();
        const ObjectId marker = cameFrom.empty() ? ObjectId::None : markerOfDoorsMap(map, cameFrom);
        if (marker != ObjectId::None) {
            // A map has one arrival for each map that one may come from.
            end.object = marker;
            moveObjects(map, {marker},
                        mapVector(projection, projection.cellCenter(cell) -
                                                  boundsOfObjects(map, {marker}).value_or(Rect()).center()));
            return {};
        }
        if (!cameFrom.empty() || !suitsAsArrival(map, like)) {
            const Result<ObjectId> added =
                addObjectLike(map, like, cameFrom.empty() || !like.object ? name : like.object->name, end.scene);
            if (!added)
                return failure(added.error());
            end.object = *added;
        }
        map.editObjects({end.object}, [&](Object& object) {
            if (!cameFrom.empty() && like.object)
                object.properties = like.object->properties;
            if (reader.has(DoorText::ArrivalId))
                object.storedId.reset();
        });
        m_text[DoorText::ArrivalId] = std::to_string(number(end.object));
        const fs::path folder = end.file.parent_path();
        if (!cameFrom.empty())
            return setDoorValue(map, {}, end.object, cameFrom, m_spelling.of(m_link.door.file, end.file, model),
                                folder);
        const std::string by =
            reader.rule().arrivalBy.empty() ? std::string(DoorRule::ownName) : reader.rule().arrivalBy;
        m_text[DoorText::Arrival] = DoorHolder(map, map.layerOf(end.object), map.findObject(end.object)).valueOf(by);
        if (!reader.has(DoorText::Arrival) || !m_text[DoorText::Arrival].empty())
            return {};
        return setDoorValue(map, {}, end.object, by, m_text[DoorText::Arrival] = name, folder);
    }

    Status writeDoor(Map& map)
    {
        const Door* model = m_model.door();
        const DoorRule& rule = m_model.reader().rule();
        DoorEnd& end = m_link.door;
        const DoorLikeness like = model ? DoorLikeness{&model->from->outline, model->holder.object} : DoorLikeness();
        const bool keepsName = like.object && rule.only && !rule.only->names.empty();
        const std::string name =
            keepsName ? like.object->name : freeNames(map, {"to_" + toUtf8(m_link.arrival.file.stem())}).front();
        if (m_link.replacesJob) {
            map.editObjects({end.object}, [&](Object& object) {
                object.name = name;
                const Properties job = otherJobOf(m_game, end);
                std::erase_if(object.properties.edit(),
                              [&](const Property& own) { return findProperty(job, own.name); });
            });
        }
        if (end.object == ObjectId::None) {

            const Result<ObjectId> added = addObjectLike(map, like, name, end.scene);
            if (!added)
                return failure(added.error());
            end.object = *added;
        }
        std::string property = m_existing ? m_existing->property : rule.map;
        if (map.editObjects({end.object}, [&](Object& object) { makeAlike(map, object, property); }) == 0)
            return objectIsGone();
        const DoorHolder holder(map, map.layerOf(end.object), map.findObject(end.object));
        for (const auto& [part, value] : m_model.reader().valuesFor(holder, property, m_text)) {
            if (Status done = setDoorValue(map, {}, end.object, part, value, end.file.parent_path()); !done)
                return done;
        }
        return {};
    }

private:
    /// The end at which the first of the two doors is.
    [[nodiscard]] const DoorEnd& near() const { return m_link.isWayBack ? m_link.arrival : m_link.door; }

    [[nodiscard]] bool suitsAsArrival(const Map& map, const DoorLikeness& like) const
    {
        const Object* object = map.findObject(m_link.arrival.object);
        if (!object || !like.object || m_link.isWayBack || doorOfObject(m_game, m_link.arrival))
            return object != nullptr;
        const auto tile = tileOf(map, *object);
        const auto usual = tileOf(*like.map, *like.object);
        return classOf(map, *object) == classOf(*like.map, *like.object) &&
               (tile && usual ? tile->id == usual->id : !tile && !usual);
    }

    [[nodiscard]] ObjectId markerOfDoorsMap(const Map& map, const std::string& cameFrom) const
    {
        const IndexedMap* from = m_game.index().find(m_link.door.file);
        for (const DoorHolder& holder : doorHoldersOf(map)) {
            if (from && holder.object && m_game.names().find(holder.valueOf(cameFrom), *from) == from)
                return holder.object->id;
        }
        return ObjectId::None;
    }

    /// Gives an object that is no door yet what the game's doors have, and chooses the property for a pattern.
    void makeAlike(const Map& map, Object& object, std::string& property) const
    {
        if (m_existing)
            return;
        const Door* model = m_model.door();
        const DoorRule& rule = m_model.reader().rule();
        if (classOf(map, object).empty())
            object.className = model                                      ? model->holder.className()
                               : rule.only && !rule.only->classes.empty() ? rule.only->classes.front()
                                                                          : "";
        if (!rule.pattern.empty()) {
            property = model ? model->property : rule.property;
            const std::size_t star = rule.property.find('*');
            for (int count = 1;
                 star != std::string::npos && (property == rule.property || findProperty(object.properties, property));
                 ++count)
                property = std::string(rule.property).replace(star, 1, std::to_string(count));
        }
        for (Property usual : m_model.usualProperties()) {
            if (usual.name == model->property)
                usual.name = property;
            if (usual.type == PropertyType::File)
                usual.value = FileRef::to(std::get<FileRef>(usual.value).path(), m_link.door.file.parent_path());
            if (!findProperty(object.properties, usual.name))
                setProperty(object.properties, std::move(usual));
        }
    }

    const Game& m_game;
    DoorLink m_link;
    const Door* m_existing;
    DoorModel m_model;
    MapSpelling m_spelling;
    DoorText m_text;
};

/// The middle of a free cell that touches `box`: the one below it, as for the door of a house, if that is free.
Point freeCellBeside(const Snapshot& state, const Rect& box)
{
    const Size cell = state.map.grid.tileSize.toSize();
    const Point middle = box.center();
    const double floor = std::max(box.y, box.bottom() - cell.height / 2);
    std::array<Point, 4> places{{{middle.x, box.bottom() + cell.height / 2},
                                 {middle.x, box.y - cell.height / 2},
                                 {box.right() + cell.width / 2, floor},
                                 {box.x - cell.width / 2, floor}}};
    if (state.settings->movement.kind() == MovementModel::Platformer)
        std::ranges::reverse(places);
    Solids solids(state.map, ObjectIndex(state.map), solidsOf(state.map, *state.settings), ObjectId::None);
    const auto badness = [&](Point place) {
        return std::pair(!state.map.grid.infinite && !mapBounds(state.map).contains(place), isSolidAt(solids, place));
    };
    return *std::ranges::min_element(places, {}, badness);
}

} // namespace

Result<DoorLink> linkDoor(Transaction& edit, const Game& game, DoorLink link)
{
    const auto maps = edit.store().openAll(std::array{link.door.file, link.arrival.file});
    if (!maps)
        return failure(maps.error());
    DoorLinker linker(game, std::move(link));
    return edit.editMap(maps->back(), [&](Map& map) { return linker.markArrival(map); })
        .and_then([&] { return edit.editMap(maps->front(), [&](Map& map) { return linker.writeDoor(map); }); })
        .map([&] { return linker.link(); });
}

Result<DoorLink> wayBackOf(Store& store, const Game& game, const DoorLink& link)
{
    const DoorModel model(game, game.index().find(link.door.file), link.door.scene, doorOfObject(game, link.door),
                          false);
    const auto turned = [&](const DoorEnd& end, bool canStay) {
        return store.open(end.file).map([&](FileId id) {
            const Snapshot state = store.snapshot(id);
            const Projection projection(state.map.grid);
            const Rect box =
                boundsOfObjects(state.map, {end.object}).value_or(projection.cellBox(projection.cellAt(end.scene)));
            return canStay && model.arrivesAtDoor() ? end
                                                    : DoorEnd{end.file, ObjectId::None, freeCellBeside(state, box)};
        });
    };
    // A door that leads elsewhere is left as it is.
    const bool isFree = !doorOfObject(game, link.arrival);
    const Result<DoorEnd> back = isFree && model.arrivesOnTheWayBack() ? link.arrival : turned(link.arrival, isFree);
    return back.and_then([&](const DoorEnd& door) {
        return turned(link.door, true).map([&](const DoorEnd& arrival) { return DoorLink{door, arrival, true}; });
    });
}

Properties otherJobOf(const Game& game, const DoorEnd& end)
{
    const IndexedMap* map = game.index().find(end.file);
    const Object* object = map && !doorOfObject(game, end) ? map->outline.findObject(end.object) : nullptr;
    if (!object)
        return {};
    const DoorModel model(game, map, end.scene, nullptr, false);
    if (model.reader().rule().pattern.empty())
        return {};
    const Properties usual = model.usualProperties();
    Properties job = *object->properties;
    std::erase_if(job, [&](const Property& own) {
        return std::ranges::none_of(usual, [&](const Property& each) { return areNumberedAlike(each.name, own.name); });
    });
    return job;
}

bool liesInWall(Store& store, const DoorEnd& door)
{
    const auto isSolid = [&](FileId id) {
        const Snapshot state = store.snapshot(id);
        Solids solids(state.map, ObjectIndex(state.map), solidsOf(state.map, *state.settings), door.object);
        return isSolidAt(solids, boundsOfObjects(state.map, {door.object}).value_or(Rect()).center());
    };
    return store.open(door.file).map(isSolid).value_or(false);
}

ObjectId doorEndAmong(const Game& game, const Snapshot& state, const fs::path& file,
                      std::span<const Object* const> hits, bool isTheDoor)
{
    for (const Object* hit : hits) {
        if (doorOfObject(game, {file, hit->id}))
            return hit->id;
    }
    const Map& map = state.map;
    const SolidSettings solid = solidsOf(map, *state.settings);
    std::map<LayerId, Surface> ofLayers = layerSurfaces(map, solid);
    for (const Object* hit : hits) {
        const std::string& kind = classOf(map, *hit);
        const bool isSmall = hit->size.width * hit->size.height <= 16 * Projection(map.grid).cellArea();
        const bool isOfDoors =
            kind.empty() || soundsLikeWayOut(kind) ||
            std::ranges::any_of(game.doors(), [&](const Door& door) { return door.holder.className() == kind; });
        if (isSmall && (isOfDoors || !isTheDoor) &&
            objectSurface(map, solid, *hit, ofLayers[map.layerOf(hit->id)->id]) == Surface::None)
            return hit->id;
    }
    return ObjectId::None;
}

} // namespace sightline
