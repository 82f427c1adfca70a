#pragma once

#include "core/io/map_file.h"
#include "core/objects/tools/palette.h"
#include "ui/common/job.h"
#include "ui/workspace/open_map.h"

namespace sightline::ui {

/// What can be placed in one map. The project's templates are read on another thread.
class MapPalette {
public:
    explicit MapPalette(OpenMap& open);

    /// Good until the next edit.
    [[nodiscard]] const std::vector<PaletteEntry>& entries();
    /// The properties that make an object a door, whose values a new one must not get.
    void setDoorProperties(std::set<std::string> names);
    /// Looks for template files anew; `changed` follows. One that cannot be read is listed as a problem.
    void findTemplates();
    /// Reads one template, from anywhere, and lists it from now on.
    [[nodiscard]] Result<TemplateLink> addTemplate(const std::filesystem::path& file);

    /// `entries` may differ. It comes after each edit, while asking for them takes a look at every object.
    Signal<> changed;

private:
    void forget();

    OpenMap& m_open;
    std::optional<std::vector<PaletteEntry>> m_entries;
    std::vector<TemplateLink> m_found;
    std::vector<TemplateLink> m_added;
    std::set<std::string> m_doorProperties;
    Job m_search;
    Connection m_listening;
};

} // namespace sightline::ui
