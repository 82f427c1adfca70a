#include "ui/features/worlds/world_plane.h"

#include <algorithm>
#include <utility>

namespace sightline::ui {

namespace fs = std::filesystem;

WorldPlane::WorldPlane(Workbench& bench) : m_bench(bench)
{
    bench.keep(bench.workspace().game().changed.connect([this] { follow(); }));
    bench.keep(bench.workspace().currentChanged.connect([this] { follow(); }));
    bench.keep(bench.canvas().viewChanged.connect([this] {
        if (m_bench.canvas().openMap() && m_bench.canvas().viewTransform().zoom > 1.6 * m_enteredZoom)
            m_enteredZoom = 0;
    }));
}

void WorldPlane::follow()
{
    const OpenMap* open = m_bench.current();
    const bool wasWorldView = open && m_world && own().file == open->file() && isWorldView();
    const bool hadWorld = m_world != nullptr;
    m_game = m_bench.workspace().game().game();
    m_world = open && m_game ? index().worldOf(open->file()) : nullptr;
    m_maps = m_world ? placeWorld(index(), *m_world) : std::vector<MapInWorld>();
    if (!m_world) {
        m_enteredZoom = open ? 0 : m_enteredZoom;
        return hadWorld ? changed.notify() : void();
    }
    m_own = static_cast<std::size_t>(std::ranges::find(m_maps, open->file(), &MapInWorld::file) - m_maps.begin());
    const Point before = std::exchange(m_origin, own().origin);
    for (MapInWorld& map : m_maps) {
        map.origin = map.origin - m_origin;
        map.box = map.box.translated(m_origin * -1);
    }
    // When the current map has moved, it is the rest that is to stand still.
    if (MapView& canvas = m_bench.canvas(); wasWorldView && before != m_origin)
        canvas.lookAt(canvas.viewTransform().visible().center() + before - m_origin, canvas.viewTransform().zoom);
    changed.notify();
    m_bench.actions().refresh();
}

bool WorldPlane::isWorldView() const
{
    if (!world() || !m_bench.current())
        return false;
    const ViewTransform& view = m_bench.canvas().viewTransform();
    constexpr double smallestCellToEdit = 6;
    const bool isSmall =
        2 * own().box.width * view.zoom < view.size.width && 2 * own().box.height * view.zoom < view.size.height;
    return m_enteredZoom > 0 || (isSmall && m_bench.map().grid.tileSize.width * view.zoom < smallestCellToEdit);
}

void WorldPlane::enterWorldView()
{
    Rect all = own().box;
    for (const MapInWorld& map : m_maps)
        all = all.united(map.box);
    const Size screen = m_bench.canvas().viewTransform().size;
    m_enteredZoom =
        std::clamp(0.85 * std::min(screen.width / std::max(all.width, 1.0), screen.height / std::max(all.height, 1.0)),
                   MapView::leastZoom, 1.0);
    m_bench.canvas().lookAt(all.center(), m_enteredZoom);
}

void WorldPlane::goOver(const MapInWorld& map, bool zoomsIn)
{
    MapView& canvas = m_bench.canvas();
    const Placement now = canvas.placementIn(*m_bench.current());
    const Placement stand = zoomsIn ? Placement{.rule = Placement::Rule::WholeMap}
                                    : Placement{now.center - map.origin, now.zoom, Placement::Rule::None};
    m_enteredZoom = zoomsIn ? 0 : m_enteredZoom;
    if (OpenMap* loaded = m_bench.workspace().loaded(map.file))
        canvas.setPlacementIn(*loaded, stand);
    m_bench.workspace().open(fs::path(map.file),
                             [&canvas, stand](OpenMap& open) { canvas.setPlacementIn(open, stand); });
}

Status WorldPlane::edit(const QString& label, const std::function<Status(World&)>& change)
{
    if (!m_world)
        return failure(Tr::tr("The map is in no world.").toStdString());
    Transaction step = m_bench.editor().document().begin(label.toStdString());
    Status done = step.editWorld(m_world->file, change).and_then([&] { return step.commit(); });
    step.cancel();
    if (done)
        m_bench.workspace().game().catchUp(false);
    else
        m_bench.notify(asSentence(done.error().message));
    return done;
}

} // namespace sightline::ui
