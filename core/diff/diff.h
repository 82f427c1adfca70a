#pragma once

#include "core/diff/change.h"
#include "core/model/project.h"

namespace sightline {

/// What differs in meaning. How a file stores it does not count: its format, its compression, the order of properties,
/// the counters for new ids.
[[nodiscard]] Changes diff(const Map& before, const Map& after);
[[nodiscard]] Changes diff(const Project& before, const Project& after);

/// What differs between two versions of an object, on one line.
[[nodiscard]] std::string differences(const Object& before, const Object& after);

/// The whole map as lines of text, for tools that compare line by line. How it is stored takes a few lines of its own,
/// and the rest are the same for every format.
[[nodiscard]] std::string outline(const Map& map);

} // namespace sightline
