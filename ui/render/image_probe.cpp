#include "ui/render/image_probe.h"

#include "core/base/text.h"

#include <QBuffer>
#include <QImageReader>

namespace sightline::ui {

LoadOptions probingImages()
{
    return {.probeImage = [](const Image& image) -> Result<PixelSize> {
        QByteArray bytes = QByteArray::fromRawData(image.embedded->data(), std::ssize(*image.embedded));
        QBuffer buffer(&bytes);
        QImageReader reader;
        reader.setDecideFormatFromContent(true);
        if (bytes.isEmpty())
            reader.setFileName(QString::fromStdString(toUtf8(image.file.path())));
        else
            reader.setDevice(&buffer);
        const QSize size = reader.size();
        if (!size.isValid())
            return failure("it is damaged, or in a format that Qt cannot read");
        return PixelSize{size.width(), size.height()};
    }};
}

} // namespace sightline::ui
