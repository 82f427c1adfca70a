#pragma once

#include "ui/script/engine/members.h"

namespace sightline::script {

/// Adds `layerAt` and its relatives to the class of maps or of groups.
void defineLayerList(Members& members);

} // namespace sightline::script
