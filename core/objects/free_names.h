#pragma once

#include "core/model/map.h"

#include <set>

namespace sightline {

/// For each wanted name, itself if no object has it, else the next free one: `coin_1` gives `coin_2`, `gem_09` gives
/// `gem_10`, and `door` gives `door_2`. No two results are equal, except that an empty name and those in `kept` stay.
[[nodiscard]] std::vector<std::string> freeNames(const Map& map, std::vector<std::string> wanted,
                                                 const std::set<std::string>& kept = {});

/// Those of `names` that three or more objects have and that end in no number, such as `portal`. A game that is made in
/// this way tells by the name what an object is, so a new object must keep it.
[[nodiscard]] std::set<std::string> sharedNames(const Map& map, const std::vector<std::string>& names);

/// `coin` for `coin_12`.
[[nodiscard]] std::string withoutNumber(std::string_view name);
/// What the first object of a class is called: `gold_coin_1` for `GoldCoin`.
[[nodiscard]] std::string firstNameFor(std::string_view className);

} // namespace sightline
