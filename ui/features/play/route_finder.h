#pragma once

#include "core/proof/coverage.h"
#include "core/proof/game_prover.h"
#include "ui/common/job.h"
#include "ui/workspace/workspace.h"

#include <QImage>
#include <QTimer>

namespace sightline::ui {

class Games;

/// A shade over a part of the scene.
struct Shade {
    Rect area{};
    QImage image{};
};

/// What a proof says of one map, made ready to draw.
struct RouteSurvey {
    std::shared_ptr<const Proof> proof{};
    const MapProof* map = nullptr;
    /// Only the proof of a map by itself has these three.
    int revision = 0; ///< Of the `GameState`.
    Shade reachable{};
    Shade neverSeen{}; ///< What lies outside its area is never seen either.

    static constexpr QRgb neverSeenColor = 0xc0301046;
};

/// While it is wanted, proves the current map or its whole game on another thread, and again shortly after each edit.
/// An edit cancels the search that is under way.
class RouteFinder : public QObject {
public:
    enum class Scope { None, Map, Game };

    RouteFinder(Workspace& workspace, Games& games);

    [[nodiscard]] Scope scope() const { return m_scope; }
    [[nodiscard]] bool showsRoutes() const { return m_scope != Scope::None; }
    [[nodiscard]] bool showsNeverSeen() const { return m_showsNeverSeen; }
    /// What is never seen comes from the proof of one map, so that and the proof of the game exclude each other.
    void show(Scope scope, bool neverSeen);
    [[nodiscard]] bool isSearching() const { return m_searching; }
    /// Why the last search could not be made; empty if it could.
    [[nodiscard]] const std::string& whyFailed() const { return m_failure; }

    /// The last that was finished in this scope, or null. It may be of an earlier revision.
    [[nodiscard]] std::shared_ptr<const Proof> proof() const;
    /// Its alarms at the levels that the settings give them, without those that are accepted.
    [[nodiscard]] const std::vector<Alarm>& alarms() const { return m_alarms; }
    /// Has the settings accept it, so that it is listed no more.
    void accept(const Alarm& alarm);

    /// A search began or ended, or what is shown changed.
    Signal<> changed;

private:
    void followGame();
    void restart(int delay);
    void searchMap();
    void searchGame();
    void gradeAlarms();
    void publish();
    [[nodiscard]] std::filesystem::path settingsFileOf(const Alarm& alarm) const;

    Workspace& m_workspace;
    Games& m_games;
    Scope m_scope = Scope::None;
    bool m_showsNeverSeen = false;
    bool m_searching = false;
    int m_revision = 0; ///< Of the `GameState` when the search was last started anew.
    std::string m_failure;
    std::vector<Alarm> m_alarms;

    std::shared_ptr<GameProver> m_prover;
    std::shared_ptr<const Game> m_provedGame; ///< These two are what the last search of the game was given.
    std::shared_ptr<const SetUp> m_provedSetUp;
    std::shared_ptr<const Proof> m_gameProof;

    QTimer m_pause;
    Job m_search;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
