#pragma once

#include "core/play/live_game.h"
#include "core/play/playthrough.h"
#include "core/setup/set_up.h"
#include "ui/workspace/per_map.h"
#include "ui/workspace/workspace.h"

namespace sightline::ui {

struct RouteSurvey;

/// With what the window has played and searched in the map.
class GameState : public LiveGame {
public:
    explicit GameState(OpenMap& open);

    /// The game that is under way, if there is one.
    const Playthrough* playing = nullptr;
    /// Of the last game.
    Trail trail;
    std::vector<ObjectId> touched;
    /// The last search that finished; it may be of an earlier revision.
    std::shared_ptr<const RouteSurvey> survey;

private:
    Connection m_forgettingTrail;
    Connection m_rereadingPixels;
};

/// A game with what was guessed of it.
struct GuessedGame {
    std::shared_ptr<const Game> game{};
    std::shared_ptr<const SetUp> setUp{};
};

/// The `GameState` of each open map. It works the current map's game out on another thread, again after each change
/// that may bear on that, and tells the state.
class Games : public QObject {
    Q_OBJECT

public:
    Games(Workspace& workspace, QObject* parent);

    [[nodiscard]] GameState& of(OpenMap& open) { return m_states.of(open); }
    /// There must be a current map.
    [[nodiscard]] GameState& current() { return of(*m_workspace.current()); }

    /// That of the current map, as far as it is known. A map that has no file is a game by itself.
    [[nodiscard]] const GuessedGame& guessed() const { return m_guessed; }
    /// Nothing unless the map is a part of `guessed`.
    [[nodiscard]] std::optional<GameKnowledge> knowledgeFor(const std::filesystem::path& map) const;
    /// Waits until the current map's state knows all.
    void catchUp();
    /// Whoever has moved a player without an edit calls it.
    void announce();

    /// Whether changes of the settings hold for the current map alone.
    [[nodiscard]] bool isForOneMap() const { return m_workspace.store().keepsSettingsToOneMap; }
    void setForOneMap(bool on);

    /// The current map is another, was edited, or has news of its game or its player's place.
    Signal<> changed;

private:
    void guessIfNeeded();
    void guess(const std::function<std::shared_ptr<const Game>()>& read, std::optional<MovementModel> model);
    void teachCurrent();

    Workspace& m_workspace;
    PerMap<GameState> m_states;
    GuessedGame m_guessed;
    const OpenMap* m_loneMap = nullptr; ///< Set while `m_guessed` is of that map alone. It is only compared.
    bool m_isOutdated = false;
    QTimer m_soon;
    Job m_guessing;
    std::vector<Connection> m_listening;
};

/// The object's name, else its class, else its shape and id.
[[nodiscard]] QString entityName(const Map& map, const Object& object);
/// The names of the usual screens are English in the settings file, and translated only when shown.
[[nodiscard]] QString screenName(const Screen& screen);

} // namespace sightline::ui
