#pragma once

#include "core/play/playthrough.h"
#include "ui/workspace/per_map.h"
#include "ui/workspace/workspace.h"

namespace sightline::ui {

struct RouteSurvey;

/// What the window knows of one map as a game. It follows each edit, and works the costly parts out when asked.
class GameState {
public:
    explicit GameState(OpenMap& open);

    [[nodiscard]] const PlayerAndZones& playerAndZones() const { return m_playerAndZones; }
    /// Nothing if the map has no player.
    [[nodiscard]] std::optional<Subject> player() const;
    /// `mapBounds`.
    [[nodiscard]] Rect extent();
    [[nodiscard]] Point nearestInside(Point scene) { return frameAround(scene, {1, 1}, extent()).center(); }
    /// The camera at rest on the player or, if there is none, on `otherwise`.
    [[nodiscard]] Framing framing(Point otherwise = {});
    /// The settings, with the solids guessed if they do not say.
    [[nodiscard]] Settings settings();

    /// These are good until the next edit.
    [[nodiscard]] Solids& solids();
    /// Null if the map cannot be played.
    [[nodiscard]] Stage* stage();
    [[nodiscard]] Result<std::unique_ptr<Stage>> makeStage(std::optional<Point> from);
    /// Differs after each edit, and from every other map's.
    [[nodiscard]] int revision() const { return m_revision; }

    /// The game that is under way, if there is one.
    const Playthrough* playing = nullptr;
    /// Of the last game.
    Trail trail;
    std::vector<ObjectId> touched;
    /// The last search that finished; it may be of an earlier revision.
    std::shared_ptr<const RouteSurvey> survey;

private:
    void follow(const ChangeSet& changes);

    OpenMap& m_open;
    PlayerAndZones m_playerAndZones;
    int m_revision;
    std::optional<Rect> m_extent;
    std::optional<SolidSettings> m_solidSettings;
    std::unique_ptr<Solids> m_solids;
    std::unique_ptr<Stage> m_stage;
    Connection m_following;
};

/// The `GameState` of each open map.
class Games : public QObject {
    Q_OBJECT

public:
    Games(Workspace& workspace, QObject* parent);

    [[nodiscard]] GameState& of(OpenMap& open) { return m_states.of(open); }
    /// There must be a current map.
    [[nodiscard]] GameState& current() { return of(*m_workspace.current()); }

private:
    Workspace& m_workspace;
    PerMap<GameState> m_states;
    Connection m_opening;
};

/// The object's name, else its class, else its shape and id.
[[nodiscard]] QString entityName(const Map& map, const Object& object);
/// The names of the usual screens are English in the settings file, and translated only when shown.
[[nodiscard]] QString screenName(const Screen& screen);

} // namespace sightline::ui
