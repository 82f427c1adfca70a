#include "tests/fuzz/tiled_file.h"

// TMX, TSX and TX.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size > 0 && data[0] == '<')
        sightline::test::fuzzTiledFile(sightline::test::textOf(data, size), ".tmj");
    return 0;
}
