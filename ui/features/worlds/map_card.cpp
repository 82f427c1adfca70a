#include "ui/features/worlds/map_card.h"

#include "ui/common/theme.h"

#include <QColor>
#include <QPen>

namespace sightline::ui {

void paintMapCard(QPainter& painter, const QRect& area, MapPictures& pictures, const GameIndex& index,
                  const IndexedMap* map, CardLook look)
{
    const bool isBroken = !map || map->failure;
    if (isBroken || !pictures.paint(painter, area, index, *map))
        painter.fillRect(area, theme().field);
    const QColor color = look == CardLook::Selected  ? theme().accent
                         : look == CardLook::Current ? theme().camera
                         : isBroken                  ? theme().error
                                                     : theme().border;
    painter.setPen(QPen(color, look == CardLook::Plain ? 1 : 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(look == CardLook::Plain ? area.adjusted(0, 0, -1, -1) : area.adjusted(1, 1, -1, -1));
}

} // namespace sightline::ui
