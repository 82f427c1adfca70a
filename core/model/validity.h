#pragma once

#include "core/model/change_set.h"
#include "core/model/project.h"

// What no edit may bring into a file, because the file could not be read again.

namespace sightline {

[[nodiscard]] Status checkFinite(std::initializer_list<double> numbers);
[[nodiscard]] Status checkUtf8(std::string_view text);
[[nodiscard]] Status checkStorable(const Properties& properties);

/// Checks the text, the numbers and the limits, at a cost in proportion to `changes`, which leads to `after`.
[[nodiscard]] Status checkStorable(const Map& before, const Map& after, const ChangeSet& changes);
[[nodiscard]] Status checkStorable(const Project& project);

} // namespace sightline
