#pragma once

#include "core/model/selecting.h"

namespace sightline {

/// Tells which objects of one map `goals` picks, and how near the player must come. The map must outlive it.
class GoalPicker {
public:
    GoalPicker(const Map& map, GoalSettings goals);

    [[nodiscard]] bool picks(const Layer& layer, const Object& object, bool isDoor = false) const;
    /// For a goal. With 0 the player must touch it.
    [[nodiscard]] double distanceTo(const Layer& layer, const Object& object, bool isSolid) const;
    /// No distance is greater.
    [[nodiscard]] double farthest() const;

private:
    const Map* m_map;
    GoalSettings m_goals;
    std::set<LayerId> m_layers;
    std::set<LayerId> m_exceptLayers;
    std::set<LayerId> m_facedLayers;
};

} // namespace sightline
