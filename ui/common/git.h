#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace sightline::ui {

struct GitReply {
    int status = 0;
    std::string out{};
    std::string complaint{}; ///< The first line of its standard error.
};

/// Runs git in `folder`, with no shell, and waits for it. It fails only if git does not run to its end.
[[nodiscard]] Result<GitReply> runGit(const std::filesystem::path& folder, const QStringList& arguments);
/// What git prints. An exit status other than 0 is a failure too, in git's words.
[[nodiscard]] Result<std::string> gitOutput(const std::filesystem::path& folder, const QStringList& arguments);

} // namespace sightline::ui
