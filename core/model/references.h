#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

// The one walk over all that refers to something else: file paths, links to objects, and gids. Whatever moves, copies,
// converts or renumbers goes through it, so a new place for a reference needs a line in references.cpp and no more.
namespace sightline {

/// Gives each tile, without its flips, the number to take its place; 0 empties the cell.
using GidMapping = std::function<Gid(Gid)>;
/// Flips stay. Returns how many cells changed.
std::int64_t remapCells(TileGrid& cells, const GidMapping& mapping);

/// Is shown a part, and gives what is to take its place, or nothing to leave it alone.
template <typename Part>
using Replacer = std::function<std::optional<Part>(const Part&)>;

/// Shows `change` a copy of each part, which takes the part's place if `change` returns true.
template <typename Part>
[[nodiscard]] Replacer<Part> replacing(std::function<bool(Part&)> change)
{
    return [change = std::move(change)](const Part& part) {
        Part copy = part;
        return change(copy) ? std::optional(std::move(copy)) : std::nullopt;
    };
}

/// What to do with each kind of reference. Any function may be empty, and the walk then spares itself that kind.
/// The members of class values are shown with the types that the project declares.
struct ReferenceVisitor {
    /// Every path that is not empty: of images, tilesets, templates, file properties and the export target.
    Replacer<FileRef> file{};
    /// Gives the target of each link that is set. The links of a collision shape lead to the other shapes of its tile,
    /// and those of another file to no object here, so neither are shown.
    std::function<ObjectId(ObjectId)> link{};
    /// Gives the id of each object itself, other than a collision shape.
    std::function<ObjectId(ObjectId)> objectId{};
    /// For cells and tile objects, and at least once for each tile. An object whose tile maps to 0 stays, with no tile.
    /// A template's gid counts in its own tileset, so it is shown only when the walk starts at that template.
    GidMapping gid{};

    /// Each of these four is shown a part before what the part holds.
    Replacer<Property> property{}; ///< Members and items too.
    Replacer<Image> image{};       ///< Unless it is empty.
    Replacer<TilesetRef> tileset{};
    Replacer<TemplateLink> templateLink{};

    /// Also goes into the external tilesets and the templates that were loaded along, and into each template once.
    bool entersOtherFiles = false;
    /// A member keeps its declared type even if nothing else about it changes.
    bool keepsDeclaredTypes = false;
    /// Where the text of a member counts from that becomes a path, unless it has a `MemberOrigin`.
    std::filesystem::path folder{};
};

/// Has the paths that were typed into a holder without a file count from `folder`, which is absolute and normal.
[[nodiscard]] ReferenceVisitor placingFilesIn(const std::filesystem::path& folder);

struct ChangedReferences {
    bool any = false;
    std::int64_t cells = 0;
    ObjectIds objects{}; ///< Of object layers, by the ids that they have now.
};

/// Walks a `Map`, `Layer`, `Object`, `Tileset`, `Template`, `Properties` or `SharedProperties`. What does not change
/// stays shared with its copies. `owner` stays as it was until the walk has ended, so the visitor may look at it.
template <typename Owner>
ChangedReferences changeReferences(Owner& owner, const Project& project, const ReferenceVisitor& visitor);
/// The same walk, which leaves `owner` alone and only tells what would change.
template <typename Owner>
ChangedReferences visitReferences(const Owner& owner, const Project& project, const ReferenceVisitor& visitor);

} // namespace sightline
