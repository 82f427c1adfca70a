#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Comparing the names that people type.
namespace sightline {

/// `wallTops_2` gives `wall` and `tops`. Letters outside ASCII make words of their own.
[[nodiscard]] std::vector<std::string> wordsOfName(std::string_view name);

/// How many letters must be added, dropped, changed or swapped with a neighbour to make one text of the other.
/// Nothing if the two are different words. The shorter they are, the fewer letters it takes for that.
[[nodiscard]] std::optional<std::size_t> slipDistance(std::string_view a, std::string_view b);

/// Whether `name` fits `pattern`, in which `*` stands for any text. Letter case does not count.
[[nodiscard]] bool fitsWildcards(std::string_view pattern, std::string_view name);

} // namespace sightline
