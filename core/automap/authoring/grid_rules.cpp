#include "core/automap/authoring/grid_rules.h"

#include "core/automap/rules/object_cells.h"
#include "core/automap/run/tile_binding.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/lattice.h"
#include "core/io/special_tiles.h"
#include "core/model/resolve.h"

#include <fmt/format.h>

#include <set>

namespace sightline::automap {
namespace {

constexpr std::string_view ruleNameStart = "Rule ";
/// Rules stand side by side until their row is this wide.
constexpr int rowWidth = 48;

/// The name of a rule's rectangle, which is all that says how it is mirrored.
std::string nameOfGridRule(std::size_t index, bool mirrorsX, bool mirrorsY)
{
    return fmt::format("{}{}{}{}", ruleNameStart, index + 1, mirrorsX || mirrorsY ? mirrorNote : "",
                       mirrorsX && mirrorsY ? "x and y"
                       : mirrorsX           ? "x"
                       : mirrorsY           ? "y"
                                            : "");
}

CellPos mirroredStep(const Grid& grid, CellPos step, bool inX, bool inY)
{
    const Projection projection(grid);
    if (!projection.isStaggered() && grid.orientation != Orientation::Isometric)
        return {inX ? -step.x : step.x, inY ? -step.y : step.y};
    const Point middle = projection.cellCenter({});
    const Point away = projection.cellCenter(step) - middle;
    return projection.cellAt(middle + Point{inX ? -away.x : away.x, inY ? -away.y : away.y});
}

/// The rule and its mirror images. The rule itself is last, since in a rule map a later one overwrites an earlier.
std::vector<GridRule> copiesOf(const GridRule& rule, const Grid& grid)
{
    std::vector<GridRule> copies;
    for (int turn = 3; turn >= 0; --turn) {
        const bool inX = (turn & 1) != 0;
        const bool inY = (turn & 2) != 0;
        if ((inX && !rule.mirrorsX) || (inY && !rule.mirrorsY))
            continue;
        GridRule& copy = copies.emplace_back(rule);
        copy.wants.clear();
        for (const auto& [step, want] : rule.wants)
            copy.wants.emplace(mirroredStep(grid, step, inX, inY), want);
        for (Variant& variant : copy.variants)
            variant.gid ^= variant.gid == 0 ? 0 : (inX ? flipHorizontal : 0) | (inY ? flipVertical : 0);
    }
    return copies;
}

class RuleMapWriter {
public:
    RuleMapWriter(const GridRules& rules, Map& map)
        : m_rules(rules), m_map(map), m_step(Projection(rules.grid).isStaggered() ? 2 : 1)
    {}

    void write()
    {
        chooseTilesets();
        for (std::size_t index = m_rules.rules.size(); index-- > 0;)
            place(m_rules.rules[index], index);

        m_map.grid = m_rules.grid;
        m_map.grid.infinite = false;
        m_map.grid.width = std::max(m_width, 1) + 1;
        m_map.grid.height = std::max(m_bottom, 1) + 1;
        m_map.properties = {{m_rules.repeatsEdge ? "OverflowBorder" : "MatchOutsideMap", PropertyType::Bool, true}};
        if (m_rules.acrossSeams)
            setProperty(m_map.properties, {std::string(acrossSeamsOption), PropertyType::Bool, true});
        addLayers();
    }

private:
    /// Only those that the rules use, after the special tiles.
    void chooseTilesets()
    {
        std::set<const TilesetRef*> used;
        const auto note = [&](Gid gid) {
            if (const auto tile = tileOf(m_rules.tilesets, gid))
                used.insert(tile->owner);
        };
        for (const GridRule& rule : m_rules.rules) {
            for (const auto& want : rule.wants)
                std::ranges::for_each(want.second.tiles, note);
            for (const Variant& variant : rule.variants)
                note(variant.gid);
        }
        const std::vector<TilesetRef> old = std::exchange(m_map.tilesets, {});
        Gid next = 1;
        const auto add = [&](const TilesetRef& wanted) {
            const auto known =
                std::ranges::find_if(old, [&](const TilesetRef& each) { return areSameTiles(each, wanted); });
            TilesetRef& added = m_map.tilesets.emplace_back(known == old.end() ? wanted : *known);
            added.origin = known == old.end() ? Origin() : added.origin;
            added.firstGid = next;
            next += static_cast<Gid>(wanted.tileset->idCount() > 0 ? wanted.tileset->idCount() : 1 << 14);
            return added.firstGid;
        };
        add(specialTilesRef());
        for (const TilesetRef* tileset : used)
            m_firstGids.emplace(tileset, add(*tileset));
    }

    [[nodiscard]] static Gid special(SpecialTile tile) { return 1 + static_cast<Gid>(tile); }

    [[nodiscard]] Gid written(Gid gid) const
    {
        const auto tile = tileOf(m_rules.tilesets, gid);
        return tile ? (m_firstGids.at(tile->owner) + static_cast<Gid>(tile->id)) | tile->flips
                    : special(SpecialTile::Empty);
    }

    /// On a staggered map the middle must lie as cell 0,0 does.
    [[nodiscard]] int aligned(int coordinate) const { return (coordinate + m_step - 1) / m_step * m_step; }

    static void stack(std::vector<TileGrid>& layers, CellPos cell, std::size_t depth, Gid gid)
    {
        layers.resize(std::max(layers.size(), depth + 1));
        layers[depth].set(cell, gid);
    }

    void draw(const GridRule& rule, CellPos middle, const CellRect& box)
    {
        // Ignore joins the rule's cells into one patch, and gives all its copies one size.
        CellSet(movedRect(box, middle)).forEach([&](CellPos cell) {
            stack(m_wanted, cell, 0, special(SpecialTile::Ignore));
        });
        for (const auto& [step, want] : rule.wants) {
            if (want == Want::anyTile()) {
                stack(m_wanted, middle + step, 0, special(SpecialTile::NonEmpty));
                continue;
            }
            for (std::size_t depth = 0; depth < want.tiles.size(); ++depth)
                stack(want.isAmong ? m_wanted : m_unwanted, middle + step, depth, written(want.tiles[depth]));
        }
        if (rule.variants.size() < 2)
            return m_only.set(middle,
                              rule.variants.empty() ? special(SpecialTile::Ignore) : written(rule.variants[0].gid));
        // A weight belongs to a layer, so each weight has layers of its own.
        std::map<double, std::size_t> depths;
        for (const Variant& variant : rule.variants)
            stack(m_drawn[variant.weight], middle, depths[variant.weight]++, written(variant.gid));
    }

    void place(const GridRule& rule, std::size_t index)
    {
        const std::vector<GridRule> copies = copiesOf(rule, m_rules.grid);
        CellRect box{0, 0, 1, 1};
        for (const GridRule& copy : copies) {
            for (const auto& want : copy.wants)
                box = box.united({want.first.x, want.first.y, 1, 1});
        }
        const int pitch = aligned(box.width + 1);
        const int count = static_cast<int>(copies.size());
        // Rules run by their tops, and then from the left, so a rule that must start lower begins a new row.
        if (m_corner.x > 1 &&
            (m_corner.x + pitch * count > rowWidth || aligned(m_corner.y - box.y) + box.y != m_corner.y))
            m_corner = {1, m_bottom + 1};
        const CellPos first{aligned(m_corner.x - box.x), aligned(m_corner.y - box.y)};
        for (int copy = 0; copy < count; ++copy)
            draw(copies[static_cast<std::size_t>(copy)], first + CellPos{pitch * copy, 0}, box);
        const CellRect all{first.x + box.x, first.y + box.y, pitch * (count - 1) + box.width, box.height};
        m_corner = {all.right() + 1, all.y};
        m_width = std::max(m_width, all.right());
        m_bottom = std::max(m_bottom, all.bottom());
        addOptions(rule, index, all, {box.x, box.y});
    }

    /// `position` is the step from the middle to the corner that ModX and ModY count by.
    void addOptions(const GridRule& rule, std::size_t index, const CellRect& cells, CellPos position)
    {
        const Point pitch = (cornerOfCell(m_rules.grid, {2, 2}) - cornerOfCell(m_rules.grid, {})) * 0.5;
        Object area{.id = ObjectId{static_cast<int>(index) + 1},
                    .name = nameOfGridRule(index, rule.mirrorsX, rule.mirrorsY),
                    .position = {cells.x * pitch.x, cells.y * pitch.y},
                    .size = {cells.width * pitch.x, cells.height * pitch.y}};
        if (!rule.isOn)
            setProperty(area.properties, {"Disabled", PropertyType::Bool, true});
        const CellPos offset = wrappedInto({0, 0, rule.every.x, rule.every.y}, rule.from + position);
        for (const auto& [name, value, usual] :
             {std::tuple("ModX", rule.every.x, 1), std::tuple("ModY", rule.every.y, 1),
              std::tuple("OffsetX", offset.x, 0), std::tuple("OffsetY", offset.y, 0)}) {
            if (value != usual)
                setProperty(area.properties, {name, PropertyType::Int, std::int64_t{value}});
        }
        if (rule.chance < 1)
            setProperty(area.properties, {"Probability", PropertyType::Float, rule.chance});
        m_areas.append(std::move(area));
    }

    void addLayers()
    {
        m_map.layers.clear();
        m_map.nextLayerId = 1;
        m_map.nextObjectId = static_cast<int>(m_rules.rules.size()) + 1;
        const auto add = [&](std::string name) -> Layer& {
            Layer& layer = m_map.layers.emplace_back();
            layer.name = std::move(name);
            layer.id = m_map.takeLayerId();
            return layer;
        };
        const auto addTiles = [&](std::string_view role, const std::string& name, const TileGrid& cells) -> Layer& {
            Layer& layer = add(fmt::format("{}_{}", role, name));
            layer.content = TileLayer{{0, 0, m_map.grid.width, m_map.grid.height}, cells};
            return layer;
        };
        m_wanted.resize(std::max<std::size_t>(m_wanted.size(), 1));
        for (const TileGrid& cells : m_wanted)
            addTiles("input", m_rules.source, cells);
        for (const TileGrid& cells : m_unwanted)
            addTiles("inputnot", m_rules.source, cells);
        addTiles("output", m_rules.target, m_only);
        int number = 0;
        // The heaviest first, which is the order in which a rule lists its variants.
        for (auto drawn = m_drawn.rbegin(); drawn != m_drawn.rend(); ++drawn) {
            for (const TileGrid& cells : drawn->second) {
                Layer& layer = addTiles(fmt::format("output{}", ++number), m_rules.target, cells);
                if (drawn->first != 1)
                    setProperty(layer.properties, {"Probability", PropertyType::Float, drawn->first});
            }
        }
        add("rule_options").content = ObjectLayer{m_areas};
    }

    const GridRules& m_rules;
    Map& m_map;
    int m_step;
    std::map<const TilesetRef*, Gid> m_firstGids;
    std::vector<TileGrid> m_wanted;
    std::vector<TileGrid> m_unwanted;
    TileGrid m_only;
    std::map<double, std::vector<TileGrid>> m_drawn;
    ObjectList m_areas;
    CellPos m_corner{1, 1};
    int m_width = 0;
    int m_bottom = 0;
};

/// Whether someone has given the rule map a layer, an option or a stray tile that writing it again would lose.
bool hasAdditions(const RuleMap& ruleMap)
{
    const auto isUsualOption = [](const Property& option) {
        return option.name == "OverflowBorder" || option.name == "MatchOutsideMap" || option.name == acrossSeamsOption;
    };
    CellSet ofRules;
    for (const Rule& rule : ruleMap.rules)
        ofRules.add(rule.box);
    const auto isUsualLayer = [&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        if (!tiles)
            return layer.name == "rule_options";
        CellSet strays = CellSet::differing(tiles->cells, {});
        strays.remove(ofRules);
        return (layer.name.starts_with("input") || layer.name.starts_with("output")) && strays.isEmpty() &&
               std::ranges::all_of(layer.properties, [](const Property& each) {
                   return each.name == "Probability" && parseNumber(valueText(each.value)) > 0;
               });
    };
    return ruleMap.layers.size() != 2 || ruleMap.border == Border::Forbidden || !ruleMap.warnings.empty() ||
           !std::ranges::all_of(ruleMap.map.properties, isUsualOption) ||
           !std::ranges::all_of(ruleMap.map.layers, isUsualLayer);
}

/// Nothing if a `GridRule` cannot say what the rule does.
std::optional<GridRule> gridRuleOf(const RuleMap& ruleMap, const Rule& rule, const GidTranslator& translated)
{
    std::vector<const Output*> outputs;
    rule.forEachOutput([&](const Output& output) {
        if (!output.cells.empty())
            outputs.push_back(&output);
    });
    if (rule.alternatives.size() != 1 || outputs.empty() || (outputs.size() > 1 && outputs[0] == &rule.always))
        return std::nullopt;
    const CellPos middle = outputs[0]->cells[0].at;
    GridRule result{.chance = rule.options.probability,
                    .every = rule.options.modulo,
                    .from = wrappedInto({0, 0, rule.options.modulo.x, rule.options.modulo.y},
                                        rule.options.offset + middle - rule.position()),
                    .isOn = !rule.options.isDisabled};
    for (const Output* output : outputs) {
        if (output->cells.size() != 1 || output->cells[0].at != middle)
            return std::nullopt;
        if (output->cells[0].gid != leaveAlone)
            result.variants.push_back({translated(output->cells[0].gid), output->weight});
    }
    for (const Condition& condition : rule.alternatives[0]) {
        const CellPos step = Lattice(ruleMap.map.grid).carried(condition.at, middle, {});
        const CellTest& test = ruleMap.tests[condition.test];
        Want& want = result.wants[step] = {test.isAmong};
        for (const TilePattern& tile : test.tiles)
            want.tiles.push_back(translated(tile.gid));
        std::ranges::sort(want.tiles);
        if (want.tiles.empty() ||
            std::ranges::any_of(test.tiles, [](const TilePattern& tile) { return tile.compared != ~Gid{0}; }))
            return std::nullopt;
    }
    return result;
}

} // namespace

int radiusOf(const GridRule& rule)
{
    int radius = 1;
    for (const auto& want : rule.wants)
        radius = std::max({radius, std::abs(want.first.x), std::abs(want.first.y)});
    return radius;
}

GridRules blankGridRules(const Map& map, std::string source, std::string target)
{
    return {map.grid, map.tilesets, std::move(source), std::move(target)};
}

void writeGridRules(const GridRules& rules, Map& ruleMap)
{
    RuleMapWriter(rules, ruleMap).write();
}

Map ruleMapOf(const GridRules& rules)
{
    Map map;
    writeGridRules(rules, map);
    return map;
}

Result<GridRules> readGridRules(const RuleMap& ruleMap, const Map& map)
{
    const std::string name = toUtf8(ruleMap.file.filename());
    const auto holdsMore = [&] {
        return failure(Words::tr("{} holds more than the grid can show, so it is edited as a map.", name));
    };
    const auto read = std::ranges::find_if(ruleMap.layers, &TargetLayer::isRead);
    const auto written = std::ranges::find_if(ruleMap.layers, &TargetLayer::isWritten);
    if (read == written || written->holdsObjects || hasAdditions(ruleMap))
        return holdsMore();

    TileBinding binding(map.tilesets);
    std::vector<TilesetRef> ordinary = ruleMap.map.tilesets;
    std::erase_if(ordinary, [](const TilesetRef& each) { return each.isBuiltIn(); });
    const GidTranslator translated = binding.translatorFor(ordinary);
    GridRules rules{
        ruleMap.map.grid,          binding.tilesets(), read->name, written->name, {}, ruleMap.border == Border::Nearest,
        ruleMap.matchesAcrossSeams};

    // A rule's mirror images come just before it, and must still be just that.
    for (auto rule = ruleMap.rules.rbegin(); rule != ruleMap.rules.rend();) {
        auto found = gridRuleOf(ruleMap, *rule, translated);
        const auto refuse = [&] {
            return failure(
                Words::tr("The grid cannot show {}, so that file is edited as a map.", titleOf(ruleMap, *rule)));
        };
        if (!found || radiusOf(*found) > widestRadius || rule->options.noOverlap || rule->options.ignoresLock)
            return refuse();
        const std::size_t index = rules.rules.size();
        const bool mirrorsBoth = rule->name == nameOfGridRule(index, true, true);
        found->mirrorsX = mirrorsBoth || rule->name == nameOfGridRule(index, true, false);
        found->mirrorsY = mirrorsBoth || rule->name == nameOfGridRule(index, false, true);
        if (rule->name != nameOfGridRule(index, found->mirrorsX, found->mirrorsY))
            return refuse();
        const std::vector<GridRule> copies = copiesOf(*found, rules.grid);
        if (ruleMap.rules.rend() - rule < std::ssize(copies))
            return refuse();
        for (auto copy = copies.rbegin(); copy != copies.rend(); ++copy, ++rule) {
            const auto stored = gridRuleOf(ruleMap, *rule, translated);
            if (!stored || stored->wants != copy->wants || stored->variants != copy->variants)
                return refuse();
        }
        rules.rules.push_back(std::move(*found));
    }
    if (ruleMap.map.objectCount() != rules.rules.size())
        return holdsMore();
    return rules;
}

std::optional<std::size_t> indexOfGridRule(std::string_view name)
{
    name = name.substr(0, name.find(mirrorNote));
    const auto number =
        name.starts_with(ruleNameStart) ? parseInteger(name.substr(ruleNameStart.size())) : std::nullopt;
    return number && *number > 0 ? std::optional(static_cast<std::size_t>(*number - 1)) : std::nullopt;
}

} // namespace sightline::automap
