#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

// Templates, and the objects that inherit from them.
namespace sightline {

/// A template of all that the object is, but for its place, its links and the number in its name. A template can only
/// refer to a tileset in a file, so a tile of an embedded one is refused.
[[nodiscard]] Result<Template> templateFrom(const Map& map, const Project& project, ObjectId id);
/// Makes the object an instance of the template that was made from it. It looks and means the same as before.
void linkToTemplate(Map& map, ObjectId id, const TemplateLink& link, const Project& project = {});
/// After a template's file was written anew: its instances take the new values for what they do not override.
void refreshInstances(Map& map, const TemplateLink& link);

/// An instance that overrides nothing.
[[nodiscard]] Object instanceOf(const TemplateLink& link);

/// No file can say that an instance has no name or no class: an empty one means the template's. Call this after
/// changing either, so that the map shows what a game will read.
void inheritWhatIsEmpty(Object& object);
/// Drops every override but the name, by which a game and its author know the instance.
void resetInstances(Map& map, const ObjectIds& ids);
/// Turns instances into plain objects with all that they inherited. Refuses one whose template is missing.
[[nodiscard]] Status detachInstances(Map& map, const ObjectIds& ids);
/// The same for the collision shapes of a tileset. It leaves those whose template is missing or shows a tile.
void detachCollisionShapes(Shared<Tileset>& tileset);

} // namespace sightline
