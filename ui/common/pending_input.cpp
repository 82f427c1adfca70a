#include "ui/common/pending_input.h"

#include <QApplication>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

namespace sightline::ui {
namespace {

void leaveAndReturn(const QPointer<QWidget>& field)
{
    if (!field->hasFocus()) {
        // Its window is not the active one, so it has no focus to give up and is only told that it has lost it.
        QFocusEvent leaving(QEvent::FocusOut, Qt::OtherFocusReason);
        QApplication::sendEvent(field, &leaving);
        return;
    }
    const QPointer<QWidget> parent = field->parentWidget();
    field->clearFocus();
    // An editor that lay over a list or the canvas has now closed, and the keyboard goes to what was under it.
    QWidget* next = field && !field->isHidden() ? field : parent;
    if (next && !QApplication::focusWidget())
        next->setFocus(Qt::ActiveWindowFocusReason);
}

} // namespace

void commitPendingInput()
{
    const QWidgetList windows = QApplication::topLevelWidgets();
    for (const QPointer<QWidget>& window : QList<QPointer<QWidget>>(windows.begin(), windows.end())) {
        if (window && window->isVisible())
            commitPendingInputIn(*window);
    }
}

void commitPendingInputIn(const QWidget& holder)
{
    // Only a widget with a text cursor holds typing. The canvas has none, and would drop a drag with the focus.
    QWidget* field = holder.focusWidget();
    const QVariant cursor = field ? field->inputMethodQuery(Qt::ImCursorPosition) : QVariant();
    if (!cursor.isValid())
        return;
    const int anchor = field->inputMethodQuery(Qt::ImAnchorPosition).toInt();
    const QPointer<QLineEdit> line = qobject_cast<QLineEdit*>(field);
    leaveAndReturn(field);
    // A line forgets its selection along with the focus.
    if (line && holder.window()->focusWidget() == line)
        line->setSelection(std::min(anchor, static_cast<int>(line->text().size())), cursor.toInt() - anchor);
}

bool isHistoryKeyOverride(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

} // namespace sightline::ui
