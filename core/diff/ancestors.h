#pragma once

#include "core/diff/merge.h"
#include "core/diff/versions.h"

// Branches that have merged each other have several common ancestors. Git merges those first, and takes the result for
// the base. Where they conflict no one base is right: whichever value it had, a branch that kept that value would seem
// to have changed nothing, and would lose in silence. So the base is then several maps, with a NUL between their texts.
namespace sightline {

/// The text of the base that the merge of two ancestors gives.
[[nodiscard]] Result<std::string> mergedAncestors(const MergeVersions& versions, MergeOptions options,
                                                  const std::filesystem::path& file);
/// The texts of the maps in it. Any other text is one.
[[nodiscard]] std::vector<std::string_view> ancestorsIn(std::string_view text);
/// The one of the bases that shows most of what the sides disagree on.
[[nodiscard]] const Map& mostTellingBase(const MergeVersions& versions, const MergeOptions& options);

} // namespace sightline
