#pragma once

#include "ui/workspace/open_map.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace sightline::ui {

/// A map that is open, one that is loading, or one that could not be opened.
struct Tab {
    std::filesystem::path requested{};
    std::unique_ptr<OpenMap> map{};
    std::optional<Problem> failure{};
    double progress = 0; ///< Of loading, 0 to 1.
    std::stop_source cancel{};
    std::vector<std::function<void(OpenMap&)>> whenOpen{};

    [[nodiscard]] bool isLoading() const { return !map && !failure; }
    [[nodiscard]] const std::filesystem::path& file() const { return map ? map->file() : requested; }
};

/// What one save is to write.
struct SaveJob {
    Snapshot state{};
    Snapshot onDisk{}; ///< As last loaded or saved: what equals it need not be written.
    std::filesystem::path file{};
};

/// The maps of one window. It asks the user nothing, and loads and saves on other threads.
class Workspace : public QObject {
public:
    Workspace();
    ~Workspace() override;

    [[nodiscard]] const std::vector<std::shared_ptr<Tab>>& tabs() const { return m_tabs; }
    [[nodiscard]] Tab* currentTab() const { return m_currentTab; }
    /// Null on the start page, and while the current tab loads or shows an error.
    [[nodiscard]] OpenMap* current() const { return m_current; }
    [[nodiscard]] OpenMap* currentFile() const { return m_current; }
    [[nodiscard]] std::vector<OpenMap*> maps() const;
    [[nodiscard]] Tab* tabOf(const OpenMap& map) const;
    void setCurrent(Tab* tab);
    void moveTab(std::size_t from, std::size_t to);

    /// Goes to the file's tab, or adds one and starts to load. `then` runs once the map is open, if it comes to that.
    void open(const std::filesystem::path& file, const std::function<void(OpenMap&)>& then = {});
    /// Adds a map from memory and goes to it.
    OpenMap& add(Snapshot start, const std::filesystem::path& file = {});
    /// Drops unsaved work, and cancels loading.
    void close(Tab& tab);
    void closeAll();

    /// Starts to write the map, after any saves before it; `saved` or `saveFailed` follows, unless a guard refuses.
    void save(OpenMap& map, const std::filesystem::path& file);
    /// Returns once every save that was started has been announced.
    void finishSaving();
    /// The same, but returns at once if none of them is of `map`.
    void finishSaving(const OpenMap& map);
    /// Whether a map is being loaded or saved.
    [[nodiscard]] bool isBusy() const;

    /// Each is asked before a save, and may edit the map. One that returns false stops the save and tells the user why.
    std::vector<std::function<bool(OpenMap&, const std::filesystem::path& file)>> saveGuards;
    /// Each writes files that belong with a map, such as its project, before the map is written. They run on another
    /// thread, and a failure fails the save. Each notes in `onDisk` what it wrote, since the rest may yet fail.
    std::vector<std::function<Status(SaveJob&)>> companionWriters;

    /// Tabs came, went, moved or finished loading, or a title or a modified mark changed.
    Signal<> tabsChanged;
    Signal<> loadProgressed;
    /// Before the map first becomes current.
    Signal<OpenMap&> opened;
    /// After the map has ceased to be current; it is destroyed next.
    Signal<OpenMap&> closing;
    Signal<OpenMap&> saved;
    Signal<OpenMap&, const Problem&> saveFailed;

    /// `current()` is another map, or null. The one before is still alive during the call.
    Signal<> currentChanged;
    // The rest relay the signals of whichever map is current, so that a dock connects once.
    Signal<const ChangeSet&, const Snapshot&> documentChanged;
    Signal<> historyChanged;
    Signal<> selectionChanged;
    Signal<> currentLayerChanged;
    Signal<> currentTileChanged;
    Signal<> problemsChanged;
    Signal<> bannersChanged;
    Signal<> pointerMoved;
    Signal<ObjectId> renameRequested;
    Signal<const std::string&> notice;

private:
    void load(const std::shared_ptr<Tab>& tab);
    void startSaving(OpenMap& map, const std::filesystem::path& file);
    void adopt(Tab& tab, std::unique_ptr<OpenMap> map);
    void followCurrent();

    std::vector<std::shared_ptr<Tab>> m_tabs;
    Tab* m_currentTab = nullptr;
    OpenMap* m_current = nullptr;
    std::vector<Connection> m_relays;
    int m_arriving = 0; ///< Tabs that have finished loading, and are about to be shown.
    const OpenMap* m_saving = nullptr;
    /// The guards and the writers compare with what the last save left on disk, so each save waits for that.
    std::deque<std::pair<OpenMap*, std::filesystem::path>> m_waitingSaves;
    QThreadPool m_loaders;
    QThreadPool m_writer;
};

} // namespace sightline::ui
