#include "core/objects/project_templates.h"

#include "core/io/project_file.h"

namespace sightline {

Result<TemplateLink> readTemplateLink(const std::filesystem::path& file, const std::filesystem::path& mapFile,
                                      const LoadOptions& options)
{
    return loadTemplate(file, options).map([&](Loaded<Template> loaded) {
        return TemplateLink{FileRef::to(file, (mapFile.empty() ? file : mapFile).parent_path()),
                            std::make_shared<Template>(std::move(loaded.value))};
    });
}

Loaded<std::vector<TemplateLink>> readProjectTemplates(const Project& project, const std::filesystem::path& mapFile,
                                                       const LoadOptions& options)
{
    constexpr std::array<std::string_view, 2> suffixes{".tx", ".tj"};
    Loaded<std::vector<TemplateLink>> found;
    for (const std::filesystem::path& file : projectFiles(project, mapFile, suffixes)) {
        if (Result<TemplateLink> link = readTemplateLink(file, mapFile, options)) {
            found.value.push_back(std::move(*link));
        } else {
            found.warnings.push_back(link.error());
            found.warnings.back().severity = Severity::Warning;
        }
    }
    return found;
}

} // namespace sightline
