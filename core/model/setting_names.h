#pragma once

#include "core/model/names.h"
#include "core/model/settings.h"

// The words by which `sightline.json` and the commands call the settings' enums.
namespace sightline {

template <>
struct Names<Follow> {
    static constexpr std::array words{"center", "position"};
};
template <>
struct Names<CameraModel> {
    static constexpr std::array words{"center",
                                      "dead-zone",
                                      "smooth",
                                      "look-ahead",
                                      "rooms",
                                      "phaser",
                                      "godot",
                                      "flixel-lockon",
                                      "flixel-platformer",
                                      "flixel-topdown",
                                      "flixel-topdown-tight",
                                      "flixel-screen-by-screen"};
};
template <>
struct Names<MovementModel> {
    static constexpr std::array words{"top-down", "platformer", "free"};
};

template <>
struct Names<Ability> {
    static constexpr std::array words{"air-jump", "wall-jump", "dash", "crouch", "swim", "strike"};
};

template <>
struct Names<CheckLevel> {
    static constexpr std::array words{"off", "warning", "error"};
};

} // namespace sightline
