#include "app/cli/command.h"
#include "app/cli/conflict_report.h"
#include "core/diff/ancestors.h"
#include "core/diff/diff.h"
#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "ui/common/git_conflict.h"

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

/// While a map is unmerged, `git diff` shows only the lines that neither side has. These stand in for conflict markers.
std::string openConflictsIn(const fs::path& path, const std::string& bytes)
{
    // Git names a file of the working tree from the top, and gives every other version as a temporary file.
    const auto file = path.is_relative() ? ui::gitFileAt(path) : std::nullopt;
    const QStringList entries = file ? ui::unmergedEntries(*file) : QStringList();
    if (!file || entries.isEmpty())
        return {};
    const auto conflict = ui::readGitConflict(*file, entries);
    return conflict ? conflictLines(conflict->map.look(bytes), conflict->operation) : "";
}

Result<Answer> runTextconv(const Invocation& invocation)
{
    const fs::path file = invocation.arguments().front();
    const auto bytes = readFile(file);
    if (!bytes)
        return failure(bytes.error());
    // A failure would end all of `git log -p` at one broken version.
    const auto map = parseMap(std::string(ancestorsIn(*bytes).front()), file, {.followReferences = false});
    const std::string text = map ? openConflictsIn(file, *bytes) + outline(map->value) : *bytes;
    invocation.print({{"text", invocation.has("json") ? text : ""}}, text);
    return Answer::Yes;
}

const CommandRegistration
    textconvCommand({.name = "textconv",
                     .summary = "Print a map as plain lines, for git diff.\nA file that is no map is printed as it is.",
                     .arguments = {"MAP"},
                     .example = "textconv cave.tmx",
                     .run = runTextconv});

} // namespace
} // namespace sightline::cli
