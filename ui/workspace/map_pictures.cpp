#include "ui/workspace/map_pictures.h"

#include "core/geometry/projection.h"
#include "ui/common/convert.h"
#include "ui/render/image_probe.h"
#include "ui/render/map_renderer.h"

#include <QSize>

#include <algorithm>
#include <vector>

namespace sightline::ui {
namespace {

constexpr int smallestPicture = 64;
constexpr int largestPicture = 1024;
constexpr qsizetype bytesOfAllPictures = qsizetype{192} << 20;

QImage drawSmall(MapRenderer& renderer, const Map& map, int side)
{
    const Rect bounds = mapBounds(map);
    if (bounds.isEmpty())
        return {};
    const double scale = std::min(1.0, side / std::max(bounds.width, bounds.height));
    QImage picture(std::max(1, floorToInt(bounds.width * scale)), std::max(1, floorToInt(bounds.height * scale)),
                   QImage::Format_RGB32);
    picture.fill(map.backgroundColor ? toQt(*map.backgroundColor).rgb() : qRgb(24, 26, 32));
    renderer.render(
        map, ObjectIndex(map),
        {.origin = bounds.topLeft(), .scale = {scale, scale}, .smooth = true, .shapes = false, .exported = true},
        picture);
    return picture;
}

} // namespace

MapPictures::MapPictures()
{
    m_starting.setSingleShot(true);
    m_starting.callOnTimeout([this] { drawNext(); });
}

MapPictures::~MapPictures() = default;

bool MapPictures::paint(QPainter& painter, const QRect& area, const GameIndex& index, const IndexedMap& map)
{
    if (map.failure || area.isEmpty())
        return false;
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize pixels = area.size() * ratio;
    int side = smallestPicture;
    while (side < std::max(pixels.width(), pixels.height()) && side < largestPicture)
        side *= 2;
    Picture& picture = m_pictures[map.file.native()];
    picture.lastUse = ++m_uses;
    if (!picture.isWanted && (picture.side < side || picture.of.lock().get() != &map)) {
        picture.isWanted = true;
        m_wanted.push_back({index.share(map.file), side});
        if (!isBusy())
            m_starting.start(0);
    }
    if (picture.image.isNull())
        return false;
    if (std::max(pixels.width(), pixels.height()) > largestPicture) {
        painter.drawImage(area, picture.image);
        return true;
    }
    if (picture.fitted.size() != pixels) {
        picture.fitted = picture.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        picture.fitted.setDevicePixelRatio(ratio);
    }
    painter.drawImage(area.topLeft(), picture.fitted);
    return true;
}

void MapPictures::drawNext()
{
    if (m_wanted.empty()) {
        m_renderer.reset();
        m_loading = {};
        return;
    }
    if (!m_renderer) {
        m_renderer = std::make_shared<MapRenderer>();
        m_loading = shareReferences(probingImages());
    }
    constexpr std::size_t atOnce = 6;
    std::vector<Wanted> batch;
    for (; !m_wanted.empty() && batch.size() < atOnce; m_wanted.pop_back())
        batch.push_back(std::move(m_wanted.back()));
    m_drawing.start<std::vector<QImage>>(
        [batch, renderer = m_renderer, loading = m_loading](const JobControl& job) {
            std::vector<QImage> images;
            for (const Wanted& wanted : batch) {
                const auto map = job.cancel.stop_requested() ? failure(std::string()) : wanted.map->withCells(loading);
                images.push_back(map ? drawSmall(*renderer, *map, wanted.side) : QImage());
            }
            return images;
        },
        [this, batch](const Result<std::vector<QImage>>& images) {
            for (std::size_t at = 0; at < batch.size(); ++at) {
                Picture& picture = m_pictures[batch[at].map->file.native()];
                picture = {batch[at].map, batch[at].side, images ? images->at(at) : QImage(), {}, picture.lastUse};
            }
            keepWithinBudget();
            drawNext();
            changed.notify();
        });
}

void MapPictures::keepWithinBudget()
{
    const auto bytesOf = [](const Picture& picture) {
        return picture.image.sizeInBytes() + picture.fitted.sizeInBytes();
    };
    qsizetype bytes = 0;
    std::vector<Picture*> byUse;
    for (auto& entry : m_pictures) {
        bytes += bytesOf(entry.second);
        byUse.push_back(&entry.second);
    }
    if (bytes <= bytesOfAllPictures)
        return;
    std::ranges::sort(byUse, {}, &Picture::lastUse);
    for (auto next = byUse.begin(); next != byUse.end() && bytes > bytesOfAllPictures; ++next) {
        bytes -= bytesOf(**next);
        **next = {.isWanted = (*next)->isWanted};
    }
}

QRect fittedInto(const QRectF& area, const Rect& bounds)
{
    QRectF fitted({}, bounds.isEmpty() ? area.size() : toQt(bounds).size().scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return {fitted.topLeft().toPoint(), fitted.size().toSize().expandedTo({1, 1})};
}

} // namespace sightline::ui
