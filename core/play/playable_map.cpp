#include "core/play/playable_map.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/play/framing.h"

namespace sightline {
namespace {

/// The middle one of the cells that are painted in a layer.
std::optional<Rect> paintedCellOf(const Map& map, const PlacedLayer& placed)
{
    std::vector<CellPos> cells;
    constexpr std::size_t mostCells = 4096;
    placed.layer->as<TileLayer>()->cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
        for (int index = 0; index < chunkSide * chunkSide && cells.size() < mostCells; ++index) {
            if (chunk[static_cast<std::size_t>(index)] != 0)
                cells.push_back(corner + CellPos{index % chunkSide, index / chunkSide});
        }
    });
    if (cells.empty())
        return std::nullopt;
    std::sort(cells.begin(), cells.end());
    return Projection(map.grid).cellBox(cells[cells.size() / 2]).translated(placed.offset);
}

} // namespace

std::vector<Entrance> startsOf(const PlayableMap& playable)
{
    const Map& map = playable.map;
    const Selector marks = playable.settings.player.starts.value_or(Selector());
    const std::string named = playable.ways.isFirst ? playable.settings.start.object : "";
    if (marks == Selector() && named.empty())
        return {};

    constexpr std::size_t mostStarts = 64;
    const std::set<LayerId> layers = layersPicked(marks, map);
    std::vector<Entrance> starts;
    map.forEachObject([&](const Layer& layer, const Object& object) {
        const bool isNamed = !named.empty() && object.name == named;
        if (isNamed || (starts.size() < mostStarts && (layers.contains(layer.id) || picksObject(marks, map, object))))
            starts.insert(isNamed ? starts.begin() : starts.end(),
                          {subjectOf(map, object.id, Follow::Center).value_or(Subject()).body, object.id});
    });
    for (const PlacedLayer& placed : placedLayers(map)) {
        const bool marksStart = layers.contains(placed.layer->id) && placed.layer->as<TileLayer>();
        if (const auto cell = marksStart ? paintedCellOf(map, placed) : std::nullopt)
            starts.push_back({*cell});
    }
    return starts;
}

std::vector<Entrance> entrancesOf(const PlayableMap& playable)
{
    std::vector<Entrance> all = startsOf(playable);
    const std::size_t starts = all.size();
    std::set<std::pair<double, double>> places;
    for (const Entrance& start : all)
        places.emplace(start.place.center().x, start.place.center().y);
    const PixelSize cell = playable.map.grid.tileSize;
    for (Entrance arrival : playable.ways.arrivals) {
        // The object may have been moved since the game was read.
        if (const auto now = subjectOf(playable.map, arrival.object, Follow::Center))
            arrival.place = now->body;
        // Of many starts, each is known by the map that leads to it.
        for (std::size_t index = 0; starts > 1 && index < starts; ++index) {
            if (all[index].place == arrival.place && all[index].from.empty())
                all[index].from = arrival.from;
        }
        // A wide way in is often a row of doors.
        const bool goesOn = !all.empty() && all.back().from == arrival.from &&
                            length(all.back().place.center() - arrival.place.center()) <= 4.0 * cell.width &&
                            arrival.object == ObjectId::None;
        if (places.emplace(arrival.place.center().x, arrival.place.center().y).second && !goesOn)
            all.push_back(std::move(arrival));
    }
    return all;
}

std::string describe(const Entrance& entrance, const Map& map)
{
    const Object* object = map.findObject(entrance.object);
    if (!entrance.from.empty()) {
        const CellPos cell = Projection(map.grid).cellAt(entrance.place.center());
        return Words::tr("From {} ({}, {})", toUtf8(entrance.from.stem()), cell.x, cell.y);
    }
    return object && !object->name.empty() ? Words::tr("Start at \"{}\"", object->name) : Words::tr("Start");
}

} // namespace sightline
