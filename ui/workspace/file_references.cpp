#include "ui/workspace/file_references.h"

#include "core/platform/paths.h"
#include "ui/render/image_source.h"

namespace sightline::ui {

std::filesystem::path referenceFolder(const OpenMap* open)
{
    return open && !open->file().empty() ? open->file().parent_path() : normalPath({});
}

Result<Image> imageAt(const std::filesystem::path& file, const std::filesystem::path& folder)
{
    Image image{.file = FileRef::to(file, folder)};
    const Result<PixelSize> size = readImageSize(image);
    if (!size) {
        const QString text = Tr::tr("%1 cannot be used: %2").arg(toQt(file.filename()), toQt(size.error().message));
        return failure(text.toStdString(), file);
    }
    image.size = *size;
    return image;
}

} // namespace sightline::ui
