#pragma once

#include "core/automap/rules/rule_map.h"
#include "core/automap/run/run_options.h"
#include "core/automap/run/tile_binding.h"

#include <deque>

namespace sightline::automap {

/// What a cell reads as where rules may not look. It passes no test.
inline constexpr Gid nowhere = ~Gid{0};

/// A run's copy of one tile layer. The part that a rule map works on lies in a plain array.
class Plane {
public:
    std::string name{};            ///< As the rules call it.
    LayerId layer = LayerId::None; ///< None if the map lacks it.
    bool isLocked = false;
    /// Rises whenever a cell changes.
    [[nodiscard]] std::uint64_t version() const { return m_version; }

    /// These need a cell of the worksheet's window.
    [[nodiscard]] Gid at(CellPos cell) const { return m_cells[indexOf(cell)]; }
    [[nodiscard]] const Gid* rowFrom(CellPos cell) const { return &m_cells[indexOf(cell)]; }

    /// Does nothing outside the window or the layer.
    void put(CellPos cell, Gid gid)
    {
        if (!m_writable.contains(cell))
            return;
        Gid& slot = m_cells[indexOf(cell)];
        m_version += slot != gid ? 1 : 0;
        slot = gid;
    }
    /// All its cells as they are now.
    [[nodiscard]] const TileGrid& cells();

private:
    friend class Worksheet;

    [[nodiscard]] std::size_t indexOf(CellPos cell) const
    {
        return static_cast<std::size_t>(cell.y - m_window.y) * static_cast<std::size_t>(m_window.width) +
               static_cast<std::size_t>(cell.x - m_window.x);
    }

    TileGrid m_grid;
    std::optional<CellRect> m_area; ///< Of a layer of a finite map.
    CellRect m_window;
    CellRect m_writable;
    std::vector<Gid> m_cells;
    std::uint64_t m_version = 0;
    std::uint64_t m_versionOfGrid = 0;
};

/// The tile layers that a run reads and writes, by name, and what lies round them.
class Worksheet {
public:
    /// Both must outlive it.
    Worksheet(const Map& map, const RunOptions& options);

    [[nodiscard]] const Grid& grid() const { return m_map.grid; }
    /// The cells of a finite map, or all that an infinite one may hold.
    [[nodiscard]] const CellRect& bounds() const { return m_bounds; }
    [[nodiscard]] TileBinding& binding() { return m_binding; }

    /// Has the window hold all cells of the map that lie in `area`.
    void cover(const CellRect& area);
    [[nodiscard]] const CellRect& window() const { return m_window; }
    /// With the window's cells. The reference stays good.
    [[nodiscard]] Plane& plane(const std::string& name);
    /// In the order in which they were first asked for.
    [[nodiscard]] std::deque<Plane>& planes() { return m_planes; }

    [[nodiscard]] bool hasNeighbours();
    /// For a cell outside `bounds`.
    [[nodiscard]] Gid outside(const Plane& plane, CellPos cell, Border border, bool acrossSeams);

private:
    struct Beside {
        Neighbour neighbour{};
        GidTranslator translator{};
        std::map<std::string, const TileGrid*> layers{};
    };

    [[nodiscard]] const Layer* layerFor(const Map& map, const std::string& name) const;

    const Map& m_map;
    const RunOptions& m_options;
    CellRect m_bounds;
    CellRect m_window;
    TileBinding m_binding;
    std::deque<Plane> m_planes;
    std::optional<std::vector<Beside>> m_beside;
};

} // namespace sightline::automap
