#pragma once

#include "core/stamps/laying.h"
#include "core/tiles/tile_choices.h"

// The layers that the tile tools work on: the current one, or all that are selected.
namespace sightline {

/// The tile layers and object layers that are selected or in a selected group, in file order.
[[nodiscard]] std::vector<PlacedLayer> workedLayers(const Editor& editor);
/// Whether more than one layer is selected, or a group.
[[nodiscard]] bool spansLayers(const Editor& editor);
/// The top tile layer among those, if possible one that is shown and unlocked; else none.
[[nodiscard]] LayerId topSelectedTiles(const Editor& editor);

/// Which layer is to be current once `ids` are selected by a click on `clicked`. Of several it is a tile layer if there
/// is one, so that adding an object layer to the selection does not put the brush away.
[[nodiscard]] LayerId layerToLead(const Editor& editor, const std::vector<LayerId>& ids, LayerId clicked);

/// The layer in whose cells the pointer counts: the current one, or for a group its `topSelectedTiles`.
[[nodiscard]] LayerId leadingLayer(const Editor& editor);
/// Those of the leading layer; null if that is of another kind.
[[nodiscard]] const TileLayer* currentTiles(const Editor& editor);

/// Says why the current layer takes no tiles: it is of another kind, locked, hidden or damaged.
[[nodiscard]] Status checkCanPaint(const Editor& editor);
/// Says why none of the selected layers can be changed.
[[nodiscard]] Status checkCanChangeAny(const Editor& editor);

/// What the selected layers hold in the region; with `onlyOpen`, just those that can be changed.
[[nodiscard]] Cutout cutOutSelected(const TileChoices& choices, const CellSet& region, bool onlyOpen = false);
[[nodiscard]] Landing landingOf(const TileChoices& choices);

/// An edit of all that the selected layers hold in a region.
struct RegionEdit {
    std::function<void(Layer&)> ofCells{};                   ///< For each tile layer.
    std::function<void(Map&, const ObjectIds&)> ofObjects{}; ///< Once, if several layers are selected.
    std::function<std::string()> remark{}; ///< What else the user should hear afterwards, if anything.
};
/// Makes it one undo step, and says which layers it spared. Returns whether it was made.
bool editSelectedLayers(Editor& editor, std::string label, const CellSet& region, const RegionEdit& change);
/// One edit that runs `layDown` for each, and says which layers it spared or added. Returns whether it was made.
bool layCutouts(TileChoices& choices, std::string label, const std::vector<Cutout>& cutouts,
                const std::string& remark = {});

} // namespace sightline
