#pragma once

#include "ui/workspace/open_map.h"

#include <stop_token>

namespace sightline::ui {

/// Reads a map with its settings and its project, and readies it for a first frame. It is meant for a worker thread.
[[nodiscard]] Result<std::unique_ptr<OpenMap>> loadOpenMap(const std::filesystem::path& file,
                                                           const std::function<void(double)>& progress = {},
                                                           const std::stop_token& cancel = {});

/// The whole map on its background, as large as fits in `pixels`.
/// Gives nothing if `timeLimit` ran out: the next call goes on from there.
[[nodiscard]] std::optional<QImage> overviewOf(OpenMap& open, QSize pixels,
                                               std::optional<std::chrono::milliseconds> timeLimit = {});

} // namespace sightline::ui
