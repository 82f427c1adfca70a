#pragma once

#include "ui/widgets/form/property_place.h"

// The buttons and menus of the rows for custom properties.
namespace sightline::ui {

/// For the heading: asks for a type, and then for a name that is not among `present`.
[[nodiscard]] FormAction addPropertyAction(const PropertyPlace& root, const std::vector<PropertyRow>& present);
/// `row` has its field already. `siblings` counts the property too.
void addRowActions(FormRow& row, const PropertyPlace& place, const PropertyRow& property, std::size_t siblings);

} // namespace sightline::ui
