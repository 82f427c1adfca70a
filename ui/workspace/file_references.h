#pragma once

#include "ui/workspace/open_map.h"

namespace sightline::ui {

/// What new references to other files count from: the map's folder, or the working one until it is saved.
[[nodiscard]] std::filesystem::path referenceFolder(const OpenMap* open);
/// A reference to an image file, with its size, or why it cannot be used.
[[nodiscard]] Result<Image> imageAt(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace sightline::ui
