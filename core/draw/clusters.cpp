#include "core/draw/clusters.h"

#include <algorithm>
#include <numeric>

namespace sightline {

std::vector<std::vector<std::size_t>> clustersOf(std::span<const Point> points, Size reach)
{
    std::vector<std::size_t> left(points.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<std::vector<std::size_t>> clusters;
    while (!left.empty()) {
        std::vector<std::size_t>& members = clusters.emplace_back(1, left.back());
        left.pop_back();
        Point sum;
        for (std::size_t next = 0; next < members.size(); ++next) {
            const Point at = points[members[next]];
            sum = sum + at;
            std::erase_if(left, [&](std::size_t other) {
                const Point gap = points[other] - at;
                const bool joins = std::abs(gap.x) < reach.width && std::abs(gap.y) < reach.height;
                if (joins)
                    members.push_back(other);
                return joins;
            });
        }
        const Point middle = sum * (1 / static_cast<double>(members.size()));
        std::iter_swap(members.begin(), std::ranges::min_element(members, {}, [&](std::size_t index) {
                           return std::pair(length(points[index] - middle), index);
                       }));
    }
    return clusters;
}

std::vector<Gathering> gather(std::span<const Point> points, double apart, std::size_t most)
{
    // Each new mark goes to the point that is farthest from all marks so far.
    std::vector<Gathering> marks;
    std::vector<double> distances(points.size(), std::numeric_limits<double>::infinity());
    std::vector<std::size_t> nearest(points.size());
    for (auto farthest = distances.begin(); !points.empty() && *farthest >= apart && marks.size() < most;
         farthest = std::ranges::max_element(distances)) {
        const auto first = static_cast<std::size_t>(farthest - distances.begin());
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (const double distance = length(points[index] - points[first]); distance < distances[index]) {
                distances[index] = distance;
                nearest[index] = marks.size();
            }
        }
        marks.push_back({first});
    }
    for (const std::size_t mark : nearest)
        ++marks.at(mark).count;
    return marks;
}

} // namespace sightline
