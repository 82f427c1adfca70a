#include "app/cli/command.h"
#include "app/cli/places.h"
#include "core/base/text.h"
#include "core/game/moving.h"
#include "core/game/reading.h"

#include <fmt/format.h>

#include <filesystem>
#include <string>

namespace sightline::cli {
namespace {

Result<std::shared_ptr<const Game>> gameToMend(const Invocation& call, const Place& own)
{
    if (const auto named = call.text("in"))
        return readGameAt(call, pathFromUtf8(*named));
    const Place place = placeToMend(own, std::array{normalPath({}), normalPath(call.arguments().back())});
    auto game = readGameAt(call, place.root);
    // A folder of tilesets or images has its maps beside it.
    if (game && !place.isMarked && (*game)->index().maps.empty())
        return readGameAt(call, place.root.parent_path());
    return game;
}

Result<Answer> runMove(const Invocation& call)
{
    const std::filesystem::path from = call.arguments().front();
    const auto game = placeAt(from).and_then([&](const Place& own) { return gameToMend(call, own); });
    auto plan = game.and_then([&](const auto& read) { return planMove(*read, from, call.arguments().back()); });
    if (!plan)
        return failure(withShownPath(plan.error()));
    for (const Problem& warning : plan->warnings)
        report(withShownPath(warning));
    if (const Status moved = call.has("dry-run") ? Status() : reportSave(carryOut(*plan), plan->writes); !moved)
        return failure(moved.error());

    if (plan->changes.size() == 1)
        report(
            Problem{Severity::Warning, fmt::format("nothing in {} leads to the file; if its game is wider, give --in",
                                                   toUtf8((*game)->index().place.root))});
    Json changed = Json::array();
    std::string text;
    for (const FileChanges& changes : plan->changes) {
        changed.push_back(shownPath(changes.file));
        for (const std::string& line : changes.lines)
            text += printable(fmt::format("{}: {}", shownPath(changes.file), line)) + '\n';
    }
    call.print({{"changed", changed}}, fmt::format("{}{} {}.", text, call.has("dry-run") ? "Would change" : "Changed",
                                                   counted(changed.size(), "file")));
    return Answer::Yes;
}

const CommandRegistration moveCommand({
    .name = "move",
    .summary = "Move or rename a map, tileset, template or image.\n"
               "It mends all that leads to the file or from it: paths, doors, worlds and settings.",
    .arguments = {"OLD", "NEW"},
    .options = {{"in", "PLACE", "The game to mend, if not the file's own."},
                {"dry-run", "", "Show what would change, and write nothing."}},
    .example = "move maps/house1.tmx maps/bakery.tmx",
    .run = runMove,
});

} // namespace

} // namespace sightline::cli
