#pragma once

#include "core/diff/merge.h"

namespace sightline::diffing {

/// Words the conflicts of a merge, lists them, and says which side has its way in each.
class Referee {
public:
    explicit Referee(const MergeOptions& options) : m_options(options) {}

    [[nodiscard]] const std::string& nameOf(Side side) const
    {
        return side == Side::Ours ? m_options.ours : m_options.theirs;
    }
    [[nodiscard]] std::string deletedAndChanged(Side deleter) const;
    [[nodiscard]] std::string disagreement(std::string_view label, std::string_view ours = {},
                                           std::string_view theirs = {}) const;

    /// Lists the conflict, and gives the side that has its way. `safest` goes before the winner, but not before a
    /// choice.
    [[nodiscard]] Side settle(Change conflict, std::optional<Side> safest = {});
    /// Lists a conflict that stands or falls with `leader`.
    void follow(Change conflict, const Change& leader);
    /// Lists a conflict in which there is no side to choose.
    void warn(Change conflict);
    /// The side that would have its way in a conflict with that question.
    [[nodiscard]] Side choice(const std::string& question, std::optional<Side> safest = {}) const;

    Changes conflicts;

private:
    const MergeOptions& m_options;
};

/// Each names its subject, and then says `words`.
[[nodiscard]] Change aboutMap(std::string_view words);
[[nodiscard]] Change aboutTileset(const Tileset& tileset, std::string_view words);

} // namespace sightline::diffing
