#pragma once

#include "core/base/shared_list.h"
#include "sightline/property.h"

namespace sightline {

/// Goes along with each member of a class value that was read from a file. Only the project can tell whether the
/// member's text is a path, and by the time that it is asked the member may have been pasted or embedded elsewhere.
struct MemberOrigin {
    std::filesystem::path folder{}; ///< Where the text counts from, should it be a path.
    bool isTypeGuessed = false;     ///< JSON stores no type with a member.
};

/// The properties of something that is copied far more often than its properties change.
using SharedProperties = SharedList<Property>;

/// Replaces the property of that name where it stands, or adds it at the end.
void setProperty(Properties& properties, Property property);
void setProperty(SharedProperties& properties, Property property);
/// Lays `over` on `properties`. As in Tiled, a class value or a list replaces the one beneath it whole.
void overlayProperties(Properties& properties, const Properties& over);

/// The value as a file spells it; empty for a class or a list.
[[nodiscard]] std::string valueText(const PropertyValue& value);
/// The value that `text` means for `type`, or the text itself if it does not fit. File names count from `folder`, which
/// is empty for a holder that has no file yet.
[[nodiscard]] PropertyValue parseValue(PropertyType type, std::string_view text, const std::filesystem::path& folder);

} // namespace sightline
