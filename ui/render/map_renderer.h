#pragma once

#include "core/draw/object_index.h"

#include <QImage>

class QPainter;

namespace sightline::ui {

/// What to draw, and how.
struct RenderView {
    Point origin{};    ///< The scene point at the target's top-left pixel.
    Point scale{1, 1}; ///< Target pixels for each scene pixel.
    /// The centre of the game's camera; without it, parallax is ignored.
    std::optional<Point> parallaxCenter{};
    int animationTime = 0; ///< Milliseconds.
    bool smooth = false;   ///< When enlarging. A picture that is made smaller is always averaged.
    bool shapes = true;    ///< Objects other than tile objects.
    double pixelRatio = 1; ///< For the width of lines.
    /// If set, all other layers are drawn faint.
    LayerId highlighted = LayerId::None;
};

/// Turns a map into pixels, for the canvas, the Game view, the minimap and `render`. It keeps the map's decoded images
/// and its caches, within a byte budget. One thread at a time may use it.
class MapRenderer {
public:
    MapRenderer();
    ~MapRenderer();

    /// Decodes the map's images ahead of the first frame, which suits a loading thread.
    void prepare(const Map& map);
    /// Must hear of each edit; drops just the cached blocks that it touches.
    void invalidate(const Map& map, const ChangeSet& changes);
    /// Draws over what `target` holds. Its format is `ARGB32_Premultiplied` or `RGB32`.
    void render(const Map& map, const ObjectIndex& objects, const RenderView& view, QImage& target);

    /// The milliseconds after `view.animationTime` at which a frame of `size` pixels next looks different, or nothing
    /// if no animated tile shows in it: then the view needs no timer.
    [[nodiscard]] std::optional<int> nextAnimationStep(const Map& map, const ObjectIndex& objects,
                                                       const RenderView& view, QSize size);

    /// One tile, flipped as its gid says, or a placeholder: for palettes and lists.
    [[nodiscard]] QImage tileImage(const Tileset& tileset, int id, Gid flips = 0);
    /// A whole image with its transparent colour applied; null if it is missing.
    [[nodiscard]] QImage image(const Image& image);
    /// Paints things that are not in the map as if they were. The painter's coordinates are scene pixels.
    void paintObjects(QPainter& painter, const Map& map, std::span<const Object> objects);
    void paintCells(QPainter& painter, const Map& map, const TileGrid& cells, const Rect& visible);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sightline::ui
