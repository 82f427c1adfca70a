#pragma once

#include "core/play/stage.h"

#include <stop_token>

namespace sightline {

struct SearchOptions {
    int budget = Settings{}.searchBudget;
    /// Goes on after the last entity is found, to learn the whole area that the player can reach.
    bool wholeArea = false;
    std::stop_token cancel{};
};

/// Where the player can get to, and how. It tries the keys from each state that it finds, through `Stage::step`, so
/// every route replays exactly. States that are closer than `resolution` count as one, so a route may exist that it
/// does not find.
class Reach {
public:
    enum class Outcome { Complete, OutOfBudget, Cancelled };

    /// An object that is neither the player, nor solid, nor a camera zone.
    struct Target {
        ObjectId id = ObjectId::None;
        bool reached = false;
        std::uint32_t state = 0; ///< The route leads there, and on by `last`.
        InputRun last{};
    };
    struct State {
        float x = 0; ///< Of the box, from the start.
        float y = 0;
        std::uint32_t parent = 0;
        std::uint16_t steps = 0;
        Keys keys{};
    };

    Reach(Stage& stage, const SearchOptions& options);

    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    /// In pixels.
    [[nodiscard]] double resolution() const { return m_resolution; }
    /// In file order.
    [[nodiscard]] const std::vector<Target>& targets() const { return m_targets; }
    /// Null if the object is not a target.
    [[nodiscard]] const Target* target(ObjectId id) const;
    [[nodiscard]] const std::vector<State>& states() const { return m_states; }
    /// Whether the player fell out of the map on every way, without ever standing.
    [[nodiscard]] bool neverLands() const { return m_neverLands; }

    /// The inputs that touch a target that was reached.
    [[nodiscard]] Inputs route(const Target& target) const;
    /// Where that route goes, from the start.
    [[nodiscard]] std::vector<Point> path(const Target& target) const;
    /// Why a target has no route, as the end of a sentence.
    [[nodiscard]] std::string whyNot() const;

private:
    class Search;

    Outcome m_outcome = Outcome::Complete;
    double m_resolution = 0;
    bool m_neverLands = false;
    std::vector<Target> m_targets;
    std::unordered_map<ObjectId, std::size_t> m_targetIndex;
    std::vector<State> m_states;
};

/// An error for each target without a route, or a warning where the search did not finish; and the stage's problems.
[[nodiscard]] Problems reachProblems(const Stage& stage, const Reach& reach);

} // namespace sightline
