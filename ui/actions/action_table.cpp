#include "ui/actions/action_table.h"

#include "ui/actions/workbench.h"

#include <QAction>
#include <QMenu>

namespace sightline::ui {

QAction* ActionTable::add(Action row)
{
    const auto same = std::ranges::find(m_entries, row.id, [](const Entry& entry) { return entry.row.id; });
    if (same != m_entries.end()) {
        same->alternatives.push_back(std::move(row));
        return same->action;
    }
    auto* action = new QAction(icon(row.icon), row.text, m_bench.window());
    action->setObjectName(row.id);
    action->setCheckable(row.checked != nullptr);
    const QList<QKeySequence> shortcuts = shortcutsOf(row);
    action->setShortcuts(shortcuts);
    action->setIconText(plainName(row));
    action->setToolTip(shortcuts.isEmpty()
                           ? plainName(row)
                           : Tr::tr("%1 (%2)").arg(plainName(row), shortcuts[0].toString(QKeySequence::NativeText)));
    if (row.fill) {
        auto* menu = new QMenu(m_bench.window());
        QObject::connect(menu, &QMenu::aboutToShow, menu, [this, menu, fill = row.fill] {
            menu->clear();
            fill(m_bench, *menu);
        });
        action->setMenu(menu);
    }
    QObject::connect(action, &QAction::triggered, action, [this, id = row.id] { trigger(id); });
    // So that the shortcut works whether or not a menu holds the action.
    m_bench.window()->addAction(action);
    m_entries.push_back({.row = std::move(row), .action = action});
    return action;
}

QAction* ActionTable::find(const QString& id) const
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.row.id == id; });
    return found == m_entries.end() ? nullptr : found->action;
}

bool ActionTable::trigger(const QString& id)
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.row.id == id; });
    const Action* row = found == m_entries.end() ? nullptr : enabledRow(*found);
    const bool runs = row && row->run;
    if (runs)
        row->run(m_bench);
    refresh();
    return runs;
}

std::vector<const ActionTable::Entry*> ActionTable::entries() const
{
    std::vector<const Entry*> sorted;
    sorted.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        sorted.push_back(&entry);
    std::ranges::stable_sort(sorted, {},
                             [](const Entry* entry) { return std::pair(entry->row.menu, entry->row.group); });
    return sorted;
}

void ActionTable::refresh()
{
    for (const Entry& entry : m_entries) {
        const Action& row = entry.row;
        const bool mayAsk = !row.needsMap || m_bench.current();
        entry.action->setEnabled(enabledRow(entry) != nullptr);
        if (row.checked)
            entry.action->setChecked(mayAsk && row.checked(m_bench));
        if (row.label)
            entry.action->setText(mayAsk ? row.label(m_bench) : row.text);
    }
}

const Action* ActionTable::enabledRow(const Entry& entry) const
{
    const auto isEnabled = [&](const Action& row) {
        return (!row.needsMap || m_bench.current()) && (!row.enabled || row.enabled(m_bench));
    };
    const auto last = std::find_if(entry.alternatives.rbegin(), entry.alternatives.rend(), isEnabled);
    if (last != entry.alternatives.rend())
        return &*last;
    return isEnabled(entry.row) ? &entry.row : nullptr;
}

QString menuTitle(Menu menu)
{
    const std::array titles{QString(),        Tr::tr("&File"),   Tr::tr("&Edit"),  Tr::tr("&View"), Tr::tr("&Map"),
                            Tr::tr("&Layer"), Tr::tr("&Object"), Tr::tr("&Tools"), Tr::tr("&Play"), Tr::tr("&Help")};
    return titles.at(static_cast<std::size_t>(menu));
}

QString plainName(const Action& row)
{
    // Qt strips mnemonics for an action's text on a toolbar.
    return QAction(row.text).iconText().remove(QChar(u'…'));
}

QList<QKeySequence> shortcutsOf(const Action& row)
{
    return row.shortcut.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(row.shortcut);
}

} // namespace sightline::ui
