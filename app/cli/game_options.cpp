#include "app/cli/game_options.h"

#include "core/base/text.h"
#include "core/geometry/projection.h"
#include "core/io/settings_file.h"
#include "core/play/framing.h"

namespace sightline::cli {

Result<Settings> settingsFor(const Invocation& invocation, const std::filesystem::path& mapFile)
{
    const auto named = invocation.text("settings");
    auto loaded = named ? loadSettings(mapFile, pathFromUtf8(*named)) : loadSettings(mapFile);
    if (!loaded)
        return failure(loaded.error());
    report(loaded->warnings);
    return std::move(loaded->value);
}

Result<Rect> cameraFrame(const std::filesystem::path& mapFile, const Map& map, const Settings& settings,
                         std::optional<Point> target)
{
    const PlayerAndZones playerAndZones(map, settings.player);
    const auto subject = target ? Subject::at(Projection(map.grid).toScene(*target))
                                : subjectOf(map, playerAndZones.player(), settings.player.follow);
    if (!subject) {
        Problem problem = noPlayerProblem(settings.player);
        problem.file = mapFile;
        problem.message += ", or give --at X,Y";
        return failure(problem);
    }
    if (!target)
        reportFor(mapFile, playerAndZones.warnings());
    const Framing framing = frameSubject(map, mapBounds(map), settings, playerAndZones, *subject);
    reportFor(mapFile, framingWarnings(framing.rule));
    return framing.frame;
}

void reportFor(const std::filesystem::path& file, Problems problems)
{
    for (Problem& problem : problems)
        problem.file = file;
    report(problems);
}

} // namespace sightline::cli
