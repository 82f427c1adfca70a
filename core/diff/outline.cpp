#include "core/base/words.h"
#include "core/diff/diff.h"
#include "core/diff/fields.h"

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
                text += fmt::format("  {} {} {}\n", name, spell(keyOf(item)), spell(item));
        } else if (value.*member != blank.*member) {
            text += fmt::format("  {}\n", phrase(name, spell(value.*member)));
        }
    });
}

} // namespace

std::string outline(const Map& map)
{
    const Words::InEnglish toolsCompareIt;
    std::string text = "Map\n";
    outlineFields<MapSettings>(map, text);
    for (const TilesetRef& reference : map.tilesets) {
        text += fmt::format("{}, from gid {}\n", titleOf(reference), reference.firstGid);
        if (reference.file.isEmpty())
            outlineFields(*reference.tileset, text);
        else
            text += fmt::format("  file {}\n", spell(reference.file));
    }
    for (const PlacedLayer& placed : placedLayers(map)) {
        const Layer& layer = *placed.layer;
        const Layer* group = map.findLayer(placed.parent);
        text += fmt::format("Layer {}, {} #{}{}\n", titleOf(layer), nounOf(layer), number(layer.id),
                            group ? " in " + titleOf(*group) : "");
        LayerSettings settings = layer;
        settings.name.clear();
        outlineFields(settings, text);
        if (const auto* tiles = layer.as<TileLayer>()) {
            outlineCells(tiles->cells, text);
        } else if (const auto* picture = layer.as<ImageLayer>()) {
            outlineFields(*picture, text);
        } else if (const auto* content = layer.as<ObjectLayer>()) {
            outlineFields(*content, text);
            for (const Object& object : content->objects)
                text +=
                    fmt::format("  object {}\n",
                                phrase(object.storedId ? "" : fmt::format("#{}", number(object.id)), spell(object)));
        }
    }
    return text;
}

} // namespace sightline
