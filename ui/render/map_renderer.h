#pragma once

#include "core/draw/cache_budget.h"
#include "core/draw/changed_areas.h"
#include "core/draw/object_index.h"
#include "sightline/problem.h"
#include "ui/render/render_view.h"

#include <QImage>

class QPainter;

namespace sightline::ui {

/// Turns a map into pixels, for the canvas, the Game view, the minimap and `render`. It shares decoded images and
/// sprites with all other renderers. Those and its far views count against `CacheBudget::ofProcess`, which may take
/// them away between two calls; they are then made again. One thread at a time may use it.
class MapRenderer {
public:
    MapRenderer();
    ~MapRenderer();

    /// Decodes the map's images and builds its overview ahead of the first frame, which suits a loading thread.
    void prepare(const Map& map);
    /// Should hear of each edit; drops just the cached blocks that it touches. A map that `render` gets unannounced is
    /// compared with the last one.
    void invalidate(const Map& map, const ChangeSet& changes);
    /// Where the edit last given to `invalidate` changed cells and objects, or nothing if that is not known.
    [[nodiscard]] const std::optional<ChangedAreas>& lastEdit() const;
    /// Draws over what `target` holds. Its format is `ARGB32_Premultiplied` or `RGB32`. Returns false if
    /// `view.timeLimit` left parts old or blank: then draw again soon.
    bool render(const Map& map, const ObjectIndex& objects, const RenderView& view, QImage& target);

    /// The milliseconds after `view.animationTime` at which a frame of `size` pixels next looks different, or nothing
    /// if no animated tile shows in it: then the view needs no timer.
    [[nodiscard]] std::optional<int> nextAnimationStep(const Map& map, const ObjectIndex& objects,
                                                       const RenderView& view, QSize size);

    /// One tile, flipped as its gid says, or a placeholder: for palettes and lists.
    [[nodiscard]] QImage tileImage(const Tileset& tileset, int id, Gid flips = 0);
    /// A whole image with its transparent colour applied; null if it is missing.
    [[nodiscard]] QImage image(const Image& image);
    /// Paints things that are not in the map as if they were. The painter's coordinates are scene pixels, unturned.
    void paintObjects(QPainter& painter, const Map& map, std::span<const Object> objects);
    void paintCells(QPainter& painter, const Map& map, const TileGrid& cells, const Rect& visible);
    /// What `paintCells` may cover.
    [[nodiscard]] static Rect boundsOfCells(const Map& map, const TileGrid& cells);

    /// A shape takes the colour of its class, else its layer's.
    void setClassColors(const std::map<std::string, Color>& colors);
    /// Reads the image files that have changed again, when they are next needed.
    void reloadImages();
    /// Forgets all but the decoded images, so that the next frame makes its sprites anew.
    void dropCaches();
    /// The memory that `dropCaches` lets go of. Other renderers may hold some of it too.
    [[nodiscard]] std::size_t cachedBytes() const;
    /// Warnings about images that turned out to be damaged when they were decoded.
    [[nodiscard]] Problems imageProblems() const;
    /// For a `CacheBudget::Use` that spans several calls.
    [[nodiscard]] CacheBudget::Cache& cache() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sightline::ui
