#pragma once

#include "core/play/simulation.h"

namespace sightline {

/// The path of the middle of the player's box. A fall out of the map starts a new line.
using Trail = std::vector<std::vector<Point>>;

/// A simulation as it is shown: a copy of the map with the player moved, at any moment between two steps.
class Playthrough {
public:
    struct Touch {
        ObjectId id = ObjectId::None;
        int step = 0;
    };

    /// `objects` indexes the stage's map.
    Playthrough(std::unique_ptr<Stage> stage, ObjectIndex objects);

    void step(Keys keys);
    void restage(std::unique_ptr<Stage> stage, ObjectIndex objects);
    /// Goes to the moment `share` of the way from the step before the last to the last. Returns whether the player or
    /// the camera moved.
    bool show(double share);

    /// Whether nothing has moved for so long that, without a key, nothing will.
    [[nodiscard]] bool isAtRest() const { return m_stillSteps > 2 * stepsPerSecond; }

    [[nodiscard]] const Simulation& game() const { return m_game; }
    [[nodiscard]] const Map& map() const { return m_map; }
    [[nodiscard]] const ObjectIndex& objects() const { return m_objects; }
    /// The box that collides.
    [[nodiscard]] Rect box() const { return m_game.stage().collider().boxAt(m_shown.at); }
    [[nodiscard]] const Rect& camera() const { return m_shown.camera; }
    [[nodiscard]] const Trail& trail() const { return m_trail; }
    [[nodiscard]] const std::vector<Touch>& touches() const { return m_touches; }

private:
    struct Moment {
        Point at{};
        Rect camera{};
        bool mirrored = false;

        bool operator==(const Moment&) const = default;
    };

    void record();
    void movePlayer();

    Simulation m_game;
    Map m_map;
    ObjectIndex m_objects;
    Moment m_before;
    Moment m_last;
    Moment m_shown;
    Trail m_trail;
    std::vector<Touch> m_touches;
    int m_stillSteps = 0;
};

} // namespace sightline
