#include "core/diff/merger.h"
#include "core/io/loaded_text.h"
#include "core/io/map_file.h"
#include "core/model/change_set.h"

#include <set>

namespace sightline {
namespace {

using namespace diffing;

/// Hands out ids that none of the three maps has used.
struct FreshIds {
    int layer = 1;
    int object = 1;

    void cover(const Map& map)
    {
        layer = std::max(layer, map.nextLayerId);
        object = std::max(object, map.nextObjectId);
        map.forEachLayer([&](const Layer& each) { layer = std::max(layer, number(each.id) + 1); });
        map.forEachObject([&](const Layer&, const Object& each) { object = std::max(object, number(each.id) + 1); });
    }
};

/// Gives the base our ids. What we deleted keeps its id, unless something else of ours has that.
void alignBase(Merging& merging, FreshIds& fresh)
{
    IdMatch ids = matchIds(merging.base, merging.ours);
    const MapIndex ours(merging.ours);
    merging.base.forEachLayer([&](const Layer& layer) {
        if (!ids.layers.contains(layer.id) && ours.layer(layer.id))
            ids.layers.emplace(layer.id, LayerId{fresh.layer++});
    });
    merging.base.forEachObject([&](const Layer&, const Object& object) {
        if (!ids.objects.contains(object.id) && ours.place(object.id).object)
            ids.objects.emplace(object.id, ObjectId{fresh.object++});
    });
    renumber(merging.base, ids, merging.options.project);
}

/// Gives theirs the ids of the base. What they added keeps its id, unless we added something else under it.
IdMatch alignTheirs(Merging& merging, FreshIds& fresh)
{
    const Project& project = merging.options.project;
    IdMatch ids = matchIds(merging.theirs, merging.base);
    const MapIndex base(merging.base);
    const MapIndex ours(merging.ours);
    const MapIndex theirs(merging.theirs);

    // The very same addition on both sides, as after a cherry-pick, is one addition.
    for (const PlacedLayer& placed : theirs.inOrder) {
        const LayerId id = placed.layer->id;
        const bool isTwin = !base.layer(id) && ours.layer(id) && *ours.layer(id) == *placed.layer;
        if (!ids.layers.contains(id))
            ids.layers.emplace(id, isTwin || (!base.layer(id) && !ours.layer(id)) ? id : LayerId{fresh.layer++});
    }
    const auto ourTargets = linkTargets(merging.ours, project);
    const auto oldTargets = linkTargets(merging.base, project);
    std::unordered_multimap<ObjectId, ObjectId> twinsLinkingTo;
    std::vector<ObjectId> renumbered;
    const auto giveNewId = [&](ObjectId id) {
        ids.objects[id] = ObjectId{fresh.object++};
        renumbered.push_back(id);
    };
    merging.theirs.forEachObject([&](const Layer& layer, const Object& object) {
        if (!ids.objects.emplace(object.id, object.id).second)
            return;
        const auto rival = ours.place(object.id);
        if (!base.place(object.id).object && rival.object && rival.layer == ids.layers.at(layer.id) &&
            alike(*rival.object, object)) {
            for (const ObjectId target : linkTargets(object.properties, project))
                twinsLinkingTo.emplace(target, object.id);
        } else if (base.place(object.id).object || rival.object ||
                   (ourTargets.contains(object.id) && !oldTargets.contains(object.id))) {
            giveNewId(object.id);
        }
    });
    // A link of theirs that leads nowhere must not come to lead to something that we added.
    const auto theirTargets = linkTargets(merging.theirs, project);
    for (const ObjectId target : std::set(theirTargets.begin(), theirTargets.end())) {
        if (!ids.objects.contains(target) && !base.place(target).object && !oldTargets.contains(target) &&
            ours.place(target).object)
            giveNewId(target);
    }
    // Twins whose links lead to different objects are no twins after all.
    for (std::size_t next = 0; next < renumbered.size(); ++next) {
        const auto twins = twinsLinkingTo.equal_range(renumbered[next]);
        for (auto twin = twins.first; twin != twins.second; ++twin) {
            if (ids.objects.at(twin->second) == twin->second)
                giveNewId(twin->second);
        }
    }
    renumber(merging.theirs, ids, project);
    return ids;
}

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
    reframe(side, base.grid, {});
    side.editEachLayer([&](Layer& layer) {
        const Layer* before = old.layer(layer.id);
        if (before && layer.as<TileLayer>())
            layer.content = before->content;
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
            if (const ObjectId id{oldIds[index]}; !now.place(id).object)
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

/// Carries a resize over to the base and to the other side, if it can be done rightly.
bool carryResize(Merging& merging, Side resizer, bool byBoth)
{
    const Grid grid = merging.of(resizer).grid;
    Map& other = merging.of(resizer == Side::Ours ? Side::Theirs : Side::Ours);
    const auto shift = findShift(merging.base, merging.of(resizer));
    if (!shift)
        return false;
    Map base = merging.base;
    reframe(base, grid, *shift);
    if (byBoth) {
        if (isResized(grid, other.grid) || other.grid.infinite || findShift(merging.base, other) != shift)
            return false;
    } else {
        Map moved = other;
        reframe(moved, grid, *shift);
        if (resizer != merging.options.winner && paintsOutside(base, moved))
            return false;
        other = std::move(moved);
    }
    merging.base = std::move(base);
    return true;
}

void alignBounds(Merging& merging)
{
    const Grid grid = merging.base.grid;
    const Side resizer = isResized(grid, merging.ours.grid) ? Side::Ours : Side::Theirs;
    const Side other = resizer == Side::Ours ? Side::Theirs : Side::Ours;
    if (!isResized(grid, merging.of(resizer).grid))
        return;
    const bool byBoth = isResized(grid, merging.of(other).grid) || grid.infinite != merging.of(other).grid.infinite;
    if (!byBoth && !placesAnything(merging.base, merging.of(other)))
        return;
    if (carryResize(merging, resizer, byBoth))
        return;
    if (byBoth && merging.ours.grid == merging.theirs.grid && merging.ours.layers == merging.theirs.layers)
        return;

    const FieldMerger& fields = merging.fields;
    const Side loser = merging.loser();
    merging.report(Change::Subject::Map, "Map",
                   {fmt::format("resized in {} in a way that does not fit the {} in {}; the size, the cells and the "
                                "places of objects are as in {}",
                                fields.nameOf(resizer), byBoth ? "resize" : "edits", fields.nameOf(other),
                                fields.nameOf(merging.options.winner))});
    takeBackPlaces(merging.of(loser), merging.base, isResized(grid, merging.of(loser).grid));
}

/// The parts in whose comments or unknown keys `side` differs from the base, and from `carrier` if that is given.
Changes unknownChanges(const Map& side, const UnknownParts& parts, const UnknownParts& base,
                       const UnknownParts& carrier, std::string_view words)
{
    const auto differs = [](const auto& texts, const auto& before, const auto& carried, auto id) {
        const auto textIn = [id](const auto& all) {
            return all.contains(id) ? std::string_view(all.at(id)) : std::string_view();
        };
        return textIn(texts) != textIn(before) && (!carried.contains(id) || textIn(texts) != textIn(carried));
    };
    Changes changes;
    if (parts.map != base.map && parts.map != carrier.map)
        changes.push_back({.description = fmt::format("Map: {}", words)});
    side.forEachLayer([&](const Layer& layer) {
        if (differs(parts.layers, base.layers, carrier.layers, layer.id))
            changes.push_back(aboutLayer(layer, words));
    });
    side.forEachObject([&](const Layer& layer, const Object& object) {
        if (differs(parts.objects, base.objects, carrier.objects, object.id)) {
            changes.push_back({.subject = Change::Subject::Object,
                               .description = fmt::format("{}: {}", titleOf(object), words),
                               .layer = layer.id,
                               .object = object.id,
                               .layerName = layer.name,
                               .publicId = object.publicId()});
        }
    });
    return changes;
}

/// Only one side's bytes can be kept, and with them its changes to what the model does not hold.
Side chooseBytes(Merging& merging)
{
    if (merging.options.alwaysKeepOurBytes || !merging.theirs.source.loaded ||
        merging.theirs.source.loaded == merging.base.source.loaded)
        return Side::Ours;
    const bool isOneFormat = loadedFormat(merging.ours) == loadedFormat(merging.theirs);
    if (isOneFormat && loadedBytes(merging.ours) == loadedBytes(merging.base))
        return Side::Theirs;
    const UnknownParts base = unknownParts(merging.base);
    const UnknownParts ours = unknownParts(merging.ours);
    const Changes lost = unknownChanges(
        merging.theirs, unknownParts(merging.theirs), base, ours,
        fmt::format("comments or keys that Sightline does not know were changed in {}; carry them over by hand",
                    merging.options.theirs));
    if (!lost.empty() && isOneFormat && unknownChanges(merging.ours, ours, base, base, {}).empty())
        return Side::Theirs;
    merging.conflicts.insert(merging.conflicts.end(), lost.begin(), lost.end());
    return Side::Ours;
}

} // namespace

Merged merge(Map base, Map ours, Map theirs, const MergeOptions& options)
{
    Merging merging{std::move(base), std::move(ours), std::move(theirs), options, FieldMerger(options), {}};
    const std::vector<MergedTileset> tilesets = mergeTilesets(merging);

    FreshIds fresh;
    for (const Map* map : {&merging.base, &merging.ours, &merging.theirs})
        fresh.cover(*map);
    alignBase(merging, fresh);
    Merged result{.theirIds = alignTheirs(merging, fresh)};
    const Map carrier = merging.of(chooseBytes(merging));
    alignBounds(merging);

    Map& map = result.map = merging.ours;
    merging.report(Change::Subject::Map, "Map", merging.fields.merge<MapSettings>(merging.base, map, merging.theirs));
    map.compressionLevel =
        merging.fields.pick(merging.base.compressionLevel, map.compressionLevel, merging.theirs.compressionLevel);
    map.layers = mergeLayers(merging, map.grid);
    settleTilesets(merging, tilesets, map);
    adoptSource(map, carrier);

    FreshIds next{merging.theirs.nextLayerId, merging.theirs.nextObjectId};
    next.cover(map);
    for (const ObjectId target : linkTargets(map, options.project)) {
        if (number(target) < fresh.object)
            next.object = std::max(next.object, number(target) + 1);
    }
    map.nextLayerId = next.layer;
    map.nextObjectId = next.object;
    result.conflicts = std::move(merging.conflicts);
    return result;
}

Project merge(const Project& base, Project ours, const Project& theirs, const MergeOptions& options, Changes& conflicts)
{
    for (const std::string& clash : FieldMerger(options).merge(base, ours, theirs))
        conflicts.push_back({.subject = Change::Subject::Project, .description = "Project: " + clash});
    std::unordered_set<int> taken;
    const auto makeUnique = [&](int& id) {
        if (taken.contains(id))
            id = ours.nextTypeId();
        taken.insert(id);
    };
    for (CustomClass& type : ours.classes)
        makeUnique(type.id);
    for (CustomEnum& type : ours.enums)
        makeUnique(type.id);
    return ours;
}

} // namespace sightline
