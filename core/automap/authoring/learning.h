#pragma once

#include "core/automap/authoring/examples.h"
#include <stop_token>

// Working out, from hand-made maps, the rules that make one layer from another.
namespace sightline::automap {

/// Below this the rules are of little use, and the user is told so.
inline constexpr double poorAccuracy = 0.7;

struct Learnt {
    GridRules rules{};
    /// The cells in which either layer has a tile, or a rule puts one.
    std::int64_t cells = 0;
    /// For each lesson, those of them whose tile is none that their rule puts.
    std::vector<CellSet> unexplained{};

    [[nodiscard]] std::int64_t unexplainedCount() const;
    /// The share of `cells` that is explained, from 0 to 1.
    [[nodiscard]] double accuracy() const;
};

/// By the layers' names, which are the lowest of each that has it. A failure says which layer is lacking.
[[nodiscard]] Result<Lesson> lessonIn(const Map& map, const std::string& source, const std::string& target);

/// The names of the two tile layers that are most likely meant: the one with the fewest kinds of tile, and `current` or
/// else the fullest other one.
[[nodiscard]] std::pair<std::string, std::string> likelyLayers(const Map& map, LayerId current);

/// There must be a lesson. The rules have the grid and the layer names of the first.
[[nodiscard]] Result<Learnt> learnRules(std::span<const Lesson> lessons, const std::stop_token& cancel = {});

} // namespace sightline::automap
