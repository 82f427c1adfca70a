#include "ui/common/icon_files.h"

#include <QFile>
#include <QPainter>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace sightline::ui {
namespace {

QString iconFile(const QString& name)
{
    return ":/icons/" + name + drawingSuffix();
}

} // namespace

QString drawingSuffix()
{
#ifdef QT_SVG_LIB
    return ".svg";
#else
    return ".png";
#endif
}

bool hasIconFile(const QString& name)
{
    return QFile::exists(iconFile(name));
}

QPixmap iconPicture(const QString& name, int side, const QColor& color)
{
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
#ifdef QT_SVG_LIB
    QSvgRenderer(iconFile(name)).render(&painter);
#else
    painter.drawImage(0, 0, QImage(iconFile(name)).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
#endif
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), color);
    painter.end();
    return picture;
}

QIcon programIcon()
{
    return QIcon(iconFile("sightline"));
}

} // namespace sightline::ui
