#include "core/io/project_and_settings.h"

#include "core/io/project_file.h"
#include "core/io/settings_file.h"

namespace sightline {

Loaded<ProjectAndSettings> loadProjectAndSettings(const std::filesystem::path& mapFile)
{
    Loaded<Project> project = loadProjectFor(mapFile);
    Loaded<ProjectAndSettings> all{{.project = std::move(project.value)}, std::move(project.warnings)};
    if (auto settings = loadSettings(mapFile)) {
        all.value.settings = std::move(settings->value);
        all.warnings.insert(all.warnings.end(), settings->warnings.begin(), settings->warnings.end());
    } else {
        all.warnings.push_back(settings.error());
    }
    return all;
}

} // namespace sightline
