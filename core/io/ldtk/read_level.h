#pragma once

#include "core/io/ldtk/json_value.h"
#include "core/io/ldtk/source.h"

namespace sightline::ldtk {

/// `source` has the definitions, and gains any value of an IntGrid that the level uses and they lack. Throws `Refusal`.
[[nodiscard]] Level readLevel(const JsonValue& json, Source& source);

} // namespace sightline::ldtk
