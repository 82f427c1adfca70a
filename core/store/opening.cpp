#include "core/store/opening.h"

#include "core/base/text.h"
#include "core/io/project_file.h"
#include "core/io/stated_sheet.h"
#include "core/io/tiled/source.h"

#include <chrono>

namespace sightline {
namespace {

Loaded<Map> standInFor(Loaded<Tileset> read, const std::filesystem::path& file)
{
    Map map;
    map.grid = {
        .width = 1, .height = 1, .tileSize = read.value.tileSize.isEmpty() ? PixelSize{16, 16} : read.value.tileSize};
    map.tilesets.push_back({.file = FileRef::to(file, file.parent_path()), .tileset = std::move(read.value)});
    return {std::move(map), std::move(read.warnings)};
}

} // namespace

std::int64_t fileTimeNow()
{
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

ReadProject readProjectFor(const std::filesystem::path& mapFile)
{
    const std::filesystem::path found = findProjectFile(mapFile);
    const std::filesystem::path file = found.empty() ? projectFileBeside(mapFile) : found;
    return {.file = file, .stamp = stampOf(file), .loaded = loadProjectOrBlank(found)};
}

Result<ReadFile> readToOpen(const std::filesystem::path& file, const LoadOptions& options, const ReadProject* project)
{
    ReadFile read{.file = normalPath(file), .stamp = stampOf(file), .began = fileTimeNow()};
    const auto asTileset = [&] {
        return loadTileset(read.file, options).map([&](Loaded<Tileset> tileset) {
            return standInFor(std::move(tileset), read.file);
        });
    };
    const std::string suffix = foldCase(toUtf8(file.extension()));
    read.isTileset = suffix == ".tsx" || suffix == ".tsj";
    Result<Loaded<Map>> loaded = read.isTileset ? asTileset() : loadMap(read.file, options);
    // Maps and tilesets both go by these two suffixes.
    if (!loaded && (suffix == ".json" || suffix == ".xml")) {
        if (auto tileset = asTileset()) {
            loaded = std::move(tileset);
            read.isTileset = true;
        }
    }
    if (!loaded)
        return failure(loaded.error());

    // A symbolic link that is only a shortcut was read as its target.
    if (const auto& source = loaded->value.source.loaded)
        read.file = normalPath(source->file);
    markChangedSheets(loaded->value);
    read.map = std::move(loaded->value);
    read.warnings = std::move(loaded->warnings);
    read.project = project ? *project : readProjectFor(read.file);
    std::ranges::copy(read.project.loaded.warnings, std::back_inserter(read.warnings));
    return read;
}

} // namespace sightline
