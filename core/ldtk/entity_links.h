#pragma once

#include "core/io/ldtk/source.h"
#include "core/ldtk/destination.h"
#include "core/model/settings.h"

namespace sightline::ldtk {

using LevelFiles = std::map<const Level*, std::filesystem::path>;

/// The members of the class value that leads to an entity in any map.
inline constexpr std::string_view linkMapMember = "map";
inline constexpr std::string_view linkObjectMember = "object";

/// Where the references between entities lead, and which of them are doors.
class EntityLinks {
public:
    struct Target {
        const Level* level = nullptr;
        const Entity* entity = nullptr;
        ObjectId id = ObjectId::None;
    };

    /// The entities of each level have the ids from 1 up, from the bottom layer on.
    EntityLinks(const Source& source, Report& report);

    /// Null if the project has no such entity.
    [[nodiscard]] const Target* find(const EntityRef& reference) const;
    /// Whether the field's values must name their map, since some lead to another level or it is a door. `owner` is
    /// null for a field of the levels.
    [[nodiscard]] bool namesMaps(const EntityDef* owner, const std::string& field) const
    {
        return m_namingMaps.contains({owner, field});
    }
    [[nodiscard]] const std::vector<DoorRule>& doors() const { return m_doors; }

private:
    using FieldKey = std::pair<const EntityDef*, std::string>;

    void judge(const Source& source, const Level& level, const Entity* holder, const Field& field, Report& report);

    std::map<std::string, Target> m_targets;
    std::set<FieldKey> m_namingMaps;
    std::set<FieldKey> m_doorFields;
    std::vector<DoorRule> m_doors;
};

} // namespace sightline::ldtk
