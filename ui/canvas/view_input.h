#pragma once

#include "ui/canvas/map_view.h"

#include <QPointer>
#include <QTimer>

namespace sightline::ui {

/// Shares out a view's mouse and key events: to the interceptors, then to panning and zooming, then to the tool.
class ViewInput {
public:
    explicit ViewInput(MapView& view);

    void addInterceptor(Interceptor intercept) { m_interceptors.push_back(std::move(intercept)); }
    /// Returns whether the event was used. The view must show a map.
    bool handle(QEvent& event);
    /// Forgets the buttons that are down.
    void reset();
    /// The hand, while panning is under way or about to be.
    [[nodiscard]] std::optional<Qt::CursorShape> cursor() const;

private:
    bool dispatch(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    bool key(const QKeyEvent& event);
    void leave();
    void openMenu(QPointF at);
    void scrollTowardsPointer();
    /// Tells the tool again where the pointer is, as when the scene moved under it.
    void repeatMove();
    void sendToTool(void (Tool::*receive)(const PointerEvent&), Button button);
    [[nodiscard]] std::shared_ptr<Tool> tool() const;

    MapView& m_view;
    std::vector<Interceptor> m_interceptors;
    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    Button m_toolButton = Button::None;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_spaceHeld = false;
    double m_wheelSteps = 0;
    QPointer<QMenu> m_menu;
    QTimer m_edgeScroll;
};

} // namespace sightline::ui
