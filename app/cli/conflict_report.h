#pragma once

#include "app/cli/invocation.h"
#include "core/diff/conflicted_map.h"
#include "ui/common/git_operation.h"

// What `merge`, `conflicts` and `textconv` tell a user of git about the conflicts in a map.
namespace sightline::cli {

/// `ours` or `current`, `theirs` or `incoming`. Anything else throws `UsageError`, which names `source`.
[[nodiscard]] Side sideNamed(std::string_view word, std::string_view source);

/// A line for each conflict, and which side the file has in them.
[[nodiscard]] std::string conflictLines(const Settlement& settlement, const ui::GitOperation& operation);
/// How to settle the conflicts of the file that the user knows by `name`, and to go on.
[[nodiscard]] std::string howToSettle(const std::string& name, const ui::GitOperation& operation);
[[nodiscard]] std::string howToGoOn(const std::string& name, const ui::GitOperation& operation);

/// Prints `text`, or with `--json` the conflicts. The answer is no if any are open.
Answer printSettlement(const Invocation& invocation, const Settlement& settlement, std::string_view text);

} // namespace sightline::cli
