#include "sightline/tour.h"
#include "core/game/reading.h"
#include "core/geometry/parallax.h"
#include "core/library/level_data.h"
#include "core/play/appearance.h"
#include "core/play/playthrough.h"
#include "core/setup/game_maps.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace sightline {

namespace fs = std::filesystem;

namespace {

SetUpOptions setUpOptionsOf(const TourOptions& options)
{
    SetUpOptions setUp{options.guess ? Guesses::All : Guesses::SolidsAndWays, loadOptionsOf(options.level)};
    if (options.readAlpha) {
        setUp.opacity = [read = options.readAlpha](const Image& image, const PixelRect& part) {
            std::vector<std::uint8_t> alpha = read(pictureOfImage(image), part);
            return std::ssize(alpha) == std::int64_t{part.width} * part.height ? Opacity{part.size(), std::move(alpha)}
                                                                               : Opacity();
        };
    }
    return setUp;
}

} // namespace

struct Tour::State {
    GameMaps maps;
    LevelOptions options{};
    std::map<fs::path, Level> levels{};
    std::optional<Journey> started{};

    [[nodiscard]] Journey& journey() { return started.value(); }

    /// As the level is now.
    Result<std::shared_ptr<const PlayableMap>> playable(const fs::path& file)
    {
        if (!levels.contains(file)) {
            auto level = Level::load(file, options);
            if (!level)
                return failure(level.error());
            levels.emplace(file, *level);
        }
        Level& level = levels.at(file);
        auto ready = std::make_shared<const PlayableMap>(
            maps.prepare(file, Level::Data::of(level).map, *Level::Data::of(level).settings));
        if (*Level::Data::of(level).settings != ready->settings)
            Level::Data::setSettings(level, ready->settings);
        return ready;
    }
};

Result<Tour> Tour::start(const fs::path& map, const TourOptions& options)
{
    const auto game = readWholeGame(map, {.mostBytes = mostBytesUnasked});
    if (!game)
        return failure(game.error());
    auto state = std::make_unique<State>(State{GameMaps(*game, setUpOptionsOf(options)), options.level});
    const MapSource source = [&own = *state](const fs::path& file) { return own.playable(file); };
    auto journey = source(normalPath(map)).and_then([&](const std::shared_ptr<const PlayableMap>& first) {
        return Journey::start(
            first, options.from ? arrivalAt(*first, *options.from) : usualArrival(*first, LastResort::FreeSpot),
            source);
    });
    if (!journey)
        return failure(journey.error());
    state->started.emplace(std::move(*journey));
    return Tour(std::move(state));
}

Tour::Tour(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Tour::Tour(Tour&&) noexcept = default;
Tour& Tour::operator=(Tour&&) noexcept = default;
Tour::~Tour() = default;

bool Tour::step(Keys keys)
{
    return m_state->journey().step(keys);
}

Status Tour::update()
{
    return m_state->playable(file()).and_then(
        [this](const std::shared_ptr<const PlayableMap>& now) { return m_state->journey().restage(now); });
}

Level& Tour::level()
{
    return m_state->levels.at(file());
}

const fs::path& Tour::file() const
{
    return m_state->journey().map().file;
}

std::vector<Tour::Entrance> Tour::entrances() const
{
    std::vector<Entrance> all;
    for (const sightline::Entrance& each : entrancesOf(m_state->journey().map()))
        all.push_back({each.place, each.object, each.from});
    return all;
}

std::vector<Tour::Door> Tour::doors() const
{
    std::vector<Door> all;
    for (const Doorway& each : m_state->journey().map().ways.doors)
        all.push_back({each.object, each.layer, each.target, each.arrival, each.needsPress});
    return all;
}

Rect Tour::bounds() const
{
    return m_state->journey().game().player();
}

Rect Tour::frame() const
{
    return m_state->journey().game().camera();
}

Tour::View Tour::view(int milliseconds) const
{
    const Journey& journey = m_state->journey();
    const Level::Data& level = Level::Data::of(m_state->levels.at(file()));
    const auto picture = tileOfPlayer(level.map, journey.map().playerAndZones.player());
    GameLook look = lookOf(level.map, journey.map().settings, journey.map().playerAndZones.player());
    look.player = figureOfPlayer(level.map, picture, bounds(), bounds(), journey.game().heading().x < 0);
    showRulesAtWork(journey.game(), journey.game().body().clock, look);
    std::vector<PlacedLayer> layers = layersShown(level.map, look);
    for (PlacedLayer& placed : layers)
        placed.offset = drawnOffset(level.map, placed, frame().center());

    View view;
    std::vector<Sprite> player;
    bool isPastPlayer = false;
    for (const LayerDraw& part : drawList({level.map, level.objects, level.tiles}, layers, frame(), 0, &look).layers) {
        const bool isPlayer = part.placed.layer->id == LayerId::None;
        isPastPlayer = isPastPlayer || isPlayer;
        if (!isPlayer || picture)
            addSprites(isPlayer       ? player
                       : isPastPlayer ? view.inFront
                                      : view.behind,
                       level, part, frame(), milliseconds);
    }
    if (!player.empty())
        view.player.emplace(player.front()).object = look.replaced;
    return view;
}

int Tour::deaths() const
{
    return m_state->journey().deaths();
}

ObjectIds Tour::touching() const
{
    return m_state->journey().game().touching();
}

} // namespace sightline
