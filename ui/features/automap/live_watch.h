#pragma once

#include "core/automap/automapper.h"
#include "ui/workspace/per_map.h"
#include "ui/workspace/workspace.h"

namespace sightline::ui {

/// Tells when a map's live layers are not what their rules make, or cannot be made, and offers to mend that. When rules
/// change it offers to restyle the other maps that have them.
class LiveWatch {
public:
    LiveWatch(Workspace& workspace, automap::Automapper& automapper);
    ~LiveWatch();

    /// Makes the live layers of all maps of the game again that share a rule map with `open`, or that `open` is the
    /// rule map of. It shows what would change first.
    void restyleGame(OpenMap& open);

    /// The rules of the current map's live layers may have changed.
    Signal<> rulesChanged;

private:
    struct State;

    void checkSoon(OpenMap& open, bool looksAtCells);
    void check(OpenMap& open);
    void report(OpenMap& open, const std::map<LayerId, CellSet>& stale);
    void offerRestyling(OpenMap& open);
    [[nodiscard]] std::set<std::filesystem::path> ruleMapsOf(OpenMap& open);
    [[nodiscard]] std::size_t countOtherUsers(OpenMap& open);

    Workspace& m_workspace;
    automap::Automapper& m_automapper;
    PerMap<State> m_states;
    automap::RuleSet m_restyledWith; ///< All maps were last made again by these, so they need no offer.
    std::vector<Connection> m_listening;
};

/// Makes all of the map's live layers again, as an undo step. A failure goes to the editor's notice.
bool remakeLiveLayers(OpenMap& open, automap::Automapper& automapper);

} // namespace sightline::ui
