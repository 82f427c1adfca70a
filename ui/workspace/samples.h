#pragma once

#include "core/base/result.h"

namespace sightline::ui {

/// The demo game is built into the program. This gives the two levels of it that one can start playing in, as the
/// user's own copies in their data folder. A file that is there already is left alone, with whatever was saved to it,
/// unless `restore` is set.
[[nodiscard]] Result<std::vector<std::filesystem::path>> unpackSamples(bool restore = false);

} // namespace sightline::ui
