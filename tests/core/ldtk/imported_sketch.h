#pragma once

#include "core/io/ldtk/source_file.h"
#include "core/io/settings_file.h"
#include "core/ldtk/importing.h"
#include "core/model/resolve.h"
#include "core/platform/files.h"
#include "tests/support/ldtk_sketch.h"
#include "tests/support/suite.h"

namespace sightline::test {

/// A sketch that has been imported into the folder `game`. What is asked of it is read from the disk again.
struct ImportedSketch : ScratchFolder {
    explicit ImportedSketch(const LdtkSketch& sketch) : done(importFile(sketch.writeTo(*this))) {}

    [[nodiscard]] Result<ldtk::Import> importFile(const std::filesystem::path& file) const
    {
        return ldtk::loadSource(file)
            .and_then([this](const ldtk::Source& source) { return ldtk::planImport(source, path("game")); })
            .and_then(
                [](const ldtk::Import& planned) { return ldtk::writeImport(planned).map([&] { return planned; }); });
    }
    [[nodiscard]] std::filesystem::path level(const std::string& name) const
    {
        return path("game/levels/" + name + ".tmx");
    }
    [[nodiscard]] Map map(const std::string& name = "Cave") const { return loadMap(level(name)).value().value; }
    [[nodiscard]] Settings settings() const { return loadSettings(done->firstMap).value().value; }
    [[nodiscard]] bool reports(std::string_view words) const
    {
        return read("game/import-report.txt").find(words) != std::string::npos;
    }

    Result<ldtk::Import> done;
};

/// The ids of the tiles that are shown in that cell, from the bottom up. `x` and `y` follow a mirrored one.
[[nodiscard]] inline std::string pileAt(const Map& map, CellPos cell)
{
    std::string pile;
    for (const PlacedLayer& placed : placedLayers(map)) {
        const auto* tiles = placed.visible ? placed.layer->as<TileLayer>() : nullptr;
        if (const auto tile = tiles ? tileOf(map, tiles->cells.at(cell)) : std::nullopt) {
            pile += (pile.empty() ? "" : " ") + std::to_string(tile->id) + (tile->flips & flipHorizontal ? "x" : "") +
                    (tile->flips & flipVertical ? "y" : "");
        }
    }
    return pile;
}

[[nodiscard]] inline std::string layerNamesOf(const Map& map)
{
    std::string names;
    map.forEachLayer([&](const Layer& layer) { names += (names.empty() ? "" : ", ") + layer.name; });
    return names;
}

} // namespace sightline::test
