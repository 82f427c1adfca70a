#include "ui/features/play/playing/play_keys.h"

#include "ui/common/latin_key.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QKeyCombination>
#include <QKeyEvent>
#include <QKeySequence>
#include <QMenuBar>
#include <QStringList>
#include <QWidget>

#include <map>
#include <optional>

namespace sightline::ui {
namespace {

std::optional<Control> controlOf(int key)
{
    static const std::map<int, Control> controls{
        {Qt::Key_Left, Control::Left}, {Qt::Key_A, Control::Left},  {Qt::Key_Right, Control::Right},
        {Qt::Key_D, Control::Right},   {Qt::Key_Up, Control::Up},   {Qt::Key_W, Control::Up},
        {Qt::Key_Down, Control::Down}, {Qt::Key_S, Control::Down},  {Qt::Key_Space, Control::Jump},
        {Qt::Key_X, Control::Dash},    {Qt::Key_C, Control::Strike}};
    const auto found = controls.find(key);
    return found == controls.end() ? std::nullopt : std::optional(found->second);
}

/// Menus, dialogs and fields for text keep their keys.
bool leavesKeysToGame(const QWidget& widget, const QWidget* mainWindow)
{
    if (widget.window() != mainWindow && !qobject_cast<const QDockWidget*>(widget.window()))
        return false;
    const bool takesText = widget.testAttribute(Qt::WA_InputMethodEnabled) && !qobject_cast<const MapView*>(&widget) &&
                           !qobject_cast<const QAbstractItemView*>(&widget);
    return !takesText && !qobject_cast<const QMenuBar*>(&widget);
}

} // namespace

void PlayKeys::take()
{
    m_isTaken = true;
    qApp->installEventFilter(this);
}

bool PlayKeys::isLeftToEditor(const QKeyEvent& event) const
{
    const QKeySequence keys(
        QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(latinKey(event.key()))));
    bool isAction = false;
    for (const ActionTable::Entry* entry : m_bench.actions().entries()) {
        const Action& row = entry->row;
        if (!entry->keys.contains(keys))
            continue;
        isAction = true;
        if (row.menu == Menu::File || row.menu == Menu::Play || row.menu == Menu::Help ||
            QStringList{"edit.undo", "edit.redo", "tool.solids", "tool.rules", "tool.camera"}.contains(row.id))
            return true;
    }
    // Alt leads to the menus.
    return !isAction && !controlOf(event.key()) &&
           (event.modifiers().testFlag(Qt::AltModifier) || event.key() == Qt::Key_Alt);
}

bool PlayKeys::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate)
        lost.notify();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !watched->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease && !key.isAutoRepeat())
        released.notify(latinKey(key.key()));
    if (!m_isTaken && !key.isAutoRepeat()) {
        if (type != QEvent::KeyRelease)
            qApp->removeEventFilter(this);
        return false;
    }
    const bool isPlain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool steers =
        isPlain && (controlOf(latinKey(key.key())) || latinKey(key.key()) == Qt::Key_R || key.key() == Qt::Key_Escape);
    if (!leavesKeysToGame(*static_cast<QWidget*>(watched), m_bench.window()) || (!steers && isLeftToEditor(key)))
        return false;
    event->accept();
    if (steers && type == QEvent::KeyPress && !key.isAutoRepeat())
        handle(key);
    return true;
}

void PlayKeys::handle(const QKeyEvent& event)
{
    if (const auto control = controlOf(latinKey(event.key())))
        pressed.notify(latinKey(event.key()), *control);
    else
        (event.key() == Qt::Key_Escape ? escaped : restartAsked).notify();
}

} // namespace sightline::ui
