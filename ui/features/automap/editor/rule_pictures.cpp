#include "ui/features/automap/editor/rule_pictures.h"

#include "core/cells/stamp.h"
#include "core/geometry/projection.h"
#include "core/model/resolve.h"
#include "ui/common/convert.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sightline::ui {
namespace {

using automap::Want;

QIcon drawnIcon(QSize size, const std::function<void(QPainter&, const QRectF&)>& paint)
{
    constexpr int sharpness = 2;
    QPixmap picture(size * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, QRectF({}, size));
    painter.end();
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected);
    return result;
}

void crossOut(QPainter& painter, const QRectF& box)
{
    const double inset = box.width() * 0.24;
    const QRectF cross = box.adjusted(inset, inset, -inset, -inset);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().error, std::max(1.2, box.width() / 9), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
    painter.restore();
}

} // namespace

void RulePainter::paintTile(QPainter& painter, const QRectF& box, Gid gid) const
{
    const auto tile = tileOf(tilesets, gid);
    if (!tile) {
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        return painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
    const QImage picture = renderer.tileImage(tile->tileset(), tile->id, tile->flips);
    QRectF fitted({}, QSizeF(picture.size()).scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fitted.width() < picture.width());
    painter.drawImage(fitted, picture);
}

void RulePainter::paintWant(QPainter& painter, const QRectF& box, const Want& want) const
{
    if (want == Want::anyTile())
        return painter.fillRect(box, theme().accent);
    std::vector<Gid> tiles = want.tiles;
    std::erase(tiles, 0);
    painter.setOpacity(want.isAmong ? 1 : 0.55);
    for (std::size_t at = 0; at < std::min<std::size_t>(tiles.size(), 4); ++at) {
        const QSizeF part = tiles.size() > 1 ? box.size() / 2 : box.size();
        paintTile(painter, {box.topLeft() + QPointF(at % 2 == 0 ? 0 : part.width(), at < 2 ? 0 : part.height()), part},
                  tiles[at]);
    }
    painter.setOpacity(1);
    if (!want.isAmong || tiles.empty())
        crossOut(painter, box);
}

QIcon RulePainter::tileIcon(Gid gid) const
{
    return drawnIcon({32, 32}, [&](QPainter& painter, const QRectF& box) { paintTile(painter, box, gid); });
}

QIcon RulePainter::wantIcon(const Want& want) const
{
    return drawnIcon({16, 16}, [&](QPainter& painter, const QRectF& box) { paintWant(painter, box, want); });
}

QIcon RulePainter::ruleIcon(const automap::GridRule& rule, const Grid& grid, std::size_t number) const
{
    return drawnIcon(ruleIconSize, [&](QPainter& painter, const QRectF& box) {
        const QRectF pattern(0, 0, box.height(), box.height());
        painter.fillRect(pattern, theme().field);
        for (const auto& [step, want] : rule.wants)
            paintWant(painter, boxOfStep(grid, pattern, radiusOf(rule), step).adjusted(0.5, 0.5, -0.5, -0.5), want);
        QFont small = painter.font();
        small.setPixelSize(9);
        painter.setFont(small);
        painter.setPen(theme().muted);
        painter.drawText(QRectF(box.right() - 22, -1, 22, 11), Qt::AlignCenter, QString::number(number));
        paintTile(painter, {box.right() - 21, 10, 20, 20}, rule.variants.empty() ? 0 : rule.variants.front().gid);
        if (!rule.isOn) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(box, QColor(0, 0, 0, 70));
        }
    });
}

QString RulePainter::nameOf(Gid gid) const
{
    const auto tile = tileOf(tilesets, gid);
    return tile ? Tr::tr("Tile %1 of %2").arg(QString::number(tile->id), toQt(tile->tileset().name))
                : Tr::tr("No tile");
}

QString RulePainter::inWords(const Want& want) const
{
    if (want == Want::anyTile())
        return Tr::tr("Any tile");
    QStringList names;
    for (const Gid gid : want.tiles)
        names << nameOf(gid);
    return want.isAmong ? names.join(", ") : Tr::tr("Anything but: %1").arg(names.join(", "));
}

QRectF boxOfStep(const Grid& grid, const QRectF& whole, int radius, CellPos step)
{
    const Projection projection(grid);
    const double side = whole.width() / (2 * radius + (projection.isStaggered() ? 2 : 1));
    QPointF middle(step.x, step.y);
    if (const bool byColumns = grid.staggerAxis == StaggerAxis::X;
        projection.isStaggered() && ((byColumns ? step.x : step.y) & 1) != 0)
        (byColumns ? middle.ry() : middle.rx()) += projection.isPushed(0) ? -0.5 : 0.5;
    return {whole.center() + (middle - QPointF(0.5, 0.5)) * side, QSizeF(side, side)};
}

std::vector<Want> wantsOffered(const TileGrid& source)
{
    constexpr std::size_t mostTiles = 64;
    const auto counts = countGids(source);
    std::vector<std::pair<Gid, std::int64_t>> tiles(counts.begin(), counts.end());
    std::ranges::stable_sort(tiles, std::greater(), &std::pair<Gid, std::int64_t>::second);
    std::vector<Want> wants{Want::anyTile()};
    for (std::size_t at = 0; at < std::min(tiles.size(), mostTiles); ++at)
        wants.push_back({true, {tiles[at].first}});
    return wants;
}

} // namespace sightline::ui
