#include "core/automap/rules/rule_list.h"
#include "core/automap/run/run.h"
#include "core/base/text.h"
#include "core/model/live_layer.h"
#include "tests/fuzz/fuzzing.h"

// Lists of rules, the hand-painted cells of a live layer, and rule maps.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    using namespace sightline::automap;
    const std::string bytes = test::textOf(data, size);
    const std::filesystem::path list = std::filesystem::absolute("rules.txt");
    if (const auto entries = parseRuleList(bytes, list)) {
        std::string windows = "\xEF\xBB\xBF";
        for (const char byte : bytes)
            windows += byte == '\n' && !windows.ends_with('\r') ? std::string("\r\n") : std::string(1, byte);
        test::promise(bytes.starts_with("\xEF\xBB\xBF") || parseRuleList(windows, list) == entries,
                      "line ends and a BOM make no difference");
        for (const ListEntry& entry : *entries) {
            test::promise(!entry.path.empty() && !firstInvalidUtf8(entry.path), "an entry is text");
            std::ignore = fitsFilter(entry.filter.value_or("*"), "town_01.tmx");
        }
        test::promise(listWithMovedFile(bytes, list, "/a\n", "/b") == bytes, "a move leaves other lines alone");
        std::ofstream(list, std::ios::binary) << bytes;
        const auto listed = listRuleMaps(list, "town_01.tmx");
        test::promise(listed ? listed->ruleMaps.size() <= mostListEntries : !listed.error().file.empty(),
                      "a list is bounded, or its fault has a file");
    }

    Layer layer;
    setProperty(layer.properties, {std::string(handPaintedProperty), PropertyType::String, bytes});
    if (const CellSet cells = markedCells(layer); cells.chunks().size() < 1000) {
        setMarkedCells(layer, Mark::HandPainted, cells);
        test::promise(markedCells(layer) == cells, "hand-painted cells read back the same");
    }

    const auto map = parseMap(bytes, std::filesystem::absolute("fuzzed.tmx"), {.followReferences = false});
    if (map && wholeArea(map->value).count() < 10'000) {
        if (const auto rules = compileRuleMap(map->value, "fuzzed.tmx"))
            std::ignore = applyRules(map->value, {std::make_shared<RuleMap>(*rules)});
    }
    return 0;
}
