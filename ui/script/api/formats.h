#pragma once

#include "ui/script/session.h"

// Calling the formats that scripts have registered, on the scripts' thread.
namespace sightline::script {

/// Throws if there is none.
[[nodiscard]] ScriptedFormat scriptedFormat(const Session& session, const QString& name, bool isForTilesets);
/// Each throws what the script threw, or the error that it returned.
[[nodiscard]] std::shared_ptr<Asset> readWith(const ScriptedFormat& format, const std::filesystem::path& file);
void writeWith(const ScriptedFormat& format, Asset& asset, const std::filesystem::path& file);

} // namespace sightline::script
