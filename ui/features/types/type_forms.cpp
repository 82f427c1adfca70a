#include "ui/features/types/type_forms.h"

#include "core/properties/project_edits.h"
#include "ui/widgets/changes_preview.h"
#include "ui/widgets/form/fields.h"
#include "ui/widgets/form/form_view.h"
#include "ui/widgets/form/property_section.h"
#include "ui/workspace/workspace.h"

#include <QApplication>

namespace sightline::ui {
namespace {

/// The map from whose tab the types are edited. The other open maps of its project follow in the same step.
struct TypesTab {
    Workspace& workspace;
    OpenMap& map;
};

/// For a change that no map needs to follow.
Status editProjectAlone(const TypesTab& open, const QString& label, const std::function<Status(Project&)>& change)
{
    return open.map.document().editSnapshot(label.toStdString(),
                                            [&](Snapshot& state) { return change(state.project.edit()); });
}

/// Reaches every map of the game that the change concerns. `more` may add to the step.
Status editTypes(const TypesTab& open, const QString& label, const std::function<Status(Map&, Project&)>& change,
                 const std::function<void(Transaction&, const OpenGame::MapsToEdit&)>& more = {})
{
    const auto isConcerned = [&](const Map& outline) {
        Map map = outline;
        Project project = open.map.document().project();
        return !change(map, project) || map != outline;
    };
    open.workspace.finishSaving();
    return open.workspace.game().mapsToEdit(open.map, isConcerned).and_then([&](const OpenGame::MapsToEdit& maps) {
        Transaction edit = open.map.document().begin(label.toStdString());
        return sightline::editTypes(edit, maps.ids, change)
            .map([&] { more ? more(edit, maps) : void(); })
            .and_then([&] { return confirmWideEdit(QApplication::activeWindow(), edit, label, maps.remark); })
            .and_then([&] { return edit.commit(); });
    });
}

FormRow typeNameRow(const TypesTab& open, int id, const std::string& name)
{
    const auto rename = [open, id, name](const QString& text) {
        const std::string newName = text.trimmed().toStdString();
        const CustomClass* ofObjects = open.map.document().project().findObjectClass(name);
        const bool isOfObjects = ofObjects && ofObjects->id == id;
        return editTypes(
            open, Tr::tr("Rename Type"),
            [&](Map& map, Project& project) { return renameType(map, project, id, newName); },
            [&](Transaction& edit, const OpenGame::MapsToEdit& maps) {
                if (isOfObjects)
                    renameClassOfTemplates(edit, maps.ids.front(), maps.templates, name, newName);
            });
    };
    return rowOf({.kind = FieldKind::Line, .name = Tr::tr("Name"), .text = toQt(name), .commit = rename});
}

void addUseRows(FormRows& rows, const Fields<CustomClass>& fields)
{
    const QStringList names{Tr::tr("Property"), Tr::tr("Map"),         Tr::tr("Layer"),
                            Tr::tr("Object"),   Tr::tr("Tile"),        Tr::tr("Tileset"),
                            Tr::tr("Terrain"),  Tr::tr("Terrain set"), Tr::tr("Project")};
    std::vector<FormField> boxes;
    for (int index = 0; index < names.size(); ++index) {
        const auto use = static_cast<ClassUse>(index);
        const auto allow = [edit = fields.edit(), bit = CustomClass::bit(use)](const QString& on) {
            return edit(Tr::tr("Change Class"),
                        [&](CustomClass& type) { type.uses = (type.uses & ~bit) | (on == "true" ? bit : 0); });
        };
        boxes.push_back({.kind = FieldKind::Bool,
                         .name = Tr::tr("Use as %1").arg(names[index]),
                         .text = fields.subjects().front()->isFor(use) ? "true" : "false",
                         .caption = names[index],
                         .commit = allow});
        if (boxes.size() == 2 || index + 1 == names.size())
            rows.push_back(rowOf(index < 2 ? Tr::tr("Use as") : QString(), std::exchange(boxes, {})));
    }
}

FormRows classForm(const TypesTab& open, FormView& form, const CustomClass& type)
{
    const int id = type.id;
    const Fields<CustomClass> fields({&type}, [open, id](const QString& label, const auto& change) {
        return editProjectAlone(open, label, [&](Project& project) -> Status {
            if (const auto found = std::ranges::find(project.classes, id, &CustomClass::id);
                found != project.classes.end())
                change(*found);
            return {};
        });
    });
    FormRows rows{typeNameRow(open, id, type.name), rowOf(fields.field(Tr::tr("Colour"), SIGHTLINE_MEMBER(color))),
                  rowOf(fields.field(Tr::tr("Fill shapes"), SIGHTLINE_MEMBER(drawFill)))};
    addUseRows(rows, fields);

    const auto edit = [open, id](const QString& label, const PropertyChange& change) {
        return editProjectAlone(open, label, [&](Project& project) { return editMembers(project, id, change); });
    };
    const auto rename = [open, id](const std::string& from, const std::string& to) {
        return editTypes(open, Tr::tr("Rename Member"),
                         [&](Map& map, Project& project) { return renameMember(map, project, id, from, to); });
    };
    const std::filesystem::path& file = open.map.document().project().file;
    const PropertyHolder holder{.own = &type.members};
    addPropertyRows(rows, form, {&holder, 1},
                    {.title = Tr::tr("Members and Their Defaults"),
                     .project = open.map.document().snapshot().project,
                     .folder = (file.empty() ? open.map.file() : file).parent_path(),
                     .edit = edit,
                     .rename = rename});
    return rows;
}

Status editEnum(const TypesTab& open, int id, const QString& label, const std::function<void(CustomEnum&)>& change,
                std::optional<std::size_t> removed = {})
{
    return editTypes(open, label, [&](Map& map, Project& project) -> Status {
        const auto found = std::ranges::find(project.enums, id, &CustomEnum::id);
        if (found == project.enums.end())
            return {};
        CustomEnum updated = *found;
        change(updated);
        return changeEnum(map, project, updated, removed);
    });
}

FormRow enumValueRow(const TypesTab& open, FormView& form, const CustomEnum& type, std::size_t index)
{
    const QString name = Tr::tr("Value %1").arg(index + 1);
    const auto rename = [open, id = type.id, index](const QString& text) {
        return editEnum(open, id, Tr::tr("Rename Value"), [&](CustomEnum& updated) {
            if (index < updated.values.size())
                updated.values[index] = text.trimmed().toStdString();
        });
    };
    const auto remove = [open, &form, id = type.id, index, name] {
        const auto erase = [index](CustomEnum& updated) {
            if (index < updated.values.size())
                updated.values.erase(updated.values.begin() + static_cast<std::ptrdiff_t>(index));
        };
        form.report(name, editEnum(open, id, Tr::tr("Remove Value"), erase, index));
    };
    const bool asBit = type.flags && index < CustomEnum::mostFlags;
    FormRow row = rowOf(QString::number(asBit ? std::size_t{1} << index : index),
                        {{.kind = FieldKind::Line, .name = name, .text = toQt(type.values[index]), .commit = rename}});
    row.button = {.text = Tr::tr("Remove %1").arg(toQt(type.values[index])), .icon = "close", .run = remove};
    return row;
}

FormRows enumForm(const TypesTab& open, FormView& form, const CustomEnum& type)
{
    const Fields<CustomEnum> fields({&type}, [open, id = type.id](const QString& label, const auto& change) {
        return editEnum(open, id, label, change);
    });
    FormRows rows{
        typeNameRow(open, type.id, type.name),
        rowOf(fields.field(Tr::tr("Flags"), SIGHTLINE_MEMBER(flags), {Tr::tr("A property may hold several values")})),
        rowOf(fields.field(Tr::tr("As number"), SIGHTLINE_MEMBER(storedAsInt),
                           {Tr::tr("Files hold the number, not the name")})),
        {.key = "values", .label = Tr::tr("Values"), .heading = true}};
    for (std::size_t index = 0; index < type.values.size(); ++index)
        rows.push_back(enumValueRow(open, form, type, index));
    const auto append = [edit = fields.edit()](const QString& text) -> Status {
        if (text.trimmed().isEmpty())
            return {};
        return edit(Tr::tr("Add Value"),
                    [&](CustomEnum& updated) { updated.values.push_back(text.trimmed().toStdString()); });
    };
    rows.push_back(rowOf({}, {{.kind = FieldKind::Line,
                               .name = Tr::tr("New value"),
                               .placeholder = Tr::tr("Type a new value, then Enter"),
                               .commit = append}}));
    return rows;
}

} // namespace

FormRows typeForm(Workspace& workspace, FormView& form, int id)
{
    const TypesTab open{workspace, *workspace.current()};
    const Project& project = open.map.document().project();
    if (const auto found = std::ranges::find(project.classes, id, &CustomClass::id); found != project.classes.end())
        return classForm(open, form, *found);
    if (const auto found = std::ranges::find(project.enums, id, &CustomEnum::id); found != project.enums.end())
        return enumForm(open, form, *found);
    return {};
}

} // namespace sightline::ui
