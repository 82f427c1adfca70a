#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

#include <map>

// Copies take the next free names, but keep `sharedNames`. Links among the originals become links among the copies.
namespace sightline {

/// Objects on the clipboard, with the whole map that gives their gids a meaning, which costs next to nothing.
struct ObjectClip {
    Map map{};
    ObjectIds ids{};
    Shared<Project> project{};            ///< That of `map`, which says what the members of class values are.
    LayerId currentLayer = LayerId::None; ///< When they were copied.
};

enum class ClipSource {
    /// Links to other objects stay, and an object that was cut gets its id back, so that links to it work again.
    ThisMap,
    /// Links to other objects are cleared.
    AnotherMap
};

/// For each layer of the clip's objects, the object layer that their copies go to.
using Destinations = std::map<LayerId, LayerId>;

/// Adds the objects where they were, and any tilesets that they need. Gives their new ids.
[[nodiscard]] Result<ObjectIds> addCopies(Map& map, const Project& project, const ObjectClip& clip, ClipSource source,
                                          const Destinations& layers);
/// For copies from a map that had no file: their paths count from `folder`, unless that is empty too.
void placeFilesOfObjects(Map& map, const ObjectIds& ids, const std::filesystem::path& folder);

/// As `addCopies`. Each goes to the layer that has the name of its own, which is added if need be. Objects of one layer
/// go to `layer`, the current one, if there is no such layer that is open, or if the user has turned to `layer` since
/// copying them in this map.
[[nodiscard]] Result<ObjectIds> pasteObjects(Map& map, const Project& project, const ObjectClip& clip,
                                             ClipSource source, LayerId layer);
/// Each copy goes on top of its original's layer, in the same place.
[[nodiscard]] Result<ObjectIds> duplicateObjects(Map& map, const Project& project, const ObjectIds& ids);

} // namespace sightline
