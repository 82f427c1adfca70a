#include "ui/workspace/open_map.h"

namespace sightline::ui {

OpenMap::OpenMap(std::shared_ptr<Store> store, FileId map)
    : m_editor(std::move(store), map), m_classColors(this->map(), document().project(), document().settings()),
      m_invalidating(document().changed.connect([this](const ChangeSet& changes, const Snapshot&) {
          if (m_classColors.follow(this->map(), document().project(), document().settings(), changes))
              m_renderer.setClassColors(m_classColors.all());
          m_renderer.invalidate(this->map(), changes);
      }))
{
    m_renderer.setClassColors(m_classColors.all());
}

OpenMap::~OpenMap()
{
    aboutToGo.notify();
}

TileChoices& OpenMap::tileChoices()
{
    if (!m_tileChoices)
        m_showingChoices = m_tileChoices.emplace(m_editor).changed.connect([this] { overlaysChanged.notify(); });
    return m_tileChoices.value();
}

QString OpenMap::title() const
{
    return file().empty() ? Tr::tr("Untitled") : toQt(file().filename());
}

void OpenMap::setProblems(const std::string& source, std::vector<ListedProblem> problems)
{
    if (!problems.empty())
        m_problems[source] = std::move(problems);
    else if (m_problems.erase(source) == 0)
        return;
    problemsChanged.notify();
}

void OpenMap::setProblems(const std::string& source, const Problems& problems)
{
    std::vector<ListedProblem> listed;
    listed.reserve(problems.size());
    for (const Problem& problem : problems)
        listed.push_back({.problem = problem});
    setProblems(source, std::move(listed));
}

void OpenMap::showBanner(const std::string& id, Banner banner)
{
    // One that only repeats itself is no news.
    Banner& shown = m_banners[id];
    banner.serial = shown.text == banner.text ? shown.serial : ++m_bannersShown;
    shown = std::move(banner);
    bannersChanged.notify();
}

void OpenMap::hideBanner(const std::string& id)
{
    if (m_banners.erase(id) > 0)
        bannersChanged.notify();
}

void OpenMap::setTool(std::shared_ptr<Tool> tool)
{
    cancelGesture();
    m_tool = std::move(tool);
    overlaysChanged.notify();
}

void OpenMap::cancelGesture()
{
    if (const auto active = tool()) {
        active->cancel();
        overlaysChanged.notify();
    }
}

void OpenMap::setPointer(std::optional<Point> scene)
{
    if (std::exchange(m_pointer, scene) != scene)
        pointerMoved.notify();
}

} // namespace sightline::ui
