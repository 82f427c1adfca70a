#pragma once

#include "core/proof/causes/blocked_ways.h"

namespace sightline {

/// The proof that a search amounts to. All its routes begin in the map `start`.
[[nodiscard]] Proof judge(const Searched& searched, const std::filesystem::path& start,
                          std::map<std::filesystem::path, ObstacleFinder>& finders, const std::stop_token& cancel);

} // namespace sightline
