#pragma once

#include "app/cli/invocation.h"
#include "core/diff/change.h"

namespace sightline::cli {

enum class ChangeList { Changes, Conflicts };

/// Prints a line for each, or with `--json` the list. The answer is no if there are any.
Answer printChanges(const Invocation& invocation, ChangeList kind, const Changes& changes);

} // namespace sightline::cli
