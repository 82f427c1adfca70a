#include "core/play/rules/goals.h"

namespace sightline {
namespace {

/// From the middle of the next cell, a small player's box is nearly this far from a thing.
double facingDistance(const Map& map)
{
    return std::max(map.grid.tileSize.width, map.grid.tileSize.height) / 2.0;
}

} // namespace

GoalPicker::GoalPicker(const Map& map, GoalSettings goals)
    : m_map(&map), m_goals(std::move(goals)), m_layers(layersPicked(m_goals, map)),
      m_exceptLayers(layersPicked(m_goals.except, map)), m_facedLayers(layersPicked(m_goals.faced, map))
{}

bool GoalPicker::picks(const Layer& layer, const Object& object, bool isDoor) const
{
    return ((isDoor && m_goals.doors) || m_layers.contains(layer.id) || picksObject(m_goals, *m_map, object)) &&
           !m_exceptLayers.contains(layer.id) && !picksObject(m_goals.except, *m_map, object);
}

double GoalPicker::distanceTo(const Layer& layer, const Object& object, bool isSolid) const
{
    const bool isFaced = isSolid || m_facedLayers.contains(layer.id) || picksObject(m_goals.faced, *m_map, object);
    return std::max(m_goals.distance, isFaced ? facingDistance(*m_map) : 0);
}

double GoalPicker::farthest() const
{
    return m_goals == GoalSettings() ? 0 : std::max(m_goals.distance, facingDistance(*m_map));
}

} // namespace sightline
