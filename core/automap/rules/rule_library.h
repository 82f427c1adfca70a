#pragma once

#include "core/automap/rules/rule_list.h"
#include "core/automap/rules/rule_map.h"
#include "core/io/map_file.h"
#include "core/platform/files.h"

namespace sightline::automap {

/// The rule maps that apply to one map, in order. They never change, so any thread may read them.
using RuleSet = std::vector<std::shared_ptr<const RuleMap>>;

/// Reads rules, and the maps beyond a seam, and keeps them for as long as their files stay as they are. Asking again
/// costs a look at each file's stamp, so a brush may do it at every step.
class RuleLibrary {
public:
    /// Gives the value that stands in for a map's file, such as one with unsaved edits, if there is one.
    using HeldMap = std::function<std::optional<Shared<Map>>(const std::filesystem::path&)>;

    explicit RuleLibrary(LoadOptions options = {}, HeldMap held = {})
        : m_options(std::move(options)), m_held(std::move(held))
    {}

    /// `rules` is a list or one rule map, and `target` the map whose name its filters go by. Any fault refuses all.
    [[nodiscard]] Result<RuleSet> load(const std::filesystem::path& rules, const std::filesystem::path& target);
    /// The same for the rules that Tiled would find. Where there are none, it says how to get some.
    [[nodiscard]] Result<RuleSet> loadFor(const std::filesystem::path& target);
    [[nodiscard]] Result<std::shared_ptr<const RuleMap>> ruleMap(const std::filesystem::path& file);
    [[nodiscard]] Result<Shared<Map>> map(const std::filesystem::path& file);

private:
    struct KnownMap {
        FileStamp stamp{};
        std::optional<Result<Shared<Map>>> read{};
        Shared<Map> compiledFrom{};
        std::optional<Result<std::shared_ptr<const RuleMap>>> compiled{};
    };
    struct KnownList {
        ListedRules listed{};
        std::vector<FileStamp> stamps{};
    };

    [[nodiscard]] Result<ListedRules> list(const std::filesystem::path& rules, const std::filesystem::path& target);

    LoadOptions m_options;
    HeldMap m_held;
    std::map<std::filesystem::path, KnownMap> m_maps;
    std::map<std::pair<std::filesystem::path, std::filesystem::path>, KnownList> m_lists;
};

/// The rule of the problem with which `loadFor` says that a map has no rules.
inline constexpr std::string_view noRulesRule = "no-rules";

/// The rule maps' own warnings, and one for each layer that they read but that neither `map` has nor they make.
[[nodiscard]] Problems warningsOf(const RuleSet& rules, const Map& map);

/// The file's name without its folder, the line if it is known, and the cause: for a sentence in the window.
[[nodiscard]] std::string describeBriefly(const Problem& problem);

/// The lowest layer of that name and kind, in groups too. Null if there is none.
[[nodiscard]] const Layer* findTargetLayer(const Map& map, std::string_view name, bool holdsObjects = false);

} // namespace sightline::automap
