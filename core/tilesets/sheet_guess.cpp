#include "core/tilesets/sheet_guess.h"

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
        std::vector<double> changes;
        int quiet = 0;
        for (std::size_t line = 0; line < change.size(); ++line) {
            m_repeats[line] = change[line] == 0 ? 1 : 0;
            quiet += m_plain[line] || m_repeats[line] ? 1 : 0;
            if (!m_repeats[line])
                changes.push_back(change[line]);
        }
        m_plainCount = static_cast<int>(std::count(m_plain.begin(), m_plain.end() - 1, 1));
        m_gutterWorth = std::max(0.0, 0.5 - 1.0 * quiet / lines);
        // Lines that repeat, as in enlarged pixel art, are left out of the comparison. Sprites with room round them
        // break nowhere near their tile's edge, but never cross it, so a plain line counts a little for a cut.
        const std::vector<double> peaks = peaksOf(changes);
        auto peak = peaks.begin();
        for (std::size_t line = 0; line < change.size(); ++line)
            m_breaks[line] = !m_repeats[line] ? *peak++ : m_plain[line] ? 0.2 : -0.2;
    }

    /// Grows with the number and the sharpness of the breaks that the cut explains. Nothing if it cannot be meant.
    [[nodiscard]] std::optional<double> score(int side, int margin, int spacing) const
    {
        const int count = (m_lines - margin + spacing) / (side + spacing);
        if (count < (spacing > 0 ? 2 : 1))
            return std::nullopt;
        double sum = 0;
        int gutters = 0;
        int plainInGutters = 0;
        for (int cut = 1; cut < count; ++cut) {
            const int offset = margin + cut * (side + spacing);
            const auto start = static_cast<std::size_t>(offset);
            const std::size_t end = start - static_cast<std::size_t>(spacing);
            const bool plain = std::all_of(&m_plain[end], &m_plain[start], std::identity());
            // Tiles may be padded with copies of their own edges.
            const bool padded = !plain && spacing == 2 * margin && m_repeats[end] && m_repeats[start];
            gutters += plain || padded ? 1 : 0;
            plainInGutters += plain ? spacing : 0;
            sum += padded ? m_breaks[(end + start) / 2] + std::max(0.25, m_gutterWorth)
                          : (m_breaks[end] + m_breaks[start]) / 2 + (spacing > 0 ? m_gutterWorth : 0);
        }
        if (gutters * 10 < (count - 1) * 9)
            return std::nullopt;
        const int rest = m_lines - margin - count * (side + spacing) + spacing;
        const bool fits = rest == margin || rest == 0 || rest == spacing;
        // Each cut costs a little, or half the true size would do about as well.
        const double evidence = (sum - 0.08 * (count - 1)) / std::sqrt(std::max(1, count - 1));
        if (!fits)
            return evidence - (spacing > 0 ? 1.5 : 0);
        // Even a few gaps are telling where they are the only plain lines.
        const double explained =
            plainInGutters > 0 ? std::min(1.0, 1.0 * (plainInGutters + margin + rest) / m_plainCount) : 0;
        return evidence + 1.2 + explained * explained;
    }

private:
    /// How far each value stands out from its neighbours; 0 on average.
    static std::vector<double> peaksOf(const std::vector<double>& values)
    {
        const auto mean = [](auto first, auto last) {
            return std::accumulate(first, last, 0.0) / std::max(1.0, static_cast<double>(last - first));
        };
        const double noise = mean(values.begin(), values.end()) * 0.15;
        std::vector<double> peaks;
        for (auto at = values.begin(); at != values.end(); ++at) {
            const double around = mean(at - std::min<std::ptrdiff_t>(3, at - values.begin()),
                                       at + std::min<std::ptrdiff_t>(4, values.end() - at));
            peaks.push_back(std::clamp(std::log((*at + noise) / (around + noise)), -0.5, 1.5));
        }
        const double usual = mean(peaks.begin(), peaks.end());
        for (double& peak : peaks)
            peak -= usual;
        return peaks;
    }

    static double contrast(std::uint32_t a, std::uint32_t b)
    {
        int sum = 0;
        for (int shift = 0; shift < 32; shift += 8)
            sum += std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255));
        return std::sqrt(sum);
    }

    int m_lines;
    int m_plainCount = 0;
    double m_gutterWorth = 0;     ///< A gap is weak evidence in a sheet that is full of plain lines.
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
    constexpr int widestGap = 8;
    SheetLayout best{.tileSize = size};
    if (size.isEmpty())
        return best;
    const SheetProfile across(pixels, size.width, 1, size.height, size.width);
    const SheetProfile down(pixels, size.height, size.width, size.width, 1);
    double highest = -1e6;
    const auto offer = [&](const SheetLayout& layout, double score) {
        score -= (layout.margin > 0 ? 0.3 : 0) + (layout.spacing > 0 ? 0.5 : 0);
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
            // Most tiles are square, so another shape must be better.
            if (std::max(widest.second, tallest.second) <= 2 * std::min(widest.second, tallest.second))
                offer({{widest.second, tallest.second}, margin, spacing}, widest.first + tallest.first - 0.3);
        }
    }
    return best;
}

} // namespace sightline
