#pragma once

#include "core/setup/set_up.h"
#include "ui/features/play/game_state.h"
#include "ui/workspace/per_map.h"
#include "ui/workspace/workspace.h"

#include <QObject>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace sightline::ui {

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
    /// The same, but only if it knows nothing yet, or if the game reaches beyond the folder that was read.
    void waitForFirstGuess();
    /// Whoever has moved a player without an edit calls it.
    void announce();

    /// Whether changes of the settings hold for the current map alone.
    [[nodiscard]] bool isForOneMap() const { return m_isForOneMap; }
    void setForOneMap(bool on);
    /// For a change that the set-up, the Play dock or their tools make in the current map.
    [[nodiscard]] SettingsScope scope();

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
    bool m_isForOneMap = false;
    QTimer m_soon;
    Job m_guessing;
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
