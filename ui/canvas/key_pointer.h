#pragma once

#include "ui/canvas/map_view.h"

class QKeyEvent;

namespace sightline::ui {

/// A pointer that the arrow keys move and `Space` presses, so that every tool works without a mouse. The view gets the
/// same events from it as from a mouse.
class KeyPointer {
public:
    explicit KeyPointer(MapView& view);

    [[nodiscard]] bool isOn() const { return m_at.has_value(); }
    /// It starts at the mouse pointer, or else in the middle of the view. A click of the mouse turns it off.
    void setOn(bool on);

    Signal<> switched;

private:
    bool intercept(QEvent& event);
    void take(const QKeyEvent& event);
    void step(CellPos way, bool byPixel);
    void send(QEvent::Type type, Qt::KeyboardModifiers modifiers);

    MapView& m_view;
    std::optional<Point> m_at; ///< Scene pixels.
    bool m_pressed = false;
    Connection m_following;
};

} // namespace sightline::ui
