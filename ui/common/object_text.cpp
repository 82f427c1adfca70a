#include "ui/common/object_text.h"

#include "core/model/names.h"
#include "core/model/resolve.h"
#include "ui/common/convert.h"

namespace sightline::ui {

QString kindOfObject(const Map& map, const Object& object)
{
    if (const std::string& className = classOf(map, object); !className.empty())
        return oneLine(className);
    constexpr std::array names{QT_TRANSLATE_NOOP("Tr", "Rectangle"), QT_TRANSLATE_NOOP("Tr", "Ellipse"),
                               QT_TRANSLATE_NOOP("Tr", "Capsule"),   QT_TRANSLATE_NOOP("Tr", "Point"),
                               QT_TRANSLATE_NOOP("Tr", "Polygon"),   QT_TRANSLATE_NOOP("Tr", "Polyline"),
                               QT_TRANSLATE_NOOP("Tr", "Text")};
    return isTileObject(object) ? Tr::tr("Tile object") : Tr::tr(names.at(static_cast<std::size_t>(object.shape)));
}

QString kindAndId(const Map& map, const Object& object)
{
    return Tr::tr("%1 #%2").arg(kindOfObject(map, object), QString::number(number(object.publicId())));
}

QString shapeIcon(const Object& object)
{
    if (isTileObject(object))
        return "tool-tile-object";
    return object.shape == Shape::Polyline ? "polyline" : "tool-" + toQt(std::string(nameOf(object.shape)));
}

QString oneLine(const std::string& text)
{
    return toQt(text).remove('\r').replace('\n', QChar(0x21B5));
}

} // namespace sightline::ui
