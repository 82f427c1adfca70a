#pragma once

#include "core/proof/route.h"
#include "ui/features/play/playing/maps_ahead.h"
#include "ui/features/play/playing/play_keys.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace sightline::ui {

/// Runs the game in the canvas: it keeps the time, follows the player from map to map, and brings the editor back
/// afterwards. A map that is only walked through loses its tab again.
class PlayMode : public QObject {
public:
    PlayMode(Workbench& bench, Games& games);

    /// From where the player or its stand-in is, or from a point of the scene.
    void start(std::optional<Point> from = {});
    /// Plays a route of the proof that is shown, from where it last comes into the current map. A key of the user's
    /// takes over.
    void watch(const Route& route, const QString& title);
    void stop();
    [[nodiscard]] bool isPlaying() const { return m_run != nullptr; }

    /// A game began or ended.
    Signal<> switched;
    /// There is a new frame to show.
    Signal<> moved;

private:
    [[nodiscard]] MapSource mapsAhead();
    void begin(Result<Journey> journey, std::optional<Point> from);
    /// The clock stops while the game is at rest.
    void wake();
    void tick();
    /// These return false if the game has had to stop.
    bool followEdits();
    bool followPlayer();
    void enter(OpenMap& open);
    void leave();
    void showFrame();
    void showHint();
    /// Of a guess that is unsure, once.
    void askAboutGenre();

    Workbench& m_bench;
    Games& m_games;
    MapsAhead m_ahead;
    PlayKeys m_keys;
    OpenMap* m_open = nullptr;
    bool m_hasWalkedOn = false; ///< It is not the map that the game began in.
    bool m_isVisit = false;     ///< The game itself has opened it.
    bool m_isChangingMaps = false;
    std::unique_ptr<Playthrough> m_run;
    std::optional<Point> m_from;
    int m_revision = 0; ///< Of the `GameState` that is staged.
    ViewOptions m_editingOptions;
    Controls m_controls;
    std::set<std::filesystem::path> m_askedGames;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owed = 0; ///< Steps.
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
