#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace sightline::ui {

/// Runs git in `folder`, with no shell, and gives what it prints. An exit status other than 0 fails in git's words.
[[nodiscard]] Result<std::string> gitOutput(const std::filesystem::path& folder, const QStringList& arguments);

} // namespace sightline::ui
