#pragma once

#include "core/diff/merge.h"
#include "core/diff/versions.h"

namespace sightline {

/// A map that a merge left with conflicts, and the means to settle them one by one in whatever its text is by now.
/// Safe on any thread.
class ConflictedMap {
public:
    /// The base, ours and theirs. One that is absent did not have the file.
    using Texts = std::array<std::optional<std::string>, 3>;

    [[nodiscard]] static Result<ConflictedMap> read(Texts texts, std::filesystem::path file, MergeOptions options);

    [[nodiscard]] const MergeOptions& options() const { return m_options; }
    /// Choices may bring further conflicts to light, or end some.
    [[nodiscard]] Changes conflicts(const Choices& choices = {}) const;
    /// The choices that settle for one side every conflict that `earlier` leaves open, and that has sides.
    [[nodiscard]] Choices restFor(Side side, const Choices& earlier = {}) const;
    /// What the merge gives with those choices.
    [[nodiscard]] Result<std::string> text(const Choices& choices = {}) const;

    /// Looks for the side that `text` has in the conflicts, and makes it the winner of those that are not settled.
    /// False if the map has been edited since the merge, so that it cannot be told.
    bool takeWinnerFrom(std::string text);
    /// `text` with the conflicts of `added` settled so, whatever it has there now. Its other edits stay.
    [[nodiscard]] Result<std::string> settled(std::string text, const Choices& earlier, const Choices& added) const;

private:
    ConflictedMap(Texts texts, std::filesystem::path file, MergeOptions options)
        : m_texts(std::move(texts)), m_file(std::move(file)), m_options(std::move(options))
    {}

    [[nodiscard]] Merged merged(const Choices& choices) const;

    Texts m_texts;
    std::filesystem::path m_file;
    MergeOptions m_options;
    /// With one base. Nothing if a version did not have the file, so that there is only the whole file to choose.
    std::optional<MergeVersions> m_versions;
};

} // namespace sightline
