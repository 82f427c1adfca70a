#pragma once

#include "ui/render/far/pyramid.h"
#include "ui/render/far/zoom_cache.h"

namespace sightline::ui {

/// What a renderer keeps from frame to frame.
struct RenderCaches {
    ImageStore images;
    LayerPainter painter{images};
    std::list<Pyramid> pyramids; ///< The latest first.
    ZoomCache zooms;
    std::uint64_t frame = 0;
};

/// Draws one frame, by one of three ways. Near, tiles go straight into the target. Far, the same is done into blocks
/// that later frames copy. Where a cell is less than a pixel, tiles come from pyramids instead.
class FramePainter {
public:
    FramePainter(const DrawnMap& scene, const RenderView& view, RenderCaches& caches);
    FramePainter(const FramePainter&) = delete;
    FramePainter& operator=(const FramePainter&) = delete;
    ~FramePainter();

    /// These return false if the view's time limit cut them short.
    bool draw(const Pixels& target);
    bool buildPyramids(std::span<const Rect> areas);

private:
    /// Neighbouring layers that are drawn together.
    struct Run {
        std::vector<PlacedLayer> layers{};
        Pyramid* pyramid = nullptr;
        Point shift{}; ///< Parallax, which is left out of a pyramid.
    };
    /// A part of a frame for one thread.
    struct Job {
        std::function<void(const std::function<void(DrawSurface&)>&)> withSurface{};
        Rect area{}; ///< In scene pixels.
    };

    void splitIntoRuns(bool usesPyramids);
    [[nodiscard]] Rect sceneArea(Point corner, PixelSize size) const;
    void drawDirectly(const Pixels& target);
    bool drawThroughBlocks(const Pixels& target, BlockGrid& blocks);
    bool run(std::span<const Job> jobs, const Deadline& deadline);
    [[nodiscard]] std::vector<DrawList> listsFor(const Rect& area) const;
    void drawRuns(DrawSurface& surface, std::span<const DrawList> lists) const;

    DrawnMap m_scene;
    RenderView m_view;
    RenderCaches& m_caches;
    Deadline m_deadline;
    Point m_origin; ///< In zoomed pixels.
    std::vector<Run> m_runs;
};

} // namespace sightline::ui
