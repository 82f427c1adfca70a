#include "core/base/words.h"
#include "core/diff/diff.h"
#include "core/diff/fields.h"
#include "core/io/extras.h"
#include "core/io/loaded_text.h"
#include "core/io/map_file.h"

#include <fmt/ranges.h>

namespace sightline {
namespace {

using namespace diffing;

void outlineCells(const TileGrid& cells, std::string& text)
{
    const std::vector<CellPos> corners = cells.changedChunks({});
    for (auto first = corners.begin(); first != corners.end();) {
        const auto end = std::find_if(first, corners.end(), [&](CellPos corner) { return corner.y != first->y; });
        for (int row = 0; row < chunkSide; ++row) {
            for (auto corner = first; corner != end; ++corner) {
                const auto run = std::span(*cells.chunkAt(*corner)).subspan(indexInChunk({0, row}), chunkSide);
                auto last = run.end();
                while (last != run.begin() && *(last - 1) == 0)
                    --last;
                if (last != run.begin())
                    fmt::format_to(std::back_inserter(text), "  {},{}: {}\n", corner->x, corner->y + row,
                                   fmt::join(run.begin(), last, " "));
            }
        }
        first = end;
    }
}

/// A line for each field that has not its default, and for each item of a list.
template <typename T>
void outlineFields(const T& value, std::string& text)
{
    static const T blank{};
    forEachField<T>([&](const char* name, auto member) {
        if constexpr (KeyedList<std::remove_cvref_t<decltype(value.*member)>>) {
            std::vector items((value.*member).begin(), (value.*member).end());
            std::ranges::stable_sort(items, {}, [](const auto& item) { return keyOf(item); });
            for (const auto& item : items)
                text += fmt::format("  {} {} {}\n", name, spellKey(item), spell(item));
        } else if (value.*member != blank.*member) {
            text += fmt::format("  {}\n", phrase(name, spell(value.*member)));
        }
    });
}

/// The lines for the extras of each part.
std::map<ExtraOwner, std::string> outlineExtras(const Map& map)
{
    const LoadedExtras extras(map);
    std::map<ExtraOwner, std::string> lines;
    for (const ExtraPlace& place : extras.places()) {
        const bool isTile = place.owner.kind == ExtraOwner::Kind::Tile;
        std::string where = isTile ? fmt::format("tile {}", place.owner.tile) : "";
        for (const ExtraPlace::Step& step : place.path)
            where = phrase(phrase(where, step.key), step.name.empty() ? "" : spellText(step.name));
        where = phrase(where, place.form == ExtraPlace::Form::Comment ? "comment" : spellText(place.name));
        std::string& text = lines[isTile ? ExtraOwner{ExtraOwner::Kind::Tileset, place.owner.id} : place.owner];
        for (const Extra& extra : extras.at(place))
            text += fmt::format("{}{} {}\n", place.owner.kind == ExtraOwner::Kind::Object ? "    " : "  ", where,
                                extra.meaning);
    }
    return lines;
}

void outlineStorage(const Map& map, std::string& text)
{
    if (const auto format = loadedFormat(map))
        text += fmt::format("  stored as {}, {}\n",
                            std::array{"TMX", "JSON", "JavaScript"}[static_cast<std::size_t>(*format)], writtenBy(map));
    if (map.compressionLevel != MapSettings().compressionLevel)
        text += fmt::format("  compression level {}\n", map.compressionLevel);
    if (statesNextIds(map))
        text += fmt::format("  next layer #{}, next object #{}\n", map.nextLayerId, map.nextObjectId);
}

} // namespace

std::string outline(const Map& map)
{
    const Words::InEnglish toolsCompareIt;
    std::string text = "Map\n";
    outlineFields<MapSettings>(map, text);
    outlineStorage(map, text);
    const std::map<ExtraOwner, std::string> extras = outlineExtras(map);
    const auto addExtras = [&](ExtraOwner::Kind kind, int id) {
        if (const auto lines = extras.find({kind, id}); lines != extras.end())
            text += lines->second;
    };
    addExtras(ExtraOwner::Kind::Map, 0);
    for (const TilesetRef& reference : map.tilesets) {
        text += fmt::format("{}, from gid {}\n", titleOf(reference), reference.firstGid);
        if (reference.file.isEmpty())
            outlineFields(*reference.tileset, text);
        else
            text += fmt::format("  file {}\n", spell(reference.file));
        if (const std::vector<int> order = listedOrder(*reference.tileset);
            reference.file.isEmpty() && !std::ranges::is_sorted(order))
            text += fmt::format("  tile order {}\n", fmt::join(order, " "));
        addExtras(ExtraOwner::Kind::Tileset, static_cast<int>(reference.id()));
    }
    for (const PlacedLayer& placed : placedLayers(map)) {
        const Layer& layer = *placed.layer;
        const Layer* group = map.findLayer(placed.parent);
        text += fmt::format("Layer {}, {} #{}{}\n", titleOf(layer), nounOf(layer), number(layer.id),
                            group ? " in " + titleOf(*group) : "");
        LayerSettings settings = layer;
        settings.name.clear();
        outlineFields(settings, text);
        addExtras(ExtraOwner::Kind::Layer, number(layer.id));
        if (const auto* tiles = layer.as<TileLayer>()) {
            text += fmt::format("  format {}\n", nameOf(tiles->format));
            if (!map.grid.infinite && tiles->area != CellRect{0, 0, map.grid.width, map.grid.height})
                text += fmt::format("  area {}\n", spell(tiles->area));
            if (tiles->damaged)
                text += fmt::format("  damaged data {}\n", storedCells(map, layer));
            outlineCells(tiles->cells, text);
        } else if (const auto* picture = layer.as<ImageLayer>()) {
            outlineFields(*picture, text);
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            outlineFields(*content, text);
            for (const Object& object : content->objects) {
                text +=
                    fmt::format("  object {}\n",
                                phrase(object.storedId ? "" : fmt::format("#{}", number(object.id)), spell(object)));
                addExtras(ExtraOwner::Kind::Object, number(object.id));
            }
        }
    }
    return text;
}

} // namespace sightline
