#include "core/check/fixes.h"

#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/io/tiled/known_gids.h"
#include "core/model/typed_properties.h"
#include "core/properties/project_edits.h"

namespace sightline {
namespace {

void eraseStrayTiles(const Map& map, TileGrid& cells)
{
    const io::KnownGids known(map.tilesets);
    TileGrid(cells).forEachChunk([&](CellPos corner, const Chunk& stored) {
        Chunk chunk = stored;
        std::ranges::replace_if(
            chunk, [&](Gid gid) { return !known.contains(gid); }, Gid{0});
        if (chunk != stored)
            cells.setChunk(corner, chunk);
    });
}

void moveIntoMap(Map& map, ObjectId id, Point layerOffset)
{
    const Projection projection(map.grid);
    const Rect inside = mapBounds(map);
    map.editObjects({id}, [&](Object& object) {
        const Rect box = objectBounds(map, projection, object).translated(layerOffset);
        const Point corner{std::max(inside.x, std::min(box.x, inside.right() - box.width)),
                           std::max(inside.y, std::min(box.y, inside.bottom() - box.height))};
        object.position = projection.toMapPixel(projection.toScene(object.position) + corner - box.topLeft());
    });
}

void fixProperty(Properties& own, const Properties* declared, const Snapshot& before, const Finding& finding,
                 const std::filesystem::path& folder)
{
    const auto found = std::ranges::find(own, finding.subject, &Property::name);
    if (found == own.end())
        return;
    if (finding.fix == Fix::ResetValue) {
        own.erase(found);
    } else if (finding.fix == Fix::ClearLink) {
        SharedProperties links{*found};
        changeLinks(links, *before.project, [&](ObjectId id) {
            const Object* target = before.map.findObject(id);
            return target && !target->storedId ? id : ObjectId::None;
        });
        *found = links[0];
    } else {
        const Property* model = declared ? findProperty(*declared, finding.subject) : nullptr;
        *found = convertedTo(*found, model ? *model : Property(), folder).value_or(*found);
    }
}

void fixPropertyOf(Snapshot& state, const Finding& finding, const std::filesystem::path& folder)
{
    const Snapshot before = state;
    const Project& project = *before.project;
    Map& map = state.map;
    const auto fix = [&](SharedProperties& own, const PropertyHolder& holder) {
        fixProperty(own.edit(), holder.ofClass, before, finding, folder);
    };
    if (finding.problem.object != ObjectId::None)
        map.editObjects({finding.problem.object},
                        [&](Object& object) { fix(object.properties, holderOf(map, object, project)); });
    else if (Layer* layer = map.findLayer(finding.problem.layer))
        fix(layer->properties, holderOf(layer->properties, layer->className, ClassUse::Layer, project));
    else
        fix(map.properties, holderOf(map.properties, map.className, ClassUse::Map, project));
}

Status allowClass(Project& project, const Finding& finding)
{
    const auto known = std::ranges::find(project.classes, finding.subject, &CustomClass::name);
    if (known == project.classes.end())
        return addClass(project, finding.subject).map([](int) {});
    known->uses |= CustomClass::bit(finding.problem.object != ObjectId::None ? ClassUse::Object
                                    : finding.problem.layer != LayerId::None ? ClassUse::Layer
                                                                             : ClassUse::Map);
    return {};
}

} // namespace

Status applyFix(Snapshot& state, const Finding& finding, const std::filesystem::path& folder)
{
    Map& map = state.map;
    const ObjectId object = finding.problem.object;
    const Layer* home = object == ObjectId::None ? map.findLayer(finding.problem.layer) : map.layerOf(object);
    if (!home && finding.problem.layer != LayerId::None)
        return failure(Words::tr("That is no longer in the map."));
    Layer* layer = home ? map.findLayer(home->id) : nullptr;

    switch (finding.fix) {
    case Fix::None:
        break;
    case Fix::AddClass:
        return allowClass(state.project.edit(), finding);
    case Fix::GiveNewId:
        if (map.editObjects({object}, [](Object& twin) { twin.storedId.reset(); }) == 0 && layer)
            layer->storedId.reset();
        break;
    case Fix::EraseTiles:
        if (auto* tiles = layer ? layer->as<TileLayer>() : nullptr)
            eraseStrayTiles(map, tiles->cells);
        break;
    case Fix::DeleteObject:
        if (auto* content = layer ? layer->as<ObjectLayer>() : nullptr)
            content->objects.take({object});
        break;
    case Fix::MoveInside:
        if (const auto placed = layer ? placedLayer(map, layer->id) : std::nullopt)
            moveIntoMap(map, object, placed->offset);
        break;
    case Fix::ClearLink:
    case Fix::ConvertValue:
    case Fix::ResetValue:
    case Fix::KeepAsString:
        fixPropertyOf(state, finding, folder);
        break;
    }
    return {};
}

} // namespace sightline
