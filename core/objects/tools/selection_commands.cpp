#include "core/objects/tools/selection_commands.h"

#include "core/base/words.h"
#include "core/objects/links.h"
#include "core/objects/paths.h"
#include "core/objects/placing.h"
#include "core/objects/rename.h"
#include "core/objects/tools/layer_access.h"
#include "core/objects/tools/picking.h"
#include "core/objects/tools/snapping.h"
#include "core/objects/transforms.h"

namespace sightline {

void selectAllObjects(Editor& editor)
{
    ObjectIds ids;
    for (const PlacedLayer& placed : shownObjectLayers(editor.map(), std::nullopt)) {
        for (const Object& object : placed.layer->as<ObjectLayer>()->objects) {
            if (object.visible && !placed.locked)
                ids.push_back(object.id);
        }
    }
    if (ids.empty())
        editor.notice.notify(Words::tr("No layer that is shown and unlocked has an object to select."));
    editor.select(std::move(ids));
}

bool deleteSelection(Editor& editor, std::string label)
{
    const std::string links = describeLinksTo(editor.map(), editor.document().project(), editor.selection());
    const bool done = editSelection(editor, std::move(label), [](Map& map, const ObjectIds& ids) {
        removeObjects(map, ids);
        return Status{};
    });
    if (done && !links.empty())
        editor.notice.notify(Words::tr("Links now lead nowhere: {}. Undo brings the target back.", links));
    return done;
}

ObjectClip clipOfSelection(const Editor& editor)
{
    return {editor.map(), withTheirPaths(editor.map(), editor.selection()), editor.document().snapshot().project,
            editor.currentLayer()};
}

void duplicateSelection(Editor& editor)
{
    ObjectIds copies;
    const bool done = editSelection(editor, Words::tr("Duplicate"), [&](Map& map, const ObjectIds& ids) {
        return duplicateObjects(map, editor.document().project(), withTheirPaths(map, ids)).map([&](ObjectIds added) {
            moveObjects(map, added, {cellStep(map.grid).x, 0});
            copies = std::move(added);
        });
    });
    if (done)
        editor.select(std::move(copies));
}

void pasteClip(Editor& editor, const ObjectClip& clip, ClipSource source, std::optional<Point> scene)
{
    const bool done = placeObjects(editor, Words::tr("Paste"), [&](Map& map, LayerId layer) {
        Result<ObjectIds> ids = pasteObjects(map, editor.document().project(), clip, source, layer);
        if (const Status open = ids.and_then([&](const ObjectIds& added) { return checkUnlocked(map, added); }); !open)
            return Result<ObjectIds>(failure(open.error()));
        if (ids)
            placeFilesOfObjects(map, *ids, editor.document().file().parent_path());
        if (const auto bounds = ids && scene ? boundsOfObjects(map, *ids) : std::nullopt; bounds && scene) {
            // Whole cells or pixels, so that the objects stand to the grid as their originals do.
            const Projection projection(map.grid);
            const Point by = mapVector(projection, *scene - bounds->center());
            moveObjects(map, *ids,
                        editor.snap == Snap::Grid ? projection.snap(by) : Point{std::round(by.x), std::round(by.y)});
        }
        return ids;
    });
    const std::size_t shown = shownObjects(shownObjectLayers(editor.map(), std::nullopt), editor.selection()).size();
    if (done && shown < editor.selection().size())
        editor.notice.notify(Words::tr("Some of the pasted objects are on hidden layers."));
}

bool renameObject(Editor& editor, ObjectId id, const std::string& name)
{
    return editor.edit(Words::tr("Rename"), [&](Map& map) {
        return checkUnlocked(map, {id}).and_then([&] { return renameObject(map, id, name); });
    });
}

} // namespace sightline
