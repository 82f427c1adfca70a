#pragma once

#include "core/model/object.h"

#include <array>

namespace sightline {

struct Image {
    FileRef file{};
    PixelSize size{}; ///< Of the real picture where that could be read, else as declared.
    std::optional<Color> transparentColor{};
    Shared<std::string> embedded{}; ///< The encoded picture, where a TMX holds it instead of naming a file.
    std::string embeddedFormat{};

    bool operator==(const Image&) const = default;
    [[nodiscard]] bool isEmpty() const { return file.isEmpty() && embedded->empty(); }
};

struct Frame {
    int tileId = 0;
    int duration = 0; ///< Milliseconds.

    bool operator==(const Frame&) const = default;
};

/// The id of the layer in which a file keeps a tile's collision shapes, or 0. It never makes two values differ.
struct CollisionLayerId {
    int stored = 0;

    bool operator==(const CollisionLayerId&) const { return true; }
};

/// What a tileset says about one tile. Most tiles of a sheet have no such entry.
struct Tile {
    int id = 0;
    std::string className{};
    double probability = 1;
    Image image{};    ///< In a collection.
    PixelRect part{}; ///< Of `image`; a width or height of 0 means the image's.
    std::vector<Frame> animation{};
    std::vector<Object> collision{}; ///< In pixels from the tile's top-left.
    /// Indexes into `Tileset::terrains`, or -1: top-left, top-right, bottom-left, bottom-right.
    std::array<int, 4> terrain{-1, -1, -1, -1};
    SharedProperties properties{};
    Origin origin{};
    CollisionLayerId collisionLayer{};

    bool operator==(const Tile&) const = default;
};

/// The forerunner of Wang sets, from before Tiled 1.5.
struct Terrain {
    std::string name{};
    int tile = -1;
    Properties properties{};

    bool operator==(const Terrain&) const = default;
};

struct WangColor {
    std::string name{};
    std::string className{};
    Color color{};
    int tile = -1;
    double probability = 1;
    Properties properties{};

    bool operator==(const WangColor&) const = default;
};

/// Colours counted from 1, or 0 for none, clockwise from the top edge; odd places are corners.
using WangId = std::array<std::uint8_t, 8>;

struct WangTile {
    int tileId = 0;
    WangId wangId{};

    bool operator==(const WangTile&) const = default;
};

enum class WangType { Mixed, Corner, Edge };

struct WangSet {
    std::string name{};
    std::string className{};
    WangType type = WangType::Mixed;
    int tile = -1;
    std::vector<WangColor> colors{};
    std::vector<WangTile> tiles{};
    Properties properties{};

    bool operator==(const WangSet&) const = default;
};

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
enum class ObjectAlignment {
    Unspecified,
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight
};
enum class TileRenderSize { Tile, Grid };
enum class FillMode { Stretch, PreserveAspectFit };

/// The grid on which a tileset's terrain marks and collision shapes are edited.
struct TilesetGrid {
    Orientation orientation = Orientation::Orthogonal;
    PixelSize size{};

    bool operator==(const TilesetGrid&) const = default;
};

/// How a brush may turn the tiles.
struct Transformations {
    bool flipHorizontally = false;
    bool flipVertically = false;
    bool rotate = false;
    bool preferUntransformed = false;

    bool operator==(const Transformations&) const = default;
};

/// Where a tile's pixels are.
struct TilePicture {
    const Image* image = nullptr;
    PixelRect part{};
};

/// What Tiled's editor remembers about a map, or about a tileset that has a file of its own.
struct EditorSettings {
    static constexpr PixelSize usualChunkSize{16, 16};

    PixelSize chunkSize = usualChunkSize; ///< The columns and rows of each chunk that an infinite map is stored in.
    FileRef exportTarget{};               ///< Where Tiled's Export command writes. The file need not exist.
    std::string exportFormat{};

    bool operator==(const EditorSettings&) const = default;
};

/// A sheet cut into tiles, or a collection with an image for each.
struct Tileset {
    std::string name{};
    std::string className{};
    PixelSize tileSize{};
    int margin = 0;
    int spacing = 0;
    int columns = 0;   ///< See `recount`.
    int tileCount = 0; ///< See `recount`.
    /// Set while the ids in `tiles` and `wangSets` still count by the columns that the sheet had before its width
    /// changed. No file holds it; see `core/tilesets/sheet_width.h`.
    int formerColumns = 0;
    Image image{}; ///< Empty for a collection.
    Point tileOffset{};
    ObjectAlignment objectAlignment = ObjectAlignment::Unspecified;
    TileRenderSize renderSize = TileRenderSize::Tile;
    FillMode fillMode = FillMode::Stretch;
    std::optional<Color> backgroundColor{};
    TilesetGrid grid{};
    Transformations transformations{};
    std::vector<Tile> tiles{}; ///< By ascending id.
    std::vector<Terrain> terrains{};
    std::vector<WangSet> wangSets{};
    Properties properties{};
    EditorSettings editorSettings{};
    SourceHandle source{};

    bool operator==(const Tileset&) const = default;

    [[nodiscard]] bool isCollection() const { return image.isEmpty(); }
    [[nodiscard]] const Tile* findTile(int id) const;
    /// Adds the entry if there is none.
    [[nodiscard]] Tile& editTile(int id);
    /// Nothing if the tileset has no such tile. The image's file may still be missing.
    [[nodiscard]] std::optional<TilePicture> pictureOf(int id) const;
    /// How many gids the tileset takes up: a collection's ids have gaps.
    [[nodiscard]] int idCount() const;
    /// Works out `columns` and `tileCount` from the image's size, or from `tiles`. Stored values may be stale.
    void recount();
};

/// Names one of a map's tilesets while others are added, removed and reordered. No file holds it.
enum class TilesetId : int { None = 0 };

/// Gives its owner a new id, which the owner's copies keep. It never makes two values differ.
struct TilesetIdentity {
    TilesetId id = next();
    bool operator==(const TilesetIdentity&) const { return true; }
    [[nodiscard]] static TilesetId next();
};

/// A tileset as one map or template uses it.
struct TilesetRef {
    /// How a rule map names the special tiles, which are in the program and in no file.
    static constexpr std::string_view builtInName = ":/automap-tiles.tsx";

    Gid firstGid = 1;
    FileRef file{};            ///< Empty if the tileset is embedded.
    Shared<Tileset> tileset{}; ///< Has only a name if `missing`.
    bool missing = false;      ///< The file is absent or broken.
    Origin origin{};
    int formerColumns = 0; ///< As `Tileset::formerColumns`, for the map's cells and tile objects.
    TilesetIdentity identity{};
    bool operator==(const TilesetRef&) const = default;

    [[nodiscard]] TilesetId id() const { return identity.id; }
    /// Whether the tileset has a file of its own, which could be read.
    [[nodiscard]] bool isExternal() const { return !file.isEmpty() && !missing && !isBuiltIn(); }
    [[nodiscard]] bool isBuiltIn() const { return namesBuiltIn(file); }
    [[nodiscard]] static bool namesBuiltIn(const FileRef& name)
    {
        // A Tiled from before 1.9 takes it for a path, and puts folders before it.
        return name.text().ends_with(builtInName);
    }
};

} // namespace sightline
