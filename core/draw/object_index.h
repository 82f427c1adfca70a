#pragma once

#include "core/model/change_set.h"

namespace sightline {

/// Finds the objects in a part of the scene at a cost that follows that part's size, not the map's.
class ObjectIndex {
public:
    explicit ObjectIndex(const Map& map);

    /// `changes` leads from the map last seen to `map`.
    void update(const Map& map, const ChangeSet& changes);

    /// The objects of one layer whose drawn bounds meet `area`, hidden ones too, in the order of drawing. `area` is in
    /// scene pixels before the layer's offset. The pointers are good until the next `update`.
    [[nodiscard]] std::vector<const Object*> query(LayerId layer, const Rect& area) const;

private:
    Map m_map;
};

} // namespace sightline
