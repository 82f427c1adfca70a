#pragma once

#include "core/model/map.h"

namespace sightline::test {

/// A layer's name, and its rows with `/` between them. `.` is blank and `1` to `9` are tiles; `a` to `c` are tiles 1 to
/// 3 flipped horizontally. The special tiles are `E`mpty, `N`onEmpty, `I`gnore, `O`ther and `X` for Negate.
struct SketchedLayer {
    std::string name{};
    std::string rows{};
    Properties properties{};
};

/// With one embedded sheet of 64 tiles in 8 columns from `tiles.png` in `folder`, and the special tiles if they are
/// used.
[[nodiscard]] Map sketchedMap(const std::vector<SketchedLayer>& layers, const Properties& properties = {},
                              const std::filesystem::path& folder = "/sketches");
/// The rows of the lowest layer of that name, or `none`.
[[nodiscard]] std::string rowsOf(const Map& map, std::string_view layer);
[[nodiscard]] TileGrid& cellsOf(Map& map, std::string_view layer);
[[nodiscard]] inline Property option(const char* name, bool on = true)
{
    return {name, PropertyType::Bool, on};
}
[[nodiscard]] inline Property option(const char* name, double value)
{
    return {name, PropertyType::Float, value};
}

} // namespace sightline::test
