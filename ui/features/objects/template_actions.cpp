#include "core/objects/instances.h"
#include "core/objects/tools/layer_access.h"
#include "ui/features/objects/object_actions.h"
#include "ui/features/objects/palette/map_palette.h"
#include "ui/workbench/workbench.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace sightline::ui {
namespace {

/// Empty if the user gave up.
std::filesystem::path askForTemplateFile(Workbench& bench, const Object& object)
{
    const QStringList filters{Tr::tr("Tiled template (*.tx)"), Tr::tr("Tiled JSON template (*.tj)")};
    const QStringList suffixes{"tx", "tj"};
    const int usual = loadedFormat(bench.map()).value_or(FileFormat::Xml) == FileFormat::Xml ? 0 : 1;
    QString name = toQt(object.name.empty() ? object.className : object.name);
    name = name.remove(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|])")).left(80);

    QFileDialog dialog(bench.window(), Tr::tr("Save as Template"), toQt(bench.current()->file().parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[usual]);
    dialog.setDefaultSuffix(suffixes[usual]);
    dialog.selectFile((name.isEmpty() ? Tr::tr("template") : name) + '.' + suffixes[usual]);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().value(0)) : std::filesystem::path();
}

Status writeTemplate(OpenMap& open, MapPalette& palette, ObjectId id, const Template& made,
                     const std::filesystem::path& file)
{
    if (const auto saved = saveTemplate(made, file); !saved)
        return failure(saved.error());
    const Result<TemplateLink> link = palette.addTemplate(file);
    if (!link)
        return failure(link.error());
    return open.document().edit(Tr::tr("Make Template").toStdString(), [&](Map& map) {
        linkToTemplate(map, id, *link, open.document().project());
        refreshInstances(map, *link);
        return Status{};
    });
}

void saveAsTemplate(Workbench& bench, PerMap<MapPalette>& palettes)
{
    Editor& editor = bench.editor();
    const ObjectId id = editor.selection().front();
    const Result<Template> made = checkUnlocked(editor.map(), {id}).and_then([&] {
        return templateFrom(editor.map(), editor.document().project(), id);
    });
    if (!made)
        return bench.notify(toQt(made.error().message));
    const std::filesystem::path file = askForTemplateFile(bench, made->object);
    if (file.empty())
        return;
    const Status done = writeTemplate(*bench.current(), palettes.of(*bench.current()), id, *made, file);
    bench.notify(done ? Tr::tr("Saved %1. It is in the Palette.").arg(toQt(file.filename()))
                      : toQt(describe(done.error())));
}

bool hasSelectedInstance(Workbench& bench)
{
    // This is asked after every change, so a large selection gets the benefit of the doubt.
    const ObjectIds& ids = bench.editor().selection();
    bool found = ids.size() > 1000;
    if (!found)
        bench.map().forEachObject(ids,
                                  [&](const Layer&, const Object& object) { found = found || object.templateLink; });
    return found;
}

} // namespace

void addTemplateActions(Workbench& bench, PerMap<MapPalette>& palettes)
{
    const auto add = [&](Action row) {
        row.menu = Menu::Object;
        row.group = 40;
        row.contextMenu = true;
        bench.actions().add(std::move(row));
    };
    add({.id = "object.template.save",
         .text = Tr::tr("Save as Te&mplate…"),
         .enabled = hasOneSelectedObject,
         .run = [&palettes](Workbench& at) { saveAsTemplate(at, palettes); }});
    add({.id = "object.template.reset",
         .text = Tr::tr("R&eset to Template"),
         .enabled = hasSelectedInstance,
         .run = [](Workbench& at) {
             editSelection(at.editor(), Tr::tr("Reset to Template").toStdString(), [](Map& map, const ObjectIds& ids) {
                 resetInstances(map, ids);
                 return Status{};
             });
         }});
    add({.id = "object.template.detach",
         .text = Tr::tr("Detac&h from Template"),
         .enabled = hasSelectedInstance,
         .run = [](Workbench& at) {
             editSelection(at.editor(), Tr::tr("Detach from Template").toStdString(), detachInstances);
         }});
}

} // namespace sightline::ui
