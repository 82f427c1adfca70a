#pragma once

#include "core/base/registry.h"

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>
#include <list>
#include <map>
#include <vector>

class QAction;
class QMenu;

namespace sightline::ui {

class Workbench;

/// In the order of the menu bar. A menu with no rows is left out.
enum class Menu { None, File, Edit, View, Map, Layer, Object, Rules, Tools, Play, Scripts, Help };

/// One thing that the user can ask for. Menus, the toolbar, the command palette and the manual's key list are all built
/// from these rows. Rows that share an id share the first one's menu entry, and the last of them that is enabled runs:
/// so Copy can serve both objects and tiles.
struct Action {
    QString id{};       ///< Such as `edit.undo`.
    QString text{};     ///< Translated, with a mnemonic.
    QString icon{};     ///< A name for `ui::icon`.
    QString shortcut{}; ///< The default, such as `Ctrl+Y; Ctrl+Shift+Z`.
    Menu menu = Menu::None;
    QString submenu{}; ///< Its translated title.
    int group = 50;    ///< Groups stand in this order, with lines between; rows of a group stand as they were added.
    bool toolbar = false;
    QString toolbarText{};    ///< A word beside its icon there.
    bool contextMenu = false; ///< In the canvas's menu too, whenever it is enabled.
    bool needsMap = true;     ///< With no current map it is disabled, and none of its functions is called.
    bool forTilesets = false; ///< A tileset that is open by itself is enough for it, so `current()` may be null.
    // These three are asked after every change, so they must be quick.
    std::function<bool(Workbench&)> enabled{};
    std::function<bool(Workbench&)> checked{};
    std::function<QString(Workbench&)> label{}; ///< Replaces `text` in menus, as in "Undo Move".
    std::function<void(Workbench&)> run{};
    /// Instead of `run`: the row is a submenu, which this fills each time that it opens.
    std::function<void(Workbench&, QMenu&)> fill{};
};

using Shortcuts = QList<QKeySequence>;

class ActionTable {
public:
    struct Entry {
        Action row{}; ///< The first of `rows`.
        QAction* action = nullptr;
        Shortcuts keys{};                                  ///< The user's, or else the row's.
        std::vector<std::shared_ptr<const Action>> rows{}; ///< All that have this id.
    };

    explicit ActionTable(Workbench& bench) : m_bench(bench) {}

    /// Adds a row at any time, and keeps it until the registration goes. The registration may outlive the table.
    [[nodiscard]] Registration addRemovable(Action row);
    /// Adds a row that stays for as long as the window does.
    void add(Action row) { m_permanent.push_back(addRemovable(std::move(row))); }
    /// A row was added or taken out.
    Signal<> rowsChanged;

    /// Null if there is none.
    [[nodiscard]] QAction* find(const QString& id) const;
    /// The id must be in the table.
    [[nodiscard]] const Entry& entry(const QString& id) const;
    /// Commits what the user has typed, then runs the action if it is enabled, and returns whether it was.
    bool trigger(const QString& id);
    /// By menu, then by group.
    [[nodiscard]] std::vector<const Entry*> entries() const;

    /// Stores them in the preferences too. `ui/workbench/key_clashes.h` tells which keys are free.
    void setKeys(const QString& id, const Shortcuts& keys);
    Signal<> keysChanged;

    /// Asks each row for its state again. That happens by itself after an action, an edit, and a change of the map,
    /// the selection, the layer, the tile or the tool.
    void refresh();

private:
    [[nodiscard]] Entry* findEntry(const QString& id) const;
    [[nodiscard]] bool hasWhatItNeeds(const Action& row) const;
    [[nodiscard]] std::shared_ptr<const Action> enabledRow(const Entry& entry) const;
    void insert(const std::shared_ptr<const Action>& shared);
    void remove(const std::shared_ptr<const Action>& row);

    Workbench& m_bench;
    std::list<Entry> m_entries;
    std::map<QString, Entry*> m_byId;
    std::vector<Registration> m_permanent;
    /// It is destroyed first, which tells the registrations that there is no table left to take their rows out of.
    std::shared_ptr<ActionTable*> m_self = std::make_shared<ActionTable*>(this);
};

[[nodiscard]] QString menuTitle(Menu menu);
/// The row's text without its mnemonic and its ellipsis.
[[nodiscard]] QString plainName(const Action& row);
[[nodiscard]] Shortcuts defaultKeys(const Action& row);

} // namespace sightline::ui
