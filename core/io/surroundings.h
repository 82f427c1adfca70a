#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"
#include "core/model/settings.h"

namespace sightline {

/// What the files round a map say about it.
struct Surroundings {
    Project project{};
    Settings settings{};
};

/// Never fails: a file that is broken counts as absent, and its problem is among the warnings.
[[nodiscard]] Loaded<Surroundings> loadSurroundings(const std::filesystem::path& mapFile);

} // namespace sightline
