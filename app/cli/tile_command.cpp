#include "app/cli/command.h"
#include "core/automap/live/following.h"
#include "core/automap/neighbours.h"
#include "core/base/text.h"
#include "core/cells/set_cell.h"
#include "core/geometry/tile_lookup.h"
#include "ui/render/image_probe.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Answer> runTile(const Invocation& invocation)
{
    const std::filesystem::path file = invocation.arguments().front();
    invocation.require("at");
    const Point at = invocation.point("at").value_or(Point{});
    const auto name = invocation.text("layer");
    const auto newGid = invocation.integer("set", 0, std::numeric_limits<Gid>::max());
    if (newGid && !name)
        throw UsageError("--set needs --layer");

    auto map = newGid ? invocation.loadToEdit() : invocation.load();
    if (!map)
        return failure(map.error());
    auto layers = placedLayers(*map);
    std::erase_if(layers, [&](const PlacedLayer& placed) {
        return !placed.layer->as<TileLayer>() || (name && placed.layer->name != *name);
    });
    if (name && layers.empty())
        return failure(fmt::format("there is no tile layer \"{}\"; `sightline info` lists the layers", *name), file);
    if (newGid && layers.size() > 1)
        return failure(fmt::format("{} tile layers are named \"{}\"; rename one", layers.size(), layers[0].layer->name),
                       file);

    const Projection projection(map->grid);
    const Point scene = projection.toScene(at);
    const CellPos cell = projection.cellAt(name ? scene - layers.front().offset : scene);
    const auto hitOn = [&](const PlacedLayer& placed) { return tileAt(projection, placed, scene); };
    if (std::ranges::none_of(layers, [&](const PlacedLayer& placed) { return hitOn(placed).has_value(); }) &&
        (name || !mapCells(*map).contains(cell))) {
        report(Problem{.message = fmt::format("{},{} is outside the map", formatNumber(at.x), formatNumber(at.y)),
                       .file = file});
        return Answer::No;
    }

    if (newGid) {
        const Map before = *map;
        automap::RuleLibrary library(ui::probingImages());
        const Status set = setCell(*map, layers.front().layer->id, cell, static_cast<Gid>(*newGid)).and_then([&] {
            return followChange(before, *map, surroundingsOnDisk(file, library), automap::Author::User);
        });
        if (!set)
            return failure(set.error().message, file);
        if (const Status saved = invocation.save(*map); !saved)
            return failure(saved.error());
    }

    Json found = Json::array();
    std::string text = fmt::format("column {}, row {}\n", cell.x, cell.y);
    for (const PlacedLayer& placed : layers) {
        const Gid gid = hitOn(placed).value_or(TileHit{}).gid;
        found.push_back({{"name", placed.layer->name}, {"gid", gid}});
        text += fmt::format("  {}: {}{}\n", printable(placed.layer->name), gid == 0 ? "empty" : std::to_string(gid),
                            flipsOf(gid) != 0 ? fmt::format(" (tile {}, flipped)", withoutFlips(gid)) : "");
    }
    invocation.print({{"column", cell.x}, {"row", cell.y}, {"layers", found}}, text);
    return Answer::Yes;
}

const CommandRegistration tileCommand({
    .name = "tile",
    .summary = "Look up the tile at a point on each tile layer, or change it.",
    .arguments = {"MAP"},
    .options = {{"at", "X,Y", "The point, in the map's pixels. Required."},
                {"layer", "NAME", "Only this tile layer."},
                {"set", "GID", "Put this tile there, flip bits included; 0 erases. Needs --layer."}},
    .edits = true,
    .example = "tile level.tmx --at 120,64 --layer walls --set 17",
    .run = runTile,
});

} // namespace
} // namespace sightline::cli
