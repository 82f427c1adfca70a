#pragma once

#include "core/play/controls.h"
#include "ui/features/play/game_state.h"
#include "ui/workbench/workbench.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;

namespace sightline::ui {

/// Runs the game in the canvas: it takes the keys, keeps the time, and brings the editor back afterwards.
class PlayMode : public QObject {
public:
    PlayMode(Workbench& bench, Games& games);

    /// From where the player is, or from a point of the scene. A map without a player starts at an object
    /// such as `Spawn`, or else in the canvas's middle.
    void start(std::optional<Point> from = {});
    /// Plays the route that the search found to the object. A key of the user's takes over from it.
    void watch(ObjectId id);
    void stop();
    [[nodiscard]] bool isPlaying() const { return m_run != nullptr; }

    /// A game began or ended.
    Signal<> switched;
    /// There is a new frame to show.
    Signal<> moved;

protected:
    /// While a game is under way its keys steer it from anywhere in the window, except where text is typed.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handleKey(const QKeyEvent& event);
    /// The clock stops while the game is at rest.
    void wake();
    void tick();
    void showFrame();
    void showNotices();
    /// One without text is hidden.
    void showBanner(const std::string& id, Banner banner);

    Workbench& m_bench;
    Games& m_games;
    OpenMap* m_open = nullptr;
    std::unique_ptr<Playthrough> m_run;
    std::optional<Point> m_from;
    int m_revision = 0; ///< Of the `GameState` that is staged.
    ViewOptions m_editingOptions;
    Controls m_controls;
    std::map<std::string, QString> m_said; ///< By banner, so that one that was dismissed stays away.
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owed = 0; ///< Steps.
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
