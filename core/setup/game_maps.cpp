#include "core/setup/game_maps.h"

#include "core/setup/ways.h"

#include <algorithm>

namespace sightline {

namespace fs = std::filesystem;

GameMaps::GameMaps(const std::shared_ptr<const Game>& game, const SetUpOptions& options)
    : GameMaps(game, std::make_shared<const SetUp>(guessSetUp(*game, options)), options)
{}

GameMaps::GameMaps(std::shared_ptr<const Game> game, std::shared_ptr<const SetUp> setUp, const SetUpOptions& options)
    : m_game(std::move(game)), m_setUp(std::move(setUp)), m_loading(shareReferences(options.loading)),
      m_opacity(options.opacity)
{}

PlayableMap GameMaps::prepare(const fs::path& file, Map map, Settings stated) const
{
    GameKnowledge knowledge = knowledgeOf(*m_game, *m_setUp, file);
    return {.map = std::move(map),
            .settings = withGuesses(std::move(stated), *knowledge.guessed),
            .file = file,
            .ways = std::move(knowledge.ways),
            .opacity = m_opacity};
}

Result<std::shared_ptr<const PlayableMap>> GameMaps::load(const fs::path& file)
{
    if (const auto known = std::ranges::find(m_recent, file, &PlayableMap::file); known != m_recent.end())
        return *known;
    const IndexedMap* entry = m_game->index().find(file);
    const auto stated = entry ? m_game->index().settingsOf(*entry) : m_game->index().settings();
    auto read = stated ? loadMap(file, m_loading) : failure(stated.error());
    if (!read)
        return failure(read.error());
    constexpr std::size_t mostKept = 12;
    m_recent.resize(std::min(m_recent.size(), mostKept));
    return m_recent.emplace_front(std::make_shared<const PlayableMap>(prepare(file, std::move(read->value), **stated)));
}

} // namespace sightline
