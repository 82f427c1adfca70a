#include "core/automap/rules/rule_map.h"

#include "core/automap/rules/object_cells.h"
#include "core/automap/rules/rule_layers.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/project_file.h"
#include "core/io/special_tiles.h"
#include "core/model/resolve.h"

#include <fmt/format.h>

#include <set>

namespace sightline::automap {
namespace {

CellSet filledCells(const TileGrid* cells)
{
    return cells ? CellSet::differing(*cells, {}) : CellSet();
}

/// The groups of cells that touch by an edge or a corner, each in reading order.
std::vector<std::vector<CellPos>> patchesOf(const CellSet& cells)
{
    std::vector<std::vector<CellPos>> patches;
    CellSet seen;
    cells.forEach([&](CellPos start) {
        if (seen.contains(start))
            return;
        std::vector<CellPos>& patch = patches.emplace_back(1, start);
        seen.add(start);
        for (std::size_t next = 0; next < patch.size(); ++next) {
            for (int around = 0; around < 9; ++around) {
                const CellPos cell = patch[next] + CellPos{around % 3 - 1, around / 3 - 1};
                if (cells.contains(cell) && !seen.contains(cell)) {
                    seen.add(cell);
                    patch.push_back(cell);
                }
            }
        }
        std::sort(patch.begin(), patch.end());
    });
    return patches;
}

CellRect boxRound(const std::vector<CellPos>& cells)
{
    CellRect box;
    for (const CellPos cell : cells)
        box = box.united({cell.x, cell.y, 1, 1});
    return box;
}

class RuleCompiler {
public:
    RuleCompiler(RuleMap& rules, RuleLayers layers)
        : m_rules(rules), m_layers(std::move(layers)), m_defaults(readMapOptions(rules, m_layers.isLegacy()))
    {}

    Status compile()
    {
        for (const Object* area : m_layers.optionAreas)
            checkRuleOptions(m_rules, *area);
        const CellSet input = inputRegion();
        const Result<CellSet> output = outputRegion();
        if (!output)
            return failure(output.error());
        CellSet both = input;
        both.add(*output);
        if (both.count() > mostRuleCells)
            return failure(Words::tr("its rules cover more than {} cells, which is the limit", mostRuleCells),
                           m_rules.file);
        for (const std::vector<CellPos>& patch : patchesOf(both)) {
            const CellRect box = boxRound(patch);
            if (std::max(box.width, box.height) > longestRuleSide)
                return tooLarge(box);
            const auto partIn = [&](const CellSet& region) {
                std::vector<CellPos> part = patch;
                std::erase_if(part, [&](CellPos cell) { return !region.contains(cell); });
                return part;
            };
            addRule(box, partIn(input), partIn(*output));
        }
        std::ranges::stable_sort(m_rules.rules, {}, [](const Rule& rule) { return std::pair(rule.box.y, rule.box.x); });
        giveKeys();
        return {};
    }

private:
    using Patterns = std::vector<TilePattern>;

    [[nodiscard]] tl::unexpected<Problem> tooLarge(const CellRect& box) const
    {
        return failure(Words::tr("the rule at {},{} is more than {} cells long, which is the limit", box.x, box.y,
                                 longestRuleSide),
                       m_rules.file);
    }

    [[nodiscard]] CellSet inputRegion() const
    {
        CellSet region = filledCells(m_layers.regions);
        region.add(filledCells(m_layers.inputRegions));
        if (m_layers.isLegacy())
            return region;
        for (const auto& index : m_layers.inputs) {
            for (const auto& target : index.second) {
                for (const InputLayer& input : target.second)
                    region.add(filledCells(input.cells));
            }
        }
        return region;
    }

    [[nodiscard]] Result<CellSet> outputRegion() const
    {
        CellSet region = filledCells(m_layers.regions);
        region.add(filledCells(m_layers.outputRegions));
        if (m_layers.regions || m_layers.outputRegions)
            return region;
        for (const OutputIndex& index : m_layers.outputs) {
            for (const OutputLayer& output : index.layers) {
                if (const auto* tiles = output.layer->as<TileLayer>()) {
                    region.add(filledCells(&tiles->cells));
                    continue;
                }
                for (const Object& object : output.layer->as<ObjectLayer>()->objects) {
                    const CellRect box = cellsUnder(m_rules.map.grid, object);
                    if (std::max(box.width, box.height) > longestRuleSide)
                        return tooLarge(box);
                    region.add(box);
                }
            }
        }
        return region;
    }

    std::optional<SpecialTile> meaningOf(Gid gid)
    {
        const auto [known, isNew] = m_meanings.try_emplace(withoutFlips(gid));
        const auto tile = isNew ? tileOf(m_rules.map, gid) : std::nullopt;
        const Tile* entry = tile ? tile->entry() : nullptr;
        if (!entry)
            return known->second;
        const Property* stated = findProperty(entry->properties, matchTypeProperty);
        if (!stated && !entry->className.empty()) {
            if (!m_project)
                m_project = loadProjectFor(m_rules.file).value;
            if (const CustomClass* type = m_project->findClass(entry->className, ClassUse::Tile))
                stated = findProperty(type->members, matchTypeProperty);
        }
        const auto name = std::ranges::find(matchTypeNames, stated ? valueText(stated->value) : "");
        if (name != matchTypeNames.end())
            known->second = static_cast<SpecialTile>(name - matchTypeNames.begin());
        return known->second;
    }

    /// What the special tile Other is other than.
    Patterns usedTiles(const std::vector<InputLayer>& inputs, const std::vector<CellPos>& cells)
    {
        std::set<TilePattern> used;
        for (const InputLayer& input : inputs) {
            for (const CellPos cell : input.isUnwanted ? std::span<const CellPos>() : cells) {
                const Gid gid = input.cells->at(cell);
                if (meaningOf(gid) == SpecialTile::Empty)
                    used.insert(TilePattern{});
                else if (gid != 0 && !meaningOf(gid))
                    used.insert({gid & input.compared, input.compared});
            }
        }
        return {used.begin(), used.end()};
    }

    /// Sets `ignores` if the cell holds the special tile Ignore.
    CellTest testAt(CellPos cell, std::size_t target, const std::vector<InputLayer>& inputs, const Patterns& used,
                    bool& ignores)
    {
        std::set<TilePattern> allowed;
        std::set<TilePattern> forbidden;
        bool negates = false;
        for (const InputLayer& input : inputs) {
            std::set<TilePattern>& named = input.isUnwanted ? forbidden : allowed;
            std::set<TilePattern>& opposite = input.isUnwanted ? allowed : forbidden;
            const Gid gid = input.cells->at(cell);
            const auto meaning = meaningOf(gid);
            if (meaning == SpecialTile::Empty || (gid == 0 && input.blankIsEmpty))
                named.insert(TilePattern{});
            else if (meaning == SpecialTile::NonEmpty)
                opposite.insert(TilePattern{});
            else if (meaning == SpecialTile::Other)
                opposite.insert(used.begin(), used.end());
            else if (gid != 0 && !meaning)
                named.insert({gid & input.compared, input.compared});
            negates = negates || meaning == SpecialTile::Negate;
            ignores = ignores || meaning == SpecialTile::Ignore;
        }
        if (m_layers.isLegacy() && allowed.empty() && std::ranges::none_of(inputs, &InputLayer::isUnwanted)) {
            forbidden.insert(used.begin(), used.end());
            forbidden.insert(TilePattern{});
        }
        if (negates)
            allowed.swap(forbidden);
        if (allowed.empty())
            return {target, false, {forbidden.begin(), forbidden.end()}};
        std::erase_if(allowed, [&](const TilePattern& wanted) {
            return std::ranges::any_of(forbidden, [&](const TilePattern& unwanted) {
                return (wanted.gid & unwanted.compared) == unwanted.gid && (unwanted.compared & ~wanted.compared) == 0;
            });
        });
        return {target, true, {allowed.begin(), allowed.end()}};
    }

    void addAlternatives(Rule& rule, const std::vector<CellPos>& cells)
    {
        for (const auto& index : m_layers.inputs) {
            std::vector<Condition> conditions;
            bool ignores = false;
            for (const auto& [target, inputs] : index.second) {
                const Patterns used = usedTiles(inputs, cells);
                for (const CellPos cell : cells) {
                    CellTest test = testAt(cell, target, inputs, used, ignores);
                    if (!test.isAmong && test.tiles.empty())
                        continue;
                    const auto [known, isNew] = m_tests.try_emplace(test, m_rules.tests.size());
                    if (isNew)
                        m_rules.tests.push_back(std::move(test));
                    conditions.push_back({cell, known->second});
                }
            }
            // Those that name their tiles fail most often, and so end a search soonest.
            std::ranges::stable_sort(conditions, std::greater(),
                                     [&](const Condition& each) { return m_rules.tests[each.test].isAmong; });
            if (ignores || !conditions.empty())
                rule.alternatives.push_back(std::move(conditions));
        }
    }

    Output outputOf(const OutputIndex& index, const std::vector<CellPos>& cells, const CellSet& region)
    {
        Output output{index.weight};
        for (const OutputLayer& from : index.layers) {
            if (from.lendsProperties)
                output.lenders.emplace_back(from.layer->id, from.target);
            if (const auto* tiles = from.layer->as<TileLayer>()) {
                for (const CellPos cell : cells) {
                    const Gid gid = tiles->cells.at(cell);
                    if (const auto meaning = meaningOf(gid); gid != 0)
                        output.cells.push_back({cell, from.target,
                                                !meaning                        ? gid
                                                : meaning == SpecialTile::Empty ? 0
                                                                                : leaveAlone});
                }
                continue;
            }
            for (const Object& object : from.layer->as<ObjectLayer>()->objects) {
                const CellRect box = cellsUnder(m_rules.map.grid, object);
                const CellSet covered = region.intersected(box);
                if (!covered.isEmpty())
                    output.objects.push_back({object.id, from.target});
                covered.forEach([&](CellPos cell) { output.cells.push_back({cell, from.target, leaveAlone}); });
            }
        }
        return output;
    }

    [[nodiscard]] bool feedsItself(const Rule& rule) const
    {
        std::map<std::size_t, CellRect> read;
        for (const auto& conditions : rule.alternatives) {
            for (const Condition& condition : conditions) {
                CellRect& box = read[m_rules.tests[condition.test].layer];
                box = box.united({condition.at.x, condition.at.y, 1, 1});
            }
        }
        bool feeds = false;
        rule.forEachOutput([&](const Output& output) {
            feeds = feeds || std::ranges::any_of(output.cells, [&](const OutputCell& cell) {
                        const auto box = read.find(cell.layer);
                        return cell.gid != leaveAlone && box != read.end() &&
                               box->second != CellRect{cell.at.x, cell.at.y, 1, 1};
                    });
        });
        return feeds && m_rules.matchesInOrder;
    }

    void addRule(const CellRect& box, const std::vector<CellPos>& input, const std::vector<CellPos>& output)
    {
        if (input.empty() || output.empty())
            return;
        Rule rule{.box = box, .input = boxRound(input), .options = m_defaults};
        for (const Object* area : m_layers.optionAreas) {
            if (cellsUnder(m_rules.map.grid, *area).intersected(box) != box)
                continue;
            applyRuleOptions(rule.options, area->properties);
            rule.name = area->name.empty() ? rule.name : area->name;
        }
        addAlternatives(rule, input);
        const CellSet region = CellSet::of(output);
        for (const OutputIndex& index : m_layers.outputs) {
            Output made = outputOf(index, output, region);
            if (index.name.empty() && !m_layers.isLegacy())
                rule.always = std::move(made);
            else if (index.weight > 0 && (m_layers.isLegacy() || !made.cells.empty()))
                rule.choices.push_back(std::move(made));
        }
        rule.feedsItself = feedsItself(rule);
        m_rules.extent = std::max({m_rules.extent, box.width, box.height});
        m_rules.rules.push_back(std::move(rule));
    }

    /// By the first tile that the rule puts and its layer, and by how many earlier rules put that one first too. Mirror
    /// images share their key, so that together they have their chance only once.
    void giveKeys()
    {
        std::map<std::uint32_t, std::uint32_t> seen;
        const auto mixed = [](std::uint32_t key, std::uint32_t more) { return (key ^ more) * 16777619U; };
        const Rule* previous = nullptr;
        for (Rule& rule : m_rules.rules) {
            const Output& first = rule.always.cells.empty() && !rule.choices.empty() ? rule.choices[0] : rule.always;
            const auto tile = first.cells.empty() ? std::nullopt : tileOf(m_rules.map, first.cells[0].gid);
            std::uint32_t key = tile ? static_cast<std::uint32_t>(tile->id) + 1 : 0;
            for (const char letter : first.cells.empty() ? "" : m_rules.layers[first.cells[0].layer].name)
                key = mixed(key, static_cast<unsigned char>(letter));
            const bool isMirrorImage =
                previous && previous->name == rule.name && rule.name.find(mirrorNote) != std::string::npos;
            rule.key = isMirrorImage ? previous->key : mixed(key, seen[key]++);
            previous = &rule;
        }
    }

    RuleMap& m_rules;
    RuleLayers m_layers;
    RuleOptions m_defaults;
    std::map<Gid, std::optional<SpecialTile>> m_meanings;
    std::map<CellTest, std::size_t> m_tests;
    std::optional<Project> m_project;
};

} // namespace

Result<RuleMap> compileRuleMap(Map map, const std::filesystem::path& file)
{
    RuleMap rules{file, std::move(map)};
    // Some rule maps name the special tiles by a path into their author's copy of Tiled.
    for (TilesetRef& used : rules.map.tilesets) {
        if (used.missing && used.file.path().filename() == std::filesystem::path(TilesetRef::builtInName).filename())
            std::tie(used.tileset, used.missing) = std::pair(specialTiles(), false);
    }
    if (const auto lost = std::ranges::find_if(rules.map.tilesets, &TilesetRef::missing);
        lost != rules.map.tilesets.end()) {
        rules.warnings.push_back({Severity::Warning,
                                  Words::tr("its tileset \"{}\" cannot be read, so its special tiles, if it has any, "
                                            "count as ordinary ones",
                                            lost->file.text()),
                                  "automapping", file});
    }
    return sortRuleLayers(rules)
        .and_then([&](RuleLayers layers) { return RuleCompiler(rules, std::move(layers)).compile(); })
        .map([&] { return std::move(rules); });
}

std::string titleOf(const RuleMap& rules, const Rule& rule)
{
    const std::string file = toUtf8(rules.file.filename());
    return rule.name.empty() ? Words::tr("the rule at {},{} of {}", rule.box.x, rule.box.y, file)
                             : Words::tr("\"{}\" of {}", rule.name, file);
}

} // namespace sightline::automap
