#pragma once

#include "core/doors/game.h"
#include "core/io/staged_writes.h"
#include "core/store/store.h"

#include <filesystem>
#include <functional>
#include <map>
#include <vector>

namespace sightline {

/// Edits of many maps, open or closed, by their files. They are worked out from an index, and then either join a
/// transaction or go straight to the disk.
class MapEdits {
public:
    using Edit = std::function<Status(Map&)>;

    /// After the file's earlier ones.
    void add(const std::filesystem::path& file, Edit edit) { m_edits[file].push_back(std::move(edit)); }
    /// Gives the door those parts that `text` has, unless it has changed since the index was made.
    void changeDoor(const Door& door, const DoorText& text);

    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// Makes those of one file.
    [[nodiscard]] Status applyTo(Map& map, const std::filesystem::path& file) const;
    [[nodiscard]] Status applyIn(Transaction& edit) const;
    /// Each reads its map anew, and refuses if that is no longer the one that was indexed.
    [[nodiscard]] std::vector<StagedWrite> writes(const GameIndex& index, const LoadOptions& options = {}) const;

private:
    std::map<std::filesystem::path, std::vector<Edit>> m_edits;
};

/// Has the doors that arrive at an object of `map` by its name follow it to the name that `after` gives it. It fails if
/// one of them could not, as when another object has that name.
[[nodiscard]] Status mendArrivals(MapEdits& edits, const Game& game, const IndexedMap* map, const Map& after);

/// The maps that `isWanted` picks by their outlines, and the tilesets, each of which it is shown in an empty map.
[[nodiscard]] std::vector<std::filesystem::path> mapsAndTilesetsWhere(const GameIndex& index,
                                                                      const std::function<bool(const Map&)>& isWanted);

} // namespace sightline
