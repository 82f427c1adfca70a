#include "core/automap/rules/rule_library.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/base/words.h"

#include <fmt/format.h>
#include <set>

namespace fs = std::filesystem;

namespace sightline::automap {
namespace {

std::vector<FileStamp> stampsOf(const std::vector<fs::path>& files)
{
    std::vector<FileStamp> stamps(files.size());
    std::ranges::transform(files, stamps.begin(), [](const fs::path& file) { return stampOf(file); });
    return stamps;
}

std::string sayLayerIsLacking(const Map& map, const std::string& name)
{
    std::string alike;
    map.forEachLayer([&](const Layer& layer) {
        if (layer.as<TileLayer>() && (equalIgnoringCase(layer.name, name) || slipDistance(layer.name, name)))
            alike = layer.name;
    });
    return alike.empty()
               ? Words::tr("its rules read the layer \"{}\", but the map has no tile layer of that name", name)
               : Words::tr("its rules read the layer \"{}\", but the map has no tile layer of that name; is \"{}\" "
                           "meant?",
                           name, alike);
}

} // namespace

Result<ListedRules> RuleLibrary::list(const fs::path& rules, const fs::path& target)
{
    const std::pair key(rules, target.filename());
    if (const auto known = m_lists.find(key);
        known != m_lists.end() && known->second.stamps == stampsOf(known->second.listed.lists))
        return known->second.listed;
    return listRuleMaps(rules, target).map([&](ListedRules listed) {
        m_lists[key] = {listed, stampsOf(listed.lists)};
        return listed;
    });
}

Result<Shared<Map>> RuleLibrary::map(const fs::path& file)
{
    if (const auto held = m_held ? m_held(file) : std::nullopt)
        return *held;
    if (m_maps.size() > mostListEntries)
        m_maps.clear();
    KnownMap& known = m_maps[file];
    if (const FileStamp stamp = stampOf(file); !known.read || stamp != known.stamp) {
        known.stamp = stamp;
        known.read = loadMap(file, m_options).map([](Loaded<Map> loaded) { return Shared(std::move(loaded.value)); });
    }
    return *known.read;
}

Result<std::shared_ptr<const RuleMap>> RuleLibrary::ruleMap(const fs::path& file)
{
    return map(file).and_then([&](const Shared<Map>& now) {
        KnownMap& known = m_maps[file];
        if (!known.compiled || !known.compiledFrom.sharesWith(now)) {
            known.compiledFrom = now;
            known.compiled = compileRuleMap(*now, file).map([](RuleMap rules) {
                return std::make_shared<const RuleMap>(std::move(rules));
            });
        }
        return *known.compiled;
    });
}

Result<RuleSet> RuleLibrary::load(const fs::path& rules, const fs::path& target)
{
    const Result<ListedRules> listed = list(rules, target);
    if (!listed)
        return failure(listed.error());
    if (listed->ruleMaps.empty()) {
        return failure(Problem{
            .message = listed->filteredOut.empty()
                           ? Words::tr("the list names no rule map")
                           : Words::tr("no [filter] of the list fits the name \"{}\"", toUtf8(target.filename())),
            .rule = std::string(noRulesRule),
            .file = rules});
    }
    RuleSet set;
    for (const fs::path& file : listed->ruleMaps) {
        auto compiled = ruleMap(file);
        if (!compiled)
            return failure(compiled.error());
        set.push_back(std::move(*compiled));
    }
    return set;
}

Result<RuleSet> RuleLibrary::loadFor(const fs::path& target)
{
    return findRulesFor(target).and_then([&](const fs::path& rules) -> Result<RuleSet> {
        if (!rules.empty())
            return load(rules, target);
        return failure(Problem{.message = Words::tr("there is no rules.txt beside the map, and no Tiled project names "
                                                    "rules for it"),
                               .rule = std::string(noRulesRule),
                               .file = target});
    });
}

Problems warningsOf(const RuleSet& rules, const Map& map)
{
    std::set<std::string> accountedFor;
    for (const auto& ruleMap : rules) {
        for (const TargetLayer& layer : ruleMap->layers) {
            if (layer.isWritten && !layer.isRead && !layer.holdsObjects)
                accountedFor.insert(layer.name);
        }
    }
    Problems warnings;
    for (const auto& ruleMap : rules) {
        warnings.insert(warnings.end(), ruleMap->warnings.begin(), ruleMap->warnings.end());
        // A rule map that also reads another layer may fill this one from that, and then read it.
        const bool readsOthers = std::ranges::count(ruleMap->layers, true, &TargetLayer::isRead) > 1;
        for (const TargetLayer& layer : ruleMap->layers) {
            if (layer.isRead && !findTargetLayer(map, layer.name) && accountedFor.insert(layer.name).second &&
                !(layer.isWritten && readsOthers))
                warnings.push_back(
                    {Severity::Warning, sayLayerIsLacking(map, layer.name), "automapping", ruleMap->file});
        }
    }
    return warnings;
}

std::string describeBriefly(const Problem& problem)
{
    // A game may have many lists of one name.
    const std::string name =
        toUtf8((isRuleList(problem.file) ? problem.file.parent_path().filename() : "") / problem.file.filename());
    if (name.empty())
        return problem.message;
    return problem.line > 0 ? Words::tr("{}, line {}: {}", name, problem.line, problem.message)
                            : fmt::format("{}: {}", name, problem.message);
}

const Layer* findTargetLayer(const Map& map, std::string_view name, bool holdsObjects)
{
    const Layer* found = nullptr;
    map.forEachLayer([&](const Layer& layer) {
        if (!found && layer.name == name && (holdsObjects ? !!layer.as<ObjectLayer>() : !!layer.as<TileLayer>()))
            found = &layer;
    });
    return found;
}

} // namespace sightline::automap
