#include "core/io/map_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/map_formats.h"
#include "core/io/read/read.h"
#include "core/io/write/file_text.h"
#include "core/platform/file_update.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

Status writeWithinLimit(FileUpdate& update, std::span<const std::string_view> pieces)
{
    std::int64_t size = 0;
    for (const std::string_view piece : pieces)
        size += std::ssize(piece);
    if (size > limits::fileBytes)
        return failure(Words::tr("the file would be past the limit of 1 GiB; choose a compressed layer format"),
                       update.file());
    return update.write(pieces);
}

template <typename T>
Result<Problems> saveTo(const T& value, FileUpdate& update)
{
    return io::FileText::of(value, update.file()).and_then([&](io::FileText text) {
        return writeWithinLimit(update, text.pieces()).map([&] { return text.warnings(); });
    });
}

} // namespace

std::optional<FileFormat> formatForSuffix(const fs::path& file)
{
    const std::string suffix = foldCase(toUtf8(file.extension()));
    if (suffix == ".tmx" || suffix == ".tsx" || suffix == ".tx" || suffix == ".xml")
        return FileFormat::Xml;
    if (suffix == ".tmj" || suffix == ".tsj" || suffix == ".tj" || suffix == ".json")
        return FileFormat::Json;
    return suffix == ".js" ? std::optional(FileFormat::JavaScript) : std::nullopt;
}

std::optional<FileFormat> loadedFormat(const Map& map)
{
    return map.source.loaded ? std::optional(map.source.loaded->format) : std::nullopt;
}

LoadOptions shareReferences(LoadOptions options)
{
    options.shared = std::make_shared<io::SharedReferences>();
    return options;
}

Result<Loaded<Map>> loadMap(const fs::path& file, const LoadOptions& options)
{
    return readFile(file).and_then([&](std::string bytes) { return parseMap(std::move(bytes), file, options); });
}

Result<Loaded<Tileset>> loadTileset(const fs::path& file, const LoadOptions& options)
{
    return readFile(file).and_then([&](std::string bytes) { return parseTileset(std::move(bytes), file, options); });
}

Result<Loaded<Template>> loadTemplate(const fs::path& file, const LoadOptions& options)
{
    return readFile(file).and_then([&](std::string bytes) { return parseTemplate(std::move(bytes), file, options); });
}

Result<Loaded<Map>> parseMap(std::string bytes, const fs::path& file, const LoadOptions& options)
{
    return readInItsFormat(std::move(bytes), file, options);
}

Result<Loaded<Tileset>> parseTileset(std::string bytes, const fs::path& file, const LoadOptions& options)
{
    return io::readWithReferences(io::readTilesetFile, std::move(bytes), file, options);
}

Result<Loaded<Template>> parseTemplate(std::string bytes, const fs::path& file, const LoadOptions& options)
{
    return io::readWithReferences(io::readTemplateFile, std::move(bytes), file, options);
}

Result<Problems> saveMap(const Map& map, const fs::path& file)
{
    FileUpdate update(file, std::nullopt);
    return saveMap(map, update);
}

Result<Problems> saveTileset(const Tileset& tileset, const fs::path& file)
{
    FileUpdate update(file, std::nullopt);
    return saveTo(tileset, update);
}

Result<Problems> saveTemplate(const Template& objectTemplate, const fs::path& file)
{
    FileUpdate update(file, std::nullopt);
    return saveTo(objectTemplate, update);
}

Result<Problems> saveMap(const Map& map, FileUpdate& update)
{
    return writeInItsFormat(map, update.file(), std::bind_front(writeWithinLimit, std::ref(update)));
}

Result<Problems> saveTileset(const Tileset& tileset, FileUpdate& update)
{
    return saveTo(tileset, update);
}

Result<Problems> saveTemplate(const Template& objectTemplate, FileUpdate& update)
{
    return saveTo(objectTemplate, update);
}

Result<std::string> mapText(const Map& map, const fs::path& file)
{
    std::string text;
    const auto keep = [&](std::span<const std::string_view> pieces) {
        text = io::joined(pieces);
        return Status();
    };
    return writeInItsFormat(map, file, keep).map([&](const Problems&) { return std::move(text); });
}

} // namespace sightline
