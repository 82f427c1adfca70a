#pragma once

#include "core/io/map_file.h"
#include "core/store/combine.h"

#include <set>

namespace sightline {

struct OutsideChange {
    /// All three have the new templates and image sizes, which are never edited in a map.
    Divergence sides{};
    std::set<std::filesystem::path> reloaded{}; ///< The files that did make a difference.
    /// What is half written or broken, or could not be merged. The map keeps what it had of these.
    std::map<std::filesystem::path, Problem> unreadable{};
    std::optional<Problems> warnings{}; ///< Of loading the map's own file, if that was reloaded.
    std::size_t bytes = 0;              ///< Roughly the memory that what was loaded takes.
};

/// Reads those of a map's files that are `suspects` again: its own `file`, its project, tilesets, templates and the
/// sizes of its images. `saved` is what they held before, and `now` is that with the unsaved edits.
[[nodiscard]] OutsideChange readOutsideChange(const Snapshot& saved, const Snapshot& now,
                                              const std::filesystem::path& file,
                                              const std::set<std::filesystem::path>& suspects,
                                              const LoadOptions& options);

} // namespace sightline
