#pragma once

#include "core/base/signal.h"

#include <QKeySequence>
#include <QList>
#include <QString>

#include <deque>
#include <functional>
#include <map>
#include <vector>

class QAction;
class QMenu;

namespace sightline::ui {

class Workbench;

/// In the order of the menu bar. A menu with no rows is left out.
enum class Menu { None, File, Edit, View, Map, Layer, Object, Tools, Play, Help };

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
    bool contextMenu = false; ///< In the canvas's menu too, whenever it is enabled.
    bool needsMap = true;     ///< With no current map it is disabled, and none of its functions is called.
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
        Action row{};
        QAction* action = nullptr;
        Shortcuts keys{}; ///< The user's, or else the row's.
        std::vector<Action> alternatives{};
    };

    explicit ActionTable(Workbench& bench) : m_bench(bench) {}

    /// Only while features are installed: the menus are built once, after that.
    QAction* add(Action row);
    /// Null if there is none.
    [[nodiscard]] QAction* find(const QString& id) const;
    /// The id must be in the table.
    [[nodiscard]] const Entry& entry(const QString& id) const;
    /// Runs the action if it is enabled, and returns whether it was.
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
    [[nodiscard]] const Action* enabledRow(const Entry& entry) const;

    Workbench& m_bench;
    std::deque<Entry> m_entries;
    std::map<QString, Entry*> m_byId;
};

[[nodiscard]] QString menuTitle(Menu menu);
/// The row's text without its mnemonic and its ellipsis.
[[nodiscard]] QString plainName(const Action& row);
[[nodiscard]] Shortcuts defaultKeys(const Action& row);

} // namespace sightline::ui
