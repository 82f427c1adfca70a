#pragma once

#include "core/model/map.h"

// Where a file gives no id, or one that an earlier object or layer has, these give one in memory and note the stored
// one. They raise the map's counter past every id in use.
namespace sightline::io {

void makeLayerIdsUnique(Map& map);
void makeObjectIdsUnique(Map& map);

} // namespace sightline::io
