#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <QImage>

namespace sightline::ui {

/// Premultiplied, of `size` rounded down, and not yet filled. One without pixels, or past the limit, is refused.
[[nodiscard]] Result<QImage> allocatePicture(Size size);

/// In the format of the suffix, else as PNG, which is encoded on all cores. `picture` is premultiplied or `RGB32`.
[[nodiscard]] Status savePicture(const QImage& picture, const std::filesystem::path& file);

} // namespace sightline::ui
