#pragma once

#include "core/base/result.h"
#include "core/base/words.h"

// How an edit fails when an undo or a reload has taken its subject away.
namespace sightline {

[[nodiscard]] inline tl::unexpected<Problem> layerIsGone()
{
    return failure(Words::tr("That layer is no longer in the map; select another."));
}

[[nodiscard]] inline tl::unexpected<Problem> objectIsGone()
{
    return failure(Words::tr("That object is no longer in the map."));
}

} // namespace sightline
