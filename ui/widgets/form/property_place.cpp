#include "ui/widgets/form/property_place.h"

#include "core/model/names.h"
#include "ui/common/convert.h"
#include "ui/widgets/form/form_view.h"

namespace sightline::ui {

Status PropertyPlace::edit(const QString& label, const std::function<void(PropertyEditor&)>& change) const
{
    return section->edit(label.arg(name), [&](PropertyEditor& editor) -> Status {
        change(editor);
        return {};
    });
}

Status PropertyPlace::set(const PropertyValue& value) const
{
    return edit(Tr::tr("Change %1"), [&](PropertyEditor& editor) { editor.set(path, value); });
}

void PropertyPlace::run(const QString& label, const std::function<void(PropertyEditor&)>& change) const
{
    form->report(key, edit(label, change));
}

PropertyPlace PropertyPlace::inner(const PropertyStep& step) const
{
    PropertyPlace place = *this;
    place.path.push_back(step);
    place.key = keyOfStep(key, step);
    place.name = step.item ? QString("%1[%2]").arg(name, QString::number(*step.item + 1))
                           : (path.empty() ? QString() : name + '.') + toQt(step.name);
    return place;
}

QString keyOfStep(const QString& parentKey, const PropertyStep& step)
{
    return parentKey + '/' + (step.item ? QString::number(*step.item) : toQt(step.name).replace('/', "//"));
}

QString typeNameOf(PropertyType type, const std::string& customType)
{
    return toQt(customType.empty() ? std::string(nameOf(type)) : customType);
}

} // namespace sightline::ui
