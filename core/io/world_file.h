#pragma once

#include "core/io/map_file.h"
#include "core/model/world.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

[[nodiscard]] bool isWorldFile(const std::filesystem::path& file);

/// A pattern that cannot be used is a warning, and stays in the file.
[[nodiscard]] Result<Loaded<World>> loadWorld(const std::filesystem::path& file);
[[nodiscard]] Result<Loaded<World>> parseWorld(std::string bytes, const std::filesystem::path& file);

/// The loaded bytes with just the entries changed that differ from them.
[[nodiscard]] Result<std::string> worldText(const World& world, const std::filesystem::path& file);

/// A map of a world, and where it lies.
struct WorldMap {
    std::filesystem::path file{}; ///< Absolute and normal. It may be missing.
    PixelRect place{};
    bool byPattern = false;
};

/// The entries in their order, and then for each pattern the files that it finds beside `file`, by name.
[[nodiscard]] std::vector<WorldMap> mapsOfWorld(const World& world, const std::filesystem::path& file);

/// Where the first pattern that fits puts a file of that name.
[[nodiscard]] std::optional<PixelRect> placeByPattern(const World& world, std::string_view name);

} // namespace sightline
