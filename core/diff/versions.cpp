#include "core/diff/versions.h"

#include "core/base/words.h"
#include "core/diff/ancestors.h"
#include "core/io/relink.h"
#include "core/platform/files.h"

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// Reads the bytes of `file` as if it lay at `place`, which decides where its references lead.
Result<Loaded<Map>> parseAsIfAt(std::string_view bytes, const fs::path& file, const fs::path& place,
                                const LoadOptions& options = {.followReferences = false})
{
    auto loaded = parseMap(std::string(bytes), place, options);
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
Result<Loaded<Map>> parseBeside(std::string_view bytes, const fs::path& file, const fs::path& ourFile, const Map& ours)
{
    auto loaded = parseAsIfAt(bytes, file, ourFile);
    const auto wasRewritten = [&](const TilesetRef& reference) {
        const FileRef own(mainFileOf(reference).text(), normalPath(file).parent_path());
        return std::ranges::any_of(ours.tilesets, [&](const TilesetRef& our) {
            return own.isSameFileAs(mainFileOf(our)) && own != mainFileOf(our);
        });
    };
    if (loaded && std::ranges::any_of(loaded->value.tilesets, wasRewritten))
        return parseAsIfAt(bytes, file, file);
    return loaded;
}

} // namespace

Result<MergeVersions> parseToMerge(const std::array<std::string, 3>& texts, const std::array<fs::path, 3>& files)
{
    MergeVersions versions;
    const auto keep = [&](Map& map) {
        return [&versions, &map](Loaded<Map> loaded) {
            std::ranges::move(loaded.warnings, std::back_inserter(versions.warnings));
            map = std::move(loaded.value);
        };
    };
    Status read = parseAsIfAt(texts[1], files[1], files[1]).map(keep(versions.ours));
    if (read && texts[0].empty())
        return failure(
            Words::tr("the base is empty, as when two branches each add a map of one name; keep one of them"),
            files[0]);
    for (const std::string_view base : ancestorsIn(texts[0])) {
        if (read)
            read = parseBeside(base, files[0], files[1], versions.ours).map(keep(versions.bases.emplace_back()));
    }
    if (read)
        read = parseBeside(texts[2], files[2], files[1], versions.ours).map(keep(versions.theirs));
    return read.map([&] { return std::move(versions); });
}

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
        auto borrowed = readFile(files[side]).and_then([&](const std::string& bytes) {
            return parseAsIfAt(bytes, files[side], files[1 - side], options);
        });
        if (borrowed && missingFiles(borrowed->value).size() < missing)
            maps[side] = std::move(*borrowed);
    }
    return maps;
}

Result<MergeVersions> parseToMerge(const std::array<std::string, 3>& texts, const fs::path& file)
{
    return parseToMerge(texts, std::array{file, file, file});
}

} // namespace sightline
