#pragma once

#include <QString>

namespace sightline {
struct Object;
}

// How lists and fields speak of an object.
namespace sightline::ui {

/// Such as "Rectangle" or "Tile".
[[nodiscard]] QString shapeName(const Object& object);
/// A name for `ui::icon`.
[[nodiscard]] QString shapeIcon(const Object& object);
/// With a sign in place of each line break.
[[nodiscard]] QString oneLine(const std::string& text);

} // namespace sightline::ui
