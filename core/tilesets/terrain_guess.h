#pragma once

#include "core/model/tileset.h"

#include <functional>
#include <map>

namespace sightline {

/// Tells a tile's terrain marks from its pixels, by comparing them with tiles that are marked already.
class TerrainGuesser {
public:
    /// A tile's pixels, as premultiplied ARGB, at points of the square that its marks cover, from 0 to 1 across it.
    using Sampler = std::function<std::vector<std::uint32_t>(int tile, const std::vector<Point>& points)>;

    /// Learns each terrain from the tile that has most of it. What that tile leaves unmarked, and what is transparent,
    /// is no terrain. `patch` is the share of a tile's side that is looked at for each mark.
    TerrainGuesser(const WangSet& set, Sampler sample, double patch);

    /// Whether any tile was marked.
    [[nodiscard]] bool hasExamples() const { return m_examples.size() > 1; }
    [[nodiscard]] WangId marksOf(int tile) const;

private:
    [[nodiscard]] std::vector<std::uint32_t> pixelsAt(int tile, std::size_t place) const;

    WangType m_type;
    Sampler m_sample;
    double m_patch;
    std::map<std::uint8_t, std::vector<std::uint32_t>> m_examples; ///< Pixels of each colour, and of none.
};

} // namespace sightline
