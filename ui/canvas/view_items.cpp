#include "ui/canvas/view_items.h"

#include "core/geometry/projection.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sightline::ui {

void ViewportItem::cover(const QRectF& scene)
{
    prepareGeometryChange();
    m_bounds = scene;
}

void ViewportItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->resetTransform();
    OpenMap* open = m_view.openMap();
    if (!open)
        return painter->fillRect(m_view.viewport()->rect(), theme().panel);
    try {
        paintScreen(*painter, *open);
    } catch (const std::bad_alloc&) {
        open->renderer().dropCaches();
        painter->setPen(theme().warning);
        painter->drawText(m_view.viewport()->rect(), Qt::AlignCenter,
                          Tr::tr("There is not enough memory to draw this."));
    }
}

MapItem::MapItem(MapView& view) : ViewportItem(view)
{
    m_clock.start();
    // Only a frame that was drawn asks for the next, so a hidden view and a map without animations cost nothing.
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    m_nextFrame.callOnTimeout([this] {
        markStale();
        m_view.viewport()->update();
    });
}

void MapItem::clear()
{
    m_picture = {};
    m_nextFrame.stop();
}

void MapItem::paintScreen(QPainter& painter, OpenMap& open)
{
    const double ratio = m_view.devicePixelRatioF();
    const QSize pixels(qCeil(m_view.viewport()->width() * ratio), qCeil(m_view.viewport()->height() * ratio));
    if (m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_stale = true;
    }
    if (m_stale || m_dark != theme().dark)
        render(open, ratio);
    painter.drawImage(0, 0, m_picture);
}

void MapItem::render(OpenMap& open, double pixelRatio)
{
    m_stale = false;
    m_dark = theme().dark;
    const Map& map = m_view.shownMap();
    const ViewOptions& options = m_view.options();
    const ViewTransform& transform = m_view.viewTransform();
    const int time = options.animate ? static_cast<int>(m_clock.elapsed() % std::numeric_limits<int>::max()) : 0;

    m_picture.setDevicePixelRatio(pixelRatio);
    paintBackground(map);
    m_picture.setDevicePixelRatio(1);
    const double scale = transform.zoom * pixelRatio;
    const RenderView view{.origin = transform.origin,
                          .scale = {scale, scale},
                          .parallaxCenter = m_view.parallaxCenter(),
                          .animationTime = time,
                          .shapes = options.shapes,
                          .pixelRatio = pixelRatio,
                          .highlighted = options.highlightLayer ? open.editor().currentLayer() : LayerId::None,
                          .timeLimit = std::chrono::milliseconds(12)};
    MapRenderer& renderer = open.renderer();
    const bool whole = renderer.render(map, m_view.shownObjects(), view, m_picture);
    m_picture.setDevicePixelRatio(pixelRatio);

    const auto wait =
        options.animate ? renderer.nextAnimationStep(map, m_view.shownObjects(), view, m_picture.size()) : std::nullopt;
    if (!whole)
        m_nextFrame.start(0);
    else if (wait)
        m_nextFrame.start(std::max(*wait, 16));
    else
        m_nextFrame.stop();
}

void MapItem::paintBackground(const Map& map)
{
    const bool asInGame = m_view.camera().has_value();
    m_picture.fill(asInGame ? QColor(Qt::black) : theme().backdrop);
    const QRectF whole = m_view.viewport()->rect();
    const QRectF area = asInGame || map.grid.infinite ? whole : m_view.viewTransform().toScreen(mapBounds(map)) & whole;
    if (map.backgroundColor)
        QPainter(&m_picture).fillRect(area, toQt(*map.backgroundColor));
    else if (!asInGame)
        QPainter(&m_picture).fillRect(area, theme().dark ? theme().border.darker(125) : theme().window.darker(104));
}

void OverlayItem::paintScreen(QPainter& painter, OpenMap& open)
{
    for (const auto& entry : m_painters) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        entry.second({.painter = painter, .transform = m_view.viewTransform(), .open = open, .view = m_view});
        painter.restore();
    }
    if (const auto& camera = m_view.camera()) {
        const QRegion bars = QRegion(m_view.viewport()->rect()) - m_view.viewTransform().toScreen(*camera).toRect();
        for (const QRect& bar : bars)
            painter.fillRect(bar, theme().dark ? theme().backdrop : theme().panel);
    }
}

} // namespace sightline::ui
