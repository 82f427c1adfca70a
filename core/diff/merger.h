#pragma once

#include "core/diff/field_merger.h"
#include "core/io/extras.h"

// The steps of a merge, in the order in which it takes them, and what they share.
namespace sightline::diffing {

/// One for each `Side`.
template <typename T>
struct PerSide {
    std::array<T, 2> both{};

    [[nodiscard]] T& operator[](Side side) { return both[static_cast<std::size_t>(side)]; }
    [[nodiscard]] const T& operator[](Side side) const { return both[static_cast<std::size_t>(side)]; }
};

/// The three maps of a merge. The first steps change them until their gids, ids and bounds agree.
struct Merging {
    Map base;
    Map ours;
    Map theirs;
    const MergeOptions& options;
    Referee referee{options};
    Side carrier = Side::Ours; ///< Whose loaded bytes the result has.
    PerSide<Doubts> doubts{};
    /// The layers and objects of the base whose extras the side has changed.
    PerSide<std::set<ExtraOwner>> changedExtras{};
    /// The objects that the result has from one side alone, extras included.
    std::unordered_map<ObjectId, Side> takenWhole{};

    [[nodiscard]] Map& of(Side side) { return side == Side::Ours ? ours : theirs; }
};

/// Ours, unless their bytes are the ones to go on with: ours are the base's, or only they saved with another Tiled, or
/// rearranged tiles.
void chooseCarrier(Merging& merging);

/// Hands out ids that none of the maps that it has covered uses.
struct FreshIds {
    int layer = 1;
    int object = 1;

    void cover(const Map& map);
};

/// Gives the base and theirs the ids of ours, and what both added under one id two. Returns how theirs changed.
[[nodiscard]] IdMatch alignIds(Merging& merging, FreshIds& fresh);

/// All conflicts about the map's bounds are settled together.
inline constexpr const char* boundsQuestion = "bounds";
/// Carries a resize on one side over to the other maps, or else takes the loser's back as a conflict.
void alignBounds(Merging& merging);

/// Merges what only the loaded bytes hold.
class ExtrasMerger {
public:
    /// Fills in `changedExtras`. Ids must agree.
    explicit ExtrasMerger(Merging& merging);
    /// Gives `result`, which has the carrier's bytes, the extras of both sides.
    void carryInto(Map& result);

private:
    [[nodiscard]] const LoadedExtras& of(Side side) const { return side == Side::Ours ? m_ours : m_theirs; }
    [[nodiscard]] bool hasChanged(Side side, const ExtraPlace& place) const;
    [[nodiscard]] std::vector<Extra> merged(const ExtraPlace& place, const FieldMerger& fields) const;

    Merging& m_merging;
    LoadedExtras m_base;
    LoadedExtras m_ours;
    LoadedExtras m_theirs;
    std::set<ExtraPlace> m_places;
};

/// With their cells and objects.
[[nodiscard]] std::vector<Layer> mergeLayers(Merging& merging, const Grid& grid);
/// All but the objects and layers that it holds. `ours` is what `layer` starts as.
void mergeLayerItself(Merging& merging, const Grid& grid, const Layer& base, const PlacedLayer& ours,
                      const Layer& theirs, Layer& layer);
/// For a layer that is live on either side. It gives all three the merged marks, and has the sides agree on each cell
/// unless both have painted it by hand, since the rules will make the rest again.
void reconcileLiveLayer(const Merging& merging, Layer& base, Layer& ours, Layer& theirs);
/// Erases what a resize on one side leaves of the other's cells outside the map.
void cutToMap(Merging& merging, const Grid& grid, Layer& layer, Point offset);
void mergeObject(Referee& referee, const FieldMerger& fields, const Object& base, Object& ours, const Object& theirs);

/// The tilesets must number their tiles alike.
[[nodiscard]] Tileset mergeTileset(Referee& referee, Tileset base, Tileset ours, Tileset theirs);

} // namespace sightline::diffing
