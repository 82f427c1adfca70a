#include "app/cli/command.h"
#include "core/automap/authoring/learning.h"
#include "core/base/text.h"
#include "core/io/map_file.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// Of each map, in the text; the JSON has all.
constexpr std::size_t mostCellsShown = 12;

Result<Answer> runLearnRules(const Invocation& invocation)
{
    for (const char* option : {"from", "to", "output"})
        invocation.require(option);
    const std::filesystem::path out = pathFromUtf8(invocation.text("output").value_or(""));
    if (!formatForSuffix(out))
        throw UsageError("-o takes a map's name, such as rules.tmx");
    const std::vector<std::filesystem::path> files = invocation.arguments();
    std::vector<automap::Lesson> lessons;
    for (const std::filesystem::path& file : files) {
        if (isSamePlace(file, out))
            throw UsageError("-o names a map that is learnt from; the rules need a file of their own");
        const Result<Map> map = Invocation::load(file);
        if (!map)
            return failure(map.error());
        const auto lesson =
            automap::lessonIn(*map, invocation.text("from").value_or(""), invocation.text("to").value_or(""));
        if (!lesson)
            return failure(lesson.error().message, file);
        lessons.push_back(*lesson);
    }
    invocation.willWrite(out);
    const Result<automap::Learnt> learnt = automap::learnRules(lessons);
    const Status saved = learnt.and_then([&](const auto& found) { return invocation.save(ruleMapOf(found.rules)); });
    if (!saved)
        return failure(saved.error());

    std::string text =
        fmt::format("{}; {} of {} cells are explained ({:.1f}%)\n", counted(learnt->rules.rules.size(), "rule"),
                    learnt->cells - learnt->unexplainedCount(), learnt->cells, learnt->accuracy() * 100);
    if (learnt->accuracy() < automap::poorAccuracy)
        report(Problem{Severity::Warning,
                       "the rules explain few cells: the first layer says too little about the second"});
    Json unexplained = Json::array();
    for (std::size_t at = 0; at < files.size(); ++at) {
        std::vector<CellPos> cells;
        learnt->unexplained[at].forEach([&](CellPos cell) { cells.push_back(cell); });
        std::sort(cells.begin(), cells.end());
        std::string shown;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            unexplained.push_back({{"map", toUtf8(files[at])}, {"column", cells[index].x}, {"row", cells[index].y}});
            if (index <= mostCellsShown)
                shown += index < mostCellsShown ? fmt::format(" {},{}", cells[index].x, cells[index].y) : " ...";
        }
        if (!cells.empty())
            text += fmt::format("{}: {} not explained:{}\n", printable(toUtf8(files[at])),
                                counted(cells.size(), "cell"), shown);
    }
    invocation.print({{"rules", learnt->rules.rules.size()},
                      {"accuracy", jsonNumber(learnt->accuracy())},
                      {"cells", learnt->cells},
                      {"unexplained", unexplained}},
                     text);
    return Answer::Yes;
}

const CommandRegistration learnRulesCommand({
    .name = "learn-rules",
    .summary = "Write a rule map that makes one layer from another, as these maps do.\nIt lists the cells that the "
               "rules do not explain.",
    .arguments = {"MAP..."},
    .options = {{"from", "LAYER", "The layer that holds the meaning, such as the collision. Required."},
                {"to", "LAYER", "The layer that holds the art. Required."},
                {"o,output", "RULES.tmx", "The rule map to write. Required."}},
    .example = "learn-rules level1.tmx level2.tmx --from Collision --to Ground -o ground_rules.tmx",
    .run = runLearnRules,
});

} // namespace
} // namespace sightline::cli
