#pragma once

#include "ui/render/far/block_grid.h"
#include "ui/render/render_view.h"

#include <list>

namespace sightline::ui {

/// Finished pictures of the map at the few far scales last shown, so that panning only copies pixels.
class ZoomCache {
public:
    /// Whether a view had this scale lately. A scale that is shown only once, on the way to another, is not worth
    /// keeping.
    [[nodiscard]] bool knows(Point scale) const;
    /// The blocks for the view's scale, in zoomed pixels; stale, if they were drawn in another manner. Good until the
    /// next call of a function that is not const.
    [[nodiscard]] BlockGrid& blocksFor(const RenderView& view);

    /// `area` is in scene pixels.
    void invalidate(const Rect& area);
    void invalidateAll();
    /// Drops the blocks that were longest unused, down to the budget.
    void trim(std::uint64_t frame);
    void clear() { m_zooms.clear(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Zoom {
        RenderView view{};
        BlockGrid blocks{};
    };
    std::list<Zoom> m_zooms; ///< The latest first.
};

} // namespace sightline::ui
