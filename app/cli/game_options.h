#pragma once

#include "app/cli/invocation.h"
#include "core/model/settings.h"

// What the commands that need the game's settings or its camera have in common.
namespace sightline::cli {

/// The settings for `mapFile`, from `--settings` or the nearest `sightline.json`. Prints their warnings.
[[nodiscard]] Result<Settings> settingsFor(const Invocation& invocation, const std::filesystem::path& mapFile);

/// The camera's frame in scene pixels, on `target` (map pixels) or else on the player. Prints its warnings. With a
/// zoom, the frame is smaller than `settings.view` by that factor.
[[nodiscard]] Result<Rect> cameraFrame(const std::filesystem::path& mapFile, const Map& map, const Settings& settings,
                                       std::optional<Point> target);

/// Prints problems that do not know their file.
void reportFor(const std::filesystem::path& file, Problems problems);

} // namespace sightline::cli
