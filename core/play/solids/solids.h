#pragma once

#include "core/draw/object_index.h"
#include "core/geometry/pixel_outline.h"
#include "core/geometry/projection.h"
#include "core/play/rules/roles.h"
#include "core/play/solids/solid_guess.h"

#include <unordered_map>

namespace sightline {

/// An outline in scene pixels.
struct Figure {
    Rect box{};
    std::vector<Point> points{}; ///< Empty if the figure is its box.
    bool closed = true;
    Point facing{}; ///< If set, the figure is one side of a box, and stops only what comes from this way.

    [[nodiscard]] static Figure through(std::vector<Point> points, bool closed);
    /// Sharing only an edge is not overlapping.
    [[nodiscard]] bool overlaps(const Rect& other) const;
    void forEachEdge(const std::function<void(Point from, Point to)>& visit) const;
};

/// One solid shape, or a thing that is not solid, and where it comes from.
struct Solid {
    const Figure& figure;
    Point offset{}; ///< To be added to the figure.
    Surface surface = Surface::None;
    const Layer* layer = nullptr;
    Gid gid = 0;
    const Object* object = nullptr;
    Casting casting{}; ///< Of what has a role, only a breakable block has a surface.
};

/// Reads a part of an image, since `core` decodes none. Any thread may call it. Without one, tiles are solid whole.
using OpacityReader = std::function<Opacity(const Image& image, const PixelRect& part)>;

/// The slope or slab that a tile's picture shows, in its pixels. Empty if it shows neither.
[[nodiscard]] std::vector<Point> shapeOfPixels(const TileRef& tile, const OpacityReader& read);

/// The solid shapes of one snapshot of a map. They are worked out when they are asked for, so making this and asking
/// about a part of the scene cost the same on a map of any size. One thread at a time may use it.
class Solids {
public:
    using Visitor = std::function<void(const Solid&)>;

    /// `objects` indexes `map`. The player is never solid.
    Solids(Map map, ObjectIndex objects, SolidSettings settings, ObjectId player, OpacityReader opacity = {},
           GameRules rules = {});
    Solids(const Solids&) = delete;
    Solids& operator=(const Solids&) = delete;

    [[nodiscard]] const Map& map() const { return m_map; }
    [[nodiscard]] const Projection& projection() const { return m_projection; }
    [[nodiscard]] const SolidSettings& settings() const { return m_settings; }

    [[nodiscard]] const Roles& roles() const { return m_roles; }

    /// Visits the shapes of tiles that are solid or have a role and whose boxes meet `area`, hidden layers' too.
    void forEachTile(const Rect& area, const Visitor& visit);
    /// Visits the objects there other than the player; those that are not solid come with `Surface::None`.
    void forEachObject(const Rect& area, const Visitor& visit);
    /// By the settings for solids alone, whatever role the object has.
    [[nodiscard]] Surface surfaceOf(const Layer& layer, const Object& object) const;

    /// Whether a shape that is not `Surface::None` overlaps `area`.
    [[nodiscard]] bool hasAnyIn(const Rect& area);

    /// Null if the map cannot be had.
    using Maker = std::function<std::unique_ptr<Solids>()>;
    /// Adds the solids of a map that lies at `origin`, which are made when they are first needed. Only those within
    /// `reach` count, and all of that is solid if there are none.
    void addNeighbour(Maker make, Point origin, const Rect& reach);
    [[nodiscard]] bool hasNeighbours() const { return !m_neighbours.empty(); }
    /// Visits the neighbours' solid objects and tiles, and their water, with offsets that include each map's origin.
    void forEachOfNeighbours(const Rect& area, const Visitor& visit);

private:
    struct Neighbour {
        Maker make{};
        Point origin{};
        Rect reach{};
        std::unique_ptr<Solids> solids{};
    };
    struct Shaped {
        Surface surface = Surface::None;
        Casting casting{};
        std::vector<Figure> figures{};
    };
    struct Source {
        PlacedLayer placed{};
        Surface surface = Surface::None;
        bool maySolidify = false;
    };

    const Shaped& shapedTile(Gid gid, const Source& source);
    const Shaped& shapedObject(const Layer& layer, const Object& object);

    Map m_map;
    ObjectIndex m_objects;
    SolidSettings m_settings;
    ObjectId m_player;
    OpacityReader m_opacity;
    Projection m_projection;
    Roles m_roles;
    std::map<LayerId, Surface> m_layerSurfaces;
    std::set<LayerId> m_exceptedLayers;
    std::vector<Source> m_tileLayers;
    std::vector<PlacedLayer> m_objectLayers;
    double m_overhang = 0; ///< How far a tile's shapes may reach past its cell.
    std::unordered_map<std::uint64_t, Shaped> m_tiles;
    std::unordered_map<ObjectId, Shaped> m_shapedObjects;
    std::vector<Gid> m_strip;
    std::vector<Neighbour> m_neighbours;
};

} // namespace sightline
