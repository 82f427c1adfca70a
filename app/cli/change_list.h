#pragma once

#include "app/cli/invocation.h"
#include "core/diff/change.h"

namespace sightline::cli {

/// `entry` with the change's `layer`, `object` and `description`.
[[nodiscard]] Json changeAsJson(const Change& change, Json entry = Json::object());

/// Prints a line for each, or with `--json` the list. The answer is no if there are any.
Answer printChanges(const Invocation& invocation, const Changes& changes);

} // namespace sightline::cli
