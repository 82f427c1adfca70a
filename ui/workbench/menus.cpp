#include "ui/workbench/menus.h"

#include "ui/workbench/workbench.h"

#include <QMenuBar>

namespace sightline::ui {

void fillMenu(QMenu& menu, const ActionTable& table, const std::function<bool(const ActionTable::Entry&)>& wanted)
{
    std::map<QString, QMenu*> submenus;
    std::map<QMenu*, std::pair<Menu, int>> lastGroup;
    const auto startGroup = [&](QMenu* in, const Action& row) {
        const std::pair group(row.menu, row.group);
        if (std::exchange(lastGroup[in], group) != group && !in->isEmpty())
            in->addSeparator();
    };
    for (const ActionTable::Entry* entry : table.entries()) {
        if (!wanted(*entry))
            continue;
        const Action& row = entry->row;
        QMenu* holder = &menu;
        if (!row.submenu.isEmpty()) {
            QMenu*& submenu = submenus[row.submenu];
            if (!submenu) {
                startGroup(&menu, row);
                submenu = menu.addMenu(row.submenu);
            }
            holder = submenu;
        }
        startGroup(holder, row);
        holder->addAction(entry->action);
    }
}

void fillMenuBar(QMenuBar& bar, ActionTable& table)
{
    // The old menus are deleted later, because one of them may be open.
    for (const QAction* title : bar.actions())
        title->menu()->deleteLater();
    bar.clear();
    Menu last = Menu::None;
    for (const ActionTable::Entry* first : table.entries()) {
        if (std::exchange(last, first->row.menu) == first->row.menu)
            continue;
        QMenu* menu = bar.addMenu(menuTitle(last));
        fillMenu(*menu, table, [&](const ActionTable::Entry& entry) { return entry.row.menu == last; });
        QObject::connect(menu, &QMenu::aboutToShow, menu, [&table] { table.refresh(); });
    }
}

void fillContextMenu(QMenu& menu, ActionTable& table)
{
    table.refresh();
    fillMenu(menu, table,
             [](const ActionTable::Entry& entry) { return entry.row.contextMenu && entry.action->isEnabled(); });
}

} // namespace sightline::ui
