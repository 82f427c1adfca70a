#include "core/objects/tools/stamp_tool.h"

#include "core/base/words.h"
#include "core/objects/free_names.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"
#include "core/objects/tools/layer_access.h"

#include <fmt/format.h>

namespace sightline {

StampTool::StampTool(Editor& editor, Source source)
    : PlacingTool(editor), m_source(std::move(source)),
      m_listening(editor.document().changed.connect([this](const ChangeSet&, const Snapshot&) { m_nextName.reset(); }))
{}

Result<PlacingTool::Plan> StampTool::plan(const PointerEvent& event, std::optional<Point> dragStart) const
{
    Result<Model> model = m_source();
    if (!model)
        return failure(model.error());
    Object& object = model->object;
    if (dragStart && model->drag == Drag::DrawsIt)
        return planDrawn(event, *dragStart, object);
    const bool row = dragStart && model->drag == Drag::PlacesRow;
    const Point start = row ? dragStart.value_or(Point{}) : event.scene;
    Snapped first = snapAround(event, start, object);

    // A row runs along an axis of the grid or a diagonal, whichever is nearest.
    const Point step = rowStep(event, object);
    const Point dragged = mapVector(Projection(editor().map().grid), event.scene - start);
    const Point steps{std::abs(dragged.x) / step.x, std::abs(dragged.y) / step.y};
    const double most = std::max(steps.x, steps.y);
    const Point stride{steps.x > most / 2 ? std::copysign(step.x, dragged.x) : 0,
                       steps.y > most / 2 ? std::copysign(step.y, dragged.y) : 0};
    const int count = std::min(floorToInt(most + 1.5), longestRow);

    Plan planned{.guides = std::move(first.guides), .caption = nextName(object.name)};
    for (int index = 0; index < count; ++index) {
        object.position = tidy(first.position + stride * index);
        planned.objects.push_back(object);
    }
    if (count > 1)
        planned.caption = fmt::format("{} × {}", withoutNumber(object.name), count);
    return planned;
}

void StampTool::place(const std::vector<Object>& objects)
{
    const std::string& wanted = objects.front().name;
    const std::string label = wanted.empty() ? Words::tr("Place Tile") : Words::tr("Place {}", withoutNumber(wanted));
    placeObjects(editor(), label, [&](Map& map, LayerId layer) -> Result<ObjectIds> {
        // Tiled, too, gives the map the tileset of a template that is placed in it.
        if (const auto tile = objects.front().gid == 0 ? tileOf(map, objects.front()) : std::nullopt) {
            if (const Result<Gid> gid = adoptTile(map, *tile); !gid)
                return failure(gid.error());
        }
        const auto names = freeNames(map, std::vector(objects.size(), wanted), sharedNames(map, {wanted}));
        ObjectIds ids;
        for (Object object : objects) {
            object.name = names[ids.size()];
            const Result<ObjectId> id = addObject(map, layer, std::move(object));
            if (!id)
                return failure(id.error());
            ids.push_back(*id);
        }
        return ids;
    });
}

Point StampTool::rowStep(const PointerEvent& event, const Object& object) const
{
    const Grid& grid = editor().map().grid;
    const Point cell = cellStep(grid);
    const Rect box = frameOf(editor().map(), object).box;
    if (isTileObject(object) && grid.orientation == Orientation::Isometric)
        return cell * std::max(1.0, std::ceil(box.width / grid.tileSize.width));
    const bool wholeCells = snapInForce(editor(), event.modifiers.control) == Snap::Grid;
    const auto along = [&](double side, double unit) {
        return wholeCells || side < 1 ? unit * std::max(1.0, std::ceil(side / unit)) : side;
    };
    return {along(box.width, cell.x), along(box.height, cell.y)};
}

const std::string& StampTool::nextName(const std::string& wanted) const
{
    if (m_nextName && m_nextName->first == wanted)
        return m_nextName->second;
    const Map& map = editor().map();
    return m_nextName.emplace(wanted, freeNames(map, {wanted}, sharedNames(map, {wanted})).front()).second;
}

Result<StampTool::Model> currentTileObject(const Editor& editor)
{
    if (editor.currentTile() == 0)
        return failure(Words::tr("Pick a tile in Tilesets first."));
    Result<Object> object = tileObject(editor.map(), editor.currentTile());
    if (object && !classOf(editor.map(), *object).empty())
        object->name = firstNameFor(classOf(editor.map(), *object));
    return object.map([](const Object& tile) { return StampTool::Model{tile}; });
}

} // namespace sightline
