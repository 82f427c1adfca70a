#pragma once

#include "core/model/change_set.h"

namespace sightline {

/// Finds the objects in a part of the scene at a cost that follows that part's size, not the map's. A copy shares each
/// layer's index until that layer changes. Any number of threads may ask at once.
class ObjectIndex {
public:
    explicit ObjectIndex(const Map& map);

    /// `changes` leads from the map last seen to `map`.
    void update(const Map& map, const ChangeSet& changes);

    /// The objects of one layer whose drawn bounds meet `area`, hidden ones too, in the order of drawing. `area` is in
    /// scene pixels before the layer's offset. The pointers are good until the next `update`. The number of objects
    /// that were looked at is added to `visits`.
    [[nodiscard]] std::vector<const Object*> query(LayerId layer, const Rect& area,
                                                   std::size_t* visits = nullptr) const;
    /// How many objects `query` would give, or `most` if it is more: a crowded area costs no more than `most` does.
    [[nodiscard]] std::size_t count(LayerId layer, const Rect& area, std::size_t most) const;
    [[nodiscard]] bool hasTileObjectIn(LayerId layer, const Rect& area) const;

private:
    class LayerIndex;

    Map m_map;
    std::map<LayerId, std::shared_ptr<LayerIndex>> m_layers;
};

} // namespace sightline
