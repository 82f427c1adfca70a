#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace sightline {

/// Pixels, y down. "Map pixels" are as Tiled stores objects; "scene" pixels are as drawn at zoom 1. They differ on
/// isometric and oblique maps.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
    double width = 0;
    double height = 0;

    bool operator==(const Size&) const = default;
};

/// Whole pixels: the size of an image, a tile or a screen.
struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
    [[nodiscard]] constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr Size toSize() const { return {static_cast<double>(width), static_cast<double>(height)}; }
};

/// Whole pixels: a part of an image.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
    [[nodiscard]] constexpr PixelSize size() const { return {width, height}; }
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Rect&) const = default;

    [[nodiscard]] static Rect spanning(Point a, Point b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    }
    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr Point topLeft() const { return {x, y}; }
    [[nodiscard]] constexpr Point center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point p) const
    {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    /// Rectangles that only share an edge do not intersect; one of size 0 strictly inside another does.
    [[nodiscard]] constexpr bool intersects(const Rect& other) const
    {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    [[nodiscard]] constexpr Rect translated(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    /// Counts rectangles of size 0 too, as points.
    [[nodiscard]] Rect united(const Rect& other) const
    {
        return spanning({std::min(x, other.x), std::min(y, other.y)},
                        {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }
};

/// Column and row.
struct CellPos {
    int x = 0;
    int y = 0;

    bool operator==(const CellPos&) const = default;
    /// Reading order: row by row.
    friend constexpr bool operator<(CellPos a, CellPos b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
    friend constexpr CellPos operator+(CellPos a, CellPos b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr CellPos operator-(CellPos a, CellPos b) { return {a.x - b.x, a.y - b.y}; }
};

/// Not premultiplied.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

} // namespace sightline
