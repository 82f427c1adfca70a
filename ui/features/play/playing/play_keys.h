#pragma once

#include "core/play/controls.h"
#include "ui/workbench/workbench.h"

#include <QEvent>
#include <QObject>

class QKeyEvent;
namespace sightline::ui {

/// While a game is under way it has the keyboard, from anywhere in the window, except where text is typed. Of the
/// editor's keys only those of the File, Play and Help menus, Undo and Redo, and the tools for the game's settings
/// work.
class PlayKeys : public QObject {
public:
    explicit PlayKeys(Workbench& bench) : m_bench(bench) {}

    void take();
    /// A key that is still held then does not reach the editor.
    void giveBack() { m_isTaken = false; }

    /// With a number that tells apart two keys that do the same.
    Signal<int, Control> pressed;
    Signal<int> released;
    /// The releases will go to another window.
    Signal<> lost;
    Signal<> restartAsked;
    Signal<> escaped;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isLeftToEditor(const QKeyEvent& event) const;
    void handle(const QKeyEvent& event);

    Workbench& m_bench;
    bool m_isTaken = false;
};

} // namespace sightline::ui
