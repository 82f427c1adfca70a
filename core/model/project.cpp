#include "core/model/project.h"

#include <algorithm>

namespace sightline {

const CustomClass* Project::findClass(std::string_view name, ClassUse use) const
{
    const auto found =
        std::ranges::find_if(classes, [&](const CustomClass& type) { return type.name == name && type.isFor(use); });
    return found == classes.end() ? nullptr : &*found;
}

const CustomClass* Project::findObjectClass(std::string_view name) const
{
    const CustomClass* found = findClass(name, ClassUse::Object);
    return found ? found : findClass(name, ClassUse::Tile);
}

const CustomEnum* Project::findEnum(std::string_view name) const
{
    const auto found = std::ranges::find(enums, name, &CustomEnum::name);
    return found == enums.end() ? nullptr : &*found;
}

int Project::nextTypeId() const
{
    int highest = 0;
    for (const CustomClass& type : classes)
        highest = std::max(highest, type.id);
    for (const CustomEnum& type : enums)
        highest = std::max(highest, type.id);
    return highest + 1;
}

} // namespace sightline
