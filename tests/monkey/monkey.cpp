#include "tests/monkey/monkey.h"

#include "core/geometry/object_geometry.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QThread>
#include <QTimer>

namespace sightline::test {
namespace {

/// What would end the round, or leave the monkey's folder.
bool isForbidden(const QString& name)
{
    static const QStringList names{
        "file.move",   "file.newLike",   "file.openFolder",      "map.newWorld",     "file.quit",
        "file.recent", "file.restore",   "play.runGame",         "play.gameCommand", "runGame",
        "restart",     "scripts.folder", "scripts.projectFolder"};
    return names.contains(name);
}

bool mayPoke(const QWidget* widget)
{
    for (const QObject* each = widget; each; each = each->parent()) {
        if (isForbidden(each->objectName()))
            return false;
    }
    return widget->isEnabled() && !widget->visibleRegion().isEmpty() &&
           (widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") ||
            widget->inherits("QTabBar") || widget->children().isEmpty()) &&
           !widget->inherits("QLabel");
}

QString nameOfWidget(const QWidget& widget)
{
    return QString("%1 \"%2%3\"").arg(widget.metaObject()->className(), widget.objectName(), widget.accessibleName());
}

QWindow* keyWindow()
{
    return QApplication::focusWindow();
}

} // namespace

void Monkey::run(int moves)
{
    m_movesLeft = moves;
    QTimer::singleShot(0, &m_loop, [this] { tick(); });
    m_loop.exec();
}

void Monkey::tick()
{
    const int level = QThread::currentThread()->loopLevel();
    // Qt Test lets timers fire in the middle of an event, which a real keyboard cannot interrupt.
    const bool mayAct = m_busyLevels.empty() || level > m_busyLevels.back();
    if (mayAct && m_busyLevels.empty() && m_events.empty() && m_movesLeft == 0 && !frontWindow())
        return m_loop.quit();
    QTimer::singleShot(0, &m_loop, [this] { tick(); });
    if (!mayAct)
        return;
    if (m_events.empty())
        planMove();
    if (m_events.empty())
        return;
    const std::function<void()> event = std::move(m_events.front());
    m_events.pop_front();
    m_busyLevels.push_back(level);
    event();
    m_busyLevels.pop_back();
}

QWidget* Monkey::frontWindow() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    if (QWidget* modal = QApplication::activeModalWidget())
        return modal;
    const QList<QDialog*> dialogs = m_window.window().findChildren<QDialog*>();
    const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
    return shown == dialogs.end() ? nullptr : *shown;
}

void Monkey::planMove()
{
    QWidget* front = frontWindow();
    if (front && (m_movesLeft == 0 || qobject_cast<QFileDialog*>(front) || isForbidden(front->objectName()) ||
                  m_dice.oneIn(25))) {
        log("close " + nameOfWidget(*front));
        m_events.emplace_back([front] {
            if (auto* dialog = qobject_cast<QDialog*>(front))
                dialog->reject();
            else
                front->close();
        });
        return;
    }
    if (m_movesLeft == 0)
        return;
    // With no window manager, nobody else hands the keyboard on when a dialog opens or closes.
    if (QWidget* top = front ? front : &m_window.window(); top->windowType() != Qt::Popup && !top->isActiveWindow()) {
        m_events.emplace_back([top] {
            top->activateWindow();
            QApplication::processEvents();
        });
        if (!std::exchange(m_isActivating, true))
            return;
    }
    m_isActivating = false;
    --m_movesLeft;
    const int roll = m_dice.between(0, 99);
    if (roll < 12)
        planTyping();
    else if (front)
        planPoke(*front);
    else if (roll < 16 || !m_window.bench().workspace().currentFile())
        planTabMove();
    else if (roll < 18 && m_window.bench().current())
        planLayeredStamp();
    else if (roll < 46)
        planAction();
    else if (roll < 80)
        planMapGesture();
    else
        planPoke(m_window.window());
}

void Monkey::planAction()
{
    auto entries = m_window.bench().actions().entries();
    const bool tool = m_dice.oneIn(3);
    std::erase_if(entries, [&](const ui::ActionTable::Entry* entry) {
        return !entry->action->isEnabled() || isForbidden(entry->row.id) ||
               (!m_closesTabs && entry->row.id.startsWith("file.close")) || entry->row.fill ||
               (tool && entry->row.menu != ui::Menu::Tools && entry->row.menu != ui::Menu::Edit);
    });
    if (entries.empty())
        return planTabMove();
    const ui::ActionTable::Entry* entry = oneOf(entries);
    log("action " + entry->row.id);
    if (const QKeySequence key = entry->action->shortcut(); !key.isEmpty() && m_dice.oneIn(3))
        planKey(key[0].key(), key[0].keyboardModifiers());
    else
        m_events.emplace_back([action = entry->action] {
            // The press before it may have opened a dialog, behind which no user can reach the menus.
            if (!QApplication::activeModalWidget())
                action->trigger();
        });
}

void Monkey::planTabMove()
{
    ui::Workspace& workspace = m_window.bench().workspace();
    if (m_closesTabs && workspace.tabs().size() > 1 && m_dice.oneIn(6)) {
        log("close the tab");
        return planKey(Qt::Key_W, Qt::ControlModifier);
    }
    const std::filesystem::path file = oneOf(m_files);
    log("go to " + ui::toQt(file.filename()));
    m_events.emplace_back([this, &workspace, file] {
        workspace.open(file);
        m_window.settle();
    });
}

void Monkey::planLayeredStamp()
{
    log("select several layers, and take a stamp");
    std::vector<LayerId> ids;
    m_window.map().forEachLayer([&](const Layer& layer) {
        if (!m_dice.oneIn(4))
            ids.push_back(layer.id);
    });
    if (ids.empty())
        return;
    m_window.editor().selectLayers(ids, ids.front());
    m_window.bench().tools().choose("tool.stamp");
    m_window.canvas().fitMap();
    QWidget& surface = *m_window.canvas().viewport();
    const QRect shown = m_window.canvas().viewTransform().toScreen(mapBounds(m_window.map())).toRect() & surface.rect();
    const QPoint to = somewhereIn(shown);
    planMouse(QTest::MousePress, surface, somewhereIn(shown), Qt::RightButton, {});
    planMouse(QTest::MouseMove, surface, to, Qt::NoButton, {});
    planMouse(QTest::MouseRelease, surface, to, Qt::RightButton, {});
    if (m_dice.oneIn(2))
        return;
    // A name that is taken offers a variation.
    m_events.emplace_back([this] { m_window.bench().actions().trigger("stamps.save"); });
    m_events.emplace_back([name = oneOf(QStringList{"house", "<b>Дом/1</b>"})] {
        if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
            dialog->setTextValue(name);
            dialog->accept();
        }
    });
}

void Monkey::planMapGesture()
{
    QList<ui::MapView*> views = m_window.window().findChildren<ui::MapView*>();
    views.removeIf([](const ui::MapView* view) { return view->visibleRegion().isEmpty() || !view->openMap(); });
    if (views.isEmpty())
        return planAction();
    ui::MapView& view = views.contains(&m_window.canvas()) && !m_dice.oneIn(8) ? m_window.canvas() : *oneOf(views);
    const Map& map = view.openMap()->map();
    const QRect all = view.viewport()->rect();
    // Mostly on an object or in the map, where something happens.
    std::vector<QRectF> targets;
    if (m_dice.oneIn(2)) {
        map.forEachObject([&](const Layer&, const Object& object) {
            targets.push_back(view.viewTransform().toScreen(objectBounds(map, Projection(map.grid), object)));
        });
    }
    const QRectF target = targets.empty() ? view.viewTransform().toScreen(mapBounds(map)) : oneOf(targets);
    const QRect shown = (target.adjusted(-3, -3, 3, 3) & all).toRect() & all;
    if (shown.isEmpty() && targets.empty() && !m_dice.oneIn(4))
        m_events.emplace_back([this] { m_window.canvas().fitMap(); });
    planGesture(*view.viewport(), somewhereIn(shown.isEmpty() || m_dice.oneIn(10) ? all : shown));
}

void Monkey::planPoke(QWidget& holder)
{
    if (auto* menu = qobject_cast<QMenu*>(&holder); menu && !menu->isEmpty()) {
        QAction* row = oneOf(menu->actions());
        const QPoint at = menu->actionGeometry(row).center();
        log("menu row " + row->text());
        if (isForbidden(row->objectName()))
            return planKey(Qt::Key_Escape);
        planMouse(QTest::MouseMove, *menu, at, Qt::NoButton, {});
        planMouse(QTest::MousePress, *menu, at, Qt::LeftButton, {});
        return planMouse(QTest::MouseRelease, *menu, at, Qt::LeftButton, {});
    }
    QList<QWidget*> widgets = holder.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return widget->window() != &holder || !mayPoke(widget); });
    if (widgets.isEmpty())
        return planKey(Qt::Key_Escape);
    QWidget* widget = oneOf(widgets);
    // A list is one widget among a hundred buttons, but has many rows.
    for (int again = 0; again < 2 && !widget->inherits("QAbstractScrollArea"); ++again)
        widget = oneOf(widgets);
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget))
        widget = area->viewport();
    QRect area = widget->rect();
    if (const auto* list = qobject_cast<QAbstractItemView*>(widget->parent()); list && list->model())
        area.setHeight(std::min(area.height(), 24 * (list->model()->rowCount() + 1)));
    planGesture(*widget, somewhereIn(area));
}

void Monkey::planGesture(QWidget& surface, QPoint from)
{
    const auto button = oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                         Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    const Qt::KeyboardModifiers modifiers = someModifiers();
    const int kind = m_dice.between(0, 9);
    const bool onMap = qobject_cast<ui::MapView*>(surface.parent());
    log(QString("gesture %1, button %2, modifiers %3, at %4,%5 in %6 of %7")
            .arg(kind)
            .arg(uint{button})
            .arg(modifiers.toInt(), 0, 16)
            .arg(from.x())
            .arg(from.y())
            .arg(nameOfWidget(surface), nameOfWidget(*surface.parentWidget())));
    if (kind == 0) {
        m_events.emplace_back([widget = QPointer(&surface), from, modifiers, turn = m_dice.between(-2, 2) * 120] {
            if (!widget)
                return;
            QWheelEvent wheel(from, widget->mapToGlobal(from), {}, {0, turn}, {}, modifiers, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &wheel);
        });
        return;
    }
    if (kind == 1)
        return planMouse(QTest::MouseDClick, surface, from, Qt::LeftButton, modifiers);
    planMouse(QTest::MousePress, surface, from, button, modifiers);
    // A dragged tab would take its dock out into a window, which needs a window manager.
    const bool drags = kind >= (onMap ? 5 : 8) && !qobject_cast<QTabBar*>(&surface);
    for (int moves = drags ? m_dice.between(1, 3) : 0; moves > 0; --moves) {
        from = somewhereIn({from - QPoint(90, 90), from + QPoint(90, 90)});
        planMouse(QTest::MouseMove, surface, from, Qt::NoButton, modifiers);
        // A key in mid-drag is where editors break.
        if (m_dice.oneIn(12))
            m_dice.oneIn(2) ? planAction() : planKey(Qt::Key_Escape);
    }
    planMouse(QTest::MouseRelease, surface, from, button, modifiers);
}

void Monkey::planTyping()
{
    const QWidget* focus = QApplication::focusWidget();
    if (focus && focus->testAttribute(Qt::WA_InputMethodEnabled) && !focus->inherits("QGraphicsView") &&
        !m_dice.oneIn(3)) {
        const QString text = m_dice.oneIn(2) ? QString::number(m_dice.between(-4, 70))
                                             : oneOf(QStringList{"coin", "player", "Ключ_{n}", "<b>a&b</b>", "1e99", "",
                                                                 "(", "\"'\\", "0.5", "#ff8800", "Coin", "石 %1"});
        log("type " + text);
        if (m_dice.oneIn(2))
            planKey(Qt::Key_A, Qt::ControlModifier);
        m_events.emplace_back([text] {
            QInputMethodEvent typed;
            typed.setCommitString(text);
            if (QWidget* field = QApplication::focusWidget())
                QApplication::sendEvent(field, &typed);
        });
        return planKey(oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_End}));
    }
    const Qt::Key key =
        oneOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape,
                         Qt::Key_Space, Qt::Key_Tab, Qt::Key_Delete, Qt::Key_Backspace});
    log("key " + QKeySequence(key).toString());
    planKey(key, m_dice.oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
}

void Monkey::planKey(int key, Qt::KeyboardModifiers modifiers)
{
    for (const QTest::KeyAction action : {QTest::Press, QTest::Release}) {
        m_events.emplace_back([=] {
            const QEvent::Type type = action == QTest::Press ? QEvent::KeyPress : QEvent::KeyRelease;
            if (QWindow* window = keyWindow())
                qt_handleKeyEvent(window, type, key, modifiers, key == Qt::Key_Space ? " " : "");
        });
    }
}

void Monkey::planMouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::MouseButton button,
                       Qt::KeyboardModifiers modifiers)
{
    m_events.emplace_back(
        [=, this, target = QPointer(widget.window()->windowHandle()), global = widget.mapToGlobal(at)] {
            // A release must arrive somewhere, or the button would stay down.
            QWindow* window = target && target->isVisible() ? target.data() : m_window.window().windowHandle();
            if (window == target || action == QTest::MouseRelease)
                QTest::mouseEvent(action, window, button, modifiers, window->mapFromGlobal(global));
        });
}

QPoint Monkey::somewhereIn(const QRect& area)
{
    const int x = m_dice.between(area.left(), std::max(area.left(), area.right()));
    return {x, m_dice.between(area.top(), std::max(area.top(), area.bottom()))};
}

Qt::KeyboardModifiers Monkey::someModifiers()
{
    Qt::KeyboardModifiers modifiers;
    for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
        modifiers.setFlag(modifier, m_dice.oneIn(8));
    return modifiers;
}

} // namespace sightline::test
