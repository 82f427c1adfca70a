#include "core/tilesets/terrain_guess.h"

#include "core/cells/terrain.h"

namespace sightline {
namespace {

std::vector<Point> pointsInSquare(Point center, double side, int across)
{
    std::vector<Point> points;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column)
            points.push_back(center + Point{(column + 0.5) / across - 0.5, (row + 0.5) / across - 0.5} * side);
    }
    return points;
}

/// The logarithm of how likely `pixels` are among colours like `examples`. The kernel has a long tail, so that a
/// flower or an outline does not outweigh the ground round it.
double likeness(const std::vector<std::uint32_t>& pixels, const std::vector<std::uint32_t>& examples)
{
    constexpr double similar = 16;
    double total = 0;
    for (const std::uint32_t pixel : pixels) {
        double density = 0;
        for (const std::uint32_t example : examples) {
            double apart = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                const double difference = 1.0 * (pixel >> shift & 255) - (example >> shift & 255);
                apart += difference * difference / (similar * similar);
            }
            density += 1 / ((1 + apart) * (1 + apart));
        }
        total += std::log(density / static_cast<double>(examples.size()));
    }
    return total;
}

} // namespace

TerrainGuesser::TerrainGuesser(const WangSet& set, Sampler sample, double patch)
    : m_type(set.type), m_sample(std::move(sample)), m_patch(patch)
{
    m_examples[0].push_back(0);
    for (std::size_t color = 1; color <= std::min<std::size_t>(set.colors.size(), 255); ++color) {
        const WangTile* tile = fullestTile(set, color);
        if (!tile)
            continue;
        const bool plain = std::ranges::count(tile->wangId, color) == (m_type == WangType::Mixed ? 8 : 4);
        if (plain)
            m_examples[static_cast<std::uint8_t>(color)] = m_sample(tile->tileId, pointsInSquare({0.5, 0.5}, 1, 16));
        for (std::size_t place = 0; !plain && place < 8; ++place) {
            if (const std::uint8_t mark = tile->wangId[place]; usesPlace(m_type, place) && (mark == color || mark == 0))
                std::ranges::copy(pixelsAt(tile->tileId, place), std::back_inserter(m_examples[mark]));
        }
    }
}

WangId TerrainGuesser::marksOf(int tile) const
{
    WangId marks{};
    for (std::size_t place = 0; place < 8; ++place) {
        if (!usesPlace(m_type, place))
            continue;
        const std::vector<std::uint32_t> pixels = pixelsAt(tile, place);
        std::pair best(std::numeric_limits<double>::lowest(), std::uint8_t{0});
        for (const auto& [color, examples] : m_examples)
            best = std::max(best, {likeness(pixels, examples), color});
        marks[place] = std::ranges::count(pixels, 0U) * 2 > std::ssize(pixels) ? std::uint8_t{0} : best.second;
    }
    return marks;
}

std::vector<std::uint32_t> TerrainGuesser::pixelsAt(int tile, std::size_t place) const
{
    const Point toward{1.0 * wangPlaces[place].x, 1.0 * wangPlaces[place].y};
    return m_sample(tile, pointsInSquare(Point{0.5, 0.5} + toward * (0.5 - m_patch / 2), m_patch, 6));
}

} // namespace sightline
