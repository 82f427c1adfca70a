#include "app/cli/game_options.h"

#include "app/cli/places.h"
#include "core/base/text.h"
#include "core/game/reading.h"
#include "core/setup/game_maps.h"
#include "ui/render/image_probe.h"

namespace sightline::cli {

namespace {

/// A quick look that saves reading the whole game for a map none of whose doors can lead back into it.
bool mayHaveDoorWithin(const Map& map, const std::filesystem::path& file, const Settings& stated)
{
    const std::string stem = foldCase(toUtf8(file.stem()));
    bool may =
        stated.doors && std::ranges::any_of(*stated.doors, [](const DoorRule& rule) { return !rule.pattern.empty(); });
    map.forEachObject([&](const Layer&, const Object& object) {
        may = may || std::ranges::any_of(propertiesOf(map, object), [&](const Property& property) {
                  return foldCase(valueText(property.value)).find(stem) != std::string::npos;
              });
    });
    return may;
}

} // namespace

Result<Settings> settingsFor(const Invocation& invocation, const std::filesystem::path& mapFile)
{
    const auto named = invocation.text("settings");
    auto loaded = named ? loadSettings(mapFile, pathFromUtf8(*named)) : loadSettings(mapFile);
    if (!loaded)
        return failure(loaded.error());
    report(loaded->warnings);
    return std::move(loaded->value);
}

Result<MapInGame> mapInGame(const Invocation& invocation, const Map& map, Needs needs)
{
    const std::filesystem::path file = invocation.arguments().front();
    const auto loaded = settingsFor(invocation, file);
    if (!loaded)
        return failure(loaded.error());
    const Settings& stated = *loaded;
    MapInGame found{
        std::make_shared<PlayableMap>(PlayableMap{.map = map, .settings = stated, .file = normalPath(file)}),
        {},
        stated};

    const bool lacksPlayer = found.playable->playerAndZones.player() == ObjectId::None;
    const bool needsSolids = needs >= Needs::Solids || (needs == Needs::Start && lacksPlayer);
    const bool lacksALayer = stated.solid && !solidWarnings(map, *stated.solid).empty();
    const bool guessesAll = invocation.has("guess") || needs == Needs::AllGuesses;
    if (!guessesAll && needs != Needs::Doors && !(needs == Needs::Solids && mayHaveDoorWithin(map, file, stated)) &&
        !(needsSolids && (lacksPlayer || !stated.solid || lacksALayer)))
        return found;
    IndexOptions options = indexOptionsOf(invocation);
    options.mostBytes = mostBytesUnasked;
    const Guesses guesses = guessesAll                              ? Guesses::All
                            : stated.solid && needs != Needs::Doors ? Guesses::WaysOnly
                                                                    : Guesses::SolidsAndWays;
    return readWholeGame(file, options).map([&](const std::shared_ptr<const Game>& game) {
        const auto maps =
            std::make_shared<GameMaps>(game, SetUpOptions{guesses, ui::probingImages(), ui::readingOpacity()});
        *found.playable = maps->prepare(normalPath(file), map, stated);
        found.others = [maps](const std::filesystem::path& other) { return maps->load(other); };
        return found;
    });
}

Arrival arrivalFor(const Invocation& invocation, const PlayableMap& playable)
{
    return usualArrival(playable, invocation.has("guess") ? LastResort::FreeSpot : LastResort::None);
}

Result<CameraShot> cameraShot(const Invocation& invocation, const PlayableMap& playable, std::optional<Point> target)
{
    const std::filesystem::path file = invocation.arguments().front();
    const Map& map = playable.map;
    auto subject = target ? Subject::at(Projection(map.grid).toScene(*target))
                          : subjectOf(map, playable.playerAndZones.player(), playable.settings.player.follow);
    if (!subject) {
        const auto stage = Stage::make(playable, arrivalFor(invocation, playable));
        if (!stage)
            return failure(
                {.message = stage.error().message + ", or give --at X,Y", .rule = stage.error().rule, .file = file});
        subject = (*stage)->subjectAt((*stage)->start().at);
    }
    if (!target)
        reportFor(file, playable.playerAndZones.warnings());
    const Framing framing = frameSubject(map, mapBounds(map), playable.settings, playable.playerAndZones, *subject);
    reportFor(file, framingWarnings(framing.rule));
    return CameraShot{framing.frame, target ? std::nullopt : std::optional(subject->body)};
}

void reportFor(const std::filesystem::path& file, Problems problems)
{
    for (Problem& problem : problems)
        problem.file = file;
    report(problems);
}

} // namespace sightline::cli
