#pragma once

#include "core/play/camera.h"
#include "core/play/player_and_zones.h"

// What the camera shows of a map before the game starts.
namespace sightline {

/// The object where it is drawn, with its layer's offset. Nothing if the map has no such object.
[[nodiscard]] std::optional<Subject> subjectOf(const Map& map, ObjectId id, Follow follow);

[[nodiscard]] std::vector<Rect> cameraZones(const Map& map, const PlayerAndZones& playerAndZones);

struct Framing {
    Rect frame{};
    CameraRule rule{};
    Rect bounds{}; ///< Those in force: the rule's, or a camera zone's.
};

/// The camera at rest on `subject`. `extent` is `mapBounds(map)`, which is worth keeping for an infinite map.
[[nodiscard]] Framing frameSubject(const Map& map, const Rect& extent, const Settings& settings,
                                   const PlayerAndZones& playerAndZones, const Subject& subject);

/// Says so if the view is larger than what the camera may show.
[[nodiscard]] Problems framingWarnings(const CameraRule& rule);

} // namespace sightline
