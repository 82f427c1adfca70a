#include "app/cli/change_list.h"
#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/diff/merge.h"
#include "core/diff/versions.h"
#include "core/io/project_file.h"
#include "core/platform/files.h"
#include "ui/render/image_probe.h"

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

Result<Answer> runMerge(const Invocation& invocation)
{
    const std::vector<fs::path> files = invocation.arguments();
    const fs::path& ourFile = files[1];
    const auto versions = loadToMerge({files[0], ourFile, files[2]});
    if (!versions)
        return failure(versions.error());
    for (const Loaded<Map>& version : *versions)
        report(version.warnings);

    const auto given = invocation.text("path");
    const fs::path home = given ? pathFromUtf8(*given) : ourFile;
    const auto idCountOf = [&](const TilesetRef& reference) -> std::optional<int> {
        const FileRef file(reference.file.textFrom(normalPath(ourFile).parent_path()), normalPath(home).parent_path());
        const auto tileset = loadTileset(file.path(), ui::probingImages());
        return tileset ? std::optional(tileset->value.idCount()) : std::nullopt;
    };
    const auto& [base, ours, theirs] = *versions;
    const Merged merged =
        merge(base.value, ours.value, theirs.value, {.project = loadProjectFor(home).value, .idCountOf = idCountOf});

    const auto out = invocation.text("output");
    const auto warnings = saveMap(merged.map, out ? pathFromUtf8(*out) : ourFile);
    if (!warnings)
        return failure(warnings.error());
    report(*warnings);
    return printChanges(invocation, ChangeList::Conflicts, merged.conflicts);
}

const CommandRegistration
    mergeCommand({.name = "merge",
                  .summary = "Merge the changes from BASE to THEIRS into OURS, by cell and by field.\nA conflict keeps "
                             "what OURS has, is listed, and gives exit status 1.",
                  .arguments = {"BASE", "OURS", "THEIRS"},
                  .options = {{"path", "MAP", "Where the map belongs, if the three are temporary copies."}},
                  .edits = true,
                  .example = "merge base.tmx mine.tmx yours.tmx -o merged.tmx",
                  .run = runMerge});

} // namespace
} // namespace sightline::cli
