#pragma once

#include <span>
#include <string>
#include <vector>

// The lines of `.gitattributes` that hand maps to Sightline.
namespace sightline {

/// The pattern that matches just this file, which counts from the top of the repository.
[[nodiscard]] std::string attributePattern(std::string_view file);

/// Adds a line to `text` for each pattern that has none, and returns those patterns.
[[nodiscard]] std::vector<std::string> addMapAttributes(std::string& text, std::span<const std::string> patterns);

} // namespace sightline
