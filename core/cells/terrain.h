#pragma once

#include "core/cells/painting.h"

#include <unordered_map>

namespace sightline {

/// The tileset's Wang sets, and after them its old terrains as one more set of corners.
[[nodiscard]] std::vector<WangSet> terrainSetsOf(const Tileset& tileset);
/// The first of the tiles that have most of a colour, counted from 1; null if none has any.
[[nodiscard]] const WangTile* fullestTile(const WangSet& set, std::size_t color);
/// Whether a set of this type gives a colour to that place of a `WangId`.
[[nodiscard]] constexpr bool usesPlace(WangType type, std::size_t place)
{
    return type == WangType::Mixed || (place % 2 == 1) == (type == WangType::Corner);
}

/// A corner, the middle of an edge or the centre of a cell, in half steps of the `Lattice`. Corners are even in both.
using TerrainSpot = CellPos;
/// From a cell's centre to each place of its `WangId`.
inline constexpr std::array<CellPos, 8> wangPlaces{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Picks the tiles of one Wang set that give painted spots their colour and meet their neighbours without a seam.
/// Where two colours share no tile, the colours that lead from one to the other are put between them.
class TerrainPainter {
public:
    /// Spots, with the colour that each must have; 0 takes terrain away.
    using Marks = std::map<TerrainSpot, std::uint8_t>;
    struct Outcome {
        std::map<CellPos, Gid> tiles{}; ///< Every cell that a tile was found for, changed or not.
        std::vector<CellPos> misfits{}; ///< The set has no tile for these, and they are to be left alone.
    };

    TerrainPainter(const Grid& grid, const TilesetRef& owner, const WangSet& set);

    [[nodiscard]] WangType type() const { return m_type; }
    [[nodiscard]] TerrainSpot centerOf(CellPos cell) const;
    /// The colours of a tile as it is flipped; null if it is not of this set.
    [[nodiscard]] const WangId* colorsOf(Gid gid) const;
    /// What the tiles round the spot say of it; nothing if none is of this set.
    [[nodiscard]] std::optional<std::uint8_t> colorAt(const TileGrid& cells, TerrainSpot spot) const;

    /// Refits the cells that touch `fresh`, which are among `marks`, and those beyond that then no longer match.
    [[nodiscard]] Outcome paint(const TileGrid& cells, std::span<const TerrainSpot> fresh, const Marks& marks,
                                const Stencil& stencil, std::uint32_t seed) const;

private:
    struct Candidate {
        Gid gid = 0;
        WangId colors{};
        double weight = 1;
        int cost = 0;
    };
    /// What is asked of each place of one cell.
    struct Need {
        std::array<std::optional<std::uint8_t>, 8> colors{};
        std::array<bool, 8> fixed{};
        std::uint8_t painted = 0;
    };

    void addTile(const Grid& grid, const Transformations& allowed, Gid gid, const WangId& colors, double weight);
    void measureDistances(std::size_t colorCount);
    [[nodiscard]] int distance(std::uint8_t a, std::uint8_t b) const { return m_distances[a][b]; }
    [[nodiscard]] std::optional<int> costOf(const Candidate& candidate, const Need& need) const;
    [[nodiscard]] std::optional<Gid> choose(const Need& need, Gid present, double chance) const;

    Lattice m_lattice;
    WangType m_type;
    std::vector<Candidate> m_candidates;
    std::unordered_map<Gid, WangId> m_colors;
    std::vector<std::vector<int>> m_distances; ///< How many tiles it takes to get from one colour to another.
};

} // namespace sightline
