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

Result<LayerId> makeLayerLive(Map& map, const LiveRequest& request, const Surroundings& round)
{
    const Layer* source = findTargetLayer(map, request.source);
    if (!source)
        return failure(Words::tr("There is no tile layer \"{}\".", request.source));
    const Layer* existing = findTargetLayer(map, request.target);
    const bool wasLive = existing && liveSettingsOf(*existing);
    const Result<LayerId> id = existing ? existing->id : addLayer(map, LayerKind::Tiles, request.target, source->id);
    if (!id)
        return id;
    Layer& layer = *map.findLayer(*id);
    layer.name = request.target;
    setLiveSettings(layer, LiveSettings{FileRef::to(request.rules, round.file.parent_path()), request.source});
    return planLiveLayer(map, *id, round).and_then([&](const LivePlan& plan) {
        CellSet kept = wasLive ? handPaintedCells(layer)
                               : foreignCells(map, plan, CellSet::differing(layer.as<TileLayer>()->cells, {}));
        kept.add(request.alsoKept);
        setHandPaintedCells(layer, request.keepsOtherTiles ? kept : CellSet());
        return remake(map, plan, wholeRegion(map, plan)).map([&] { return plan.layer; });
    });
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
