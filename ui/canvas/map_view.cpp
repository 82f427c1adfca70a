#include "ui/canvas/map_view.h"

#include "core/draw/first_view.h"
#include "core/geometry/object_geometry.h"
#include "core/geometry/parallax.h"
#include "ui/canvas/grid_overlay.h"
#include "ui/canvas/tool_overlay.h"
#include "ui/canvas/view_input.h"
#include "ui/canvas/view_items.h"

#include <QEvent>

namespace sightline::ui {
namespace {

/// From 2 up they are whole, so that every pixel of the art gets the same width.
constexpr std::array zoomLevels{1. / 1024, 1. / 512, 1. / 256, 1. / 128, 1. / 64, 1. / 32, 1. / 16, 1. / 8, 3. / 16,
                                0.25,      0.375,    0.5,      0.75,     1.,      1.5,     2.,      3.,     4.,
                                6.,        8.,       12.,      16.,      24.,     32.,     48.,     64.};

double zoomToFit(const Rect& scene, Size screen)
{
    return std::min(screen.width / std::max(scene.width, 1e-6), screen.height / std::max(scene.height, 1e-6));
}

bool encloses(const Rect& outer, const Rect& inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

} // namespace

MapView::MapView(QWidget* parent)
    : QGraphicsView(parent), m_mapItem(new MapItem(*this)), m_overlayItem(new OverlayItem(*this)),
      m_input(std::make_unique<ViewInput>(*this))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_mapItem);
    scene()->addItem(m_overlayItem);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    // A dropped file is the window's affair.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    addOverlay(depth::grid, [this](const OverlayContext& context) {
        if (m_options.grid)
            paintGrid(context);
    });
    addOverlay(depth::tool, [this](const OverlayContext& context) { paintOverlay(context, lookAtTool()); });
}

MapView::~MapView() = default;

void MapView::setMap(OpenMap* open)
{
    mapChanging.notify();
    m_open = open;
    m_look.reset();
    m_parallaxAnchor.reset();
    m_input->reset();
    m_mapItem->clear();
    m_listening.clear();
    if (open) {
        const auto followEdit = [this](const ChangeSet& changes, const Snapshot&) {
            const QRect stale = m_mapItem->markStale(changes);
            // In mid-stroke nothing else needs painting; the end of the stroke paints all.
            const bool stroking = m_open->document().isMidGesture() && changes.objects.empty() && !changes.settings;
            viewport()->update(stroking ? stale : viewport()->rect());
        };
        const auto followTool = [this] {
            const QRect before = m_overlayItem->toolArea;
            // A large overlay is costly to work out, and painting will do that again.
            if (before.width() > viewport()->width() / 2 && before.height() > viewport()->height() / 2)
                return updateOverlays();
            std::ignore = lookAtTool();
            viewport()->update(before | m_overlayItem->toolArea);
        };
        m_listening = {open->document().changed.connect(followEdit),
                       open->toolMoved.connect(followTool),
                       open->pictureChanged.connect([this] {
                           m_ghostRenderer.reloadImages();
                           updatePicture();
                       }),
                       open->overlaysChanged.connect([this] { updateOverlays(); }),
                       open->editor().selectionChanged.connect([this] { updateOverlays(); }),
                       open->editor().currentTileChanged.connect([this] { updateOverlays(); }),
                       open->editor().currentLayerChanged.connect(
                           [this] { m_options.highlightLayer ? updatePicture() : updateOverlays(); })};
    }
    setNeighbours({});
}

void MapView::setNeighbours(std::vector<Neighbour> neighbours)
{
    m_neighbours = std::move(neighbours);
    m_followingNeighbours.clear();
    for (const Neighbour& neighbour : m_neighbours) {
        OpenMap* open = neighbour.open;
        const auto leaveOut = [this, open] {
            std::erase_if(m_neighbours, [open](const Neighbour& other) { return other.open == open; });
            setNeighbours(m_neighbours);
        };
        m_followingNeighbours.insert(
            m_followingNeighbours.end(),
            {open->document().changed.connect([this](const ChangeSet&, const Snapshot&) { updatePicture(); }),
             open->pictureChanged.connect([this] { updatePicture(); }), open->aboutToGo.connect(leaveOut)});
    }
    place();
}

void MapView::setLook(std::optional<GameLook> look)
{
    if (m_look != look) {
        m_look = std::move(look);
        updatePicture();
    }
}

void MapView::setParallaxAnchor(std::optional<Point> scene)
{
    if (std::exchange(m_parallaxAnchor, scene) != scene)
        updatePicture();
}

Scene MapView::shownScene() const
{
    Scene shown(m_open->map(), m_open->editor().objectIndex());
    for (const auto& [open, origin] : m_neighbours)
        shown.addNeighbour(open->map(), open->editor().objectIndex(), origin);
    return shown;
}

std::vector<MapRenderer*> MapView::renderers() const
{
    std::vector<MapRenderer*> all{&m_open->renderer()};
    for (const Neighbour& neighbour : m_neighbours)
        all.push_back(&neighbour.open->renderer());
    return all;
}

void MapView::setOptions(const ViewOptions& options)
{
    if (std::exchange(m_options, options) != options)
        updatePicture();
}

void MapView::setGridStyle(const GridStyle& style)
{
    m_gridStyle = style;
    updateOverlays();
}

void MapView::setCamera(std::optional<Rect> scene)
{
    if (std::exchange(m_camera, scene) != scene)
        place();
}

std::optional<Point> MapView::parallaxCenter() const
{
    if (m_camera)
        return m_camera->center();
    return m_options.parallax ? std::optional(m_transform.visible().center()) : m_parallaxAnchor;
}

Point MapView::layerOffset(const PlacedLayer& layer) const
{
    return drawnOffset(m_open->map(), layer, parallaxCenter());
}

void MapView::setPlacementIn(OpenMap& open, const Placement& stand)
{
    // Far enough for any cell; a stray object at 1e300 must not take the view where doubles have no pixels.
    const auto inReach = [](double value) { return std::isnan(value) ? 0 : std::clamp(value, -1e12, 1e12); };
    m_placements.of(open) = {.center = {inReach(stand.center.x), inReach(stand.center.y)},
                             .zoom = std::clamp(inReach(stand.zoom), leastZoom, mostZoom),
                             .rule = stand.rule,
                             .focus = stand.focus};
    if (&open == m_open)
        place();
}

void MapView::lookAt(Point sceneCenter, double zoom)
{
    if (m_open && !m_camera)
        setPlacementIn(*m_open, {.center = sceneCenter, .zoom = zoom, .rule = Placement::Rule::None});
}

void MapView::panBy(QPointF screenPixels)
{
    if (m_open && !screenPixels.isNull())
        lookAt(m_placements.of(*m_open).center + toPoint(screenPixels / m_transform.zoom), m_transform.zoom);
}

void MapView::zoomTo(double zoom, std::optional<QPointF> anchor)
{
    if (!m_open)
        return;
    const QPointF middle(m_transform.size.width / 2, m_transform.size.height / 2);
    if (!anchor && viewport()->underMouse())
        anchor = viewport()->mapFromGlobal(QCursor::pos());
    const Point fromMiddle = toPoint(anchor.value_or(middle) - middle);
    zoom = std::clamp(zoom, leastZoom, mostZoom);
    lookAt(m_transform.visible().center() + fromMiddle * (1 / m_transform.zoom - 1 / zoom), zoom);
}

void MapView::zoomBy(int steps, std::optional<QPointF> anchor)
{
    if (steps == 0)
        return;
    // From between two levels, the first step goes to the nearer one in that direction.
    const auto first = steps > 0 ? std::ranges::upper_bound(zoomLevels, m_transform.zoom * 1.01) - 1
                                 : std::ranges::lower_bound(zoomLevels, m_transform.zoom * 0.99);
    const auto index = std::clamp<std::ptrdiff_t>(first - zoomLevels.begin() + steps, 0, std::ssize(zoomLevels) - 1);
    zoomTo(zoomLevels.at(static_cast<std::size_t>(index)), anchor);
}

void MapView::fitMap()
{
    if (!m_open)
        return;
    m_placements.of(*m_open).rule = Placement::Rule::WholeMap;
    place();
}

void MapView::reveal(const Rect& scene)
{
    constexpr double legiblePixels = 12;
    double zoom = m_transform.zoom;
    if (std::max(scene.width, scene.height) * zoom < legiblePixels)
        zoom = std::max(zoom, 1.0);
    zoom = std::min(zoom, zoomToFit(scene, m_transform.size) * 0.9);
    if (zoom != m_transform.zoom || !encloses(m_transform.visible().grown(-8 / zoom), scene))
        lookAt(scene.center(), zoom);
}

void MapView::reveal(const ObjectIds& objects)
{
    if (!m_open)
        return;
    const Map& map = m_open->map();
    const Projection projection(map.grid);
    std::map<LayerId, Point> offsets;
    for (const PlacedLayer& placed : placedLayers(map))
        offsets[placed.layer->id] = layerOffset(placed);
    std::optional<Rect> all;
    map.forEachObject(objects, [&](const Layer& layer, const Object& object) {
        const Rect bounds = objectBounds(map, projection, object).translated(offsets[layer.id]);
        all = all ? all->united(bounds) : bounds;
    });
    if (all)
        reveal(*all);
}

void MapView::place()
{
    ViewTransform next{.size = {std::max(1.0, 1.0 * viewport()->width()), std::max(1.0, 1.0 * viewport()->height())}};
    Point center;
    if (m_camera) {
        center = m_camera->center();
        next.zoom = zoomToFit(*m_camera, next.size);
    } else if (m_open) {
        Placement& stand = m_placements.of(*m_open);
        if (stand.rule != Placement::Rule::None) {
            const Rect bounds = mapBounds(m_open->map());
            const Viewpoint view = stand.rule == Placement::Rule::WholeMap
                                       ? wholeView(bounds, next.size)
                                       : firstView(bounds, m_open->map().grid, next.size, stand.focus);
            stand.center = view.center;
            stand.zoom = std::max(view.zoom, leastZoom);
        }
        center = stand.center;
        next.zoom = stand.zoom;
    }
    // On whole device pixels, or the art would shimmer as it is panned.
    const double scale = next.zoom * devicePixelRatioF();
    const Point corner = center - Point{next.size.width, next.size.height} * (0.5 / next.zoom);
    next.origin = {std::round(corner.x * scale) / scale, std::round(corner.y * scale) / scale};
    m_transform = next;

    // The scene is no larger than the view, since QGraphicsView scrolls by `int`, which an infinite map overflows.
    const QRectF visible = toQt(next.visible());
    m_mapItem->cover(visible);
    m_overlayItem->cover(visible);
    setSceneRect(QRectF(visible.topLeft(), visible.size() / 2));
    setTransform(QTransform::fromScale(next.zoom, next.zoom));
    updatePicture();
    viewChanged.notify();
}

void MapView::addOverlay(int depth, OverlayPainter paint)
{
    m_overlayItem->add(depth, std::move(paint));
}

void MapView::addInterceptor(Interceptor intercept)
{
    m_input->addInterceptor(std::move(intercept));
}

void MapView::addMenuFiller(MenuFiller fill)
{
    m_menuFillers.push_back(std::move(fill));
}

void MapView::fillMenu(QMenu& menu, Point scene) const
{
    for (const MenuFiller& fill : m_menuFillers)
        fill(menu, scene);
}

PointerEvent MapView::pointerEvent(QPointF screen, Button button, Qt::KeyboardModifiers modifiers) const
{
    return {.scene = m_transform.toScene(screen),
            .button = button,
            .modifiers = {.shift = modifiers.testFlag(Qt::ShiftModifier),
                          .control = modifiers.testFlag(Qt::ControlModifier),
                          .alt = modifiers.testFlag(Qt::AltModifier)},
            .zoom = m_transform.zoom,
            .parallaxCenter = parallaxCenter(),
            .named = objectNamedAt ? objectNamedAt(screen) : ObjectId::None};
}

void MapView::updateOverlays()
{
    viewport()->update();
}

const ScreenRoom& MapView::screenRoom() const
{
    return m_overlayItem->room;
}

bool MapView::isAboutToPan() const
{
    return m_input->cursor().has_value();
}

void MapView::updatePicture()
{
    m_mapItem->markStale();
    viewport()->update();
}

Overlay MapView::lookAtTool()
{
    const auto tool = m_options.tools ? m_open->tool() : nullptr;
    Overlay overlay = tool ? tool->overlay(m_transform.visible(), m_transform.zoom) : Overlay{};
    m_overlayItem->toolArea = areaOfOverlay(overlay, m_open->map(), m_transform);
    m_toolCursor = cursorFor(overlay.pointer);
    updateCursor();
    return overlay;
}

void MapView::updateCursor()
{
    const Qt::CursorShape shape = m_input->cursor().value_or(m_toolCursor);
    if (viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
}

bool MapView::event(QEvent* event)
{
    constexpr std::array ours{QEvent::KeyPress, QEvent::KeyRelease, QEvent::ShortcutOverride, QEvent::FocusOut,
                              QEvent::ContextMenu};
    if (m_open && std::ranges::count(ours, event->type()) > 0) {
        const bool used = m_input->handle(*event);
        updateCursor();
        if (used)
            return true;
    }
    return QGraphicsView::event(event);
}

bool MapView::viewportEvent(QEvent* event)
{
    constexpr std::array ours{QEvent::MouseButtonPress,
                              QEvent::MouseButtonDblClick,
                              QEvent::MouseButtonRelease,
                              QEvent::MouseMove,
                              QEvent::Wheel,
                              QEvent::NativeGesture,
                              QEvent::Leave};
    if (m_open && std::ranges::count(ours, event->type()) > 0) {
        const bool used = m_input->handle(*event);
        updateCursor();
        if (used) {
            event->accept();
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void MapView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    // When only a dock or a banner has changed, the art stays where it is on the screen.
    const QPoint corner = mapTo(window(), QPoint());
    const QPoint moved = corner - std::exchange(m_placeInWindow, corner);
    if (std::exchange(m_windowSize, window()->size()) == m_windowSize) {
        const Point grown{viewport()->width() - m_transform.size.width, viewport()->height() - m_transform.size.height};
        m_placements.forEach(
            [&](Placement& stand) { stand.center = stand.center + (toPoint(moved) + grown * 0.5) * (1 / stand.zoom); });
    }
    place();
}

} // namespace sightline::ui
