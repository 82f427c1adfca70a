#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

#include <unordered_map>
#include <unordered_set>

// Which part of one version of a map is which part of another, and the means to make their numbers agree.
namespace sightline {

/// From the ids of one map to those of another.
struct IdMatch {
    std::unordered_map<LayerId, LayerId> layers{};
    std::unordered_map<ObjectId, ObjectId> objects{};
};

/// Goes by id, and by likeness where a file gives none, guessing if it must. What has no counterpart is left out.
[[nodiscard]] IdMatch matchIds(const Map& from, const Map& to);
/// Links follow their targets. JSON stores a link inside a class as a bare number, which only `project` can tell.
void renumber(Map& map, const IdMatch& ids, const Project& project = {});
/// Gives `map` the loaded bytes of `loaded`, whose ids agree with its own, so that a save keeps them.
void adoptSource(Map& map, const Map& loaded);

namespace diffing {

/// The parts of the earlier of two maps of which it cannot be told for sure what became of them.
struct Doubts {
    std::unordered_set<LayerId> layers{};
    std::unordered_set<ObjectId> objects{};
};

struct Matched {
    IdMatch ids{};
    Doubts doubts{};
};

/// Whether the other side of a merge did anything to a part of the base.
struct Stakes {
    std::function<bool(const Layer&)> layer{};
    std::function<bool(const Object&)> object{};
};

/// As `matchIds`, for a merge. Ids are doubted only where something is at stake. What is in doubt has a counterpart
/// only if nothing else could be it: settling a conflict over a wrong guess would cost a part that had nothing to do
/// with it.
[[nodiscard]] Matched matchWithDoubts(const Map& before, const Map& after, const Stakes& stakes);

/// The ids that links name, other than 0.
[[nodiscard]] std::unordered_set<ObjectId> linkTargets(const Properties& properties, const Project& project);
[[nodiscard]] std::unordered_set<ObjectId> linkTargets(const Map& map, const Project& project);
/// The targets of the links that a part of `after` has, and the same part of `before` has not. Ids must agree.
[[nodiscard]] std::unordered_set<ObjectId> newLinkTargets(const Map& before, const Map& after, const Project& project);

/// For each of `from`, its index in `to`.
[[nodiscard]] std::vector<std::optional<std::size_t>> matchTilesets(const std::vector<TilesetRef>& from,
                                                                    const std::vector<TilesetRef>& to);
/// Gives the map's tilesets these first gids, and changes its cells and objects to match.
void moveGids(Map& map, std::span<const Gid> firstGids);

/// Whether the map was given other bounds, which may have moved all that is in it.
[[nodiscard]] bool isResized(const Grid& before, const Grid& after);
/// How far a resize moved the cells and objects, or nothing if that cannot be told for sure. Gids must agree, and so
/// must ids unless `known` says which parts are the same.
[[nodiscard]] std::optional<CellPos> findShift(const Map& before, const Map& after, const IdMatch* known = nullptr);
/// The same in map pixels.
[[nodiscard]] std::optional<Point> findShiftOfObjects(const Map& before, const Map& after, const IdMatch& known);
/// Gives the map the bounds of `grid` and moves its contents. Cells that fall outside are kept.
void reframe(Map& map, const Grid& grid, CellPos shift);

} // namespace diffing
} // namespace sightline
