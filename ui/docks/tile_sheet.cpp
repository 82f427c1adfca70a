#include "ui/docks/tile_sheet.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"
#include "ui/render/map_renderer.h"

#include <QMouseEvent>
#include <QPainter>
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

void TileSheet::setCurrent(int id)
{
    m_current = id;
    if (const QRect box = tileRect(id); !box.isEmpty()) {
        const auto bringIn = [](QScrollBar* bar, int start, int end, int size) {
            bar->setValue(bar->value() + (start < 0 ? start : std::clamp(end - size, 0, start)));
        };
        bringIn(horizontalScrollBar(), box.left(), box.right() + 1, viewport()->width());
        bringIn(verticalScrollBar(), box.top(), box.bottom() + 1, viewport()->height());
    }
    viewport()->update();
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
    setCurrent(m_current);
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
        const double width = std::clamp<double>(room / m_columns - 1, 16, 64) * zoom;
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
    for (int y = 0; y < viewport()->height() + m_pitch.height(); y += m_pitch.height()) {
        for (int x = 0; x < viewport()->width() + m_pitch.width(); x += m_pitch.width()) {
            if (const int index = indexAt({x, y}); index >= 0)
                paintTile(painter, index, sheet);
        }
    }
    if (const QRect box = tileRect(m_current); !box.isEmpty()) {
        painter.setPen(QPen(Qt::white, 1));
        painter.drawRect(box.adjusted(1, 1, -2, -2));
        painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(box);
    }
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
    if (const int index = indexAt(event->pos()); index >= 0 && event->button() == Qt::LeftButton)
        picked.notify(idAt(index));
}

void TileSheet::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint moved = event->pos() - std::exchange(m_lastPointer, event->pos());
    if (event->buttons() & Qt::MiddleButton) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    }
}

void TileSheet::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -m_columns}, {Qt::Key_Down, m_columns}};
    const auto step = steps.find(event->key());
    if (step == steps.end())
        return QAbstractScrollArea::keyPressEvent(event);
    const int from = indexOf(m_current);
    if (const int to = from < 0 ? 0 : from + step->second; to >= 0 && to < count())
        picked.notify(idAt(to));
}

void TileSheet::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(event->angleDelta().y() / 120);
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

} // namespace sightline::ui
