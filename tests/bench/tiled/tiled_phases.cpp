// Times one phase of Tiled's library: `load MAP`, `save MAP OUT`, or `frame MAP ZOOM` with a number or `fit`.

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>
#include <algorithm>
#include <cstdio>
#include <libtiled/map.h>
#include <libtiled/mapformat.h>
#include <libtiled/mapobject.h>
#include <libtiled/objectgroup.h>
#include <libtiled/orthogonalrenderer.h>
#include <libtiled/pluginmanager.h>
#include <libtiled/tilelayer.h>

namespace {

double millisecondsSince(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Finding and ordering the objects in view is left out, as are smoothing and the editor's scene: all in Tiled's
/// favour.
double timeFrame(const Tiled::Map& map, double zoom, int step, QImage& picture)
{
    Tiled::OrthogonalRenderer renderer(&map);
    renderer.setPainterScale(zoom);
    const QPointF middle = QPointF(map.width() * map.tileWidth(), map.height() * map.tileHeight()) / 2;
    const QPointF corner(picture.width() * -0.5 + 7 * step, picture.height() * -0.5 + 3 * step);
    const QRectF view(middle + corner / zoom, QSizeF(picture.size()) / zoom);
    std::vector<std::pair<const Tiled::MapObject*, QColor>> objects;
    for (const Tiled::MapObject* object : map.layers().back()->asObjectGroup()->objects()) {
        if (renderer.boundingRect(object).intersects(view))
            objects.emplace_back(object, object->effectiveColor());
    }
    picture.fill(Qt::darkGray);

    QElapsedTimer timer;
    timer.start();
    QPainter painter(&picture);
    painter.scale(zoom, zoom);
    painter.translate(-view.topLeft());
    for (Tiled::Layer* layer : map.layers()) {
        if (const Tiled::TileLayer* tiles = layer->asTileLayer())
            static_cast<Tiled::MapRenderer&>(renderer).drawTileLayer(&painter, tiles, view);
    }
    for (const auto& [object, color] : objects)
        renderer.drawMapObject(&painter, object, color);
    return millisecondsSince(timer);
}

/// Of up to 21 frames, or as many as start within a second.
double medianFrame(const Tiled::Map& map, const QString& zoomWord)
{
    QImage picture(1920, 1080, QImage::Format_ARGB32_Premultiplied);
    const double zoom =
        zoomWord == "fit" ? 1.0 * picture.height() / map.height() / map.tileHeight() : zoomWord.toDouble();
    QElapsedTimer timer;
    timer.start();
    std::vector<double> frames;
    for (int step = 0; step < 21 && timer.elapsed() < 1000; ++step)
        frames.push_back(timeFrame(map, zoom, step, picture));
    std::sort(frames.begin(), frames.end());
    return frames[(frames.size() - 1) / 2];
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QStringList words = QGuiApplication::arguments();
    Tiled::PluginManager::instance()->loadPlugins();

    QElapsedTimer timer;
    timer.start();
    QString error;
    const auto map = Tiled::readMap(words.value(2), &error);
    double time = millisecondsSince(timer);
    if (!map)
        qFatal("%s", qPrintable(error));
    if (words.value(1) == "frame") {
        time = medianFrame(*map, words.value(3));
    } else if (words.value(1) == "save") {
        // Tiled writes the whole map whatever has changed, so no edit is needed.
        auto* format = Tiled::findFileFormat<Tiled::MapFormat>("json");
        timer.start();
        if (!format || !format->write(map.get(), words.value(3)))
            qFatal("cannot save the map");
        time = millisecondsSince(timer);
    }
    std::printf("figure %f ms\n", time);
}
