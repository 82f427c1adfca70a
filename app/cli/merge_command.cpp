#include "app/cli/command.h"
#include "app/cli/conflict_report.h"
#include "core/base/text.h"
#include "core/diff/ancestors.h"
#include "core/diff/fields.h"
#include "core/io/project_file.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"
#include "ui/render/image_probe.h"

namespace fs = std::filesystem;

namespace sightline::cli {
namespace {

using MergedFiles = std::array<fs::path, 3>;

/// Each version's tilesets are those beside it, or else those beside `home`.
MergeOptions optionsForFiles(const MergedFiles& files, const fs::path& home)
{
    const fs::path folder = normalPath(files[1]).parent_path();
    const auto tilesetIn = [=](const TilesetRef& reference, Version version) -> std::optional<Tileset> {
        const auto beside = [&](const fs::path& map) {
            return FileRef(reference.file.textFrom(folder), normalPath(map).parent_path()).path();
        };
        const bool eachHasItsOwn =
            std::ranges::all_of(files, [&](const fs::path& map) { return isRegularFile(beside(map)); });
        const fs::path file = beside(eachHasItsOwn ? files[static_cast<std::size_t>(version)] : home);
        auto tileset = loadTileset(file, {.followReferences = false});
        if (tileset && tileset->value.tileCount == 0)
            tileset = loadTileset(file, ui::probingImages());
        return tileset ? std::optional(tileset->value) : std::nullopt;
    };
    return {.project = loadProjectFor(home).value, .tilesetIn = tilesetIn};
}

/// What the command needs to know when git runs it as a merge driver.
struct Driver {
    ui::GitFile file;
    QString theirBlob = {};

    [[nodiscard]] QString blobOf(const fs::path& version) const
    {
        return ui::gitLines(file.top, {"hash-object", "--no-filters", "--", ui::toQt(version)}).value(0);
    }
    [[nodiscard]] std::string setting(const QString& key) const
    {
        return ui::gitLines(file.top, {"config", "--get", key}).value(0).toStdString();
    }
    [[nodiscard]] bool hasOldSetUp() const { return setting("merge.sightline.recursive").empty(); }
};

std::optional<Driver> driverOf(const Invocation& invocation, const MergedFiles& files)
{
    const auto path = invocation.text("path");
    if (!path || !toUtf8(files[1].filename()).starts_with(".merge_file_"))
        return std::nullopt;
    Driver driver{{normalPath(".merge_file_").parent_path(), ui::fromBytes(*path)}};
    driver.theirBlob = driver.blobOf(files[2]);
    return driver;
}

std::string reportForGit(const Driver& driver, const ui::GitOperation& operation, const Changes& conflicts,
                         bool areSettled)
{
    if (conflicts.empty())
        return {};
    const std::string name = ui::toBytes(driver.file.name);
    std::string text =
        fmt::format("{} has {} between {} and {}. All their other edits are merged.\n{}", name,
                    diffing::counted(std::ssize(conflicts), "conflict"), operation.current.name.toStdString(),
                    operation.incoming.name.toStdString(), conflictLines(conflicts, operation, true));
    if (areSettled)
        return text;
    text += howToSettle(name, operation);
    text += "Git's -X options do not reach Sightline; \"git -c sightline.prefer=incoming ...\" (or current) does the "
            "same.\n";
    if (driver.hasOldSetUp())
        text += "An older Sightline set this repository up; run \"sightline git-setup .\" once more.\n";
    return text;
}

Result<Answer> runMerge(const Invocation& invocation)
{
    const std::vector<fs::path> given = invocation.arguments();
    const MergedFiles files{given[0], given[1], given[2]};
    const std::optional<Driver> driver = driverOf(invocation, files);
    std::optional<Side> preferred;
    if (const auto word = invocation.text("prefer"))
        preferred = sideNamed(*word, "--prefer");
    else if (const std::string setting = driver ? driver->setting("sightline.prefer") : ""; !setting.empty())
        preferred = sideNamed(setting, "git's setting sightline.prefer");

    invocation.willWrite(files[1]);
    const auto versions = loadToMerge(files);
    if (!versions)
        return failure(versions.error());
    const auto path = invocation.text("path");
    const MergeOptions plain = optionsForFiles(files, path ? pathFromUtf8(*path) : files[1]);
    if (invocation.has("ancestors") || (driver && versions->bases.size() == 1 && driver->hasOldSetUp() &&
                                        isMergingAncestors(driver->file, driver->blobOf(files[1]), driver->theirBlob)))
        return mergedAncestors(*versions, plain, files[1])
            .and_then([&](const std::string& text) { return invocation.save(text); })
            .map([] { return Answer::Yes; });
    report(versions->warnings);

    const auto operation = driver ? gitOperation(driver->file, driver->theirBlob) : ui::GitOperation();
    MergeOptions options = driver ? mergeOptionsFor(operation, driver->file, driver->file.top) : plain;
    options.winner = preferred.value_or(options.winner);
    options.winnerTakesAll = preferred.has_value();
    const Merged merged = merge(mostTellingBase(*versions, options), versions->ours, versions->theirs, options);
    if (const Status saved = invocation.save(merged.map); !saved)
        return failure(saved.error());

    // Where there is no side to choose, a person must look.
    Changes open = merged.conflicts;
    Changes settled;
    if (preferred) {
        std::ranges::copy_if(open, std::back_inserter(settled),
                             [](const Change& each) { return each.kept.has_value(); });
        std::erase_if(open, [](const Change& each) { return each.kept.has_value(); });
    }
    std::string text;
    for (const Change& conflict : merged.conflicts)
        text += fmt::format("{}: {}\n", preferred && conflict.kept ? "settled" : "conflict", conflict.description);
    invocation.print({{"conflicts", conflictsAsJson(open)}, {"settled", conflictsAsJson(settled)}},
                     driver ? reportForGit(*driver, operation, merged.conflicts, open.empty()) : text);
    return open.empty() ? Answer::Yes : Answer::No;
}

const CommandRegistration
    mergeCommand({.name = "merge",
                  .summary = "Merge the changes from BASE to THEIRS into OURS, by cell and by field.\nA conflict keeps "
                             "what OURS has, is listed, and gives exit status 1.",
                  .arguments = {"BASE", "OURS", "THEIRS"},
                  .options = {{"prefer", "ours|theirs", "Settle each conflict for that side."},
                              {"path", "MAP", "Where the map belongs, if the three are temporary copies."},
                              {"ancestors", "", "For git: make the base of a later merge from two common ancestors."}},
                  .edits = true,
                  .example = "merge base.tmx mine.tmx yours.tmx -o merged.tmx",
                  .run = runMerge});

} // namespace
} // namespace sightline::cli
