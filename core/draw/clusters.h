#pragma once

#include "core/base/units.h"

#include <span>
#include <vector>

namespace sightline {

/// Sorts points into groups in which each is within `reach`, across and down, of some other. Gives the indexes of each
/// group, with that of the point nearest to the group's middle first.
[[nodiscard]] std::vector<std::vector<std::size_t>> clustersOf(std::span<const Point> points, Size reach);

/// A mark that stands for several things.
struct Gathering {
    std::size_t first = 0; ///< The index of the thing at which it stands.
    std::size_t count = 0;
};
/// At most `most` marks, at least `apart` from each other, each for the points that are nearest to it.
[[nodiscard]] std::vector<Gathering> gather(std::span<const Point> points, double apart, std::size_t most);

} // namespace sightline
