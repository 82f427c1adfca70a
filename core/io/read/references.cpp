#include "core/io/read/references.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/read/read.h"
#include "core/io/special_tiles.h"
#include "core/platform/files.h"

#include <fmt/format.h>

namespace fs = std::filesystem;

namespace sightline::io {
namespace {

Result<PixelSize> withinImageLimit(PixelSize size)
{
    if (std::int64_t{size.width} * size.height > limits::imagePixels)
        return failure(Words::tr("it has {}×{} pixels, past the limit of 2^29", size.width, size.height));
    return size;
}

} // namespace

void References::noteBroken(const fs::path& file, Problem cause, std::string_view consequence)
{
    Problem& warning = warnings.emplace_back(cause);
    warning.severity = Severity::Warning;
    warning.rule = "broken-file";
    warning.message = fmt::format("{}; {}", cause.message, consequence);
    brokenFiles.emplace(file, std::move(cause));
}

FileRef References::find(std::string_view noun, const FileRef& written, const Warn& warn,
                         std::span<const std::string_view> suffixes)
{
    const std::string& text = written.text();
    const fs::path& folder = written.folder();
    const auto [entry, isNew] = m_found.try_emplace({toUtf8(folder), text});
    if (!isNew)
        return entry->second;
    if (!m_options.followReferences || m_options.cancel.stop_requested())
        return entry->second = written;

    const auto search = [&] {
        FoundFile found = m_finder.find(text, folder);
        for (const std::string_view suffix : suffixes) {
            if (!found.path.empty())
                break;
            if (const fs::path longer = fs::path(written.path()) += suffix; isRegularFile(longer))
                found = {longer, true};
        }
        return std::pair(FileRef(text, folder, found.path), found.repaired);
    };
    const auto [file, isRepaired] = m_options.shared ? m_options.shared->found.get(entry->first, search) : search();
    std::error_code error;
    if (isRepaired)
        warn("repaired-path", Words::tr("{} \"{}\" is not there; using {}", Words::lookUp(noun), text,
                                        toUtf8(pathFrom(folder, file.path()))));
    else if (!file.isFound() && fs::exists(file.path(), error))
        warn("missing-file",
             Words::tr("{} \"{}\" is not a regular file, but a folder, a pipe or a device", Words::lookUp(noun), text));
    else if (!file.isFound())
        warn("missing-file", Words::tr("{} \"{}\" is missing; restore or locate it", Words::lookUp(noun), text));
    return entry->second = file;
}

void References::resolve(Image& image, const Warn& warn)
{
    // Qt finds an image whose suffix is left out, and so Tiled does.
    static constexpr std::array<std::string_view, 10> suffixes{".bmp", ".gif", ".jpeg", ".jpg",  ".png",
                                                               ".svg", ".tga", ".tif",  ".tiff", ".webp"};
    if (!image.file.isEmpty())
        image.file = find(Words::trLater("the image"), image.file, warn, suffixes);
    if (!m_options.probeImage || (!image.file.isFound() && image.embedded->empty()))
        return;
    const auto known = image.file.isFound() ? m_imageSizes.find(image.file.path()) : m_imageSizes.end();
    const auto probe = [&] { return m_options.probeImage(image).and_then(withinImageLimit); };
    const Result<PixelSize> size = known != m_imageSizes.end() ? known->second
                                   : m_options.shared && image.file.isFound()
                                       ? m_options.shared->imageSizes.get(toUtf8(image.file.path()), probe)
                                       : probe();
    if (size)
        image.size = *size;
    else if (known == m_imageSizes.end())
        warn("broken-file",
             Words::tr("the image \"{}\" cannot be used: {}",
                       image.file.isEmpty() ? Words::tr("(embedded)") : image.file.text(), size.error().message));
    if (!size && image.file.isFound())
        brokenFiles.emplace(image.file.path(), size.error());
    m_imageSizes.emplace(image.file.path(), size);
}

template <typename Value, typename Read>
Result<Value> References::readOnce(Memo<std::string, Result<Loaded<Value>>> SharedReferences::*memo,
                                   const fs::path& file, const Read& read)
{
    const auto readWithin = [&](References& within) {
        return readFile(file).and_then([&](std::string bytes) { return read(std::move(bytes), within); });
    };
    if (!m_options.shared)
        return readWithin(*this);
    const Result<Loaded<Value>>& known = (*m_options.shared.*memo).get(toUtf8(file), [&] {
        References own(m_options, m_finder.mapFolder());
        return readWithin(own).map([&](const Value& value) { return Loaded<Value>{value, std::move(own.warnings)}; });
    });
    return known.map([this](const Loaded<Value>& loaded) {
        warnings.insert(warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
        return loaded.value;
    });
}

void References::resolve(TilesetRef& reference, const Warn& warn)
{
    if (reference.isBuiltIn()) {
        reference.tileset = specialTiles();
        reference.missing = false;
        return;
    }
    reference.file = find(Words::trLater("the tileset"), reference.file, warn);
    const fs::path& file = reference.file.path();
    if (reference.file.isFound() && !m_tilesets.contains(file)) {
        const auto tileset = readOnce(&SharedReferences::tilesets, file, [&](std::string bytes, References& within) {
            return readTilesetFile(std::move(bytes), file, within).map([](Tileset read) {
                return Shared(std::move(read));
            });
        });
        if (!tileset)
            noteBroken(file, tileset.error(), Words::tr("its tiles are kept, and shown as placeholders"));
        m_tilesets.emplace(file, tileset ? std::optional(*tileset) : std::nullopt);
    }
    const auto loaded = m_tilesets.find(file);
    reference.missing = loaded == m_tilesets.end() || !loaded->second;
    reference.tileset = reference.missing ? Shared(Tileset{.name = toUtf8(file.stem())}) : *loaded->second;
}

void References::resolve(TemplateLink& link, const Warn& warn)
{
    link.file = find(Words::trLater("the template"), link.file, warn);
    if (!link.file.isFound())
        return;
    const fs::path& file = link.file.path();
    const auto [entry, isNew] = m_templates.try_emplace(file);
    if (isNew) {
        const auto loaded = readOnce(&SharedReferences::templates, file, [&](std::string bytes, References& within) {
            return readTemplateFile(std::move(bytes), file, within).map([](Template read) {
                return std::make_shared<const Template>(std::move(read));
            });
        });
        if (loaded)
            entry->second = *loaded;
        else
            noteBroken(file, loaded.error(), Words::tr("its instances inherit nothing"));
    }
    link.loaded = entry->second;
}

} // namespace sightline::io
