#pragma once

#include "core/model/layer.h"
#include "core/model/template.h"

namespace sightline {

enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };
enum class StaggerAxis { Y, X };
enum class StaggerIndex { Odd, Even };

/// All that decides where a cell is.
struct Grid {
    Orientation orientation = Orientation::Orthogonal;
    int width = 0; ///< Columns.
    int height = 0;
    bool infinite = false;
    PixelSize tileSize{}; ///< Never empty in a loaded map.
    int hexSideLength = 0;
    StaggerAxis staggerAxis = StaggerAxis::Y;
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    int skewX = 0;
    int skewY = 0;

    bool operator==(const Grid&) const = default;
};

/// A map's own fields, apart from its tilesets, its layers and the counters for their ids.
struct MapSettings {
    Grid grid{};
    RenderOrder renderOrder = RenderOrder::RightDown;
    std::string className{};
    std::optional<Color> backgroundColor{};
    Point parallaxOrigin{};
    int compressionLevel = -1; ///< -1 is the algorithm's default.
    SharedProperties properties{};
    EditorSettings editorSettings{};

    bool operator==(const MapSettings&) const = default;
};

/// A Tiled map as a value. A copy shares cells, objects and tilesets, and costs a little for each layer.
struct Map : MapSettings {
    std::vector<TilesetRef> tilesets{}; ///< In file order, which need not be that of `firstGid`.
    std::vector<Layer> layers{};        ///< Bottom first.
    int nextLayerId = 1;
    int nextObjectId = 1;
    SourceHandle source{};

    bool operator==(const Map&) const = default;

    /// Looks inside groups too. Null if there is none.
    [[nodiscard]] const Layer* findLayer(LayerId id) const;
    [[nodiscard]] Layer* findLayer(LayerId id);
    [[nodiscard]] const Object* findObject(ObjectId id) const;
    [[nodiscard]] const Layer* layerOf(ObjectId id) const;
    /// The tileset that the map has from that file.
    [[nodiscard]] const TilesetRef* tilesetFrom(const std::filesystem::path& file) const;
    /// Where that tileset is in `tilesets` now. Past their end if it is gone, which each edit of a tileset refuses.
    [[nodiscard]] std::size_t indexOf(TilesetId id) const;

    /// Visits groups and then their layers, in file order.
    void forEachLayer(const std::function<void(const Layer&)>& visit) const;
    void editEachLayer(const std::function<void(Layer&)>& change);
    /// In file order.
    void forEachObject(const std::function<void(const Layer&, const Object&)>& visit) const;
    void forEachObject(const ObjectIds& ids, const std::function<void(const Layer&, const Object&)>& visit) const;
    /// Changes those of `ids` that exist, in file order, and returns how many did.
    std::size_t editObjects(const ObjectIds& ids, const std::function<void(Object&)>& change);
    [[nodiscard]] std::size_t objectCount() const;

    [[nodiscard]] LayerId takeLayerId() { return LayerId{nextLayerId++}; }
    [[nodiscard]] ObjectId takeObjectId() { return ObjectId{nextObjectId++}; }
};

/// A layer with what its groups pass down: offsets add; opacity, tint and parallax multiply; hiding and locking spread.
struct PlacedLayer {
    const Layer* layer = nullptr; ///< Points into the map.
    LayerId parent = LayerId::None;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Point offset{};
    Point parallax{1, 1};
    Color tint = white;
};

/// Every layer, groups included, in file order: the order of drawing.
[[nodiscard]] std::vector<PlacedLayer> placedLayers(const Map& map);
[[nodiscard]] std::optional<PlacedLayer> placedLayer(const Map& map, LayerId id);

} // namespace sightline
