#include "core/objects/paths.h"

#include "core/base/telling_words.h"

#include "core/model/gone.h"
#include "core/model/typed_properties.h"
#include "core/objects/free_names.h"
#include "core/objects/object_frame.h"
#include "core/objects/placing.h"

#include <fmt/format.h>
#include <set>
#include <unordered_map>

namespace sightline {
namespace {

bool soundsLikePath(std::string_view name)
{
    return hasAnyWord(name, {"path", "patrol", "route", "line", "track", "waypoints"});
}

/// A map's polylines and polygons, as properties refer to them.
class LinesOfMap {
public:
    explicit LinesOfMap(const Map& map)
    {
        map.forEachObject([this](const Layer&, const Object& object) {
            if (!hasPoints(object))
                return;
            m_byId.emplace(object.id, &object);
            if (const auto [place, isNew] = m_byName.emplace(object.name, &object); !isNew || object.name.empty())
                place->second = nullptr;
        });
    }

    [[nodiscard]] bool isEmpty() const { return m_byId.empty(); }

    /// Null if the value is no line's id, nor the name of just one.
    [[nodiscard]] const Object* meantBy(const PropertyValue& value) const
    {
        const auto lookUp = [](const auto& lines, const auto* key) -> const Object* {
            const auto found = key ? lines.find(*key) : lines.end();
            return found == lines.end() ? nullptr : found->second;
        };
        const Object* linked = lookUp(m_byId, std::get_if<ObjectId>(&value));
        return linked ? linked : lookUp(m_byName, std::get_if<std::string>(&value));
    }

private:
    std::unordered_map<ObjectId, const Object*> m_byId;
    std::unordered_map<std::string_view, const Object*> m_byName;
};

bool isBlankReference(const Property& property)
{
    return property.value == PropertyValue(std::string()) || property.value == PropertyValue(ObjectId::None);
}

/// How `owner` is to refer to a new path, and a path whose layer that one is to share, if there is any.
OwnedPath conventionFor(const Map& map, const Project& project, const Object& owner)
{
    std::map<ObjectId, OwnedPath> byOwner;
    for (const OwnedPath& owned : ownedPaths(map))
        byOwner.emplace(owned.owner, owned);
    if (const auto own = byOwner.find(owner.id); own != byOwner.end())
        return own->second;
    const Properties all = resolvedProperties(map, owner, project);
    const std::string& className = classOf(map, owner);
    std::optional<OwnedPath> kin;
    map.forEachObject([&](const Layer&, const Object& other) {
        if (!kin && !className.empty() && byOwner.contains(other.id) && classOf(map, other) == className)
            kin = byOwner.at(other.id);
    });
    if (const Property* taken = kin ? findProperty(all, kin->property) : nullptr;
        kin && (!taken || isBlankReference(*taken)))
        return *kin;
    for (const Property& property : all) {
        if (soundsLikePath(property.name) && isBlankReference(property))
            return {.property = property.name, .isByName = property.type != PropertyType::Object};
    }
    std::string name = "path";
    for (int count = 2; findProperty(all, name); ++count)
        name = fmt::format("path_{}", count);
    return {.property = name};
}

void layThrough(const Map& map, LayerId layer, std::span<const Point> scene, Shape shape, Object& line)
{
    const Projection projection(map.grid);
    const Point offset = placedLayer(map, layer).value_or(PlacedLayer()).offset;
    line.shape = shape;
    line.rotation = 0;
    line.position = tidy(projection.toMapPixel(scene.front() - offset));
    line.points = {};
    for (const Point point : scene)
        line.points.edit().push_back(tidy(projection.toMapPixel(point - offset) - line.position));
}

bool isLockedIn(const Map& map, ObjectId id)
{
    return placedLayer(map, map.layerOf(id)->id).value_or(PlacedLayer()).locked;
}

} // namespace

std::vector<OwnedPath> ownedPaths(const Map& map)
{
    std::vector<OwnedPath> paths;
    const LinesOfMap lines(map);
    if (lines.isEmpty())
        return paths;
    map.forEachObject([&](const Layer&, const Object& owner) {
        for (const Property& property : owner.properties) {
            const Object* line = hasPoints(owner) ? nullptr : lines.meantBy(property.value);
            if (line && (soundsLikePath(property.name) || soundsLikePath(line->className)))
                paths.push_back({owner.id, line->id, property.name, property.type != PropertyType::Object});
        }
    });
    return paths;
}

std::vector<OwnedPath> pathsGoingWith(const Map& map, const ObjectIds& ids)
{
    bool hasProperties = false;
    map.forEachObject(ids, [&](const Layer&, const Object& object) { hasProperties |= !object.properties.empty(); });
    std::vector<OwnedPath> paths = hasProperties ? ownedPaths(map) : std::vector<OwnedPath>();
    std::set<ObjectId> staying;
    for (const OwnedPath& owned : paths) {
        if (!std::ranges::binary_search(ids, owned.owner) || std::ranges::binary_search(ids, owned.path))
            staying.insert(owned.path);
    }
    for (const PlacedLayer& placed : paths.empty() ? std::vector<PlacedLayer>() : placedLayers(map)) {
        if (const auto* content = placed.locked ? placed.layer->as<ObjectLayer>() : nullptr) {
            for (const Object& object : content->objects) {
                if (hasPoints(object))
                    staying.insert(object.id);
            }
        }
    }
    // Each path is given once.
    std::erase_if(paths, [&](const OwnedPath& owned) { return !staying.insert(owned.path).second; });
    return paths;
}

ObjectIds withTheirPaths(const Map& map, ObjectIds ids)
{
    for (const OwnedPath& owned : pathsGoingWith(map, ids))
        ids.push_back(owned.path);
    std::ranges::sort(ids);
    return ids;
}

void carryPaths(Map& map, const Map& before, const ObjectIds& ids)
{
    std::unordered_map<ObjectId, std::pair<const Object*, LayerId>> earlier;
    before.forEachObject(ids, [&](const Layer& layer, const Object& object) {
        if (!object.properties.empty())
            earlier.try_emplace(object.id, &object, layer.id);
    });
    std::unordered_map<ObjectId, Point> moves;
    map.forEachObject(earlier.empty() ? ObjectIds() : ids, [&](const Layer& layer, const Object& now) {
        const auto found = earlier.find(now.id);
        const Object* was = found != earlier.end() && found->second.second == layer.id ? found->second.first : nullptr;
        if (was && now.position != was->position && now.size == was->size && now.rotation == was->rotation)
            moves.emplace(now.id, now.position - was->position);
    });
    if (moves.empty())
        return;
    ObjectIds paths;
    for (const OwnedPath& owned : pathsGoingWith(before, ids)) {
        if (moves.contains(owned.owner)) {
            paths.push_back(owned.path);
            moves.emplace(owned.path, Point(moves.at(owned.owner)));
        }
    }
    std::ranges::sort(paths);
    map.editObjects(paths, [&](Object& line) { line.position = tidy(line.position + moves.at(line.id)); });
}

Status givePath(Map& map, const Project& project, ObjectId owner, std::span<const Point> scene, Shape shape)
{
    const Object* holder = map.findObject(owner);
    if (!holder)
        return objectIsGone();
    if (const auto own = pathsGoingWith(map, {owner}); !own.empty()) {
        const LayerId layer = map.layerOf(own.front().path)->id;
        map.editObjects({own.front().path}, [&](Object& line) { layThrough(map, layer, scene, shape, line); });
        return {};
    }
    const OwnedPath way = conventionFor(map, project, *holder);
    const bool hasLayer = way.path != ObjectId::None && !isLockedIn(map, way.path);
    const LayerId layer = map.layerOf(hasLayer ? way.path : owner)->id;
    const std::string& title = holder->name.empty() ? classOf(map, *holder) : holder->name;
    Object line{.name = freeNames(map, {title.empty() ? "path" : title + "_path"}).front()};
    layThrough(map, layer, scene, shape, line);
    return addObject(map, layer, line).map([&](ObjectId id) {
        map.editObjects({owner}, [&](Object& object) {
            setProperty(object.properties, way.isByName ? Property{way.property, PropertyType::String, line.name}
                                                        : Property{way.property, PropertyType::Object, id});
        });
    });
}

} // namespace sightline
