#include "core/io/map_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/read/read.h"
#include "core/io/write/file_text.h"
#include "core/platform/files.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

template <typename T>
Result<Loaded<T>> parseWith(Result<T> (*read)(std::string, const fs::path&, io::References&), std::string bytes,
                            const fs::path& file, const LoadOptions& options)
{
    io::References references(options, normalPath(file).parent_path());
    return read(std::move(bytes), file, references).map([&](T value) {
        return Loaded<T>{std::move(value), std::move(references.warnings)};
    });
}

template <typename T>
Result<Problems> saveTo(const T& value, const fs::path& file)
{
    auto text = io::FileText::of(value, file);
    if (!text)
        return failure(text.error());
    const std::vector<std::string_view> pieces = text->pieces();
    std::int64_t size = 0;
    for (const std::string_view piece : pieces)
        size += std::ssize(piece);
    if (size > limits::fileBytes)
        return failure(Words::tr("the file would be past the limit of 1 GiB; choose a compressed layer format"), file);
    return writeFile(file, pieces).map([&] { return text->warnings(); });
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
    return parseWith(io::readMapFile, std::move(bytes), file, options);
}

Result<Loaded<Tileset>> parseTileset(std::string bytes, const fs::path& file, const LoadOptions& options)
{
    return parseWith(io::readTilesetFile, std::move(bytes), file, options);
}

Result<Loaded<Template>> parseTemplate(std::string bytes, const fs::path& file, const LoadOptions& options)
{
    return parseWith(io::readTemplateFile, std::move(bytes), file, options);
}

Result<Problems> saveMap(const Map& map, const fs::path& file)
{
    return saveTo(map, file);
}

Result<Problems> saveTileset(const Tileset& tileset, const fs::path& file)
{
    return saveTo(tileset, file);
}

Result<Problems> saveTemplate(const Template& objectTemplate, const fs::path& file)
{
    return saveTo(objectTemplate, file);
}

Result<std::string> mapText(const Map& map, const fs::path& file)
{
    return io::FileText::of(map, file).map([](io::FileText text) { return io::joined(text.pieces()); });
}

} // namespace sightline
