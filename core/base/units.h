#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace sightline {

/// Pixels, y down. "Map pixels" are as Tiled stores objects; "scene" pixels are as drawn at zoom 1. They differ on
/// isometric and oblique maps: see `Projection`.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

[[nodiscard]] inline double length(Point vector)
{
    return std::hypot(vector.x, vector.y);
}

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

/// `right()` and `bottom()` are one past the last cell.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const CellRect&) const = default;

    [[nodiscard]] static constexpr CellRect fromEdges(int left, int top, int right, int bottom)
    {
        return right > left && bottom > top ? CellRect{left, top, right - left, bottom - top} : CellRect{};
    }
    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr std::int64_t count() const { return isEmpty() ? 0 : std::int64_t{width} * height; }
    [[nodiscard]] constexpr bool contains(CellPos c) const
    {
        return c.x >= x && c.x < right() && c.y >= y && c.y < bottom();
    }
    [[nodiscard]] constexpr CellRect intersected(const CellRect& other) const
    {
        return fromEdges(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                         std::min(bottom(), other.bottom()));
    }
    [[nodiscard]] constexpr CellRect united(const CellRect& other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return fromEdges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                         std::max(bottom(), other.bottom()));
    }
};

/// Division that rounds down, also below 0. `divisor` is positive.
[[nodiscard]] constexpr int floorDiv(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Rounds down into ±2^29, so that no number from a file overflows. NaN gives 0.
[[nodiscard]] inline int floorToInt(double value)
{
    constexpr double reach = 1 << 29;
    return std::isnan(value) ? 0 : static_cast<int>(std::floor(std::clamp(value, -reach, reach)));
}

} // namespace sightline
