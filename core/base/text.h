#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// All text in `core` is UTF-8, and no function here depends on the locale.
namespace sightline {

[[nodiscard]] std::string toUtf8(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view text);

/// The text in a form that is the same for every letter case, in any script. For comparing, not for showing.
[[nodiscard]] std::string foldCase(std::string_view text);
[[nodiscard]] bool equalIgnoringCase(std::string_view a, std::string_view b);
/// The offset of the first byte that is not UTF-8, if there is one.
[[nodiscard]] std::optional<std::size_t> firstInvalidUtf8(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// A finite number that fills the whole text, white space aside.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);
/// Also takes a whole number spelled as `16.0` or `1.6e1`.
[[nodiscard]] std::optional<std::int64_t> parseInteger(std::string_view text);
/// The shortest text that reads back as the same number.
[[nodiscard]] std::string formatNumber(double value);

} // namespace sightline
