#include "ui/workbench/menus.h"

#include "ui/workbench/workbench.h"

#include <QMenuBar>
#include <QToolBar>

namespace sightline::ui {
namespace {

/// Adds the toolbar's rows of these menus, with lines between the menus and between the kinds of tool.
void addToolBarRows(QToolBar& bar, const ActionTable& table, std::initializer_list<Menu> menus)
{
    for (const Menu menu : menus) {
        std::optional<int> group;
        for (const ActionTable::Entry* entry : table.entries()) {
            const Action& row = entry->row;
            if (row.menu != menu || !row.toolbar)
                continue;
            const int section = menu == Menu::Tools ? row.group : 0;
            if (std::exchange(group, section) != section && !bar.actions().isEmpty())
                bar.addSeparator();
            bar.addAction(entry->action);
        }
    }
}

void addToolOptions(QToolBar& bar, Workbench& bench)
{
    for (const ToolRow& row : bench.tools().rows()) {
        if (!row.options)
            continue;
        for (QAction* place : {bar.addSeparator(), bar.addWidget(row.options(bench))}) {
            const auto showIfCurrent = [place, &bench, tool = &row] {
                place->setVisible(bench.tools().current() == tool);
            };
            showIfCurrent();
            keep(place, bench.tools().changed.connect(showIfCurrent));
        }
    }
}

} // namespace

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

void fillToolBar(QToolBar& bar, Workbench& bench)
{
    // The bar owns its lines and widgets, while the rows' actions belong to the window.
    for (QAction* part : bar.actions()) {
        if (part->parent() == &bar)
            part->deleteLater();
    }
    bar.clear();
    addToolBarRows(bar, bench.actions(), {Menu::File, Menu::Edit, Menu::Tools, Menu::Map, Menu::Layer, Menu::Object});
    addToolOptions(bar, bench);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    const qsizetype firstOnRight = bar.actions().size();
    addToolBarRows(bar, bench.actions(), {Menu::View, Menu::Play});
    delete bar.actions().value(firstOnRight); // The gap needs no line after it.
}

} // namespace sightline::ui
