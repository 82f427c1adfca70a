#include "app/cli/command.h"
#include "app/cli/game_options.h"
#include "core/base/text.h"
#include "core/check/checks.h"
#include "core/io/project_file.h"
#include "core/io/stated_sheet.h"
#include "core/play/search/route_search.h"
#include "ui/render/image_probe.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// What has been found in all the maps so far.
struct CheckReport {
    Json problems = Json::array();
    Json reach = Json::array();
    std::string text{};
    bool listsRoutes = false; ///< They may be long, and only JSON shows them.
    int errors = 0;
    int warnings = 0;

    /// `map` is the one that the problem's object is in, if there is one.
    void add(const Problem& problem, const Map* map)
    {
        const bool isError = problem.severity == Severity::Error;
        ++(isError ? errors : warnings);
        const Object* object = map && problem.object != ObjectId::None ? map->findObject(problem.object) : nullptr;
        problems.push_back({{"severity", isError ? "error" : "warning"},
                            {"rule", problem.rule},
                            {"file", toUtf8(problem.file)},
                            {"object", object ? Json(number(object->publicId())) : Json()},
                            {"message", problem.message}});
        text += fmt::format("{} [{}]\n", printable(describe(problem)), problem.rule);
    }
};

void checkReach(const std::filesystem::path& file, const Map& map, const Settings& settings, CheckReport& found)
{
    const auto add = [&](Problem problem) {
        problem.file = file;
        found.add(problem, &map);
    };
    const auto stage = Stage::make(map, settings);
    if (!stage)
        return add({.message = "no route can be searched: " + stage.error().message, .rule = "no-route"});
    if (!settings.solid && settings.movement.model != MovementModel::Free)
        add(guessNotice((*stage)->solids().settings()));
    const Reach reach(**stage, {.budget = settings.searchBudget});
    for (const Problem& problem : reachProblems(**stage, reach))
        add(problem);

    std::size_t reached = 0;
    map.forEachObject([&](const Layer&, const Object& object) {
        const Reach::Target* target = reach.target(object.id);
        if (!target)
            return;
        reached += target->reached ? 1 : 0;
        if (found.listsRoutes) {
            found.reach.push_back({{"id", number(object.publicId())},
                                   {"reachable", target->reached},
                                   {"inputs", target->reached ? Json(inputsText(reach.route(*target))) : Json()},
                                   {"file", toUtf8(file)}});
        }
    });
    found.text +=
        fmt::format("{}: {} of {} entities have a route\n", printable(toUtf8(file)), reached, reach.targets().size());
}

Status checkOneMap(const Invocation& call, const std::filesystem::path& file, CheckReport& found)
{
    auto loaded = loadMap(file, ui::probingImages());
    if (!loaded)
        return failure(loaded.error());
    const auto settings = settingsFor(call, file);
    if (!settings)
        return failure(settings.error());
    markChangedSheets(loaded->value);
    const Map& map = loaded->value;
    const Loaded<Project> project = loadProjectFor(file);

    for (const Problem& problem : asChecked(loaded->warnings))
        found.add(problem, &map);
    for (const Problem& problem : project.warnings)
        found.add(problem, nullptr);
    for (const Finding& finding : checkMap(map, project.value, *settings, {.file = file}))
        found.add(finding.problem, &map);
    if (call.has("reach"))
        checkReach(file, map, *settings, found);
    return {};
}

Result<Answer> runCheck(const Invocation& call)
{
    CheckReport found{.listsRoutes = call.has("json")};
    Problems unreadable;
    for (const std::filesystem::path& file : call.arguments()) {
        if (const Status checked = checkOneMap(call, file, found); !checked)
            unreadable.push_back(checked.error());
    }
    const auto counted = [](int count, std::string_view noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    if (unreadable.size() < call.arguments().size())
        call.print(
            {{"problems", found.problems}, {"reach", found.reach}},
            fmt::format("{}{}, {}", found.text, counted(found.errors, "error"), counted(found.warnings, "warning")));
    if (unreadable.empty())
        return found.errors > 0 ? Answer::No : Answer::Yes;
    report(Problems(unreadable.begin(), unreadable.end() - 1));
    return failure(unreadable.back());
}

const CommandRegistration checkCommand({
    .name = "check",
    .summary = "List the problems of maps, as the Problems dock does.\n"
               "The exit status is 1 if any is an error, and 2 if a map cannot be read; the others are still checked.",
    .arguments = {"MAP..."},
    .options = {{"reach", "", "Also search for a route from the player to each entity; none is an error."}},
    .example = "check levels/*.tmx",
    .run = runCheck,
});

} // namespace
} // namespace sightline::cli
