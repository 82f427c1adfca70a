#include "app/cli/command.h"
#include "app/cli/conflict_report.h"
#include "core/automap/whole_map.h"
#include "core/base/text.h"
#include "core/diff/fields.h"
#include "ui/common/git_conflict.h"
#include "ui/render/image_probe.h"

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

Result<Answer> runConflicts(const Invocation& invocation)
{
    const fs::path path = invocation.arguments().front();
    const std::string name = toUtf8(path);
    const auto word = invocation.text("prefer");
    const bool preferred = word.has_value();
    const Side side = sideNamed(word.value_or("current"), "--prefer");
    const bool afresh = invocation.has("afresh");
    if (preferred || afresh)
        invocation.willWrite(path);
    Result<std::string> text = readFile(path);
    const auto file = ui::gitFileAt(path);
    if (!text || !file)
        return text ? failure("it is in no git repository", path) : failure(text.error());
    const QStringList entries = ui::unmergedEntries(*file);
    if (entries.isEmpty())
        return printSettlement(invocation, {}, fmt::format("Git has no conflict in {}.\n", name));
    const auto conflict = ui::readGitConflict(*file, entries);
    if (!conflict)
        return failure(conflict.error());
    const ConflictedMap& map = conflict->map;
    const std::string before = *text;
    if (afresh)
        text = map.text();
    else if (const auto loaded = parseMap(*text, path, {.followReferences = false}); !loaded)
        return failure(loaded.error());
    if (!text)
        return failure(text.error());

    Settlement settlement = map.look(*text);
    if (preferred && settlement.isUnmerged)
        return failure("git has not merged it at all; add --afresh to do that first", path);
    if (preferred) {
        const Choices choices = map.restFor(side, {.has = settlement.has});
        if (text = map.settled(*text, settlement, choices); !text)
            return failure(text.error());
        settlement = map.look(*text, settlement.with(choices));
    }
    const auto save = [&] {
        return automap::withLiveLayersMade(*text, before, path, shareReferences(ui::probingImages()))
            .and_then([&](const std::string& made) { return invocation.save(made); });
    };
    if (const Status saved = preferred || afresh ? save() : Status(); !saved)
        return failure(saved.error());

    const ui::GitOperation& operation = conflict->operation;
    const auto open =
        std::ranges::count_if(settlement.conflicts, [&](const Change& each) { return settlement.isOpen(each); });
    const bool canChoose = std::ranges::any_of(
        settlement.conflicts, [&](const Change& each) { return settlement.isOpen(each) && each.kept; });
    return printSettlement(
        invocation, settlement,
        fmt::format(
            "{} has {} between {} and {}.\n{}{}{}", name,
            open == 0 ? "no conflict left" : diffing::counted(open, "open conflict"),
            operation.current.name.toStdString(), operation.incoming.name.toStdString(),
            settlement.isUnmerged ? "Git has not merged it at all; --afresh replaces it with Sightline's merge.\n" : "",
            conflictLines(settlement, operation),
            canChoose ? howToSettle(name, operation) : howToGoOn(name, operation)));
}

const CommandRegistration conflictsCommand(
    {.name = "conflicts",
     .summary = "List or settle the conflicts of a map that git could not merge.\nIt says whose edit is in the file. "
                "The exit status is 1 while any are open.",
     .arguments = {"MAP"},
     .options = {{"prefer", "current|incoming", "Settle all for what is checked out, or for what git brings in."},
                 {"afresh", "", "First replace the file with Sightline's merge, as for one with conflict markers."}},
     .example = "conflicts cave.tmx --prefer incoming",
     .run = runConflicts});

} // namespace
} // namespace sightline::cli
