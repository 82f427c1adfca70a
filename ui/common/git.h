#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace sightline::ui {

/// Runs git in `folder`, with no shell, and gives what it prints. An exit status other than 0 fails in git's words.
[[nodiscard]] Result<std::string> gitOutput(const std::filesystem::path& folder, const QStringList& arguments);

/// The same for a question that the user has not asked for. A repository's configuration can name commands, so git is
/// kept from the ones that it runs for reading: the file monitor, and fetching what a partial clone lacks.
[[nodiscard]] Result<std::string> askGit(const std::filesystem::path& folder, const QStringList& arguments);
/// The lines of the answer; none if there is no answer.
[[nodiscard]] QStringList gitLines(const std::filesystem::path& folder, const QStringList& arguments);

} // namespace sightline::ui
