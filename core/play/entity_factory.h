#pragma once

#include "core/model/map.h"
#include "core/model/project.h"
#include "core/model/settings.h"
#include "sightline/entities.h"

namespace sightline {

/// Has a plain entity for each class that objects may have.
[[nodiscard]] EntityFactory factoryOf(const Project& project);

/// Lays what the object says on a copy of a prototype.
void fillEntity(Entity& entity, const Map& map, const Layer& layer, const Object& object, const Project& project);

[[nodiscard]] Entities instantiate(const EntityFactory& factory, const Map& map, const PlayerSettings& player = {},
                                   const Project& project = {});

} // namespace sightline
