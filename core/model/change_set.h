#pragma once

#include "core/model/map.h"

namespace sightline {

/// What differs between two snapshots. It is worked out once for each edit, and every view and cache reads it.
struct ChangeSet {
    struct Cells {
        LayerId layer = LayerId::None;
        std::vector<CellPos> chunks{}; ///< Their corners, in reading order.
    };
    /// An object that was added (no `before`), removed (no `after`), changed, or moved to another layer. The pointers
    /// lead into the two maps that were compared.
    struct ObjectChange {
        ObjectId id = ObjectId::None;
        const Object* before = nullptr;
        const Object* after = nullptr;
        LayerId layerBefore = LayerId::None;
        LayerId layerAfter = LayerId::None;
    };

    bool mapSettings = false;
    bool tilesets = false;
    bool layerTree = false;        ///< Layers were added, removed, reordered or regrouped.
    std::vector<LayerId> layers{}; ///< Those in both maps of which anything but cells, objects or children differs.
    std::vector<Cells> cells{};    ///< Only of layers that are in both maps.
    std::vector<ObjectChange> objects{}; ///< By ascending id; with the objects of added and removed layers.
    std::vector<LayerId> reordered{};    ///< Object layers whose remaining objects stand in another order.
    bool settings = false;               ///< `sightline.json`; set by `Document`.
    bool project = false;                ///< The classes and enums; set by `Document`.

    /// Roughly the memory that keeping the earlier map takes beyond keeping the later one: see `memory_use.h`.
    std::size_t bytes = 0;

    [[nodiscard]] bool touchesMap() const
    {
        return mapSettings || tilesets || layerTree || !layers.empty() || !cells.empty() || !objects.empty() ||
               !reordered.empty();
    }
    [[nodiscard]] bool isEmpty() const { return !touchesMap() && !settings && !project; }
};

/// Costs in proportion to what the two maps do not share.
[[nodiscard]] ChangeSet compare(const Map& before, const Map& after);

} // namespace sightline
