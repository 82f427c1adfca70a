#include "core/game/own_names.h"

#include "core/base/text.h"

#include <algorithm>
#include <string>

namespace sightline {

namespace fs = std::filesystem;

void nameAfterFile(Map& map, const GameIndex& index, const fs::path& model, const fs::path& file)
{
    const std::string old = toUtf8(model.stem());
    const std::string name = toUtf8(file.stem());
    for (Property property : Properties(*map.properties)) {
        const auto* text = std::get_if<std::string>(&property.value);
        const auto hasItToo = [&](const auto& other) {
            const Property* its = findProperty(other->outline.properties, property.name);
            return other->file != model && its && *its == property;
        };
        if (!text || text->size() < 3 || !old.ends_with(*text) || std::ranges::any_of(index.maps, hasItToo))
            continue;
        const std::string start = old.substr(0, old.size() - text->size());
        property.value = name.starts_with(start) ? name.substr(start.size()) : name;
        setProperty(map.properties, std::move(property));
    }
}

} // namespace sightline
