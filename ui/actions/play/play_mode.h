#pragma once

#include "ui/actions/workbench.h"
#include "ui/workspace/play/game_state.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

class QKeyEvent;

namespace sightline::ui {

/// Runs the game in the canvas: it takes the keys, keeps the time, and brings the editor back afterwards.
class PlayMode {
public:
    explicit PlayMode(Workbench& bench);

    /// Lets the view's keys steer the game.
    void takeKeysOf(MapView& view);

    /// From where the player is, or from a point of the scene. A map without a player starts in the canvas's middle.
    void start(std::optional<Point> from = {});
    /// Plays the route that the search found to the object. A key of the user's takes over from it.
    void watch(ObjectId id);
    void stop();
    [[nodiscard]] bool isPlaying() const { return m_run != nullptr; }

    /// A game began or ended.
    Signal<> switched;
    /// There is a new frame to show.
    Signal<> moved;

private:
    bool intercept(QEvent& event);
    void handleKey(const QKeyEvent& event);
    void tick();
    [[nodiscard]] Keys nextKeys();
    void showFrame();
    void showNotices();

    Workbench& m_bench;
    OpenMap* m_open = nullptr;
    std::unique_ptr<Playthrough> m_run;
    std::optional<Point> m_from;
    int m_revision = 0; ///< Of the `GameState` that is staged.
    ViewOptions m_editingOptions;
    std::deque<InputRun> m_script;
    std::set<int> m_held;
    std::set<int> m_tapped; ///< Pressed since the last step, so that the briefest tap counts.
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owed = 0; ///< Steps.
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
