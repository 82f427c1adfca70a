#include "core/io/json_text.h"
#include "tests/fuzz/tiled_file.h"

// Maps, tilesets and templates in JSON, the JavaScript export, and the patching of any other JSON.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    if (size > 0 && data[0] == '<')
        return 0;
    const std::string text = test::textOf(data, size);
    test::fuzzTiledFile(text, ".tmx");
    if (const auto patched = patchJson(text, R"({"layers": [{"name": "a", "id": 2}, 3], "width": {}})", "fuzzed"))
        test::promise(checkJson(*patched, "fuzzed").has_value(), "patched JSON is JSON");
    return 0;
}
