#pragma once

#include "core/diff/merge.h"
#include "core/diff/versions.h"

#include <set>

namespace sightline {

/// How far someone has come with the conflicts in one text of a map.
struct Settlement {
    Changes conflicts{};
    /// Whose edit the text has. A conflict is left out if the text has neither's, as after an edit by hand.
    Choices has{};
    std::set<std::string> settled{}; ///< Questions.
    /// The text is simply one side's file, and so lacks even those edits of the other that are no conflict.
    bool isUnmerged = false;

    [[nodiscard]] bool isOpen(const Change& conflict) const { return !settled.contains(conflict.question); }
    [[nodiscard]] std::optional<Side> sideIn(const Change& conflict) const;
    /// What is expected once those choices have been made.
    [[nodiscard]] Settlement with(const Choices& chosen) const;
};

/// A map that a merge left with conflicts, and the means to settle them one by one in whatever its text is by now.
/// Safe on any thread.
class ConflictedMap {
public:
    /// The base, ours and theirs. One that is absent did not have the file.
    using Texts = std::array<std::optional<std::string>, 3>;

    [[nodiscard]] static Result<ConflictedMap> read(Texts texts, std::filesystem::path file, MergeOptions options);

    /// Choices may bring further conflicts to light, or end some.
    [[nodiscard]] Changes conflicts(const Choices& choices = {}) const;
    /// What the merge gives with those choices.
    [[nodiscard]] Result<std::string> text(const Choices& choices = {}) const;

    /// Finds whose edits `text` has. Where that is not the side that `earlier` had, or else the merge gave it, someone
    /// has settled the conflict.
    [[nodiscard]] Settlement look(const std::string& text, const Settlement& earlier = {}) const;
    /// The choices that settle every open conflict that has sides for one of them.
    [[nodiscard]] Choices restFor(Side side, const Settlement& now) const;
    /// `text`, which is what `now` was found in, with those choices. Its other edits stay.
    [[nodiscard]] Result<std::string> settled(std::string text, const Settlement& now, const Choices& chosen) const;

private:
    ConflictedMap(Texts texts, std::filesystem::path file, MergeOptions options)
        : m_texts(std::move(texts)), m_file(std::move(file)), m_options(std::move(options))
    {}

    [[nodiscard]] Merged merged(const Choices& choices) const;

    Texts m_texts;
    std::filesystem::path m_file;
    MergeOptions m_options;
    /// Nothing if a version did not have the file, so that there is only the whole file to choose.
    std::optional<MergeVersions> m_versions;
};

} // namespace sightline
