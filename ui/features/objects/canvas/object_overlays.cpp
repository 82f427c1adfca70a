#include "ui/features/objects/canvas/object_overlays.h"

#include "core/model/typed_properties.h"
#include "ui/canvas/tool_overlay.h"

#include <QApplication>
#include <QPainter>

namespace sightline::ui {
namespace {

ViewPort viewPortOf(const OverlayContext& context)
{
    return {context.transform.visible(), context.transform.zoom, context.view.parallaxCenter()};
}

/// One line of a tag, however long the text is and whatever it holds.
QString tagLine(const std::string& text)
{
    return QString::fromStdString(text.substr(0, 200)).replace('\n', QChar(u'↵')).simplified();
}

std::string shownValue(const Map& map, const Property& property)
{
    if (const auto* link = std::get_if<ObjectId>(&property.value)) {
        const Object* target = map.findObject(*link);
        return *link == ObjectId::None           ? "–"
               : target && !target->name.empty() ? "→ " + target->name
                                                 : "→ " + std::to_string(number(*link));
    }
    const auto* members = std::get_if<Properties>(&property.value);
    if (!members)
        return valueText(property.value);
    std::string text;
    for (const Property& member : *members)
        text += (text.empty() ? "" : ", ") + shownValue(map, member);
    return "(" + text + ")";
}

/// The name, which may be empty, and a line for each property.
QString tagText(const Document& document, const Object& object)
{
    QString text = tagLine(object.name);
    const auto& shown = document.settings().shownProperties;
    if (shown.empty())
        return text;
    const Properties all = resolvedProperties(document.map(), object, document.project());
    for (const std::string& name : shown) {
        if (const Property* property = findProperty(all, name))
            text += '\n' + tagLine(name + ": " + shownValue(document.map(), *property));
    }
    return text;
}

/// The part of the line that lies in `area`. A far end would cost the painter its precision and much time.
std::optional<QLineF> lineWithin(const QLineF& line, const QRectF& area)
{
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](double start, double run, double low, double high) {
        if (run == 0)
            return start >= low && start <= high;
        enter = std::max(enter, std::min((low - start) / run, (high - start) / run));
        leave = std::min(leave, std::max((low - start) / run, (high - start) / run));
        return enter < leave;
    };
    if (!narrow(line.x1(), line.dx(), area.left(), area.right()) ||
        !narrow(line.y1(), line.dy(), area.top(), area.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(enter), line.pointAt(leave));
}

} // namespace

void paintSelection(const OverlayContext& context)
{
    paintOverlay(context, {.paths = selectionOutlines(context.open.editor(), viewPortOf(context))});
}

void paintShapeOutlines(const OverlayContext& context)
{
    paintOverlay(context, {.paths = shapeOutlines(context.open.editor(), viewPortOf(context))});
}

void paintLinks(const OverlayContext& context, MapLinks& links, LinkPart part)
{
    const auto arrows = links.in(viewPortOf(context));
    const QRectF area = context.transform.toScreen(context.transform.visible()).adjusted(-20, -20, 20, 20);
    const bool crowded = arrows.size() > 100;
    QPainter& painter = context.painter;
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    for (const LinkArrow& arrow : arrows) {
        const auto line =
            lineWithin({context.transform.toScreen(arrow.from), context.transform.toScreen(arrow.to)}, area);
        if (!line || line->length() < 4)
            continue;
        const QPointF tip = line->p2();
        const QPointF back = (line->p1() - tip) / line->length() * std::min(10.0, line->length());
        const QPointF side(-back.y() * 0.42, back.x() * 0.42);
        const QPolygonF head({tip, tip + back + side, tip + back - side});
        // These lie on the map's own art, so they are the same in both themes.
        const QColor color = arrow.selected ? QColor(0xff, 0xe0, 0x8a) : QColor(0xf0, 0xa8, 0x48);
        const auto draw = [&](const QColor& ink, double width) {
            painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(ink);
            if (part == LinkPart::Line)
                painter.drawLine(line->p1(), tip + back);
            else
                painter.drawPolygon(head);
        };
        const double width = crowded ? 0 : arrow.selected ? 2 : 1.25;
        if (!crowded)
            draw(QColor(0, 0, 0, 120), width + 2);
        draw(color, width);
    }
}

void NamePainter::paint(const OverlayContext& context, NamesOf which)
{
    const Editor& editor = context.open.editor();
    const double pixelRatio = context.view.devicePixelRatioF();
    const auto pictureOf = [&](const Object& object, bool selected) {
        QString text = tagText(editor.document(), object);
        if (const QString note = context.view.noteOnObject ? context.view.noteOnObject(object.id) : QString();
            !note.isEmpty())
            text += '\n' + note;
        return text.isEmpty() ? QPixmap() : tag(text, selected, pixelRatio);
    };
    const auto measure = [&](const Object& object) {
        const QSizeF size = pictureOf(object, false).deviceIndependentSize();
        return Size{size.width(), size.height()};
    };
    m_painted.clear();
    m_paintedScene = context.transform.visible();
    for (const NameTag& placed : nameTags(editor, viewPortOf(context), which, measure)) {
        context.painter.drawPixmap(toQt(placed.box.topLeft()), pictureOf(*placed.object, placed.selected));
        m_painted.emplace_back(placed.box, placed.object->id);
    }
}

ObjectId NamePainter::objectAt(const MapView& view, QPointF screen) const
{
    const auto tag =
        std::ranges::find_if(m_painted, [&](const auto& each) { return toQt(each.first).contains(screen); });
    return tag != m_painted.end() && view.viewTransform().visible() == m_paintedScene ? tag->second : ObjectId::None;
}

QPixmap NamePainter::tag(const QString& text, bool selected, double pixelRatio)
{
    const QString key = QString::number(selected ? -pixelRatio : pixelRatio) + ' ' + text;
    if (const QPixmap* known = m_tags.object(key))
        return *known;

    constexpr int padding = 4;
    constexpr int widest = 220;
    QFont font = QApplication::font();
    font.setPixelSize(std::max(11, QFontInfo(font).pixelSize() * 3 / 4));
    const QFontMetrics metrics(font);
    QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    int width = 0;
    for (QString& line : lines) {
        line = metrics.elidedText(line, Qt::ElideRight, widest);
        width = std::max(width, metrics.horizontalAdvance(line));
    }
    const QSize size(width + 2 * padding, static_cast<int>(lines.size()) * metrics.height() + 2);
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(selected ? QColor(0x1c, 0x64, 0xc8, 240) : QColor(16, 18, 24, 190));
        painter.drawRoundedRect(QRect({}, size), 3, 3);
        painter.setFont(font);
        for (int row = 0; row < lines.size(); ++row) {
            const bool isName = row == 0 && !text.startsWith('\n');
            painter.setPen(isName ? QColor(Qt::white) : QColor(0xbf, 0xe3, 0xff));
            painter.drawText(padding, 1 + row * metrics.height() + metrics.ascent(), lines[row]);
        }
    }
    m_tags.insert(key, new QPixmap(picture));
    return picture;
}

} // namespace sightline::ui
