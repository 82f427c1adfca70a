#include "ui/features/objects/palette/palette_list.h"

#include "ui/common/theme.h"
#include "ui/features/objects/looks/object_pictures.h"
#include "ui/workspace/open_map.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sightline::ui {
namespace {

constexpr int entryPictureSide = 32;
constexpr int entryLeastWidth = 66;
constexpr double smallerTitle = 0.82;
constexpr int wideEntryWidth = 86;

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
            smaller.setPointSizeF(smaller.pointSizeF() * smallerTitle);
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
            return objectPicture(*m_open, entry.object, nullptr, entryPictureSide, m_list.devicePixelRatioF());
        if (role != Qt::ToolTipRole)
            return {};
        const QString kind = entry.kind == PaletteEntry::Kind::Class ? Tr::tr("Class %1") : Tr::tr("Template %1");
        return plainToolTip(
            kind.arg(toQt(entry.key)) + '\n' + Tr::tr("%n in this map", nullptr, static_cast<int>(entry.uses)) + '\n' +
            (entry.variesInSize ? Tr::tr("A drag draws one of any size.") : Tr::tr("A drag places a row.")));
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
    PaletteList& m_list;
    OpenMap* m_open = nullptr;
};

PaletteList::PaletteList() : m_model(new Model(*this)), m_leastWidth(entryLeastWidth)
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
    const bool hasLongTitles = std::ranges::any_of(entries, [this](const PaletteEntry& entry) {
        return fontMetrics().horizontalAdvance(toQt(entry.title)) * smallerTitle > entryLeastWidth - 6;
    });
    m_leastWidth = hasLongTitles ? wideEntryWidth : entryLeastWidth;
    m_model->replace(std::move(entries), open);
}

const std::vector<PaletteEntry>& PaletteList::entries() const
{
    return m_model->entries;
}

int PaletteList::heightFor(int entries, int width) const
{
    const int columns = roomIn(width) / m_leastWidth;
    return std::clamp((entries + columns - 1) / columns, 1, 2) * cellIn(width).height() +
           (entries > 2 * columns ? 16 : 4);
}

int PaletteList::roomIn(int width) const
{
    // Room for the scroll bar is always left, or its coming would change the rows.
    return std::max(m_leastWidth, width - verticalScrollBar()->sizeHint().width() - 2 * frameWidth() - 2);
}

QSize PaletteList::cellIn(int width) const
{
    // The columns share the width.
    const int room = roomIn(width);
    return {room / (room / m_leastWidth), entryPictureSide + fontMetrics().height() + 12};
}

void PaletteList::updateGeometries()
{
    if (const QSize cell = cellIn(width()); cell != gridSize())
        setGridSize(cell);
    QListView::updateGeometries();
}

} // namespace sightline::ui
