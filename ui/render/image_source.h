#pragma once

#include "ui/render/image_store.h"

#include <QStringList>

// What an image's file or embedded bytes show. As in Tiled, the suffix is tried first, then the content, and last the
// file is read as a map.
namespace sightline::ui {

/// The rule of the problem with an image whose size can be read, but not its pixels.
inline constexpr std::string_view damagedImageRule = "damaged-image";

/// The size of an SVG image may depend on its fonts, which take a `QGuiApplication`. Without one, this is thrown.
struct FontsNeeded : std::exception {};

class NestedMaps;

/// Of the files that are read as images, in lower case and without the dot.
[[nodiscard]] QStringList imageSuffixes();

/// The size in an image's header, or why the image cannot be used. One past the limit on pixels is refused.
[[nodiscard]] Result<PixelSize> readImageSize(const Image& image);
/// The same for an image of one of those maps.
[[nodiscard]] Result<PixelSize> readNestedImageSize(const Image& image, NestedMaps& maps);
/// In any format of pixels, and without the transparent colour. If the image is a map, `parts` gets the map's images.
[[nodiscard]] Result<QImage> decodeImage(const Image& image, ImageStore& parts);

} // namespace sightline::ui
