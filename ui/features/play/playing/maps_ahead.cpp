#include "ui/features/play/playing/maps_ahead.h"

#include "ui/render/image_probe.h"

#include <algorithm>
#include <set>
#include <vector>

namespace sightline::ui {

namespace fs = std::filesystem;

MapsAhead::Ahead& MapsAhead::startReading(const fs::path& file)
{
    const auto [entry, isNew] = m_maps.try_emplace(file);
    Ahead& ahead = entry->second;
    if (isNew) {
        ahead.reading.start<LoadedMap>([file](const JobControl& job) { return loadOpenMap(file, job); },
                                       [&ahead](Result<LoadedMap> read) { ahead.read.emplace(std::move(read)); },
                                       Urgency::Urgent);
    }
    return ahead;
}

Result<std::shared_ptr<const PlayableMap>> MapsAhead::playable(const fs::path& file)
{
    const GameKnowledge knowledge = m_games.knowledgeFor(file).value_or(GameKnowledge{m_games.current().settings()});
    if (OpenMap* open = m_workspace.loaded(file)) {
        m_games.of(*open).learn(knowledge);
        return m_games.of(*open).playable();
    }
    Ahead& ahead = startReading(file);
    ahead.reading.finish();
    if (!ahead.read || !*ahead.read)
        return failure(ahead.read ? ahead.read->error() : Problem());
    LiveGame game((*ahead.read)->open->editor(), readingOpacity());
    game.learn(knowledge);
    return game.playable();
}

void MapsAhead::lookAhead(const PlayableMap& map, Point scene)
{
    std::vector<std::pair<double, fs::path>> ways;
    const auto add = [&](const Rect& box, const fs::path& target) {
        ways.emplace_back(
            length(Point{std::clamp(scene.x, box.x, box.right()), std::clamp(scene.y, box.y, box.bottom())} - scene),
            target);
    };
    for (const Doorway& door : map.ways.doors)
        add(subjectOf(map.map, door.object, Follow::Center).value_or(Subject::at(scene)).body, door.target);
    for (const Seam& seam : map.ways.seams)
        add(seam.box, seam.target);
    std::ranges::sort(ways);

    constexpr std::size_t mostRead = 3;
    constexpr std::size_t mostKept = 8;
    std::set<fs::path> near;
    for (const auto& [distance, target] : ways) {
        if (near.size() < mostKept && !m_workspace.loaded(target) && near.insert(target).second &&
            near.size() <= mostRead)
            startReading(target);
    }
    std::erase_if(m_maps, [&](const auto& entry) { return !near.contains(entry.first); });
}

OpenMap* MapsAhead::show(const fs::path& file)
{
    const auto ahead = m_maps.extract(file);
    if (OpenMap* open = m_workspace.loaded(file)) {
        m_workspace.setCurrent(m_workspace.tabOf(*open));
        return open;
    }
    if (ahead.empty())
        return nullptr;
    auto& read = ahead.mapped().read;
    return read && *read ? m_workspace.openLoaded(file, std::move(**read)) : nullptr;
}

} // namespace sightline::ui
