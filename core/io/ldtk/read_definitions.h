#pragma once

#include "core/io/ldtk/json_value.h"
#include "core/io/ldtk/source.h"

namespace sightline::ldtk {

/// The largest value of an IntGrid.
inline constexpr int mostGridValue = 65'535;

/// Fills in all that the project's `defs` say. Throws `Refusal`.
void readDefinitions(const JsonValue& json, Source& source);

} // namespace sightline::ldtk
