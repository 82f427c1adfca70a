#include "core/model/template.h"

namespace sightline {

bool TemplateLink::operator==(const TemplateLink& other) const
{
    return file == other.file && (loaded == other.loaded || (loaded && other.loaded && *loaded == *other.loaded));
}

void inheritFromTemplate(Object& instance)
{
    const Template* from = instance.loadedTemplate();
    if (!from)
        return;
    const auto inherit = [&](bool overridden, auto member) {
        if (!overridden)
            instance.*member = from->object.*member;
    };
    const Overrides& own = instance.overrides;
    inherit(own.name, &Object::name);
    inherit(own.className, &Object::className);
    inherit(own.size, &Object::size);
    inherit(own.rotation, &Object::rotation);
    inherit(own.opacity, &Object::opacity);
    inherit(own.visible, &Object::visible);
    inherit(own.shape, &Object::shape);
    inherit(own.shape, &Object::points);
    inherit(own.shape, &Object::text);
}

Overrides statedFields(const Object& instance)
{
    static const Object blank;
    const Template* from = instance.loadedTemplate();
    const Object& base = from ? from->object : blank;
    const Overrides& own = instance.overrides;
    return {.name = own.name || instance.name != base.name,
            .className = own.className || instance.className != base.className,
            .size = own.size || instance.size != base.size,
            .rotation = own.rotation || instance.rotation != base.rotation,
            .opacity = own.opacity || instance.opacity != base.opacity,
            .visible = own.visible || instance.visible != base.visible,
            .shape = own.shape || instance.shape != base.shape || instance.points != base.points ||
                     instance.text != base.text};
}

} // namespace sightline
