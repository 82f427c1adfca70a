#include "app/cli/command.h"
#include "app/cli/conflict_report.h"
#include "core/automap/whole_map.h"
#include "core/base/text.h"
#include "core/diff/ancestors.h"
#include "core/diff/fields.h"
#include "core/io/project_file.h"
#include "ui/common/convert.h"
#include "ui/common/git.h"
#include "ui/common/git_conflict.h"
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

/// Where there is no side to choose, a person must look even if one is preferred.
Settlement settlementOf(Changes conflicts, bool isPreferred)
{
    Settlement settlement{std::move(conflicts)};
    for (const Change& conflict : settlement.conflicts) {
        if (conflict.kept)
            settlement.has.emplace(conflict.question, *conflict.kept);
        if (conflict.kept && isPreferred)
            settlement.settled.insert(conflict.question);
    }
    return settlement;
}

std::string reportForGit(const Driver& driver, const ui::GitOperation& operation, const Settlement& settlement)
{
    const Changes& conflicts = settlement.conflicts;
    if (conflicts.empty())
        return {};
    const std::string name = ui::toBytes(driver.file.name);
    std::string text =
        fmt::format("{} has {} between {} and {}.\n{}", name, diffing::counted(std::ssize(conflicts), "conflict"),
                    operation.current.name.toStdString(), operation.incoming.name.toStdString(),
                    conflictLines(settlement, operation));
    if (std::ranges::none_of(conflicts, [&](const Change& conflict) { return settlement.isOpen(conflict); }))
        return text;
    text += howToSettle(name, operation);
    text += "Git's -X options do not reach Sightline; \"git -c sightline.prefer=incoming ...\" (or current) does the "
            "same.\n";
    if (driver.hasOldSetUp())
        text += "An older Sightline set this repository up; run \"sightline git-setup .\" once more.\n";
    return text;
}

/// Saves the result, and returns its conflicts.
Result<Changes> mergeTexts(const Invocation& invocation, const std::array<std::string, 3>& texts,
                           const MergedFiles& files, const fs::path& home, const MergeOptions& options)
{
    return parseToMerge(texts, files).and_then([&](const MergeVersions& versions) {
        report(versions.warnings);
        Merged merged = merge(versions, options);
        const auto makeLiveLayers = [&](std::string text) {
            return automap::withLiveLayersMade(std::move(text), texts[0], home, shareReferences(ui::probingImages()));
        };
        // As a map, since `-o` may name another format or folder.
        const auto saveText = [&](std::string text) {
            return parseMap(std::move(text), files[1], {.followReferences = false})
                .and_then([&](const Loaded<Map>& map) { return invocation.save(map.value); });
        };
        const Status saved = liveLayersOf(merged.map).empty()
                                 ? invocation.save(merged.map)
                                 : mapText(merged.map, files[1]).and_then(makeLiveLayers).and_then(saveText);
        return saved.map([&] { return std::move(merged.conflicts); });
    });
}

/// The same for a map that both sides added, of which only one can stay.
Result<Changes> keepOneText(const Invocation& invocation, const std::array<std::string, 3>& texts,
                            const MergeOptions& options)
{
    return ConflictedMap::read({std::nullopt, texts[1], texts[2]}, {}, options).and_then([&](const ConflictedMap& map) {
        return map.text().and_then([&](const std::string& text) { return invocation.save(text); }).map([&] {
            return map.conflicts();
        });
    });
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
    std::array<std::string, 3> texts;
    for (std::size_t index = 0; index < files.size(); ++index) {
        auto bytes = readFile(files[index]);
        if (!bytes)
            return failure(bytes.error());
        texts[index] = std::move(*bytes);
    }
    const auto path = invocation.text("path");
    const fs::path home = path ? pathFromUtf8(*path) : files[1];
    const MergeOptions plain = optionsForFiles(files, home);
    if (invocation.has("ancestors") || (driver && ancestorsIn(texts[0]).size() == 1 && driver->hasOldSetUp() &&
                                        isMergingAncestors(driver->file, driver->blobOf(files[1]), driver->theirBlob)))
        return mergedAncestors(texts, plain, files[1])
            .and_then([&](const std::string& text) { return invocation.save(text); })
            .map([] { return Answer::Yes; });

    const auto operation = driver ? gitOperation(driver->file, driver->theirBlob) : ui::GitOperation();
    MergeOptions options = driver ? mergeOptionsFor(operation, driver->file, driver->file.top) : plain;
    options.winner = preferred.value_or(options.winner);
    options.winnerTakesAll = preferred.has_value();
    auto conflicts = driver && texts[0].empty() ? keepOneText(invocation, texts, options)
                                                : mergeTexts(invocation, texts, files, home, options);
    if (!conflicts)
        return failure(conflicts.error());
    const Settlement settlement = settlementOf(std::move(*conflicts), preferred.has_value());
    if (driver)
        return printSettlement(invocation, settlement, reportForGit(*driver, operation, settlement));
    std::string text;
    for (const Change& conflict : settlement.conflicts)
        text += fmt::format("{}: {}\n", settlement.isOpen(conflict) ? "conflict" : "settled", conflict.description);
    return printSettlement(invocation, settlement, text);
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
