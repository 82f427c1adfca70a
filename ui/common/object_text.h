#pragma once

#include <QString>

namespace sightline {
struct Map;
struct Object;
} // namespace sightline

// How lists and fields speak of an object.
namespace sightline::ui {

/// The object's class, or for one without, its shape, such as "Rectangle".
[[nodiscard]] QString kindOfObject(const Map& map, const Object& object);
/// Such as "Coin #12".
[[nodiscard]] QString kindAndId(const Map& map, const Object& object);
/// A name for `ui::icon`.
[[nodiscard]] QString shapeIcon(const Object& object);
/// With a sign in place of each line break.
[[nodiscard]] QString oneLine(const std::string& text);

} // namespace sightline::ui
