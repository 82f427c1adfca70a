#pragma once

#include "core/model/map.h"
#include "core/model/project.h"

#include <set>

// What the objects of one class have in common, as opposed to what makes each of them that one object.
namespace sightline {

/// At least one. They point into a map.
using Examples = std::span<const Object* const>;

/// The name to count on from: the last of a numbered series that is called after `title` or that most of the examples
/// belong to, else the first name for `title`. There may be no examples.
[[nodiscard]] std::string nameToCountFrom(Examples examples, std::string_view title);

/// The name that more than half of the examples have, or an empty one.
[[nodiscard]] std::string usualName(Examples examples);

struct Likeness {
    Object object{};
    bool variesInSize = false;
};

/// A new object without a name: the tile or shape of the last example, in the size that most have. Unless the project
/// declares the class it gets the properties that all have, since a game may have defaults for the others. Those are
/// blank, except where three or more examples all agree and none has one of `doorProperties`.
[[nodiscard]] Likeness likenessOf(Examples examples, const Project& project,
                                  const std::set<std::string>& doorProperties);

} // namespace sightline
