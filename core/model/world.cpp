#include "core/model/world.h"

#include <algorithm>
#include <utility>

namespace sightline {

namespace fs = std::filesystem;

const WorldEntry* World::find(const fs::path& map) const
{
    const auto found = std::ranges::find_if(
        entries, [&](const WorldEntry& entry) { return entry.file.path().native() == map.native(); });
    return found == entries.end() ? nullptr : &*found;
}

WorldEntry* World::find(const fs::path& map)
{
    return const_cast<WorldEntry*>(std::as_const(*this).find(map));
}

World mergeWorlds(const World& from, const World& to, World target, bool changeWins, std::vector<std::string>& clashes)
{
    for (const WorldEntry& was : from.entries) {
        if (!to.find(was.file.path()))
            std::erase_if(target.entries, [&](const WorldEntry& entry) { return entry.file == was.file; });
    }
    for (const WorldEntry& wanted : to.entries) {
        const WorldEntry* was = from.find(wanted.file.path());
        WorldEntry* now = target.find(wanted.file.path());
        if (to.find(wanted.file.path()) != &wanted || (was && was->place == wanted.place))
            continue;
        const bool clash = now ? now->place != wanted.place && (!was || now->place != was->place) : was != nullptr;
        if (clash)
            clashes.push_back(wanted.file.text());
        if (clash && !changeWins)
            continue;
        if (now)
            now->place = wanted.place;
        else
            target.entries.push_back({wanted.file, wanted.place});
    }
    return target;
}

} // namespace sightline
