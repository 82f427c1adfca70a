#pragma once

#include "core/proof/search/visit.h"

namespace sightline {

/// The keys that lead from the start of a proof to some place. Routes share the legs that they have in common, so one
/// is cheap to copy and to extend.
class Route {
public:
    struct Jump : TightJump {
        std::filesystem::path map{};
    };

    /// The route of no step.
    explicit Route(Opening opening = {}) : m_opening(std::move(opening)) {}
    [[nodiscard]] Route then(VisitPointer visit, const Visit::Leg& leg, const std::filesystem::path& map) const;

    [[nodiscard]] const Opening& opening() const { return m_opening; }
    [[nodiscard]] int steps() const { return m_last ? m_last->steps : 0; }
    /// Those before it comes into that map for the last time, if it ends there; else 0.
    [[nodiscard]] int stepsBefore(const std::filesystem::path& map) const;
    /// At least one step.
    [[nodiscard]] Inputs inputs() const;
    /// The text of an input file that replays it.
    [[nodiscard]] std::string text() const { return openingText(m_opening) + inputsText(inputs()); }
    /// Where the middle of the player goes in that map: one line for each leg.
    [[nodiscard]] std::vector<std::vector<Point>> pathsIn(const std::filesystem::path& map) const;
    /// Nothing if all are easy.
    [[nodiscard]] std::optional<Jump> tightestJump() const;

private:
    struct Link {
        std::shared_ptr<const Link> before{};
        VisitPointer visit{};
        Visit::Leg leg{};
        std::filesystem::path map{};
        int steps = 0;                  ///< With those before.
        const Link* tightest = nullptr; ///< Itself or one before.
    };

    Opening m_opening;
    std::shared_ptr<const Link> m_last;
};

} // namespace sightline
