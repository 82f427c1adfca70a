#include "ui/render/recording/recording.h"

#include "core/base/words.h"
#include "ui/render/map_renderer.h"
#include "ui/render/recording/gif_writer.h"
#include "ui/render/recording/play_marks.h"

#include <QPainter>

namespace sightline::ui {
namespace {

constexpr int largestRecordingSide = 4096;

QImage frameOf(const Playthrough& run, MapRenderer& renderer, PixelSize view, const ClassColors& colors)
{
    QImage frame(view.width, view.height, QImage::Format_RGB32);
    const Color sky = run.look().background.value_or(Color{});
    frame.fill(qRgb(sky.red, sky.green, sky.blue));
    const Rect& camera = run.camera();
    const double zoom = view.width / camera.width;
    // As a game with crisp pixels does, the camera stands on whole pixels of the screen.
    const Point origin{std::round(camera.x * zoom) / zoom, std::round(camera.y * zoom) / zoom};
    renderer.render(run.map(), run.journey().map().objects,
                    {.origin = origin,
                     .scale = {zoom, zoom},
                     .parallaxCenter = origin + Point{camera.width / 2, camera.height / 2},
                     .animationTime = run.journey().steps() * 1000 / stepsPerSecond,
                     .shapes = false,
                     .look = &run.look()},
                    frame);
    QPainter painter(&frame);
    painter.scale(zoom, zoom);
    painter.translate(-origin.x, -origin.y);
    paintPlayMarks(painter, run, colors);
    painter.end();
    return frame;
}

} // namespace

Result<std::string> recordGif(Journey journey, const Project& project, const Inputs& inputs, int scale, int stride)
{
    int total = 0;
    for (const InputRun& held : inputs)
        total += held.steps;
    if (total > mostRecordedSteps)
        return failure(Words::tr("{} steps are more than a recording's limit of {}", total, mostRecordedSteps));
    const PixelSize view = journey.map().settings.viewSize();
    const QSize size = QSize(view.width, view.height) * scale;
    if (std::max(size.width(), size.height()) > largestRecordingSide)
        return failure(Words::tr("{}x{} is larger than a recording's limit of {} pixels a side", size.width(),
                                 size.height(), largestRecordingSide));
    Playthrough run(std::move(journey));
    MapRenderer renderer;
    GifWriter gif(size);
    std::map<std::filesystem::path, ClassColors> colorsOfMaps;
    const auto addFrame = [&] {
        const PlayableMap& shown = run.journey().map();
        const ClassColors& colors =
            colorsOfMaps.try_emplace(shown.file, run.map(), project, shown.settings).first->second;
        const auto centiseconds = [](int steps) { return steps * 100 / stepsPerSecond; };
        const int steps = run.journey().steps();
        run.show(1);
        return gif.add(frameOf(run, renderer, view, colors).scaled(size),
                       centiseconds(steps + stride) - centiseconds(steps));
    };
    Status added = addFrame();
    for (const InputRun& held : inputs) {
        for (int step = 0; step < held.steps && added; ++step) {
            run.step(held.keys);
            if (run.journey().steps() % stride == 0 || run.journey().steps() == total)
                added = addFrame();
        }
    }
    return added.and_then([&] { return gif.finish(); });
}

} // namespace sightline::ui
