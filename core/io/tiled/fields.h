#pragma once

#include "core/io/tiled/source.h"

// The plain fields of Tiled's formats, each described once: both syntaxes are read and written through these tables.
// A field's default is that of its member in the model.
namespace sightline::io {

/// When a field that has its default is still written, as Tiled does and some readers need.
enum class Stated { IfChanged, InJson, Always };

template <typename Owner>
struct Field {
    std::string_view key;
    Stated stated;
    /// False, and no change, if the text does not fit.
    bool (*parse)(std::string_view text, Owner& owner);
    /// Whether the file can do without it: it has its default, and so have the fields that go together with it.
    bool (*isOmitted)(const Owner& owner);
    /// A scalar without its key.
    Draft (*spell)(const Owner& owner, Syntax syntax);
    bool paired = false; ///< As `Draft::paired`.
};

template <typename Owner>
using Fields = std::span<const Field<Owner>>;

namespace fields {
extern const Fields<MapSettings> map;
extern const Fields<LayerSettings> layer;
extern const Fields<ObjectLayer> objectLayer;
extern const Fields<ImageLayer> imageLayer;
extern const Fields<CellRect> cellArea;
extern const Fields<CellRect> chunk;
extern const Fields<Object> object;
extern const Fields<Text> text;
extern const Fields<Point> point;
extern const Fields<PixelSize> size;
extern const Fields<Tileset> tileset;
extern const Fields<TilesetGrid> tilesetGrid;
extern const Fields<Transformations> transformations;
extern const Fields<Tile> tile;
extern const Fields<Frame> frame;
extern const Fields<Terrain> terrain;
extern const Fields<WangSet> wangSet;
extern const Fields<WangColor> wangColor;
} // namespace fields

/// A kind of list: a JSON array, and in XML the elements of some tags, perhaps inside one that wraps them.
struct ListName {
    std::string_view key;
    std::span<const std::string_view> tags;
    std::string_view wrapper{};
};

namespace lists {
extern const ListName layers, tilesets, objects, chunks, tiles, frames, terrains, wangSets, wangColors, wangTiles,
    oldEdgeColors, oldCornerColors, properties, items;
}

/// In the order of `Layer::content`.
inline constexpr std::array<std::string_view, 4> layerTags{"layer", "objectgroup", "imagelayer", "group"};

[[nodiscard]] bool parseField(std::string_view text, int& value);
[[nodiscard]] bool parseField(std::string_view text, Gid& value);
[[nodiscard]] bool parseField(std::string_view text, bool& value);

} // namespace sightline::io
