#include "core/ldtk/side_view.h"

#include "core/model/cell_set.h"

namespace sightline::ldtk {
namespace {

/// Where entities are, in the levels that have solids.
struct Stances {
    std::int64_t all = 0;
    std::int64_t onFloor = 0;
    std::int64_t underCeiling = 0;

    void count(const Level& level, const LevelLayer& ground, const CellSet& solid, int grid)
    {
        for (const LevelLayer& layer : level.layers) {
            for (const Entity& entity : layer.entities) {
                const Rect box = entity.box.translated(layer.offset - ground.offset);
                const auto isSolidAt = [&](double y) {
                    return solid.contains({floorToInt(box.center().x / grid), floorToInt(y / grid)});
                };
                if (isSolidAt(box.center().y))
                    continue;
                // One that touches both, as a door in a gap does, tells nothing.
                const bool stands = isSolidAt(box.bottom() + 1);
                const bool hangs = isSolidAt(box.y - 1);
                all += stands && hangs ? 0 : 1;
                onFloor += stands && !hangs ? 1 : 0;
                underCeiling += hangs && !stands ? 1 : 0;
            }
        }
    }
};

} // namespace

bool isSeenFromTheSide(const Source& source, const ValueRoles& roles)
{
    bool isClimbed = false;
    Stances stances;
    source.forEachLayer([&](const Level& level, const LevelLayer& layer) {
        CellSet solid;
        for (const auto& [cell, value] : layer.values) {
            const ValueRole role = roles.at(layer.def).at(value);
            isClimbed = isClimbed || role == ValueRole::Ladder || role == ValueRole::OneWay;
            if (role == ValueRole::Solid)
                solid.add(cell);
        }
        if (!solid.isEmpty())
            stances.count(level, layer, solid, source.layers.at(layer.def).grid);
    });
    return isClimbed || (stances.onFloor > 3 * (stances.underCeiling + 1) && 3 * stances.onFloor >= stances.all);
}

} // namespace sightline::ldtk
