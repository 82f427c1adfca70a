#pragma once

#include "core/play/inputs.h"
#include "core/play/solids/collider.h"

namespace sightline {

/// The movement settings, with all that they leave open filled in from the map's tile size.
struct Physics {
    MovementModel model = MovementModel::TopDown;
    double speed = 0;
    double gravity = 0;
    double jumpHeight = 0;
    double climbSpeed = 0;
    double maxFallSpeed = 0;
    int coyoteSteps = 0;
    double curb = 0;            ///< A bump of this height is walked over.
    double acceleration = 0;    ///< 0 gives full speed at once.
    std::optional<Size> cell{}; ///< Set if the player steps from cell to cell.

    [[nodiscard]] double takeOffSpeed() const { return std::sqrt(2 * gravity * jumpHeight); }
};

/// A platformer and steps by cells need an orthogonal map; on any other the movement is plain top-down.
[[nodiscard]] Physics physicsOf(const MovementSettings& settings, const Grid& grid);

/// All of the player that one step hands to the next.
struct Body {
    Point at{};                ///< The top-left of the box that collides.
    double fall = 0;           ///< Downward speed.
    std::uint8_t coyote = 0;   ///< The steps for which a jump still works after walking off an edge.
    std::uint8_t buffered = 0; ///< The steps for which a press of jump waits for the ground.
    bool grounded = false;
    bool climbing = false;
    bool jumpHeld = false;
    Point pace{}; ///< With acceleration, the way that the last step went; by cells, what is left to the next cell.

    bool operator==(const Body&) const = default;
};

/// At rest at `at`, on the ground if there is ground.
[[nodiscard]] Body bodyAt(Collider& collider, const Physics& physics, Point at);
/// One step of 1/60 s.
void moveBody(Collider& collider, const Physics& physics, Body& body, Keys keys);

} // namespace sightline
