#include "core/ldtk/rule_book.h"

#include "core/automap/live/making.h"
#include "core/base/words.h"
#include "core/cells/painting.h"

namespace sightline::ldtk {

LayerNames::LayerNames(const Source& source)
{
    UniqueNames taken;
    for (const auto& [uid, def] : source.layers) {
        std::string name = def.name.empty() ? "Layer" : def.name;
        std::ranges::replace_if(
            name, [](unsigned char letter) { return letter <= ' '; }, '_');
        m_names[uid] = taken.take(name);
        if (def.type == LayerType::IntGrid)
            m_grids.insert(uid);
    }
}

const RuleBook::Entry& RuleBook::entryFor(const Level& level, const LevelLayer& layer)
{
    const std::vector<const RuleGroup*> groups = groupsInForce(m_source, level, layer);
    if (!layer.tileset || groups.empty())
        return m_blank;
    const auto [found, isNew] = m_entries.try_emplace({layer.def, *layer.tileset, groups});
    Entry& entry = found->second;
    if (!isNew)
        return entry;
    entry.rules = dealRules(m_source, layer, groups, m_catalog, m_destination.report);
    const LayerDef& def = m_source.layers.at(layer.def);
    const std::vector<RulePlane>& planes = entry.rules.planes;
    const bool areSeveral =
        std::ranges::count_if(planes, [](const RulePlane& each) { return !each.rules.empty(); }) > 1;
    for (std::size_t index = planes.size(); index-- > 0;) {
        if (planes[index].rules.empty())
            continue;
        const std::string name =
            m_names.ofTiles(layer.def) + (areSeveral ? ' ' + std::to_string(entry.live.size() + 1) : "");
        const std::string& source = m_names.of(def.source.value_or(layer.def));
        entry.live[index] = {name, source,
                             fileFor(layer.def, {.source = source, .target = name, .rules = planes[index].rules})};
    }
    if (def.yieldsToOtherLayer) {
        m_destination.report.add(
            Report::Kind::Lost,
            Words::tr("The rules of the layer \"{}\" no longer leave out the cells that another layer fills.",
                      def.name));
    }
    return entry;
}

std::filesystem::path RuleBook::fileFor(int layer, automap::GridRules rules)
{
    std::vector<RuleFile>& files = m_files[layer];
    const auto same =
        std::ranges::find_if(files, [&](const RuleFile& each) { return each.rules.rules == rules.rules; });
    if (same != files.end())
        return same->file;
    const std::filesystem::path file =
        m_destination.claim(m_destination.folder() / "rules", rules.target + " rules", ".tmx");
    files.push_back({file, std::move(rules)});
    return file;
}

Status RuleBook::finish(const std::vector<TilesetRef>& tilesets)
{
    const int side = cellSideOf(m_source);
    for (auto& [layer, files] : m_files) {
        for (auto& [file, rules] : files) {
            rules.grid.tileSize = {side, side};
            rules.tilesets = tilesets;
            Map map = automap::ruleMapOf(rules);
            Result<std::string> text = checkCellLimit(map).and_then([&, &path = file] { return mapText(map, path); });
            if (!text)
                return failure(text.error());
            m_destination.files.push_back({file, std::move(*text)});
            m_ruleMaps.emplace(file, std::move(map));
        }
    }
    if (!m_ruleMaps.empty()) {
        m_destination.report.add(
            Report::Kind::Changed,
            Words::tr("Live layers keep LDtk's tiles until you paint near them. Then chances and choices are drawn "
                      "anew, and beyond a level's edge the rules see its last cells go on."));
    }
    noteUnusedGroups();
    return {};
}

void RuleBook::noteUnusedGroups()
{
    Report& report = m_destination.report;
    for (const auto& [uid, layer] : m_source.layers) {
        for (const RuleGroup& group : layer.groups) {
            const auto isUnused = [&](const Rule& rule) { return !report.rules.contains(rule.uid); };
            if (const auto count = std::ranges::count_if(group.rules, isUnused); count > 0) {
                report.add(
                    Report::Kind::Lost,
                    Words::tr("Layer \"{}\", group \"{}\": rules that apply in no level are left out ({} of {}).",
                              layer.name, group.name, count, group.rules.size()));
            }
        }
    }
}

void RuleBook::keepStoredTiles(Map& map, const std::filesystem::path& file)
{
    for (const LayerId id : liveLayersOf(map)) {
        const Result<CellSet> differing =
            automap::planLiveLayer(map, id, {m_library, file}).and_then([&](const automap::LivePlan& plan) {
                return automap::staleCells(map, plan);
            });
        Layer& layer = *map.findLayer(id);
        if (differing) {
            setMarkedCells(layer, Mark::Kept, *differing);
        } else {
            setLiveSettings(layer, std::nullopt);
            m_destination.report.add(Report::Kind::Lost, Words::tr("The layer \"{}\" is not live: {}", layer.name,
                                                                   differing.error().message));
        }
    }
}

} // namespace sightline::ldtk
