#pragma once

#include "ui/canvas/map_view.h"

namespace sightline::ui {

/// Selects the objects in the view's map, makes the first one's layer current, and brings them into view.
inline void goTo(MapView& view, const ObjectIds& objects)
{
    if (!view.openMap() || objects.empty())
        return;
    Editor& editor = view.openMap()->editor();
    if (const Layer* layer = editor.map().layerOf(objects.front()))
        editor.setCurrentLayer(layer->id);
    editor.select(objects);
    view.reveal(editor.selection());
}

} // namespace sightline::ui
