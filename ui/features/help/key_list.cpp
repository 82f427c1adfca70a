#include "ui/features/help/key_list.h"

#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

QString tableRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
}

QString tableHead(const QString& title, const QStringList& columns)
{
    return "\n## " + title + "\n\n" + tableRow(columns) + tableRow(QStringList(columns.size(), "---"));
}

QString keysOf(const ActionTable::Entry& entry)
{
    QStringList keys;
    for (const QKeySequence& key : entry.keys)
        keys << '`' + key.toString() + '`';
    return keys.join(", ");
}

} // namespace

QString keyList(Workbench& bench)
{
    const QStringList columns{Tr::tr("Action"), Tr::tr("Keys")};
    QString text = "# " + Tr::tr("Keys") + "\n" + tableHead(Tr::tr("On the canvas"), columns) +
                   tableRow({Tr::tr("Pan"), Tr::tr("`Space` and drag, middle button, wheel, `Shift` and wheel")}) +
                   tableRow({Tr::tr("Zoom at the pointer"), Tr::tr("`Ctrl` and wheel, pinch")}) +
                   tableRow({Tr::tr("Take back a drag, or put the tool away"), "`Esc`"});
    std::optional<Menu> section;
    for (const ActionTable::Entry* entry : bench.actions().entries()) {
        const Action& row = entry->row;
        if (entry->keys.isEmpty() || std::ranges::count(bench.tools().rows(), row.id, &ToolRow::id) > 0)
            continue;
        if (std::exchange(section, row.menu) != row.menu)
            text += tableHead(row.menu == Menu::None ? Tr::tr("In no menu") : plainName({.text = menuTitle(row.menu)}),
                              columns);
        text += tableRow({plainName(row), keysOf(*entry)});
    }
    const std::map<ToolKind, QString> titles{{ToolKind::Objects, Tr::tr("Tools on an object layer")},
                                             {ToolKind::Tiles, Tr::tr("Tools on a tile layer")},
                                             {ToolKind::Any, Tr::tr("Tools on any layer")}};
    for (const auto& [kind, title] : titles) {
        QString rows;
        for (const ToolRow& tool : bench.tools().rows()) {
            if (tool.kind == kind && tool.listed)
                rows += tableRow({plainName({.text = tool.text}), keysOf(bench.actions().entry(tool.id)), tool.hint});
        }
        if (!rows.isEmpty())
            text += tableHead(title, {Tr::tr("Tool"), Tr::tr("Key"), Tr::tr("Use")}) + rows;
    }
    return text;
}

} // namespace sightline::ui
