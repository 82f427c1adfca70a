#pragma once

#include "core/base/units.h"
#include "sightline/ids.h"

#include <optional>
#include <string>
#include <vector>

// Lengths are scene pixels and times seconds. docs/settings.md is the reference.
namespace sightline {

/// Which point of the player the camera aims at: the centre of its drawn bounds, or its stored x and y.
enum class Follow { Center, Position };

struct PlayerSettings {
    std::string name = "player";
    ObjectId id = ObjectId::None; ///< An `Object::publicId`. While the map has that object, it wins over `name`.
    Follow follow = Follow::Center;
    std::optional<Size> box{}; ///< What collides, standing on the middle of the drawn bounds' lower edge.

    bool operator==(const PlayerSettings&) const = default;
};

enum class CameraModel {
    Center,
    DeadZone,
    Smooth,
    LookAhead,
    Rooms,
    Phaser,
    Godot,
    FlixelLockOn,
    FlixelPlatformer,
    FlixelTopDown,
    FlixelTopDownTight,
    FlixelScreenByScreen
};

/// The model gives each value that is not set here, so any of them can be added to any model.
struct CameraSettings {
    CameraModel model = CameraModel::Center;
    double zoom = 1;
    std::optional<Rect> deadZone{};    ///< From the centre of the view.
    std::optional<double> smoothing{}; ///< Each step closes the gap at the speed that would close it in this time.
    std::optional<double> lerp{};      ///< The share of the gap that each step closes; wins over `smoothing`.
    std::optional<double> lookAhead{};
    std::optional<Size> room{};
    std::optional<Rect> bounds{}; ///< Instead of the map's.

    bool operator==(const CameraSettings&) const = default;
};

/// Picks tiles and objects: one that matches any entry is picked.
struct Selector {
    std::vector<std::string> layers{};
    std::vector<Gid> gids{};
    std::vector<std::string> classes{};    ///< Of an object or a tile.
    std::vector<std::string> properties{}; ///< That are true on the object, the tile or the layer.

    bool operator==(const Selector&) const = default;
};

struct SolidSettings : Selector {
    std::vector<Gid> walkableGids{}; ///< If there are any, every other tile is solid.
    std::vector<Gid> exceptGids{};   ///< Never solid, whatever else picks them.
    bool tileShapes = false;         ///< A tile that has collision shapes is solid in just those, on any layer.
    Selector oneWay{};               ///< Platforms that bear only from above.
    Selector ladders{};

    bool operator==(const SolidSettings&) const = default;
};

enum class MovementModel { TopDown, Platformer, Free };

/// What is not set goes by the map's tile size.
struct MovementSettings {
    MovementModel model = MovementModel::TopDown;
    std::optional<double> speed{};
    std::optional<double> gravity{};
    std::optional<double> jumpHeight{};
    std::optional<double> climbSpeed{};
    std::optional<double> maxFallSpeed{};
    double coyoteTime = 0.1;

    bool operator==(const MovementSettings&) const = default;
};

/// Another screen whose frame the canvas shows, at the view's height.
struct Screen {
    std::string name{};
    Size aspect{16, 9};

    bool operator==(const Screen&) const = default;
};

/// What `sightline.json` says for one map. None of it ever goes into a map.
struct Settings {
    PixelSize view{800, 600};
    PlayerSettings player{};
    CameraSettings camera{};
    std::optional<SolidSettings> solid{}; ///< Without it, what is solid is guessed.
    MovementSettings movement{};
    std::vector<Screen> screens{};
    int searchBudget = 4'000'000;               ///< The most states that a route search visits.
    std::vector<std::string> shownProperties{}; ///< The canvas shows their values under each object's name.
    std::vector<std::string> runCommand{};      ///< The program that runs the game, and its arguments.

    bool operator==(const Settings&) const = default;
};

} // namespace sightline
