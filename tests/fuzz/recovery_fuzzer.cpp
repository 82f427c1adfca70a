#include "core/recovery/journal.h"
#include "tests/fuzz/tiled_file.h"

#include <fmt/format.h>
#include <zlib.h>

namespace {

using namespace sightline;

constexpr std::size_t frameBytes = 16;

Snapshot savedMap()
{
    return {.map = parseMap(R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<layer id="1" width="2" height="1"><data encoding="csv">1,2</data></layer>
<objectgroup id="2"><object id="1" name="a"/><object name="b"/></objectgroup></map>)",
                            "/maps/fuzzed.tmx", {.followReferences = false})
                       .value()
                       .value};
}

std::string goodFile(const Snapshot& saved)
{
    Snapshot edited = saved;
    test::touchEverything(edited.map);
    Journal journal(std::filesystem::absolute("good"));
    test::promise(journal.record(saved, edited, "/maps/fuzzed.tmx", {.size = 1}).has_value(), "an edit is recorded");
    return readFile("good").value();
}

/// Makes each record pass its checksum, as far as their lengths can be followed.
void mendChecksums(std::string& file)
{
    for (std::size_t at = file.find('\n') + 1; at + frameBytes < file.size();) {
        const std::size_t size = std::strtoul(file.substr(at, frameBytes / 2).c_str(), nullptr, 16);
        const std::string payload = file.substr(at + frameBytes, size);
        const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(payload.data()), payload.size());
        file.replace(at, frameBytes, fmt::format("{:08x}{:08x}", payload.size(), sum));
        at += frameBytes + payload.size();
    }
}

} // namespace

// Recovery files. Random bytes would never pass a checksum, so each three of them change one byte of a good file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const Snapshot saved = savedMap();
    static const std::string good = goodFile(saved);
    std::string file = good;
    for (std::size_t at = 0; at + 2 < size; at += 3)
        file[(std::size_t{data[at]} << 8 | data[at + 1]) % file.size()] = static_cast<char>(data[at + 2]);
    mendChecksums(file);
    if (const auto work = loadRecoveryFile(test::fileHolding(file), {.followReferences = false})) {
        std::ignore = summarize(*work);
        std::ignore = workAlone(*work);
        std::ignore = divergenceOf(*work, saved, {.size = 1});
    }
    return 0;
}
