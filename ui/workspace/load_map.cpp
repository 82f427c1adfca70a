#include "ui/workspace/load_map.h"

#include "core/geometry/projection.h"
#include "ui/render/image_probe.h"

namespace sightline::ui {

Result<LoadedMap> loadOpenMap(const std::filesystem::path& file, const JobControl& job)
{
    constexpr double readingShare = 0.7;
    LoadOptions options = probingImages();
    options.cancel = job.cancel;
    if (job.progress)
        options.progress = [&](double share) { job.progress(share * readingShare); };
    return readToOpen(file, options).map([&](ReadFile read) {
        const auto store = std::make_shared<Store>();
        auto open = std::make_unique<OpenMap>(store, store->open(read));
        if (!job.cancel.stop_requested())
            open->renderer().prepare(open->map());
        std::ranges::copy(open->renderer().imageProblems(), std::back_inserter(read.warnings));
        showLoadWarnings(*open, std::move(read.warnings));
        return LoadedMap{std::move(read), std::move(open)};
    });
}

void showLoadWarnings(OpenMap& open, Problems warnings)
{
    // The Problems dock lists these from the map itself, so that they go once the file is located.
    std::erase_if(warnings, [](const Problem& problem) { return problem.rule == "missing-file"; });
    open.setProblems("load", warnings);
}

std::optional<QImage> overviewOf(OpenMap& open, QSize pixels, std::optional<std::chrono::milliseconds> timeLimit)
{
    const Rect bounds = mapBounds(open.map());
    if (bounds.isEmpty() || pixels.isEmpty())
        return QImage();
    const double scale = std::min(pixels.width() / bounds.width, pixels.height() / bounds.height);
    QImage picture(std::max(1, floorToInt(bounds.width * scale)), std::max(1, floorToInt(bounds.height * scale)),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(open.map().backgroundColor ? toQt(*open.map().backgroundColor) : QColor(Qt::transparent));
    const RenderView view{.origin = bounds.topLeft(), .scale = {scale, scale}, .shapes = false, .timeLimit = timeLimit};
    const bool whole = open.renderer().render(open.map(), open.editor().objectIndex(), view, picture);
    return whole ? std::optional(picture) : std::nullopt;
}

} // namespace sightline::ui
