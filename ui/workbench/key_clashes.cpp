#include "ui/workbench/key_clashes.h"

#include "ui/workbench/workbench.h"

namespace sightline::ui {
namespace {

ToolKind kindOfAction(Workbench& bench, const QString& id)
{
    const auto tool = std::ranges::find(bench.tools().rows(), id, &ToolRow::id);
    return tool == bench.tools().rows().end() ? ToolKind::Any : tool->kind;
}

bool mayShareKeys(Workbench& bench, const Action& a, const Action& b)
{
    const ToolKind first = kindOfAction(bench, a.id);
    const ToolKind second = kindOfAction(bench, b.id);
    if (first != ToolKind::Any && second != ToolKind::Any)
        return first != second;
    return std::ranges::any_of(defaultKeys(a), [&](const QKeySequence& key) { return defaultKeys(b).contains(key); });
}

} // namespace

std::vector<const ActionTable::Entry*> keyClashes(Workbench& bench, const QString& id, const QKeySequence& key)
{
    std::vector<const ActionTable::Entry*> others = bench.actions().entries();
    std::erase_if(others, [&](const ActionTable::Entry* other) {
        return other->row.id == id || !other->keys.contains(key) ||
               mayShareKeys(bench, other->row, bench.actions().entry(id).row);
    });
    return others;
}

void takeKeys(Workbench& bench, const QString& id, const Shortcuts& keys)
{
    for (const QKeySequence& key : keys) {
        for (const ActionTable::Entry* other : keyClashes(bench, id, key)) {
            Shortcuts left = other->keys;
            left.removeAll(key);
            bench.actions().setKeys(other->row.id, left);
        }
    }
}

void letChosenKeysWin(Workbench& bench)
{
    for (const ActionTable::Entry* entry : bench.actions().entries()) {
        if (entry->keys != defaultKeys(entry->row))
            takeKeys(bench, entry->row.id, entry->keys);
    }
}

QString whyKeyIsReserved(const QKeySequence& key)
{
    const QString name = key.toString(QKeySequence::NativeText);
    constexpr std::array canvasKeys{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,      Qt::Key_Down,
                                    Qt::Key_Space,  Qt::Key_Tab,   Qt::Key_Return,  Qt::Key_Enter,
                                    Qt::Key_Escape, Qt::Key_Menu,  Qt::Key_Backtab, Qt::Key_Backspace};
    if (!(key[0].keyboardModifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) &&
        std::ranges::count(canvasKeys, key[0].key()) > 0)
        return Tr::tr("%1 belongs to the canvas and the docks.").arg(name);
    for (int menu = static_cast<int>(Menu::File); menu <= static_cast<int>(Menu::Help); ++menu) {
        if (const QString title = menuTitle(static_cast<Menu>(menu)); QKeySequence::mnemonic(title) == key)
            return Tr::tr("%1 opens the %2 menu.").arg(name, plainName({.text = title}));
    }
    return {};
}

} // namespace sightline::ui
