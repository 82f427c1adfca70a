#pragma once

#include "core/index/game_index.h"
#include "core/play/solids/solids.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace sightline {

// What the guesses about a game look at.

/// A map with its cells.
struct Sample {
    const IndexedMap* entry = nullptr;
    Map map{};
    ObjectIndex objects{map};
};

/// Maps that are guessed about together: all of them without their cells, and some with.
struct MapGroup {
    std::vector<const IndexedMap*> maps{};
    std::vector<const Sample*> samples{};

    [[nodiscard]] std::vector<const Map*> outlines() const;
};

template <typename Value>
struct Guess {
    Value value{};
    std::string reason{};
};

/// Reads maps from all over the list, as many as take a moment. Huge ones are left out.
[[nodiscard]] std::vector<Sample> readSamples(std::span<const IndexedMap* const> maps, const LoadOptions& options);

/// A yes or no for each cell of a map, or of the lower left part of a large one.
class CellMask {
public:
    explicit CellMask(const Map& map);

    [[nodiscard]] const CellRect& area() const { return m_area; }
    /// False outside the area.
    [[nodiscard]] bool at(CellPos cell) const { return m_area.contains(cell) && m_cells[indexOf(cell)]; }
    void set(CellPos cell);
    void add(const TileLayer& layer);
    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] double share() const { return m_count / std::max(1.0, static_cast<double>(m_area.count())); }
    /// The share of columns that have a cell set in the `count` rows from `first`.
    [[nodiscard]] double shareOfRows(int first, int count) const;

private:
    [[nodiscard]] std::size_t indexOf(CellPos cell) const;

    CellRect m_area;
    std::vector<bool> m_cells;
    int m_count = 0;
};

/// Visits the tiles of a layer within `area`, without their flips.
void forEachPainted(const TileLayer& layer, const CellRect& area, const std::function<void(CellPos, Gid)>& visit);
/// The tile layers that move with the camera as the player does.
[[nodiscard]] std::vector<const Layer*> groundLayersOf(const Map& map);
[[nodiscard]] CellMask cellsOf(const Map& map, const Layer& tiles);
[[nodiscard]] CellMask paintedCells(const Map& map);
[[nodiscard]] CellMask solidCells(Solids& solids);

/// Where the small objects of a map lie against its solids.
struct Footing {
    int free = 0; ///< Those that are in no solid. The next two are among them.
    int onFloor = 0;
    int underCeiling = 0;
    int buried = 0;

    Footing& operator+=(const Footing& other);
};
/// `objects` indexes the map of `solids`.
[[nodiscard]] Footing footingOf(Solids& solids, const ObjectIndex& objects);

/// In all samples, were those the solids.
[[nodiscard]] Footing footingIn(const MapGroup& group, const SolidSettings& solid);

} // namespace sightline
