#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// `rules.txt`: which rule maps apply to a map, and in which order.
namespace sightline::automap {

inline constexpr std::string_view ruleListName = "rules.txt";
inline constexpr std::size_t mostListBytes = std::size_t{1} << 20;
/// Of one list with all those in it.
inline constexpr std::size_t mostListEntries = 4096;

/// A line that names a file.
struct ListEntry {
    std::string path{};
    /// The `[glob]` above it, without its brackets. With none, that of the enclosing list holds.
    std::optional<std::string> filter{};
    int line = 0;

    bool operator==(const ListEntry&) const = default;
};

/// `file` is for the messages.
[[nodiscard]] Result<std::vector<ListEntry>> parseRuleList(std::string_view text, const std::filesystem::path& file);

/// Whether a file's name fits a filter, in which `*`, `?` and `[a-z]` are wildcards. Letter case does not count.
[[nodiscard]] bool fitsFilter(std::string_view filter, std::string_view name);

[[nodiscard]] bool isRuleList(const std::filesystem::path& file);

/// The `rules.txt` beside the map, or else what its project names. Empty if there is neither.
[[nodiscard]] Result<std::filesystem::path> findRulesFor(const std::filesystem::path& map);

struct ListedRules {
    std::vector<std::filesystem::path> ruleMaps{}; ///< Those that apply, in order.
    std::vector<std::filesystem::path> lists{};    ///< All that were read.
    std::vector<std::filesystem::path> filteredOut{};
};

/// `rules` is a list or one rule map. It refuses a list that includes itself or names a missing file.
[[nodiscard]] Result<ListedRules> listRuleMaps(const std::filesystem::path& rules, const std::filesystem::path& target);

/// `text`, which is that of the list `file`, with the entries that name `from`, and a filter that is just its name,
/// changed to `to`.
[[nodiscard]] Result<std::string> listWithMovedFile(const std::string& text, const std::filesystem::path& file,
                                                    const std::filesystem::path& from, const std::filesystem::path& to);

/// Has the list that applies to the map, or a new one beside it, name the rule map for that map, so that Tiled runs it
/// too. It refuses if the map's project names one rule map and no list.
[[nodiscard]] Status listForTiled(const std::filesystem::path& ruleMap, const std::filesystem::path& map);

} // namespace sightline::automap
