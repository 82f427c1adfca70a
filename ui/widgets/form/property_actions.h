#pragma once

#include "ui/widgets/form/property_place.h"

// The buttons and menus of the rows for custom properties.
namespace sightline::ui {

/// For the heading: asks for a type, and then for a name that is not among `present`.
[[nodiscard]] FormAction addPropertyAction(const PropertyPlace& root, const std::vector<PropertyRow>& present);
/// Copy and Paste, for the heading and for each outermost row. Those copy `own`, or just `place`'s among them.
[[nodiscard]] std::vector<FormAction> clipboardActions(const PropertyPlace& place, const Properties& own);
/// `row` has its field already. `siblings` counts the property too.
void addRowActions(FormRow& row, const PropertyPlace& place, const PropertyRow& property, std::size_t siblings);

} // namespace sightline::ui
