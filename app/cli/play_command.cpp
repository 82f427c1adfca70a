#include "app/cli/command.h"
#include "app/cli/game_options.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/play/simulation.h"
#include "ui/render/recording/recording.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// To a millionth, which leaves out the dust of arithmetic.
std::string coordinateText(double value)
{
    return formatNumber(std::round(value * 1e6) / 1e6 + 0.0);
}

Status recordIfAsked(const Invocation& invocation, const Map& map, const Settings& settings, const Inputs& inputs)
{
    const auto name = invocation.text("record");
    if (!name)
        return {};
    const std::filesystem::path file = pathFromUtf8(*name);
    if (!equalIgnoringCase(toUtf8(file.extension()), ".gif"))
        throw UsageError(fmt::format("--record writes a GIF, so its file should end in .gif, unlike \"{}\"", *name));
    const auto rate = invocation.integer("fps", 1, 30).value_or(30);
    const auto gif =
        ui::recordGif(map, settings, inputs, static_cast<int>(invocation.integer("scale", 1, 16).value_or(1)),
                      static_cast<int>(std::lround(1.0 * stepsPerSecond / static_cast<double>(rate))));
    return gif ? writeFile(file, *gif) : failure(gif.error().message, file);
}

/// Prints each frame as it comes, since there may be millions.
void playAndPrint(Simulation& game, const Inputs& inputs, bool json, const std::filesystem::path& file)
{
    if (json)
        printJson("{\"frames\":[");
    for (const InputRun& run : inputs) {
        for (int step = 0; step < run.steps; ++step) {
            const bool hadFallen = game.falls() > 0;
            game.step(run.keys);
            if (!hadFallen && game.falls() > 0) {
                reportFor(file, {{.severity = Severity::Warning,
                                  .message = fmt::format("the player falls out of the map at step {}, and starts again",
                                                         game.steps())}});
            }
            if (json) {
                printJson(fmt::format(R"({}{{"player":{{"x":{},"y":{}}},"camera":{{"x":{},"y":{}}}}})",
                                      game.steps() > 1 ? "," : "", coordinateText(game.player().x),
                                      coordinateText(game.player().y), coordinateText(game.camera().x),
                                      coordinateText(game.camera().y)));
            }
        }
    }

    std::vector<int> ids;
    std::string names;
    for (const ObjectId id : game.touched()) {
        const Object& object = *game.stage().map().findObject(id);
        ids.push_back(number(object.publicId()));
        names += fmt::format("{:>6}  {}\n", ids.back(), printable(object.name));
    }
    if (json) {
        printJson(fmt::format("],\"touched\":[{}]}}\n", fmt::join(ids, ",")));
        return;
    }
    printText(fmt::format("After {} steps the player is at {},{} and the camera at {},{}.\n{}{}", game.steps(),
                          coordinateText(game.player().x), coordinateText(game.player().y),
                          coordinateText(game.camera().x), coordinateText(game.camera().y),
                          ids.empty() ? "Nothing was touched.\n" : "Touched:\n", names));
}

Result<Answer> runPlay(const Invocation& invocation)
{
    invocation.require("inputs");
    const std::filesystem::path file = invocation.arguments().front();
    const std::filesystem::path inputFile = pathFromUtf8(invocation.text("inputs").value_or(""));
    const auto inputs =
        readFile(inputFile).and_then([&](const std::string& text) { return parseInputs(text, inputFile); });
    if (!inputs)
        return failure(inputs.error());
    const auto map = invocation.load();
    if (!map)
        return failure(map.error());
    const auto settings = settingsFor(invocation, file);
    if (!settings)
        return failure(settings.error());
    auto stage = Stage::make(*map, *settings);
    if (!stage)
        return failure(stage.error().message, file);

    reportFor(file, PlayerAndZones(*map, settings->player).warnings());
    reportFor(file, (*stage)->problems());
    if (!settings->solid && settings->movement.model != MovementModel::Free)
        reportFor(file, {guessNotice((*stage)->solids().settings())});
    if (const Status recorded = recordIfAsked(invocation, *map, *settings, *inputs); !recorded)
        return failure(recorded.error());
    Simulation game(std::move(*stage));
    playAndPrint(game, *inputs, invocation.has("json"), file);
    return Answer::Yes;
}

const CommandRegistration playCommand({
    .name = "play",
    .summary = "Play an input file at 60 steps a second.\n"
               "Its lines are STEPS KEYS, with left, right, up, down and jump joined by +, or none: 30 right+jump",
    .arguments = {"MAP"},
    .options = {{"inputs", "FILE", "The keys to play. Required."},
                {"record", "OUT.gif", "Also write what the camera shows as a GIF."},
                {"scale", "N", "Make the GIF N times as large as the view."},
                {"fps", "N", "Give the GIF about N frames a second, up to the default of 30."}},
    .drawsText = true,
    .example = "play level.tmx --inputs run.txt --record run.gif",
    .run = runPlay,
});

} // namespace
} // namespace sightline::cli
