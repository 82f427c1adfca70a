#include "ui/render/image_probe.h"

#include "ui/render/image_source.h"

namespace sightline::ui {

LoadOptions probingImages()
{
    return {.probeImage = readImageSize};
}

Opacity opacityOf(const QImage& picture)
{
    const QImage alpha = picture.convertToFormat(QImage::Format_Alpha8);
    Opacity opacity{{alpha.width(), alpha.height()}};
    for (int y = 0; y < alpha.height(); ++y)
        opacity.alpha.insert(opacity.alpha.end(), alpha.constScanLine(y), alpha.constScanLine(y) + alpha.width());
    return opacity;
}

OpacityReader readingOpacity()
{
    return [images = std::make_shared<ImageStore>()](const Image& image, const PixelRect& part) {
        const QImage& whole = images->get(image);
        const QRect area(part.x, part.y, part.width, part.height);
        return whole.rect().contains(area) ? opacityOf(whole.copy(area)) : Opacity();
    };
}

} // namespace sightline::ui
