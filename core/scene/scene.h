#pragma once

#include "core/draw/object_index.h"

namespace sightline {

/// A map and where it lies on the plane. It borrows the map and its index.
struct PlacedMap {
    const Map* map = nullptr;
    const ObjectIndex* objects = nullptr;
    Point origin{}; ///< The point of the plane at which the map's own scene pixel (0, 0) lies.

    [[nodiscard]] Point toPlane(Point own) const { return own + origin; }
    [[nodiscard]] Point fromPlane(Point plane) const { return plane - origin; }
    /// Map pixels are what objects are stored in. On a slanted map they differ from the pixels that are drawn.
    [[nodiscard]] Point mapPixelToPlane(Point mapPixel) const;
    [[nodiscard]] Point mapPixelAt(Point plane) const;

    /// The box round the map's cells, on the plane.
    [[nodiscard]] Rect bounds() const;
    /// `bounds` with room for image layers, layer offsets, and a large tile that stands at the edge.
    [[nodiscard]] Rect reach() const;
};

/// Maps placed on one plane; a single map is a scene of one. The first is the main map, which is the one being edited
/// or played. The plane counts in its scene pixels, so code that knows only that map needs no conversion. The others
/// are its neighbours. Each lies below those before it, and whatever it has beyond its `reach` is left out.
///
/// A scene borrows its maps, so make one where it is needed instead of keeping it.
class Scene {
public:
    /// `objects` indexes `map`.
    Scene(const Map& map, const ObjectIndex& objects) : m_maps{{&map, &objects}} {}
    void addNeighbour(const Map& map, const ObjectIndex& objects, Point origin);

    [[nodiscard]] std::span<const PlacedMap> maps() const { return m_maps; }
    [[nodiscard]] const PlacedMap& mainMap() const { return m_maps.front(); }
    [[nodiscard]] std::span<const PlacedMap> neighbours() const { return maps().subspan(1); }

    /// The box round the cells of all maps.
    [[nodiscard]] Rect bounds() const;
    /// The indexes into `maps` of those that may show something in `area`, the top one first. The main map is always
    /// among them, because its objects can be edited however far outside it they lie.
    [[nodiscard]] std::vector<std::size_t> mapsMeeting(const Rect& area) const;
    /// The index of the top map that has a cell at this point, even an empty one.
    [[nodiscard]] std::optional<std::size_t> mapAt(Point plane) const;

private:
    std::vector<PlacedMap> m_maps;
};

} // namespace sightline
