#include "app/cli/command.h"
#include "app/cli/places.h"
#include "core/base/text.h"
#include "core/check/check_run.h"
#include "core/game/decisions.h"
#include "core/game/door_findings.h"

#include <fmt/format.h>

#include <string>

namespace sightline::cli {
namespace {

std::string destinationOf(const Game& game, const Door& door)
{
    if (door.fault != Door::Fault::None)
        return "BROKEN: " + faultOf(game, door);
    if (door.target.empty())
        return fmt::format("-> \"{}\", which is no map", door.text[DoorText::Map]);
    const Point at = door.arrival.value_or(Point());
    return "-> " + shownPath(door.target) +
           (door.arrival ? fmt::format(" at {},{}", formatNumber(at.x), formatNumber(at.y)) : "");
}

Result<Answer> runDoors(const Invocation& call)
{
    const auto read = readGameAt(call, call.arguments().front());
    if (!read)
        return failure(read.error());
    const Game& game = **read;
    const bool asJson = call.has("json");
    Json doors = Json::array();
    std::string text;
    std::size_t count = 0;
    std::size_t broken = 0;
    for (const IndexedMap* map : game.index().mapsAsked()) {
        const std::string file = shownPath(map->file);
        for (const Door& door : game.doorsFrom(map)) {
            ++count;
            broken += door.fault != Door::Fault::None ? 1U : 0U;
            if (!asJson) {
                text += printable(fmt::format("{}: {} {}", file,
                                              Culprit{door.holder.layer, door.holder.object}.words(door.from->outline),
                                              destinationOf(game, door))) +
                        '\n';
                continue;
            }
            Json& row = doors.emplace_back();
            row["file"] = file;
            row["object"] = door.holder.object ? Json(number(door.holder.object->publicId())) : Json();
            row["target"] = door.target.empty() ? Json() : Json(shownPath(door.target));
            row["x"] = door.arrival ? jsonNumber(door.arrival->x) : Json();
            row["y"] = door.arrival ? jsonNumber(door.arrival->y) : Json();
            row["broken"] = door.fault != Door::Fault::None;
        }
    }
    Json guessed = Json::array();
    for (const DoorGuess& guess : game.guesses()) {
        guessed.push_back(fmt::format("{} ({})", describe(guess.rule), guess.reason));
        text += printable("Guessed: " + guessed.back().get<std::string>()) + '\n';
    }
    if (call.has("confirm") && !game.guesses().empty()) {
        if (const Status written = confirmGuesses(game); !written)
            return failure(written.error());
        text += printable("The guess is now in " + shownPath(game.index().settingsFile)) + '\n';
    }
    Json result;
    result["doors"] = std::move(doors);
    result["guessed"] = std::move(guessed);
    call.print(result, fmt::format("{}{}, {} broken", text, counted(count, "door"), broken));
    return broken > 0 ? Answer::No : Answer::Yes;
}

const CommandRegistration doorsCommand({
    .name = "doors",
    .summary = "List the links between maps.\n"
               "They are read as \"doors\" in the settings says, or else as guessed from all maps of the game.\n"
               "PLACE is a folder, a .tiled-project, a .world or a map. The exit status is 1 if a door is broken.",
    .arguments = {"PLACE"},
    .options = {{"confirm", "", "Write the guess into the game's sightline.json."}},
    .example = "doors maps",
    .run = runDoors,
});

} // namespace

} // namespace sightline::cli
