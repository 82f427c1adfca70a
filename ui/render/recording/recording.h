#pragma once

#include "core/model/project.h"
#include "core/play/journey.h"

namespace sightline::ui {

/// Ten minutes.
inline constexpr int mostRecordedSteps = 36000;

/// The bytes of a GIF of what the camera shows while the inputs play, `scale` times as large as the view. It has a
/// frame for every `stride` steps.
[[nodiscard]] Result<std::string> recordGif(Journey journey, const Project& project, const Inputs& inputs, int scale,
                                            int stride);

} // namespace sightline::ui
