#include "core/base/words.h"
#include "core/diff/merger.h"
#include "core/geometry/projection.h"
#include "core/model/change_set.h"

#include <utility>

namespace sightline::diffing {
namespace {

/// Whether the side put anything in a place, which a resize on the other side may have moved.
bool placesAnything(const Map& base, const Map& side)
{
    const ChangeSet changes = compare(base, side);
    bool places = !changes.cells.empty() || std::ranges::any_of(changes.objects, [](const auto& change) {
        return change.after && (!change.before || change.before->position != change.after->position);
    });
    side.forEachLayer([&](const Layer& layer) {
        const Layer* old = base.findLayer(layer.id);
        if (layer.as<TileLayer>() || layer.as<ImageLayer>())
            places = places || !old || (layer.as<ImageLayer>() && old->offset != layer.offset);
    });
    return places;
}

/// Takes back the side's resize and painting, and its moves of objects; what else it did stays.
void takeBackPlaces(Map& side, const Map& base, bool wasResized)
{
    const MapIndex old(base);
    const Map edited = side;
    const MapIndex now(edited);
    const std::optional<CellPos> shift = wasResized ? findShift(base, edited) : std::nullopt;
    Map resized = base;
    reframe(resized, edited.grid, shift.value_or(CellPos()));
    const MapIndex shifted(resized);
    const Rect bounds = Projection(edited.grid).boundsOf({0, 0, edited.grid.width, edited.grid.height});
    const auto mayBeCutOff = [&](ObjectId id) {
        const Rect place = shifted.about(shifted.place(id), {}).place.value_or(Rect());
        return !shift || !place.intersects(bounds);
    };
    reframe(side, base.grid, CellPos() - shift.value_or(CellPos()));
    side.editEachLayer([&](Layer& layer) {
        const Layer* before = old.layer(layer.id);
        if (auto* tiles = before ? layer.as<TileLayer>() : nullptr) {
            TileLayer restored = *before->as<TileLayer>();
            if (!restored.damaged)
                restored.format = tiles->format;
            *tiles = std::move(restored);
        }
        if (before && layer.as<ImageLayer>())
            layer.offset = before->offset;
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        const ObjectList objects = std::exchange(content->objects, {});
        for (Object object : objects) {
            if (const Object* was = old.place(object.id).object)
                object.position = was->position;
            content->objects.append(std::move(object));
        }
        // A resize may have deleted the objects that it left outside.
        const std::vector<int> oldIds = wasResized ? old.objectsIn(layer.id) : std::vector<int>();
        for (std::size_t index = 0; index < oldIds.size(); ++index) {
            if (const ObjectId id{oldIds[index]}; !now.place(id).object && mayBeCutOff(id))
                content->objects.insert(index, *old.place(id).object);
        }
    });
}

/// Whether `side`, reframed, has painted cells that its new bounds leave outside.
bool paintsOutside(const Map& base, const Map& side)
{
    const CellRect bounds{0, 0, side.grid.width, side.grid.height};
    bool outside = false;
    side.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        const Layer* old = base.findLayer(layer.id);
        const TileGrid before = tiles && old ? old->as<TileLayer>()->cells : TileGrid();
        for (const CellPos corner : tiles ? before.changedChunks(tiles->cells) : std::vector<CellPos>()) {
            for (int at = 0; at < chunkSide * chunkSide && !outside; ++at) {
                const CellPos cell = corner + CellPos{at % chunkSide, at / chunkSide};
                outside =
                    !bounds.contains(cell) && tiles->cells.at(cell) != 0 && tiles->cells.at(cell) != before.at(cell);
            }
        }
    });
    return outside;
}

/// Erases the cells that a resize has cut off, where `side` has them as `base` does. Both are reframed.
void eraseCutOff(Map& side, const Map& base)
{
    const MapIndex old(base);
    side.editEachLayer([&](Layer& layer) {
        auto* tiles = layer.as<TileLayer>();
        const Layer* before = tiles ? old.layer(layer.id) : nullptr;
        if (!before)
            return;
        TileGrid(tiles->cells).forEachChunk([&](CellPos corner, Chunk cells) {
            if (tiles->area.united(chunkArea(corner)) == tiles->area)
                return;
            const Chunk& were = chunkOrBlank(before->as<TileLayer>()->cells, corner);
            for (std::size_t at = 0; at < cells.size(); ++at) {
                const CellPos cell =
                    corner + CellPos{static_cast<int>(at) % chunkSide, static_cast<int>(at) / chunkSide};
                cells[at] = tiles->area.contains(cell) || cells[at] != were[at] ? cells[at] : 0;
            }
            tiles->cells.setChunk(corner, cells);
        });
    });
}

/// Tiled rounds the positions that it writes, which must not read as moves.
void takeRoundedPositions(Map& reframed, const Map& resized)
{
    const MapIndex written(resized);
    ObjectIds rounded;
    reframed.forEachObject([&](const Layer&, const Object& object) {
        const Object* other = written.place(object.id).object;
        if (other && other->position != object.position && length(other->position - object.position) < 0.01)
            rounded.push_back(object.id);
    });
    std::ranges::sort(rounded);
    reframed.editObjects(rounded, [&](Object& object) { object.position = written.place(object.id).object->position; });
}

/// Carries a resize over to the base and to the other side, if it can be done rightly.
bool carryResize(Merging& merging, Side resizer, bool byBoth)
{
    const Grid grid = merging.of(resizer).grid;
    Map& other = merging.of(opposite(resizer));
    const auto shift = findShift(merging.base, merging.of(resizer));
    if (!shift)
        return false;
    Map base = merging.base;
    reframe(base, grid, *shift);
    takeRoundedPositions(base, merging.of(resizer));
    if (byBoth) {
        if (isResized(grid, other.grid) || other.grid.infinite || findShift(merging.base, other) != shift)
            return false;
    } else {
        Map moved = other;
        reframe(moved, grid, *shift);
        if (resizer != merging.referee.choice(boundsQuestion) && paintsOutside(base, moved))
            return false;
        takeRoundedPositions(moved, merging.of(resizer));
        eraseCutOff(moved, base);
        other = std::move(moved);
    }
    eraseCutOff(base, Map(base));
    merging.base = std::move(base);
    return true;
}

} // namespace

void alignBounds(Merging& merging)
{
    const Grid grid = merging.base.grid;
    const Side resizer = isResized(grid, merging.ours.grid) ? Side::Ours : Side::Theirs;
    const Side other = opposite(resizer);
    if (!isResized(grid, merging.of(resizer).grid))
        return;
    const bool byBoth = isResized(grid, merging.of(other).grid) || grid.infinite != merging.of(other).grid.infinite;
    if (carryResize(merging, resizer, byBoth) || (!byBoth && !placesAnything(merging.base, merging.of(other))))
        return;
    if (byBoth && merging.ours.grid == merging.theirs.grid && merging.ours.layers == merging.theirs.layers)
        return;

    Referee& referee = merging.referee;
    const Side winner = referee.choice(boundsQuestion);
    const Side loser = opposite(winner);
    const std::string clash = byBoth
                                  ? Words::tr("resized in {} in a way that does not fit the resize in {}; the size, "
                                              "the cells and the places of objects are as in {}",
                                              referee.nameOf(resizer), referee.nameOf(other), referee.nameOf(winner))
                                  : Words::tr("resized in {} in a way that does not fit the edits in {}; the size, "
                                              "the cells and the places of objects are as in {}",
                                              referee.nameOf(resizer), referee.nameOf(other), referee.nameOf(winner));
    referee.follow(aboutMap(clash), {.question = boundsQuestion, .kept = winner});
    takeBackPlaces(merging.of(loser), merging.base, isResized(grid, merging.of(loser).grid));
    // What the loser added goes along with the winner's resize.
    if (const Map& won = merging.of(winner); isResized(grid, won.grid)) {
        const CellPos shift = findShift(merging.base, won).value_or(CellPos());
        for (Map* map : {&merging.base, &merging.of(loser)})
            reframe(*map, won.grid, shift);
        for (Map* map : {&merging.of(loser), &merging.base})
            eraseCutOff(*map, Map(merging.base));
    }
}

} // namespace sightline::diffing
