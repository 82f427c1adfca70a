#include "ui/widgets/form/property_section.h"

#include "core/base/limits.h"
#include "core/model/typed_properties.h"
#include "ui/common/convert.h"
#include "ui/widgets/form/form_view.h"
#include "ui/widgets/form/property_actions.h"

namespace sightline::ui {
namespace {

/// A widget for each of thousands of items would stall the window.
constexpr std::size_t rowsAtOnce = 100;

QString sourceName(PropertySource source)
{
    return source == PropertySource::Class  ? Tr::tr("class")
           : source == PropertySource::Tile ? Tr::tr("tile")
                                            : Tr::tr("template");
}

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
        return {.text = Tr::tr("%n items", nullptr, pluralCount(property.itemCount))};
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
    if (field.kind == FieldKind::String && section.known && !property.step.name.empty())
        field.choices = section.known(property.step.name);
    field.commit = [place, type](const QString& text) {
        return readTypedValue(type, text.toStdString(), place.section->folder)
            .and_then([&](const PropertyValue& value) { return place.set(value); });
    };
    return field;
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

void addFlagRows(FormRows& rows, const PropertyPlace& place, std::span<const PropertyHolder> holders, bool inherited,
                 const CustomEnum& type)
{
    const auto counts = flagCounts(holders, place.path, type, *place.section->project);
    for (std::size_t index = 0; index < std::min(type.values.size(), CustomEnum::mostFlags); ++index) {
        const auto toggle = [place, type, index](const QString& on) {
            return place.edit(Tr::tr("Change %1"),
                              [&](PropertyEditor& editor) { editor.setFlag(place.path, type, index, on == "true"); });
        };
        const QString label = toQt(type.values[index]);
        rows.push_back({.key = keyOfStep(place.key, {.item = index}),
                        .depth = static_cast<int>(place.path.size()),
                        .inherited = inherited,
                        .fields = {{.kind = FieldKind::Bool,
                                    .name = place.name + '.' + label,
                                    .text = counts[index] > 0 ? "true" : "false",
                                    .caption = label,
                                    .mixed = counts[index] > 0 && counts[index] < holders.size(),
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

/// What is copied: the first holder's own properties.
const Properties& ownOf(std::span<const PropertyHolder> holders)
{
    static const Properties none;
    return holders.empty() || !holders.front().own ? none : *holders.front().own;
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
        if (parent.path.empty()) {
            rows.back().menu.emplace_back();
            std::ranges::move(clipboardActions(place, ownOf(holders)), std::back_inserter(rows.back().menu));
        }
        const CustomEnum* values = section.project->findEnum(property.step.customType);
        const bool compound = std::holds_alternative<Properties>(property.value);
        if ((!compound && !(values && values->flags)) || std::ssize(place.path) >= limits::nesting)
            continue;
        const bool open = parent.form->isOpen(place.key, parent.path.empty() && level.size() <= 20);
        rows.back().open = open;
        if (open && compound)
            addLevel(rows, place, holders, propertyRows(holders, place.path, *section.project, section.folder));
        else if (open)
            addFlagRows(rows, place, holders, property.source != PropertySource::Own, *values);
    }
}

} // namespace

void addPropertyRows(FormRows& rows, FormView& form, std::span<const PropertyHolder> holders, PropertySection section)
{
    const PropertyPlace root{std::make_shared<const PropertySection>(std::move(section)), &form, {}, "properties", {}};
    const auto level = propertyRows(holders, {}, *root.section->project, root.section->folder);
    const bool open = form.isOpen(root.key, true);
    rows.push_back({.key = root.key,
                    .label = root.section->title.isEmpty() ? Tr::tr("Custom Properties") : root.section->title,
                    .heading = true,
                    .open = open,
                    .button = addPropertyAction(root, level),
                    .menu = clipboardActions(root, ownOf(holders))});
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
