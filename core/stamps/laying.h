#pragma once

#include "core/stamps/cutout.h"

// Putting a cutout into a map.
namespace sightline {

/// Refuses a layer that is locked, hidden or damaged.
[[nodiscard]] Status checkCanChange(const Map& map, const PlacedLayer& layer);

/// What decides where a cutout's layers go.
struct Landing {
    LayerId current = LayerId::None; ///< Takes a plain cutout.
    std::vector<LayerId> selected{}; ///< Of several layers with one name, these come first.
    Shared<Project> project{};
    MapToken map{};                 ///< Links that lead out of a cutout from this map stay.
    std::filesystem::path folder{}; ///< Of the map, if it has a file.
};

/// For each layer of the cutout, the map's layer of the same name and kind, if it has one. No layer is given twice.
[[nodiscard]] std::vector<std::optional<PlacedLayer>> targetsOf(const Map& map, const Cutout& cutout,
                                                                const Landing& landing);

/// What the user should hear about an edit of several layers.
struct LayerReport {
    std::map<LayerId, std::string> spared{}; ///< With the reason for each.
    std::vector<std::string> added{};

    /// Returns whether the layer may be changed, and notes it if not.
    [[nodiscard]] bool admits(const Map& map, const PlacedLayer& layer);
    /// Empty if there is nothing to say.
    [[nodiscard]] std::string text(const Map& map) const;
};

/// Lays the cutout, which is on the map's grid, over its targets where it is. Adds the layers and the tilesets that it
/// needs, and spares the layers that may not be changed. Objects are added as by `pasteObjects`.
[[nodiscard]] Status layDown(Map& map, const Cutout& cutout, const Landing& landing, LayerReport& report);

/// Gives the map the tilesets that the cutout's cells need, and gives the cutout's cells the gids of the map.
[[nodiscard]] Status adoptCells(Map& map, Cutout& cutout);

} // namespace sightline
