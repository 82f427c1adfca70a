#include "ui/workspace/load_map.h"

#include "core/geometry/projection.h"
#include "core/io/project_and_settings.h"
#include "ui/render/image_probe.h"

namespace sightline::ui {

Result<std::unique_ptr<OpenMap>> loadOpenMap(const std::filesystem::path& file,
                                             const std::function<void(double)>& progress, const std::stop_token& cancel)
{
    constexpr double readingShare = 0.7;
    const auto report = [&](double share) {
        if (progress)
            progress(share);
    };
    LoadOptions options = probingImages();
    options.progress = [&](double share) { report(share * readingShare); };
    options.cancel = cancel;
    auto loaded = loadMap(file, options);
    if (!loaded)
        return failure(loaded.error());

    Problems warnings = std::move(loaded->warnings);
    // The Problems dock lists these from the map itself, so that they go once the file is located.
    std::erase_if(warnings, [](const Problem& problem) { return problem.rule == "missing-file"; });
    Loaded<ProjectAndSettings> around = loadProjectAndSettings(file);
    warnings.insert(warnings.end(), around.warnings.begin(), around.warnings.end());
    Snapshot start{std::move(loaded->value), std::move(around.value.settings), std::move(around.value.project)};

    auto open = std::make_unique<OpenMap>(std::move(start), file);
    report(0.8);
    if (!cancel.stop_requested())
        open->renderer().prepare(open->map());
    std::ranges::copy(open->renderer().imageProblems(), std::back_inserter(warnings));
    open->setProblems("load", warnings);
    return open;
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
