#pragma once

#include "core/ldtk/entity_links.h"
#include "core/model/project.h"

namespace sightline::ldtk {

/// Turns definitions into the project's classes and enums, and fields into properties of those types.
class FieldTypes {
public:
    /// All four must outlive it.
    FieldTypes(const Source& source, const EntityLinks& links, const LevelFiles& files, Destination& destination);

    /// Leaves out what is null. `owner` is null for the level's own fields.
    [[nodiscard]] Properties propertiesOf(const std::vector<Field>& fields, const EntityDef* owner, const Level& level);
    /// The class of the maps. Empty if levels have no fields.
    [[nodiscard]] const std::string& levelClass() const { return m_levelClass; }
    /// Ask for it last, since a class for points, tiles or links is added when a field first needs it.
    [[nodiscard]] Project project() const;

private:
    CustomClass& addClass(CustomClass type, const std::vector<FieldDef>& fields, const EntityDef* owner);
    [[nodiscard]] std::string valueClass(const std::string& name, const Properties& members);
    /// With the type of one of the field's values, and the zero of that type.
    [[nodiscard]] Property blankOf(const Field& field, const EntityDef* owner);
    /// `folder` is that of the file which will hold it. Nothing for null.
    [[nodiscard]] std::optional<Property> filled(Property blank, const FieldValue& value,
                                                 const std::filesystem::path& folder);

    const Source& m_source;
    const EntityLinks& m_links;
    const LevelFiles& m_files;
    Destination& m_destination;
    Project m_project;
    std::set<std::string> m_enums;
    UniqueNames m_names;
    std::map<std::string, std::string> m_valueClasses; ///< The name that each got, by the one that it would have.
    std::string m_levelClass;
};

} // namespace sightline::ldtk
