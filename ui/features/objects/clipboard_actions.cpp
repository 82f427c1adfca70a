#include "core/objects/tools/picking.h"
#include "core/objects/tools/selection_commands.h"
#include "ui/common/object_text.h"
#include "ui/features/objects/object_actions.h"
#include "ui/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace sightline::ui {
namespace {

/// Tells one open map from any other, also from one that later has its address or its file.
struct ClipOrigin {
    std::shared_ptr<char> token = std::make_shared<char>();

    bool operator==(const ClipOrigin&) const = default;
};

class ObjectMimeData : public QMimeData {
public:
    ObjectMimeData(OpenMap& open, PerMap<ClipOrigin>& origins)
        : clip(clipOfSelection(open.editor())), origin(origins.of(open))
    {
        setData("application/x-sightline-objects", QByteArray::number(std::ssize(clip.ids)));
    }

    ObjectClip clip;
    ClipOrigin origin;
};

const ObjectMimeData* copiedObjects()
{
    return dynamic_cast<const ObjectMimeData*>(QGuiApplication::clipboard()->mimeData());
}

void pasteCopiedObjects(Workbench& bench, PerMap<ClipOrigin>& origins, std::optional<Point> scene)
{
    const ObjectMimeData& copied = *copiedObjects();
    const bool fromHere = copied.origin == origins.of(*bench.current());
    bench.tools().choose("tool.select");
    pasteClip(bench.editor(), copied.clip, fromHere ? ClipSource::ThisMap : ClipSource::AnotherMap, scene);
}

/// A right click selects what it is on, unless that is part of the selection, and lists a pile of objects.
void offerObjectsUnder(Workbench& bench, QMenu& menu, Point scene)
{
    constexpr std::size_t mostListed = 20;
    Editor& editor = bench.editor();
    const auto* view = qobject_cast<MapView*>(menu.parentWidget());
    const MapView& shown = view ? *view : bench.canvas();
    auto hits = objectsAt(editor, shown.pointerEvent(shown.viewTransform().toScreen(scene), Button::Right, {}));
    const auto isSelected = [&](const PlacedObject& hit) {
        return std::ranges::binary_search(editor.selection(), hit.object->id);
    };
    if (!hits.empty() && std::ranges::none_of(hits, isSelected))
        editor.select({hits.front().object->id});
    if (hits.size() < 2)
        return;
    hits.resize(std::min(hits.size(), mostListed));
    QMenu* pile = menu.addMenu(Tr::tr("&Select"));
    for (const PlacedObject& hit : hits) {
        const Object& object = *hit.object;
        const QString name = object.name.empty() ? kindAndId(editor.map(), object) : toQt(object.name);
        QAction* row = pile->addAction(plainCaption(name.left(60)), [&bench, id = object.id] { bench.goTo({id}); });
        row->setCheckable(true);
        row->setChecked(isSelected(hit));
    }
}

} // namespace

void addObjectClipboardActions(Workbench& bench)
{
    const auto add = [&](Action row) {
        row.menu = Menu::Edit;
        row.group = row.id.startsWith("edit.select") ? 30 : 20;
        bench.actions().add(std::move(row));
    };
    auto& origins = bench.make<PerMap<ClipOrigin>>();
    const auto canPaste = [](Workbench&) { return copiedObjects() != nullptr; };
    add({.id = "edit.cut",
         .text = Tr::tr("Cu&t"),
         .shortcut = "Ctrl+X",
         .contextMenu = true,
         .enabled = hasSelectedObjects,
         .run = [&origins](Workbench& at) {
             auto copied = std::make_unique<ObjectMimeData>(*at.current(), origins);
             at.editor().select(copied->clip.ids);
             if (deleteSelection(at.editor(), Tr::tr("Cut").toStdString()))
                 QGuiApplication::clipboard()->setMimeData(copied.release());
         }});
    add({.id = "edit.copy",
         .text = Tr::tr("&Copy"),
         .shortcut = "Ctrl+C",
         .contextMenu = true,
         .enabled = hasSelectedObjects,
         .run = [&origins](Workbench& at) {
             QGuiApplication::clipboard()->setMimeData(new ObjectMimeData(*at.current(), origins));
         }});
    add({.id = "edit.paste",
         .text = Tr::tr("&Paste"),
         .shortcut = "Ctrl+V",
         .contextMenu = true,
         .enabled = canPaste,
         .run = [&origins](Workbench& at) {
             pasteCopiedObjects(at, origins,
                                at.current()->pointer().value_or(at.canvas().viewTransform().visible().center()));
         }});
    add({.id = "edit.pasteInPlace",
         .text = Tr::tr("Paste &in Place"),
         .shortcut = "Ctrl+Shift+V",
         .enabled = canPaste,
         .run = [&origins](Workbench& at) { pasteCopiedObjects(at, origins, std::nullopt); }});
    add({.id = "edit.duplicate",
         .text = Tr::tr("&Duplicate"),
         .shortcut = "Ctrl+D",
         .contextMenu = true,
         .enabled = hasSelectedObjects,
         .run = [](Workbench& at) { duplicateSelection(at.editor()); }});
    add({.id = "edit.delete",
         .text = Tr::tr("De&lete"),
         .icon = "trash",
         .shortcut = "Del",
         .contextMenu = true,
         .enabled = hasSelectedObjects,
         .run = [](Workbench& at) {
             at.current()->cancelGesture();
             deleteSelection(at.editor());
         }});
    add({.id = "edit.selectAll", .text = Tr::tr("Select &All"), .shortcut = "Ctrl+A", .run = [](Workbench& at) {
             at.current()->cancelGesture();
             selectAllObjects(at.editor());
         }});
    add({.id = "edit.selectNone",
         .text = Tr::tr("Select &None"),
         .shortcut = "Ctrl+Shift+A",
         .enabled = hasSelectedObjects,
         .run = [](Workbench& at) { at.editor().select({}); }});

    QObject::connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, &bench.canvas(),
                     [&bench] { bench.actions().refresh(); });
    bench.canvas().addMenuFiller([&bench](QMenu& menu, Point scene) { offerObjectsUnder(bench, menu, scene); });
}

} // namespace sightline::ui
