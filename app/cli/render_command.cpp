#include "app/cli/command.h"
#include "app/cli/game_options.h"
#include "core/base/text.h"
#include "core/draw/draw_filter.h"
#include "core/geometry/projection.h"
#include "core/io/map_file.h"
#include "core/io/world_file.h"
#include "core/play/appearance.h"
#include "ui/render/image_probe.h"
#include "ui/render/map_renderer.h"
#include "ui/render/picture_file.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

constexpr int largestWhole = std::numeric_limits<int>::max();

/// The three ways to ask for a scale. Each beats those after it.
struct Scaling {
    std::optional<std::int64_t> size{};
    std::optional<std::int64_t> tileSize{};
    double factor = 1;

    [[nodiscard]] Point scaleFor(Size picture, PixelSize cell) const
    {
        if (size)
            return Point{1, 1} * std::min(1.0, static_cast<double>(*size) / std::max(picture.width, picture.height));
        if (tileSize)
            return {static_cast<double>(*tileSize) / cell.width, static_cast<double>(*tileSize) / cell.height};
        return {factor, factor};
    }
};

/// What a picture shows, before any scaling that was asked for.
struct Shot {
    Rect area{}; ///< In scene pixels.
    Size size{};
    bool isCamera = false;
    std::optional<GameLook> look{};
};

Scaling scalingFrom(const Invocation& invocation)
{
    const double factor = invocation.number("scale").value_or(1);
    if (factor <= 0)
        throw UsageError("--scale takes a number above 0");
    return {invocation.integer("size", 1, largestWhole), invocation.integer("tilesize", 1, largestWhole), factor};
}

DrawFilter drawFilterFrom(const Invocation& invocation)
{
    return {.layers = {invocation.texts("hide-layer"), invocation.texts("show-layer")},
            .objects = {invocation.texts("hide-object"), invocation.texts("show-object")},
            .hiddenLayers = invocation.has("ignore-visibility"),
            .tileLayers = !invocation.has("hide-tile-layers"),
            .objectLayers = !invocation.has("hide-object-layers"),
            .imageLayers = !invocation.has("hide-image-layers")};
}

Result<Shot> shotOf(const Invocation& invocation, const Map& map)
{
    const auto view = invocation.pixelSize("camera");
    if (!view) {
        const Rect bounds = pictureBounds(map);
        return Shot{.area = bounds, .size = bounds.size()};
    }
    const auto found = mapInGame(invocation, map, invocation.has("at") ? Needs::View : Needs::Start);
    if (!found)
        return failure(found.error());
    PlayableMap& playable = *found->playable;
    playable.settings.view = *view;
    return cameraShot(invocation, playable, invocation.point("at")).map([&](const CameraShot& camera) {
        Shot shot{.area = camera.frame, .size = view->toSize(), .isCamera = true};
        if (playable.settings.preview == PreviewSettings())
            return shot;
        const ObjectId player = playable.playerAndZones.player();
        const auto picture = tileOfPlayer(map, player);
        GameLook& look = shot.look.emplace(lookOf(map, playable.settings, player));
        if (camera.player && (picture || invocation.has("guess")))
            look.player = figureOfPlayer(map, picture, *camera.player, *camera.player, false);
        else
            look.replaced = ObjectId::None;
        return shot;
    });
}

/// The maps of a picture, bottom first, and what it shows of the plane on which they lie.
struct Pictured {
    std::vector<std::pair<Map, Point>> maps{};
    Shot shot{};
};

Result<Pictured> picturedInMap(const Invocation& invocation)
{
    return invocation.load().and_then([&](const Map& map) {
        return shotOf(invocation, map).map([&](const Shot& shot) { return Pictured{{{map, {}}}, shot}; });
    });
}

/// A map that cannot be read is left out.
Result<Pictured> picturedInWorld(const std::filesystem::path& file)
{
    const auto world = loadWorld(file);
    if (!world)
        return failure(world.error());
    report(world->warnings);
    Pictured pictured;
    const LoadOptions options = shareReferences(ui::probingImages());
    std::set<std::string> said;
    for (const WorldMap& placed : mapsOfWorld(world->value, file)) {
        const auto map = loadMap(placed.file, options);
        for (Problem problem : map ? map->warnings : Problems{map.error()}) {
            problem.severity = Severity::Warning;
            if (said.insert(describe(problem)).second)
                report(problem);
        }
        if (!map)
            continue;
        const Point origin{1.0 * placed.place.x, 1.0 * placed.place.y};
        const Rect bounds = mapBounds(map->value).translated(origin);
        pictured.shot.area = pictured.maps.empty() ? bounds : pictured.shot.area.united(bounds);
        pictured.maps.emplace_back(map->value, origin);
    }
    if (pictured.maps.empty())
        return failure("the world has no map to draw", file);
    pictured.shot.size = pictured.shot.area.size();
    return pictured;
}

/// `OUT0.png`, `OUT1.png` and so on.
std::filesystem::path numberedFile(const std::filesystem::path& file, std::int64_t frame)
{
    return file.parent_path() /
           pathFromUtf8(fmt::format("{}{}{}", toUtf8(file.stem()), frame, toUtf8(file.extension())));
}

Result<Answer> runRender(const Invocation& invocation)
{
    const std::filesystem::path out = invocation.arguments().back();
    Scaling scaling = scalingFrom(invocation);
    const auto frames = invocation.integer("frames", 0, largestWhole).value_or(0);
    const auto frameDuration = invocation.integer("frame-duration", 0, largestWhole).value_or(100);
    const auto startTime = invocation.integer("advance-animations", 0, largestWhole).value_or(0);
    for (const char* option : {"at", "guess"}) {
        if (invocation.has(option) && !invocation.has("camera"))
            throw UsageError(fmt::format("--{} needs --camera", option));
    }
    if (formatForSuffix(out))
        throw UsageError(fmt::format("\"{}\" is the name of a map, not of a picture", toUtf8(out)));

    const bool isWorld = isWorldFile(invocation.arguments().front());
    if (isWorld && invocation.has("camera"))
        throw UsageError("--camera needs a map, not a world");

    auto pictured = isWorld ? picturedInWorld(invocation.arguments().front()) : picturedInMap(invocation);
    if (!pictured)
        return failure(pictured.error());
    const Shot& shot = pictured->shot;

    if (isWorld)
        scaling.tileSize.reset();
    const Point scale = scaling.scaleFor(shot.size, pictured->maps.front().first.grid.tileSize);
    auto picture = ui::allocatePicture({shot.size.width * scale.x, shot.size.height * scale.y});
    if (!picture)
        return failure(picture.error().message, out);

    std::vector<ObjectIndex> objects;
    for (auto& placed : pictured->maps)
        objects.emplace_back(placed.first = filtered(placed.first, drawFilterFrom(invocation)));
    ui::MapRenderer renderer;
    ui::RenderView view{
        .scale = {scale.x * (shot.size.width / shot.area.width), scale.y * (shot.size.height / shot.area.height)},
        .parallaxCenter = shot.isCamera ? std::optional(shot.area.center()) : std::nullopt,
        .smooth = !invocation.has("no-smoothing"),
        .shapes = !invocation.has("hide-shapes") && !invocation.has("guess"),
        .antialiased = invocation.has("anti-aliasing"),
        .exported = true,
        .look = shot.look ? &*shot.look : nullptr};
    Json written = Json::array();
    for (std::int64_t frame = 0; frame < std::max<std::int64_t>(frames, 1); ++frame) {
        view.animationTime = static_cast<int>((startTime + frame * frameDuration) & largestWhole);
        picture->fill(0);
        for (std::size_t index = 0; index < objects.size(); ++index) {
            const auto& [map, origin] = pictured->maps[index];
            view.origin = shot.area.topLeft() - origin;
            renderer.render(map, objects[index], view, *picture);
        }
        const std::filesystem::path file = frames > 0 ? numberedFile(out, frame) : out;
        if (const Status saved = ui::savePicture(*picture, file); !saved)
            return failure(saved.error());
        written.push_back(toUtf8(file));
    }
    report(renderer.imageProblems());
    invocation.print({{"width", picture->width()}, {"height", picture->height()}, {"files", written}}, "");
    return Answer::Yes;
}

const CommandRegistration renderCommand({
    .name = "render",
    .summary =
        "Draw a map or a .world into a picture.\nIt takes the options of Tiled's tmxrasterizer, and gives a picture of "
        "the same size.",
    .arguments = {"MAP", "OUT.png"},
    .options = {{"s,scale", "F", "Scale by F."},
                {"t,tilesize", "N", "Scale so that a cell is N pixels; beats --scale."},
                {"size", "N", "Shrink to fit N×N pixels; beats both."},
                {"a,anti-aliasing", "", "Smooth the edges of shapes."},
                {"no-smoothing", "", "Keep the pixels of scaled images square."},
                {"ignore-visibility", "", "Draw hidden layers too."},
                {"hide-layer", "NAME", "Leave out this layer or group; may be repeated."},
                {"show-layer", "NAME", "Draw only this layer or group; may be repeated."},
                {"hide-object", "NAME", "Leave out the objects of this name; may be repeated."},
                {"show-object", "NAME", "Draw only the objects of this name; may be repeated."},
                {"hide-tile-layers", "", "Leave out all tile layers."},
                {"hide-object-layers", "", "Leave out all object layers."},
                {"hide-image-layers", "", "Leave out all image layers."},
                {"hide-shapes", "", "Leave out all objects but tile objects."},
                {"advance-animations", "MS", "Move tile animations on before drawing."},
                {"frames", "N", "Write N frames, as OUT0.png, OUT1.png and so on."},
                {"frame-duration", "MS", "The time between frames; 100 by default."},
                {"camera", "WxH", "Draw the game's view of this size, with parallax."},
                {"at", "X,Y", "Aim the camera at this point instead of the player."},
                guessOption},
    .drawsText = true,
    .example = "render level.tmx level.png --size 1024",
    .run = runRender,
});

} // namespace
} // namespace sightline::cli
