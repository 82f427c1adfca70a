#include "core/diff/versions.h"

#include "core/base/words.h"
#include "core/io/relink.h"
#include "core/platform/files.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// Reads `file` as if it lay at `place`, which decides where its references lead.
Result<Loaded<Map>> loadAsIfAt(const fs::path& file, const fs::path& place, const LoadOptions& options)
{
    auto loaded =
        readFile(file).and_then([&](std::string bytes) { return parseMap(std::move(bytes), place, options); });
    const auto nameFile = [&](Problem& problem) { problem.file = problem.file == place ? file : problem.file; };
    if (loaded)
        std::ranges::for_each(loaded->warnings, nameFile);
    else
        nameFile(loaded.error());
    return loaded;
}

const FileRef& mainFileOf(const TilesetRef& reference)
{
    return reference.file.isEmpty() ? reference.tileset->image.file : reference.file;
}

/// A version in another folder is taken for a mere copy, unless its references were rewritten to lead to our files.
Result<Loaded<Map>> loadBeside(const fs::path& file, const fs::path& ourFile, const Map& ours)
{
    auto loaded = loadAsIfAt(file, ourFile, {.followReferences = false});
    const auto wasRewritten = [&](const TilesetRef& reference) {
        const FileRef own(mainFileOf(reference).text(), normalPath(file).parent_path());
        return std::ranges::any_of(ours.tilesets, [&](const TilesetRef& our) {
            return own.path() == mainFileOf(our).path() && own != mainFileOf(our);
        });
    };
    if (loaded && std::ranges::any_of(loaded->value.tilesets, wasRewritten))
        return loadMap(file, {.followReferences = false});
    return loaded;
}

} // namespace

Result<std::array<Loaded<Map>, 2>> loadToCompare(const std::array<fs::path, 2>& files, const LoadOptions& options)
{
    std::array<Loaded<Map>, 2> maps;
    for (std::size_t side = 0; side < 2; ++side) {
        auto loaded = loadMap(files[side], options);
        if (!loaded)
            return failure(loaded.error());
        maps[side] = std::move(*loaded);
        const std::size_t missing = missingFiles(maps[side].value).size();
        if (missing == 0 || normalPath(files[0]).parent_path() == normalPath(files[1]).parent_path())
            continue;
        auto borrowed = loadAsIfAt(files[side], files[1 - side], options);
        if (borrowed && missingFiles(borrowed->value).size() < missing)
            maps[side] = std::move(*borrowed);
    }
    return maps;
}

Result<std::array<Loaded<Map>, 3>> loadToMerge(const std::array<fs::path, 3>& files)
{
    auto ours = loadMap(files[1], {.followReferences = false});
    if (!ours)
        return failure(ours.error());
    if (const FileStamp stamp = stampOf(files[0]); stamp.exists() && stamp.size == 0)
        return failure(
            Words::tr("the base is empty, as when two branches each add a map of one name; keep one of them"),
            files[0]);
    auto base = loadBeside(files[0], files[1], ours->value);
    if (!base)
        return failure(base.error());
    return loadBeside(files[2], files[1], ours->value).map([&](Loaded<Map> theirs) {
        return std::array{std::move(*base), std::move(*ours), std::move(theirs)};
    });
}

} // namespace sightline
