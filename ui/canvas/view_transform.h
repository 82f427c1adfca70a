#pragma once

#include "ui/common/convert.h"

#include <QPolygonF>
#include <QTransform>

#include <span>

namespace sightline::ui {

/// Which part of the scene a view shows. "Screen" points are the view's own logical pixels.
struct ViewTransform {
    Point origin{}; ///< The scene point at the view's top-left.
    double zoom = 1;
    Size size{}; ///< Of the view, in screen pixels.

    bool operator==(const ViewTransform&) const = default;

    [[nodiscard]] QPointF toScreen(Point scene) const { return toQt((scene - origin) * zoom); }
    [[nodiscard]] QRectF toScreen(const Rect& scene) const
    {
        return {toScreen(scene.topLeft()), QSizeF(scene.width * zoom, scene.height * zoom)};
    }
    [[nodiscard]] QPolygonF toScreen(std::span<const Point> scene) const
    {
        QPolygonF polygon;
        polygon.reserve(std::ssize(scene));
        for (const Point point : scene)
            polygon << toScreen(point);
        return polygon;
    }
    [[nodiscard]] Point toScene(QPointF screen) const { return origin + toPoint(screen / zoom); }
    [[nodiscard]] Rect visible() const { return {origin.x, origin.y, size.width / zoom, size.height / zoom}; }
    /// For a painter that is to draw in scene pixels.
    [[nodiscard]] QTransform matrix() const { return {zoom, 0, 0, zoom, -origin.x * zoom, -origin.y * zoom}; }
};

} // namespace sightline::ui
