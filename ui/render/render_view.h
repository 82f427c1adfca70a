#pragma once

#include "core/draw/game_look.h"

#include <chrono>
#include <optional>

namespace sightline::ui {

/// What to draw, and how.
struct RenderView {
    Point origin{};    ///< The scene point at the target's top-left pixel. It is rounded to a whole target pixel.
    Point scale{1, 1}; ///< Target pixels for each scene pixel.
    /// The centre of the game's camera; without it, parallax is ignored.
    std::optional<Point> parallaxCenter{};
    int animationTime = 0;          ///< Milliseconds. Tiles of less than 4×4 pixels stand still, unless `exported`.
    bool smooth = false;            ///< When enlarging. A picture that is made smaller is averaged.
    bool shapes = true;             ///< Objects other than tile objects.
    bool shapesOfNeighbours = true; ///< Off, only the first map of a scene has its shapes drawn.
    double pixelRatio = 1;          ///< For the width of lines.
    /// If set, all other layers are drawn faint.
    LayerId highlighted = LayerId::None;
    bool antialiased = true; ///< The edges of shapes.
    /// For a file: nothing is kept for a next frame, and without `smooth` only tiles of less than 4×4 pixels are
    /// averaged.
    bool exported = false;
    /// If set, a far view of a large map gives up after about this long, and goes on in the next frame.
    std::optional<std::chrono::milliseconds> timeLimit{};
    const GameLook* look = nullptr; ///< Shows the map as its game does.

    bool operator==(const RenderView&) const = default;
};

} // namespace sightline::ui
