#pragma once

#include "core/editor/editor.h"

// Locked and hidden layers keep the user from changing them, and say so.
namespace sightline {

[[nodiscard]] Status checkLayerIsOpen(const Map& map, const PlacedLayer& layer);
/// Refuses if any of the objects is on a locked layer.
[[nodiscard]] Status checkUnlocked(const Map& map, const ObjectIds& ids);

/// Where new objects go: the current layer if it holds objects, else the top object layer that is open, else the top
/// one. Nothing if the map has none.
[[nodiscard]] std::optional<PlacedLayer> placingLayer(const Editor& editor);
/// Where a view draws that layer.
[[nodiscard]] Point placingOffset(const Editor& editor, std::optional<Point> parallaxCenter);
[[nodiscard]] Status checkCanPlace(const Editor& editor);

/// Runs `add` on the placing layer, which is made if need be, and selects what it added. Returns whether it did.
bool placeObjects(Editor& editor, std::string label, const std::function<Result<ObjectIds>(Map&, LayerId)>& add);
bool placeObject(Editor& editor, std::string label, const Object& object);

/// Runs `change` on the selection, unless it is empty or locked, and has paths follow what it moved. Returns whether it
/// did.
bool editSelection(Editor& editor, std::string label, const std::function<Status(Map&, const ObjectIds&)>& change);

/// Sends a failure to the editor's `notice`, and returns whether all was well.
bool allowed(Editor& editor, const Status& status);

} // namespace sightline
