#pragma once

#include "app/cli/invocation.h"
#include "ui/common/git_operation.h"

// What `merge`, `conflicts` and `textconv` tell a user of git about the conflicts in a map.
namespace sightline::cli {

/// `ours` or `current`, `theirs` or `incoming`. Anything else throws `UsageError`, which names `source`.
[[nodiscard]] Side sideNamed(std::string_view word, std::string_view source);

/// A line for each conflict, and under it whose edit the file has, unless `knowsFile` is off.
[[nodiscard]] std::string conflictLines(const Changes& conflicts, const ui::GitOperation& operation, bool knowsFile);
/// How to settle the conflicts of the file that the user knows by `name`, and to go on.
[[nodiscard]] std::string howToSettle(const std::string& name, const ui::GitOperation& operation);
[[nodiscard]] std::string howToGoOn(const std::string& name, const ui::GitOperation& operation);

[[nodiscard]] Json conflictsAsJson(const Changes& conflicts);

} // namespace sightline::cli
