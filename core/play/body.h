#pragma once

#include "core/model/settings.h"

#include <cstdint>
#include <optional>

namespace sightline {

/// All of the player that one step hands to the next.
struct Body {
    Point at{};                ///< The top-left of the box that collides, as it is when the player stands.
    double fall = 0;           ///< Downward speed.
    std::uint8_t coyote = 0;   ///< The steps for which a jump still works after walking off an edge.
    std::uint8_t buffered = 0; ///< The steps for which a press of jump waits for the ground.
    bool grounded = false;
    bool climbing = false;
    bool jumpHeld = false;
    bool swimming = false;
    bool crouched = false;
    bool thrown = false;       ///< It rises from a spring.
    bool hasDashed = false;    ///< Since it last stood.
    std::uint8_t airJumps = 0; ///< Made since it last stood.
    std::int8_t dash = 0;      ///< The steps that are left of a dash; below 0 to the left.
    std::int8_t kick = 0;      ///< The same for the push away from a wall.
    std::uint32_t clock = 0;   ///< The steps since it came into a map that has moving platforms.
    Point pace{}; ///< With acceleration, the way that the last step went; by cells, what is left to the next cell.

    /// Whether it can stay where it is. Seen from above it always can, though this does not say so.
    [[nodiscard]] bool isHeld() const { return grounded || climbing || swimming; }

    bool operator==(const Body&) const = default;
};

/// A body that crosses a seam. It goes on as it was if the next map moves the player alike.
struct Momentum {
    Body body{};
    MovementModel model = MovementModel::TopDown;
    std::optional<Size> cell{};
    Size box{};

    bool operator==(const Momentum&) const = default;
};

} // namespace sightline
