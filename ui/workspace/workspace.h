#pragma once

#include "ui/workspace/load_map.h"
#include "ui/workspace/map_pictures.h"
#include "ui/workspace/open_game.h"

#include <QObject>

#include <deque>

namespace sightline::ui {

/// A file in the tab bar. It is loaded when it is first shown.
struct Tab {
    std::filesystem::path requested{};
    std::filesystem::path canonical{}; ///< Tells whether another path leads to the same file.
    std::unique_ptr<OpenMap> map{};
    std::optional<Problem> failure{};
    Job loading{};
    std::vector<std::function<void(OpenMap&)>> whenOpen{};
    bool isMarkedUnsaved = false;
    Connection listening{};

    [[nodiscard]] const std::filesystem::path& file() const { return map ? map->file() : requested; }
};

/// The tabs of one window, and the `Store` that holds their files. It asks the user nothing, and loads and saves on
/// other threads.
class Workspace : public QObject {
public:
    Workspace();
    ~Workspace() override;

    [[nodiscard]] Store& store() const { return *m_store; }
    [[nodiscard]] OpenGame& game() { return *m_game; }
    [[nodiscard]] MapPictures& pictures() { return m_pictures; }
    [[nodiscard]] const std::vector<std::shared_ptr<Tab>>& tabs() const { return m_tabs; }
    [[nodiscard]] Tab* currentTab() const { return m_currentTab; }
    /// The current tab's map or tileset. Null on the start page, and while the tab loads or shows an error.
    [[nodiscard]] OpenMap* currentFile() const { return m_currentFile; }
    /// The same, but null for a tileset.
    [[nodiscard]] OpenMap* current() const { return m_current; }
    /// All that is loaded, and those of them that are maps.
    [[nodiscard]] std::vector<OpenMap*> files() const;
    [[nodiscard]] std::vector<OpenMap*> maps() const;
    /// The ids of `first` and of all other tabs, for an edit that must reach them. It reads those that were never
    /// shown.
    [[nodiscard]] std::vector<FileId> mapIdsFrom(const OpenMap& first) const;
    [[nodiscard]] Tab* tabOf(const OpenMap& map) const;
    void setCurrent(Tab* tab);
    void moveTab(std::size_t from, std::size_t to);

    /// Goes to the file's tab, or adds one. `then` runs once the file is open, if it comes to that. A folder,
    /// a `.tiled-project` or a `.world` is opened as a game.
    void open(const std::filesystem::path& file, const std::function<void(OpenMap&)>& then = {});
    /// Goes to the file's tab at once, with what was read ahead. Null if it cannot be shown.
    OpenMap* openLoaded(const std::filesystem::path& file, LoadedMap loaded);
    /// Null unless the file has a tab that is loaded.
    [[nodiscard]] OpenMap* loaded(const std::filesystem::path& file) const;
    /// Gives each file a tab, and goes to `shown`, by default the last. Only that one is loaded.
    void openAll(const QStringList& files, const QString& shown = {});
    /// Adds a map from memory and goes to it.
    OpenMap& add(Snapshot start);
    /// Discards the edits that were made in the tab, and cancels loading.
    void close(Tab& tab);
    void closeAll();

    /// Starts to save, after any saves before it: to `file`, or else to wherever the map is by then. `saved`,
    /// `saveFailed` or `saveRefused` follows.
    void save(OpenMap& map, const std::filesystem::path& file = {});
    /// Returns once every save that was started has been announced.
    void finishSaving();
    /// The names of the files that the last save wrote.
    [[nodiscard]] const QStringList& lastWritten() const { return m_lastWritten; }
    /// Whether a file is being loaded or saved.
    [[nodiscard]] bool isBusy() const;
    /// Runs on the saving thread before each save's first file is written.
    std::function<void()> beforeWriting = [] {};

    /// Tabs came, went, moved or finished loading, or a title or a modified mark changed.
    Signal<> tabsChanged;
    Signal<> loadProgressed;
    /// Before a map or a tileset first becomes current. `opened` is for maps only.
    Signal<OpenMap&> fileOpened;
    Signal<OpenMap&> opened;
    /// After a map has ceased to be current; it is destroyed next.
    Signal<OpenMap&> closing;
    /// Listeners may still edit, but must close no tab.
    Signal<OpenMap&> aboutToClose;
    Signal<OpenMap&> aboutToSave;
    Signal<OpenMap&> saved;
    Signal<OpenMap&, const Problem&> saveFailed;
    /// Saving to that path would overwrite a change from outside, so the user must choose first.
    Signal<OpenMap&, const Problem&, const std::filesystem::path&> saveRefused;
    /// `currentFile()` is another one, or null. The one before is still alive during the call.
    Signal<> currentChanged;

    // The rest relay the signals of whichever map is current, so that a dock connects once. The first three come for a
    // tileset too.
    Signal<> historyChanged;
    Signal<> bannersChanged;
    Signal<const std::string&> notice;
    Signal<const ChangeSet&, const Snapshot&> documentChanged;
    Signal<> selectionChanged;
    Signal<> currentLayerChanged;
    Signal<> currentTileChanged;
    Signal<> problemsChanged;
    Signal<> pointerMoved;
    Signal<ObjectId> renameRequested;

private:
    Tab& tabFor(const std::filesystem::path& file);
    void load(Tab& tab);
    void finishLoading(Tab& tab, Result<LoadedMap> loaded);
    void adopt(Tab& tab, std::unique_ptr<OpenMap> map);
    /// A save that another program overtakes is made again, with that program's changes taken in, `retries` times.
    void startSaving(OpenMap& map, const std::filesystem::path& file, int retries = 3);
    void announceSave(OpenMap& map, Save save, int retries);
    void followCurrent();

    std::shared_ptr<Store> m_store;
    std::vector<std::shared_ptr<Tab>> m_tabs;
    Tab* m_currentTab = nullptr;
    OpenMap* m_currentFile = nullptr;
    OpenMap* m_current = nullptr;
    std::vector<Connection> m_relays;
    int m_arriving = 0; ///< Tabs that have finished loading, and are about to be shown.

    Job m_saving;
    QStringList m_lastWritten;
    /// Each save is planned from what the one before left on disk.
    std::deque<std::pair<OpenMap*, std::filesystem::path>> m_waitingSaves;
    std::unique_ptr<OpenGame> m_game = std::make_unique<OpenGame>(*this);
    MapPictures m_pictures;
};

} // namespace sightline::ui
