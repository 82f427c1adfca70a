#include "ui/features/objects/palette/palette_list.h"

#include "core/geometry/polygon.h"
#include "core/model/resolve.h"
#include "core/objects/tools/picking.h"
#include "ui/common/theme.h"
#include "ui/workspace/open_map.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sightline::ui {
namespace {

constexpr int entryPictureSide = 32;
constexpr int entryLeastWidth = 68;

void paintEntryTile(QPainter& painter, const QImage& tile, const QRectF& box)
{
    const double fit = std::min(box.width() / tile.width(), box.height() / tile.height());
    QRectF target({}, QSizeF(tile.size()) * (fit > 1 ? std::floor(fit) : fit));
    target.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
    painter.drawImage(target.toRect(), tile);
}

void paintEntryShape(QPainter& painter, const Map& map, const PaletteEntry& entry, const QRectF& box)
{
    QColor color = toQt(entry.color);
    color.setAlpha(255);
    painter.setPen(QPen(theme().dark ? color : color.darker(125), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    color.setAlpha(110);
    painter.setBrush(color);
    const Overlay::Path outline = outlinePath(map, {&entry.object}, {});
    if (outline.points.size() == 1)
        return painter.drawEllipse(box.center(), 6, 6);
    const Rect bounds = boxAround(outline.points);
    const double fit = (box.width() - 6) / std::max(bounds.width, bounds.height);
    QPolygonF points;
    for (const Point point : outline.points)
        points << box.center() + toQt((point - bounds.center()) * fit);
    if (outline.closed)
        painter.drawPolygon(points);
    else
        painter.drawPolyline(points);
}

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(PaletteList& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PaletteEntry& entry = m_list.entries().at(static_cast<std::size_t>(index.row()));
        const QRect cell = option.rect.adjusted(2, 2, -2, -2);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (chosen || focused || option.state.testFlag(QStyle::State_MouseOver)) {
            QColor fill = chosen ? theme().accent : theme().text;
            fill.setAlpha(chosen ? 50 : 18);
            painter->setPen(chosen || focused ? QPen(theme().accent) : QPen(Qt::NoPen));
            painter->setBrush(fill);
            painter->drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        const QRect box(cell.center().x() + 1 - entryPictureSide / 2, cell.top() + 5, entryPictureSide,
                        entryPictureSide);
        painter->drawPixmap(box, index.data(Qt::DecorationRole).value<QPixmap>());
        if (entry.kind == PaletteEntry::Kind::Template)
            icon("template", &Theme::muted).paint(painter, {cell.right() - 14, cell.top() + 3, 12, 12});
        painter->setPen(theme().text);
        const QString title = index.data().toString();
        if (QFont smaller = option.font; option.fontMetrics.horizontalAdvance(title) > cell.width() - 4) {
            smaller.setPointSizeF(smaller.pointSizeF() * 0.82);
            painter->setFont(smaller);
        }
        painter->drawText(cell.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                          painter->fontMetrics().elidedText(title, Qt::ElideRight, cell.width() - 2));
        painter->restore();
    }

private:
    const PaletteList& m_list;
};

} // namespace

class PaletteList::Model : public QAbstractListModel {
public:
    explicit Model(PaletteList& list) : QAbstractListModel(&list), m_list(list) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(entries.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const PaletteEntry& entry = entries.at(static_cast<std::size_t>(index.row()));
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
            return toQt(entry.title).simplified();
        if (role == Qt::DecorationRole)
            return picture(entry);
        if (role != Qt::ToolTipRole)
            return {};
        const QString kind = entry.kind == PaletteEntry::Kind::Class ? Tr::tr("Class %1") : Tr::tr("Template %1");
        return plainToolTip(kind.arg(toQt(entry.key)) + '\n' +
                            Tr::tr("%n in this map", nullptr, static_cast<int>(entry.uses)));
    }

    void replace(std::vector<PaletteEntry> next, OpenMap* open)
    {
        // A reset would lose the place to which the user has scrolled.
        const bool sameRows = std::ranges::equal(entries, next, {}, &PaletteEntry::key, &PaletteEntry::key);
        if (!sameRows)
            beginResetModel();
        entries = std::move(next);
        m_open = open;
        if (!sameRows)
            endResetModel();
        m_list.viewport()->update();
    }

    std::vector<PaletteEntry> entries;

private:
    [[nodiscard]] QPixmap picture(const PaletteEntry& entry) const
    {
        const QRectF box(0, 0, entryPictureSide, entryPictureSide);
        QPixmap drawn((box.size() * m_list.devicePixelRatioF()).toSize());
        drawn.setDevicePixelRatio(m_list.devicePixelRatioF());
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto tile = tileOf(m_open->map(), entry.object);
        if (const QImage image = tile ? m_open->renderer().tileImage(tile->tileset(), tile->id, tile->flips) : QImage();
            !image.isNull())
            paintEntryTile(painter, image, box);
        else
            paintEntryShape(painter, m_open->map(), entry, box);
        painter.end();
        return drawn;
    }

    PaletteList& m_list;
    OpenMap* m_open = nullptr;
};

PaletteList::PaletteList() : m_model(new Model(*this))
{
    setModel(m_model);
    setItemDelegate(new EntryDelegate(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(SingleSelection);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
}

void PaletteList::setEntries(std::vector<PaletteEntry> entries, OpenMap* open)
{
    m_model->replace(std::move(entries), open);
}

const std::vector<PaletteEntry>& PaletteList::entries() const
{
    return m_model->entries;
}

void PaletteList::updateGeometries()
{
    // The columns share the width. Room for the scroll bar is always left, or its coming would change the rows.
    const int room =
        std::max(entryLeastWidth, width() - verticalScrollBar()->sizeHint().width() - 2 * frameWidth() - 2);
    const QSize cell(room / (room / entryLeastWidth), entryPictureSide + fontMetrics().height() + 14);
    if (cell != gridSize())
        setGridSize(cell);
    QListView::updateGeometries();
}

} // namespace sightline::ui
