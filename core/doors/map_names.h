#pragma once

#include "core/index/game_index.h"

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sightline {

/// Finds the map that a door means, however the game spells it: by its path from the door's map or from any folder
/// above it, or by its file name; with its suffix, that of an export, or none; in any letter case.
class MapNames {
public:
    /// The index must outlive this.
    explicit MapNames(const GameIndex& index);

    /// Of several that fit, the one nearest to `from`. Null if there is none.
    [[nodiscard]] const IndexedMap* find(std::string_view text, const IndexedMap& from) const;
    /// The map whose name a slip of the fingers would have made `text` of. Null if there is none, or if
    /// several are as near, as they are among numbered maps.
    [[nodiscard]] const IndexedMap* nearest(std::string_view text, const IndexedMap& from) const;

private:
    /// In folded case: `inn`, `town/inn`, and so on up to the whole path.
    std::unordered_map<std::string, std::vector<const IndexedMap*>> m_byEnding;
    std::set<std::string> m_stems;
    std::set<std::string> m_folders; ///< The names of those that have maps.
};

/// A map's name, taken apart. Backslashes have become slashes.
struct SpelledName {
    explicit SpelledName(std::string_view text);

    std::string start{};   ///< Such as `res://` or `./`.
    std::string folders{}; ///< With a slash at its end, unless it is empty.
    std::string stem{};
    std::string suffix{}; ///< With its dot, if it is that of a map or of an export of one.
};

/// Whether the text ends in a suffix that only maps have.
[[nodiscard]] bool hasMapSuffix(std::string_view text);

} // namespace sightline
