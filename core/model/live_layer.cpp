#include "core/model/live_layer.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// As many chunks as a map may hold. It keeps a mistyped run from taking all memory.
constexpr std::int64_t mostMarkedChunks = limits::cells / (chunkSide * chunkSide);

std::string_view propertyOf(Mark mark)
{
    return mark == Mark::Kept ? keptProperty : handPaintedProperty;
}

void dropProperty(Layer& layer, std::string_view name)
{
    if (findProperty(layer.properties, name))
        std::erase_if(layer.properties.edit(), [&](const Property& property) { return property.name == name; });
}

std::optional<int> parseCoordinate(std::string_view text)
{
    const auto value = parseInteger(text);
    return value && std::abs(*value) <= limits::cellCoordinate ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

/// Empty for a word that is no run.
CellRect parseRun(std::string_view word)
{
    const std::size_t comma = word.find(',');
    if (comma == std::string_view::npos)
        return {};
    const std::string_view columns = word.substr(0, comma);
    const std::size_t dots = columns.find("..");
    const auto first = parseCoordinate(columns.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : parseCoordinate(columns.substr(dots + 2));
    const auto row = parseCoordinate(word.substr(comma + 1));
    return first && last && row ? CellRect::fromEdges(*first, *row, *last + 1, *row + 1) : CellRect{};
}

/// In reading order, each as long as it can be.
std::vector<CellRect> runsOf(const CellSet& cells)
{
    std::map<int, std::vector<CellRect>> rows;
    for (const auto& [corner, mask] : cells.chunks()) {
        CellSet::forEachIn(corner, mask, [&](CellPos cell) {
            std::vector<CellRect>& row = rows[cell.y];
            if (!row.empty() && row.back().right() == cell.x)
                ++row.back().width;
            else
                row.push_back({cell.x, cell.y, 1, 1});
        });
    }
    std::vector<CellRect> runs;
    for (const auto& row : rows)
        runs.insert(runs.end(), row.second.begin(), row.second.end());
    return runs;
}

} // namespace

std::optional<LiveSettings> liveSettingsOf(const Layer& layer)
{
    const Property* rules = layer.as<TileLayer>() ? findProperty(layer.properties, liveRulesProperty) : nullptr;
    const auto* file = rules ? std::get_if<FileRef>(&rules->value) : nullptr;
    if (!file || file->isEmpty())
        return std::nullopt;
    return LiveSettings{*file, propertyOr(layer.properties, liveSourceProperty, "")};
}

void setLiveSettings(Layer& layer, const std::optional<LiveSettings>& settings)
{
    if (settings) {
        setProperty(layer.properties, {std::string(liveRulesProperty), PropertyType::File, settings->rules});
    } else {
        dropProperty(layer, liveRulesProperty);
        for (const Mark mark : allMarks)
            dropProperty(layer, propertyOf(mark));
    }
    if (settings && !settings->source.empty())
        setProperty(layer.properties, {std::string(liveSourceProperty), PropertyType::String, settings->source});
    else
        dropProperty(layer, liveSourceProperty);
}

std::vector<LayerId> liveLayersOf(const Map& map)
{
    std::vector<LayerId> ids;
    map.forEachLayer([&](const Layer& layer) {
        if (liveSettingsOf(layer))
            ids.push_back(layer.id);
    });
    return ids;
}

CellSet markedCells(const Layer& layer)
{
    CellSet cells = markedCells(layer, Mark::HandPainted);
    cells.add(markedCells(layer, Mark::Kept));
    return cells;
}

CellSet markedCells(const Layer& layer, Mark mark)
{
    const std::string text = propertyOr(layer.properties, propertyOf(mark), "");
    CellSet cells;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n", start), text.size());
        const CellRect run = parseRun(std::string_view(text).substr(start, end - start));
        if (std::ssize(cells.chunks()) + run.width / chunkSide <= mostMarkedChunks)
            cells.add(run);
        start = end + 1;
    }
    return cells;
}

void setMarkedCells(Layer& layer, Mark mark, const CellSet& cells)
{
    if (cells.isEmpty())
        return dropProperty(layer, propertyOf(mark));
    std::string text;
    for (const CellRect& run : runsOf(cells)) {
        text += run.width == 1 ? fmt::format("{},{} ", run.x, run.y)
                               : fmt::format("{}..{},{} ", run.x, run.right() - 1, run.y);
    }
    text.pop_back();
    setProperty(layer.properties, {std::string(propertyOf(mark)), PropertyType::String, std::move(text)});
}

void moveMarks(Layer& layer, const std::function<std::optional<CellPos>(CellPos)>& destination)
{
    if (!liveSettingsOf(layer))
        return;
    for (const Mark mark : allMarks) {
        CellSet moved;
        markedCells(layer, mark).forEach([&](CellPos cell) {
            if (const auto target = destination(cell))
                moved.add(*target);
        });
        setMarkedCells(layer, mark, moved);
    }
}

} // namespace sightline
