#pragma once

#include "core/check/checks.h"
#include "core/store/document.h"

namespace sightline {

/// Carries out the finding's fix. The finding may be from an earlier state: what is right by now is left alone. File
/// names count from `folder`.
[[nodiscard]] Status applyFix(Snapshot& state, const Finding& finding, const std::filesystem::path& folder);

} // namespace sightline
