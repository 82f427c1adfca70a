#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sightline {

/// The path that a `file:` URL names on this machine, with its `%20` and the like decoded. Nothing for any other text,
/// nor for a URL that names another machine.
[[nodiscard]] std::optional<std::string> pathInFileUrl(std::string_view text);

} // namespace sightline
