#include "core/play/solids/sides.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/model/selecting.h"

#include <algorithm>
#include <string>
#include <vector>

namespace sightline {

std::optional<std::bitset<4>> sidesListedIn(std::string_view text)
{
    constexpr std::array names{"up", "right", "down", "left", "top", "east", "bottom", "west", "north", "", "south"};
    std::bitset<4> sides;
    const std::vector<std::string> words = wordsOfName(text);
    for (const std::string& word : words) {
        const auto found = std::ranges::find(names, word);
        if (found == names.end())
            return std::nullopt;
        sides.set(static_cast<std::size_t>(found - names.begin()) % 4);
    }
    return words.empty() && !trimmed(text).empty() ? std::nullopt : std::optional(sides);
}

std::optional<Sides> blockedSides(const SideProperties& names, const Properties& properties)
{
    if (names == SideProperties())
        return std::nullopt;
    std::optional<Sides> blocked;
    const auto block = [&](std::bitset<4> Sides::*way, std::optional<std::bitset<4>> listed, bool listsOpen) {
        if (listed)
            blocked.emplace(blocked.value_or(Sides())).*way |= listsOpen ? ~*listed : *listed;
    };
    const std::size_t star = names.blocked.find('*');
    for (const Property& property : properties) {
        const std::string& name = property.name;
        if (star != std::string::npos && fitsWildcards(names.blocked, name) && isSwitchedOn(property))
            block(&Sides::noEntry, sidesListedIn(name.substr(star, name.size() + 1 - names.blocked.size())), false);
        else if (equalIgnoringCase(name, names.blocked) || equalIgnoringCase(name, names.enter))
            block(&Sides::noEntry, sidesListedIn(valueText(property.value)), equalIgnoringCase(name, names.enter));
        else if (equalIgnoringCase(name, names.exit) && !valueText(property.value).empty())
            block(&Sides::noExit, sidesListedIn(valueText(property.value)), true);
    }
    return blocked;
}

} // namespace sightline
