#pragma once

#include "core/model/cell_set.h"
#include "core/model/map.h"

// A live layer is a tile layer that rules make from other layers. Its cells are plain tiles, and all that marks it is
// in its properties, so that every program reads it and Tiled keeps it. `core/automap/live` does the making.
namespace sightline {

inline constexpr std::string_view liveRulesProperty = "liveRules";
inline constexpr std::string_view liveSourceProperty = "liveSource";
inline constexpr std::string_view handPaintedProperty = "liveHandPainted";

struct LiveSettings {
    FileRef rules{};      ///< A rule map, or a list of them.
    std::string source{}; ///< The layer that is read in place of the one that the rules name. It may be empty.

    bool operator==(const LiveSettings&) const = default;
};

/// Nothing unless the layer is live.
[[nodiscard]] std::optional<LiveSettings> liveSettingsOf(const Layer& layer);
/// With nothing, the layer becomes a plain one, and keeps its tiles.
void setLiveSettings(Layer& layer, const std::optional<LiveSettings>& settings);
/// Bottom first.
[[nodiscard]] std::vector<LayerId> liveLayersOf(const Map& map);

/// The cells that the rules leave alone. They are stored as runs along rows, as in `3,4 7..9,4`.
[[nodiscard]] CellSet handPaintedCells(const Layer& layer);
void setHandPaintedCells(Layer& layer, const CellSet& cells);
/// For when the layer's tiles move. A cell that is given nothing is forgotten.
void moveHandPaintedCells(Layer& layer, const std::function<std::optional<CellPos>(CellPos)>& destination);

} // namespace sightline
