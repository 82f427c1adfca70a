#pragma once

#include "core/base/result.h"
#include "core/model/property_rows.h"

namespace sightline {

/// What the user typed as a value of `type`, or why it is none. File names count from `folder`.
[[nodiscard]] Result<PropertyValue> readTypedValue(PropertyType type, std::string_view text,
                                                   const std::filesystem::path& folder);

/// Edits the own properties of one holder. To change something inherited, it first makes that the holder's own. What
/// the holder lacks is added, unless it is an item of a list.
class PropertyEditor {
public:
    /// `holder.own` is taken to be `own`.
    PropertyEditor(Properties& own, PropertyHolder holder, const Project& project);

    /// The last step says what type the value has.
    void set(const PropertyPath& path, PropertyValue value);
    /// Switches one value of the flags at `path`, and leaves the others as this holder has them.
    void setFlag(const PropertyPath& path, const CustomEnum& type, std::size_t index, bool on);
    /// Removes a property or an item, or resets a value to what it inherits.
    void remove(const PropertyPath& path);
    /// Leaves a property of that name as it is, if the holder has one.
    void add(Property property);
    /// Adds the property, or puts it in the place of the one that has its name.
    void put(Property property);
    [[nodiscard]] Status rename(const std::string& from, const std::string& to);
    /// Refuses a value that cannot be read as the type of `model`.
    [[nodiscard]] Status convert(const PropertyPath& path, const Property& model, const std::filesystem::path& folder);
    void appendItem(const PropertyPath& list, Property item);
    /// Swaps the item with the one before it.
    void raiseItem(const PropertyPath& item);

    /// The object that `set` last linked to, whose id must be saved: see `Object::storedId`.
    [[nodiscard]] ObjectId linked() const { return m_linked; }

private:
    [[nodiscard]] Property* ownedAt(std::span<const PropertyStep> path);
    [[nodiscard]] Properties* ownedInside(std::span<const PropertyStep> path);

    Properties& m_own;
    PropertyHolder m_holder;
    const Project& m_project;
    ObjectId m_linked = ObjectId::None;
};

using PropertyChange = std::function<Status(PropertyEditor&)>;

/// Each stops at the first failure.
[[nodiscard]] Status editObjectProperties(Map& map, const ObjectIds& ids, const Project& project,
                                          const PropertyChange& change);
[[nodiscard]] Status editLayerProperties(Map& map, LayerId id, const Project& project, const PropertyChange& change);
[[nodiscard]] Status editMapProperties(Map& map, const Project& project, const PropertyChange& change);

/// The object that the user means by an id, a name that only one object has, or `name #id`. No text means none.
[[nodiscard]] Result<ObjectId> objectCalled(const Map& map, std::string_view text);

/// Offers `change` each property, member and item that the map's own file holds, with its declared type.
/// Gives the number for which it returned true; only their owners are changed.
std::size_t changeAllProperties(Map& map, const Project& project, const std::function<bool(Property&)>& change);

} // namespace sightline
