#include "core/automap/live/following.h"

#include "core/cells/painting.h"
#include "core/model/change_set.h"
#include "core/model/gone.h"

namespace sightline::automap {
namespace {

const TileGrid& cellsOrNone(const Layer* layer)
{
    static const TileGrid none;
    return layer && layer->as<TileLayer>() ? layer->as<TileLayer>()->cells : none;
}

/// The tiles that the rules may put on the layer, and the empty cell.
std::set<Gid> paletteOf(const Map& map, const LivePlan& plan)
{
    std::set<Gid> palette{0};
    TileBinding binding(map.tilesets);
    for (const auto& rules : plan.rules) {
        const GidTranslator translated = binding.translatorFor(rules->map.tilesets);
        const auto take = [&](const Output& output) {
            for (const OutputCell& cell : output.cells) {
                if (cell.gid != leaveAlone && rules->layers[cell.layer].name == plan.output)
                    palette.insert(translated(cell.gid));
            }
        };
        for (const Rule& rule : rules->rules)
            rule.forEachOutput(take);
    }
    return palette;
}

bool renumbersTiles(const Map& before, const Map& after)
{
    return std::ranges::any_of(before.tilesets, [&](const TilesetRef& old) {
        const std::size_t index = after.indexOf(old.id());
        return index == after.tilesets.size() || after.tilesets[index].firstGid != old.firstGid ||
               after.tilesets[index].formerColumns != old.formerColumns;
    });
}

/// A live layer goes on being made from a layer that gets another name.
void followRenamedSources(const Map& before, Map& after, const Surroundings& round)
{
    for (const LayerId id : liveLayersOf(before)) {
        Layer* layer = after.findLayer(id);
        auto settings = layer ? liveSettingsOf(*layer) : std::nullopt;
        if (!settings || settings != liveSettingsOf(*before.findLayer(id)))
            continue;
        before.forEachLayer([&](const Layer& old) {
            const Layer* now = after.findLayer(old.id);
            if (!now || now->name == old.name || findTargetLayer(before, old.name) != &old)
                return;
            const Result<LivePlan> plan = planLiveLayer(before, id, round);
            if (plan && sourcesOf(plan->rules).size() == 1 &&
                old.name == (settings->source.empty() ? sourcesOf(plan->rules).front() : settings->source))
                setLiveSettings(*layer, LiveSettings{settings->rules, now->name});
        });
    }
}

/// One live layer, on its way from one state of the map to the next.
class LayerFollower {
public:
    LayerFollower(const Map& before, Map& after, LayerId id, Author author)
        : m_before(before), m_after(after), m_id(id), m_author(author), m_old(before.findLayer(id))
    {
        if (m_old && !liveSettingsOf(*m_old))
            m_old = nullptr;
        if (m_old)
            m_painted = CellSet::differing(cellsOrNone(m_old), cellsOrNone(&layer()));
    }

    /// Without rules, all that the user paints on this layer alone is painted by hand.
    Status followWithoutRules()
    {
        const bool isPlainPainting =
            notesHandPainting() && m_before.grid == m_after.grid && compare(m_before, m_after).cells.size() == 1;
        return isPlainPainting ? setPaintedByHand(m_after, m_id, m_painted, true) : Status();
    }

    Status follow(const LivePlan& plan, const Surroundings& round)
    {
        const std::optional<std::vector<std::string>> formerSources = sourcesBefore(plan, round);
        CellSet changed;
        for (std::size_t at = 0; formerSources && at < plan.sources.size(); ++at) {
            const Layer* was = findTargetLayer(m_before, (*formerSources)[at]);
            const Layer* now = findTargetLayer(m_after, plan.sources[at]);
            // A source that has gone, or lost its name, does not take the art with it.
            if (now)
                changed.add(CellSet::differing(cellsOrNone(was), cellsOrNone(now)));
        }
        const bool isAllNew = !formerSources || m_before.grid != m_after.grid || seedOf(m_before) != seedOf(m_after);
        CellSet region = isAllNew ? wholeRegion(m_after, plan) : regionReachedBy(changed, m_after, plan);
        // A stroke may clear up beside itself. What reaches farther must not erase a tile that may be someone's work.
        if (m_author == Author::Outside || isAllNew || !plan.reach)
            region.remove(foreignCells(m_after, plan, region));
        if (m_old && !keepsItsMarks()) {
            CellSet released = markedCells(*m_old);
            released.remove(markedCells(layer()));
            region.add(released.intersected(paintableArea(m_after.grid, *layer().as<TileLayer>())));
        }
        if (notesHandPainting()) {
            region.add(m_painted);
            if (Status noted = noteHandPainting(plan, isAllNew || !changed.isEmpty()); !noted)
                return noted;
        } else if (m_author == Author::User) {
            CellSet carried = m_painted;
            carried.remove(foreignCells(m_after, plan, m_painted));
            region.add(carried);
        }
        if (m_old && keepsItsMarks(keptProperty))
            releaseKeptCells(changed, plan, region);
        return region.isEmpty() ? Status() : remake(m_after, plan, std::move(region));
    }

private:
    [[nodiscard]] Layer& layer() const { return *m_after.findLayer(m_id); }

    /// The names that the plan's sources had before. Nothing if the layer was made in another way then.
    [[nodiscard]] std::optional<std::vector<std::string>> sourcesBefore(const LivePlan& plan,
                                                                        const Surroundings& round) const
    {
        if (!m_old)
            return std::nullopt;
        if (liveSettingsOf(*m_old) == liveSettingsOf(layer()) && m_old->name == layer().name)
            return plan.sources;
        const Result<LivePlan> former = planLiveLayer(m_before, m_id, round);
        if (!former || former->rules != plan.rules || former->output != plan.output ||
            former->sources.size() != plan.sources.size())
            return std::nullopt;
        return former->sources;
    }

    [[nodiscard]] bool keepsItsMarks(std::string_view property) const
    {
        return propertyOr(m_old->properties, property, "") == propertyOr(layer().properties, property, "");
    }
    [[nodiscard]] bool keepsItsMarks() const
    {
        return keepsItsMarks(handPaintedProperty) && keepsItsMarks(keptProperty);
    }

    /// An edit that has seen to the marks itself, as a resize does, knows best.
    [[nodiscard]] bool notesHandPainting() const
    {
        return m_author == Author::User && !m_painted.isEmpty() && keepsItsMarks() &&
               !renumbersTiles(m_before, m_after);
    }

    /// Those of the painted cells that hold another tile than the rules make.
    [[nodiscard]] Result<CellSet> cellsUnlikeRules(const LivePlan& plan) const
    {
        return madeCells(m_after, plan, m_painted).map([&](const TileGrid& made) {
            TileGrid restored = cellsOrNone(&layer());
            copyRegion(made, m_painted, restored);
            return CellSet::differing(cellsOrNone(&layer()), restored);
        });
    }

    /// An edit that changes the sources too, as a stamp of several layers does, only carries the rules' own tiles
    /// along.
    Status noteHandPainting(const LivePlan& plan, bool changesSources)
    {
        const Result<CellSet> byHand = changesSources ? foreignCells(m_after, plan, m_painted) : cellsUnlikeRules(plan);
        if (!byHand)
            return failure(byHand.error());
        return setPaintedByHand(m_after, m_id, m_painted, false).and_then([&] {
            return setPaintedByHand(m_after, m_id, *byHand, true);
        });
    }

    /// Those near a change of the source join `region`.
    void releaseKeptCells(const CellSet& changed, LivePlan plan, CellSet& region)
    {
        if (changed.isEmpty() || !findProperty(layer().properties, keptProperty))
            return;
        constexpr int usualReach = 3;
        plan.reach = plan.reach.value_or(usualReach);
        CellSet kept = markedCells(layer(), Mark::Kept);
        const CellSet released = regionReachedBy(changed, m_after, plan).intersected(kept);
        if (released.isEmpty())
            return;
        kept.remove(released);
        setMarkedCells(layer(), Mark::Kept, kept);
        region.add(released);
    }

    const Map& m_before;
    Map& m_after;
    LayerId m_id;
    Author m_author;
    const Layer* m_old;
    CellSet m_painted;
};

bool mayConcernLiveLayers(const Map& before, const Map& after)
{
    bool differs = before.grid != after.grid || seedOf(before) != seedOf(after);
    std::size_t count = 0;
    after.forEachLayer([&](const Layer& layer) {
        const Layer* old = layer.as<TileLayer>() ? before.findLayer(layer.id) : &layer;
        count += layer.as<TileLayer>() ? 1 : 0;
        differs = differs || !old || old->name != layer.name || old->properties != layer.properties ||
                  cellsOrNone(old) != cellsOrNone(&layer);
    });
    before.forEachLayer([&](const Layer& layer) { count -= layer.as<TileLayer>() ? 1 : 0; });
    return differs || count != 0;
}

} // namespace

CellSet foreignCells(const Map& map, const LivePlan& plan, const CellSet& cells)
{
    CellSet foreign;
    const std::set<Gid> palette = cells.isEmpty() ? std::set<Gid>() : paletteOf(map, plan);
    const TileGrid& tiles = cellsOrNone(map.findLayer(plan.layer));
    for (const auto& [corner, mask] : cells.chunks()) {
        const Chunk* chunk = tiles.chunkAt(corner);
        Gid lastUsual = 0;
        CellSet::forEachIn(corner, chunk ? mask : CellSet::Mask(), [&](CellPos cell) {
            if (const Gid gid = (*chunk)[indexInChunk(cell)]; gid == lastUsual || palette.contains(gid))
                lastUsual = gid;
            else
                foreign.add(cell);
        });
    }
    return foreign;
}

Status followChange(const Map& before, Map& after, const Surroundings& round, Author author)
{
    if (liveLayersOf(after).empty() || !mayConcernLiveLayers(before, after))
        return {};
    followRenamedSources(before, after, round);
    for (const Result<LivePlan>& plan : planLiveLayers(after, round)) {
        LayerFollower follower(before, after, plan ? plan->layer : plan.error().layer, author);
        if (Status done = plan ? follower.follow(*plan, round) : follower.followWithoutRules(); !done)
            return done;
    }
    return {};
}

Status setPaintedByHand(Map& map, LayerId id, const CellSet& cells, bool byHand)
{
    Layer* layer = map.findLayer(id);
    if (!layer || !liveSettingsOf(*layer))
        return layerIsGone();
    for (const Mark mark : allMarks) {
        CellSet marks = markedCells(*layer, mark);
        if (byHand && mark == Mark::HandPainted)
            marks.add(cells);
        else
            marks.remove(cells);
        setMarkedCells(*layer, mark, marks);
    }
    return {};
}

} // namespace sightline::automap
