#include "ui/features/objects/palette/map_palette.h"

#include "core/objects/project_templates.h"
#include "ui/render/image_probe.h"

namespace sightline::ui {

MapPalette::MapPalette(OpenMap& open)
    : m_open(open), m_listening(open.document().changed.connect([this](const ChangeSet& changes, const Snapshot&) {
          if (!changes.objects.empty() || changes.tilesets || changes.project || changes.mapSettings ||
              changes.settings || !changes.layers.empty())
              forget();
      }))
{}

const std::vector<PaletteEntry>& MapPalette::entries()
{
    if (m_entries)
        return *m_entries;
    std::vector<TemplateLink> templates = m_found;
    templates.insert(templates.end(), m_added.begin(), m_added.end());
    return m_entries.emplace(paletteEntries(m_open.map(), m_open.document().project(), templates, m_doorProperties));
}

void MapPalette::setDoorProperties(std::set<std::string> names)
{
    if (std::exchange(m_doorProperties, std::move(names)) != m_doorProperties)
        forget();
}

void MapPalette::findTemplates()
{
    if (m_open.file().empty() || m_search.isRunning())
        return;
    using Found = Loaded<std::vector<TemplateLink>>;
    m_search.start<Found>([project = m_open.document().snapshot().project, file = m_open.file()](
                              const JobControl&) { return readProjectTemplates(*project, file, probingImages()); },
                          [this](const Result<Found>& found) {
                              m_found = found.value_or(Found()).value;
                              m_open.setProblems("templates", found ? found->warnings : Problems{found.error()});
                              forget();
                          });
}

Result<TemplateLink> MapPalette::addTemplate(const std::filesystem::path& file)
{
    Result<TemplateLink> link = readTemplateLink(file, m_open.file(), probingImages());
    if (link) {
        m_added.push_back(*link);
        forget();
    }
    return link;
}

void MapPalette::forget()
{
    m_entries.reset();
    changed.notify();
}

} // namespace sightline::ui
