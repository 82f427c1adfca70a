#pragma once

#include "sightline/problem.h"
#include "sightline/property.h"
#include "sightline/units.h"

#include <concepts>
#include <functional>
#include <map>
#include <memory>

namespace sightline {

class Level;

/// What a game makes of an object. Derive from it to give a type its own data and behaviour.
struct Entity {
    Entity() = default;
    Entity(const Entity&) = default;
    Entity& operator=(const Entity&) = default;
    virtual ~Entity() = default;

    ObjectId id = ObjectId::None;
    ObjectId storedId = ObjectId::None; ///< Differs from `id` only where the file gives two objects one id.
    std::string name{};
    std::string type{};
    Point position{}; ///< Map pixels, as stored.
    Size size{};
    Properties properties{}; ///< The prototype's, under the class's defaults, under the object's.
    LayerId layer = LayerId::None;
    Gid gid = 0;         ///< Of a tile object, flips included.
    double rotation = 0; ///< Degrees clockwise, about `position`.
    bool visible = true;
};

/// An object whose type has no prototype.
struct EntityError {
    ObjectId id = ObjectId::None; ///< As stored.
    Gid gid = 0;
    std::string type{};
    std::string message{};
};

struct Entities {
    std::vector<std::unique_ptr<Entity>> all{}; ///< In file order.
    Entity* player = nullptr; ///< One of `all`. Null if the map has no player, or its type has no prototype.
    std::vector<EntityError> errors{};
    Problems warnings{};
};

/// Makes a map's entities by copying the prototype that is registered for each object's type.
///
///     struct Coin : Entity { int worth = 1; };
///     factory.registerType("Coin", Coin{});
///     Entities made = factory.instantiate(level);
class EntityFactory {
public:
    /// Replaces an earlier prototype for `type`.
    template <std::derived_from<Entity> Kind>
    void registerType(std::string type, Kind prototype)
    {
        m_prototypes[std::move(type)] = [prototype] { return std::make_unique<Kind>(prototype); };
    }

    /// An object without a type is a plain entity, and so is every object while nothing is registered.
    [[nodiscard]] bool knows(const std::string& type) const;
    /// A copy of the type's prototype, or a plain entity.
    [[nodiscard]] std::unique_ptr<Entity> make(const std::string& type) const;
    /// An entity for each object whose type it knows, and an error for each of the others.
    [[nodiscard]] Entities instantiate(const Level& level) const;

private:
    std::map<std::string, std::function<std::unique_ptr<Entity>()>> m_prototypes;
};

} // namespace sightline
