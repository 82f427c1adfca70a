#include "core/objects/instances.h"

#include "core/base/words.h"
#include "core/model/gone.h"
#include "core/model/references.h"
#include "core/objects/free_names.h"
#include "core/objects/links.h"
#include "core/objects/placing.h"

namespace sightline {
namespace {

Status checkTemplateIsThere(const Object& object)
{
    if (object.templateLink && !object.loadedTemplate())
        return failure(Words::tr("The template \"{}\" is missing; locate it first.", object.templateLink->file.text()));
    return {};
}

/// Leaves the tile to the caller.
void absorbTemplate(const Map& map, Object& object)
{
    if (const Template* from = object.loadedTemplate()) {
        Properties all = from->object.properties;
        overlayProperties(all, object.properties);
        object.properties = std::move(all);
    }
    std::string className = classOf(map, object);
    object.templateLink.reset();
    object.overrides = {};
    // A tile of its own must not take over from the template's as the one that lends the class.
    if (object.gid != 0 && classOf(map, object) != className)
        object.className = std::move(className);
}

} // namespace

Result<Template> templateFrom(const Map& map, const Project& project, ObjectId id)
{
    const Object* object = map.findObject(id);
    if (!object)
        return objectIsGone();
    if (const Status there = checkTemplateIsThere(*object); !there)
        return failure(there.error());
    Template made{.object = *object};
    absorbTemplate(map, made.object);
    if (isTileObject(*object)) {
        const auto tile = tileOf(map, *object);
        if (!tile)
            return failure(Words::tr("Tile {} is in no tileset of this map.", withoutFlips(object->gid)));
        if (tile->owner->file.isEmpty()) {
            return failure(Words::tr("A template needs its tileset in a file, but \"{}\" is embedded in the map.",
                                     tile->tileset().name));
        }
        made.tileset =
            TilesetRef{.file = tile->owner->file, .tileset = tile->owner->tileset, .missing = tile->owner->missing};
        made.object.gid = (made.tileset->firstGid + static_cast<Gid>(tile->id)) | tile->flips;
    }
    made.object.id = ObjectId::None;
    made.object.storedId.reset();
    made.object.origin = {};
    made.object.position = {};
    made.object.name = withoutNumber(object->name);
    clearLinks(made.object.properties, project);
    return made;
}

void linkToTemplate(Map& map, ObjectId id, const TemplateLink& link, const Project& project)
{
    // The template has all but the links, though its file may spell paths and the types of members differently.
    const auto isInherited = [&](const Property& own) {
        const auto cleared = [](ObjectId) { return ObjectId::None; };
        return findProperty(link.loaded->object.properties, own.name) &&
               !visitReferences(Properties{own}, project, {.link = cleared}).any;
    };
    map.editObjects({id}, [&](Object& object) {
        absorbTemplate(map, object);
        object.templateLink = link;
        object.gid = 0;
        std::erase_if(object.properties.edit(), isInherited);
        object.overrides = statedFields(object);
    });
}

void refreshInstances(Map& map, const TemplateLink& link)
{
    const auto refreshed = [&](const TemplateLink& old) {
        return old.file.isSameFileAs(link.file) ? std::optional(TemplateLink{old.file, link.loaded}) : std::nullopt;
    };
    changeReferences(map, {}, {.templateLink = refreshed});
}

Object instanceOf(const TemplateLink& link)
{
    Object instance{.templateLink = link};
    inheritFromTemplate(instance);
    return instance;
}

void inheritWhatIsEmpty(Object& object)
{
    const Template* from = object.loadedTemplate();
    if (from && object.name.empty()) {
        object.name = from->object.name;
        object.overrides.name = false;
    }
    if (from && object.className.empty()) {
        object.className = from->object.className;
        object.overrides.className = false;
    }
}

void resetInstances(Map& map, const ObjectIds& ids)
{
    map.editObjects(ids, [](Object& object) {
        if (!object.loadedTemplate())
            return;
        object.overrides = {.name = statedFields(object).name};
        object.gid = 0;
        object.properties.clear();
        inheritFromTemplate(object);
    });
}

Status detachInstances(Map& map, const ObjectIds& ids)
{
    Status done;
    map.editObjects(ids, [&](Object& object) {
        if (!done || !(done = checkTemplateIsThere(object)))
            return;
        if (const auto inherited = object.gid == 0 ? tileOf(map, object) : std::nullopt)
            done = adoptTile(map, *inherited).map([&](Gid gid) { object.gid = gid; });
        absorbTemplate(map, object);
    });
    return done;
}

void detachCollisionShapes(Shared<Tileset>& tileset)
{
    const auto isDetachable = [](const Object& shape) { return shape.loadedTemplate() && !isTileObject(shape); };
    const auto hasInstance = [&](const Tile& tile) { return std::ranges::any_of(tile.collision, isDetachable); };
    if (std::ranges::none_of(tileset->tiles, hasInstance))
        return;
    const Map noTilesets;
    for (Tile& tile : tileset.edit().tiles) {
        for (Object& shape : tile.collision) {
            if (isDetachable(shape))
                absorbTemplate(noTilesets, shape);
        }
    }
}

} // namespace sightline
