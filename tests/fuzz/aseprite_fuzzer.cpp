#include "core/io/aseprite/flatten.h"
#include "tests/fuzz/fuzzing.h"

// Aseprite's files.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    const std::string bytes = test::textOf(data, size);
    const auto sprite = aseprite::parseSprite(bytes);
    if (!sprite) {
        test::promise(!sprite.error().message.empty(), "a refusal has a cause");
        return 0;
    }
    // A header may rightly ask for 2 GiB of empty pixels, which would only slow the search down.
    const std::int64_t area = std::int64_t{sprite->size.width} * sprite->size.height;
    if (area > 1 << 18)
        return 0;
    const auto pixels = aseprite::flatten(*sprite);
    test::promise(!pixels || std::ssize(*pixels) == area, "a picture has the size that its header states");
    return 0;
}
