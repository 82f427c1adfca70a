#pragma once

#include <QWidget>

namespace sightline::ui {

/// Takes a widget out of its window now, and deletes it later, since one of its buttons may be what led here.
inline void retire(QWidget* widget)
{
    if (!widget)
        return;
    widget->setParent(nullptr);
    // A layout shows a new widget a moment later. If the widget has gone by then, it would open as a window.
    widget->hide();
    widget->deleteLater();
}

} // namespace sightline::ui
