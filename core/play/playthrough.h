#pragma once

#include "core/draw/game_look.h"
#include "core/play/journey.h"

namespace sightline {

/// The path of the middle of the player's box. A death starts a new line.
using Trail = std::vector<std::vector<Point>>;

/// Takes the pickups and the locks that are done with out of `look`, and puts the platforms where they are at `clock`.
void showRulesAtWork(const Simulation& game, std::uint32_t clock, GameLook& look);

/// A journey as it is shown, at any moment between two steps.
class Playthrough {
public:
    struct Touch {
        ObjectId id = ObjectId::None;
        int step = 0;
    };

    explicit Playthrough(Journey journey);

    /// Returns whether it went through a door or over a seam. The trail and the touches then start anew.
    bool step(Keys keys);
    [[nodiscard]] Status restage(std::shared_ptr<const PlayableMap> map);
    /// Goes to the moment `share` of the way from the step before the last to the last. Returns whether the player or
    /// the camera moved.
    bool show(double share);

    /// Whether nothing has moved for so long that, without a key, nothing will.
    [[nodiscard]] bool isAtRest() const { return m_stillSteps > 2 * stepsPerSecond; }

    [[nodiscard]] const Journey& journey() const { return m_journey; }
    [[nodiscard]] const Simulation& game() const { return m_journey.game(); }
    [[nodiscard]] const Map& map() const { return m_journey.map().map; }
    /// With the player where it is shown.
    [[nodiscard]] const GameLook& look() const { return m_look; }
    /// The box that collides.
    [[nodiscard]] Rect box() const { return game().stage().collider().boxAt(m_shown.at); }
    [[nodiscard]] const Rect& camera() const { return m_shown.camera; }
    [[nodiscard]] const Trail& trail() const { return m_trail; }
    [[nodiscard]] const std::vector<Touch>& touches() const { return m_touches; }

private:
    struct Moment {
        Point at{};
        Rect camera{};
        bool mirrored = false;
        std::uint32_t clock = 0; ///< As `Body::clock`.

        bool operator==(const Moment&) const = default;
    };

    void begin();
    void record();
    void dress();
    void movePlayer();

    Journey m_journey;
    GameLook m_look;
    Moment m_before;
    Moment m_last;
    Moment m_shown;
    Trail m_trail;
    std::vector<Touch> m_touches;
    Inventory m_shownInventory;
    int m_stillSteps = 0;
};

} // namespace sightline
