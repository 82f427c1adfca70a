#pragma once

#include "app/cli/command.h"
#include "core/play/stage.h"

// What the commands that need the game's settings or its camera have in common.
namespace sightline::cli {

/// The settings for `mapFile`, from `--settings` or the nearest `sightline.json`. Prints their warnings.
[[nodiscard]] Result<Settings> settingsFor(const Invocation& invocation, const std::filesystem::path& mapFile);

inline const Option guessOption{"guess", "", "Also guess the view, the movement and the preview, as the window does."};

/// What a command needs of the game round its map. That is read only if the settings and the map leave it open.
enum class Needs { View, Start, Solids, Doors, AllGuesses };

struct MapInGame {
    std::shared_ptr<PlayableMap> playable{};
    MapSource others{}; ///< Null if the game was not read.
    Settings stated{};
};

/// The first argument's `map`, with its `settingsFor` and the guesses that apply.
[[nodiscard]] Result<MapInGame> mapInGame(const Invocation& invocation, const Map& map, Needs needs);
/// Only with `--guess` does a free spot do for a start.
[[nodiscard]] Arrival arrivalFor(const Invocation& invocation, const PlayableMap& playable);

struct CameraShot {
    Rect frame{};
    std::optional<Rect> player{}; ///< Its drawn bounds, unless the camera aims elsewhere.
};

/// The camera's frame in scene pixels, on `target` (map pixels) or else on the player. Prints its warnings. With a
/// zoom, the frame is smaller than the view by that factor.
[[nodiscard]] Result<CameraShot> cameraShot(const Invocation& invocation, const PlayableMap& playable,
                                            std::optional<Point> target);

/// Prints problems that do not know their file.
void reportFor(const std::filesystem::path& file, Problems problems);

} // namespace sightline::cli
