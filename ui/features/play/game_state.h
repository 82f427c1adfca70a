#pragma once

#include "core/play/live_game.h"
#include "core/play/playthrough.h"
#include "ui/workspace/open_map.h"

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

/// The object's name, else its class, else its shape and id.
[[nodiscard]] QString entityName(const Map& map, const Object& object);
/// The names of the usual screens are English in the settings file, and translated only when shown.
[[nodiscard]] QString screenName(const Screen& screen);

} // namespace sightline::ui
