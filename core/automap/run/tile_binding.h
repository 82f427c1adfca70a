#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

namespace sightline::automap {

/// Gives the gids of another map, such as a rule map, their meaning in the target.
class GidTranslator {
public:
    /// Flips stay. A gid that is in no tileset becomes one that equals no tile.
    [[nodiscard]] Gid operator()(Gid gid) const;

private:
    friend class TileBinding;

    std::vector<std::pair<Gid, Gid>> m_firstGids; ///< Theirs, ascending, and the target's.
};

/// Whether the tilesets are one file, or cut the same pictures in the same way.
[[nodiscard]] bool areSameTiles(const TilesetRef& a, const TilesetRef& b);

/// Numbers the tiles of a run. Those of the target keep their gids. A tileset that the target lacks is lent gids from
/// the top of the range, and joins the map only if one of its tiles ends up there.
class TileBinding {
public:
    explicit TileBinding(std::vector<TilesetRef> ofTarget) : m_tilesets(std::move(ofTarget)) {}

    [[nodiscard]] GidTranslator translatorFor(const std::vector<TilesetRef>& tilesets);
    [[nodiscard]] bool isLent(Gid gid) const { return withoutFlips(gid) >= m_lowestLent; }
    /// The gid in `map`, which gets the tileset if it is a lent one.
    [[nodiscard]] Result<Gid> settle(Map& map, Gid gid) const;
    /// The same for the chunk at `corner`. `grid` must not be in the map yet, or its lent gids would count as taken.
    [[nodiscard]] Status settle(Map& map, TileGrid& grid, CellPos corner) const;
    /// The target's, and then the lent ones.
    [[nodiscard]] const std::vector<TilesetRef>& tilesets() const { return m_tilesets; }

    /// No tileset has it.
    static constexpr Gid strayGid = 0x0FFFFF00;

private:
    std::vector<TilesetRef> m_tilesets;
    Gid m_lowestLent = strayGid;
};

} // namespace sightline::automap
