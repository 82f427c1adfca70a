#include "core/geometry/object_geometry.h"
#include "core/maps/map_shape.h"
#include "core/objects/tools/points_tool.h"
#include "core/objects/tools/polygon_tool.h"
#include "core/objects/tools/select_tool.h"
#include "core/objects/tools/selection_commands.h"
#include "core/objects/tools/shape_tool.h"
#include "ui/features/objects/canvas/object_overlays.h"
#include "ui/features/tilesets/editor/tileset_pages.h"
#include "ui/render/image_probe.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace sightline::ui {
namespace {

constexpr Color collisionColor{255, 92, 92};

std::vector<Object> boxShape(const Rect& box)
{
    return {{.id = ObjectId{1}, .position = box.topLeft(), .size = box.size()}};
}

/// The slope that the pixels which are at least half opaque make, or else the box round them.
std::vector<Object> shapeOfOpaquePart(const QImage& picture)
{
    PixelOutline outline = outlineOfPixels(opacityOf(picture), 128);
    if (outline.isBox)
        return outline.corners.empty() ? std::vector<Object>()
                                       : boxShape(Rect::spanning(outline.corners[0], outline.corners[2]));
    const Point first = outline.corners.front();
    for (Point& corner : outline.corners)
        corner = corner - first;
    return {{.id = ObjectId{1}, .position = first, .shape = Shape::Polygon, .points = std::move(outline.corners)}};
}

/// The tile is shown as a map of one cell with its shapes as objects, so that the map's own tools edit them.
class CollisionPage : public TilesetPage {
public:
    explicit CollisionPage(EditedTileset& edited) : m_edited(edited)
    {
        auto* tools = new QHBoxLayout;
        tools->setSpacing(2);
        addTool<SelectTool>(*tools, "tool-select", Tr::tr("Select shapes"));
        addTool<PointsTool>(*tools, "tool-points", Tr::tr("Edit points"));
        addTool<ShapeTool>(*tools, "tool-rectangle", Tr::tr("Draw a rectangle"), Shape::Rectangle);
        addTool<ShapeTool>(*tools, "tool-ellipse", Tr::tr("Draw an ellipse"), Shape::Ellipse);
        addTool<PolygonTool>(*tools, "tool-polygon", Tr::tr("Draw a polygon"));
        m_tools.button(0)->setChecked(true);
        tools->addStretch();
        const auto deleteShapes = [this] {
            if (m_stage)
                deleteSelection(m_stage->editor());
        };
        addIconButton(*tools, "trash", Tr::tr("Delete the selected shapes"), deleteShapes);
        new QShortcut(QKeySequence::Delete, m_view, this, deleteShapes, Qt::WidgetShortcut);

        auto* presets = new QHBoxLayout;
        addPreset(*presets, Tr::tr("Whole Tile"), [](const QImage& picture) {
            return boxShape({0, 0, 1.0 * picture.width(), 1.0 * picture.height()});
        });
        addPreset(*presets, Tr::tr("Fit to Pixels"), shapeOfOpaquePart);
        addPreset(*presets, Tr::tr("None"), [](const QImage&) { return std::vector<Object>(); });
        m_view->setObjectName("collision");
        m_view->setAccessibleName(Tr::tr("Collision shapes"));
        m_view->addOverlay(depth::labels, paintSelection);
        auto* column = new QVBoxLayout(this);
        column->addLayout(tools);
        column->addWidget(m_view, 1);
        column->addWidget(plainLabel(Tr::tr("For all picked tiles:")));
        column->addLayout(presets);
        connect(&m_tools, &QButtonGroup::idClicked, this, &CollisionPage::takeUpTool);
        keep(this, edited.changed.connect([this] { refresh(); }));
    }

    ~CollisionPage() override { m_view->setMap(nullptr); }

private:
    template <typename Kind, typename... Arguments>
    void addTool(QBoxLayout& row, const char* iconName, const QString& name, Arguments... arguments)
    {
        QToolButton* button = addIconButton(row, iconName, name, [this] { m_view->setFocus(); });
        button->setCheckable(true);
        m_tools.addButton(button, static_cast<int>(m_makers.size()));
        m_makers.emplace_back([=](Editor& editor) { return std::make_shared<Kind>(editor, arguments...); });
    }

    void addPreset(QBoxLayout& row, const QString& text, std::vector<Object> (*shapesOf)(const QImage&))
    {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row.addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, shapesOf] {
            m_edited.change(Tr::tr("Change Collision Shapes"), [&](Tileset& tileset) {
                for (const int id : m_edited.sheet.selected())
                    tileset.editTile(id).collision =
                        shapesOf(m_edited.open.renderer().tileImage(m_edited.tileset(), id));
            });
        });
    }

    void decorate(QPainter& painter, int id, const QRect& box) const override
    {
        const Tile* tile = m_edited.tileset().findTile(id);
        const auto picture = m_edited.tileset().pictureOf(id);
        if (!tile || !picture || picture->part.size().isEmpty())
            return;
        const QSizeF size(picture->part.width, picture->part.height);
        const double scale = std::min(box.width() / size.width(), box.height() / size.height());
        painter.setClipRect(box);
        painter.translate(QRectF(box).center());
        painter.scale(scale, scale);
        painter.translate(-size.width() / 2, -size.height() / 2);
        QColor paint = toQt(collisionColor);
        painter.setPen(QPen(paint, 0));
        paint.setAlpha(110);
        painter.setBrush(paint);
        Map flat;
        flat.grid.tileSize = picture->part.size();
        for (const Object& shape : tile->collision) {
            QPolygonF outline;
            for (const Point point : objectOutline(flat, Projection(flat.grid), shape))
                outline << toQt(point);
            painter.drawPolygon(outline);
        }
    }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* /*event*/) override { frameTile(); }

    void refresh()
    {
        const std::optional<Tile> tile = m_edited.tile();
        if (!isVisible() || (m_stage && tile && tile->id == m_tileId && tile->collision == stagedShapes()))
            return;
        m_view->setMap(nullptr);
        m_listening.reset();
        m_stage.reset();
        if (!tile)
            return;
        m_tileId = tile->id;
        const auto own = std::make_shared<Store>();
        m_stage = std::make_unique<OpenMap>(own, own->add({.map = stageOf(*tile)}));
        m_stage->editor().snap = Snap::Pixel;
        m_listening = m_stage->document().historyChanged.connect([this] {
            // Later, since storing may replace the stage from inside its own edit.
            QMetaObject::invokeMethod(this, &CollisionPage::store, Qt::QueuedConnection);
        });
        m_view->setMap(m_stage.get());
        frameTile();
        takeUpTool();
    }

    [[nodiscard]] Map stageOf(const Tile& tile)
    {
        Tileset tileset = m_edited.tileset();
        tileset.tileOffset = {};
        tileset.editTile(tile.id).animation.clear();
        const PixelSize size = tileset.pictureOf(tile.id).value_or(TilePicture{}).part.size();
        const Grid grid{.width = 1, .height = 1, .tileSize = size.isEmpty() ? PixelSize{16, 16} : size};
        Map map = newMap(grid, LayerFormat::Csv).value();
        map.tilesets = {{.tileset = std::move(tileset)}};
        map.layers[0].as<TileLayer>()->cells.set({}, 1 + static_cast<Gid>(tile.id));
        ObjectLayer shapes{.color = collisionColor};
        // Files may omit or repeat the ids of shapes, which the tools rely on.
        m_originalIds.clear();
        map.nextObjectId = 1;
        for (const Object& shape : tile.collision)
            map.nextObjectId = std::max(map.nextObjectId, number(shape.id) + 1);
        for (Object shape : tile.collision) {
            m_originalIds.push_back(std::exchange(shape.id, ObjectId{-1 - static_cast<int>(m_originalIds.size())}));
            shapes.objects.append(std::move(shape));
        }
        map.layers[1].content = std::move(shapes);
        return map;
    }

    [[nodiscard]] std::vector<Object> stagedShapes() const
    {
        std::vector<Object> shapes;
        m_stage->map().forEachObject([&](const Layer&, Object shape) {
            if (number(shape.id) < 0)
                shape.id = m_originalIds[static_cast<std::size_t>(-1 - number(shape.id))];
            shapes.push_back(std::move(shape));
        });
        return shapes;
    }

    void store()
    {
        if (m_stage && !m_stage->document().isMidGesture()) {
            m_edited.change(Tr::tr("Change Collision Shapes"),
                            [&](Tileset& tileset) { tileset.editTile(m_tileId).collision = stagedShapes(); });
        }
    }

    void frameTile()
    {
        if (!m_stage)
            return;
        layout()->activate();
        const Size size = m_stage->map().grid.tileSize.toSize();
        const double zoom = 0.8 * std::min(m_view->width() / size.width, m_view->height() / size.height);
        m_view->lookAt({size.width / 2, size.height / 2}, zoom > 1 ? std::floor(zoom) : zoom);
    }

    void takeUpTool()
    {
        if (m_stage)
            m_stage->setTool(m_makers[static_cast<std::size_t>(m_tools.checkedId())](m_stage->editor()));
    }

    EditedTileset& m_edited;
    MapView* m_view = new MapView;
    QButtonGroup m_tools;
    std::vector<std::function<std::shared_ptr<Tool>(Editor&)>> m_makers;
    std::unique_ptr<OpenMap> m_stage;
    int m_tileId = 0;
    std::vector<ObjectId> m_originalIds; ///< The shape with the id -1 on the stage had the first.
    Connection m_listening;
};

} // namespace

QWidget* makeCollisionPage(EditedTileset& edited)
{
    return new CollisionPage(edited);
}

} // namespace sightline::ui
