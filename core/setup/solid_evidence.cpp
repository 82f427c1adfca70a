#include "core/setup/solid_evidence.h"

#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/geometry/object_geometry.h"
#include "core/play/solids/solid_words.h"
#include "core/setup/collision_tiles.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <vector>

namespace sightline {
namespace {

/// Calls `visit` with each sampled tile layer of that name.
void forEachNamed(const MapGroup& group, const std::string& name,
                  const std::function<void(const Sample&, const Layer&)>& visit)
{
    for (const Sample* sample : group.samples) {
        for (const Layer* layer : groundLayersOf(sample->map)) {
            if (equalIgnoringCase(layer->name, name))
                visit(*sample, *layer);
        }
    }
}

/// A layer of art is not solid as a whole if its tiles say themselves which of them are, or if it covers the map.
void dropArtThatIsNotSolid(SolidSettings& solid, const MapGroup& group, MovementModel model)
{
    const SolidSettings all = solid;
    std::erase_if(solid.layers, [&](const std::string& name) {
        double cells = 0;
        double saidSolid = 0;
        double room = 0;
        if (const SolidMeaning meaning = meaningOfLayer(name, model);
            meaning.surface == Surface::Solid && !meaning.isArt)
            return false;
        forEachNamed(group, name, [&](const Sample& sample, const Layer& layer) {
            std::map<Gid, int> uses;
            const CellRect area = CellMask(sample.map).area();
            forEachPainted(*layer.as<TileLayer>(), area, [&](CellPos, Gid gid) { ++uses[gid]; });
            room += static_cast<double>(area.count());
            for (const auto& [gid, count] : uses) {
                cells += count;
                saidSolid += tileSurface(sample.map, all, gid, Surface::None) == Surface::Solid ? count : 0;
            }
        });
        return cells > 0 && (saidSolid > 0.6 * cells || cells > 0.92 * room);
    });
}

bool findsAny(const MapGroup& group, const SolidSettings& solid)
{
    return group.samples.empty() || std::ranges::any_of(group.samples, [&](const Sample* sample) {
               Solids solids(sample->map, sample->objects, solid, ObjectId::None);
               return solidCells(solids).count() > 0;
           });
}

/// The layers that objects stand on. Without objects, the one that is the heaviest at the bottom of the maps.
Guess<std::vector<std::string>> layersStoodOn(const MapGroup& group)
{
    struct Trial {
        Footing footing{};
        double bottom = 0;
    };
    std::map<std::string, Trial> trials;
    for (const Sample* sample : group.samples) {
        for (const PlacedLayer& placed : placedLayers(sample->map)) {
            const Layer& layer = *placed.layer;
            const auto* objects = layer.as<ObjectLayer>();
            const bool isShapes =
                objects && std::all_of(objects->objects.begin(), objects->objects.end(),
                                       [&](const Object& object) { return classOrName(sample->map, object).empty(); });
            if (layer.name.empty() || placed.parallax != Point{1, 1} || !(isShapes || layer.as<TileLayer>()))
                continue;
            Solids solids(sample->map, sample->objects, {{.layers = {layer.name}}}, ObjectId::None);
            const CellMask cells = solidCells(solids);
            const int band = std::max(1, cells.area().height / 4);
            trials[layer.name].footing += footingOf(solids, sample->objects);
            if (cells.share() < 0.7 &&
                !hasAnyWord(layer.name, {"background", "bg", "back", "far", "sky", "decor", "water", "lava"}))
                trials[layer.name].bottom += cells.shareOfRows(cells.area().bottom() - band, band);
        }
    }
    const auto support = [](const auto& entry) {
        return entry.second.footing.onFloor - 2 * entry.second.footing.buried;
    };
    Guess<std::vector<std::string>> guess;
    const auto best = std::ranges::max_element(trials, {}, support);
    for (const auto& entry : trials) {
        if (support(entry) > 0 && 3 * support(entry) >= support(*best))
            guess.value.push_back(entry.first);
    }
    if (!guess.value.empty())
        return {guess.value, Words::tr("no name tells, but the objects stand on it")};
    const auto heaviest = std::ranges::max_element(trials, {}, [](const auto& entry) { return entry.second.bottom; });
    if (heaviest != trials.end() && heaviest->second.bottom > 0)
        return {{heaviest->first}, Words::tr("no name tells, but it lies along the bottom of the maps")};
    return {};
}

/// Where one layer holds the sky too: the other tiles that are joined to the bottom edge, or that objects stand on.
TileIds groundUnderPaintedSky(const MapGroup& group)
{
    TileIds ground;
    for (const Sample* sample : group.samples) {
        const Map& map = sample->map;
        const std::vector<const Layer*> layers = groundLayersOf(map);
        const CellRect area = CellMask(map).area();
        if (layers.size() != 1 || area.height < 4)
            continue;
        const TileGrid& cells = layers.front()->as<TileLayer>()->cells;
        const auto tileIn = [&](CellPos cell) { return withoutFlips(cells.at(cell)); };
        const Gid sky = tileIn({area.x + area.width / 2, area.y + 1});
        std::vector<CellPos> joined;
        for (int x = area.x; x < area.right(); ++x)
            joined.push_back({x, area.bottom() - 1});
        if (sky == 0 || 2 * std::ranges::count(joined, sky, tileIn) > area.width)
            continue;
        std::set<Gid> air{0, sky};
        map.forEachObject([&](const Layer&, const Object& object) {
            const Projection projection(map.grid);
            const Rect box = objectBounds(map, projection, object);
            air.insert(tileIn(projection.cellAt(box.center() - Point{0, 1})));
            joined.push_back(projection.cellAt({box.center().x, box.bottom() + 1}));
        });
        CellMask seen(map);
        std::set<Gid> solid;
        while (!joined.empty()) {
            const CellPos cell = joined.back();
            joined.pop_back();
            if (!area.contains(cell) || seen.at(cell) || air.contains(tileIn(cell)))
                continue;
            seen.set(cell);
            solid.insert(tileIn(cell));
            joined.insert(joined.end(),
                          {cell + CellPos{1, 0}, cell + CellPos{-1, 0}, cell + CellPos{0, 1}, cell + CellPos{0, -1}});
        }
        for (const Gid gid : solid) {
            if (const auto tile = tileOf(map, gid); tile && !tile->tileset().name.empty())
                setListed(ground, tile->tileset().name, tile->id, true);
        }
    }
    return ground;
}

/// Adds what the objects stand on, if the named solids bear few of them or there are none. Gives the reason if it does.
std::optional<std::string> addGround(SolidSettings& solid, const MapGroup& group)
{
    const Footing named = footingIn(group, solid);
    const bool hasAny = findsAny(group, solid);
    if (hasAny && 4 * named.onFloor >= named.free)
        return std::nullopt;
    Guess<std::vector<std::string>> found = layersStoodOn(group);
    SolidSettings fuller = solid;
    std::ranges::copy_if(found.value, std::back_inserter(fuller.layers),
                         [&](const std::string& name) { return !listsName(solid.layers, name); });
    if (fuller == solid && !hasAny) {
        fuller.tiles = groundUnderPaintedSky(group);
        found.reason = Words::tr("no name tells, but it lies along the bottom of the maps");
    }
    if (fuller == solid)
        return std::nullopt;
    if (hasAny) {
        const Footing with = footingIn(group, fuller);
        if (2 * with.onFloor < named.free || 3 * with.underCeiling > with.onFloor)
            return std::nullopt;
    }
    solid = std::move(fuller);
    return found.reason;
}

bool isOnRim(const CellMask& painted, CellPos cell)
{
    return std::ranges::any_of(std::array<CellPos, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                               [&](CellPos way) { return !painted.at(cell + way); });
}

/// Seen from above: the layers, or else the tiles, that fence in what is painted, and in which no object stands.
Selector fencesOf(const MapGroup& group)
{
    struct Count {
        double all = 0;
        double onRim = 0;
        double ofRims = 0; ///< All rim cells of the maps that have it.
        double ofMaps = 0;
        Footing footing{};
    };
    std::map<std::string, Count> layers;
    std::map<std::pair<std::string, int>, Count> tiles;
    Count whole;
    for (const Sample* sample : group.samples) {
        const CellMask painted = paintedCells(sample->map);
        CellMask rim(sample->map);
        for (const Layer* layer : groundLayersOf(sample->map)) {
            Count& own = layers[layer->name];
            forEachPainted(*layer->as<TileLayer>(), painted.area(), [&](CellPos cell, Gid gid) {
                const auto tile = tileOf(sample->map, gid);
                const bool isRim = isOnRim(painted, cell);
                for (Count* count :
                     {&own, &tiles[tile ? std::pair(tile->tileset().name, tile->id) : std::pair(std::string(), 0)]}) {
                    ++count->all;
                    count->onRim += isRim ? 1 : 0;
                }
                if (isRim)
                    rim.set(cell);
            });
        }
        for (const Layer* layer : groundLayersOf(sample->map)) {
            Solids solids(sample->map, sample->objects, {{.layers = {layer->name}}}, ObjectId::None);
            layers[layer->name].footing += footingOf(solids, sample->objects);
            layers[layer->name].ofRims += rim.count();
            layers[layer->name].ofMaps += painted.count();
        }
        whole.ofRims += rim.count();
        whole.ofMaps += painted.count();
    }

    Selector fences;
    for (const auto& [name, count] : layers) {
        if (!name.empty() && count.onRim >= 0.5 * count.ofRims && count.all <= 0.6 * count.ofMaps && count.all > 0 &&
            5 * count.footing.buried <= count.footing.free)
            fences.layers.push_back(name);
    }
    for (const auto& [tile, count] : fences.layers.empty() ? tiles : decltype(tiles)()) {
        if (!tile.first.empty() && count.onRim >= 0.4 * count.all) {
            setListed(fences.tiles, tile.first, tile.second, true);
            whole.onRim += count.onRim;
            whole.all += count.all;
        }
    }
    if (whole.onRim < 0.7 * whole.ofRims || 2 * whole.ofRims > whole.ofMaps || whole.all > 0.6 * whole.ofMaps)
        fences.tiles.clear();
    return fences;
}

} // namespace

SolidSettings groundIfSideOn(const MapGroup& group)
{
    SolidSettings solid = guessSolids(group.outlines(), MovementModel::Platformer);
    dropArtThatIsNotSolid(solid, group, MovementModel::Platformer);
    addGround(solid, group);
    return solid;
}

SolidGuess weighSolids(const MapGroup& group, MovementModel model, const OpacityReader& opacity)
{
    SolidGuess guess{guessSolids(group.outlines(), model), Words::tr("the names, properties and shapes say so")};
    SolidSettings& solid = guess.solid;
    dropArtThatIsNotSolid(solid, group, model);
    if (model == MovementModel::Platformer) {
        guess.reason = addGround(solid, group).value_or(guess.reason);
    } else if (const Selector fences = findsAny(group, solid) ? Selector() : fencesOf(group); fences != Selector()) {
        std::ranges::copy_if(fences.layers, std::back_inserter(solid.layers),
                             [&](const std::string& name) { return !listsName(solid.layers, name); });
        solid.tiles = fences.tiles;
        guess.reason = Words::tr("no name tells, but it fences the maps in");
    }
    if (solid == SolidSettings())
        guess.reason = Words::tr("no name, property or shape tells of any, and nor do the cells");
    const bool isNamed = solid.oneWay != Selector();
    learnFromCollisionTiles(solid, group, model, opacity);
    guess.oneWayReason = !solid.oneWay.tiles.empty()
                             ? Words::tr("these collision tiles lie only in thin rows, with air above and below")
                         : isNamed ? Words::tr("the names and properties say so")
                                   : Words::tr("nothing is named or laid out like one");
    return guess;
}

} // namespace sightline
