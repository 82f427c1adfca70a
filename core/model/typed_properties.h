#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

// What properties mean once the project's classes and enums have had their say.
namespace sightline {

/// The zero, empty text or first enum value that a new property starts with.
[[nodiscard]] Property blankProperty(std::string name, PropertyType type, std::string customType = {},
                                     const Project& project = {});

/// Whether the value is one of its type, and of its enum if the project has that.
[[nodiscard]] bool fitsItsType(const Property& property, const Project& project);
/// The property with the type of `model`, if its value can be read as that. Here and below, a text that becomes a path
/// counts from its `MemberOrigin`, or else from `folder`.
[[nodiscard]] std::optional<Property> convertedTo(const Property& property, const Property& model,
                                                  const std::filesystem::path& folder);

/// The indexes of the values that a property of the enum holds; nothing if it holds something else.
[[nodiscard]] std::optional<std::vector<std::size_t>> chosenValues(const CustomEnum& type, const PropertyValue& value);
[[nodiscard]] PropertyValue enumValue(const CustomEnum& type, const std::vector<std::size_t>& chosen);

/// The members that the project declares for a class value; null for any other property.
[[nodiscard]] const Properties* declaredMembers(const Property& property, const Project& project);

/// The members of class values get the types that the project declares, which JSON does not store: `5` becomes a
/// float or a link, `"#ff0000"` a colour.
[[nodiscard]] Properties withDeclaredTypes(Properties properties, const Project& project,
                                           const std::filesystem::path& folder);

/// All that a game sees: the class's defaults, under the tile's properties, the template's and the object's own, with
/// the members that class values leave out filled in.
[[nodiscard]] Properties resolvedProperties(const Map& map, const Object& object, const Project& project);

/// Visits each property and then its members or items, which have their declared types. `outermost` is the one among
/// `properties` that holds it.
void forEachNested(const Properties& properties, const Project& project, const std::filesystem::path& folder,
                   const std::function<void(const Property& outermost, const Property&)>& visit);

/// Visits each link to an object, in class values and lists too, with the name of the outermost property.
void forEachLink(const Properties& properties, const Project& project,
                 const std::function<void(const std::string& name, ObjectId target)>& visit);
/// Points each of those links at what `change` makes of its target.
void changeLinks(SharedProperties& properties, const Project& project, const std::function<ObjectId(ObjectId)>& change);

} // namespace sightline
