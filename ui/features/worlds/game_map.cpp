#include "ui/features/worlds/game_map.h"

#include "ui/canvas/captions.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/features/worlds/map_card.h"

#include <QColor>
#include <QLineF>
#include <QPainterPath>
#include <QPen>
#include <QPoint>
#include <QPolygonF>
#include <QRectF>
#include <QString>

#include <algorithm>
#include <utility>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

constexpr Size gameMapCell{300, 250};
constexpr int narrowestCellWithName = 80; ///< On the screen.

/// The room for a map's picture.
Rect roomOfCell(CellPos cell)
{
    return {cell.x * gameMapCell.width + 35, cell.y * gameMapCell.height + 30, 230, 170};
}

/// Where the line from the middle of `area` to `towards` leaves it.
QPointF edgeTowards(const QRectF& area, QPointF towards)
{
    const QPointF way = towards - area.center();
    const double share =
        std::min(area.width() / std::max(1e-6, std::abs(way.x())), area.height() / std::max(1e-6, std::abs(way.y()))) /
        2;
    return area.center() + way * share;
}

/// A map that is reached gets its number, and one that is not is greyed out.
void paintProvenOrder(QPainter& painter, const QRect& area, std::size_t order)
{
    if (order == 0)
        painter.fillRect(area, QColor(24, 24, 32, 170));
    const QString text = order == 0 ? QString("×") : QString::number(order);
    const int height = painter.fontMetrics().height() + 2;
    if (area.width() < height)
        return;
    const QRect badge(area.topLeft() - QPoint(6, 8),
                      QSize(std::max(height, painter.fontMetrics().horizontalAdvance(text) + 8), height));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(order == 0 ? 0xe02848 : 0x1c8a4a));
    painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
    painter.drawText(badge, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace

GameMap::GameMap(Workspace& workspace, QWidget* canvas) : QWidget(canvas), m_workspace(workspace)
{
    setObjectName("gameMap");
    setAccessibleName(Tr::tr("Game Map"));
    setAttribute(Qt::WA_NoMousePropagation);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    hide();
    canvas->installEventFilter(this);
    keep(this, workspace.game().changed.connect([this] { layOut(); }));
    keep(this, workspace.pictures().changed.connect([this] { update(); }));
    keep(this, workspace.game().provenOrderChanged.connect([this] { update(); }));
    keep(this, workspace.currentChanged.connect([this] { dismiss(); }));
}

void GameMap::present()
{
    setGeometry(parentWidget()->rect());
    show();
    setFocus();
    layOut();
    Rect all = roomOfCell({});
    for (const GameLayout::Spot& spot : m_layout.spots)
        all = all.united(roomOfCell(spot.cell));
    all = all.grown(80);
    const double fitting = std::min({1.0, width() / all.width, height() / all.height});
    // A game that is too large to fit with its names is shown round the current map.
    constexpr double readableZoom = 0.4;
    const auto current =
        std::ranges::find(m_layout.spots, m_workspace.game().entryOf(m_workspace.current()), &GameLayout::Spot::map);
    const bool showsAll = fitting * gameMapCell.width >= narrowestCellWithName || current == m_layout.spots.end();
    m_view.zoom = showsAll ? fitting : readableZoom;
    m_view.origin = (showsAll ? all : roomOfCell(current->cell)).center() -
                    Point{1.0 * width(), 1.0 * height()} * (0.5 / m_view.zoom);
}

void GameMap::dismiss()
{
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
    layOut();
}

void GameMap::layOut()
{
    m_game = isHidden() ? nullptr : m_workspace.game().game();
    m_layout = m_game ? layOutGame(*m_game) : GameLayout();
    m_pointed.reset();
    update();
}

QRect GameMap::areaOf(const GameLayout::Spot& spot) const
{
    const QRectF room = m_view.toScreen(roomOfCell(spot.cell));
    return fittedInto({{}, room.size()}, spot.map->bounds).translated(room.topLeft().toPoint());
}

QRect GameMap::areaOf(const fs::path& map) const
{
    const auto found =
        std::ranges::find(m_layout.spots, map, [](const GameLayout::Spot& spot) { return spot.map->file; });
    return found == m_layout.spots.end() ? QRect() : areaOf(*found);
}

bool GameMap::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void GameMap::paintLinks(QPainter& painter, bool ofPointed) const
{
    QColor color = ofPointed ? theme().accent : theme().muted;
    color.setAlpha(ofPointed ? 255 : m_pointed ? 60 : 170);
    const int nameHeight = gameMapCell.width * m_view.zoom >= narrowestCellWithName ? fontMetrics().height() + 4 : 0;
    const double head = std::clamp(26 * m_view.zoom, 5.0, 11.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, ofPointed || m_layout.links.size() < 1500);
    painter.setPen(QPen(color, ofPointed ? 2 : 1));
    painter.setBrush(color);
    for (const auto& [from, to] : m_layout.links) {
        const QRectF start = areaOf(m_layout.spots[from]).adjusted(0, 0, 0, nameHeight);
        const QRectF end = areaOf(m_layout.spots[to]).adjusted(0, 0, 0, nameHeight);
        if ((from == m_pointed || to == m_pointed) != ofPointed || (!ofPointed && m_layout.spots[from].isApart) ||
            !start.united(end).intersects(rect()))
            continue;
        // An arrow that passes other maps bows, so that it does not seem to start at one of them.
        const CellPos apart = m_layout.spots[to].cell - m_layout.spots[from].cell;
        const QPointF way = (end.center() - start.center()) * (from < to ? 1 : -1);
        const double bow = std::max(std::abs(apart.x), std::abs(apart.y)) > 1 &&
                                   (apart.x == 0 || apart.y == 0 || std::abs(apart.x) == std::abs(apart.y))
                               ? gameMapCell.height * m_view.zoom / std::hypot(way.x(), way.y())
                               : 0;
        const QPointF bend = (start.center() + end.center()) / 2 + QPointF(way.y(), -way.x()) * bow * 0.8;
        const QLineF line(edgeTowards(start, bend), edgeTowards(end, bend));
        if (from < to || !m_layout.links.contains({to, from})) {
            QPainterPath path(line.p1());
            bow > 0 ? path.quadTo(bend, line.p2()) : path.lineTo(line.p2());
            painter.strokePath(path, painter.pen());
        }
        if (line.length() < head)
            continue;
        const QLineF last(bow > 0 ? bend : line.p1(), line.p2());
        const QPointF back = (last.p1() - last.p2()) * (head / last.length());
        const QPointF side(-back.y() * 0.4, back.x() * 0.4);
        painter.drawPolygon(QPolygonF{line.p2(), line.p2() + back + side, line.p2() + back - side});
    }
    painter.restore();
}

void GameMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    if (!m_game)
        return;
    const IndexedMap* current = m_workspace.game().entryOf(m_workspace.current());
    const auto paintName = [&](const GameLayout::Spot& spot, int mostWidth) {
        const QRect area = areaOf(spot);
        const QString name = toQt(spot.map->file.stem());
        paintCaption(painter, captionBox(painter, {area.center().x() + 1.0, area.bottom() + 2.0}, name, mostWidth),
                     name);
    };
    const int cellWidth = floorToInt(gameMapCell.width * m_view.zoom);
    for (std::size_t at = 0; at < m_layout.spots.size(); ++at) {
        const GameLayout::Spot& spot = m_layout.spots[at];
        if (const QRect area = areaOf(spot); area.intersects(rect())) {
            paintMapCard(painter, area, m_workspace.pictures(), m_game->index(), spot.map,
                         at == m_pointed       ? CardLook::Selected
                         : spot.map == current ? CardLook::Current
                                               : CardLook::Plain);
            if (const auto& problems = m_workspace.game().problems();
                problems.contains(spot.map->file) && area.width() >= 24)
                icon("error", &Theme::error).paint(&painter, {area.right() - 8, area.top() - 8, 16, 16});
            if (const auto& order = m_workspace.game().provenOrder(); order.contains(spot.map->file))
                paintProvenOrder(painter, area, order.at(spot.map->file));
            if (cellWidth >= narrowestCellWithName)
                paintName(spot, cellWidth - 4);
        }
    }
    paintLinks(painter, false);
    if (const auto apart = std::ranges::find(m_layout.spots, true, &GameLayout::Spot::isApart);
        apart != m_layout.spots.end()) {
        const QPointF corner = m_view.toScreen(roomOfCell(apart->cell).topLeft());
        painter.setPen(theme().text);
        painter.drawText(corner - QPointF(0, 8), Tr::tr("No door leads to these"));
    }
    if (m_pointed) {
        paintLinks(painter, true);
        paintName(m_layout.spots[*m_pointed], 400);
    }
    QString hint = Tr::tr("Click: open · Drag: pan · Wheel: zoom · Esc: back");
    if (!m_workspace.game().provenOrder().empty())
        hint = Tr::tr("Numbers: the order in which the player can get there · %1").arg(hint);
    paintCaption(painter, {QPoint(8, 8), captionBox(painter, {}, hint, width()).size()}, hint);
}

void GameMap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_grip = event->position();
    m_hasPanned = false;
}

void GameMap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip && (m_hasPanned || (event->position() - *m_grip).manhattanLength() >= 4)) {
        m_hasPanned = true;
        m_view.origin = m_view.origin - toPoint((event->position() - *m_grip) / m_view.zoom);
        m_grip = event->position();
        return update();
    }
    const Point scene = m_view.toScene(event->position());
    const auto found = std::ranges::find_if(
        m_layout.spots, [&](const GameLayout::Spot& spot) { return roomOfCell(spot.cell).contains(scene); });
    const auto pointed = found == m_layout.spots.end()
                             ? std::nullopt
                             : std::optional(static_cast<std::size_t>(found - m_layout.spots.begin()));
    if (std::exchange(m_pointed, pointed) != pointed)
        update();
}

void GameMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_grip, std::nullopt) && !m_hasPanned && event->button() == Qt::LeftButton)
        openPointed();
}

void GameMap::openPointed()
{
    if (!m_pointed)
        return;
    const fs::path file = m_layout.spots[*m_pointed].map->file;
    dismiss();
    m_workspace.open(file);
}

void GameMap::wheelEvent(QWheelEvent* event)
{
    const Point fixed = m_view.toScene(event->position());
    m_view.zoom = std::clamp(m_view.zoom * std::pow(1.3, event->angleDelta().y() / 120.0), 0.01, 4.0);
    m_view.origin = fixed - toPoint(event->position() / m_view.zoom);
    update();
}

void GameMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const CellPos way{(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    if (key == Qt::Key_Escape)
        return dismiss();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return openPointed();
    if (way == CellPos() || m_layout.spots.empty())
        return;
    // The nearest spot that lies that way.
    const CellPos from = m_pointed ? m_layout.spots[*m_pointed].cell : m_layout.spots.front().cell - way;
    const auto distance = [&](const GameLayout::Spot& spot) {
        const CellPos apart = spot.cell - from;
        const int along = apart.x * way.x + apart.y * way.y;
        return std::pair(along <= 0, std::abs(along) + 2 * std::abs(apart.x * way.y + apart.y * way.x));
    };
    const auto next = std::ranges::min_element(m_layout.spots, {}, distance);
    m_pointed = static_cast<std::size_t>(next - m_layout.spots.begin());
    if (!rect().contains(areaOf(*next)))
        m_view.origin = roomOfCell(next->cell).center() - Point{1.0 * width(), 1.0 * height()} * (0.5 / m_view.zoom);
    update();
}

} // namespace sightline::ui
