#pragma once

#include "core/cells/terrain.h"
#include "core/editor/editor.h"
#include "core/stamps/variations.h"

namespace sightline {

/// A colour of one of `terrainSetsOf` a tileset.
struct TerrainChoice {
    std::size_t tileset = 0; ///< Its index in the map.
    std::size_t set = 0;
    std::uint8_t color = 1; ///< 0 takes terrain away.

    bool operator==(const TerrainChoice&) const = default;
};

/// What the user has chosen for painting one map. As with an `Editor`'s choices, none is an undo step, and none names
/// something that is gone.
class TileChoices {
public:
    explicit TileChoices(Editor& editor);

    [[nodiscard]] Editor& editor() const { return m_editor; }

    /// `Editor::currentTile` is its first tile, and setting that makes a stamp of one.
    [[nodiscard]] const Stamp& stamp() const { return m_stamp; }
    void setStamp(Stamp stamp);
    /// Makes the stamp of a tileset's tiles: their ids row by row, with -1 for a hole.
    void pickTiles(std::size_t tileset, const std::vector<int>& ids, int columns);
    /// A stamp of several layers, or a saved one. It takes the place of `stamp`, and brings its own tilesets, which the
    /// map gets only when it is painted with. It is on the map's grid.
    [[nodiscard]] const Variations& variations() const { return m_variations; }
    void setVariations(Variations variations);
    [[nodiscard]] bool hasStamp() const { return !m_stamp.area.isEmpty() || !m_variations.empty(); }
    /// Whether there is a stamp of either kind that holds something.
    [[nodiscard]] bool canSaveStamp() const { return !m_stamp.cells.isEmpty() || !m_variations.empty(); }
    [[nodiscard]] Variations stampToSave() const;
    void turnStamp(StampTurn turn);
    /// Whether each cell gets one of the stamp's tiles, drawn by lot.
    [[nodiscard]] bool isRandom() const { return m_random; }
    void setRandom(bool random);
    /// What to fill with. The stamp repeats from `origin`.
    [[nodiscard]] Pattern pattern(CellPos origin) const;
    /// For all that is drawn by lot. It changes after each gesture.
    [[nodiscard]] std::uint32_t seed() const { return m_seed; }
    void reseed() { ++m_seed; }

    /// Nothing only while no tileset has a terrain.
    [[nodiscard]] const std::optional<TerrainChoice>& terrain() const { return m_terrain; }
    void setTerrain(const TerrainChoice& terrain);
    /// Call it before a stroke. Returns whether there is a terrain, and each of its tiles has a gid.
    [[nodiscard]] bool prepareTerrain();
    /// For the chosen terrain's set, or null. Good until the next edit or choice.
    [[nodiscard]] const TerrainPainter* painter() const;

    /// While it holds a cell, painting stays inside it. It serves every layer.
    [[nodiscard]] const CellSet& selection() const { return m_selection; }
    void select(CellSet cells);

    [[nodiscard]] const MapToken& token() const { return m_token; }

    Signal<> changed;
    /// After `setStamp` or `setVariations`, but not after a turn.
    Signal<> stampReplaced;

private:
    void holdStamp(Stamp stamp, Variations variations);
    void followTilesets(const Map& before);
    /// `makeRoomForTile`, as an undo step if it is needed.
    [[nodiscard]] bool reachTile(std::size_t tileset, int id);

    Editor& m_editor;
    MapToken m_token = std::make_shared<char>();
    Stamp m_stamp;
    Variations m_variations;
    bool m_random = false;
    std::uint32_t m_seed = 0;
    std::optional<TerrainChoice> m_terrain;
    mutable std::optional<TerrainPainter> m_painter;
    CellSet m_selection;
    bool m_settingTile = false;
    std::vector<Connection> m_listening;
};

} // namespace sightline
