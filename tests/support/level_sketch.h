#pragma once

#include "core/model/map.h"

namespace sightline::test {

/// A map of 16-pixel cells from rows of letters. Tiles: `#` is a wall, `/` and `\` are slopes, and `|` is a wall one
/// pixel thin, all in the layer `walls`; `=` is in the layer `one-way`, and `H` in `ladders`. Objects, in the layer
/// `things`: `P` is the player, as large as its cell; any small letter is a `Coin` of that name, half as large.
[[nodiscard]] Map sketchLevel(const std::vector<std::string>& rows, Orientation orientation = Orientation::Orthogonal);

/// The same, in which each letter of `classes` is an object of that class and of the letter's name, as large as its
/// cell.
[[nodiscard]] Map sketchLevel(std::vector<std::string> rows, const std::map<char, std::string>& classes);
/// Gives all objects of that name a property.
void setOnNamed(Map& map, std::string_view name, const Property& property);

/// Saves it with a picture for its tileset, so that a check finds nothing missing.
void saveSketch(Map map, const std::filesystem::path& file);

/// Adds a rectangle to the layer `things`.
ObjectId addThing(Map& map, const std::string& name, const std::string& className, const Rect& box);
/// `None` if no object has that name.
[[nodiscard]] ObjectId idNamed(const Map& map, std::string_view name);

} // namespace sightline::test
