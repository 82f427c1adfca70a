#include "core/play/inputs.h"
#include "tests/fuzz/fuzzing.h"

// The input files of `sightline play`.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    if (const auto inputs = parseInputs(test::textOf(data, size), "fuzzed")) {
        const auto again = parseInputs(inputsText(*inputs), "fuzzed");
        test::promise(again && inputsText(*again) == inputsText(*inputs), "written inputs read back the same");
    }
    return 0;
}
