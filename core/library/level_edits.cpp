#include "core/base/text.h"
#include "core/base/words.h"
#include "core/edit/objects/placing.h"
#include "core/edit/objects/transforms.h"

#include "core/edit/rename.h"
#include "core/edit/set_cell.h"
#include "core/library/level_data.h"
#include "core/model/typed_properties.h"

namespace sightline {
namespace {

Status checkObjectExists(const Map& map, ObjectId id)
{
    return map.findObject(id) ? Status() : failure(Words::tr("the level has no object {}", number(id)));
}

/// A file that held such a number could not be read again.
Status checkFinite(std::initializer_list<double> numbers)
{
    return std::ranges::all_of(numbers, [](double value) { return std::isfinite(value); })
               ? Status()
               : failure(Words::tr("a position or a size must be a finite number"));
}

Status checkUtf8(std::string_view text)
{
    return firstInvalidUtf8(text) ? failure(Words::tr("text must be UTF-8")) : Status();
}

Status checkProperty(const Property& property)
{
    if (const auto* text = std::get_if<std::string>(&property.value); text && firstInvalidUtf8(*text))
        return checkUtf8(*text);
    if (const auto* members = std::get_if<Properties>(&property.value)) {
        for (const Property& member : *members) {
            if (Status sound = checkProperty(member); !sound)
                return sound;
        }
    }
    if (!fitsItsType(property, {}))
        return failure(Words::tr("the value of \"{}\" is not of the property's type", property.name));
    return checkUtf8(property.name);
}

} // namespace

Status LevelData::edit(Level& level, const std::function<Status(Map&)>& change)
{
    Map edited = level.m_data->map;
    if (Status done = change(edited); !done)
        return done;
    if (level.m_data.use_count() > 1)
        level.m_data = std::make_shared<LevelData>(*level.m_data);
    LevelData& data = *level.m_data;
    const ChangeSet changes = compare(data.map, edited);
    data.objects.update(edited, changes);
    data.tiles.update(edited, changes);
    data.map = std::move(edited);
    return {};
}

Status Level::setTile(LayerId layer, CellPos cell, Gid gid)
{
    return LevelData::edit(*this, [&](Map& map) { return setCell(map, layer, cell, gid); });
}

Result<ObjectId> Level::place(const NewObject& object)
{
    auto made = object.gid != 0 ? tileObject(m_data->map, object.gid) : Object{};
    if (!made)
        return failure(made.error());
    made->name = object.name;
    made->className = object.type;
    made->position = object.position;
    made->size = object.size.value_or(made->size);
    ObjectId id = ObjectId::None;
    const auto add = [&](Map& map) {
        return checkFinite({made->position.x, made->position.y, made->size.width, made->size.height})
            .and_then([&] { return checkUtf8(object.name + ' ' + object.type); })
            .and_then([&] { return object.layer == LayerId::None ? ensureObjectLayer(map) : object.layer; })
            .and_then([&](LayerId layer) { return addObject(map, layer, *made); })
            .map([&](ObjectId added) { id = added; });
    };
    return LevelData::edit(*this, add).map([&] { return id; });
}

Status Level::moveTo(ObjectId object, Point topLeft)
{
    const Point by = toMapPixel(topLeft) - toMapPixel(boundsOf(object).value_or(Rect{}).topLeft());
    return LevelData::edit(*this, [&](Map& map) {
        moveObjects(map, {object}, by);
        return checkObjectExists(map, object).and_then([&] { return checkFinite({by.x, by.y}); });
    });
}

Status Level::rename(ObjectId object, const std::string& name)
{
    return LevelData::edit(*this, [&](Map& map) {
        return checkObjectExists(map, object).and_then([&] { return checkUtf8(name); }).and_then([&] {
            return renameObject(map, object, name);
        });
    });
}

Status Level::setProperty(ObjectId object, const Property& property)
{
    return LevelData::edit(*this, [&](Map& map) {
        map.editObjects({object}, [&](Object& holder) { sightline::setProperty(holder.properties, property); });
        // The file must state the id that a link names.
        if (const auto* link = std::get_if<ObjectId>(&property.value))
            map.editObjects({*link}, [](Object& target) { target.storedId.reset(); });
        return checkObjectExists(map, object).and_then([&] { return checkProperty(property); });
    });
}

Status Level::remove(ObjectId object)
{
    return LevelData::edit(
        *this, [&](Map& map) { return checkObjectExists(map, object).map([&] { removeObjects(map, {object}); }); });
}

} // namespace sightline
