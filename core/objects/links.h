#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

// A link is a property that holds an object's id.
namespace sightline {

struct ObjectLink {
    ObjectId from = ObjectId::None;
    ObjectId to = ObjectId::None; ///< May name no object.
    std::string property{};
};

/// The links that objects hold, in file order.
[[nodiscard]] std::vector<ObjectLink> linksAmongObjects(const Map& map, const Project& project);

/// What would lose its target if `ids` went, such as `"lever" (opens) points at "door"`, with at most three named.
/// Layers and the map count too. Empty if nothing would.
[[nodiscard]] std::string describeLinksTo(const Map& map, const Project& project, const ObjectIds& ids);

/// The property that takes the object's next link: the first link that is not set, else the first link, else a name
/// that is free.
[[nodiscard]] std::string propertyForLink(const Map& map, const Project& project, const Object& object);
/// Points each source's `propertyForLink` at `target`.
[[nodiscard]] Status linkObjects(Map& map, const Project& project, const ObjectIds& sources, ObjectId target);

/// An id means nothing outside its map.
void clearLinks(SharedProperties& properties, const Project& project);

/// How a message calls the object: `"door"`; without a name by its class, `Coin #12`; without that, `object 12`.
[[nodiscard]] std::string mentionOf(const Map& map, const Object& object);

} // namespace sightline
