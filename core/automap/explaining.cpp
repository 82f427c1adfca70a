#include "core/automap/explaining.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/model/resolve.h"

namespace sightline::automap {
namespace {

/// How far round the cell the rules are tried, where their reach is not known. A farther cause is seldom.
constexpr int usualReach = 12;

std::string tileInWords(const std::vector<TilesetRef>& tilesets, Gid gid)
{
    const auto tile = tileOf(tilesets, gid);
    if (!tile)
        return gid == 0 ? Words::tr("no tile") : Words::tr("an unknown tile");
    return tile->flips == 0 ? Words::tr("tile {} of {}", tile->id, tile->tileset().name)
                            : Words::tr("tile {} of {}, flipped", tile->id, tile->tileset().name);
}

/// Watches one run, and keeps the last rule that wrote the cell and the one that came nearest to doing so.
class Explainer {
public:
    Explainer(const Map& map, const CellRect& area, const RunOptions& options, const std::string& layer, CellPos cell)
        : m_options(options), m_layer(layer), m_cell(cell), m_run(map, area, options)
    {
        m_run.watch = {layer, cell, [this](const Matcher& matcher, const Rule& rule) { consider(matcher, rule); },
                       [this](const RuleMap& rules, const Rule& rule, Gid gid) {
                           m_maker = {titleOf(rules, rule), rules.file, rule.name, rule.box, m_looksAt[&rule]};
                           m_made = gid;
                       }};
    }

    /// `shown` is the layer's name in the map, and `present` what the cell holds.
    Explanation explain(const RuleSet& rules, const std::string& shown, Gid present)
    {
        for (const auto& ruleMap : rules) {
            if (const Status done = m_run.apply(*ruleMap); !done)
                return {done.error().message};
        }
        if (!m_maker) {
            m_nearest.text = m_nearest.text.empty()
                                 ? Words::tr("No rule puts a tile on \"{}\" here.", shown)
                                 : Words::tr("No rule puts a tile on \"{}\" here. {}", shown, m_nearest.text);
            return m_nearest;
        }
        const std::string& title = m_maker->text;
        if (m_made != present)
            m_maker->text =
                Words::tr("Not applied yet: on \"{}\", {} would put {} here.", shown, title, inWords(m_made));
        else if (m_made == 0)
            m_maker->text = Words::tr("On \"{}\", this cell is kept empty by {}.", shown, title);
        else
            m_maker->text = Words::tr("On \"{}\", this tile is made by {}.", shown, title);
        return *m_maker;
    }

private:
    [[nodiscard]] std::string inWords(Gid gid) { return tileInWords(m_run.sheet().binding().tilesets(), gid); }

    std::string whyItFails(const Matcher& matcher, const Condition& condition, CellPos cell)
    {
        const CellTest& test = matcher.test(condition.test);
        const Plane& plane = *matcher.plane(test.layer);
        const std::string& name =
            m_options.readInstead.contains(plane.name) ? m_options.readInstead.at(plane.name) : plane.name;
        const Gid found = matcher.read(test.layer, cell);
        if (found == nowhere)
            return Words::tr("it would reach outside the map, and its rule map has no MatchOutsideMap");
        if (plane.layer == LayerId::None && plane.version() == 0 && !m_options.startBlank.contains(plane.name))
            return Words::tr("it reads the layer \"{}\", which the map lacks", name);
        if (!test.isAmong && found == 0)
            return Words::tr("it wants a tile at {},{} on \"{}\"", cell.x, cell.y, name);
        if (test.isAmong && test.tiles.size() == 1) {
            return Words::tr("it wants {} at {},{} on \"{}\", and finds {}", inWords(test.tiles[0].gid), cell.x, cell.y,
                             name, inWords(found));
        }
        return Words::tr("it does not take {} at {},{} on \"{}\"", inWords(found), cell.x, cell.y, name);
    }

    [[nodiscard]] std::string whyItIsSkipped(const Matcher& matcher, const Rule& rule, CellPos position,
                                             std::size_t layer) const
    {
        if (rule.options.isDisabled)
            return Words::tr("it is switched off");
        if (!isOnRulesGrid(rule, position))
            return Words::tr("it is tried only every {} columns and {} rows", rule.options.modulo.x,
                             rule.options.modulo.y);
        if (!winsItsChance(rule, position, m_options.seed))
            return Words::tr("its chance of {}% did not come up",
                             formatNumber(std::round(rule.options.probability * 100)));
        if (matcher.plane(layer)->isLocked && !rule.options.ignoresLock)
            return Words::tr("the layer is locked");
        if (!matcher.positionsOver(rule, {position.x, position.y, 1, 1}).contains(position))
            return Words::tr("it would reach outside the map, and its rule map has no MatchOutsideMap");
        return rule.options.noOverlap ? Words::tr("it would overlap what it has put already")
                                      : Words::tr("it drew another of its outputs");
    }

    void considerAt(const Matcher& matcher, const Rule& rule, const OutputCell& output)
    {
        const CellPos position = matcher.positionPutting(rule, output.at, m_cell);
        for (const std::vector<Condition>& conditions : rule.alternatives) {
            const auto fails = [&](const Condition& each) {
                return !matcher.passes(
                    each.test, matcher.read(matcher.test(each.test).layer, matcher.place(rule, each.at, position)));
            };
            const std::ptrdiff_t misses = std::ranges::count_if(conditions, fails);
            const std::pair rank(misses, misses - std::ssize(conditions));
            if (misses > 0 && rank >= m_rankOfNearest)
                continue;
            CellSet cells;
            for (const Condition& each : conditions)
                cells.add(matcher.place(rule, each.at, position));
            if (misses == 0)
                m_looksAt[&rule] = cells;
            if (rank >= m_rankOfNearest)
                continue;
            m_rankOfNearest = rank;
            m_nearest = {{}, matcher.rules().file, rule.name, rule.box, std::move(cells)};
            const std::string title = titleOf(matcher.rules(), rule);
            if (const auto first = std::ranges::find_if(conditions, fails); first != conditions.end()) {
                const CellPos misfit = matcher.place(rule, first->at, position);
                m_nearest.misfit = misfit;
                m_nearest.text = Words::tr("The nearest is {}, but {}.", title, whyItFails(matcher, *first, misfit));
            } else {
                m_nearest.text = Words::tr("The cells fit {}, but {}.", title,
                                           whyItIsSkipped(matcher, rule, position, output.layer));
            }
        }
    }

    void consider(const Matcher& matcher, const Rule& rule)
    {
        std::set<CellPos> tried;
        rule.forEachOutput([&](const Output& output) {
            for (const OutputCell& cell : output.cells) {
                if (cell.gid != leaveAlone && matcher.rules().layers[cell.layer].name == m_layer &&
                    tried.insert(cell.at).second)
                    considerAt(matcher, rule, cell);
            }
        });
    }

    const RunOptions& m_options;
    std::string m_layer;
    CellPos m_cell;
    Run m_run;
    std::map<const Rule*, CellSet> m_looksAt;
    std::optional<Explanation> m_maker; ///< Its text is only the rule's title.
    Gid m_made = 0;
    Explanation m_nearest;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> m_rankOfNearest{std::numeric_limits<std::ptrdiff_t>::max(), 0};
};

Explanation saying(const Problem& problem)
{
    return {Words::tr("The rules cannot run: {}.", describeBriefly(problem))};
}

Explanation explainLive(const Map& map, const Layer& layer, CellPos cell, const Surroundings& round)
{
    if (markedCells(layer, Mark::Kept).contains(cell))
        return {Words::tr("On \"{}\", this cell is as it was before the layer was live, until you paint near it.",
                          layer.name)};
    if (markedCells(layer, Mark::HandPainted).contains(cell))
        return {Words::tr(
            "On \"{}\", this cell is painted by hand, so the rules leave it alone. Rules ▸ Give Cells Back ends that.",
            layer.name)};
    const Result<LivePlan> plan = planLiveLayer(map, layer.id, round);
    if (!plan)
        return saying(plan.error());
    const CellRect area = plan->reach || map.grid.infinite
                              ? grownRect({cell.x, cell.y, 1, 1}, plan->reach.value_or(usualReach))
                              : wholeArea(map);
    return Explainer(map, area, plan->options, plan->output, cell)
        .explain(plan->rules, layer.name, layer.as<TileLayer>()->cells.at(cell));
}

} // namespace

Explanation explainCell(const Map& map, LayerId asked, CellPos cell, const Surroundings& round,
                        const RunOptions& options)
{
    if (!map.grid.infinite && !wholeArea(map).contains(cell))
        return {Words::tr("That is outside the map.")};
    const Result<RuleSet> rules = round.library.loadFor(round.file);
    std::vector<std::string> written;
    for (const auto& ruleMap : rules.value_or(RuleSet())) {
        for (const TargetLayer& layer : ruleMap->layers) {
            if (layer.isWritten && !layer.holdsObjects)
                written.push_back(layer.name);
        }
    }
    const Layer* chosen = nullptr;
    const Layer* current = map.findLayer(asked);
    using Rank = std::array<bool, 4>;
    Rank best{};
    map.forEachLayer([&](const Layer& layer) {
        const auto* tiles = layer.as<TileLayer>();
        if (!tiles || (!liveSettingsOf(layer) && std::ranges::count(written, layer.name) == 0))
            return;
        const auto live = liveSettingsOf(layer);
        const Rank rank{live && current && (live->source == current->name || &layer == current), &layer == current,
                        tiles->cells.at(cell) != 0 && layer.visible, live.has_value()};
        if (rank >= best)
            std::tie(best, chosen) = std::pair(rank, &layer);
    });
    if (chosen && liveSettingsOf(*chosen))
        return explainLive(map, *chosen, cell, round);
    if (!rules || written.empty())
        return rules ? Explanation{Words::tr("The rules put objects, and no tiles.")} : saying(rules.error());
    const std::string& name = chosen ? chosen->name : written.front();
    return Explainer(map, grownRect({cell.x, cell.y, 1, 1}, usualReach), options, name, cell)
        .explain(*rules, name, chosen ? chosen->as<TileLayer>()->cells.at(cell) : 0);
}

} // namespace sightline::automap
