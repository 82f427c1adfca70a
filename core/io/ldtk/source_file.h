#pragma once

#include "core/base/result.h"
#include "core/io/ldtk/source.h"

namespace sightline::ldtk {

/// By its suffix, in any letter case.
[[nodiscard]] bool isLdtkFile(const std::filesystem::path& file);

/// Reads a `.ldtk` file with the levels that it keeps in files of their own. A problem has its line and column.
[[nodiscard]] Result<Source> loadSource(const std::filesystem::path& file);
/// The same for `bytes` that stand in for the contents of `file`.
[[nodiscard]] Result<Source> parseSource(std::string bytes, const std::filesystem::path& file);

} // namespace sightline::ldtk
