#pragma once

#include "tests/support/random_map.h"
#include "tests/ui/window_fixture.h"

#include <QPointer>
#include <QWindow>

#include <deque>

namespace sightline::test {

/// Uses the window at random, through the same path as a mouse and a keyboard: actions, gestures on the canvas, clicks
/// and typing in docks, menus and dialogs. The dice decide what it does; the machine's speed decides when background
/// work finishes in between. It cancels the dialogs that would reach outside its folder or start a program.
class Monkey {
public:
    /// It opens and closes `files` as it likes.
    Monkey(WindowFixture& window, Dice& dice, std::vector<std::filesystem::path> files)
        : m_window(window), m_dice(dice), m_files(std::move(files))
    {}

    /// Returns after that many moves, once every menu and dialog is closed and no button is held.
    void run(int moves);

    /// Gets each move in words, before it is made.
    std::function<void(const QString&)> log;

private:
    void tick();
    void planMove();
    void planAction();
    void planGesture(QWidget& surface, QPoint from);
    /// Chance alone would hardly ever select several layers, take them and name the stamp.
    void planLayeredStamp();
    void planMapGesture();
    void planTabMove();
    void planPoke(QWidget& holder);
    void planTyping();
    void planKey(int key, Qt::KeyboardModifiers modifiers = {});
    void planMouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::MouseButton button,
                   Qt::KeyboardModifiers modifiers);
    [[nodiscard]] QWidget* frontWindow() const;
    [[nodiscard]] QPoint somewhereIn(const QRect& area);
    [[nodiscard]] Qt::KeyboardModifiers someModifiers();
    template <typename Items>
    [[nodiscard]] auto oneOf(const Items& items)
    {
        return *std::next(std::begin(items), m_dice.between(0, static_cast<int>(std::size(items)) - 1));
    }

    WindowFixture& m_window;
    Dice& m_dice;
    std::vector<std::filesystem::path> m_files;
    /// Closing a tab ends its history, so half of the rounds seldom do, and have the more to undo.
    bool m_closesTabs = m_dice.oneIn(2);
    int m_movesLeft = 0;
    bool m_isActivating = false;
    /// The single events of the present move. One of them may open a dialog with an event loop of its own, in which the
    /// rest go on.
    std::deque<std::function<void()>> m_events;
    std::vector<int> m_busyLevels; ///< The levels of the event loops in which an event is being handled.
    QEventLoop m_loop;
};

} // namespace sightline::test
