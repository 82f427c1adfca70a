#include "core/edit/tilesets/sheet_guess.h"

#include <numeric>

namespace sightline {
namespace {

/// What a sheet shows along one axis, for each line of pixels across it.
class SheetProfile {
public:
    /// `step` leads to the next line, and `along` to the next pixel of a line.
    SheetProfile(std::span<const std::uint32_t> pixels, int lines, int step, int length, int along)
        : m_lines(lines), m_breaks(static_cast<std::size_t>(lines) + 1), m_plain(m_breaks.size(), 1),
          m_repeats(m_breaks.size())
    {
        const auto at = [&](int line, int place) {
            return pixels[static_cast<std::size_t>(std::int64_t{line} * step + std::int64_t{place} * along)];
        };
        // A large sheet is sampled, at an odd stride so as not to fall in step with its tiles.
        const int stride = length / 512 | 1;
        std::vector<double> change(m_breaks.size());
        for (int place = 0; place < length; place += stride) {
            for (int line = 0; line < lines; ++line) {
                const auto index = static_cast<std::size_t>(line);
                m_plain[index] = m_plain[index] && at(line, place) == at(line, 0);
                change[index] += line > 0 ? contrast(at(line, place), at(line - 1, place)) : 0;
            }
        }
        const double floor = std::accumulate(change.begin(), change.end(), 0.0) / lines * 0.15 + 1e-9;
        for (int line = 1; line < lines; ++line) {
            const auto index = static_cast<std::size_t>(line);
            const auto first = change.begin() + std::max(1, line - 3);
            const auto last = change.begin() + std::min(lines, line + 4);
            const double around = std::accumulate(first, last, 0.0) / static_cast<double>(last - first);
            m_repeats[index] = change[index] == 0;
            m_breaks[index] = std::clamp(std::log((change[index] + floor) / (around + floor)), -0.5, 1.5);
            // Sprites with room round them break nowhere near their tile's edge, but never cross it.
            if (m_plain[index] && m_plain[index - 1])
                m_breaks[index] = 0.3;
        }
        const double mean = std::accumulate(m_breaks.begin(), m_breaks.end(), 0.0) / lines;
        for (double& value : m_breaks)
            value -= mean;
    }

    /// Grows with the number and the sharpness of the breaks that the cut explains. Nothing if it cannot be meant.
    [[nodiscard]] std::optional<double> score(int side, int margin, int spacing) const
    {
        const int count = (m_lines - margin + spacing) / (side + spacing);
        if (count < 1)
            return std::nullopt;
        const int rest = m_lines - margin - count * (side + spacing) + spacing;
        double sum = 0;
        int gutters = 0;
        for (int cut = 1; cut < count; ++cut) {
            const auto end = static_cast<std::size_t>(margin + cut * (side + spacing) - spacing);
            const std::size_t start = end + static_cast<std::size_t>(spacing);
            const bool plain = std::all_of(&m_plain[end], &m_plain[start], std::identity());
            // Tiles may be padded with copies of their own edges.
            const bool padded = spacing > 1 && m_repeats[end] && m_repeats[start];
            gutters += plain || padded ? 1 : 0;
            sum += padded && !plain ? m_breaks[(end + start) / 2] + 0.5 : (m_breaks[end] + m_breaks[start]) / 2;
        }
        if (gutters * 10 < (count - 1) * 8)
            return std::nullopt;
        const bool fits = rest == margin || rest == 0 || rest == spacing;
        return sum / std::sqrt(std::max(1, count - 1)) + (fits ? 0.5 : 0);
    }

private:
    static double contrast(std::uint32_t a, std::uint32_t b)
    {
        int sum = 0;
        for (int shift = 0; shift < 32; shift += 8)
            sum += std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
        return std::sqrt(sum);
    }

    int m_lines;
    std::vector<double> m_breaks; ///< How much more a line differs from the one before than its neighbours do.
    std::vector<char> m_plain;    ///< It has one colour.
    std::vector<char> m_repeats;  ///< It equals the one before.
};

double usualness(int side)
{
    if (side == 16 || side == 32)
        return 0.8;
    return side == 64 ? 0.6 : side % 8 == 0 ? 0.3 : 0;
}

} // namespace

SheetLayout guessSheetLayout(std::span<const std::uint32_t> pixels, PixelSize size)
{
    constexpr int smallestSide = 8;
    constexpr int largestSide = 512;
    constexpr int widestGap = 10;
    SheetLayout best{.tileSize = size};
    if (size.isEmpty())
        return best;
    const SheetProfile across(pixels, size.width, 1, size.height, size.width);
    const SheetProfile down(pixels, size.height, size.width, size.width, 1);
    double highest = -1e9;
    const auto offer = [&](const SheetLayout& layout, double score) {
        score -= (layout.margin > 0 ? 0.5 : 0) + (layout.spacing > 0 ? 0.3 : 0);
        if (score > highest) {
            highest = score;
            best = layout;
        }
    };
    for (int spacing = 0; spacing <= widestGap; ++spacing) {
        for (int margin = 0; margin <= (spacing == 0 ? 0 : widestGap); ++margin) {
            std::pair widest(-1e9, 0);
            std::pair tallest = widest;
            for (int side = smallestSide; side <= largestSide; ++side) {
                const auto x = across.score(side, margin, spacing);
                const auto y = down.score(side, margin, spacing);
                widest = std::max(widest, {x.value_or(-1e9) + usualness(side), side});
                tallest = std::max(tallest, {y.value_or(-1e9) + usualness(side), side});
                if (x && y)
                    offer({{side, side}, margin, spacing}, *x + *y + 2 * usualness(side));
            }
            // Most tiles are square, so another shape must be clearly better.
            offer({{widest.second, tallest.second}, margin, spacing}, (widest.first + tallest.first) * 0.85 - 0.5);
        }
    }
    return best;
}

} // namespace sightline
