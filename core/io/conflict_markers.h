#pragma once

#include "core/base/result.h"

#include <optional>

namespace sightline {

/// The rule of the problem with which a map is refused because git has merged it by lines, and could not.
inline constexpr std::string_view conflictMarkersRule = "conflict-markers";

/// The reason for refusing the file, if it has such markers.
[[nodiscard]] std::optional<Problem> conflictMarkersIn(const std::filesystem::path& file, bool isMap);

} // namespace sightline
