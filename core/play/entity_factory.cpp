#include "core/play/entity_factory.h"

#include "core/base/words.h"
#include "core/model/resolve.h"
#include "core/model/typed_properties.h"
#include "core/play/player_and_zones.h"

namespace sightline {

bool EntityFactory::knows(const std::string& type) const
{
    return type.empty() || m_prototypes.empty() || m_prototypes.contains(type);
}

std::unique_ptr<Entity> EntityFactory::make(const std::string& type) const
{
    const auto prototype = m_prototypes.find(type);
    return prototype == m_prototypes.end() ? std::make_unique<Entity>() : prototype->second();
}

EntityFactory factoryOf(const Project& project)
{
    EntityFactory factory;
    for (const CustomClass& custom : project.classes) {
        if (project.findObjectClass(custom.name))
            factory.registerType(custom.name, Entity{});
    }
    return factory;
}

void fillEntity(Entity& entity, const Map& map, const Layer& layer, const Object& object, const Project& project)
{
    entity.id = object.id;
    entity.storedId = object.publicId();
    entity.name = object.name;
    entity.type = classOf(map, object);
    entity.position = object.position;
    entity.size = object.size;
    overlayProperties(entity.properties, resolvedProperties(map, object, project));
    entity.layer = layer.id;
    entity.gid = gidInMap(map, object);
    entity.rotation = object.rotation;
    entity.visible = object.visible;
}

Entities instantiate(const EntityFactory& factory, const Map& map, const PlayerSettings& player, const Project& project)
{
    Entities made;
    made.all.reserve(map.objectCount());
    PlayerChoice choice;
    map.forEachObject([&](const Layer& layer, const Object& object) {
        const std::string& type = classOf(map, object);
        if (!factory.knows(type)) {
            const Gid gid = gidInMap(map, object);
            made.errors.push_back({object.publicId(), gid, type,
                                   Words::tr("object {} (gid {}) has the type \"{}\", which is not registered",
                                             number(object.publicId()), gid, type)});
            return;
        }
        auto entity = factory.make(type);
        fillEntity(*entity, map, layer, object, project);
        if (choice.consider(object, claimToPlay(map, object, player)))
            made.player = entity.get();
        made.all.push_back(std::move(entity));
    });
    made.warnings = choice.warnings(player);
    return made;
}

} // namespace sightline
