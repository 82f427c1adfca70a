#pragma once

#include "core/base/result.h"

namespace sightline::ui {

/// The demo levels, which are built into the program, as the user's own copies in their data folder. A file that is
/// there already is left alone, with whatever was saved to it, unless `restore` is set.
[[nodiscard]] Result<std::vector<std::filesystem::path>> unpackSamples(bool restore = false);

} // namespace sightline::ui
