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

/// A tileset or an image often lies beside the maps' folder. So where nothing marks the game's root, all of the
/// repository counts, or else the working folder if the file is in it.
std::filesystem::path placeToMend(const Invocation& call, const Place& own)
{
    if (const auto named = call.text("in"))
        return pathFromUtf8(*named);
    const std::filesystem::path here = normalPath({});
    const FoldersAround around = foldersAround(own.root);
    if (own.isMarked || around.folders.empty())
        return own.root;
    return around.isRepository ? around.folders.back() : isWithin(here, own.root) ? here : own.root;
}

Result<Answer> runMove(const Invocation& call)
{
    const std::filesystem::path from = call.arguments().front();
    const auto game =
        placeAt(from).and_then([&](const Place& own) { return readGameAt(call, placeToMend(call, own)); });
    auto plan = game.and_then([&](const auto& read) { return planMove(*read, from, call.arguments().back()); });
    if (!plan)
        return failure(withShownPath(plan.error()));
    if (const Status moved = call.has("dry-run") ? Status() : reportSave(carryOut(*plan), plan->writes); !moved)
        return failure(moved.error());

    Json changed = Json::array();
    std::string text;
    for (const FileChanges& changes : plan->changes) {
        changed.push_back(shownPath(changes.file));
        for (const std::string& line : changes.lines)
            text += printable(fmt::format("{}: {}", shownPath(changes.file), line)) + '\n';
    }
    call.print({{"changed", changed}},
               fmt::format("{}{} {} file{}.", text, call.has("dry-run") ? "Would change" : "Changed", changed.size(),
                           changed.size() == 1 ? "" : "s"));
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
