#pragma once

#include "core/cells/painting.h"

// Taking a region of several layers out of a map, and moving it about.
namespace sightline {

/// Tells one open map from every other, for as long as anything holds it.
using MapToken = std::shared_ptr<const void>;

/// The tiles and the objects that some layers hold in one region.
struct Cutout {
    /// Has only tile layers and object layers, in no groups, and the tilesets that give their gids a meaning.
    Map map{};
    CellRect area{};
    Shared<Project> project{}; ///< Says what the members of class values are.
    MapToken source{};         ///< The open map that it was taken from, if any.

    /// The cell that lies under the pointer.
    [[nodiscard]] CellPos handle() const { return Stamp{.area = area}.handle(); }
    /// Whether it is one tile layer and no more. That goes to the current layer, whatever its name.
    [[nodiscard]] bool isPlain() const { return map.layers.size() == 1 && map.layers[0].as<TileLayer>(); }
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] std::int64_t tileCount() const;
    [[nodiscard]] ObjectIds objectIds() const;
};

/// Whether it is a tile layer or an object layer, and has a tile or an object.
[[nodiscard]] bool holdsAnything(const Layer& layer);

/// The scene point, before its layer's offset, that decides which cell an object belongs to: its middle, or the
/// ground under a picture where the grid runs diagonally.
[[nodiscard]] Point anchorOf(const Map& map, const Projection& projection, const Object& object);

/// A path may lie outside its cutout's area, and then counts as being in this cell.
[[nodiscard]] inline CellPos nearestCellIn(const CellRect& area, CellPos cell)
{
    return {std::clamp(cell.x, area.x, area.right() - 1), std::clamp(cell.y, area.y, area.bottom() - 1)};
}

/// The objects of `layers` that show in `region`, whose cells are drawn at `offset`, and their paths. A shape that
/// reaches well past the region, such as a zone round the whole map, is not in it.
[[nodiscard]] ObjectIds objectsIn(const Map& map, std::span<const PlacedLayer> layers, const CellSet& region,
                                  Point offset);

/// Layers that hold nothing there are kept, empty. `offset` is as for `objectsIn`.
[[nodiscard]] Cutout cutOut(const Map& map, std::span<const PlacedLayer> layers, const CellSet& region, Point offset);
/// A plain one, of tiles that count in the tilesets of `map`.
[[nodiscard]] Cutout cutoutOf(const Map& map, const Stamp& stamp);

/// The way, in map pixels, that an object goes when its cell `from` comes to `to`.
[[nodiscard]] Point wayBetween(const Grid& grid, CellPos from, CellPos to);

/// The same cutout on another grid. Objects keep their places among the tiles.
[[nodiscard]] Cutout fittedTo(const Cutout& cutout, const Grid& grid);
/// What the stencil lets through once the handle is at `at`, on the cutout's own grid.
[[nodiscard]] Cutout movedTo(const Cutout& cutout, CellPos at, const Stencil& stencil);

/// A map of its own that is just as large as the cutout, and has only the tilesets that it uses.
[[nodiscard]] Map asMap(const Cutout& cutout);
/// The other way round, for any map.
[[nodiscard]] Cutout wholeOf(const Map& map);

} // namespace sightline
