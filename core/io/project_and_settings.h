#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"
#include "core/model/settings.h"

namespace sightline {

/// What the files round a map say about it.
struct ProjectAndSettings {
    Project project{};
    Settings settings{};
};

/// Never fails: a file that is broken counts as absent, and its problem is among the warnings.
[[nodiscard]] Loaded<ProjectAndSettings> loadProjectAndSettings(const std::filesystem::path& mapFile);

} // namespace sightline
