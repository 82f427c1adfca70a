#include "ui/widgets/tile_sheet.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"
#include "ui/render/map_renderer.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

namespace sightline::ui {

TileSheet::TileSheet(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Tiles"));
}

void TileSheet::setTileset(const Shared<Tileset>& tileset, MapRenderer* renderer)
{
    m_tileset = tileset;
    m_renderer = renderer;
    arrange();
}

void TileSheet::setSelected(std::vector<int> ids)
{
    if (ids == m_selected)
        return;
    m_selected = std::move(ids);
    m_picking = false; // Or the next move would pick the tile under the pointer again.
    m_anchor = m_reached = m_selected.empty() ? -1 : indexOf(m_selected.front());
    scrollTo(m_reached);
}

void TileSheet::scrollTo(int index)
{
    if (index >= 0) {
        const auto bringIn = [](QScrollBar* bar, int start, int end, int size) {
            bar->setValue(bar->value() + (start < 0 ? start : std::clamp(end - size, 0, start)));
        };
        const QRect box = boxAt(index);
        bringIn(horizontalScrollBar(), box.left(), box.right() + 1, viewport()->width());
        bringIn(verticalScrollBar(), box.top(), box.bottom() + 1, viewport()->height());
    }
    viewport()->update();
}

void TileSheet::pickTo(int index)
{
    m_reached = index;
    const auto placeOf = [this](int at) { return QRect(at % m_columns, at / m_columns, 1, 1); };
    const QRect dragged = placeOf(m_anchor) | placeOf(index);
    const bool takesAway = std::ranges::binary_search(m_kept, idAt(m_anchor));
    const auto isPicked = [&](int at) {
        return at < count() &&
               (dragged.contains(placeOf(at)) ? !takesAway : std::ranges::binary_search(m_kept, idAt(at)));
    };
    QRect box = takesAway ? QRect() : dragged;
    for (const int id : m_kept) {
        if (const int at = indexOf(id); at >= 0 && isPicked(at))
            box |= placeOf(at);
    }
    if (box.isEmpty())
        return;
    std::vector<int> ids;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int at = y * m_columns + box.left(); at <= y * m_columns + box.right(); ++at)
            ids.push_back(isPicked(at) ? idAt(at) : -1);
    }
    m_selected = ids;
    std::erase(m_selected, -1);
    scrollTo(index);
    picked.notify(ids, box.width());
}

QRect TileSheet::tileRect(int id) const
{
    const int index = indexOf(id);
    return index < 0 ? QRect() : boxAt(index);
}

void TileSheet::zoomBy(int steps)
{
    m_zoomSteps = std::clamp(m_zoomSteps + steps, -4, 8);
    arrange();
    scrollTo(m_reached);
}

void TileSheet::arrange()
{
    // As if the scroll bar were always there, or it would come and go as the tiles shrink to make room for it.
    const int room = std::max(1, width() - verticalScrollBar()->sizeHint().width());
    const double zoom = std::pow(2, m_zoomSteps / 2.0);
    if (m_tileset->isCollection()) {
        m_columns = std::max(1, floorToInt(room / (52 * zoom)));
        m_pitch = QSize(1, 1) * std::max(2, room / m_columns);
    } else {
        m_columns = std::max(1, m_tileset->columns);
        const double across = std::max(1, m_tileset->tileSize.width);
        const int fitting = std::clamp(room / m_columns - 1, 16, 64);
        const double width = fitting * zoom;
        const double height = std::min(width * m_tileset->tileSize.height / across, 4096.0);
        m_pitch = QSize(std::max(1, floorToInt(width)) + 1, std::max(1, floorToInt(height)) + 1);
    }
    const auto setRange = [](QScrollBar* bar, double cells, int pitch, int shown) {
        bar->setRange(0, std::max(0, floorToInt(cells * pitch) - shown));
        bar->setPageStep(shown);
        bar->setSingleStep(pitch);
    };
    setRange(horizontalScrollBar(), m_columns, m_pitch.width(), viewport()->width());
    setRange(verticalScrollBar(), std::ceil(1.0 * count() / m_columns), m_pitch.height(), viewport()->height());
    viewport()->update();
}

int TileSheet::count() const
{
    if (!m_renderer)
        return 0;
    return m_tileset->isCollection() ? static_cast<int>(m_tileset->tiles.size()) : m_tileset->tileCount;
}

int TileSheet::idAt(int index) const
{
    return m_tileset->isCollection() ? m_tileset->tiles[static_cast<std::size_t>(index)].id : index;
}

int TileSheet::indexOf(int id) const
{
    if (!m_tileset->isCollection())
        return id >= 0 && id < count() ? id : -1;
    const Tile* tile = m_tileset->findTile(id);
    return tile ? static_cast<int>(tile - m_tileset->tiles.data()) : -1;
}

int TileSheet::indexAt(QPoint point) const
{
    const int column = floorDiv(point.x() + horizontalScrollBar()->value(), m_pitch.width());
    const std::int64_t row = floorDiv(point.y() + verticalScrollBar()->value(), m_pitch.height());
    const std::int64_t index = row * m_columns + column;
    return column >= 0 && column < m_columns && row >= 0 && index < count() ? static_cast<int>(index) : -1;
}

QRect TileSheet::boxAt(int index) const
{
    const auto edge = [](double cell, int pitch, const QScrollBar* bar) {
        return floorToInt(cell * pitch) - bar->value();
    };
    const int row = index / m_columns;
    return {QPoint(edge(index % m_columns, m_pitch.width(), horizontalScrollBar()),
                   edge(row, m_pitch.height(), verticalScrollBar())),
            m_pitch - QSize(1, 1)};
}

void TileSheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    if (count() == 0)
        return;
    const QImage sheet = m_tileset->isCollection() ? QImage() : m_renderer->image(m_tileset->image);
    std::vector<int> shown;
    for (int y = 0; y < viewport()->height() + m_pitch.height(); y += m_pitch.height()) {
        for (int x = 0; x < viewport()->width() + m_pitch.width(); x += m_pitch.width()) {
            if (const int index = indexAt({x, y}); index >= 0)
                shown.push_back(index);
        }
    }
    for (const int index : shown) {
        paintTile(painter, index, sheet);
        if (decorate) {
            painter.save();
            decorate(painter, idAt(index), boxAt(index));
            painter.restore();
        }
    }
    if (!touch)
        paintSelection(painter, shown);
}

void TileSheet::paintSelection(QPainter& painter, const std::vector<int>& shown) const
{
    QRegion region;
    for (const int index : shown) {
        if (std::ranges::binary_search(m_selected, idAt(index)))
            region += boxAt(index).adjusted(0, 0, 1, 1);
    }
    QPainterPath outline;
    outline.addRegion(region);
    outline = outline.simplified();
    painter.setClipRegion(region);
    painter.strokePath(outline, QPen(Qt::white, 6, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline, QPen(theme().accent, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

void TileSheet::paintTile(QPainter& painter, int index, const QImage& sheet)
{
    const QRect box = boxAt(index);
    painter.fillRect(box, m_tileset->backgroundColor ? toQt(*m_tileset->backgroundColor) : theme().border);
    const auto picture = sheet.isNull() ? std::nullopt : m_tileset->pictureOf(index);
    const QImage image = picture ? sheet : m_renderer->tileImage(*m_tileset, idAt(index));
    const QRect part =
        picture ? QRect(picture->part.x, picture->part.y, picture->part.width, picture->part.height) : image.rect();
    QRect target = box;
    if (!picture) {
        target.setSize(part.size().scaled(box.size(), Qt::KeepAspectRatio));
        target.moveCenter(box.center());
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() * devicePixelRatioF() < part.width());
    painter.drawImage(target, image, part);
}

void TileSheet::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TileSheet::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->pos();
    const int index = indexAt(event->pos());
    if (touch && event->button() != Qt::MiddleButton) {
        touching.notify(true);
        touchAt(event->pos(), *event);
    } else if (index >= 0 && event->button() == Qt::LeftButton) {
        m_picking = true;
        m_kept = event->modifiers() & Qt::ControlModifier ? m_selected : std::vector<int>();
        if (m_anchor < 0 || m_anchor >= count() || !(event->modifiers() & Qt::ShiftModifier))
            m_anchor = index;
        pickTo(index);
    }
}

void TileSheet::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint from = std::exchange(m_lastPointer, event->pos());
    const QPoint moved = event->pos() - from;
    if (event->buttons() & Qt::MiddleButton) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    } else if (touch && event->buttons()) {
        const int steps = 1 + moved.manhattanLength() / 4;
        for (int step = 1; step <= steps; ++step)
            touchAt(from + moved * step / steps, *event);
    } else if (const int index = indexAt(event->pos());
               m_picking && m_anchor >= 0 && m_anchor < count() && index >= 0 && index != m_reached) {
        pickTo(index);
    }
}

void TileSheet::mouseReleaseEvent(QMouseEvent* event)
{
    m_picking = false;
    if (touch && event->button() != Qt::MiddleButton)
        touching.notify(false);
}

void TileSheet::touchAt(QPoint point, const QMouseEvent& event)
{
    const int index = indexAt(point);
    if (index < 0)
        return;
    const QRect box = boxAt(index);
    const QPointF at((point.x() - box.x() + 0.5) / box.width(), (point.y() - box.y() + 0.5) / box.height());
    touch({idAt(index), at, event.buttons(), event.modifiers()});
}

void TileSheet::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -m_columns}, {Qt::Key_Down, m_columns}};
    const auto step = steps.find(event->key());
    if (step == steps.end())
        return QAbstractScrollArea::keyPressEvent(event);
    const int to = m_reached < 0 ? 0 : m_reached + step->second;
    if (to < 0 || to >= count())
        return;
    if (m_anchor < 0 || m_anchor >= count() || !(event->modifiers() & Qt::ShiftModifier))
        m_anchor = to;
    m_kept.clear();
    pickTo(to);
}

void TileSheet::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(event->angleDelta().y() / 120);
    else if (event->modifiers() & Qt::ShiftModifier || verticalScrollBar()->maximum() == 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() -
                                        (event->angleDelta().x() + event->angleDelta().y()) / 2);
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool TileSheet::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int index = indexAt(help->pos()); index >= 0) {
        QStringList lines{Tr::tr("Tile %1").arg(idAt(index))};
        if (const Tile* tile = m_tileset->findTile(idAt(index)))
            lines << toQt(tile->className) << toQt(tile->image.file.path().filename());
        lines.removeAll("");
        QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), viewport(), boxAt(index));
    }
    return true;
}

QIcon tileIcon(MapRenderer& renderer, const Tileset& tileset, int id)
{
    return QPixmap::fromImage(renderer.tileImage(tileset, id).scaled(96, 96, Qt::KeepAspectRatio));
}

} // namespace sightline::ui
