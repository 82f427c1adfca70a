#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

// An object's path is a polyline or a polygon that one of its properties links to or names, such as a guard's patrol.
// The property or the line's class must have a word like "path", so that a lever's gate is none.
namespace sightline {

struct OwnedPath {
    ObjectId owner = ObjectId::None;
    ObjectId path = ObjectId::None;
    std::string property{};
    bool isByName = false; ///< The property holds the path's name, and not its id.
};

/// Those of all objects, in the file order of their owners.
[[nodiscard]] std::vector<OwnedPath> ownedPaths(const Map& map);

/// The paths that go wherever `ids` go: those that are not among them, that no other object has too, and that are not
/// locked.
[[nodiscard]] std::vector<OwnedPath> pathsGoingWith(const Map& map, const ObjectIds& ids);
/// `ids` and those paths.
[[nodiscard]] ObjectIds withTheirPaths(const Map& map, ObjectIds ids);

/// For after an edit of `ids` that led from `before` to `map`: moves the path of each one that was merely moved.
void carryPaths(Map& map, const Map& before, const ObjectIds& ids);

/// Gives the owner a path through these scene points, in place of the one that it has to itself. A new one is linked
/// as the map's other paths of that class are, and goes to their layer; else by a property `path`, to the owner's.
[[nodiscard]] Status givePath(Map& map, const Project& project, ObjectId owner, std::span<const Point> scene,
                              Shape shape);

} // namespace sightline
