#include "core/io/project_text.h"
#include "tests/fuzz/fuzzing.h"

// `.tiled-project`, and object types in XML and JSON.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace sightline;
    const std::string text = test::textOf(data, size);
    const std::filesystem::path file = "/maps/fuzzed.tiled-project";
    const auto read = io::parseProject(text, file);
    if (!read)
        return 0;
    Project changed = read->project;
    for (CustomClass& type : changed.classes)
        setProperty(type.members, {"added", PropertyType::Int, std::int64_t{1}});
    for (CustomEnum& type : changed.enums)
        type.values.emplace_back("added");
    if (const auto saved = io::updatedProjectText(text, file, changed, read->project, false))
        test::promise(io::parseProject(*saved, file).has_value(), "what was saved opens again:\n" + *saved);
    return 0;
}
