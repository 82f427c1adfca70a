#include "app/cli/command.h"
#include "app/cli/conflict_report.h"
#include "core/base/text.h"
#include "core/diff/fields.h"
#include "ui/common/git_conflict.h"

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

Result<Answer> runConflicts(const Invocation& invocation)
{
    const fs::path path = invocation.arguments().front();
    const std::string name = toUtf8(path);
    const auto word = invocation.text("prefer");
    const std::optional<Side> preferred = word ? std::optional(sideNamed(*word, "--prefer")) : std::nullopt;
    const bool afresh = invocation.has("afresh");
    if (preferred || afresh)
        invocation.willWrite(path);
    Result<std::string> text = readFile(path);
    const auto file = ui::gitFileAt(path);
    if (!text || !file)
        return text ? failure("it is in no git repository", path) : failure(text.error());
    const QStringList entries = ui::unmergedEntries(*file);
    if (entries.isEmpty()) {
        invocation.print({{"conflicts", Json::array()}, {"settled", Json::array()}},
                         fmt::format("Git has no conflict in {}.\n", name));
        return Answer::Yes;
    }
    auto conflict = ui::readGitConflict(*file, entries);
    if (!conflict)
        return failure(conflict.error());
    ConflictedMap& map = conflict->map;
    if (afresh)
        text = map.text();
    else if (const auto loaded = parseMap(*text, path, {.followReferences = false}); !loaded)
        return failure(loaded.error());
    if (!text)
        return failure(text.error());

    const bool knowsFile = map.takeWinnerFrom(*text);
    const Choices choices = preferred ? map.restFor(*preferred) : Choices();
    if (preferred || afresh) {
        const Status saved =
            map.settled(*text, {}, choices).and_then([&](const std::string& bytes) { return invocation.save(bytes); });
        if (!saved)
            return failure(saved.error());
    }
    const Changes conflicts = map.conflicts(choices);
    Changes open;
    Changes settled;
    for (const Change& each : conflicts)
        (preferred && each.kept ? settled : open).push_back(each);
    const ui::GitOperation& operation = conflict->operation;
    const bool canChoose = std::ranges::any_of(open, [](const Change& each) { return each.kept.has_value(); });
    invocation.print({{"conflicts", conflictsAsJson(open)}, {"settled", conflictsAsJson(settled)}},
                     fmt::format("{} {} {} between {} and {}.\n{}{}{}", name, open.empty() ? "had" : "has",
                                 diffing::counted(std::ssize(conflicts), "conflict"),
                                 operation.current.name.toStdString(), operation.incoming.name.toStdString(),
                                 knowsFile ? "" : "It is not as Sightline's merge left it; --afresh merges it again.\n",
                                 conflictLines(conflicts, operation, knowsFile || preferred),
                                 canChoose ? howToSettle(name, operation) : howToGoOn(name, operation)));
    return open.empty() ? Answer::Yes : Answer::No;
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
