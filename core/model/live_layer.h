#pragma once

#include "core/model/cell_set.h"
#include "core/model/map.h"

// A live layer is a tile layer that rules make from other layers. Its cells are plain tiles, and all that marks it is
// in its properties, so that every program reads it and Tiled keeps it. `core/automap/live` does the making.
namespace sightline {

inline constexpr std::string_view liveRulesProperty = "liveRules";
inline constexpr std::string_view liveSourceProperty = "liveSource";
inline constexpr std::string_view handPaintedProperty = "liveHandPainted";
inline constexpr std::string_view keptProperty = "liveKept";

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

/// Why the rules leave a cell alone.
enum class Mark {
    HandPainted,
    Kept ///< It is as it was before the layer was live, until the source changes near it.
};
inline constexpr std::array allMarks{Mark::HandPainted, Mark::Kept};

/// They are stored as runs along rows, as in `3,4 7..9,4`.
[[nodiscard]] CellSet markedCells(const Layer& layer, Mark mark);
/// Those with either mark.
[[nodiscard]] CellSet markedCells(const Layer& layer);
void setMarkedCells(Layer& layer, Mark mark, const CellSet& cells);
/// For when the layer's tiles move. A cell that is given nothing loses its mark.
void moveMarks(Layer& layer, const std::function<std::optional<CellPos>(CellPos)>& destination);

} // namespace sightline
