#pragma once

#include "core/base/result.h"
#include "core/model/map.h"

namespace sightline {

[[nodiscard]] Status changeLayerSettings(Map& map, LayerId id, const std::function<void(LayerSettings&)>& change);
/// Hides every layer but this one, its groups and what it holds; if those are all hidden already, shows them.
[[nodiscard]] Status toggleOtherLayers(Map& map, LayerId id);

} // namespace sightline
