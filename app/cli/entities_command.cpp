#include "app/cli/command.h"
#include "app/cli/game_options.h"
#include "core/base/text.h"
#include "core/io/project_file.h"
#include "core/play/entity_factory.h"

#include <fmt/format.h>

#include <sstream>

namespace sightline::cli {
namespace {

EntityFactory factoryFor(const Invocation& invocation)
{
    if (!invocation.has("types")) {
        const Loaded<Project> project = loadProjectFor(invocation.arguments().front());
        report(project.warnings);
        return factoryOf(project.value);
    }
    EntityFactory factory;
    for (const std::string& list : invocation.texts("types")) {
        std::istringstream types(list);
        for (std::string type; std::getline(types, type, ',');) {
            if (!trimmed(type).empty())
                factory.registerType(std::string(trimmed(type)), Entity{});
        }
    }
    return factory;
}

Json entitiesJson(const Entities& entities)
{
    Json all = Json::array();
    for (const auto& entity : entities.all) {
        all.push_back({{"id", number(entity->storedId)},
                       {"name", entity->name},
                       {"type", entity->type},
                       {"x", jsonNumber(entity->position.x)},
                       {"y", jsonNumber(entity->position.y)},
                       {"width", jsonNumber(entity->size.width)},
                       {"height", jsonNumber(entity->size.height)}});
    }
    Json errors = Json::array();
    for (const EntityError& error : entities.errors)
        errors.push_back(
            {{"id", number(error.id)}, {"gid", error.gid}, {"type", error.type}, {"message", error.message}});
    Json json;
    json["entities"] = std::move(all);
    json["player"] = entities.player ? Json(number(entities.player->storedId)) : Json();
    json["errors"] = std::move(errors);
    return json;
}

std::string entitiesText(const Entities& entities)
{
    constexpr std::string_view row = "{:>6}  {:<20} {:<14} {:<16} {}{}\n";
    std::string text = fmt::format(row, "id", "name", "type", "position", "size", "");
    for (const auto& entity : entities.all) {
        text += fmt::format(row, number(entity->storedId), printable(entity->name), printable(entity->type),
                            formatNumber(entity->position.x) + ',' + formatNumber(entity->position.y),
                            formatNumber(entity->size.width) + 'x' + formatNumber(entity->size.height),
                            entity.get() == entities.player ? "  (the player)" : "");
    }
    return entities.player ? text : text + "There is no player.\n";
}

Result<Answer> runEntities(const Invocation& invocation)
{
    const std::filesystem::path file = invocation.arguments().front();
    const auto map = invocation.load();
    if (!map)
        return failure(map.error());
    const auto settings = settingsFor(invocation, file);
    if (!settings)
        return failure(settings.error());

    const Entities entities = instantiate(factoryFor(invocation), *map, settings->player);
    reportFor(file, entities.warnings);
    // A project need not declare every class, so only a list of types makes an unknown one a failure.
    const bool strict = invocation.has("types");
    for (const EntityError& error : entities.errors)
        report(Problem{.severity = strict ? Severity::Error : Severity::Warning,
                       .message = error.message,
                       .rule = "unknown-type",
                       .file = file});
    if (invocation.has("json"))
        invocation.print(entitiesJson(entities), {});
    else
        invocation.print({}, entitiesText(entities));
    return entities.errors.empty() || !strict ? Answer::Yes : Answer::No;
}

const CommandRegistration entitiesCommand({
    .name = "entities",
    .summary = "Make an entity of each object, as a game would, and find the player.",
    .arguments = {"MAP"},
    .options = {{"types", "A,B", "Register just these types, instead of the project's classes."}},
    .example = "entities level.tmx --types Player,Coin",
    .run = runEntities,
});

} // namespace
} // namespace sightline::cli
