#include "core/objects/tools/layer_access.h"

#include "core/base/words.h"
#include "core/geometry/parallax.h"
#include "core/model/live_layer.h"
#include "core/objects/paths.h"
#include "core/objects/placing.h"

namespace sightline {
namespace {

/// Names the layer itself or the group to blame.
Status refusalBy(const Map& map, const PlacedLayer& placed, bool locked)
{
    PlacedLayer cause = placed;
    while (locked ? !cause.layer->locked : cause.layer->visible) {
        const auto group = placedLayer(map, cause.parent);
        if (!group)
            break;
        cause = *group;
    }
    const std::string& name = cause.layer->name;
    if (cause.layer->as<GroupLayer>()) {
        return failure(locked ? Words::tr("The group \"{}\" is locked; unlock it in Layers to change it.", name)
                              : Words::tr("The group \"{}\" is hidden; show it in Layers to change it.", name));
    }
    return failure(locked ? Words::tr("The layer \"{}\" is locked; unlock it in Layers to change it.", name)
                          : Words::tr("The layer \"{}\" is hidden; show it in Layers to change it.", name));
}

/// What is painted on the source of a live layer shows there, so the source itself may stay hidden.
bool showsInLiveLayer(const Map& map, const Layer& source)
{
    return source.as<TileLayer>() && std::ranges::any_of(placedLayers(map), [&](const PlacedLayer& placed) {
               const auto live = liveSettingsOf(*placed.layer);
               return live && placed.visible && live->source == source.name;
           });
}

} // namespace

Status checkLayerIsOpen(const Map& map, const PlacedLayer& layer)
{
    const bool isHidden = !layer.visible && !showsInLiveLayer(map, *layer.layer);
    return layer.locked || isHidden ? refusalBy(map, layer, layer.locked) : Status{};
}

Status checkUnlocked(const Map& map, const ObjectIds& ids)
{
    for (const PlacedLayer& placed : placedLayers(map)) {
        bool holdsAny = false;
        if (const auto* content = placed.locked ? placed.layer->as<ObjectLayer>() : nullptr)
            content->objects.forEach(ids, [&](const Object&) { holdsAny = true; });
        if (holdsAny)
            return refusalBy(map, placed, true);
    }
    return {};
}

std::optional<PlacedLayer> placingLayer(const Editor& editor)
{
    const auto isOpen = [](const PlacedLayer& placed) { return placed.visible && !placed.locked; };
    std::optional<PlacedLayer> best;
    for (const PlacedLayer& placed : placedLayers(editor.map())) {
        if (!placed.layer->as<ObjectLayer>())
            continue;
        if (placed.layer->id == editor.currentLayer())
            return placed;
        if (!best || isOpen(placed) || !isOpen(*best))
            best = placed;
    }
    return best;
}

Point placingOffset(const Editor& editor, std::optional<Point> parallaxCenter)
{
    const auto layer = placingLayer(editor);
    return layer ? drawnOffset(editor.map(), *layer, parallaxCenter) : Point{};
}

Status checkCanPlace(const Editor& editor)
{
    const auto layer = placingLayer(editor);
    return layer ? checkLayerIsOpen(editor.map(), *layer) : Status{};
}

bool placeObjects(Editor& editor, std::string label, const std::function<Result<ObjectIds>(Map&, LayerId)>& add)
{
    if (!allowed(editor, checkCanPlace(editor)))
        return false;
    const auto existing = placingLayer(editor);
    LayerId layer = existing ? existing->layer->id : LayerId::None;
    ObjectIds added;
    const bool done = editor.edit(std::move(label), [&](Map& map) {
        const Result<LayerId> target = existing ? layer : ensureObjectLayer(map);
        return target.and_then([&](LayerId id) { return add(map, layer = id); }).map([&](ObjectIds ids) {
            added = std::move(ids);
        });
    });
    if (done) {
        const Layer* home = added.empty() ? nullptr : editor.map().layerOf(added.front());
        editor.setCurrentLayer(home ? home->id : layer);
        editor.select(std::move(added));
    }
    return done;
}

bool placeObject(Editor& editor, std::string label, const Object& object)
{
    return placeObjects(editor, std::move(label), [&](Map& map, LayerId layer) {
        return addObject(map, layer, object).map([](ObjectId id) { return ObjectIds{id}; });
    });
}

bool editSelection(Editor& editor, std::string label, const std::function<Status(Map&, const ObjectIds&)>& change)
{
    const ObjectIds& ids = editor.selection();
    return !ids.empty() && allowed(editor, checkUnlocked(editor.map(), ids)) &&
           editor.edit(std::move(label), [&](Map& map) {
               const Map before = map;
               return change(map, ids).map([&] { carryPaths(map, before, ids); });
           });
}

bool allowed(Editor& editor, const Status& status)
{
    if (!status)
        editor.notice.notify(status.error().message);
    return status.has_value();
}

} // namespace sightline
