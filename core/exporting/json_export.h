#pragma once

#include "core/exporting/exporters.h"

// Tiled's JSON with all that Phaser would have to look up elsewhere inside it.
namespace sightline {

[[nodiscard]] Result<Exported> exportJson(const Map& map, const std::filesystem::path& file, const Project& project,
                                          const std::filesystem::path& out);
[[nodiscard]] bool startsAsJsonMap(std::string_view start);

} // namespace sightline
