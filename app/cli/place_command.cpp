#include "app/cli/command.h"
#include "core/objects/placing.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// Of several object layers with that name, the top one.
Result<LayerId> objectLayerNamed(const Map& map, const std::string& name)
{
    LayerId found = LayerId::None;
    std::string others;
    map.forEachLayer([&](const Layer& layer) {
        if (!layer.as<ObjectLayer>())
            return;
        if (layer.name == name)
            found = layer.id;
        others += fmt::format("{}\"{}\"", others.empty() ? "" : ", ", layer.name);
    });
    if (found == LayerId::None)
        return failure(
            fmt::format("no object layer is named \"{}\"; the map has {}", name, others.empty() ? "none" : others));
    return found;
}

Result<Answer> runPlace(const Invocation& invocation)
{
    invocation.require("at");
    const auto at = invocation.point("at");
    const auto size = invocation.size("size");
    const auto gid = invocation.integer("gid", 1, std::numeric_limits<Gid>::max());
    const auto layerName = invocation.text("layer");
    const auto refuse = [&](const Problem& problem) {
        return failure(problem.message, invocation.arguments().front());
    };

    auto map = invocation.loadToEdit();
    if (!map)
        return failure(map.error());
    auto object = gid ? tileObject(*map, static_cast<Gid>(*gid)) : Object{};
    if (!object)
        return refuse(object.error());
    object->position = at.value_or(Point{});
    object->size = size.value_or(object->size);
    object->name = invocation.text("name").value_or("");
    object->className = invocation.text("class").value_or("");

    const auto layer = layerName ? objectLayerNamed(*map, *layerName) : ensureObjectLayer(*map);
    const auto id = layer.and_then([&](LayerId target) { return addObject(*map, target, *object); });
    if (!id)
        return refuse(id.error());
    if (const Status saved = invocation.save(*map); !saved)
        return failure(saved.error());
    invocation.print({{"id", number(*id)}}, fmt::format("Placed object {}.\n", number(*id)));
    return Answer::Yes;
}

const CommandRegistration placeCommand({
    .name = "place",
    .summary = "Add an object.",
    .arguments = {"MAP"},
    .options = {{"at", "X,Y", "Its position in map pixels: a rectangle's top-left, a tile's anchor. Required."},
                {"size", "WxH", "Its size; by default that of its tile, or 0x0."},
                {"name", "N", "Its name."},
                {"class", "C", "Its class."},
                {"gid", "G", "The tile that it shows, flip bits included."},
                {"layer", "NAME", "The object layer; by default the top one, which is made if there is none."}},
    .edits = true,
    .example = "place level.tmx --at 64,32 --size 16x16 --name key --class Key",
    .run = runPlace,
});

} // namespace
} // namespace sightline::cli
