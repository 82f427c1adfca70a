#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sightline::io {

[[nodiscard]] std::string encodeBase64(std::string_view bytes);
/// Passes over white space, and over the `\` of JSON's `\/`. Nothing if another character is not base64.
[[nodiscard]] std::optional<std::string> decodeBase64(std::string_view text);

} // namespace sightline::io
