#pragma once

#include "core/base/units.h"

#include <QImage>

#include <optional>

class QIODevice;

// TGA images of all common kinds: true colour, grey and with a palette, plain or run-length encoded, from any corner.
// The device stands at its start.
namespace sightline::ui {

/// The format has no signature, so this goes by whether the header makes sense.
[[nodiscard]] bool startsAsTga(QIODevice& device);
/// Nothing if the file is too short to hold the pixels that its header declares.
[[nodiscard]] std::optional<PixelSize> tgaSize(QIODevice& device);
/// Null if the image is damaged.
[[nodiscard]] QImage decodeTga(QIODevice& device);

} // namespace sightline::ui
