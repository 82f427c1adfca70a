#include "ui/workspace/workspace.h"

#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "ui/common/background.h"
#include "ui/workspace/load_map.h"

#include "ui/common/pending_input.h"
#include <QTimer>
#include <atomic>

namespace sightline::ui {
namespace {

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b)
{
    std::error_code unknown;
    return a == b || std::filesystem::equivalent(a, b, unknown);
}

template <typename... Arguments>
Connection relay(Signal<Arguments...>& from, Signal<Arguments...>& to)
{
    return from.connect([&to](Arguments... arguments) { to.notify(arguments...); });
}

/// What a tab last showed, so that the tabs are not rebuilt at every edit.
struct TabState {
    bool unsaved = false;
    std::filesystem::path file{};
    Connection watching{};
};

} // namespace

Workspace::Workspace() = default;

Workspace::~Workspace()
{
    closeAll();
    m_loaders.waitForDone();
}

std::vector<OpenMap*> Workspace::maps() const
{
    std::vector<OpenMap*> maps;
    for (const auto& tab : m_tabs) {
        if (tab->map)
            maps.push_back(tab->map.get());
    }
    return maps;
}

Tab* Workspace::tabOf(const OpenMap& map) const
{
    const auto found = std::ranges::find_if(m_tabs, [&](const auto& tab) { return tab->map.get() == &map; });
    return found == m_tabs.end() ? nullptr : found->get();
}

void Workspace::setCurrent(Tab* tab)
{
    if (tab != m_currentTab)
        commitPendingInput();
    m_currentTab = tab;
    followCurrent();
    tabsChanged.notify();
}

void Workspace::moveTab(std::size_t from, std::size_t to)
{
    const auto tab = m_tabs.at(from);
    m_tabs.erase(m_tabs.begin() + static_cast<std::ptrdiff_t>(from));
    m_tabs.insert(m_tabs.begin() + static_cast<std::ptrdiff_t>(to), tab);
    tabsChanged.notify();
}

void Workspace::open(const std::filesystem::path& file, const std::function<void(OpenMap&)>& then)
{
    const auto path = normalPath(file);
    const auto found = std::ranges::find_if(m_tabs, [&](const auto& tab) { return isSameFile(tab->file(), path); });
    const bool isNew = found == m_tabs.end();
    const auto tab = isNew ? m_tabs.emplace_back(std::make_shared<Tab>(Tab{.requested = path})) : *found;
    if (isNew || tab->failure)
        load(tab);
    if (then && !tab->map)
        tab->whenOpen.push_back(then);
    setCurrent(tab.get());
    if (tab->map && then)
        then(*tab->map);
}

void Workspace::load(const std::shared_ptr<Tab>& tab)
{
    tab->failure.reset();
    tab->progress = 0;
    m_loaders.start([this, weak = std::weak_ptr(tab), file = tab->requested, cancel = tab->cancel.get_token()] {
        std::atomic<int> lastPercent = 0;
        const auto progress = [&](double share) {
            const int percent = floorToInt(share * 100);
            if (lastPercent.exchange(percent) == percent)
                return;
            QMetaObject::invokeMethod(this, [this, weak, share] {
                if (const auto loading = weak.lock()) {
                    loading->progress = std::max(loading->progress, share);
                    loadProgressed.notify();
                }
            });
        };
        auto result = std::make_shared<Result<std::unique_ptr<OpenMap>>>(
            withinMemory(file, [&] { return loadOpenMap(file, progress, cancel); }));
        if (cancel.stop_requested())
            result.reset();
        releaseFreedMemory();
        if (!result)
            return;
        QMetaObject::invokeMethod(this, [this, weak, result] {
            const auto loaded = weak.lock();
            if (!loaded)
                return;
            if (*result)
                adopt(*loaded, std::move(**result));
            else
                loaded->failure = result->error();
            // Taking a huge map in and showing it would hold the window up together.
            ++m_arriving;
            QTimer::singleShot(1, this, [this, weak] {
                --m_arriving;
                setCurrent(m_currentTab);
                const auto shown = weak.lock();
                if (!shown)
                    return;
                for (const auto& then : std::exchange(shown->whenOpen, {})) {
                    if (shown->map)
                        then(*shown->map);
                }
            });
        });
    });
}

OpenMap& Workspace::add(Snapshot start, const std::filesystem::path& file)
{
    Tab& tab = *m_tabs.emplace_back(std::make_shared<Tab>());
    adopt(tab, std::make_unique<OpenMap>(std::move(start), file));
    setCurrent(&tab);
    return *tab.map;
}

void Workspace::adopt(Tab& tab, std::unique_ptr<OpenMap> map)
{
    tab.map = std::move(map);
    OpenMap& open = *tab.map;
    auto& state = open.attached<TabState>();
    state = {.unsaved = open.hasUnsavedWork(), .file = open.file()};
    state.watching = open.document().historyChanged.connect([this, &open, &state] {
        const bool unsaved = open.hasUnsavedWork();
        if (unsaved == state.unsaved && open.file() == state.file)
            return;
        state.unsaved = unsaved;
        state.file = open.file();
        tabsChanged.notify();
    });
    opened.notify(open);
}

void Workspace::close(Tab& tab)
{
    commitPendingInput();
    if (tab.map)
        finishSaving(*tab.map);
    const auto place = std::ranges::find_if(m_tabs, [&](const auto& each) { return each.get() == &tab; });
    const auto leaving = *place;
    const auto next = m_tabs.erase(place);
    tab.cancel.request_stop();
    if (m_currentTab != &tab)
        setCurrent(m_currentTab);
    else if (next != m_tabs.end())
        setCurrent(next->get());
    else
        setCurrent(m_tabs.empty() ? nullptr : m_tabs.back().get());
    if (!tab.map)
        return;
    closing.notify(*tab.map);
    // Freeing a huge map's cells and objects would hold the window up, so another thread gets the last copy.
    auto last = std::make_shared<Snapshot>(tab.map->document().snapshot());
    tab.map.reset();
    m_loaders.start([last = std::move(last)] {
        *last = {};
        releaseFreedMemory();
    });
}

void Workspace::closeAll()
{
    setCurrent(nullptr);
    while (!m_tabs.empty())
        close(*m_tabs.back());
}

void Workspace::save(OpenMap& map, const std::filesystem::path& file)
{
    commitPendingInput();
    if (!m_saving)
        startSaving(map, file);
    else if (std::ranges::count(m_waitingSaves, std::pair(&map, file)) == 0)
        m_waitingSaves.emplace_back(&map, file);
}

void Workspace::startSaving(OpenMap& map, const std::filesystem::path& file)
{
    const auto path = normalPath(file);
    if (std::ranges::any_of(maps(), [&](OpenMap* other) { return other != &map && isSameFile(other->file(), path); })) {
        const QString reason = Tr::tr("That file is open in another tab; close it there first.");
        saveFailed.notify(map, {.message = reason.toStdString(), .file = path});
        return;
    }
    if (!std::ranges::all_of(saveGuards, [&](const auto& allows) { return allows(map, path); }))
        return;

    m_saving = &map;
    SaveJob job{.state = map.document().snapshot(), .onDisk = map.document().saved(), .file = path};
    m_writer.start([this, &map, job, writers = companionWriters]() mutable {
        const auto result = withinMemory(job.file, [&]() -> Result<Problems> {
            for (const auto& write : writers) {
                if (const Status written = write(job); !written)
                    return failure(written.error());
            }
            return saveMap(job.state.map, job.file);
        });
        // The map is still there by then: closing waits for saves.
        QMetaObject::invokeMethod(this, [this, &map, job, result] {
            m_saving = nullptr;
            if (result) {
                map.document().markSaved(job.state, job.file);
                map.setProblems("save", *result);
                saved.notify(map);
            } else {
                map.document().markSaved(job.onDisk, map.file());
                saveFailed.notify(map, result.error());
            }
            while (!m_saving && !m_waitingSaves.empty()) {
                const auto [next, target] = m_waitingSaves.front();
                m_waitingSaves.pop_front();
                startSaving(*next, target);
            }
        });
    });
}

void Workspace::finishSaving()
{
    while (m_saving) {
        m_writer.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Workspace::finishSaving(const OpenMap& map)
{
    if (m_saving == &map || std::ranges::any_of(m_waitingSaves, [&](const auto& each) { return each.first == &map; }))
        finishSaving();
}

bool Workspace::isBusy() const
{
    return m_saving || m_arriving > 0 || std::ranges::any_of(m_tabs, [](const auto& tab) { return tab->isLoading(); });
}

void Workspace::followCurrent()
{
    OpenMap* next = m_currentTab ? m_currentTab->map.get() : nullptr;
    if (next == m_current)
        return;
    if (m_current) {
        m_current->setTool(nullptr);
        m_current->setPointer(std::nullopt);
    }
    m_current = next;
    m_relays.clear();
    if (next) {
        Editor& editor = next->editor();
        m_relays = {relay(editor.document().changed, documentChanged),
                    relay(editor.document().historyChanged, historyChanged),
                    relay(editor.selectionChanged, selectionChanged),
                    relay(editor.currentLayerChanged, currentLayerChanged),
                    relay(editor.currentTileChanged, currentTileChanged),
                    relay(editor.renameRequested, renameRequested),
                    relay(editor.notice, notice),
                    relay(next->problemsChanged, problemsChanged),
                    relay(next->bannersChanged, bannersChanged),
                    relay(next->pointerMoved, pointerMoved)};
    }
    currentChanged.notify();
}

} // namespace sightline::ui
