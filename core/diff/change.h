#pragma once

#include "core/model/map.h"

#include <unordered_map>

namespace sightline {

/// Some of the cells in a square of 8×8.
struct CellBlock {
    static constexpr int side = 8;

    CellPos corner{};
    std::uint64_t bits = 0; ///< Row by row, from the lowest bit.
};

enum class Side { Ours, Theirs };

[[nodiscard]] constexpr Side opposite(Side side)
{
    return side == Side::Ours ? Side::Theirs : Side::Ours;
}

/// One difference between two maps, or one conflict in a merge.
struct Change {
    enum class Subject { Map, Tileset, Layer, Cells, Object, Project };
    enum class Effect { Changed, Added, Removed };

    Subject subject = Subject::Map;
    Effect effect = Effect::Changed;
    std::string description{}; ///< One line, in a map maker's words.
    /// These two count in the later map, or in the merged one. What was removed has none.
    LayerId layer = LayerId::None;
    ObjectId object = ObjectId::None;
    /// These two are as the files have them, also for what was removed.
    std::optional<std::string> layerName{};
    ObjectId publicId = ObjectId::None;
    std::optional<Rect> place{};       ///< Scene pixels, as are the next two.
    std::optional<Rect> formerPlace{}; ///< Of an object that moved.
    Point layerOffset{};
    std::vector<CellBlock> cells{};

    std::string detail{}; ///< Of a conflict: what the description leaves out, if anything.
    /// Of a conflict: its key in `Choices`. Conflicts that can only be settled together have the same.
    std::string question{};
    /// Of a conflict: whose edit the merged map has. Nothing if there is no side to choose, only something to check.
    std::optional<Side> kept{};
};

using Changes = std::vector<Change>;

/// Such as `object-added`.
[[nodiscard]] std::string kindOf(const Change& change);

namespace diffing {

/// Gathers the cells of one layer, and tells them as the patches in which they lie together.
class CellPatches {
public:
    /// Adds the cells of the chunk at `corner` for whose index `wanted` is true.
    template <typename Test>
    void addChunk(CellPos corner, const Test& wanted)
    {
        for (int top = 0; top < chunkSide; top += CellBlock::side) {
            for (int left = 0; left < chunkSide; left += CellBlock::side) {
                std::uint64_t bits = 0;
                for (int bit = 0; bit < CellBlock::side * CellBlock::side; ++bit) {
                    if (wanted(indexInChunk({left + bit % CellBlock::side, top + bit / CellBlock::side})))
                        bits |= std::uint64_t{1} << bit;
                }
                if (bits != 0)
                    m_blocks.push_back({corner + CellPos{left, top}, bits});
            }
        }
    }
    /// Adds a change for each patch, such as "Walls: 14 cells near 30,12" and then `ending`.
    void tell(const Grid& grid, const Layer& layer, Point offset, std::string_view ending, Changes& changes);

private:
    std::vector<CellBlock> m_blocks;
};

/// All 0 where the grid has no chunk.
[[nodiscard]] const Chunk& chunkOrBlank(const TileGrid& cells, CellPos corner);

/// Where each layer and object of a map is. It points into the map.
struct MapIndex {
    struct Place {
        const Object* object = nullptr;
        LayerId layer = LayerId::None;
    };

    explicit MapIndex(const Map& indexed);

    /// Null if there is none.
    [[nodiscard]] const Layer* layer(LayerId id) const;
    [[nodiscard]] Place place(ObjectId id) const;
    /// `None` at the top, and for a layer that is not there.
    [[nodiscard]] LayerId parentOf(LayerId id) const;
    /// The ids in a group, or for `None` at the top; in an object layer. Empty if there is no such layer.
    [[nodiscard]] std::vector<int> layersIn(LayerId parent) const;
    [[nodiscard]] std::vector<int> objectsIn(LayerId id) const;

    /// A change that names the object, and says where it is.
    [[nodiscard]] Change about(const Place& subject, std::string description) const;

    const Map& map;
    std::vector<PlacedLayer> inOrder;
    std::unordered_map<LayerId, PlacedLayer> layers;
    std::unordered_map<ObjectId, Place> objects;
};

/// A change that names the layer, and then says `words`.
[[nodiscard]] Change aboutLayer(const Layer& subject, std::string_view words);

} // namespace diffing
} // namespace sightline
