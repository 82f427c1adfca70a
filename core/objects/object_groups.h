#pragma once

#include "core/model/change_set.h"

#include <map>

namespace sightline {

/// Objects of one layer that a list shows as one row: those of one class whose names differ at most in their numbers.
struct ObjectGroup {
    struct Member {
        std::uint32_t place = 0; ///< In the layer.
        ObjectId id = ObjectId::None;

        bool operator==(const Member&) const = default;
    };

    std::string title{};           ///< The name without its number, else the class. Empty if there is neither.
    std::string key{};             ///< Tells it from the layer's other groups, also after an edit.
    std::vector<Member> members{}; ///< In file order.

    bool operator==(const ObjectGroup&) const = default;
};

/// The groups of one map's layers. They are kept between edits, so that a rename does not read every object again.
class ObjectGroups {
public:
    /// In the order of their first objects. Most have just one. The reference is good until the next `follow`.
    [[nodiscard]] const std::vector<ObjectGroup>& of(const Map& map, LayerId layer, const ObjectLayer& content);
    /// Must hear of every edit. `map` is the one after it. Says whether it touched what the groups go by: the order of
    /// layers and objects, or an object's name, class, tile or shape.
    bool follow(const Map& map, const ChangeSet& changes);

private:
    std::map<LayerId, std::vector<ObjectGroup>> m_known;
};

} // namespace sightline
