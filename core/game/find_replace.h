#pragma once

#include "core/game/map_edits.h"

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace sightline {

/// What a text is: the name or the class of a map, a layer or an object, or the name or the value of a property.
enum class TextField { Name, Class, Property, Value };

struct Search {
    std::string text{};
    bool isRegex = false; ///< RE2. Then `\1` in a replacement is a group.
    bool ignoresCase = false;
    bool wholeText = false;
    std::set<TextField> fields{TextField::Name, TextField::Class, TextField::Property, TextField::Value};
    std::optional<std::string> replacement{};
    std::size_t mostListed = SIZE_MAX; ///< Further matches are only counted.
};

/// It points into the index.
struct TextMatch {
    const IndexedMap* map = nullptr;
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    TextField field = TextField::Name;
    std::string property{}; ///< Such as `body.mass`.
    std::string text{};
    std::string becomes{}; ///< With a replacement.
    std::string value{};   ///< The property's, where its name is the match.
};

struct FoundTexts {
    std::vector<TextMatch> matches{};
    std::size_t count = 0; ///< With those that are not listed.
    std::size_t maps = 0;  ///< How many have a match.
};

/// In the order of `maps`, and then in file order. An instance's template counts as a part of it. A wrong expression
/// or replacement fails.
[[nodiscard]] Result<FoundTexts> findTexts(std::span<const IndexedMap* const> maps, const Search& search,
                                           const std::stop_token& cancel = {});

/// The edits that make the replacement in the maps of these matches. One fails where a value would not fit its type,
/// or where two properties would get one name.
[[nodiscard]] MapEdits replacingEdits(std::span<const TextMatch> matches, const Search& search);

} // namespace sightline
