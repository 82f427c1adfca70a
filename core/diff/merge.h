#pragma once

#include "core/diff/change.h"
#include "core/diff/matching.h"

// Three-way merging. docs/git.md gives the rules.
namespace sightline {

enum class Side { Ours, Theirs };

struct MergeOptions {
    Side winner = Side::Ours; ///< Of each conflict.
    /// What the conflicts call the sides, as in "deleted in theirs".
    std::string ours = "ours";
    std::string theirs = "theirs";
    /// Off, the result has the loaded bytes of theirs if only they changed what Sightline does not know.
    bool alwaysKeepOurBytes = false;
    /// Tells which members of classes are links.
    Project project{};
    /// How many gids a tileset that was not loaded takes up, if that can be found out.
    std::function<std::optional<int>(const TilesetRef&)> idCountOf{};
};

struct Merged {
    Map map{}; ///< Valid, also if there are conflicts.
    Changes conflicts{};
    IdMatch theirIds{}; ///< From their ids to the result's. Ours stay as they are.
};

[[nodiscard]] Merged merge(Map base, Map ours, Map theirs, const MergeOptions& options = {});
/// These two add to `conflicts`.
[[nodiscard]] Tileset merge(const Tileset& base, Tileset ours, Tileset theirs, const MergeOptions& options,
                            Changes& conflicts);
[[nodiscard]] Project merge(const Project& base, Project ours, const Project& theirs, const MergeOptions& options,
                            Changes& conflicts);

} // namespace sightline
