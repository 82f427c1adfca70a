#pragma once

#include "core/base/problem.h"
#include "core/model/map.h"
#include "core/model/project.h"
#include "core/model/settings.h"

#include <concepts>

namespace sightline {

/// What a game makes of an object. Derive from it to give a type its own data and behaviour.
struct Entity {
    Entity() = default;
    Entity(const Entity&) = default;
    Entity& operator=(const Entity&) = default;
    virtual ~Entity() = default;

    ObjectId id = ObjectId::None; ///< The object's `publicId`.
    std::string name{};
    std::string type{};
    Point position{}; ///< Map pixels, as stored.
    Size size{};
    Properties properties{}; ///< The prototype's, under the object's.
};

/// An object whose type has no prototype.
struct EntityError {
    ObjectId id = ObjectId::None;
    Gid gid = 0;
    std::string type{};
    std::string message{};
};

struct Entities {
    std::vector<std::unique_ptr<Entity>> all{}; ///< In file order.
    Entity* player = nullptr;                   ///< One of `all`.
    std::vector<EntityError> errors{};
    Problems warnings{};
};

/// Makes a map's entities by copying the prototype that is registered for each object's type.
///
///     struct Coin : Entity { int worth = 1; };
///     factory.registerType("Coin", Coin{});
///     Entities level = factory.instantiate(map);
class EntityFactory {
public:
    EntityFactory() = default;
    /// Registers a plain entity, with the class's defaults as its properties, for each class that objects may have.
    explicit EntityFactory(const Project& project);

    /// Replaces an earlier prototype for `type`.
    template <std::derived_from<Entity> Kind>
    void registerType(std::string type, Kind prototype)
    {
        m_prototypes[std::move(type)] = [prototype] { return std::make_unique<Kind>(prototype); };
    }

    /// An object without a type is a plain entity, and so is every object while nothing is registered.
    [[nodiscard]] bool knows(const std::string& type) const;
    [[nodiscard]] Entities instantiate(const Map& map, const PlayerSettings& player = {}) const;

private:
    std::map<std::string, std::function<std::unique_ptr<Entity>()>> m_prototypes;
};

} // namespace sightline
