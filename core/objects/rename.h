#pragma once

#include "core/base/result.h"
#include "core/model/map.h"
#include "core/model/project.h"

#include <set>

namespace sightline {

[[nodiscard]] Status renameObject(Map& map, ObjectId id, const std::string& name);

struct RenameRule {
    std::optional<ObjectIds> among{}; ///< All objects if not given.
    std::string pattern{};            ///< RE2. Only objects in whose name it is found are renamed.
    /// Replaces the whole name. `{n}` counts in file order, `{n:03}` pads the count, `{1}` is a group of the pattern,
    /// and `{name}`, `{class}` and `{id}` are the object's. `{{` is a brace; any other text stands for itself.
    std::string text{};
    std::int64_t firstNumber = 1;
};

struct Renaming {
    ObjectId id = ObjectId::None;
    std::string before{};
    std::string after{};
    bool clashes = false; ///< See `markClashes`.
};
/// In file order.
using RenamePlan = std::vector<Renaming>;

/// A wrong pattern fails with the rule `bad-pattern`, and the character at fault as the column.
[[nodiscard]] Result<RenamePlan> planRename(const Map& map, const RenameRule& rule);
/// Marks each new name that another object would have too, and gives their number. No name is no clash.
std::size_t markClashes(const Map& map, RenamePlan& plan);
/// The plan must have been made for this map.
void applyRename(Map& map, const RenamePlan& plan);

/// Gives each string property that holds an old name the new one, and returns how many did. Names that would be
/// ambiguous are left: those that some object keeps, or that become several. So are `doorProperties`, which name
/// objects of other maps, and those that name an asset, such as `music`. Call it before `applyRename`.
std::size_t updateMentions(Map& map, const Project& project, const RenamePlan& plan,
                           const std::set<std::string>& doorProperties = {});

/// All that renaming by a rule would do.
struct RenameForecast {
    RenamePlan plan{};       ///< With its clashes marked.
    std::size_t changes = 0; ///< The names that would differ.
    std::size_t clashes = 0;
    std::size_t mentions = 0; ///< What `updateMentions` would return.
};
[[nodiscard]] Result<RenameForecast> forecastRename(Map map, const Project& project, const RenameRule& rule,
                                                    const std::set<std::string>& doorProperties = {});

/// A text for `RenameRule` that numbers objects as this name is numbered: `coin_{n}` for `coin_7` or `coin`.
[[nodiscard]] std::string numberingText(std::string_view name);

} // namespace sightline
