#include "core/play/entity_factory.h"

#include "core/base/words.h"
#include "core/model/resolve.h"
#include "core/play/cast.h"

namespace sightline {

EntityFactory::EntityFactory(const Project& project)
{
    for (const CustomClass& custom : project.classes) {
        if (project.findObjectClass(custom.name) != &custom)
            continue;
        Entity prototype;
        prototype.properties = custom.members;
        registerType(custom.name, prototype);
    }
}

bool EntityFactory::knows(const std::string& type) const
{
    return type.empty() || m_prototypes.empty() || m_prototypes.contains(type);
}

Entities EntityFactory::instantiate(const Map& map, const PlayerSettings& player) const
{
    Entities made;
    made.all.reserve(map.objectCount());
    PlayerChoice choice;
    map.forEachObject([&](const Layer&, const Object& object) {
        const std::string& type = classOf(map, object);
        if (!knows(type)) {
            const Gid gid = gidInMap(map, object);
            made.errors.push_back({object.publicId(), gid, type,
                                   Words::tr("object {} (gid {}) has the type \"{}\", which is not registered",
                                             number(object.publicId()), gid, type)});
            return;
        }
        const auto prototype = m_prototypes.find(type);
        auto entity = prototype == m_prototypes.end() ? std::make_unique<Entity>() : prototype->second();
        entity->id = object.publicId();
        entity->name = object.name;
        entity->type = type;
        entity->position = object.position;
        entity->size = object.size;
        overlayProperties(entity->properties, propertiesOf(map, object));
        if (choice.consider(object, claimToPlay(map, object, player)))
            made.player = entity.get();
        made.all.push_back(std::move(entity));
    });
    made.warnings = choice.warnings(player);
    return made;
}

} // namespace sightline
