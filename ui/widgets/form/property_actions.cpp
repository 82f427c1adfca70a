#include "ui/widgets/form/property_actions.h"

#include "core/model/typed_properties.h"
#include "ui/common/convert.h"
#include "ui/widgets/form/form_view.h"
#include "ui/widgets/form/property_clipboard.h"

namespace sightline::ui {
namespace {

using TypeChosen = std::function<void(const Property& blank)>;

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
    root.form->setOpen(root.key, true);
    const QString question = Tr::tr("Name of the new %1").arg(typeNameOf(blank.type, blank.customType));
    QStringList usual = root.section->known ? root.section->known({}) : QStringList();
    usual.removeIf([&](const QString& name) { return taken.contains(name); });
    root.form->ask(
        root.key, question, {},
        [root, taken, blank](const QString& text) -> Status {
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
                root.form->focusSoon(keyOfStep(root.key, {.name = property.name}));
            });
        },
        usual);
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

} // namespace

FormAction addPropertyAction(const PropertyPlace& root, const std::vector<PropertyRow>& present)
{
    QStringList taken;
    for (const PropertyRow& property : present)
        taken << toQt(property.step.name);
    const auto add = [root, taken](const Property& blank) { askToAdd(root, taken, blank); };
    return {.text = Tr::tr("Add Property"), .icon = "add", .submenu = typeMenu(root.section->project, true, add)};
}

std::vector<FormAction> clipboardActions(const PropertyPlace& place, const Properties& own)
{
    const auto copying = [section = place.section](const Properties& properties) {
        return [section, properties] { copyProperties(properties, *section->project, section->folder, section->home); };
    };
    std::vector<FormAction> actions;
    if (const Property* one = place.path.empty() ? nullptr : findProperty(own, place.path.front().name))
        actions.push_back({.text = Tr::tr("Copy Property"), .run = copying({*one})});
    if (place.path.empty() && !own.empty())
        actions.push_back({.text = Tr::tr("Copy Properties"), .run = copying(own)});
    const auto paste = [place] {
        place.form->report(place.key,
                           place.section->edit(Tr::tr("Paste Properties"), pastingProperties(place.section->home)));
    };
    actions.push_back({.text = Tr::tr("Paste Properties"), .run = paste, .enabled = hasCopiedProperties});
    return actions;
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

} // namespace sightline::ui
