#pragma once

#include "core/model/map.h"
#include "core/model/project.h"
#include "core/model/settings.h"
#include "sightline/problem.h"

#include <limits>
#include <stop_token>

// docs/checks.md lists the rules.
namespace sightline {

/// It is about the problem's object, or else its layer, or else the map.
struct Finding {
    Problem problem{};
    std::string fix{};     ///< The id of the obvious remedy among `fixes()`, or empty.
    std::string subject{}; ///< The outermost property, or the class.
    std::optional<CellPos> cell{};
    std::string cause{}; ///< The message without its place, if that is an object or a layer.
};

struct CheckOptions {
    std::filesystem::path file{};
    /// Past this many of one rule, the rest become a single finding that counts them.
    std::size_t mostOfARule = std::numeric_limits<std::size_t>::max();
    std::stop_token cancel{};
};

/// Runs every row of `checks()`. Missing images, tilesets and templates are found by loading. Safe on any thread.
[[nodiscard]] std::vector<Finding> checkMap(const Map& map, const Project& project, const Settings& settings,
                                            const CheckOptions& options = {});

/// What loading warned of, as a check counts it: a missing or broken file is an error, and what `checkMap` finds goes.
[[nodiscard]] Problems asChecked(Problems loadWarnings);

} // namespace sightline
