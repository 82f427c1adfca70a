#include "ui/docks/form/property_section.h"

#include "core/base/limits.h"
#include "core/model/names.h"
#include "core/model/typed_properties.h"
#include "ui/common/convert.h"
#include "ui/docks/form/form_view.h"

namespace sightline::ui {
namespace {

const QString sectionKey = QStringLiteral("properties");
/// A widget for each of thousands of items would stall the window.
constexpr std::size_t rowsAtOnce = 100;

using SectionHandle = std::shared_ptr<const PropertySection>;
using TypeChosen = std::function<void(const Property& blank)>;

QString typeNameOf(PropertyType type, const std::string& customType)
{
    return toQt(customType.empty() ? std::string(nameOf(type)) : customType);
}

QString keyOfStep(const QString& parentKey, const PropertyStep& step)
{
    return parentKey + '/' + (step.item ? QString::number(*step.item) : toQt(step.name).replace('/', "//"));
}

QString sourceName(PropertySource source)
{
    return source == PropertySource::Class  ? Tr::tr("class")
           : source == PropertySource::Tile ? Tr::tr("tile")
                                            : Tr::tr("template");
}

std::vector<FormAction> typeMenu(const Shared<Project>& project, bool compound, const TypeChosen& chosen)
{
    const auto shared = std::make_shared<const TypeChosen>(chosen);
    const auto entry = [&](PropertyType type, const std::string& customType) {
        return FormAction{.text = typeNameOf(type, customType),
                          .run = [=] { (*shared)(blankProperty({}, type, customType, *project)); }};
    };
    std::vector<FormAction> menu;
    for (const PropertyType type : {PropertyType::String, PropertyType::Int, PropertyType::Float, PropertyType::Bool,
                                    PropertyType::Color, PropertyType::File, PropertyType::Object})
        menu.push_back(entry(type, {}));
    if (compound)
        menu.push_back(entry(PropertyType::List, {}));
    menu.emplace_back();
    FormAction enums{.text = Tr::tr("Enum")};
    for (const CustomEnum& type : project->enums)
        enums.submenu.push_back(entry(PropertyType::String, type.name));
    FormAction classes{.text = Tr::tr("Class")};
    for (const CustomClass& type : project->classes) {
        if (compound && type.isFor(ClassUse::Property))
            classes.submenu.push_back(entry(PropertyType::Class, type.name));
    }
    for (FormAction* group : {&enums, &classes}) {
        std::ranges::sort(group->submenu, {}, &FormAction::text);
        if (!group->submenu.empty())
            menu.push_back(std::move(*group));
    }
    return menu;
}

/// Where one row's value is. Its actions keep a copy.
struct PropertyPlace {
    SectionHandle section{};
    FormView* form = nullptr;
    PropertyPath path{};
    QString key{};
    QString name{}; ///< Such as `body.fixture.density`.

    [[nodiscard]] Status set(const PropertyValue& value) const
    {
        return section->edit(Tr::tr("Change %1").arg(name), [&](PropertyEditor& editor) -> Status {
            editor.set(path, value);
            return {};
        });
    }

    /// For a menu row, whose failure has no field to show in.
    void run(const QString& label, const std::function<void(PropertyEditor&)>& change) const
    {
        form->report(key, section->edit(label.arg(name), [&](PropertyEditor& editor) -> Status {
            change(editor);
            return {};
        }));
    }

    [[nodiscard]] PropertyPlace inner(const PropertyStep& step) const
    {
        PropertyPlace place = *this;
        place.path.push_back(step);
        place.key = keyOfStep(key, step);
        place.name = step.item ? QString("%1[%2]").arg(name, QString::number(*step.item + 1))
                               : (path.empty() ? QString() : name + '.') + toQt(step.name);
        return place;
    }
};

FormField enumField(const PropertyPlace& place, const PropertyRow& property, const CustomEnum& type)
{
    const auto chosen = chosenValues(type, property.value);
    FormField field{.kind = FieldKind::Choice, .placeholder = toQt(valueText(property.value))};
    for (const std::string& value : type.values)
        field.choices << toQt(value);
    if (type.flags) {
        QStringList names;
        for (const std::size_t index : chosen.value_or(std::vector<std::size_t>()))
            names << toQt(type.values[index]);
        return {.text = chosen ? names.join(", ") : field.placeholder, .placeholder = Tr::tr("None")};
    }
    if (chosen)
        field.text = QString::number(chosen->front());
    field.commit = [place, type](const QString& index) { return place.set(enumValue(type, {index.toULong()})); };
    return field;
}

FormField linkField(const PropertyPlace& place, const PropertyRow& property, const LinkAccess& links)
{
    const auto* target = std::get_if<ObjectId>(&property.value);
    const QString stored = toQt(valueText(property.value));
    return {
        .kind = FieldKind::Object,
        .text = !target                     ? stored
                : *target == ObjectId::None ? QString()
                                            : links.describe(*target).value_or('#' + stored),
        .placeholder = Tr::tr("None"),
        .commit = [place, find = links.find](
                      const QString& text) { return find(text).and_then([&](ObjectId id) { return place.set(id); }); },
        .pick = [place,
                 pick = links.pick] { pick([place](ObjectId id) { place.form->report(place.key, place.set(id)); }); }};
}

FormField valueField(const PropertyPlace& place, const PropertyRow& property)
{
    const PropertySection& section = *place.section;
    const PropertyType type = property.step.type;
    if (type == PropertyType::Class)
        return {.text = toQt(property.step.customType)};
    if (type == PropertyType::List)
        return {.text = property.itemCount == 1 ? Tr::tr("1 item") : Tr::tr("%1 items").arg(property.itemCount)};
    if (const CustomEnum* values = section.project->findEnum(property.step.customType))
        return enumField(place, property, *values);
    if (type == PropertyType::Object && section.links)
        return linkField(place, property, *section.links);

    const auto* file = std::get_if<FileRef>(&property.value);
    FormField field{.text = toQt(file ? file->textFrom(section.folder) : valueText(property.value)),
                    .folder = section.folder};
    constexpr std::array kinds{FieldKind::String, FieldKind::Number, FieldKind::Number, FieldKind::Bool,
                               FieldKind::Color,  FieldKind::File,   FieldKind::Number};
    field.kind = kinds.at(static_cast<std::size_t>(type));
    if (type == PropertyType::String && (field.text.contains('\n') || place.form->isOpen(place.key + "\n", false)))
        field.kind = FieldKind::Lines;
    field.commit = [place, type](const QString& text) {
        return readTypedValue(type, text.toStdString(), place.section->folder)
            .and_then([&](const PropertyValue& value) { return place.set(value); });
    };
    return field;
}

void askToRename(const PropertyPlace& place)
{
    place.form->ask(place.key, Tr::tr("New name"), place.name, [place](const QString& text) {
        const std::string& from = place.path.front().name;
        const std::string to = text.trimmed().toStdString();
        if (place.section->rename)
            return place.section->rename(from, to);
        return place.section->edit(Tr::tr("Rename Property"),
                                   [&](PropertyEditor& editor) { return editor.rename(from, to); });
    });
}

void askToAdd(const PropertyPlace& root, const QStringList& taken, const Property& blank)
{
    root.form->setOpen(sectionKey, true);
    const QString question = Tr::tr("Name of the new %1").arg(typeNameOf(blank.type, blank.customType));
    root.form->ask(sectionKey, question, {}, [root, taken, blank](const QString& text) -> Status {
        Property property = blank;
        property.name = text.trimmed().toStdString();
        if (property.name.empty())
            return failure(Tr::tr("A property needs a name.").toStdString());
        if (taken.contains(text.trimmed()))
            return failure(Tr::tr("There is a property called \"%1\" already.").arg(text.trimmed()).toStdString());
        const auto add = [&](PropertyEditor& editor) -> Status {
            editor.add(property);
            return {};
        };
        return root.section->edit(Tr::tr("Add Property"), add).map([&] {
            root.form->focusSoon(keyOfStep(sectionKey, {.name = property.name}));
        });
    });
}

void addItemActions(FormRow& row, const PropertyPlace& place, std::size_t item, std::size_t count)
{
    const auto raise = [place](std::size_t which) {
        return [place, which] {
            PropertyPath path = place.path;
            path.back().item = which;
            place.run(Tr::tr("Move %1"), [&](PropertyEditor& editor) { editor.raiseItem(path); });
        };
    };
    if (item > 0)
        row.menu.push_back({.text = Tr::tr("Move Up"), .run = raise(item)});
    if (item + 1 < count)
        row.menu.push_back({.text = Tr::tr("Move Down"), .run = raise(item + 1)});
}

void addRowActions(FormRow& row, const PropertyPlace& place, const PropertyRow& property, std::size_t siblings)
{
    const PropertySection& section = *place.section;
    const PropertyStep& step = property.step;
    const bool own = property.source == PropertySource::Own;
    const auto* target = std::get_if<ObjectId>(&property.value);
    if (target && section.links && section.links->describe(*target))
        row.menu.push_back(
            {.text = Tr::tr("Go to Target"), .run = [go = section.links->goTo, id = *target] { go(id); }});
    if (row.fields.front().kind == FieldKind::String)
        row.menu.push_back({.text = Tr::tr("Edit as Several Lines"), .run = [place] {
                                place.form->setOpen(place.key + "\n", true);
                                place.form->focusSoon(place.key);
                            }});
    if (place.path.size() == 1 && section.extraActions)
        std::ranges::move(section.extraActions(step.name), std::back_inserter(row.menu));
    row.menu.emplace_back();
    if (step.item)
        addItemActions(row, place, *step.item, siblings);
    if (own && place.path.size() == 1 && !property.beneath)
        row.menu.push_back({.text = Tr::tr("Rename…"), .run = [place] { askToRename(place); }});
    if (own && (place.path.size() == 1 || step.item) && !std::holds_alternative<Properties>(property.value)) {
        const auto convert = [place](const Property& model) {
            place.form->report(place.key, place.section->edit(Tr::tr("Convert Property"), [&](PropertyEditor& editor) {
                return editor.convert(place.path, model, place.section->folder);
            }));
        };
        row.menu.push_back({.text = Tr::tr("Convert To"), .submenu = typeMenu(section.project, false, convert)});
    }
    if (own || step.item) {
        const QString label = property.beneath ? Tr::tr("Reset %1") : Tr::tr("Remove %1");
        row.button = {
            .text = label.arg(place.name), .icon = property.beneath ? "reset-value" : "close", .run = [place, label] {
                place.run(label, [&](PropertyEditor& editor) { editor.remove(place.path); });
            }};
        row.menu.push_back({.text = property.beneath ? Tr::tr("Reset") : Tr::tr("Remove"), .run = row.button->run});
    }
    if (step.type == PropertyType::List) {
        const auto append = [place, count = property.itemCount](const Property& item) {
            place.run(Tr::tr("Add to %1"), [&](PropertyEditor& editor) { editor.appendItem(place.path, item); });
            place.form->setOpen(place.key, true);
            place.form->focusSoon(keyOfStep(place.key, {.item = count}));
        };
        row.button = {.text = Tr::tr("Add to %1").arg(place.name),
                      .icon = "add",
                      .submenu = typeMenu(section.project, true, append)};
    }
    if (row.menu.size() == 1)
        row.menu.clear();
}

QString warningAbout(const PropertySection& section, const PropertyRow& property)
{
    const PropertyStep& step = property.step;
    if (property.mixed)
        return {};
    if (!fitsItsType({step.name, step.type, property.value, step.customType}, *section.project))
        return Tr::tr("\"%1\" is not a value of the type %2.")
            .arg(toQt(valueText(property.value)), typeNameOf(step.type, step.customType));
    const auto* target = std::get_if<ObjectId>(&property.value);
    if (target && *target != ObjectId::None && section.links && !section.links->describe(*target))
        return Tr::tr("No object has this id.");
    return {};
}

void addFlagRows(FormRows& rows, const PropertyPlace& place, const PropertyRow& property, const CustomEnum& type)
{
    const auto chosen = chosenValues(type, property.value).value_or(std::vector<std::size_t>());
    for (std::size_t index = 0; index < std::min(type.values.size(), CustomEnum::mostFlags); ++index) {
        const auto toggle = [place, type, chosen, index](const QString& on) {
            std::vector<std::size_t> next = chosen;
            std::erase(next, index);
            if (on == "true")
                next.push_back(index);
            std::ranges::sort(next);
            return place.set(enumValue(type, next));
        };
        const QString label = toQt(type.values[index]);
        rows.push_back({.key = keyOfStep(place.key, {.item = index}),
                        .depth = static_cast<int>(place.path.size()),
                        .inherited = property.source != PropertySource::Own,
                        .fields = {{.kind = FieldKind::Bool,
                                    .name = place.name + '.' + label,
                                    .text = std::ranges::count(chosen, index) > 0 ? "true" : "false",
                                    .caption = label,
                                    .mixed = property.mixed,
                                    .commit = toggle}}});
    }
}

FormRow rowForProperty(const PropertyPlace& place, const PropertyRow& property, std::size_t siblings)
{
    const PropertyStep& step = property.step;
    FormRow row{.key = place.key,
                .label = step.item ? QString::number(*step.item + 1) : toQt(step.name),
                .toolTip = typeNameOf(step.type, step.customType),
                .warning = warningAbout(*place.section, property),
                .depth = static_cast<int>(place.path.size()) - 1,
                .inherited = property.source != PropertySource::Own,
                .fields = {valueField(place, property)}};
    row.fields.front().name = place.name;
    row.fields.front().mixed = property.mixed;
    if (row.inherited)
        row.toolTip = Tr::tr("%1, inherited from the %2").arg(row.toolTip, sourceName(property.source));
    else if (property.beneath)
        row.toolTip = Tr::tr("%1, overrides the %2").arg(row.toolTip, sourceName(*property.beneath));
    addRowActions(row, place, property, siblings);
    return row;
}

void addLevel(FormRows& rows, const PropertyPlace& parent, std::span<const PropertyHolder> holders,
              const std::vector<PropertyRow>& level)
{
    const PropertySection& section = *parent.section;
    for (std::size_t index = 0; index < level.size(); ++index) {
        if (index > 0 && index % rowsAtOnce == 0) {
            const QString key = parent.key + '\n' + QString::number(index);
            if (!parent.form->isOpen(key, false)) {
                rows.push_back({.key = key,
                                .label = Tr::tr("%1 more").arg(level.size() - index),
                                .depth = static_cast<int>(parent.path.size()),
                                .open = false});
                return;
            }
        }
        const PropertyRow& property = level[index];
        const PropertyPlace place = parent.inner(property.step);
        rows.push_back(rowForProperty(place, property, level.size()));
        const CustomEnum* values = section.project->findEnum(property.step.customType);
        const bool compound = std::holds_alternative<Properties>(property.value);
        if ((!compound && !(values && values->flags)) || std::ssize(place.path) >= limits::nesting)
            continue;
        const bool open = parent.form->isOpen(place.key, parent.path.empty() && level.size() <= 20);
        rows.back().open = open;
        if (open && compound)
            addLevel(rows, place, holders, propertyRows(holders, place.path, *section.project, section.folder));
        else if (open)
            addFlagRows(rows, place, property, *values);
    }
}

} // namespace

void addPropertyRows(FormRows& rows, FormView& form, std::span<const PropertyHolder> holders, PropertySection section)
{
    const PropertyPlace root{std::make_shared<const PropertySection>(std::move(section)), &form, {}, sectionKey, {}};
    const auto level = propertyRows(holders, {}, *root.section->project, root.section->folder);
    QStringList taken;
    for (const PropertyRow& property : level)
        taken << toQt(property.step.name);
    const bool open = form.isOpen(sectionKey, true);
    const auto add = [root, taken](const Property& blank) { askToAdd(root, taken, blank); };
    rows.push_back({.key = sectionKey,
                    .label = root.section->title.isEmpty() ? Tr::tr("Custom Properties") : root.section->title,
                    .heading = true,
                    .open = open,
                    .button = FormAction{.text = Tr::tr("Add Property"),
                                         .icon = "add",
                                         .submenu = typeMenu(root.section->project, true, add)}});
    if (open)
        addLevel(rows, root, holders, level);
}

QStringList classNames(const Project& project, ClassUse use)
{
    QStringList names;
    for (const CustomClass& type : project.classes) {
        if (type.isFor(use))
            names << toQt(type.name);
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace sightline::ui
