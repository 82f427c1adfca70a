#include "core/model/resolve.h"
#include "core/objects/instances.h"
#include "core/objects/object_frame.h"
#include "core/objects/paths.h"
#include "ui/common/object_text.h"
#include "ui/features/properties/subject_forms.h"
#include "ui/widgets/form/fields.h"
#include "ui/widgets/form/form_view.h"
#include "ui/workbench/workbench.h"

#include <QFontDatabase>

namespace sightline::ui {
namespace {

using ObjectFields = Fields<Object>;

/// On template instances, marks the row as inherited or gives it Reset.
FormRow inheritable(FormRow row, const ObjectFields& objects, bool Overrides::*field)
{
    bool anyInstance = false;
    bool anyOwn = false;
    bool anyOverride = false;
    for (const Object* object : objects.subjects()) {
        const bool instance = object->loadedTemplate() != nullptr;
        anyInstance |= instance;
        anyOverride = anyOverride || (instance && statedFields(*object).*field);
        anyOwn |= !instance;
    }
    row.inherited = anyInstance && !anyOwn && !anyOverride;
    if (row.inherited)
        row.toolTip = Tr::tr("Inherited from the template");
    if (anyOverride) {
        const QString label = Tr::tr("Reset %1").arg(row.label);
        const auto reset = [field](Object& object) {
            if (!object.loadedTemplate())
                return;
            object.overrides = statedFields(object);
            object.overrides.*field = false;
            inheritFromTemplate(object);
        };
        row.button = {.text = label, .icon = "reset-value", .run = [edit = objects.edit(), label, reset] {
                          std::ignore = edit(label, reset);
                      }};
    }
    return row;
}

FormField flipField(const ObjectFields& objects, const QString& name, const QString& caption, Gid bit)
{
    const auto isFlipped = [bit](const Object* object) { return (object->gid & bit) != 0; };
    const auto flipped = std::ranges::count_if(objects.subjects(), isFlipped);
    return {.kind = FieldKind::Bool,
            .name = name,
            .text = flipped > 0 ? "true" : "false",
            .caption = caption,
            .mixed = flipped > 0 && flipped < std::ssize(objects.subjects()),
            .commit = [edit = objects.edit(), name, bit](const QString& on) {
                return edit(name, [&](Object& object) { object.gid = (object.gid & ~bit) | (on == "true" ? bit : 0); });
            }};
}

void addIdentityRows(FormRows& rows, const ObjectFields& objects, const Map& map, const Project& project)
{
    const Object& first = *objects.subjects().front();
    rows.push_back(
        inheritable(rowOf(objects.field(Tr::tr("Name"), SIGHTLINE_MEMBER(name))), objects, &Overrides::name));
    FormField type =
        objects.field(Tr::tr("Class"), SIGHTLINE_MEMBER(className), {.choices = classNames(project, ClassUse::Object)});
    if (objects.subjects().size() == 1 && first.className.empty())
        type.placeholder = toQt(classOf(map, first));
    rows.push_back(inheritable(rowOf(type), objects, &Overrides::className));
    if (objects.subjects().size() == 1 && first.templateLink) {
        rows.push_back(fixedRow(Tr::tr("Template"), toQt(first.templateLink->file.path().filename())));
        rows.back().toolTip = toQt(first.templateLink->file.text());
    }
}

void addPlacementRows(FormRows& rows, const ObjectFields& objects)
{
    bool allSized = true;
    bool allTiles = true;
    for (const Object* object : objects.subjects()) {
        allSized &= object->shape != Shape::Point && !hasPoints(*object);
        allTiles &= object->gid != 0;
    }
    const auto add = [&](FormRow row, bool Overrides::*field) {
        rows.push_back(inheritable(std::move(row), objects, field));
    };
    rows.push_back(
        rowOf(Tr::tr("Position"), {objects.field(Tr::tr("X"), SIGHTLINE_MEMBER(position.x), {Tr::tr("X")}),
                                   objects.field(Tr::tr("Y"), SIGHTLINE_MEMBER(position.y), {Tr::tr("Y")})}));
    if (allSized)
        add(rowOf(Tr::tr("Size"), {objects.field(Tr::tr("Width"), SIGHTLINE_MEMBER(size.width), {Tr::tr("W"), 0}),
                                   objects.field(Tr::tr("Height"), SIGHTLINE_MEMBER(size.height), {Tr::tr("H"), 0})}),
            &Overrides::size);
    if (allTiles)
        rows.push_back(
            rowOf(Tr::tr("Flip"), {flipField(objects, Tr::tr("Flip Horizontally"), Tr::tr("X"), flipHorizontal),
                                   flipField(objects, Tr::tr("Flip Vertically"), Tr::tr("Y"), flipVertical)}));
    add(rowOf(objects.field(Tr::tr("Visible"), SIGHTLINE_MEMBER(visible))), &Overrides::visible);
    add(rowOf(objects.field(Tr::tr("Rotation"), SIGHTLINE_MEMBER(rotation))), &Overrides::rotation);
    add(rowOf(objects.field(Tr::tr("Opacity"), SIGHTLINE_MEMBER(opacity), {.least = 0, .most = 1, .step = 0.1})),
        &Overrides::opacity);
}

void addTextRows(FormRows& rows, const ObjectFields& objects)
{
    std::vector<const Text*> subjects;
    for (const Object* object : objects.subjects())
        subjects.push_back(&*object->text);
    const Fields<Text> texts(subjects, [edit = objects.edit()](const QString& label, const auto& change) {
        return edit(label, [&](Object& object) { change(object.text.edit()); });
    });
    const auto box = [&](const QString& name, auto member) { return texts.field(name, member, {.caption = name}); };

    rows.push_back(inheritable(rowOf(texts.field(Tr::tr("Text"), SIGHTLINE_MEMBER(text), {.lines = true})), objects,
                               &Overrides::shape));
    rows.push_back(
        rowOf(texts.field(Tr::tr("Font"), SIGHTLINE_MEMBER(fontFamily), {.choices = QFontDatabase::families()})));
    rows.push_back(rowOf(texts.field(Tr::tr("Font size"), SIGHTLINE_MEMBER(pixelSize), {.least = 1, .most = 4096})));
    rows.push_back(rowOf(texts.field(Tr::tr("Colour"), SIGHTLINE_MEMBER(color))));
    rows.push_back(
        rowOf(texts.field(Tr::tr("Across"), SIGHTLINE_MEMBER(horizontalAlignment),
                          {.choices = {Tr::tr("Left"), Tr::tr("Centre"), Tr::tr("Right"), Tr::tr("Justify")}})));
    rows.push_back(rowOf(texts.field(Tr::tr("Down"), SIGHTLINE_MEMBER(verticalAlignment),
                                     {.choices = {Tr::tr("Top"), Tr::tr("Centre"), Tr::tr("Bottom")}})));
    rows.push_back(rowOf(Tr::tr("Style"), {box(Tr::tr("Bold"), SIGHTLINE_MEMBER(bold)),
                                           box(Tr::tr("Italic"), SIGHTLINE_MEMBER(italic))}));
    rows.push_back(rowOf({}, {box(Tr::tr("Underline"), SIGHTLINE_MEMBER(underline))}));
    rows.push_back(rowOf({}, {box(Tr::tr("Strike out"), SIGHTLINE_MEMBER(strikeout))}));
    rows.push_back(rowOf({}, {box(Tr::tr("Kerning"), SIGHTLINE_MEMBER(kerning))}));
    rows.push_back(rowOf({}, {box(Tr::tr("Wrap words"), SIGHTLINE_MEMBER(wrap))}));
}

FormAction showOnMapAction(OpenMap& open, const std::string& name)
{
    const bool shown = std::ranges::count(open.document().settings().shownProperties, name) > 0;
    const auto toggle = [name](Snapshot& state) -> Status {
        std::vector<std::string>& names = state.settings.edit().shownProperties;
        if (std::erase(names, name) == 0)
            names.push_back(name);
        return {};
    };
    const QString label = shown ? Tr::tr("Hide %1 on the Map") : Tr::tr("Show %1 on the Map");
    return {.text = Tr::tr("Show on the Map"),
            .run =
                [&open, toggle, step = label.arg(toQt(name)).toStdString()] {
                    std::ignore = open.document().editSnapshot(step, toggle);
                },
            .checked = shown};
}

} // namespace

FormRows objectForm(Workbench& bench, FormView& form, const ObjectIds& selection)
{
    OpenMap& open = *bench.current();
    const Map& map = open.map();
    const Project& project = open.document().project();
    std::vector<const Object*> subjects;
    std::vector<PropertyHolder> holders;
    subjects.reserve(selection.size());
    holders.reserve(selection.size());
    bool allTexts = true;
    map.forEachObject(selection, [&](const Layer&, const Object& object) {
        subjects.push_back(&object);
        holders.push_back(holderOf(map, object, project));
        allTexts &= object.shape == Shape::Text;
    });
    if (subjects.empty())
        return {};

    const Shared<ObjectIds> ids(selection);
    const ObjectFields objects(std::move(subjects), [&open, &form, ids](const QString& label, const auto& change) {
        form.refreshSoon(); // An inherited name that was cleared is back, although the map has not changed.
        return open.document().edit(label.toStdString(), [&](Map& edited) -> Status {
            const Map before = edited;
            edited.editObjects(*ids, [&](Object& object) {
                change(object);
                inheritWhatIsEmpty(object);
            });
            carryPaths(edited, before, *ids);
            return {};
        });
    });
    const Object& first = *objects.subjects().front();
    const QString title =
        ids->size() == 1 ? kindAndId(map, first) : Tr::tr("%Ln objects", nullptr, pluralCount(ids->size()));
    FormRows rows;
    if (addHeading(rows, form, "object", title))
        addIdentityRows(rows, objects, map, project);

    PropertySection section = sectionInMap(bench, form, ids->size() == 1 ? first.id : ObjectId::None);
    section.edit = [&open, ids](const QString& label, const PropertyChange& change) {
        return open.document().edit(label.toStdString(), [&](Map& edited) {
            return editObjectProperties(edited, *ids, open.document().project(), change);
        });
    };
    section.extraActions = [&open](const std::string& name) { return std::vector{showOnMapAction(open, name)}; };
    addPropertyRows(rows, form, holders, std::move(section));
    if (allTexts && addHeading(rows, form, "text", Tr::tr("Text")))
        addTextRows(rows, objects);
    if (addHeading(rows, form, "placement", Tr::tr("Placement")))
        addPlacementRows(rows, objects);
    return rows;
}

} // namespace sightline::ui
