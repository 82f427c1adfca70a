#pragma once

#include "ui/script/session.h"

namespace sightline::script {

/// These two go to the session's stand-in if it is for that file. A file is replaced all at once, and noted as written.
[[nodiscard]] Result<QByteArray> readForScript(const Session& session, const std::filesystem::path& file);
[[nodiscard]] Status writeForScript(Session& session, const std::filesystem::path& file, const QByteArray& bytes);

} // namespace sightline::script
