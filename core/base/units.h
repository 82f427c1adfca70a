#pragma once

#include "sightline/units.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

// The units that only the editor needs, beside those of the library.
namespace sightline {

[[nodiscard]] inline double length(Point vector)
{
    return std::hypot(vector.x, vector.y);
}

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
