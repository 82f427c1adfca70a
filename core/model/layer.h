#pragma once

#include "core/model/object_list.h"
#include "core/model/tile_grid.h"
#include "core/model/tileset.h"

namespace sightline {

/// How a tile layer's cells are stored. `Csv` is an array in JSON; `XmlTiles`, an element for each cell, is TMX only.
enum class LayerFormat { Csv, Base64, Gzip, Zlib, Zstd, XmlTiles };

enum class BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};

enum class DrawOrder { TopDown, Index };

struct TileLayer {
    CellRect area{}; ///< On a finite map, the cells that are stored; none lies outside. Meaningless if infinite.
    TileGrid cells{};
    LayerFormat format = LayerFormat::Csv;
    /// Part of the stored data could not be read. It is saved as it was, so the cells must not be edited.
    bool damaged = false;

    bool operator==(const TileLayer&) const = default;
};

struct ObjectLayer {
    ObjectList objects{};
    DrawOrder drawOrder = DrawOrder::TopDown;
    std::optional<Color> color{};

    bool operator==(const ObjectLayer&) const = default;
};

struct ImageLayer {
    Image image{};
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const ImageLayer&) const = default;
};

struct Layer;

struct GroupLayer {
    std::vector<Layer> layers; ///< Bottom first.

    bool operator==(const GroupLayer& other) const;
};

/// A layer's own settings; `PlacedLayer` has those in force once its groups count.
struct LayerSettings {
    std::string name{};
    std::string className{};
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Point offset{}; ///< Scene pixels.
    Point parallax{1, 1};
    std::optional<Color> tint{};
    BlendMode blendMode = BlendMode::Normal;
    SharedProperties properties{};

    bool operator==(const LayerSettings&) const = default;
};

struct Layer : LayerSettings {
    LayerId id = LayerId::None;
    std::optional<LayerId> storedId{};                                      ///< As `Object::storedId`.
    std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer> content{}; ///< In the order of `LayerKind`.
    Origin origin{};

    bool operator==(const Layer&) const = default;

    /// Null if the layer is of another kind.
    template <typename Kind>
    [[nodiscard]] const Kind* as() const
    {
        return std::get_if<Kind>(&content);
    }
    template <typename Kind>
    [[nodiscard]] Kind* as()
    {
        return std::get_if<Kind>(&content);
    }
};

inline bool GroupLayer::operator==(const GroupLayer& other) const
{
    return layers == other.layers;
}

} // namespace sightline
