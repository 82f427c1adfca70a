#include "core/check/fixes.h"

#include "core/base/built_in_rows.h"
#include "core/base/words.h"
#include "core/doors/door_text.h"
#include "core/geometry/object_geometry.h"
#include "core/io/tiled/known_gids.h"
#include "core/model/typed_properties.h"
#include "core/properties/project_edits.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// The layer that the finding is about, or that its object is in by now. Null if there is none.
Layer* layerOfFinding(Map& map, const Finding& finding)
{
    if (finding.problem.object == ObjectId::None)
        return map.findLayer(finding.problem.layer);
    const Layer* home = map.layerOf(finding.problem.object);
    return home ? map.findLayer(home->id) : nullptr;
}

template <typename Kind>
Kind* contentOfFinding(Map& map, const Finding& finding)
{
    Layer* layer = layerOfFinding(map, finding);
    return layer ? layer->as<Kind>() : nullptr;
}

Status giveNewId(Snapshot& state, const Finding& finding, const fs::path&)
{
    if (finding.problem.object != ObjectId::None)
        state.map.editObjects({finding.problem.object}, [](Object& object) { object.storedId.reset(); });
    else if (Layer* layer = layerOfFinding(state.map, finding))
        layer->storedId.reset();
    return {};
}

Status eraseStrayTiles(Snapshot& state, const Finding& finding, const fs::path&)
{
    auto* tiles = contentOfFinding<TileLayer>(state.map, finding);
    if (!tiles)
        return {};
    const io::KnownGids known(state.map.tilesets);
    TileGrid(tiles->cells).forEachChunk([&](CellPos corner, const Chunk& stored) {
        Chunk chunk = stored;
        std::ranges::replace_if(
            chunk, [&](Gid gid) { return !known.contains(gid); }, Gid{0});
        if (chunk != stored)
            tiles->cells.setChunk(corner, chunk);
    });
    return {};
}

Status deleteFoundObject(Snapshot& state, const Finding& finding, const fs::path&)
{
    if (auto* content = contentOfFinding<ObjectLayer>(state.map, finding))
        content->objects.take({finding.problem.object});
    return {};
}

Status moveIntoMap(Snapshot& state, const Finding& finding, const fs::path&)
{
    Map& map = state.map;
    const Layer* layer = layerOfFinding(map, finding);
    const auto placed = layer ? placedLayer(map, layer->id) : std::nullopt;
    if (!placed)
        return {};
    const Point layerOffset = placed->offset;
    const Projection projection(map.grid);
    const Rect inside = mapBounds(map);
    map.editObjects({finding.problem.object}, [&](Object& object) {
        const Rect box = objectBounds(map, projection, object).translated(layerOffset);
        const Point corner{std::max(inside.x, std::min(box.x, inside.right() - box.width)),
                           std::max(inside.y, std::min(box.y, inside.bottom() - box.height))};
        object.position = projection.toMapPixel(projection.toScene(object.position) + corner - box.topLeft());
    });
    return {};
}

Status allowClass(Snapshot& state, const Finding& finding, const fs::path&)
{
    Project& project = state.project.edit();
    const auto known = std::ranges::find(project.classes, finding.subject, &CustomClass::name);
    if (known == project.classes.end())
        return addClass(project, finding.subject).map([](int) {});
    known->uses |= CustomClass::bit(finding.problem.object != ObjectId::None ? ClassUse::Object
                                    : finding.problem.layer != LayerId::None ? ClassUse::Layer
                                                                             : ClassUse::Map);
    return {};
}

/// Is given a property, and the member of its holder's class that it overrides, if any. Nothing removes the property.
using PropertyMend = std::function<std::optional<Property>(const Property&, const Property* declared)>;

Status mendProperty(Snapshot& state, const Finding& finding, const PropertyMend& mend)
{
    const Project& project = *state.project;
    Map& map = state.map;
    const auto mendIn = [&](SharedProperties& shared, const PropertyHolder& holder) {
        shared.update([&](Properties& own) {
            const auto found = std::ranges::find(own, finding.subject, &Property::name);
            if (found == own.end())
                return;
            if (auto mended = mend(*found, holder.ofClass ? findProperty(*holder.ofClass, finding.subject) : nullptr))
                *found = std::move(*mended);
            else
                own.erase(found);
        });
    };
    if (finding.problem.object != ObjectId::None)
        map.editObjects({finding.problem.object},
                        [&](Object& object) { mendIn(object.properties, holderOf(map, object, project)); });
    else if (Layer* layer = map.findLayer(finding.problem.layer))
        mendIn(layer->properties, holderOf(layer->properties, layer->className, ClassUse::Layer, project));
    else
        mendIn(map.properties, holderOf(map.properties, map.className, ClassUse::Map, project));
    return {};
}

Status clearBrokenLinks(Snapshot& state, const Finding& finding, const fs::path&)
{
    const Snapshot before = state;
    return mendProperty(state, finding, [&](const Property& property, const Property*) {
        SharedProperties links{property};
        changeLinks(links, *before.project, [&](ObjectId id) {
            const Object* target = before.map.findObject(id);
            return target && !target->storedId ? id : ObjectId::None;
        });
        return links[0];
    });
}

/// A property that no class declares becomes a string.
Status convertToDeclaredType(Snapshot& state, const Finding& finding, const fs::path& folder)
{
    return mendProperty(state, finding, [&](const Property& property, const Property* declared) {
        return convertedTo(property, declared ? *declared : Property(), folder).value_or(property);
    });
}

Status resetToInherited(Snapshot& state, const Finding& finding, const fs::path&)
{
    return mendProperty(state, finding, [](const Property&, const Property*) { return std::nullopt; });
}

Status setMendedValue(Snapshot& state, const Finding& finding, const fs::path& folder)
{
    return setDoorValue(state.map, finding.problem.layer, finding.problem.object, finding.mended.first,
                        finding.mended.second, folder);
}

std::shared_ptr<const Fix> findFix(std::string_view id)
{
    const auto rows = fixes().rows();
    const auto found = std::ranges::find(rows, id, &Fix::id);
    return found == rows.end() ? nullptr : *found;
}

} // namespace

Registry<Fix>& fixes()
{
    static BuiltInRows<Fix> rows({{fixIds::clearLink, Words::trLater("Clear the Link"), clearBrokenLinks},
                                  {fixIds::giveNewId, Words::trLater("Give It a New Id"), giveNewId},
                                  {fixIds::eraseTiles, Words::trLater("Erase Such Tiles"), eraseStrayTiles},
                                  {fixIds::deleteObject, Words::trLater("Delete the Object"), deleteFoundObject},
                                  {fixIds::moveInside, Words::trLater("Move It Inside"), moveIntoMap},
                                  {fixIds::addClass, Words::trLater("Add the Class"), allowClass},
                                  {fixIds::convertValue, Words::trLater("Convert the Value"), convertToDeclaredType},
                                  {fixIds::resetValue, Words::trLater("Reset the Value"), resetToInherited},
                                  {fixIds::useNearestName, Words::trLater("Use That Name"), setMendedValue},
                                  {fixIds::keepAsString, Words::trLater("Make It a String"), convertToDeclaredType}});
    return rows.registry();
}

std::string captionOfFix(std::string_view id)
{
    const auto fix = findFix(id);
    return fix ? Words::lookUp(fix->caption) : "";
}

Status applyFix(Snapshot& state, const Finding& finding, const fs::path& folder)
{
    if (finding.problem.layer != LayerId::None && !layerOfFinding(state.map, finding))
        return failure(Words::tr("That is no longer in the map."));
    if (finding.fix.empty())
        return {};
    const auto fix = findFix(finding.fix);
    return fix ? fix->apply(state, finding, folder) : failure(Words::tr("That fix is no longer available."));
}

} // namespace sightline
