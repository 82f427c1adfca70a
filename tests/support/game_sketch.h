#pragma once

#include "tests/support/folders.h"

#include <string>
#include <vector>

// The texts of small games' files.
namespace sightline::test {

/// An object of one cell. Each property is `name=value`, or `name:type=value`.
struct SketchedObject {
    std::string name{};
    std::string kind{};
    int column = 0;
    int row = 0;
    std::vector<std::string> properties{};
};

/// 10×8 cells of 16 pixels, with walls in the layer `Walls` along the top row. Its objects have the ids from 1 up.
[[nodiscard]] std::string sketchMap(const std::vector<SketchedObject>& objects,
                                    const std::vector<std::string>& properties = {}, const std::string& tileset = {});

/// `maps/town.tmx` and `maps/inn.tmx`, whose doors lead to each other by name; `maps/field.tmx`, east of the town in
/// `maps/land.world`; and the tileset `art/land.tsx`. It has no settings.
void writeSketchedGame(const ScratchFolder& folder);

} // namespace sightline::test
