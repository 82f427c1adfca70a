#pragma once

#include "core/io/map_file.h"
#include "core/platform/file_update.h"

#include <map>
#include <mutex>

namespace sightline {

/// The files that a level and its copies were loaded from or saved to, each as they last saw it. Safe on any thread.
class SeenFiles {
public:
    [[nodiscard]] Result<Loaded<Map>> load(const std::filesystem::path& file, const LoadOptions& options);
    /// Refuses to replace one of these files if another has written it since.
    [[nodiscard]] Result<Problems> save(const Map& map, const std::filesystem::path& file);

private:
    std::mutex m_mutex;
    std::map<std::filesystem::path, FileVersion> m_versions; ///< By canonical path.
};

} // namespace sightline
