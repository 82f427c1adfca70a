#include "ui/common/preferences.h"
#include "ui/features/objects/canvas/name_painter.h"
#include "ui/features/objects/canvas/object_overlays.h"
#include "ui/features/objects/object_actions.h"
#include "ui/workbench/workbench.h"

#include <QAction>

namespace sightline::ui {
namespace {

/// They hold for every map, and from one run to the next.
struct ObjectPreferences {
    bool names = preferences().value("objects.names", true).toBool();
    bool links = preferences().value("objects.links", true).toBool();
    bool snapToObjects = preferences().value("objects.snapToObjects", false).toBool();
    Snap snap = static_cast<Snap>(std::clamp(preferences().value("objects.snap", 0).toInt(), 0, 2));

    void applyTo(OpenMap& open) const
    {
        open.editor().snap = snap;
        open.editor().snapToObjects = snapToObjects;
        open.overlaysChanged.notify();
    }
    void store(Workbench& bench) const
    {
        QSettings stored = preferences();
        stored.setValue("objects.names", names);
        stored.setValue("objects.links", links);
        stored.setValue("objects.snapToObjects", snapToObjects);
        stored.setValue("objects.snap", static_cast<int>(snap));
        for (OpenMap* open : bench.workspace().maps())
            applyTo(*open);
    }
};

/// Only while the user may be about to select it.
ObjectId objectUnderPointer(Workbench& bench)
{
    const OpenMap* open = bench.current();
    const ToolRow* tool = bench.tools().current();
    const auto pointer = open ? open->pointer() : std::nullopt;
    if (!pointer || !tool || tool->id != "tool.select" || open->document().isMidGesture())
        return ObjectId::None;
    const MapView& canvas = bench.canvas();
    const PointerEvent event = canvas.pointerEvent(canvas.viewTransform().toScreen(*pointer), Button::None, {});
    const auto hits = isCrowdAt(open->editor(), event) ? std::vector<PlacedObject>() : objectsAt(open->editor(), event);
    return hits.empty() ? ObjectId::None : hits.front().object->id;
}

} // namespace

void addObjectViewActions(Workbench& bench)
{
    auto& chosen = bench.make<ObjectPreferences>();
    bench.keep(bench.workspace().opened.connect([&chosen](OpenMap& open) { chosen.applyTo(open); }));
    const auto addSwitch = [&](Action row, bool& on) {
        row.menu = Menu::View;
        row.checked = [&on](Workbench&) { return on; };
        row.run = [&on, &chosen](Workbench& at) {
            on = !on;
            chosen.store(at);
        };
        bench.actions().add(std::move(row));
    };
    addSwitch({.id = "view.names",
               .text = Tr::tr("Show &Names"),
               .icon = "names",
               .shortcut = "N",
               .group = 30,
               .toolbar = true},
              chosen.names);
    addSwitch({.id = "view.links", .text = Tr::tr("Show &Links"), .group = 30}, chosen.links);

    const QString snapping = Tr::tr("&Snapping");
    const auto addSnap = [&](Action row, Snap snap) {
        row.menu = Menu::View;
        row.submenu = snapping;
        row.group = 40;
        row.checked = [&chosen, snap](Workbench&) { return chosen.snap == snap; };
        row.run = [&chosen, snap](Workbench& at) {
            chosen.snap = snap == Snap::Grid && chosen.snap == snap ? Snap::Pixel : snap;
            chosen.store(at);
        };
        bench.actions().add(std::move(row));
    };
    addSnap({.id = "view.snapToGrid", .text = Tr::tr("Snap to &Grid"), .icon = "snap", .toolbar = true}, Snap::Grid);
    addSnap({.id = "view.snapToPixels", .text = Tr::tr("Snap to &Pixels")}, Snap::Pixel);
    addSnap({.id = "view.snapToNothing", .text = Tr::tr("&No Snapping")}, Snap::None);
    addSwitch({.id = "view.snapToObjects", .text = Tr::tr("Snap to Other &Objects"), .submenu = snapping, .group = 41},
              chosen.snapToObjects);

    auto& links = bench.make<PerMap<MapLinks>>();
    auto& names = bench.make<NamePainter>();
    bench.canvas().objectNamedAt = [&names, &canvas = bench.canvas()](QPointF at) {
        return names.objectAt(canvas, at);
    };
    auto& pointedAt = bench.make<ObjectId>();
    bench.keep(bench.workspace().pointerMoved.connect([&bench, &pointedAt] {
        if (const ObjectId now = objectUnderPointer(bench); std::exchange(pointedAt, now) != now)
            bench.canvas().updateOverlays();
    }));
    bench.canvas().addOverlay(depth::badges - 1, [](const OverlayContext& context) {
        if (context.view.options().shapes && !context.view.camera())
            paintClassIcons(context);
    });
    bench.canvas().addOverlay(depth::labels, [&chosen, &links, &names, &pointedAt](const OverlayContext& context) {
        if (!context.view.options().tools || context.view.camera())
            return;
        if (chosen.links)
            paintLinks(context, links.of(context.open), LinkPart::Line);
        names.paint(context, chosen.names, context.open.pointer() ? pointedAt : ObjectId::None);
        if (chosen.links)
            paintLinks(context, links.of(context.open), LinkPart::Head);
    });
}

void showObjectEditingIn(Workbench& bench, MapView& view)
{
    view.addOverlay(depth::labels - 1, [&bench](const OverlayContext& context) {
        if (!context.view.options().tools)
            return;
        // The game draws no shapes, but whoever places them needs to see the ones before.
        const ToolRow* tool = bench.tools().current();
        if (!context.view.options().shapes && tool && tool->kind == ToolKind::Objects && tool->id != "tool.select")
            paintShapeOutlines(context);
        paintSelection(context);
    });
    // In a list, Home, End and the page keys go on moving through the list.
    for (const ActionTable::Entry* entry : bench.actions().entries()) {
        if (entry->row.id.startsWith("object.order.")) {
            bench.window()->removeAction(entry->action);
            entry->action->setShortcutContext(Qt::WidgetShortcut);
            view.addAction(entry->action);
        }
    }
}

} // namespace sightline::ui
