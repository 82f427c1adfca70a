#pragma once

#include "ui/canvas/map_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/workbench/action_table.h"
#include "ui/workbench/go_to.h"
#include "ui/workbench/tool_box.h"
#include "ui/workspace/workspace.h"

class QDockWidget;
class QMainWindow;

namespace sightline::ui {

/// Docks on the right stand one below the other, and those in any other place are tabs of each other. On a small screen
/// the left side is about 220 pixels wide, and the right 280.
enum class DockPlace { LeftTop, LeftBottom, Right, Bottom };

struct Dock {
    QString id{}; ///< Such as `layers`.
    QString title{};
    DockPlace place = DockPlace::Right;
    int order = 50;    ///< The lowest in its place is in front at first, or on top.
    bool shown = true; ///< At first.
    /// If there are any, it comes and goes with them.
    std::vector<Task> tasks{};
    std::optional<Task> taskIfRoom{}; ///< It shows in this one too, if the window is tall.
    /// Without it, the dock takes what the others leave. It is given the width of the right side.
    std::function<int(int width)> neededHeight{};
    QWidget* widget = nullptr;
};

/// All that a feature is given: it adds its actions, tools, docks and overlays here, and reaches the maps through it.
class Workbench {
public:
    explicit Workbench(QMainWindow& window);
    ~Workbench();

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] ActionTable& actions() { return m_actions; }
    [[nodiscard]] ToolBox& tools() { return m_tools; }
    /// The one canvas, which shows the current map.
    [[nodiscard]] MapView& canvas() { return *m_canvas; }
    /// The parent for dialogs.
    [[nodiscard]] QWidget* window() const;

    /// Null if no map is current.
    [[nodiscard]] OpenMap* current() const { return m_workspace.current(); }
    /// These two need a current map, as an action has.
    [[nodiscard]] Editor& editor() const { return current()->editor(); }
    [[nodiscard]] const Map& map() const { return current()->map(); }

    /// Makes `view` show the current map, with the canvas's context menu, and lets Esc in it put the tool away.
    void connectView(MapView& view);

    /// Only while features are installed. The dock gets a row in the View menu.
    QDockWidget* addDock(const Dock& dock);
    [[nodiscard]] const std::vector<Dock>& docks() const { return m_docks; }
    [[nodiscard]] QDockWidget* dock(const QString& id) const;
    /// Shows the dock and brings it to the front. One that the present task does not need goes again with the task.
    void showDock(const QString& id);
    /// The same, and gives it the keyboard.
    void focusDock(const QString& id);
    /// Hides a dock that is a tab, and brings the first of its place back to the front.
    void putDockAway(const QString& id);
    /// Only while features are installed. It stands above the recent files, and may hide itself.
    void addStartSection(QWidget* section) { m_startSections.push_back(section); }
    [[nodiscard]] const std::vector<QWidget*>& startSections() const { return m_startSections; }
    /// Only while features are installed. The page takes the canvas's place while a tileset is open by itself.
    void setTilesetPage(QWidget* page) { m_tilesetPage = page; }
    [[nodiscard]] QWidget* tilesetPage() const { return m_tilesetPage; }

    [[nodiscard]] Task task() const { return m_task; }
    /// While the game is played, that is the task, whatever the tool.
    void setPlaying(bool playing);

    /// Says a sentence in the status bar for a few seconds.
    void notify(const QString& text) { noticed.notify(text); }
    /// Replaces the tool's hint in the status bar, as a mode such as playing does; an empty one brings that back.
    void setHint(const QString& text) { hintChanged.notify(text); }
    void goTo(const ObjectIds& objects) { ui::goTo(canvas(), objects); }

    /// The same in any map, which is opened if need be.
    void goTo(const std::filesystem::path& map, const ObjectIds& objects);

    /// Opens a file that was dropped on the window: by the first of `dropHandlers` that takes it, else as a map.
    void openDropped(const std::filesystem::path& file);
    std::vector<std::function<bool(const std::filesystem::path&)>> dropHandlers;

    /// Keeps a listener connected for as long as the window lives.
    void keep(Connection connection) { m_kept.push_back(std::move(connection)); }
    /// Calls `listen` for each map that becomes current, and keeps its listener connected until another does.
    void listenToCurrentMap(const std::function<Connection(OpenMap&)>& listen);
    /// Makes an object that lives as long as the window: it goes after the maps have closed, and before the widgets.
    template <typename Feature, typename... Arguments>
    Feature& make(Arguments&&... arguments)
    {
        const auto feature = std::make_shared<Feature>(std::forward<Arguments>(arguments)...);
        m_kept.push_back(feature);
        return *feature;
    }

    /// Closes the window as the user would, to be built anew, as a change of the language needs.
    void restart();
    [[nodiscard]] bool restarts() const { return m_restarts; }

    Signal<const QString&> noticed;
    Signal<const QString&> hintChanged;
    Signal<> taskChanged;
    /// The user has shown or hidden the dock.
    Signal<const Dock&, bool> dockSwitched;
    /// Notify it when a `Dock::neededHeight` may have changed.
    Signal<> dockNeedsChanged;

private:
    void followTask();

    QMainWindow& m_window;
    Workspace m_workspace;
    MapView* m_canvas;
    ActionTable m_actions;
    ToolBox m_tools;
    QWidget* m_tilesetPage = nullptr;
    bool m_restarts = false;
    bool m_isPlaying = false;
    Task m_task = Task::Placing;
    std::vector<Dock> m_docks;
    std::vector<QWidget*> m_startSections;
    std::vector<std::shared_ptr<void>> m_kept;
};

} // namespace sightline::ui
