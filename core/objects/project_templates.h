#pragma once

#include "core/io/map_file.h"
#include "core/model/project.h"

namespace sightline {

/// A link to the template in `file`, for an instance in the map. `mapFile` is empty if that was never saved.
[[nodiscard]] Result<TemplateLink> readTemplateLink(const std::filesystem::path& file,
                                                    const std::filesystem::path& mapFile, const LoadOptions& options);
/// The same for every template of the map's project. One that cannot be read is a warning.
[[nodiscard]] Loaded<std::vector<TemplateLink>>
readProjectTemplates(const Project& project, const std::filesystem::path& mapFile, const LoadOptions& options);

} // namespace sightline
