#include "core/automap/live/following.h"

#include "core/cells/painting.h"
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

    /// Without rules, all that the user paints is painted by hand.
    Status followWithoutRules()
    {
        return notesHandPainting() && m_before.grid == m_after.grid ? setPaintedByHand(m_after, m_id, m_painted, true)
                                                                    : Status();
    }

    Status follow(const LivePlan& plan)
    {
        CellSet changed;
        for (const std::string& name : plan.sources) {
            changed.add(CellSet::differing(cellsOrNone(findTargetLayer(m_before, name)),
                                           cellsOrNone(findTargetLayer(m_after, name))));
        }
        const bool isNew = !m_old || liveSettingsOf(*m_old) != liveSettingsOf(layer()) || m_old->name != layer().name ||
                           m_before.grid != m_after.grid || seedOf(m_before) != seedOf(m_after);
        CellSet region = isNew ? wholeRegion(m_after, plan) : regionReachedBy(changed, m_after, plan);
        if (m_old && !keepsItsMarks()) {
            CellSet released = handPaintedCells(*m_old);
            released.remove(handPaintedCells(layer()));
            region.add(released.intersected(paintableArea(m_after.grid, *layer().as<TileLayer>())));
        }
        if (m_author == Author::Outside) {
            region.remove(foreignCells(m_after, plan, m_old ? m_painted.intersected(region) : region));
        } else {
            region.add(m_painted);
            if (Status noted = notesHandPainting() ? noteHandPainting(plan, isNew || !changed.isEmpty()) : Status();
                !noted)
                return noted;
        }
        return region.isEmpty() ? Status() : remake(m_after, plan, std::move(region));
    }

private:
    [[nodiscard]] Layer& layer() const { return *m_after.findLayer(m_id); }

    [[nodiscard]] bool keepsItsMarks() const
    {
        return propertyOr(m_old->properties, handPaintedProperty, "") ==
               propertyOr(layer().properties, handPaintedProperty, "");
    }

    /// An edit that has seen to the marks itself, as a resize does, knows best.
    [[nodiscard]] bool notesHandPainting() const
    {
        return m_author == Author::User && !m_painted.isEmpty() && keepsItsMarks() &&
               !renumbersTiles(m_before, m_after);
    }

    /// An edit that changes the sources too, as moving several layers does, only carries the rules' own tiles along.
    Status noteHandPainting(const LivePlan& plan, bool changesSources)
    {
        const Result<TileGrid> made = changesSources ? TileGrid() : madeCells(m_after, plan, m_painted);
        if (!made)
            return failure(made.error());
        TileGrid restored = cellsOrNone(&layer());
        copyRegion(*made, m_painted, restored);
        CellSet marks = handPaintedCells(layer());
        marks.remove(m_painted);
        marks.add(changesSources ? foreignCells(m_after, plan, m_painted)
                                 : CellSet::differing(cellsOrNone(&layer()), restored));
        setHandPaintedCells(layer(), marks);
        return {};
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
    cells.forEach([&](CellPos cell) {
        if (!palette.contains(tiles.at(cell)))
            foreign.add(cell);
    });
    return foreign;
}

Status followChange(const Map& before, Map& after, const Surroundings& round, Author author)
{
    if (liveLayersOf(after).empty() || !mayConcernLiveLayers(before, after))
        return {};
    followRenamedSources(before, after, round);
    for (const Result<LivePlan>& plan : planLiveLayers(after, round)) {
        LayerFollower follower(before, after, plan ? plan->layer : plan.error().layer, author);
        if (Status done = plan ? follower.follow(*plan) : follower.followWithoutRules(); !done)
            return done;
    }
    return {};
}

Status setPaintedByHand(Map& map, LayerId id, const CellSet& cells, bool byHand)
{
    Layer* layer = map.findLayer(id);
    if (!layer || !liveSettingsOf(*layer))
        return layerIsGone();
    CellSet marks = handPaintedCells(*layer);
    if (byHand)
        marks.add(cells);
    else
        marks.remove(cells);
    setHandPaintedCells(*layer, marks);
    return {};
}

} // namespace sightline::automap
