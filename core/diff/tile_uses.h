#pragma once

#include "core/model/map.h"

#include <map>

// Which tiles a map uses, and what that tells of how it numbers them.
namespace sightline::diffing {

struct TileUse {
    std::int64_t cells = 0;
    std::int64_t objects = 0;
    std::uint64_t places = 0; ///< A checksum of where they are.

    bool operator==(const TileUse&) const = default;
    [[nodiscard]] std::int64_t count() const { return cells + objects; }
};

/// By the id within a tileset. A tile that is not used is left out.
using UsesById = std::map<int, TileUse>;

/// For each of the map's tilesets.
[[nodiscard]] std::vector<UsesById> usesOfTiles(const Map& map);

/// A sheet's change of width.
struct Recut {
    int formerColumns = 0;
    int columns = 0;
};

/// Whether a map renumbered its tiles to show the same pictures after `recut`, or kept their numbers. Nothing if its
/// uses of them fit both equally well.
[[nodiscard]] std::optional<bool> followedPictures(const UsesById& before, const UsesById& after, Recut recut);

/// How many cells went from one gid to another, in the layers that two maps have under one name.
using Repaintings = std::map<std::pair<Gid, Gid>, std::int64_t>;
[[nodiscard]] Repaintings repaintings(const Map& before, const Map& after);

/// The change of width that explains nearly all of a tileset's cells, if they changed in a way that painting is
/// unlikely to. `moves` and `before` count in ids. `columnsNow` is 0 if it is not known.
[[nodiscard]] std::optional<Recut> guessRecut(const Repaintings& moves, const UsesById& before, int columnsNow);

} // namespace sightline::diffing
