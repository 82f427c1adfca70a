#pragma once

#include "core/exporting/exporters.h"

// Tiled's Lua, as Simple Tiled Implementation (STI) reads it in LÖVE.
namespace sightline {

[[nodiscard]] Result<Exported> exportLua(const Map& map, const std::filesystem::path& file, const Project& project,
                                         const std::filesystem::path& out);
[[nodiscard]] bool startsAsLuaMap(std::string_view start);

} // namespace sightline
