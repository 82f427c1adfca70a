#include "core/io/map_file.h"
#include "sightline/level.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "ui/common/convert.h"
#include "ui/render/image_probe.h"
#include "ui/render/map_renderer.h"

#include <QDir>
#include <QPainter>

using namespace sightline;
using namespace sightline::ui;

/// A game that draws the library's sprites as their comments say must show what the editor shows.
class LevelSpritesTest : public QObject {
    Q_OBJECT

    static QImage blankFor(const Rect& view)
    {
        QImage picture(static_cast<int>(view.width), static_cast<int>(view.height), QImage::Format_RGB32);
        picture.fill(Qt::darkGray);
        return picture;
    }

    static QImage cut(const Picture& picture, const Sprite& sprite)
    {
        const PixelRect& part = sprite.source;
        QImage image = QImage(toQt(picture.file)).convertToFormat(QImage::Format_ARGB32);
        image = image.copy(part.x, part.y, part.width, part.height).mirrored(sprite.flipX, sprite.flipY);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), std::size_t(image.sizeInBytes() / 4))) {
            const Color tint = sprite.tint;
            const bool keyed = picture.transparentColor && toQt(*picture.transparentColor).rgb() == pixel;
            pixel = qRgba(qRed(pixel) * tint.red / 255, qGreen(pixel) * tint.green / 255,
                          qBlue(pixel) * tint.blue / 255, keyed ? 0 : qAlpha(pixel) * tint.alpha / 255);
        }
        return image;
    }

    static QImage drawAsAGame(const Level& level, const Rect& view)
    {
        QImage frame = blankFor(view);
        QPainter painter(&frame);
        for (const Sprite& sprite : level.drawList(view)) {
            const Rect& box = sprite.target;
            painter.resetTransform();
            painter.translate(box.center().x - view.x, box.center().y - view.y);
            painter.rotate(sprite.rotation);
            painter.drawImage(QRectF(-box.width / 2, -box.height / 2, box.width, box.height),
                              cut(level.pictures().at(sprite.picture), sprite));
        }
        return frame;
    }

private slots:
    void anImageThatCannotBeDrawnForWantOfItsSizeIsAWarning()
    {
        const Level level = Level::load(test::fixturePath("cases/image-layer-repeat/map.tmx")).value();
        QCOMPARE(level.warnings().size(), std::size_t{3});
        QVERIFY(level.warnings()[0].message.starts_with("the map gives no size for the image of layer \"Band\""));
    }

    void spritesLookAsTheEditorDrawsThem_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* name :
             {"flips-all-eight", "groups-offset-opacity-tint", "hex-rotation-flags", "hex-x-odd", "image-layer-repeat",
              "infinite-negative-chunks", "isometric-tile-objects", "margin-and-spacing", "oblique",
              "oversize-tiles-left-up", "staggered-x-even", "collection-gaps-and-subrects", "templates-with-overrides",
              "tile-objects-alignment", "tile-objects-transformed", "tile-offset", "tile-render-size-grid",
              "transparent-colour"}) {
            const QDir folder(toQt(test::fixturePath("cases") / name));
            QTest::newRow(name) << folder.entryInfoList({"map.*"}).at(0).filePath();
        }
        QTest::newRow("parallax") << toQt(test::projectPath("resources/samples/cliffs.tmx"));
    }

    void spritesLookAsTheEditorDrawsThem()
    {
        QFETCH(const QString, file);
        const auto measure = [](const Picture& picture) {
            const QImage image(toQt(picture.file));
            return std::optional(PixelSize{image.width(), image.height()});
        };
        const Level level = Level::load(toPath(file), {.measure = measure}).value();
        const Rect all = level.bounds();
        const Rect view{std::floor(all.x) + 5, std::floor(all.y) + 3, std::floor(std::min(all.width, 400.0) / 2) * 2,
                        std::floor(std::min(all.height, 400.0) / 2) * 2};
        const QImage ours = drawAsAGame(level, view);

        const Map map = loadMap(toPath(file), probingImages()).value().value;
        QImage editors = blankFor(view);
        MapRenderer().render(map, ObjectIndex(map),
                             {.origin = view.topLeft(), .parallaxCenter = view.center(), .shapes = false}, editors);
        int drawn = 0;
        int different = 0;
        for (int pixel = 0; pixel < ours.width() * ours.height(); ++pixel) {
            const QPoint at(pixel % ours.width(), pixel / ours.width());
            const QRgb a = ours.pixel(at);
            const QRgb b = editors.pixel(at);
            drawn += b != QColor(Qt::darkGray).rgb() ? 1 : 0;
            different +=
                std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 12;
        }
        // Edges of turned and scaled sprites may round either way.
        QVERIFY2(drawn > 200 && different < drawn / 50, qPrintable(QString("%1 of %2").arg(different).arg(drawn)));
    }
};

SIGHTLINE_TEST(LevelSpritesTest)
#include "level_sprites_test.moc"
