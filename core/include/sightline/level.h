#pragma once

#include "sightline/entities.h"

#include <functional>
#include <memory>
#include <optional>

namespace sightline {

struct LayerInfo {
    LayerId id = LayerId::None;
    LayerId parent = LayerId::None; ///< Its group.
    LayerKind kind = LayerKind::Tiles;
    std::string name{};
    bool visible = true; ///< False in a hidden group too.
    Properties properties{};
};

/// What one tile layer holds at a point.
struct TileInfo {
    LayerId layer = LayerId::None;
    CellPos cell{};
    Gid gid = 0;        ///< As stored, flips included; 0 if the cell is empty.
    std::string type{}; ///< The tile's class.
    Properties properties{};
};

/// An image that the level draws from. The library decodes none.
struct Picture {
    std::filesystem::path file{}; ///< Absolute, or empty if the map holds the image itself.
    std::string embedded{};       ///< Then, the bytes of its file.
    std::optional<Color> transparentColor{};

    bool operator==(const Picture&) const = default;
};

/// One thing to draw: scale `source` to fill `target`, flip it in place, then turn it about its centre.
struct Sprite {
    std::size_t picture = 0; ///< Its place in `Level::pictures`.
    PixelRect source{};
    Rect target{}; ///< Scene pixels.
    bool flipX = false;
    bool flipY = false;
    double rotation = 0;       ///< Degrees clockwise.
    Color tint{255, 255, 255}; ///< Multiplies the picture. Its alpha has all opacity in it.
    LayerId layer = LayerId::None;
    ObjectId object = ObjectId::None; ///< Of a tile object.
};

struct NewObject {
    LayerId layer = LayerId::None; ///< By default the top object layer, which is made if there is none.
    std::string name{};
    std::string type{};
    Point position{};           ///< Map pixels: a rectangle's top-left, a tile's anchor.
    std::optional<Size> size{}; ///< By default that of its tile, or 0 by 0.
    Gid gid = 0;
};

struct LevelOptions {
    /// The real size of an image, or nothing if it cannot be read. Without it the sizes that the files declare count,
    /// and an image that declares none is not drawn.
    std::function<std::optional<PixelSize>(const Picture&)> measure{};
};

/// A Tiled map with its tilesets, its project's classes and its `sightline.json`. Points and rectangles are scene
/// pixels, unless it says otherwise. A copy is independent, so one taken before an edit is its undo; the two share what
/// they can. Any number of threads may read one level, or each edit a copy of its own. An edit ends the life of the
/// references that the level has given.
class Level {
public:
    /// Reads TMX or JSON. What can be shown is: a missing image or one bad layer is among `warnings`, not a failure.
    [[nodiscard]] static Result<Level> load(const std::filesystem::path& file, const LevelOptions& options = {});
    // No move operations, so that no level is ever left empty.
    Level(const Level&) = default;
    Level& operator=(const Level&) = default;

    /// Writes all or nothing, in the format of the file's suffix or else in the one loaded, and gives warnings about
    /// what that cannot hold. In the format loaded, only the bytes of what was edited differ. A file that this level or
    /// a copy has loaded or saved, and that something else has changed since, is refused with the rule `overtaken`.
    [[nodiscard]] Result<Problems> save(const std::filesystem::path& file) const;

    [[nodiscard]] const Problems& warnings() const;
    [[nodiscard]] const Properties& properties() const;
    [[nodiscard]] std::optional<Color> backgroundColor() const;
    [[nodiscard]] PixelSize tileSize() const;
    /// The size of the game's screen.
    [[nodiscard]] PixelSize viewSize() const;
    /// What the camera stays inside. It takes time on an infinite map.
    [[nodiscard]] Rect bounds() const;
    /// Between the pixels that objects are stored in and those that are drawn.
    [[nodiscard]] Point toScene(Point mapPixel) const;
    [[nodiscard]] Point toMapPixel(Point scene) const;

    /// In file order, bottom first, each group before its layers.
    [[nodiscard]] std::vector<LayerInfo> layers() const;
    /// The top layer of that name, or `None`.
    [[nodiscard]] LayerId findLayer(std::string_view name) const;
    /// Nothing outside a finite map, or unless `layer` is a tile layer.
    [[nodiscard]] std::optional<TileInfo> tileAt(LayerId layer, Point at) const;
    [[nodiscard]] std::optional<TileInfo> tileInCell(LayerId layer, CellPos cell) const;
    /// The box round a cell, on a layer that has no offset.
    [[nodiscard]] Rect cellBounds(CellPos cell) const;

    /// The object as it is now, as a plain entity; nothing if there is none.
    [[nodiscard]] std::optional<Entity> entity(ObjectId object) const;
    /// The box round the object as it is drawn; nothing if there is no such object.
    [[nodiscard]] std::optional<Rect> boundsOf(ObjectId object) const;
    /// Its edge: four corners, the points of a polygon or polyline, a fine polygon for an ellipse, or one point.
    [[nodiscard]] std::vector<Point> outlineOf(ObjectId object) const;

    /// Every image that `drawList` may name. Edits do not change the list.
    [[nodiscard]] const std::vector<Picture>& pictures() const;
    /// The tiles, tile objects and image layers that show in `view`, bottom first, with parallax for a camera there and
    /// animations as they stand after `milliseconds`. The cost follows the size of the view, not the map's. An
    /// image layer repeats at most 512 times each way.
    [[nodiscard]] std::vector<Sprite> drawList(const Rect& view, int milliseconds = 0) const;

    // An edit that fails changes nothing. Its rule is `no-such-object`, `no-such-layer` or `bad-edit`.
    /// 0 erases.
    [[nodiscard]] Status setTile(LayerId layer, CellPos cell, Gid gid);
    [[nodiscard]] Result<ObjectId> place(const NewObject& object);
    /// Puts the top-left of `boundsOf` there.
    [[nodiscard]] Status moveTo(ObjectId object, Point topLeft);
    [[nodiscard]] Status rename(ObjectId object, const std::string& name);
    /// Gives a tile object another tile or other flips. It keeps its size.
    [[nodiscard]] Status setGid(ObjectId object, Gid gid);
    [[nodiscard]] Status setVisible(ObjectId object, bool visible);
    /// Adds the property, or replaces the one of its name.
    [[nodiscard]] Status setProperty(ObjectId object, const Property& property);
    [[nodiscard]] Status remove(ObjectId object);

    struct Data; ///< The library's own.

private:
    explicit Level(std::shared_ptr<Data> data) : m_data(std::move(data)) {}

    std::shared_ptr<Data> m_data;
};

} // namespace sightline
