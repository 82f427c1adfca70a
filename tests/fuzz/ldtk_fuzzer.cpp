#include "core/io/ldtk/source_file.h"
#include "core/io/project_text.h"
#include "core/ldtk/importing.h"
#include "core/platform/paths.h"
#include "tests/fuzz/fuzzing.h"

// `.ldtk` files, and the import of them. Nothing is written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    const auto source = ldtk::parseSource(test::textOf(data, size), std::filesystem::absolute("fuzzed.ldtk"));
    if (!source) {
        test::promise(!source.error().file.empty() && !source.error().message.empty(),
                      "a refusal has a file and a cause");
        return 0;
    }
    // A few bytes may ask for a level that is within the limits and still takes seconds.
    bool isLarge = false;
    source->forEachLevel(
        [&](const ldtk::Level& level) { isLarge = isLarge || level.place.width > 512 || level.place.height > 512; });
    const std::filesystem::path folder = std::filesystem::absolute("imported");
    const auto planned = isLarge ? ldtk::Import() : ldtk::planImport(*source, folder);
    if (!planned)
        return 0;
    std::set<std::filesystem::path> paths;
    for (const auto& [path, bytes] : planned->files) {
        test::promise(isWithin(folder, path.lexically_normal()) && paths.insert(path).second,
                      "each file has a path of its own in the folder");
        const LoadOptions alone{.followReferences = false};
        test::promise(path.extension() != ".tmx" || parseMap(bytes, path, alone), "each map can be read");
        test::promise(path.extension() != ".tsx" || parseTileset(bytes, path, alone), "each tileset can be read");
        test::promise(path.extension() != ".tiled-project" || io::parseProject(bytes, path), "the project can be read");
    }
    return 0;
}
