#include "core/objects/rename.h"

#include "app/cli/command.h"
#include "app/cli/places.h"
#include "core/base/text.h"
#include "core/game/reading.h"
#include "core/io/loaded_text.h"
#include "core/io/settings_file.h"
#include "core/play/player_and_zones.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// Where the file repeats an id, the first object counts, as it does for links.
RenamePlan planForId(const Map& map, ObjectId id, const std::string& name, const std::filesystem::path& file)
{
    RenamePlan plan;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (object.publicId() == id)
            plan.push_back({object.id, object.name, name});
    });
    if (plan.size() > 1) {
        report(Problem{.severity = Severity::Warning,
                       .message = fmt::format("{} objects have the id {}; only the first is renamed, and --match "
                                              "reaches the others",
                                              plan.size(), number(id)),
                       .file = file});
        plan.resize(1);
    }
    return plan;
}

/// Saves the map together with those whose doors arrive at what was renamed. Gives the files.
Result<Json> renameWithDoors(const Invocation& call, const std::filesystem::path& place, Map map,
                             const RenamePlan& plan)
{
    const std::filesystem::path file = normalPath(call.arguments().front());
    const auto game = readGameAt(call, place);
    if (!game)
        return failure(game.error());
    const IndexedMap* entry = (*game)->index().find(file);
    if (!entry)
        return failure(fmt::format("the map is not a part of the game at {}", toUtf8(place)), call.arguments().front());
    MapEdits edits;
    edits.add(file, [&plan](Map& edited) {
        applyRename(edited, plan);
        return Status();
    });
    applyRename(map, plan);
    if (const Status mended = mendArrivals(edits, **game, entry, map); !mended)
        return failure(mended.error());
    std::vector<StagedWrite> writes = edits.writes((*game)->index());
    std::ranges::find(writes, file, &StagedWrite::file)->seen = FileVersion::ofBytes(loadedBytes(map));
    return reportSave(writeTogether(writes), writes).map([&] { return filesWritten(writes); });
}

/// Has the settings name the player anew, if the renaming would lose it. Gives their file then, and else nothing.
Result<std::filesystem::path> keepPlayer(const Invocation& call, const Map& before, const Map& after)
{
    const std::filesystem::path map = call.arguments().front();
    std::filesystem::path file =
        call.has("settings") ? pathFromUtf8(call.text("settings").value_or("")) : settingsFileFor(map);
    const auto settings = isRegularFile(file) ? loadSettings(map, file) : Loaded<Settings>();
    const auto player =
        settings && !call.has("output") ? followingRename(before, after, settings->value.player) : std::nullopt;
    if (!player)
        return {};
    // A new file marks its folder as the game's, so it must go where the game's folder is.
    if (const auto game = isRegularFile(file) || call.has("settings")
                              ? failure(std::string())
                              : readWholeGame(pathFromUtf8(call.text("update").value_or(toUtf8(map))),
                                              {.mostBytes = mostBytesUnasked}))
        file = (*game)->index().settingsFile;
    return changeSettingsOf(map, file, [&](Settings& changed) { changed.player = *player; }).map([&] {
        return normalPath(file);
    });
}

Result<Answer> runRename(const Invocation& call)
{
    if (call.has("id") == call.has("match"))
        throw UsageError("give either --id or --match");
    call.require("to");
    const std::string text = call.text("to").value_or("");
    const auto id = call.integer("id", 1, std::numeric_limits<int>::max());
    const RenameRule rule{.pattern = call.text("match").value_or(""), .text = text};
    if (const auto trial = planRename({}, rule); !id && !trial)
        throw UsageError(trial.error().message);

    const auto place = call.text("update");
    if (place && call.has("output"))
        throw UsageError("--update changes the map in place, so it does not go with -o");

    auto map = place ? call.load() : call.loadToEdit();
    if (!map)
        return failure(map.error());
    const auto plan =
        id ? planForId(*map, static_cast<ObjectId>(*id), text, call.arguments().front()) : planRename(*map, rule);
    if (!plan)
        return failure(plan.error());
    if (plan->empty()) {
        call.print({{"renamed", 0}}, id ? fmt::format("No object has the id {}.", *id) : "No object's name matches.");
        return Answer::No;
    }
    Map renamed = *map;
    applyRename(renamed, *plan);
    Json result{{"renamed", plan->size()}};
    std::string summary = fmt::format("Renamed {}.", counted(plan->size(), "object"));
    if (place) {
        const Result<Json> changed = renameWithDoors(call, pathFromUtf8(*place), *map, *plan);
        if (!changed)
            return failure(changed.error());
        result["changed"] = *changed;
        for (const Json& file : *changed)
            summary += "\nChanged " + printable(file.get<std::string>());
    } else if (Status saved = call.save(renamed); !saved) {
        return failure(saved.error());
    }
    const auto kept = keepPlayer(call, *map, renamed);
    if (!kept)
        report(Problem{.severity = Severity::Warning, .message = kept.error().message, .file = kept.error().file});
    if (kept && !kept->empty()) {
        result["changed"].push_back(shownPath(*kept));
        summary += "\nIt stays the player, as " + printable(shownPath(*kept)) + " now says.";
    }
    call.print(result, summary);
    return Answer::Yes;
}

const CommandRegistration renameCommand({
    .name = "rename",
    .summary = "Rename objects.\n"
               "With --match, TEXT replaces the whole name: {n} counts from 1 in file order, {n:03} pads, {1} is a\n"
               "group, {name}, {class} and {id} are the object's, and {{ is a brace. With --id, TEXT is literal.",
    .arguments = {"MAP"},
    .options = {{"id", "N", "Rename the object with this id."},
                {"match", "REGEX", "Rename each object in whose name this RE2 pattern is found."},
                {"to", "TEXT", "The new name. Required."},
                {"update", "PLACE", "Also mend the doors there that arrive at these objects."}},
    .edits = true,
    .example = "rename level.tmx --match '^coin' --to 'gem_{n:02}'",
    .run = runRename,
});

} // namespace
} // namespace sightline::cli
