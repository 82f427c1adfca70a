#pragma once

#include "ui/workspace/map_pictures.h"

#include <QPainter>
#include <QRect>

namespace sightline::ui {

enum class CardLook { Plain, Current, Selected };

/// One map in an overview: its picture in a frame. `map` is null if the file is missing.
void paintMapCard(QPainter& painter, const QRect& area, MapPictures& pictures, const GameIndex& index,
                  const IndexedMap* map, CardLook look);

} // namespace sightline::ui
