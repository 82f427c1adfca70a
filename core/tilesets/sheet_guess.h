#pragma once

#include "core/tilesets/tileset_edits.h"

namespace sightline {

/// The likeliest way to cut a sheet, going by where its picture breaks. `pixels` are premultiplied ARGB, row by row.
[[nodiscard]] SheetLayout guessSheetLayout(std::span<const std::uint32_t> pixels, PixelSize size);

} // namespace sightline
