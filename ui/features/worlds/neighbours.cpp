#include "ui/features/worlds/neighbours.h"

#include "core/objects/tools/picking.h"
#include "ui/canvas/captions.h"
#include "ui/common/preferences.h"

#include <QColor>
#include <QMouseEvent>
#include <QPainter>
#include <QRect>
#include <QRectF>
#include <QRegion>
#include <QString>

#include <algorithm>
#include <utility>

namespace sightline::ui {

Neighbours::Neighbours(Workbench& bench, WorldPlane& plane)
    : m_bench(bench), m_plane(plane), m_isShown(preferences().value("view.neighbours", true).toBool())
{
    MapView& canvas = bench.canvas();
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout([this] { update(); });
    const auto updateSoon = [this] {
        if ((m_plane.world() || !m_drawn.empty()) && !m_soon.isActive())
            m_soon.start(30);
    };
    bench.keep(canvas.viewChanged.connect(updateSoon));
    bench.keep(bench.workspace().tabsChanged.connect(updateSoon));
    bench.keep(canvas.mapChanging.connect([this] { m_drawn.clear(); }));
    bench.keep(plane.changed.connect([this, &canvas] {
        update();
        canvas.updateOverlays();
    }));
    bench.keep(bench.workspace().pictures().changed.connect([this, &canvas] {
        if (m_plane.world())
            canvas.updateOverlays();
    }));
    canvas.addOverlay(depth::grid - 1, [this](const OverlayContext& context) { paint(context); });
    canvas.addOverlay(depth::captions + 2, [this](const OverlayContext& context) { paintNames(context); });
}

void Neighbours::setShown(bool shown)
{
    m_isShown = shown;
    preferences().setValue("view.neighbours", shown);
    update();
    m_bench.canvas().updateOverlays();
}

std::vector<const MapInWorld*> Neighbours::inView() const
{
    std::vector<const MapInWorld*> found;
    if (!m_isShown || !m_plane.world() || !m_bench.current() || m_plane.isWorldView())
        return found;
    const Rect visible = m_bench.canvas().viewTransform().visible();
    const Rect adjacent = m_plane.own().box.grown(1);
    for (const MapInWorld& map : m_plane.maps()) {
        if (&map != &m_plane.own() && map.map && map.box.intersects(visible) &&
            (!m_plane.world()->world->onlyAdjacent || map.box.intersects(adjacent)))
            found.push_back(&map);
    }
    return found;
}

void Neighbours::update()
{
    constexpr std::size_t mostLoaded = 12;
    std::vector<const MapInWorld*> near = inView();
    const Point middle = m_bench.canvas().viewTransform().visible().center();
    std::ranges::stable_sort(near, {}, [&](const MapInWorld* map) { return length(map->box.center() - middle); });
    // With many in view each is small, and its picture is as sharp.
    if (near.size() > mostLoaded)
        near.clear();

    std::vector<Neighbour> shown;
    decltype(m_drawn) drawn;
    for (const MapInWorld* map : near) {
        OpenMap* open = m_bench.workspace().loaded(map->file);
        if (!open) {
            const Loaded& known = m_loaded[map->file];
            open = known.open.get();
            if (known.of.lock().get() != map->map && !m_loading.isRunning())
                load(*map);
        }
        if (open) {
            shown.push_back({open, map->origin});
            drawn.emplace_back(map->file, open, map->origin);
        }
    }
    if (std::exchange(m_drawn, drawn) != drawn && m_bench.canvas().openMap())
        m_bench.canvas().setNeighbours(std::move(shown));
    if (m_loaded.size() > 2 * mostLoaded || (m_bench.current() && !m_plane.world()))
        std::erase_if(m_loaded,
                      [&](const auto& entry) { return std::ranges::count(near, entry.first, &MapInWorld::file) == 0; });
}

void Neighbours::load(const MapInWorld& map)
{
    const std::shared_ptr<const IndexedMap> entry = m_plane.index().share(map.file);
    m_loading.start<std::shared_ptr<OpenMap>>(
        [entry](const JobControl& job) -> Result<std::shared_ptr<OpenMap>> {
            if (!entry->held)
                return loadOpenMap(entry->file, job).map([](LoadedMap read) {
                    return std::shared_ptr(std::move(read.open));
                });
            const auto store = std::make_shared<Store>();
            return entry->withCells().map(
                [&](Map held) { return std::make_shared<OpenMap>(store, store->add({.map = std::move(held)})); });
        },
        [this, entry](const Result<std::shared_ptr<OpenMap>>& open) {
            const Loaded old = std::exchange(m_loaded[entry->file], {entry, open.value_or(nullptr)});
            update();
        });
}

bool Neighbours::intercept(QEvent& event)
{
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = static_cast<QMouseEvent&>(event);
    MapView& canvas = m_bench.canvas();
    if (mouse.button() != Qt::LeftButton || canvas.isAboutToPan())
        return false;
    const PointerEvent at = canvas.pointerEvent(mouse.position(), Button::Left, mouse.modifiers());
    const std::vector<const MapInWorld*> near = inView();
    const auto hit =
        std::find_if(near.rbegin(), near.rend(), [&](const MapInWorld* map) { return map->box.contains(at.scene); });
    if (event.type() == QEvent::MouseButtonPress) {
        // What the current map has beyond its edge is still its own, and so is a drag with a key held.
        return m_hasPressed = hit != near.rend() && mouse.modifiers() == Qt::NoModifier &&
                              !m_plane.own().box.contains(at.scene) && objectsAt(m_bench.editor(), at).empty();
    }
    if (!std::exchange(m_hasPressed, false))
        return false;
    if (hit != near.rend())
        m_plane.goOver(**hit);
    return true;
}

void Neighbours::paint(const OverlayContext& context) const
{
    const std::vector<const MapInWorld*> near = inView();
    if (near.empty())
        return;
    QPainter& painter = context.painter;
    const QRect view = context.view.viewport()->rect();
    const auto onScreen = [&](const Rect& box) { return context.transform.toScreen(box); };
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRegion(QRegion(view) - (onScreen(m_plane.own().box) & view).toRect());
    QColor veil = theme().backdrop;
    veil.setAlpha(80);
    for (const MapInWorld* map : near) {
        if (std::ranges::none_of(m_drawn,
                                 [&](const auto& drawn) { return std::get<0>(drawn).native() == map->file.native(); }))
            m_bench.workspace().pictures().paint(painter, onScreen(map->box).toRect(), m_plane.index(), *map->map);
        painter.fillRect(onScreen(map->box) & view, veil);
    }
}

void Neighbours::paintNames(const OverlayContext& context) const
{
    QPainter& painter = context.painter;
    for (const MapInWorld* map : inView()) {
        const QRectF part = context.transform.toScreen(map->box) & context.view.viewport()->rect();
        const QString name = toQt(map->file.stem());
        if (const QRect caption = captionBox(painter, {part.center().x(), part.top() + 6}, name);
            caption.width() < part.width() && 2 * caption.height() < part.height() &&
            !context.transform.toScreen(m_plane.own().box).intersects(caption) &&
            context.room.claim(toRect(QRectF(caption))))
            paintCaption(painter, caption, name);
    }
}

} // namespace sightline::ui
