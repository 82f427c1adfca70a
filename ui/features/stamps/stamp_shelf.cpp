#include "ui/features/stamps/stamp_shelf.h"

#include "core/objects/object_frame.h"
#include "ui/render/image_probe.h"
#include "ui/workspace/workspace.h"

#include <QCollator>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

/// Large enough for the list on a dense screen.
constexpr double stampPictureSide = 128;

QImage pictureOfCutout(const Cutout& cutout, MapRenderer& renderer)
{
    Map map = asMap(cutout);
    Rect bounds = mapBounds(map);
    for (Layer& layer : map.layers) {
        layer.offset = {};
        if (const auto* tiles = layer.as<TileLayer>(); tiles && !tiles->cells.isEmpty())
            bounds = toRect(toQt(bounds) | toQt(MapRenderer::boundsOfCells(map, tiles->cells)));
    }
    // Pictures count, but not a path that leads far away.
    ObjectIds pictures;
    map.forEachObject([&](const Layer&, const Object& object) {
        if (isTileObject(object))
            pictures.push_back(object.id);
    });
    std::ranges::sort(pictures);
    bounds = toRect(toQt(bounds) | toQt(boundsOfObjects(map, pictures).value_or(bounds)));

    const double scale = stampPictureSide / std::max({bounds.width, bounds.height, 1.0});
    QImage picture(toQt(bounds)
                       .size()
                       .toSize()
                       .scaled(QSizeF(stampPictureSide, stampPictureSide).toSize(), Qt::KeepAspectRatio)
                       .expandedTo({1, 1}),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    renderer.render(map, ObjectIndex(map),
                    {.origin = bounds.topLeft(), .scale = {scale, scale}, .pixelRatio = 2, .exported = true}, picture);
    return picture;
}

QString contentsOfCutout(const Cutout& cutout)
{
    const QString size = QString("%1 × %2").arg(cutout.area.width).arg(cutout.area.height);
    QStringList layers;
    for (const Layer& layer : cutout.map.layers) {
        if (holdsAnything(layer))
            layers << toQt(layer.name);
    }
    return cutout.isPlain() || layers.empty() ? size : Tr::tr("%1: %2").arg(size, layers.join(", "));
}

ShelvedStamp shelveStamp(const fs::path& file, const LoadOptions& options, MapRenderer& renderer)
{
    ShelvedStamp shelved{.file = file, .version = stampOf(file), .name = toQt(file.filename())};
    const Result<SavedStamp> stamp = loadStamp(file, options);
    if (!stamp) {
        shelved.failure = stamp.error();
        return shelved;
    }
    shelved.name = toQt(stamp->name);
    for (const Variation& variation : stamp->variations) {
        shelved.looks.push_back(
            {pictureOfCutout(variation.cutout, renderer), variation.probability, contentsOfCutout(variation.cutout)});
    }
    return shelved;
}

/// Takes over those of `known` whose files are as they were. A broken one is read again: its tileset may be back.
std::vector<ShelvedStamp> shelveStamps(const GameIndex& game, const std::vector<ShelvedStamp>& known,
                                       const std::stop_token& cancel)
{
    const LoadOptions options = shareReferences(probingImages());
    MapRenderer renderer;
    std::vector<ShelvedStamp> stamps;
    for (const fs::path& file : stampFilesOf(game)) {
        if (cancel.stop_requested())
            break;
        const auto old = std::ranges::find(known, file, &ShelvedStamp::file);
        const bool holds = old != known.end() && !old->failure && old->version == stampOf(file);
        stamps.push_back(holds ? *old : shelveStamp(file, options, renderer));
    }
    QCollator order;
    order.setNumericMode(true);
    std::ranges::stable_sort(stamps, [&](const ShelvedStamp& a, const ShelvedStamp& b) {
        return order.compare(a.name.toCaseFolded(), b.name.toCaseFolded()) < 0;
    });
    return stamps;
}

} // namespace

StampShelf::StampShelf(Workspace& workspace) : m_workspace(workspace)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    m_soon.callOnTimeout([this] { renew(); });
    const auto renewSoon = [this] {
        if (m_isActive)
            m_soon.start();
    };
    // The game hears of files that come and go, but not of a stamp that is written in place.
    m_following = workspace.game().changed.connect(renewSoon);
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_watcher, renewSoon);
}

const ShelvedStamp* StampShelf::find(const fs::path& file) const
{
    const auto found = std::ranges::find(m_stamps, file, &ShelvedStamp::file);
    return found == m_stamps.end() ? nullptr : &*found;
}

void StampShelf::setActive(bool active)
{
    m_isActive = active;
    if (active)
        renew();
}

void StampShelf::catchUp()
{
    renew();
    m_reading.finish();
}

void StampShelf::renew()
{
    m_soon.stop();
    const std::shared_ptr<const Game> game = m_workspace.game().game();
    if (!game) {
        m_reading.cancel();
        return takeIn({});
    }
    m_reading.start<std::vector<ShelvedStamp>>(
        [index = game->sharedIndex(), known = m_stamps](const JobControl& job) {
            return shelveStamps(*index, known, job.cancel);
        },
        [this](const Result<std::vector<ShelvedStamp>>& stamps) {
            stamps ? takeIn(*stamps) : m_workspace.notice.notify(describe(stamps.error()));
        });
}

void StampShelf::takeIn(std::vector<ShelvedStamp> stamps)
{
    const auto isSame = [](const ShelvedStamp& a, const ShelvedStamp& b) {
        return a.file == b.file && a.version == b.version && a.failure == b.failure;
    };
    if (std::ranges::equal(stamps, m_stamps, isSame))
        return;
    m_stamps = std::move(stamps);
    if (const QStringList watched = m_watcher.files(); !watched.empty())
        m_watcher.removePaths(watched);
    for (const ShelvedStamp& stamp : m_stamps)
        m_watcher.addPath(toQt(stamp.file));
    changed.notify();
}

} // namespace sightline::ui
