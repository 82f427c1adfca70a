#pragma once

#include "core/diff/merger.h"
#include "core/diff/tile_uses.h"

namespace sightline::diffing {

/// One for each `Version`.
template <typename T>
struct PerVersion {
    std::array<T, 3> all{};

    [[nodiscard]] T& operator[](Version version) { return all[static_cast<std::size_t>(version)]; }
    [[nodiscard]] const T& operator[](Version version) const { return all[static_cast<std::size_t>(version)]; }
};

inline constexpr std::array allVersions{Version::Base, Version::Ours, Version::Theirs};

[[nodiscard]] constexpr Version versionOf(Side side)
{
    return side == Side::Ours ? Version::Ours : Version::Theirs;
}

/// Merges the tilesets, and carries what one side did to them through the other side's cells.
class TilesetMerger {
public:
    /// Gives the three maps the same gids for the same pictures.
    explicit TilesetMerger(Merging& merging);
    /// Gives `result`, whose layers are merged, its tilesets and its final gids.
    void settle(Map& result);

private:
    /// A tileset as one of the maps came with it.
    struct Held {
        std::size_t index = 0;
        Gid firstGid = 1;
        Gid gap = 0;                            ///< To the next tileset; 0 for the last.
        std::optional<Shared<Tileset>> known{}; ///< Nothing if it is in a file that is not to be had.
        std::function<int(int)> newId{};        ///< Empty if its tiles keep their ids.
    };
    struct Row {
        PerVersion<std::optional<Held>> held{};
        TilesetRef merged{};
        std::optional<Side> removedBy{}; ///< It goes unless the merged map needs it.
        bool changed = false;            ///< By the side that did not remove it.
        bool isDropped = false;
        std::optional<Side> croppedBy{}; ///< The side that took tiles off the sheet.
        Gid used = 0;                    ///< One more than the highest tile id that needs room.
    };

    [[nodiscard]] Map& mapOf(Version version) const;
    [[nodiscard]] TilesetRef& referenceIn(const Row& row, Version version) const;
    [[nodiscard]] const std::vector<UsesById>& usesOf(Version version);
    [[nodiscard]] const UsesById& usesIn(const Row& row, Version version);

    // In merge_tilesets.cpp.
    void lineUp();
    void matchRenamedFiles(Version version, std::vector<std::optional<std::size_t>>& match);
    void mergeContents(Row& row);
    void putInOrder();
    [[nodiscard]] bool hasLayoutOfBase(Version version) const;
    [[nodiscard]] static Gid roomFor(const Row& row);
    [[nodiscard]] Gid grownSizeOf(const Row& row) const;
    void layOut();
    void renumberCells(Version version);

    // In merge_tile_ids.cpp.
    void alignTileIds(Row& row);
    void alignSheets(Row& row);
    void alignUnseenSheets(Row& row);
    void alignCollections(Row& row);
    [[nodiscard]] bool usesOtherTiles(const Row& row, Side side, int fromId);

    // In merge_lost_tiles.cpp.
    void settleRemovedTileset(Row& row, const UsesById& uses, Map& result);
    void settleRemovedTiles(Row& row, const UsesById& uses, Map& result);
    void settleCroppedSheet(Row& row, Side cropper, Map& result);
    /// Gives the cells and objects that use a lost tile what they have in `remover`, and tells which they were.
    Changes takeBackUses(const Row& row, Side remover, const std::function<bool(int)>& isLost, Map& result);
    /// The tiles of a collection that `side` removed.
    [[nodiscard]] static std::vector<int> tilesRemovedBy(const Row& row, Side side);

    Merging& m_merging;
    Referee& m_referee;
    std::vector<Row> m_rows;
    PerVersion<std::optional<std::vector<UsesById>>> m_uses; ///< By the ids that the maps came with.
    PerSide<std::optional<Repaintings>> m_repaintings;
    Version m_leader = Version::Ours; ///< Whose gids stay, as far as they can.
    bool m_isLaidOut = false;
    /// Off, a use of a lost tile is erased, since what the other side has there may be lost too.
    bool m_restoresCells = true;
};

} // namespace sightline::diffing
