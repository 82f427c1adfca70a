#include "core/objects/rename.h"

#include "app/cli/command.h"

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

    auto map = call.loadToEdit();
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
    applyRename(*map, *plan);
    if (Status saved = call.save(*map); !saved)
        return failure(saved.error());
    call.print({{"renamed", plan->size()}},
               fmt::format("Renamed {} object{}.", plan->size(), plan->size() == 1 ? "" : "s"));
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
                {"to", "TEXT", "The new name. Required."}},
    .edits = true,
    .example = "rename level.tmx --match '^coin' --to 'gem_{n:02}'",
    .run = runRename,
});

} // namespace
} // namespace sightline::cli
