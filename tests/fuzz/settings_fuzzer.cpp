#include "core/io/settings_file.h"
#include "tests/fuzz/fuzzing.h"

// `sightline.json`.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    const std::filesystem::path file = test::fileHolding(test::textOf(data, size));
    const std::filesystem::path map = file.parent_path() / "cliffs.tmx";
    const auto read = loadSettings(map, file);
    if (!read)
        return 0;
    Settings changed = read->value;
    changed.movement.speed = 77;
    const std::string before(test::textOf(data, size));
    if (const auto after = withSettings(before, map, file, read->value, changed)) {
        test::promise(mergeSettings(*after, before, *after, false).clashes.empty(), "a change can be taken back");
        const auto again = parseSettings(*after, map, file);
        test::promise(again && again->value == changed, "saved settings read back the same");
    }
    return 0;
}
