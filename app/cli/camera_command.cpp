#include "app/cli/command.h"
#include "app/cli/game_options.h"
#include "core/model/setting_names.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Answer> runCamera(const Invocation& invocation)
{
    const auto view = invocation.pixelSize("view");
    const auto target = invocation.point("at");
    const auto followWord = invocation.text("follow");
    const auto follow = followWord ? parseName<Follow>(*followWord) : std::nullopt;
    if (followWord && !follow)
        throw UsageError(fmt::format("--follow takes center or position, not \"{}\"", *followWord));

    const auto map = invocation.load();
    if (!map)
        return failure(map.error());
    const auto found = mapInGame(invocation, *map, target ? Needs::View : Needs::Start);
    if (!found)
        return failure(found.error());
    Settings& settings = found->playable->settings;
    settings.view = view.value_or(settings.viewSize());
    settings.player.follow = follow.value_or(settings.player.follow);

    const auto frame =
        cameraShot(invocation, *found->playable, target).map([](const CameraShot& shot) { return shot.frame; });
    if (!frame) {
        report(frame.error());
        return Answer::No;
    }
    invocation.print({{"x", jsonNumber(frame->x)},
                      {"y", jsonNumber(frame->y)},
                      {"width", jsonNumber(frame->width)},
                      {"height", jsonNumber(frame->height)}},
                     fmt::format("{}x{} at {},{}\n", formatNumber(frame->width), formatNumber(frame->height),
                                 formatNumber(frame->x), formatNumber(frame->y)));
    return Answer::Yes;
}

const CommandRegistration cameraCommand({
    .name = "camera",
    .summary = "Give the camera's rectangle for the player, or for a target.",
    .arguments = {"MAP"},
    .options = {{"view", "WxH", "The size of the game's view, instead of the settings'."},
                {"at", "X,Y", "Aim at this point instead of the player."},
                {"follow", "center|position", "Aim at the centre of the player, or at its stored x and y."},
                guessOption},
    .example = "camera level.tmx --view 640x360",
    .run = runCamera,
});

} // namespace
} // namespace sightline::cli
