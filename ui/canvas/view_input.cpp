#include "ui/canvas/view_input.h"

#include <QMenu>
#include <QMouseEvent>

namespace sightline::ui {
namespace {

Button toolButtonOf(Qt::MouseButton button)
{
    return button == Qt::LeftButton ? Button::Left : button == Qt::RightButton ? Button::Right : Button::None;
}

std::optional<Key> toolKeyOf(int key)
{
    static const std::map<int, Key> keys{
        {Qt::Key_Left, Key::Left},     {Qt::Key_Right, Key::Right},         {Qt::Key_Up, Key::Up},
        {Qt::Key_Down, Key::Down},     {Qt::Key_Return, Key::Enter},        {Qt::Key_Enter, Key::Enter},
        {Qt::Key_Escape, Key::Escape}, {Qt::Key_Backspace, Key::Backspace}, {Qt::Key_Delete, Key::Delete}};
    const auto found = keys.find(key);
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

Qt::KeyboardModifier modifierOfKey(int key)
{
    return key == Qt::Key_Shift     ? Qt::ShiftModifier
           : key == Qt::Key_Control ? Qt::ControlModifier
           : key == Qt::Key_Alt     ? Qt::AltModifier
                                    : Qt::NoModifier;
}

} // namespace

ViewInput::ViewInput(MapView& view) : m_view(view)
{
    m_edgeScroll.setInterval(16);
    m_edgeScroll.callOnTimeout([this] { scrollTowardsPointer(); });
}

bool ViewInput::handle(QEvent& event)
{
    if (event.type() == QEvent::MouseMove || event.type() == QEvent::MouseButtonPress)
        m_view.openMap()->setPointer(m_view.viewTransform().toScene(static_cast<QMouseEvent&>(event).position()));
    for (auto intercept = m_interceptors.rbegin(); intercept != m_interceptors.rend(); ++intercept) {
        if ((*intercept)(event))
            return true;
    }
    return m_view.openMap() && dispatch(event);
}

bool ViewInput::dispatch(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event); pinch.gestureType() == Qt::ZoomNativeGesture)
            m_view.zoomTo(m_view.viewTransform().zoom * (1 + pinch.value()), pinch.position());
        return true;
    case QEvent::ShortcutOverride: {
        const int pressed = static_cast<QKeyEvent&>(event).key();
        const bool wanted = (pressed == Qt::Key_Delete && tool() && tool()->usesDeleteKey()) ||
                            (pressed == Qt::Key_Escape && m_toolButton != Button::None);
        event.setAccepted(wanted);
        return wanted;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::ContextMenu:
        if (static_cast<QContextMenuEvent&>(event).reason() == QContextMenuEvent::Keyboard)
            openMenu(m_pointer.value_or(m_view.viewport()->rect().center()));
        return true;
    case QEvent::FocusOut:
        // The release will go to whatever took the focus.
        if (m_toolButton != Button::None)
            m_view.openMap()->cancelGesture();
        reset();
        return false;
    case QEvent::Leave:
        leave();
        return false;
    default:
        return false;
    }
}

void ViewInput::reset()
{
    m_toolButton = Button::None;
    m_panButton = Qt::NoButton;
    m_spaceHeld = false;
    m_edgeScroll.stop();
}

std::optional<Qt::CursorShape> ViewInput::cursor() const
{
    if (m_panButton != Qt::NoButton)
        return Qt::ClosedHandCursor;
    return m_spaceHeld ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

void ViewInput::press(const QMouseEvent& event)
{
    m_view.setFocus(Qt::MouseFocusReason);
    m_pointer = event.position();
    m_modifiers = event.modifiers();
    const Button button = toolButtonOf(event.button());
    if (event.button() == Qt::MiddleButton || (button == Button::Left && m_spaceHeld)) {
        m_panButton = event.button();
    } else if (m_toolButton != Button::None) {
        // The other button takes a drag back.
        if (button != Button::None) {
            m_toolButton = Button::None;
            m_view.openMap()->cancelGesture();
        }
    } else if (button == Button::Right && !(tool() && tool()->usesRightButton())) {
        openMenu(event.position());
    } else if (button != Button::None) {
        m_toolButton = button;
        sendToTool(event.type() == QEvent::MouseButtonDblClick ? &Tool::doubleClick : &Tool::press, button);
    }
}

void ViewInput::move(const QMouseEvent& event)
{
    const QPointF before = std::exchange(m_pointer, event.position()).value_or(event.position());
    m_modifiers = event.modifiers();
    if (m_panButton != Qt::NoButton)
        return m_view.panBy(before - event.position());
    repeatMove();
    if (m_toolButton != Button::None && !m_view.camera() && !m_edgeScroll.isActive())
        m_edgeScroll.start();
}

void ViewInput::release(const QMouseEvent& event)
{
    m_pointer = event.position();
    m_modifiers = event.modifiers();
    if (event.button() == m_panButton)
        m_panButton = Qt::NoButton;
    else if (m_toolButton != Button::None && toolButtonOf(event.button()) == m_toolButton)
        sendToTool(&Tool::release, std::exchange(m_toolButton, Button::None));
}

void ViewInput::wheel(const QWheelEvent& event)
{
    m_pointer = event.position();
    if (event.modifiers() & Qt::ControlModifier) {
        // A touchpad sends fractions of a notch.
        m_wheelSteps += event.angleDelta().y() / 120.0;
        const int steps = static_cast<int>(m_wheelSteps);
        m_wheelSteps -= steps;
        m_view.zoomBy(steps, event.position());
    } else {
        const QPointF pixels = event.pixelDelta().isNull() ? QPointF(event.angleDelta()) * 0.6 : event.pixelDelta();
        m_view.panBy(event.modifiers() & Qt::ShiftModifier && pixels.x() == 0 ? -pixels.transposed() : -pixels);
    }
    repeatMove();
}

bool ViewInput::key(const QKeyEvent& event)
{
    const bool down = event.type() == QEvent::KeyPress;
    if (const auto modifier = modifierOfKey(event.key()); modifier != Qt::NoModifier) {
        m_modifiers.setFlag(modifier, down);
        repeatMove();
        return false;
    }
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat())
            m_spaceHeld = down && !m_view.camera();
        return true;
    }
    const auto pressed = toolKeyOf(event.key());
    if (!down || !pressed)
        return false;
    if (pressed == Key::Escape && m_toolButton != Button::None) {
        m_toolButton = Button::None;
        m_view.openMap()->cancelGesture();
        return true;
    }
    const Modifiers modifiers = m_view.pointerEvent({}, Button::None, event.modifiers()).modifiers;
    if (const auto active = tool(); active && active->key(*pressed, modifiers)) {
        m_view.openMap()->overlaysChanged.notify();
    } else if (pressed == Key::Escape) {
        m_view.escaped.notify();
    } else {
        const double step = modifiers.shift ? 256 : 48;
        m_view.panBy(
            QPointF((pressed == Key::Right) - (pressed == Key::Left), (pressed == Key::Down) - (pressed == Key::Up)) *
            step);
        repeatMove();
    }
    return true;
}

void ViewInput::leave()
{
    if (m_toolButton != Button::None || (m_menu && m_menu->isVisible()))
        return;
    m_pointer.reset();
    m_view.openMap()->setPointer(std::nullopt);
    if (const auto active = tool()) {
        active->leave();
        m_view.openMap()->overlaysChanged.notify();
    }
}

void ViewInput::openMenu(QPointF at)
{
    m_menu = new QMenu(&m_view);
    m_menu->setAttribute(Qt::WA_DeleteOnClose);
    const Point scene = m_view.viewTransform().toScene(at);
    m_view.openMap()->setPointer(scene);
    m_view.fillMenu(*m_menu, scene);
    if (m_menu->isEmpty())
        m_menu->deleteLater();
    else
        m_menu->popup(m_view.viewport()->mapToGlobal(at.toPoint()));
}

void ViewInput::scrollTowardsPointer()
{
    if (!m_pointer || m_toolButton == Button::None)
        return m_edgeScroll.stop();
    const auto beyond = [](double at, int size) { return std::clamp(at - std::clamp<double>(at, 0, size), -90., 90.); };
    const QSize size = m_view.viewport()->size();
    const QPointF outside(beyond(m_pointer->x(), size.width()), beyond(m_pointer->y(), size.height()));
    if (outside.isNull())
        return m_edgeScroll.stop();
    m_view.panBy(outside / 3);
    repeatMove();
}

void ViewInput::repeatMove()
{
    if (!m_pointer)
        return;
    m_view.openMap()->setPointer(m_view.viewTransform().toScene(*m_pointer));
    sendToTool(&Tool::move, m_toolButton);
}

void ViewInput::sendToTool(void (Tool::*receive)(const PointerEvent&), Button button)
{
    if (const auto active = tool(); active && m_pointer) {
        ((*active).*receive)(m_view.pointerEvent(*m_pointer, button, m_modifiers));
        if (OpenMap* open = m_view.openMap())
            receive == &Tool::move ? open->toolMoved.notify() : open->overlaysChanged.notify();
    }
}

std::shared_ptr<Tool> ViewInput::tool() const
{
    return m_view.options().tools ? m_view.openMap()->tool() : nullptr;
}

} // namespace sightline::ui
