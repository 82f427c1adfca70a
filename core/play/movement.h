#pragma once

#include "core/play/body.h"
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
    int airJumps = 0;
    bool wallJump = false;
    double crouchHeight = 0; ///< These two are 0 for a player that lacks the move.
    double dashDistance = 0;
    bool swims = true;
    bool strikes = true;

    [[nodiscard]] double takeOffSpeed() const { return std::sqrt(2 * gravity * jumpHeight); }
};

/// A platformer and steps by cells need an orthogonal map; on any other the movement is plain top-down.
[[nodiscard]] Physics physicsOf(const MovementSettings& settings, const Grid& grid);

/// At rest at `at`, on the ground if there is ground.
[[nodiscard]] Body bodyAt(Collider& collider, const Physics& physics, Point at);
/// With the moves that pickups grant: one that `inventory` lacks is off, and one that it has is on.
[[nodiscard]] Physics withGrants(Physics physics, std::span<const GrantRule> grants, const Inventory& inventory,
                                 Size box, double tile);
/// How much lower the top of the box is than when the player stands.
[[nodiscard]] double duckOf(const Physics& physics, Size box, const Body& body);
/// -1 or 1 for the side on which the box touches a wall, or else 0.
[[nodiscard]] int wallBeside(Collider& collider, Point at);
inline constexpr int dashSteps = 8;

/// One step of 1/60 s.
void moveBody(Collider& collider, const Physics& physics, Body& body, Keys keys);

} // namespace sightline
