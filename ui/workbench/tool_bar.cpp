#include "ui/workbench/tool_bar.h"

#include "ui/workbench/workbench.h"

#include <QToolBar>
#include <QToolButton>

namespace sightline::ui {
namespace {

/// Calls `follow` now and after each change of the tool, for as long as `owner` lives.
void followTools(QObject* owner, ToolBox& tools, const std::function<void()>& follow)
{
    follow();
    keep(owner, tools.changed.connect(follow));
}

/// Adds the toolbar's rows of the menu.
void addRowsOf(QToolBar& bar, const ActionTable& table, Menu menu)
{
    for (const ActionTable::Entry* entry : table.entries()) {
        if (entry->row.menu != menu || !entry->row.toolbar)
            continue;
        bar.addAction(entry->action);
        if (!entry->row.toolbarText.isEmpty()) {
            entry->action->setIconText(entry->row.toolbarText);
            qobject_cast<QToolButton*>(bar.widgetForAction(entry->action))
                ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

void addKindSwitch(QToolBar& bar, Workbench& bench, ToolKind kind, const QString& text, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setObjectName(kind == ToolKind::Tiles ? "tools.tiles" : "tools.objects");
    button->setProperty("role", "switch");
    button->setText(text);
    button->setToolTip(toolTip);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    const auto showKind = [button, &bench, kind] { button->setChecked(bench.tools().kind() == kind); };
    QObject::connect(button, &QToolButton::clicked, button, [&bench, kind, showKind] {
        bench.tools().chooseKind(kind);
        bench.canvas().setFocus();
        showKind();
    });
    followTools(button, bench.tools(), showKind);
    bar.addWidget(button);
}

void addToolsOf(QToolBar& bar, Workbench& bench, ToolKind kind)
{
    ToolBox& tools = bench.tools();
    std::multimap<int, const ToolRow*> rows;
    for (const ToolRow& row : tools.rows()) {
        if (row.listed && row.kind == kind)
            rows.emplace(row.group, &row);
    }
    // Hiding a tool's own action would take its key away too.
    QList<QAction*> places;
    for (std::optional<int> last; const auto& [group, row] : rows) {
        if (std::exchange(last, group) != group)
            places << bar.addSeparator();
        auto* button = new QToolButton;
        button->setDefaultAction(bench.actions().find(row->id));
        button->setIconSize(bar.iconSize());
        button->setFocusPolicy(Qt::NoFocus);
        places << bar.addWidget(button);
    }
    for (QAction* place : places)
        followTools(place, tools,
                    [place, &tools, kind] { place->setVisible(kind == ToolKind::Any || kind == tools.kind()); });
}

void addToolOptions(QToolBar& bar, Workbench& bench)
{
    ToolBox& tools = bench.tools();
    for (const ToolRow& row : tools.rows()) {
        if (!row.options)
            continue;
        for (QAction* place : {bar.addSeparator(), bar.addWidget(row.options(bench))})
            followTools(place, tools, [place, &tools, tool = &row] { place->setVisible(tools.current() == tool); });
    }
}

} // namespace

void fillToolBar(QToolBar& bar, Workbench& bench)
{
    // The bar owns its lines and widgets, while the rows' actions belong to the window.
    for (QAction* part : bar.actions()) {
        if (part->parent() == &bar)
            part->deleteLater();
    }
    bar.clear();
    const ActionTable& table = bench.actions();
    for (const Menu menu : {Menu::File, Menu::Edit, Menu::Map, Menu::Layer, Menu::Object, Menu::Tools})
        addRowsOf(bar, table, menu);
    bar.addSeparator();
    addKindSwitch(bar, bench, ToolKind::Objects, Tr::tr("Objects"), Tr::tr("Select and place objects"));
    addKindSwitch(bar, bench, ToolKind::Tiles, Tr::tr("Tiles"), Tr::tr("Paint tiles"));
    addToolsOf(bar, bench, ToolKind::Objects);
    addToolsOf(bar, bench, ToolKind::Tiles);
    addToolOptions(bar, bench);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    addRowsOf(bar, table, Menu::View);
    addToolsOf(bar, bench, ToolKind::Any);
    bar.addSeparator();
    addRowsOf(bar, table, Menu::Play);
}

} // namespace sightline::ui
