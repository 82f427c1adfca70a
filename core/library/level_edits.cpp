#include "core/base/text.h"
#include "core/base/words.h"
#include "core/cells/set_cell.h"
#include "core/library/level_data.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/model/validity.h"
#include "core/objects/placing.h"
#include "core/objects/rename.h"
#include "core/objects/transforms.h"

namespace sightline {
namespace {

Status checkObjectExists(const Map& map, ObjectId id)
{
    if (map.findObject(id))
        return {};
    return failure(
        {.message = Words::tr("the level has no object {}", number(id)), .rule = "no-such-object", .object = id});
}

template <typename Content>
Status checkLayerIs(const Map& map, LayerId id)
{
    if (const Layer* layer = map.findLayer(id); layer && layer->as<Content>())
        return {};
    return failure({.message = Words::tr("the level has no layer {} of the kind that this needs", number(id)),
                    .rule = "no-such-layer",
                    .layer = id});
}

Status checkPropertyType(const Property& property)
{
    if (const auto* members = std::get_if<Properties>(&property.value)) {
        for (const Property& member : *members) {
            if (Status sound = checkPropertyType(member); !sound)
                return sound;
        }
    }
    if (!fitsItsType(property, {}))
        return failure(Words::tr("the value of \"{}\" is not of the property's type", property.name));
    return {};
}

} // namespace

Status Level::Data::edit(Level& level, const std::function<Status(Map&)>& change)
{
    Map edited = level.m_data->map;
    if (Status done = change(edited); !done) {
        if (done.error().rule.empty())
            done.error().rule = "bad-edit";
        return done;
    }
    if (!isSoleOwner(level.m_data))
        level.m_data = std::make_shared<Level::Data>(*level.m_data);
    Level::Data& data = *level.m_data;
    const ChangeSet changes = compare(data.map, edited);
    data.objects.update(edited, changes);
    data.tiles.update(edited, changes);
    data.map = std::move(edited);
    return {};
}

Status Level::setTile(LayerId layer, CellPos cell, Gid gid)
{
    return Data::edit(*this, [&](Map& map) {
        return checkLayerIs<TileLayer>(map, layer).and_then([&] { return setCell(map, layer, cell, gid); });
    });
}

Result<ObjectId> Level::place(const NewObject& object)
{
    ObjectId id = ObjectId::None;
    const auto add = [&](Map& map) -> Status {
        auto made = object.gid != 0 ? tileObject(map, object.gid) : Object{};
        if (!made)
            return failure(made.error());
        made->name = object.name;
        made->className = object.type;
        made->position = object.position;
        made->size = object.size.value_or(made->size);
        return checkFinite({made->position.x, made->position.y, made->size.width, made->size.height})
            .and_then([&] { return checkUtf8(object.name + ' ' + object.type); })
            .and_then([&] {
                return object.layer == LayerId::None
                           ? ensureObjectLayer(map)
                           : checkLayerIs<ObjectLayer>(map, object.layer).map([&] { return object.layer; });
            })
            .and_then([&](LayerId layer) { return addObject(map, layer, *made); })
            .map([&](ObjectId added) { id = added; });
    };
    return Data::edit(*this, add).map([&] { return id; });
}

Status Level::moveTo(ObjectId object, Point topLeft)
{
    const Point by = toMapPixel(topLeft) - toMapPixel(boundsOf(object).value_or(Rect{}).topLeft());
    return Data::edit(*this, [&](Map& map) {
        moveObjects(map, {object}, by);
        return checkObjectExists(map, object).and_then([&] { return checkFinite({by.x, by.y}); });
    });
}

Status Level::rename(ObjectId object, const std::string& name)
{
    return Data::edit(*this, [&](Map& map) {
        return checkObjectExists(map, object).and_then([&] { return checkUtf8(name); }).and_then([&] {
            return renameObject(map, object, name);
        });
    });
}

Status Level::setGid(ObjectId object, Gid gid)
{
    return Data::edit(*this, [&](Map& map) -> Status {
        if (const Object* found = map.findObject(object); found && !isTileObject(*found))
            return failure(Words::tr("object {} is not a tile object", number(object)));
        map.editObjects({object}, [&](Object& changed) { changed.gid = gid; });
        return checkObjectExists(map, object).and_then([&] { return tileObject(map, gid).map([](const Object&) {}); });
    });
}

Status Level::setVisible(ObjectId object, bool visible)
{
    return Data::edit(*this, [&](Map& map) {
        map.editObjects({object}, [&](Object& changed) { changed.visible = visible; });
        return checkObjectExists(map, object);
    });
}

Status Level::setProperty(ObjectId object, const Property& property)
{
    return Data::edit(*this, [&](Map& map) {
        map.editObjects({object}, [&](Object& holder) { sightline::setProperty(holder.properties, property); });
        // The file must state the id that a link names.
        if (const auto* link = std::get_if<ObjectId>(&property.value))
            map.editObjects({*link}, [](Object& target) { target.storedId.reset(); });
        return checkObjectExists(map, object)
            .and_then([&] { return checkStorable(Properties{property}); })
            .and_then([&] { return checkPropertyType(property); });
    });
}

Status Level::remove(ObjectId object)
{
    return Data::edit(
        *this, [&](Map& map) { return checkObjectExists(map, object).map([&] { removeObjects(map, {object}); }); });
}

} // namespace sightline
