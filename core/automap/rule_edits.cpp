#include "core/automap/rule_edits.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/layers/layer_tree.h"
#include "core/model/gone.h"

#include <fmt/format.h>

namespace fs = std::filesystem;

namespace sightline::automap {

LayerId liveLayerFor(const Map& map, LayerId id)
{
    const Layer* chosen = map.findLayer(id);
    std::pair best(0, LayerId::None);
    map.forEachLayer([&](const Layer& layer) {
        const auto settings = liveSettingsOf(layer);
        const int rank = layer.id == id ? 3 : settings && chosen && settings->source == chosen->name ? 2 : 1;
        if (settings && rank >= best.first)
            best = {rank, layer.id};
    });
    return best.second;
}

Result<GridRules> gridRulesOf(const Map& map, LayerId id, RuleLibrary& library)
{
    const Layer* layer = map.findLayer(id);
    const auto settings = layer ? liveSettingsOf(*layer) : std::nullopt;
    if (!settings)
        return layerIsGone();
    const fs::path& file = settings->rules.path();
    if (isRuleList(file))
        return failure(Words::tr("{} is a list of rule maps, which are edited as maps.", toUtf8(file.filename())));
    return library.ruleMap(file).and_then([&](const auto& ruleMap) { return readGridRules(*ruleMap, map); });
}

Status editGridRules(Automapper& automapper, Transaction& edit, FileId id, LayerId layer,
                     const std::function<void(GridRules&)>& change)
{
    const Map map = edit.store().files()[id].map();
    return gridRulesOf(map, layer, automapper.library()).and_then([&](GridRules rules) {
        change(rules);
        return edit.store()
            .open(liveSettingsOf(*map.findLayer(layer)).value_or(LiveSettings()).rules.path())
            .and_then([&](FileId ruleMap) {
                return edit.editMap(ruleMap, [&](Map& stored) {
                    writeGridRules(rules, stored);
                    return Status();
                });
            })
            .and_then([&] { return automapper.remake(edit, id); });
    });
}

fs::path freeRulesFile(const fs::path& map, const std::string& layer)
{
    std::string stem = foldCase(layer);
    std::ranges::replace_if(
        stem, [](char letter) { return std::string_view(" /\\:*?\"<>|.").find(letter) != std::string_view::npos; },
        '_');
    for (int number = 1;; ++number) {
        const fs::path file =
            map.parent_path() /
            pathFromUtf8(fmt::format("{}_rules{}.tmx", stem, number > 1 ? fmt::format("_{}", number) : ""));
        if (!stampOf(file).exists())
            return file;
    }
}

Status createRulesFile(const GridRules& rules, const fs::path& file)
{
    if (!formatForSuffix(file))
        return failure(Words::tr("The rules are a map, so their file's name must end in .tmx or .tmj."));
    if (stampOf(file).exists())
        return failure(Words::tr("There is a file {} already; choose another name.", toUtf8(file.filename())));
    return saveMap(ruleMapOf(rules), file).map([](const Problems&) {});
}

Status checkLayerNames(const Map& map, const std::string& source, const std::string& target)
{
    if (source.empty() || target.empty() || source == target)
        return failure(Words::tr("Give each of the two layers a name of its own."));
    for (const std::string* name : {&source, &target}) {
        int count = 0;
        map.forEachLayer([&](const Layer& layer) { count += layer.as<TileLayer>() && layer.name == *name ? 1 : 0; });
        if (count > 1)
            return failure(
                Words::tr("Several layers are named \"{}\", and rules go by names; rename one first.", *name));
    }
    return {};
}

Result<LayerId> makeLayerLive(Map& map, const LiveRequest& request, const Surroundings& round)
{
    const auto layerNamed = [&](const std::string& name, LayerId below) -> Result<LayerId> {
        if (const Layer* existing = findTargetLayer(map, name))
            return existing->id;
        return addLayer(map, LayerKind::Tiles, name, below).map([&](LayerId added) {
            map.findLayer(added)->name = name;
            return added;
        });
    };
    const Result<LayerId> id = checkLayerNames(map, request.source, request.target)
                                   .and_then([&] { return layerNamed(request.source, LayerId::None); })
                                   .and_then([&](LayerId source) { return layerNamed(request.target, source); });
    if (!id)
        return id;
    Layer& layer = *map.findLayer(*id);
    const bool keeps = request.keepsItsTiles && !layer.as<TileLayer>()->cells.isEmpty();
    if (!keeps)
        setLiveSettings(layer, std::nullopt);
    setLiveSettings(layer, LiveSettings{FileRef::to(request.rules, round.file.parent_path()), request.source});
    setMarkedCells(layer, Mark::Kept, {});
    const Status made = planLiveLayer(map, *id, round).and_then([&](const LivePlan& plan) {
        if (!keeps)
            return remake(map, plan, wholeRegion(map, plan));
        return staleCells(map, plan).map(
            [&](const CellSet& differing) { setMarkedCells(layer, Mark::Kept, differing); });
    });
    return made.and_then([&] { return id; });
}

std::function<bool(const Map&)> isStyledBy(const std::set<fs::path>& ruleMaps)
{
    // Many maps name the same few lists.
    const auto known = std::make_shared<std::map<fs::path, bool>>();
    return [ruleMaps, known](const Map& map) {
        return std::ranges::any_of(liveLayersOf(map), [&](LayerId id) {
            const fs::path rules = liveSettingsOf(*map.findLayer(id)).value_or(LiveSettings()).rules.path();
            const auto [entry, isNew] = known->try_emplace(rules);
            if (isNew) {
                const ListedRules listed = listRuleMaps(rules, {}).value_or(ListedRules());
                for (const auto* files : {&listed.ruleMaps, &listed.filteredOut})
                    entry->second = entry->second || std::ranges::any_of(*files, [&](const fs::path& file) {
                                        return ruleMaps.contains(file);
                                    });
            }
            return entry->second;
        });
    };
}

} // namespace sightline::automap
