#include "ui/features/worlds/world_view.h"

#include "core/geometry/projection.h"
#include "ui/canvas/captions.h"
#include "ui/features/maps/map_actions.h"
#include "ui/features/worlds/map_card.h"
#include "ui/widgets/tiled_file_dialog.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QPen>
#include <QRect>
#include <QRectF>
#include <QSize>
#include <QString>

#include <algorithm>
#include <utility>
#include <vector>

namespace sightline::ui {

namespace fs = std::filesystem;

WorldView::WorldView(Workbench& bench, WorldPlane& plane) : m_bench(bench), m_plane(plane)
{
    bench.canvas().addOverlay(depth::world, [this](const OverlayContext& context) { paint(context); });
    const auto follow = [this] {
        if (const bool isOn = m_plane.isWorldView(); std::exchange(m_wasOn, isOn) != isOn) {
            m_drag.reset();
            m_selection.clear();
            m_bench.setHint(isOn ? Tr::tr("Drag: move maps, Ctrl: freely · Shift: select more · Double click: edit · "
                                          "Right click: add or remove")
                                 : QString());
            m_bench.actions().refresh();
        }
    };
    bench.keep(bench.canvas().viewChanged.connect(follow));
    bench.keep(plane.changed.connect(follow));
}

bool WorldView::intercept(QEvent& event)
{
    MapView& canvas = m_bench.canvas();
    if (!m_plane.isWorldView() || canvas.isAboutToPan())
        return false;
    if (event.type() == QEvent::ShortcutOverride && static_cast<QKeyEvent&>(event).key() == Qt::Key_Delete) {
        event.accept();
        return true;
    }
    if (event.type() == QEvent::KeyPress)
        return key(static_cast<QKeyEvent&>(event));
    if (event.type() == QEvent::ContextMenu &&
        static_cast<QContextMenuEvent&>(event).reason() == QContextMenuEvent::Keyboard) {
        openMenu(canvas.viewport()->rect().center());
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
    if (!mouse || mouse->button() == Qt::MiddleButton)
        return false;
    const Point scene = canvas.viewTransform().toScene(mouse->position());
    const MapInWorld* hit = mapInWorldAt(m_plane.maps(), scene);
    if (event.type() == QEvent::MouseMove) {
        move(scene, mouse->modifiers());
        canvas.updateOverlays();
        // A pan that begins next starts from where the view has last seen the pointer.
        return m_drag.has_value();
    }
    canvas.setFocus(Qt::MouseFocusReason);
    if (event.type() == QEvent::MouseButtonRelease)
        release();
    else if (mouse->button() == Qt::RightButton && !std::exchange(m_drag, std::nullopt))
        openMenu(mouse->position());
    else if (event.type() == QEvent::MouseButtonDblClick && hit && hit->map)
        m_plane.goOver(*hit, true);
    else if (mouse->button() == Qt::LeftButton)
        press(scene, mouse->modifiers());
    canvas.updateOverlays();
    return true;
}

void WorldView::press(Point scene, Qt::KeyboardModifiers modifiers)
{
    const MapInWorld* hit = mapInWorldAt(m_plane.maps(), scene);
    const bool adds = modifiers.testFlag(Qt::ShiftModifier);
    if (hit && adds && m_selection.erase(hit->file) > 0)
        return;
    if (!adds && !(hit && m_selection.contains(hit->file)))
        m_selection.clear();
    if (hit)
        m_selection.insert(hit->file);
    m_drag = Drag{scene, scene, hit != nullptr};
}

Point WorldView::snapped(const Rect& box, Point by) const
{
    constexpr double reachOnScreen = 8;
    std::vector<Rect> others;
    for (const MapInWorld& map : m_plane.maps()) {
        if (!m_selection.contains(map.file))
            others.push_back(map.box);
    }
    return snappedMove(box, by, others, reachOnScreen / m_bench.canvas().viewTransform().zoom,
                       m_bench.map().grid.tileSize);
}

void WorldView::move(Point scene, Qt::KeyboardModifiers modifiers)
{
    if (!m_drag)
        return;
    Drag& drag = *m_drag;
    drag.to = scene;
    drag.hasBegun = drag.hasBegun || length(scene - drag.from) * m_bench.canvas().viewTransform().zoom >= 4;
    if (const MapInWorld* held = mapInWorldAt(m_plane.maps(), drag.from); held && drag.hasBegun)
        drag.by = modifiers.testFlag(Qt::ControlModifier) ? scene - drag.from : snapped(held->box, scene - drag.from);
}

void WorldView::release()
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || !drag->hasBegun)
        return;
    if (drag->movesMaps)
        return moveSelection(drag->by);
    for (const MapInWorld& map : m_plane.maps()) {
        if (map.box.intersects(Rect::spanning(drag->from, drag->to)))
            m_selection.insert(map.file);
    }
}

bool WorldView::key(const QKeyEvent& event)
{
    const int pressed = event.key();
    const Size cell = m_bench.map().grid.tileSize.toSize();
    const Point step{cell.width * ((pressed == Qt::Key_Right) - (pressed == Qt::Key_Left)),
                     cell.height * ((pressed == Qt::Key_Down) - (pressed == Qt::Key_Up))};
    if (pressed == Qt::Key_Escape && (m_drag || !m_selection.empty()))
        m_drag ? m_drag.reset() : m_selection.clear();
    else if (pressed == Qt::Key_Escape)
        m_plane.goOver(m_plane.own(), true);
    else if (pressed == Qt::Key_Delete)
        removeSelection();
    else if (step != Point() && !m_selection.empty())
        moveSelection(step);
    else if (step != Point())
        m_bench.canvas().panBy(QPointF(step.x / cell.width, step.y / cell.height) * 48);
    else
        return false;
    m_bench.canvas().updateOverlays();
    return true;
}

void WorldView::moveSelection(Point by)
{
    const std::vector<fs::path> maps(m_selection.begin(), m_selection.end());
    m_plane.edit(Tr::tr("Move Maps"), [&](World& world) { return moveInWorld(world, maps, by); });
}

void WorldView::removeSelection()
{
    const std::vector<fs::path> maps(m_selection.begin(), m_selection.end());
    if (m_plane.edit(Tr::tr("Remove from the World"), [&](World& world) { return removeFromWorld(world, maps); }))
        m_selection.clear();
}

Status WorldView::add(const fs::path& file, const Rect& bounds, Point scene)
{
    m_bench.workspace().game().catchUp();
    if (!m_plane.world())
        return failure(Tr::tr("The map is in no world.").toStdString());
    m_selection.clear();
    // With its middle at the pointer, and then pushed out of those that it overlaps.
    Rect box{0, 0, bounds.width, bounds.height};
    box = box.translated(snapped(box, scene - box.center()));
    for (const MapInWorld& other : m_plane.maps())
        box = box.translated(wayOutOf(box, other.box));
    const fs::path world = m_plane.world()->file;
    const Point corner = box.topLeft() + m_plane.origin();
    return m_plane
        .edit(Tr::tr("Add to the World"),
              [&](World& edited) { return addToWorld(edited, world, file, corner, bounds); })
        .map([&] { m_selection = {file}; });
}

void WorldView::openMenu(QPointF screen)
{
    MapView& canvas = m_bench.canvas();
    const Point scene = canvas.viewTransform().toScene(screen);
    if (const MapInWorld* hit = mapInWorldAt(m_plane.maps(), scene); hit && !m_selection.contains(hit->file))
        m_selection = {hit->file};
    auto* menu = new QMenu(&canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    keep(menu, canvas.mapChanging.connect([menu] { menu->close(); }));
    menu->addAction(Tr::tr("&New Map Here…"), menu, [this, scene] {
        askForMapLike(m_bench, [this, scene](const fs::path& file, const Rect& bounds) {
            // A pattern of the world may have placed it already, by its name.
            add(file, bounds, scene);
            return Status();
        });
    });
    menu->addAction(Tr::tr("&Add a Map Here…"), menu, [this, scene] {
        const fs::path file = toPath(TiledFileDialog(m_bench.window(), Tr::tr("Add to the World"),
                                                     toQt(m_bench.current()->file().parent_path()), {mapFiles()})
                                         .ask(QFileDialog::ExistingFile)
                                         .value(0));
        if (file.empty())
            return;
        if (const auto map = loadMap(file))
            add(normalPath(file), mapBounds(map->value), scene);
        else
            m_bench.notify(toQt(describe(map.error())));
    });
    menu->addAction(Tr::tr("&Remove from the World"), menu, [this] { removeSelection(); })
        ->setEnabled(!m_selection.empty());
    menu->popup(canvas.viewport()->mapToGlobal(screen.toPoint()));
}

void WorldView::paint(const OverlayContext& context) const
{
    if (!m_plane.isWorldView())
        return;
    QPainter& painter = context.painter;
    const QRect view = context.view.viewport()->rect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(view, theme().backdrop);
    const MapInWorld* hovered =
        context.open.pointer() ? mapInWorldAt(m_plane.maps(), context.open.pointer().value_or(Point())) : nullptr;
    std::vector<std::pair<QRect, const MapInWorld*>> cards;
    for (const bool selected : {false, true}) {
        for (const MapInWorld& map : m_plane.maps()) {
            const Rect box = map.box.translated(selected && m_drag ? m_drag->by : Point());
            if (!box.intersects(context.transform.visible()) || m_selection.contains(map.file) != selected)
                continue;
            // The size does not depend on the place, so that a picture need not be scaled again as the view pans.
            const QRectF exact = context.transform.toScreen(box);
            const QRect area(exact.topLeft().toPoint(), QSize(qCeil(exact.width()), qCeil(exact.height())));
            paintMapCard(painter, area, m_bench.workspace().pictures(), m_plane.index(), map.map,
                         selected                 ? CardLook::Selected
                         : &map == &m_plane.own() ? CardLook::Current
                                                  : CardLook::Plain);
            cards.emplace_back(area, &map);
        }
    }
    constexpr int narrowestWithName = 90;
    for (const auto& [area, map] : cards) {
        if (map != hovered && area.width() >= narrowestWithName) {
            const QString name = toQt(map->file.stem());
            paintCaption(painter,
                         captionBox(painter, {area.center().x() + 1.0, area.top() + 3.0}, name, area.width() - 4),
                         name);
        }
    }
    if (const auto card = std::ranges::find(cards, hovered, [](const auto& each) { return each.second; });
        card != cards.end()) {
        const QString name =
            hovered->map ? toQt(hovered->file.stem()) : Tr::tr("%1 is missing").arg(toQt(hovered->file.filename()));
        paintCaption(painter, captionBox(painter, {card->first.center().x() + 1.0, card->first.top() + 3.0}, name, 400),
                     name);
    }
    if (m_drag && m_drag->hasBegun && !m_drag->movesMaps) {
        painter.setPen(QPen(theme().accent, 1, Qt::DashLine));
        painter.drawRect(context.transform.toScreen(Rect::spanning(m_drag->from, m_drag->to)));
    }
    const QString title = toQt(m_plane.world()->file.filename());
    paintCaption(painter, {QPoint(8, 8), captionBox(painter, {}, title).size()}, title);
}

} // namespace sightline::ui
