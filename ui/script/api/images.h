#pragma once

#include "core/model/tileset.h"
#include "ui/script/engine/node.h"

#include <QColor>
#include <QImage>
#include <QJSValue>

namespace sightline::script {

class Drafts;

class ImageNode final : public Node {
public:
    static constexpr const char* kind = "an Image";
    const char* typeName() const override { return "Image"; }

    std::size_t bytes() const override { return static_cast<std::size_t>(image.sizeInBytes()) + Node::bytes(); }

    explicit ImageNode(QImage pixels) : image(std::move(pixels)) {}
    QImage image;
};

/// The file that a script names for an image of `holder`, which may have no file. Relative, it counts from there or
/// else from the present map.
[[nodiscard]] std::filesystem::path imageFileFrom(const QJSValue& name, const std::filesystem::path& holder,
                                                  const Drafts& drafts);
/// The pixels of a sheet, a tile or a layer; a null image if they cannot be read.
[[nodiscard]] QImage pixelsOf(const Image& image);
/// `before` with another file, for a holder whose own file is `holder`, which may be empty.
[[nodiscard]] Image withFile(const Image& before, const std::filesystem::path& file,
                             const std::filesystem::path& holder);
/// The same with these pixels, which are embedded if they have no file.
[[nodiscard]] Image withPixels(const Image& before, const QImage& pixels, const std::filesystem::path& file,
                               const std::filesystem::path& holder);
[[nodiscard]] FileRef fileRefFor(const std::filesystem::path& file, const std::filesystem::path& holder);
/// Empty if it names no file.
[[nodiscard]] std::filesystem::path pathOf(const FileRef& file);

/// No colour is an invalid `QColor`.
[[nodiscard]] QColor asQColor(const std::optional<Color>& color);
[[nodiscard]] std::optional<Color> asColor(const QColor& color);

} // namespace sightline::script
