#include "core/objects/object_groups.h"

#include "core/model/resolve.h"
#include "core/objects/free_names.h"

#include <unordered_map>

namespace sightline {

std::vector<ObjectGroup> groupsOf(const Map& map, const ObjectLayer& layer)
{
    std::vector<ObjectGroup> groups;
    std::unordered_map<std::string, std::size_t> known;
    std::string key;
    for (std::uint32_t place = 0; const Object& object : layer.objects) {
        const std::string stem = withoutNumber(object.name);
        const std::string& className = classOf(map, object);
        key.assign(stem).append(1, '\0').append(className);
        // What has no words to go by is told apart by its picture or shape.
        if (stem.empty() && className.empty())
            key.append(1, '\0')
                .append(std::to_string(withoutFlips(object.gid)))
                .append(1, static_cast<char>(object.shape));
        const auto [found, isNew] = known.try_emplace(key, groups.size());
        if (isNew)
            groups.push_back({stem.empty() ? className : stem, key});
        groups[found->second].places.push_back(place++);
    }
    return groups;
}

} // namespace sightline
