#include "core/proof/game_prover.h"

#include "core/base/jobs.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/proof/map_proof.h"
#include "core/proof/verdicts.h"
#include "core/setup/ways.h"

namespace sightline {

namespace fs = std::filesystem;

namespace {

Problem notInGame(const fs::path& file)
{
    return {.message = Words::tr("this map is no part of the game that was proved"), .file = file};
}

/// What has no say in how a map is played, and so must not have it searched again.
Settings withoutLevels(Settings settings)
{
    settings.accepted.clear();
    settings.checks.clear();
    return settings;
}

Proof withNowhereToStart(const std::shared_ptr<const PlayableMap>& map, const Problem& why)
{
    return {{{.map = map, .start = map->file}},
            {alarmIn(*map, Severity::Error, "no-route", Words::tr("no route can be searched: {}", why.message))}};
}

} // namespace

GameProver::GameProver(const LoadOptions& loading, OpacityReader opacity)
    : m_loading(loading), m_opacity(std::move(opacity))
{}

Problems GameProver::catchUp(const Game& game, const SetUp& setUp, const std::stop_token& cancel)
{
    const GameIndex& index = game.index();
    std::vector<std::shared_ptr<const IndexedMap>> entries;
    std::ranges::copy_if(index.maps, std::back_inserter(entries), [](const auto& entry) { return !entry->isRules; });
    const LoadOptions loading = shareReferences(m_loading);
    std::vector<Result<std::shared_ptr<const PlayableMap>>> maps(entries.size());
    parallelFor(entries.size(), [&](std::size_t at) {
        const IndexedMap& entry = *entries[at];
        const auto known = m_known.find(entry.file);
        const PlayableMap* old = known == m_known.end() ? nullptr : known->second.map.get();
        const bool isSame = old && known->second.entry == entries[at];
        const auto stated = entry.failure ? failure(*entry.failure) : index.settingsOf(entry);
        auto map = !stated                             ? failure(stated.error())
                   : isSame || cancel.stop_requested() ? (old ? old->map : Map())
                                                       : entry.withCells(loading);
        if (!map) {
            maps[at] = failure(map.error());
            return;
        }
        GameKnowledge knowledge = knowledgeOf(game, setUp, entry.file);
        Settings settings = withoutLevels(withGuesses(**stated, *knowledge.guessed));
        maps[at] = old && old->settings == settings && old->ways == knowledge.ways && (isSame || old->map == *map)
                       ? known->second.map
                       : std::make_shared<const PlayableMap>(PlayableMap{.map = std::move(*map),
                                                                         .settings = std::move(settings),
                                                                         .file = entry.file,
                                                                         .ways = std::move(knowledge.ways),
                                                                         .opacity = m_opacity});
    });
    if (cancel.stop_requested())
        return {};

    Problems unreadable;
    std::map<fs::path, Known> before = std::exchange(m_known, {});
    std::set<fs::path> changed;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const fs::path& file = entries[at]->file;
        if (!maps[at]) {
            unreadable.push_back(maps[at].error());
            continue;
        }
        auto old = before.extract(file);
        const bool isSame = old && old.mapped().map == *maps[at];
        m_known[file] = isSame ? std::move(old.mapped()) : Known{.map = *maps[at]};
        m_known[file].entry = entries[at];
        if (!isSame)
            changed.insert(file);
    }
    // The player's box reaches over a seam, so the solids beyond it count.
    for (auto& entry : m_known) {
        if (std::ranges::any_of(entry.second.map->ways.seams, [&](const Seam& seam) {
                return changed.contains(seam.target) || before.contains(seam.target);
            }))
            entry.second.summary.reset();
    }
    std::erase_if(m_finders, [this](const auto& entry) { return !m_known.contains(entry.first); });
    return unreadable;
}

Proof GameProver::proveLinked(const fs::path& start, bool isStartStated, const std::stop_token& cancel)
{
    const std::shared_ptr<const PlayableMap> first = m_known.at(start).map;
    const Arrival arrival = usualArrival(*first, LastResort::FreeSpot);
    if (const auto stage = Stage::make(*first, arrival); !stage)
        return withNowhereToStart(first, stage.error());
    const MapSource neighbours = [this](const fs::path& file) -> Result<std::shared_ptr<const PlayableMap>> {
        const auto known = m_known.find(file);
        if (known == m_known.end())
            return failure(notInGame(file));
        return known->second.map;
    };
    MapSummaries summaries;
    for (auto& [file, known] : m_known) {
        if (!known.summary)
            known.summary = std::make_unique<MapSummary>(
                known.map, MapSummary::Options{.neighbours = neighbours,
                                               .starts = file == start ? std::vector{arrival} : std::vector<Arrival>(),
                                               .triesCoarse = true});
        summaries.emplace(file, known.summary.get());
    }
    const Beginning beginning{start, {arrival}};
    const GameReach reach = searchGame(summaries, std::span(&beginning, 1), {}, cancel);
    if (cancel.stop_requested())
        return {};
    for (const auto& entry : summaries)
        entry.second->forgetUnused();
    Proof proof = judge({summaries, reach, nullptr, isStartStated ? Severity::Error : Severity::Warning}, start,
                        m_finders, cancel);
    proof.isOfGame = true;
    return proof;
}

Proof GameProver::proveEach(const std::stop_token& cancel)
{
    std::vector<Known*> levels;
    for (auto& entry : m_known)
        levels.push_back(&entry.second);
    parallelFor(levels.size(), [&](std::size_t index) {
        Known& level = *levels[index];
        if (level.alone || cancel.stop_requested())
            return;
        auto own = proveMap(level.map, usualArrival(*level.map, LastResort::FreeSpot),
                            {.keepsPlaces = false, .cancel = cancel});
        if (!cancel.stop_requested())
            level.alone = own ? std::move(*own) : withNowhereToStart(level.map, own.error());
    });
    Proof all;
    for (const Known* level : levels) {
        if (level->alone) {
            all.maps.push_back(level->alone->maps.front());
            all.maps.back().order = all.maps.size();
            std::ranges::copy(level->alone->alarms, std::back_inserter(all.alarms));
        }
    }
    return all;
}

Proof GameProver::prove(const Game& game, const SetUp& setUp, const std::stop_token& cancel)
{
    const std::scoped_lock lock(m_mutex);
    Problems unreadable = catchUp(game, setUp, cancel);
    if (cancel.stop_requested())
        return {};
    const GameIndex& index = game.index();
    const auto isLinked = [](const auto& entry) {
        const Ways& ways = entry.second.map->ways;
        return !ways.seams.empty() ||
               std::ranges::any_of(ways.doors, [&](const Doorway& door) { return door.target != entry.first; });
    };
    const auto start = std::ranges::find_if(m_known, [](const auto& entry) { return entry.second.map->ways.isFirst; });
    const std::string stated = index.settings()->start.map;
    Proof proof;
    const auto hasOwnStart = [](const auto& entry) {
        return entry.second.map->playerAndZones.player() != ObjectId::None || !startsOf(*entry.second.map).empty();
    };
    const bool areLevels = std::ranges::none_of(m_known, isLinked) &&
                           (stated.empty() || (start != m_known.end() && !index.settings()->doors &&
                                               std::ranges::all_of(m_known, hasOwnStart)));
    if (areLevels) {
        proof = proveEach(cancel);
    } else if (start != m_known.end()) {
        proof = proveLinked(start->first, !stated.empty(), cancel);
    } else {
        proof.alarms.push_back({asFinding(
            {.message = Words::tr("start.map is \"{}\", but the game has no such map that can be read", stated),
             .rule = "no-route",
             .file = index.settingsFile})});
    }
    proof.unreadable = std::move(unreadable);
    return proof;
}

MapSource GameProver::sourceOf(const Proof& proof)
{
    std::map<fs::path, std::shared_ptr<const PlayableMap>> maps;
    for (const MapProof& each : proof.maps)
        maps.emplace(each.map->file, each.map);
    return [maps = std::move(maps)](const fs::path& file) -> Result<std::shared_ptr<const PlayableMap>> {
        const auto found = maps.find(file);
        if (found == maps.end())
            return failure(notInGame(file));
        return found->second;
    };
}

} // namespace sightline
