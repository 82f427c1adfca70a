#pragma once

#include "ui/canvas/map_view.h"

#include <QElapsedTimer>
#include <QGraphicsItem>
#include <QTimer>

namespace sightline::ui {

/// An item that always covers just what its view shows, and paints in screen pixels.
class ViewportItem : public QGraphicsItem {
public:
    explicit ViewportItem(MapView& view) : m_view(view) {}

    [[nodiscard]] QRectF boundingRect() const override { return m_bounds; }
    void cover(const QRectF& scene);
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

protected:
    virtual void paintScreen(QPainter& painter, OpenMap& open) = 0;

    MapView& m_view;

private:
    QRectF m_bounds;
};

/// All layers, as one picture that is rendered again only once it is stale. So a hover costs a copy, not a frame.
class MapItem : public ViewportItem {
public:
    explicit MapItem(MapView& view);

    void markStale() { m_stale = true; }
    /// Marks just the part of the picture in which an edit shows, if that can be told. Gives all that is stale.
    QRect markStale(const ChangeSet& changes);
    /// Lets go of the picture.
    void clear();

private:
    void paintScreen(QPainter& painter, OpenMap& open) override;
    /// `part` is in the picture's pixels.
    void render(OpenMap& open, const QRect& part);
    void paintBackground(const Scene& shown, const QRect& part);

    QImage m_picture;
    bool m_stale = true;
    bool m_isNew = true; ///< A map's first frame comes with that of every dock, so it must be brief.
    QRect m_stalePart;
    int m_time = 0; ///< Of the animations in the picture.
    bool m_dark = true;
    QElapsedTimer m_clock;
    QTimer m_nextFrame;
};

class OverlayItem : public ViewportItem {
public:
    using ViewportItem::ViewportItem;

    void add(int depth, OverlayPainter paint) { m_painters.emplace(depth, std::move(paint)); }

    ScreenRoom room; ///< Of the last frame.
    QRect toolArea;  ///< What the tool's overlay covered when it was last looked at.

private:
    void paintScreen(QPainter& painter, OpenMap& open) override;

    std::multimap<int, OverlayPainter> m_painters;
};

} // namespace sightline::ui
