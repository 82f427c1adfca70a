#include "ui/features/objects/looks/look_menu.h"

#include "core/model/resolve.h"
#include "core/objects/tools/layer_access.h"
#include "core/store/settings_edit.h"
#include "ui/features/objects/looks/object_pictures.h"
#include "ui/workbench/workbench.h"

#include <QColorDialog>
#include <QMenu>

namespace sightline::ui {
namespace {

void changeLook(Workbench& bench, const std::string& className, const std::function<void(ClassLook&)>& change)
{
    if (!bench.current())
        return;
    const QString label = Tr::tr("Change the Look of %1").arg(toQt(className));
    allowed(bench.editor(), changeSettings(bench.editor().document(), label.toStdString(), [&](Settings& settings) {
                change(settings.classLooks[className]);
                std::erase_if(settings.classLooks, [](const auto& entry) { return entry.second == ClassLook(); });
            }));
}

/// Of the selected object with the lowest id. Empty if there is none.
std::string selectedClass(Workbench& bench)
{
    const ObjectIds& selection = bench.editor().selection();
    const Object* first = selection.empty() ? nullptr : bench.map().findObject(selection.front());
    return first ? classOf(bench.map(), *first) : std::string();
}

} // namespace

void fillLookMenu(QMenu& menu, Workbench& bench, const std::string& className)
{
    const auto set = [&bench, className](const std::function<void(ClassLook&)>& change) {
        return [&bench, className, change] { changeLook(bench, className, change); };
    };
    const QColor now = toQt(bench.current()->classColors().of(className));
    menu.addAction(Tr::tr("&Colour…"), bench.window(), [&bench, set, now] {
        if (const QColor chosen = QColorDialog::getColor(now, bench.window()); chosen.isValid())
            set([&](ClassLook& look) { look.color = toColor(chosen); })();
    });
    QMenu* symbols = menu.addMenu(Tr::tr("&Icon"));
    for (const ClassSymbol& symbol : classSymbols()) {
        symbols->addAction(icon("symbol-" + toQt(symbol.name)), symbol.title, bench.window(),
                           set([name = symbol.name](ClassLook& look) { look = {.color = look.color, .icon = name}; }));
    }
    const auto tile = tileOf(bench.map(), bench.editor().currentTile());
    const ClassLook picked = tile ? ClassLook{.tileset = tile->tileset().name, .tile = tile->id} : ClassLook();
    menu.addAction(Tr::tr("The Picked &Tile as Icon"), bench.window(), set([picked](ClassLook& look) {
                       look = {.color = look.color, .tileset = picked.tileset, .tile = picked.tile};
                   }))
        ->setEnabled(!picked.tileset.empty());
    menu.addAction(Tr::tr("&Reset the Look"), bench.window(), set([](ClassLook& look) { look = {}; }))
        ->setEnabled(bench.editor().document().settings().classLooks.contains(className));
}

void addLookAction(Workbench& bench)
{
    bench.actions().add({.id = "object.look",
                         .text = Tr::tr("Look of Its Cla&ss"),
                         .menu = Menu::Object,
                         .group = 85,
                         .contextMenu = true,
                         .enabled = [](Workbench& at) { return !selectedClass(at).empty(); },
                         .fill = [](Workbench& at, QMenu& menu) { fillLookMenu(menu, at, selectedClass(at)); }});
}

} // namespace sightline::ui
