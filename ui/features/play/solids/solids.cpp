#include "ui/features/play/play_overlays.h"

#include "core/play/tools/rule_tool.h"
#include "core/play/tools/solid_tool.h"
#include "ui/features/play/play_actions.h"
#include "ui/features/play/scope_box.h"
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>

namespace sightline::ui {
namespace {

/// With more than these in view, drawing would hold the window up.
constexpr std::int64_t mostShadedCells = 100'000;
constexpr std::size_t mostShadedObjects = 10'000;

/// The overlay as it was last drawn: it stays the same while the pointer moves.
struct SolidPicture {
    int revision = 0;
    ViewTransform transform{};
    QImage image{};
};

QColor surfaceColor(Surface surface)
{
    constexpr std::array<QRgb, 4> colors{0, 0xff3050, 0x30b0ff, 0xffe040};
    return colors[static_cast<std::size_t>(surface)];
}

/// Transparent for what is neither solid nor has a role.
QColor colorOfSolid(const Solid& solid)
{
    // In the order of `Role`.
    constexpr std::array<QRgb, 10> ofRoles{0,        0xffffff, 0xffb000, 0xff7800, 0x30b0ff,
                                           0x9060ff, 0x30ff60, 0xff00ff, 0x00ffe8, 0xb07840};
    if (solid.casting.role != Role::None)
        return ofRoles[static_cast<std::size_t>(solid.casting.role)];
    return solid.surface == Surface::None ? QColor(Qt::transparent) : surfaceColor(solid.surface);
}

bool isTooCrowded(const OverlayContext& context, const Rect& area)
{
    const Map& map = context.open.map();
    const CellRect cells = Projection(map.grid).cellsIn(area);
    std::size_t objects = 0;
    map.forEachLayer([&](const Layer& layer) {
        if (layer.as<ObjectLayer>())
            objects += context.open.editor().objectIndex().count(layer.id, area, mostShadedObjects);
    });
    return objects >= mostShadedObjects || cells.intersected(mapCells(map)).count() > mostShadedCells;
}

/// Opaque, so that where shapes overlap the shade is no deeper.
void drawSolids(QImage& image, const OverlayContext& context, Solids& solids, const Rect& area)
{
    QPainter painter(&image);
    // A row of cells is filled at once.
    Rect run;
    QColor runColor;
    const auto endRun = [&] {
        const QRectF box = context.transform.toScreen(run);
        if (runColor.isValid())
            painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({1, 1})), runColor);
    };
    const auto draw = [&](const Solid& solid) {
        const QColor color = colorOfSolid(solid);
        if (color.alpha() == 0)
            return;
        if (solid.figure.facing != Point{}) {
            const QRectF side = context.transform.toScreen(solid.figure.box.translated(solid.offset));
            painter.fillRect(side.adjusted(-1.5, -1.5, 1.5, 1.5), color);
            return;
        }
        if (solid.figure.points.empty()) {
            const Rect box = solid.figure.box.translated(solid.offset);
            if (color == runColor && box.x == run.right() && box.y == run.y && box.height == run.height) {
                run.width += box.width;
                return;
            }
            endRun();
            run = box;
            runColor = color;
            return;
        }
        const QPolygonF outline =
            context.transform.toScreen(solid.figure.points).translated(toQt(solid.offset * context.transform.zoom));
        painter.setPen(QPen(color, solid.figure.closed ? 1 : 4));
        painter.setBrush(color);
        solid.figure.closed ? painter.drawPolygon(outline) : painter.drawPolyline(outline);
    };
    solids.forEachTile(area, draw);
    solids.forEachObject(area, draw);
    endRun();
}

void paintSolids(const OverlayContext& context, GameState& game, SolidPicture& picture)
{
    const int revision = game.revision();
    if (picture.revision != revision || picture.transform != context.transform) {
        picture = {revision, context.transform};
        if (const Rect area = context.transform.visible(); !isTooCrowded(context, area)) {
            const double ratio = context.view.devicePixelRatioF();
            picture.image = QImage(context.view.viewport()->size() * ratio, QImage::Format_ARGB32_Premultiplied);
            picture.image.setDevicePixelRatio(ratio);
            picture.image.fill(0);
            drawSolids(picture.image, context, game.solids(), area);
        }
    }
    if (picture.image.isNull()) {
        paintPlate(context.painter, {8, context.transform.size.height - 8}, Tr::tr("Zoom in to see the solids"),
                   surfaceColor(Surface::Solid).darker(130), Qt::white);
        return;
    }
    context.painter.setOpacity(0.45);
    context.painter.drawImage(0, 0, picture.image);
}

QWidget* withScopeBox(QComboBox* choice, Games& games)
{
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    row->setContentsMargins({});
    row->addWidget(choice);
    row->addWidget(makeScopeBox(games));
    return options;
}

void addRuleTool(Workbench& bench, Games& games)
{
    Marking& marking = bench.make<Marking>(Marking::Hazard);
    bench.tools().add({.id = "tool.rules",
                       .text = Tr::tr("Mark Ru&les"),
                       .icon = "rules",
                       .shortcut = "J",
                       .kind = ToolKind::Any,
                       .hint = Tr::tr("Click a tile or an object: mark or unmark all of its kind · Ctrl: only those of "
                                      "its name · Shift: the whole layer · Esc: done"),
                       .make =
                           [&games, &marking](OpenMap& open) {
                               return std::make_unique<RuleTool>(
                                   open.editor(), games.of(open), [&marking] { return marking; },
                                   [&games] { return games.scope(); });
                           },
                       .options =
                           [&marking, &games](Workbench&) {
                               auto* choice = new QComboBox;
                               choice->setObjectName("rules.marking");
                               choice->setAccessibleName(Tr::tr("What a click makes things"));
                               for (int row = 0; row < markingCount; ++row)
                                   choice->addItem(toQt(titleOf(static_cast<Marking>(row))));
                               choice->setCurrentIndex(static_cast<int>(marking));
                               QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                                                [&marking](int row) { marking = static_cast<Marking>(row); });
                               return withScopeBox(choice, games);
                           }});
}

} // namespace

std::function<void(const OverlayContext&, GameState&)> makeSolidsPainter()
{
    return [picture = std::make_shared<SolidPicture>()](const OverlayContext& context, GameState& game) {
        paintSolids(context, game, *picture);
    };
}

void addSolidActions(Workbench& bench, Games& games)
{
    addSwitchedOverlay(bench, {.id = "play.solids", .text = Tr::tr("Show &Solids"), .shortcut = "F8", .group = 40},
                       false, {"tool.solids", "tool.rules"}, depth::shading + 2,
                       [&games, paint = makeSolidsPainter()](const OverlayContext& context) {
                           paint(context, games.of(context.open));
                       });
    Surface& surface = bench.make<Surface>(Surface::Solid);
    bench.tools().add(
        {.id = "tool.solids",
         .text = Tr::tr("Mar&k Solids"),
         .icon = "solids",
         .shortcut = "K",
         .kind = ToolKind::Any,
         .hint = Tr::tr("Click or drag over tiles and objects: switch all of their kind · Shift: the whole layer · "
                        "Ctrl: floor, all else solid · Esc: done"),
         .make =
             [&games, &surface](OpenMap& open) {
                 return std::make_unique<SolidTool>(
                     open.editor(), [&game = games.of(open)]() -> Solids& { return game.solids(); },
                     [&surface] { return surface; }, [&games] { return games.scope(); });
             },
         .options =
             [&surface, &games](Workbench&) {
                 auto* choice = new QComboBox;
                 choice->setObjectName("solids.surface");
                 choice->setAccessibleName(Tr::tr("What a click makes things"));
                 choice->addItems({Tr::tr("Solid"), Tr::tr("One-way platform"), Tr::tr("Ladder")});
                 choice->setCurrentIndex(static_cast<int>(surface) - 1);
                 QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                                  [&surface](int row) { surface = static_cast<Surface>(row + 1); });
                 return withScopeBox(choice, games);
             }});
    addRuleTool(bench, games);
}

} // namespace sightline::ui
