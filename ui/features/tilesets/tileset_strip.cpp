#include "ui/features/tilesets/tileset_strip.h"

#include "ui/workspace/open_map.h"

#include <QScrollBar>

namespace sightline::ui {
namespace {

constexpr int thumbnailSide = 36;
constexpr int mostRowsOfNames = 4;
constexpr int mostRowsOfPictures = 3;

/// The top-left of a sheet, where a few tiles can still be made out, or the first tile of a collection.
QIcon thumbnailOf(MapRenderer& renderer, const Tileset& tileset)
{
    QImage picture = !tileset.isCollection()  ? renderer.image(tileset.image)
                     : !tileset.tiles.empty() ? renderer.tileImage(tileset, tileset.tiles.front().id)
                                              : QImage();
    if (picture.isNull())
        return {};
    const int side = 6 * std::max({tileset.tileSize.width, tileset.tileSize.height, 16});
    picture = picture.copy(picture.rect() & QRect(0, 0, side, side));
    return QPixmap::fromImage(
        picture.scaled(2 * thumbnailSide, 2 * thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation));
}

} // namespace

TilesetStrip::TilesetStrip()
{
    setObjectName("tilesetStrip");
    setAccessibleName(Tr::tr("Tilesets"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(1);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus); // The keyboard has the list above it.
}

void TilesetStrip::list(OpenMap* open)
{
    clear();
    for (const TilesetRef& used : open ? std::span(open->map().tilesets) : std::span<const TilesetRef>()) {
        const QString name = used.tileset->name.empty() ? Tr::tr("(no name)") : toQt(used.tileset->name).simplified();
        auto* item = new QListWidgetItem(thumbnailOf(open->renderer(), *used.tileset), name, this);
        item->setData(Qt::AccessibleTextRole, name);
        item->setToolTip(plainToolTip(name));
    }
    setVisible(count() > 1);
    arrange();
}

void TilesetStrip::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    arrange();
}

void TilesetStrip::arrange()
{
    const int room = std::max(1, width() - verticalScrollBar()->sizeHint().width() - 6);
    // Gives how many rows they take.
    const auto layOut = [&](bool withNames) {
        const int side = withNames ? fontMetrics().height() + 2 : thumbnailSide;
        setIconSize({side, side});
        int rows = 1;
        for (int index = 0, used = 0; index < count(); ++index) {
            const QString name = withNames ? item(index)->data(Qt::AccessibleTextRole).toString() : QString();
            const int width = std::min(room, side + 8 + (withNames ? fontMetrics().horizontalAdvance(name) + 10 : 0));
            item(index)->setText(name);
            item(index)->setSizeHint({width, side + 6});
            if ((used += width + 2) > room + 2) {
                used = width + 2;
                ++rows;
            }
        }
        return rows;
    };
    int rows = layOut(true);
    if (rows > mostRowsOfNames)
        rows = std::min(layOut(false), mostRowsOfPictures);
    setFixedHeight(rows * (iconSize().height() + 8) + 4);
}

} // namespace sightline::ui
