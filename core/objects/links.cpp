#include "core/objects/links.h"

#include "core/base/words.h"
#include "core/model/gone.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {

std::vector<ObjectLink> linksAmongObjects(const Map& map, const Project& project)
{
    std::vector<ObjectLink> links;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.properties.empty())
            return;
        forEachLink(object.properties, project, [&](const std::string& name, ObjectId target) {
            if (target != ObjectId::None)
                links.push_back({object.id, target, name});
        });
    });
    return links;
}

std::string describeLinksTo(const Map& map, const Project& project, const ObjectIds& ids)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> named;
    std::size_t count = 0;
    const auto look = [&](const Properties& properties, const auto& holder) {
        if (properties.empty())
            return;
        forEachLink(properties, project, [&](const std::string& name, ObjectId link) {
            if (!std::ranges::binary_search(ids, link) || ++count > mostNamed)
                return;
            if (const Object* target = map.findObject(link))
                named.push_back(Words::tr("{} ({}) points at {}", holder(), name, mentionOf(map, *target)));
        });
    };
    look(map.properties, [] { return Words::tr("the map"); });
    map.forEachLayer(
        [&](const Layer& layer) { look(layer.properties, [&] { return Words::tr("layer \"{}\"", layer.name); }); });
    map.forEachObject([&](const Layer&, const Object& object) {
        if (!object.properties.empty() && !std::ranges::binary_search(ids, object.id))
            look(object.properties, [&] { return mentionOf(map, object); });
    });
    if (count > mostNamed)
        named.push_back(Words::tr("and {} more", count - mostNamed));
    return fmt::format("{}", fmt::join(named, ", "));
}

std::string propertyForLink(const Map& map, const Project& project, const Object& object)
{
    const Properties all = resolvedProperties(map, object, project);
    const Property* first = nullptr;
    for (const Property& property : all) {
        if (property.type != PropertyType::Object)
            continue;
        if (property.value == PropertyValue(ObjectId::None))
            return property.name;
        first = first ? first : &property;
    }
    std::string name = first ? first->name : "target";
    for (int count = 2; !first && findProperty(all, name); ++count)
        name = fmt::format("target_{}", count);
    return name;
}

Status linkObjects(Map& map, const Project& project, const ObjectIds& sources, ObjectId target)
{
    if (map.editObjects({target}, [](Object& object) { object.storedId.reset(); }) == 0)
        return objectIsGone();
    map.editObjects(sources, [&](Object& object) {
        if (object.id != target)
            setProperty(object.properties, {propertyForLink(map, project, object), PropertyType::Object, target});
    });
    return {};
}

void clearLinks(SharedProperties& properties, const Project& project)
{
    changeLinks(properties, project, [](ObjectId) { return ObjectId::None; });
}

std::string mentionOf(const Map& map, const Object& object)
{
    if (!object.name.empty())
        return Words::tr("\"{}\"", object.name);
    const std::string& className = classOf(map, object);
    const int id = number(object.publicId());
    return className.empty() ? Words::tr("object {}", id) : fmt::format("{} #{}", className, id);
}

} // namespace sightline
