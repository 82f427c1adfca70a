#pragma once

#include "core/automap/rules/rule_map.h"

// The first step of compiling a rule map: what its layers are for, and what its properties ask.
namespace sightline::automap {

struct InputLayer {
    const TileGrid* cells = nullptr;
    bool isUnwanted = false;
    bool blankIsEmpty = false;
    Gid compared = ~Gid{0};
};

struct OutputLayer {
    const Layer* layer = nullptr;
    std::size_t target = 0;
    bool lendsProperties = false;
};

struct OutputIndex {
    std::string name{};
    double weight = 1;
    std::vector<OutputLayer> layers{};
};

/// Its pointers lead into the rule map.
struct RuleLayers {
    /// By index, and then by target.
    std::map<std::string, std::map<std::size_t, std::vector<InputLayer>>> inputs{};
    std::vector<OutputIndex> outputs{};
    std::vector<const Object*> optionAreas{};
    // The legacy outlines.
    const TileGrid* regions = nullptr;
    const TileGrid* inputRegions = nullptr;
    const TileGrid* outputRegions = nullptr;

    [[nodiscard]] bool isLegacy() const { return regions || inputRegions; }
};

/// Fills in the `layers` of `rules`, and adds to its warnings, as the next two do.
[[nodiscard]] Result<RuleLayers> sortRuleLayers(RuleMap& rules);
/// Sets the options of the rule map as a whole, and gives the defaults of its rules.
[[nodiscard]] RuleOptions readMapOptions(RuleMap& rules, bool isLegacy);
/// Warns once of each property that is no option.
void checkRuleOptions(RuleMap& rules, const Object& area);
void applyRuleOptions(RuleOptions& options, const Properties& properties);

} // namespace sightline::automap
