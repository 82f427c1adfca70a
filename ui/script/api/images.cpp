#include "ui/script/api/images.h"

#include "core/base/limits.h"
#include "ui/common/convert.h"
#include "ui/render/image_source.h"
#include "ui/script/api/api.h"
#include "ui/script/api/files.h"
#include "ui/script/engine/members.h"

#include <QBuffer>
#include <fmt/format.h>

namespace sightline::script {
namespace {

std::shared_ptr<ImageNode> imageNode(QImage image)
{
    return std::make_shared<ImageNode>(std::move(image));
}

void checkImageSize(int width, int height)
{
    if (std::int64_t{width} * height > limits::imagePixels)
        throw ScriptError(fmt::format("An image can have at most {} pixels.", limits::imagePixels));
}

QImage::Format imageFormatFrom(const QJSValue& value)
{
    if (value.toInt() < 0 || value.toInt() >= QImage::NImageFormats)
        refuseValue(value, "a format, such as Image.Format_ARGB32");
    return static_cast<QImage::Format>(value.toInt());
}

QImage imageInFile(const std::filesystem::path& file)
{
    return pixelsOf({.file = fileRefFor(file, {})});
}

QImage imageOfData(const QJSValue& arguments)
{
    const auto data = fromJs<QByteArray>(arguments.property(0));
    const bool hasStride = !arguments.property(4).isUndefined();
    checkImageSize(arguments.property(1).toInt(), arguments.property(2).toInt());
    QImage image(arguments.property(1).toInt(), arguments.property(2).toInt(),
                 imageFormatFrom(arguments.property(hasStride ? 4 : 3)));
    const qsizetype stride = hasStride ? arguments.property(3).toInt() : image.bytesPerLine();
    const qsizetype rowBytes = (qsizetype{image.width()} * image.depth() + 7) / 8;
    if (stride < rowBytes || stride * (image.height() - 1) + rowBytes > data.size())
        throw ScriptError("The data is too short for an image of that size.");
    for (int row = 0; row < image.height(); ++row)
        std::copy_n(data.begin() + stride * row, rowBytes, image.scanLine(row));
    return image;
}

QImage newImage(const QJSValue& arguments)
{
    const QJSValue first = arguments.property(0);
    if (first.isUndefined())
        return {};
    if (!first.isNumber())
        return arguments.property(1).isNumber() ? imageOfData(arguments)
                                                : imageInFile(fromJs<std::filesystem::path>(first));
    checkImageSize(first.toInt(), arguments.property(1).toInt());
    const QJSValue format = arguments.property(2);
    QImage image(first.toInt(), arguments.property(1).toInt(),
                 format.isUndefined() ? QImage::Format_ARGB32_Premultiplied : imageFormatFrom(format));
    image.fill(0);
    return image;
}

QRgb rgbFrom(const QJSValue& value)
{
    return value.isNumber() ? value.toUInt() : fromJs<QColor>(value).rgba();
}

/// Empty if Qt cannot write that format.
QByteArray encodedImage(const QImage& image, const QString& format, int quality)
{
    QBuffer buffer;
    return buffer.open(QIODevice::WriteOnly) && image.save(&buffer, format.toLatin1(), quality) ? buffer.data()
                                                                                                : QByteArray();
}

void defineImagePixels(Members& image)
{
    image
        .method("pixel",
                [](ImageNode& self, int x, int y) { return self.image.valid(x, y) ? self.image.pixel(x, y) : 0U; })
        .method("pixelColor", [](ImageNode& self, int x,
                                 int y) { return self.image.valid(x, y) ? self.image.pixelColor(x, y) : QColor(); })
        .method("setPixel",
                [](ImageNode& self, int x, int y, const QJSValue& value) {
                    if (self.image.valid(x, y))
                        self.image.setPixel(x, y, value.toUInt());
                })
        .method("setPixelColor",
                [](ImageNode& self, int x, int y, const QColor& color) {
                    if (self.image.valid(x, y))
                        self.image.setPixelColor(x, y, color);
                })
        .method("fill",
                [](ImageNode& self, const QJSValue& value) {
                    value.isNumber() ? self.image.fill(value.toUInt()) : self.image.fill(fromJs<QColor>(value));
                })
        .method("color", [](ImageNode& self, int index) { return self.image.colorTable().value(index); })
        .method("colorTable",
                [](ImageNode& self) {
                    const QList<QRgb> table = self.image.colorTable();
                    return std::vector(table.begin(), table.end());
                })
        .method("setColor",
                [](ImageNode& self, int index, const QJSValue& color) { self.image.setColor(index, rgbFrom(color)); })
        .method("setColorTable", [](ImageNode& self, const std::vector<QJSValue>& colors) {
            QList<QRgb> table;
            std::ranges::transform(colors, std::back_inserter(table), rgbFrom);
            self.image.setColorTable(table);
        });
}

} // namespace

std::filesystem::path imageFileFrom(const QJSValue& name, const std::filesystem::path& holder, const Drafts& drafts)
{
    const auto text = fromJs<QString>(name);
    const std::filesystem::path base = holder.empty() ? drafts.presentFile() : holder;
    if (text.isEmpty() || text.contains(':') || base.empty())
        return fromJs<std::filesystem::path>(name);
    return FileRef(text.toStdString(), base.parent_path()).path();
}

QImage pixelsOf(const Image& image)
{
    ui::ImageStore parts;
    return image.isEmpty() ? QImage() : ui::decodeImage(image, parts).value_or(QImage());
}

Image withFile(const Image& before, const std::filesystem::path& file, const std::filesystem::path& holder)
{
    if (file == pathOf(before.file))
        return before;
    Image image{.file = fileRefFor(file, holder), .transparentColor = before.transparentColor};
    image.size = ui::readImageSize(image).value_or(PixelSize());
    return image;
}

Image withPixels(const Image& before, const QImage& pixels, const std::filesystem::path& file,
                 const std::filesystem::path& holder)
{
    if (!file.empty() && file == pathOf(before.file))
        return before;
    Image image{.file = fileRefFor(file, holder),
                .size = {pixels.width(), pixels.height()},
                .transparentColor = before.transparentColor};
    if (file.empty()) {
        image.embedded = encodedImage(pixels, "png", -1).toStdString();
        image.embeddedFormat = "png";
    }
    return image;
}

FileRef fileRefFor(const std::filesystem::path& file, const std::filesystem::path& holder)
{
    return file.empty() ? FileRef() : FileRef::to(file, (holder.empty() ? file : holder).parent_path());
}

std::filesystem::path pathOf(const FileRef& file)
{
    return file.isEmpty() ? std::filesystem::path() : file.path();
}

QColor asQColor(const std::optional<Color>& color)
{
    return color ? ui::toQt(*color) : QColor();
}

std::optional<Color> asColor(const QColor& color)
{
    return color.isValid() ? std::optional(ui::toColor(color)) : std::nullopt;
}

void defineImages(Session& session)
{
    Members image = Members::ofClass("Image");
    defineImagePixels(image);
    image.constructor([](const AllArguments& all) { return imageNode(newImage(all.array)); })
        .numbered(
            "Format_Invalid Format_Mono Format_MonoLSB Format_Indexed8 Format_RGB32 Format_ARGB32 "
            "Format_ARGB32_Premultiplied Format_RGB16 Format_ARGB8565_Premultiplied Format_RGB666 "
            "Format_ARGB6666_Premultiplied Format_RGB555 Format_ARGB8555_Premultiplied Format_RGB888 Format_RGB444 "
            "Format_ARGB4444_Premultiplied Format_RGBX8888 Format_RGBA8888 Format_RGBA8888_Premultiplied "
            "Format_BGR30 Format_A2BGR30_Premultiplied Format_RGB30 Format_A2RGB30_Premultiplied Format_Alpha8 "
            "Format_Grayscale8 Format_RGBX64 Format_RGBA64 Format_RGBA64_Premultiplied Format_Grayscale16 "
            "Format_BGR888")
        .numbered("IgnoreAspectRatio KeepAspectRatio KeepAspectRatioByExpanding")
        .numbered("FastTransformation SmoothTransformation")
        .property("width", [](ImageNode& self) { return self.image.width(); })
        .property("height", [](ImageNode& self) { return self.image.height(); })
        .property("size",
                  [](ImageNode& self) {
                      return PixelSize{self.image.width(), self.image.height()};
                  })
        .property("depth", [](ImageNode& self) { return self.image.depth(); })
        .property("format", [](ImageNode& self) { return self.image.format(); })
        .method("load", [](ImageNode& self,
                           const std::filesystem::path& file) { return !(self.image = imageInFile(file)).isNull(); })
        .method("loadFromData",
                [](ImageNode& self, const QByteArray& data) {
                    return !(self.image = pixelsOf({.embedded = data.toStdString()})).isNull();
                })
        .method("save",
                [&session](ImageNode& self, const std::filesystem::path& file, const QString& format,
                           std::optional<int> quality) {
                    const QByteArray bytes =
                        encodedImage(self.image, format.isEmpty() ? ui::toQt(file.extension()).mid(1) : format,
                                     quality.value_or(-1));
                    return !bytes.isEmpty() && writeForScript(session, file, bytes).has_value();
                })
        .method("saveToData",
                [](ImageNode& self, const QString& format, std::optional<int> quality) {
                    return encodedImage(self.image, format.isEmpty() ? "png" : format, quality.value_or(-1));
                })
        .method("copy",
                [](ImageNode& self, const QJSValue& x, int y, int width, int height) {
                    const QRect part = x.isObject() ? fromJs<QRect>(x) : QRect(x.toInt(), y, width, height);
                    checkImageSize(part.width(), part.height());
                    return imageNode(self.image.copy(part));
                })
        .method("scaled",
                [](ImageNode& self, int width, int height, int aspect, bool isSmooth) {
                    checkImageSize(width, height);
                    return imageNode(self.image.scaled(width, height,
                                                       static_cast<Qt::AspectRatioMode>(std::clamp(aspect, 0, 2)),
                                                       isSmooth ? Qt::SmoothTransformation : Qt::FastTransformation));
                })
        .method("mirrored", [](ImageNode& self, bool horizontally, bool vertically) {
            return imageNode(self.image.mirrored(horizontally, vertically));
        });
}

} // namespace sightline::script
