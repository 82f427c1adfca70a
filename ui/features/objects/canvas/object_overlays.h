#pragma once

#include "core/objects/tools/markings.h"
#include "ui/canvas/map_view.h"

#include <QCache>
#include <QPixmap>

namespace sightline::ui {

void paintSelection(const OverlayContext& context);
void paintShapeOutlines(const OverlayContext& context);

/// The arrows of one map.
struct MapLinks : LinkArrows {
    explicit MapLinks(OpenMap& open) : LinkArrows(open.editor()) {}
};
/// Names go between the two, so that no line strikes one through and none hides where an arrow ends.
enum class LinkPart { Line, Head };
void paintLinks(const OverlayContext& context, MapLinks& links, LinkPart part);

/// Draws objects' names, with the values of the properties that the settings choose, at one size for every zoom.
class NamePainter {
public:
    void paint(const OverlayContext& context, NamesOf which);
    /// Goes by what was painted last, and finds nothing once the view has moved on from that.
    [[nodiscard]] ObjectId objectAt(const MapView& view, QPointF screen) const;

private:
    [[nodiscard]] QPixmap tag(const QString& text, bool selected, double pixelRatio);

    /// Laying text out costs more than all else in a frame of names.
    QCache<QString, QPixmap> m_tags{1500};
    std::vector<std::pair<Rect, ObjectId>> m_painted;
    Rect m_paintedScene{};
};

} // namespace sightline::ui
