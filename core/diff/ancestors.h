#pragma once

#include "core/diff/merge.h"
#include "core/diff/versions.h"

// Branches that have merged each other have several common ancestors. Git merges those first, and takes the result for
// the base. Where they conflict no one base is right: whichever value it had, a branch that kept that value would seem
// to have changed nothing, and would lose in silence. So the base is then several maps, whose texts are joined.
namespace sightline {

/// The texts of the maps in it. Any other text is one.
[[nodiscard]] std::vector<std::string_view> ancestorsIn(std::string_view text);
/// The text of the base that the merge of two ancestors gives. `texts` are their own base, which is empty if both added
/// the map, and the two of them.
[[nodiscard]] Result<std::string> mergedAncestors(const std::array<std::string, 3>& texts, MergeOptions options,
                                                  const std::filesystem::path& file);
/// Merges from the base that shows most conflicts. Whatever else would come out differently from another is one too.
[[nodiscard]] Merged merge(const MergeVersions& versions, const MergeOptions& options);

} // namespace sightline
