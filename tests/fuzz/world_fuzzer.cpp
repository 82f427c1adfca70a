#include "core/io/world_file.h"
#include "tests/fuzz/fuzzing.h"

// `.world` files.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    const std::filesystem::path file = std::filesystem::absolute("fuzzed.world");
    const std::string bytes = test::textOf(data, size);
    const auto read = parseWorld(bytes, file);
    if (!read)
        return 0;
    std::ignore = placeByPattern(read->value, "cell_3_99999999999.tmx");
    test::promise(worldText(read->value, file) == bytes, "an unchanged world is saved byte for byte");

    World changed = read->value;
    if (changed.entries.size() > 1)
        changed.entries.erase(changed.entries.begin());
    if (!changed.entries.empty())
        changed.entries.back().place.x = 7;
    changed.entries.push_back({FileRef("new.tmx", file.parent_path()), {1, 2, 3, 4}});
    const auto again =
        worldText(changed, file).and_then([&](const std::string& text) { return parseWorld(text, file); });
    test::promise(again && again->value == changed, "a saved world reads back the same");
    return 0;
}
