#pragma once

#include "ui/common/job.h"
#include "ui/workspace/open_map.h"

namespace sightline::ui {

/// A file that was read, and a view of it in a store of its own.
struct LoadedMap {
    ReadFile read{};
    std::unique_ptr<OpenMap> open{};
};

/// Reads a map or a tileset, and readies it for a first frame. It is meant for a background job.
[[nodiscard]] Result<LoadedMap> loadOpenMap(const std::filesystem::path& file, const JobControl& job = {});

/// Lists what reading the map's file warned of among its problems.
void showLoadWarnings(OpenMap& open, Problems warnings);

/// The whole map on its background, as large as fits in `pixels`.
/// Gives nothing if `timeLimit` ran out: the next call goes on from there.
[[nodiscard]] std::optional<QImage> overviewOf(OpenMap& open, QSize pixels,
                                               std::optional<std::chrono::milliseconds> timeLimit = {});

} // namespace sightline::ui
