#pragma once

#include "core/automap/rules/rule_library.h"
#include "core/automap/run/object_output.h"

namespace sightline::automap {

/// Follows what a run does about one cell.
struct Watch {
    std::string layer{};
    CellPos cell{};
    /// Called with the cells as the rule will see them.
    std::function<void(const Matcher&, const Rule&)> beforeRule{};
    std::function<void(const RuleMap&, const Rule&, Gid)> written{};
};

/// The most cells in the box that a run works on, if the map is infinite.
inline constexpr std::int64_t mostCellsInRun = std::int64_t{1} << 26;

/// Applies rule maps one after another. Tiles stay in its worksheet until `finish`.
class Run {
public:
    /// `options` must outlive it.
    Run(Map map, const CellRect& area, const RunOptions& options);
    Run(Map map, CellSet area, const RunOptions& options);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    std::optional<Watch> watch{};

    [[nodiscard]] Status apply(const RuleMap& rules);
    [[nodiscard]] Worksheet& sheet() { return m_sheet; }

    struct Outcome {
        Map map{};
        std::int64_t objects = 0; ///< Added or removed.
        std::int64_t matches = 0;
        Problems warnings{};
    };
    [[nodiscard]] Result<Outcome> finish();

private:
    [[nodiscard]] bool meetsArea(const CellRect& box) const;
    void deleteTiles(const Matcher& matcher, const CellRect& area);
    [[nodiscard]] Status runRule(Matcher& matcher, const Rule& rule, const CellRect& area);
    [[nodiscard]] Status finishPlane(Plane& plane);

    Map m_map;
    const RunOptions& m_options;
    /// The area is both of these. What a rule map writes outside of them joins once it has run.
    CellRect m_box;
    CellSet m_cells;
    CellSet m_growth;
    Worksheet m_sheet{m_map, m_options};
    ObjectOutput m_objects{m_map};
    std::int64_t m_matches = 0;
    std::set<std::string> m_lockedOut;
    /// For each target, by its name and whether it holds objects.
    std::map<std::pair<std::string, bool>, Properties> m_lent;
};

/// Whether the rule is tried at that position, going by its ModX and ModY.
[[nodiscard]] bool isOnRulesGrid(const Rule& rule, CellPos position);
/// The same for its chance.
[[nodiscard]] bool winsItsChance(const Rule& rule, CellPos position, std::uint32_t seed);

/// On all tile layers of `after`.
[[nodiscard]] std::int64_t countChangedCells(const Map& before, const Map& after);

/// All of the map, or on an infinite one the box round its tiles.
[[nodiscard]] CellRect wholeArea(const Map& map);

/// Applies the rules to `area`, or if that is empty to the whole map. With `editedLayers`, a rule map runs only if it
/// reads one of those, or one that an earlier rule map wrote.
[[nodiscard]] Result<Run::Outcome> applyRules(const Map& map, const RuleSet& rules, const RunOptions& options = {},
                                              const CellSet& area = {},
                                              std::optional<std::set<std::string>> editedLayers = {});

} // namespace sightline::automap
