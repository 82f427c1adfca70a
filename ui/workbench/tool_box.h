#pragma once

#include "core/base/registry.h"
#include "ui/workbench/task.h"
#include "ui/workspace/per_map.h"

#include <QString>

#include <list>
#include <map>

class QWidget;

namespace sightline::ui {

class Workbench;

/// The kind of layer that a tool works on.
enum class ToolKind { Objects, Tiles, Any };

/// A tool, which becomes an action in the Tools menu and the toolbar. A tool for objects and one for tiles may have the
/// same key: it goes to the kind in use.
struct ToolRow {
    QString id{}; ///< Such as `tool.select`.
    QString text{};
    QString icon{};
    QString shortcut{};
    ToolKind kind = ToolKind::Objects;
    int group = 50;             ///< The toolbar has the groups of a kind in this order, with lines between.
    std::optional<Task> task{}; ///< Unless it is the usual one of its kind.
    QString hint{};             ///< For the status bar: what the buttons and modifiers do.
    bool listed = true;         ///< Off, it has no action and only `ToolBox::choose` picks it.
    bool usesStamp = false;     ///< Picking tiles leaves it in hand.
    /// Called each time that the tool is chosen or the current map changes.
    std::function<std::unique_ptr<Tool>(OpenMap&)> make{};
    /// Called whenever the toolbar is built. The widget is shown there while the tool is current.
    std::function<QWidget*(Workbench&)> options{};
};

/// Keeps the current tool and the current layer in step: choosing a tool goes to the last layer of its kind, and
/// choosing a layer goes to the last tool of its kind, at first the one added first.
class ToolBox {
public:
    explicit ToolBox(Workbench& bench);

    /// These two work as those of `ActionTable` do. If the current tool is taken out, the default one takes over.
    [[nodiscard]] Registration addRemovable(ToolRow row);
    void add(ToolRow row) { m_permanent.push_back(addRemovable(std::move(row))); }
    [[nodiscard]] const std::list<ToolRow>& rows() const { return m_rows; }
    /// Null if there is no tool at all.
    [[nodiscard]] const ToolRow* current() const { return m_current; }
    /// Makes the tool anew, even if it is the current one.
    void choose(const QString& id);
    /// That of the last tool that was for objects or for tiles.
    [[nodiscard]] ToolKind kind() const { return m_kind; }
    /// Goes to the last tool of that kind.
    void chooseKind(ToolKind kind);
    /// A tool that is not listed leaves it as it was.
    [[nodiscard]] Task task() const { return m_task; }
    /// Goes to the first tool of the kind in use, as Esc does when the tool has no use for it.
    void chooseDefault();

    Signal<> changed;

private:
    void remove(const ToolRow* row);
    void followMap();
    void followLayer();
    void activate(const ToolRow* row);
    void shareKeys();

    Workbench& m_bench;
    std::list<ToolRow> m_rows;
    const ToolRow* m_current = nullptr;
    ToolKind m_kind = ToolKind::Objects;
    Task m_task = Task::Placing;
    std::map<ToolKind, const ToolRow*> m_lastOfKind;
    std::vector<Connection> m_listening;
    Connection m_finishing;
    PerMap<std::map<ToolKind, LayerId>> m_lastLayers;
    std::vector<Registration> m_permanent;
    /// It is destroyed first, which tells the registrations that there is no box left to take their tools out of.
    std::shared_ptr<ToolBox*> m_self = std::make_shared<ToolBox*>(this);
};

} // namespace sightline::ui
