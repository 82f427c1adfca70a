#pragma once

#include "core/model/map.h"

#include <random>

// Seeded makers of maps and edits, for property tests. They use only what both TMX and JSON can hold, and name no
// file that must exist: load their files with `followReferences` off.
namespace sightline::test {

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    /// Both ends included.
    int between(int least, int most) { return std::uniform_int_distribution(least, most)(m_engine); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(between(0, static_cast<int>(count) - 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <typename Enum>
    Enum upTo(Enum last)
    {
        return static_cast<Enum>(between(0, static_cast<int>(last)));
    }
    /// Whole, or with a short or an endless fraction.
    double number(int reach);
    /// With quotes, markup, line ends and other scripts; may be empty.
    std::string text();
    Color color();

private:
    std::mt19937 m_engine;
};

/// Its references count from `folder`.
[[nodiscard]] Map randomMap(Dice& dice, const std::filesystem::path& folder);

/// Makes one edit of any kind: to cells, objects, layers, tilesets or the map's own fields. It may change nothing.
void editAtRandom(Dice& dice, Map& map, const std::filesystem::path& folder);

} // namespace sightline::test
