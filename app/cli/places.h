#pragma once

#include "app/cli/invocation.h"
#include "core/game/map_edits.h"

#include <filesystem>
#include <memory>
#include <span>
#include <string>

// What the commands that take a PLACE have in common.
namespace sightline::cli {

/// The options of the index that `--settings` asks for.
[[nodiscard]] IndexOptions indexOptionsOf(const Invocation& call);

/// Reads the game of a place, and prints what of it could not be read. It fails if the place itself, or its settings,
/// cannot be.
[[nodiscard]] Result<std::shared_ptr<const Game>> readGameAt(const Invocation& call,
                                                             const std::filesystem::path& place);

/// A path as results give it: from the working folder.
[[nodiscard]] std::string shownPath(const std::filesystem::path& file);
[[nodiscard]] Problem withShownPath(Problem problem);

/// Prints the warnings of a save of many files, or gives its failure.
[[nodiscard]] Status reportSave(const Result<Problems>& outcome, std::span<const StagedWrite> writes);
[[nodiscard]] Json filesWritten(std::span<const StagedWrite> writes);

} // namespace sightline::cli
