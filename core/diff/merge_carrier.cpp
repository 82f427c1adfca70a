#include "core/base/words.h"
#include "core/diff/merger.h"
#include "core/diff/order.h"
#include "core/io/loaded_text.h"
#include "core/io/map_file.h"

// Which side's loaded bytes the result starts from. They decide its layout, its dialect and the order of its tiles.
namespace sightline::diffing {
namespace {

bool hasDamagedLayer(const Map& map)
{
    bool found = false;
    map.forEachLayer(
        [&](const Layer& layer) { found = found || (layer.as<TileLayer>() && layer.as<TileLayer>()->damaged); });
    return found;
}

/// The embedded tilesets of `after` whose tiles it lists in another order than `before` does.
std::set<std::string> rearrangedTilesets(const Map& before, const Map& after)
{
    std::set<std::string> names;
    const auto match = matchTilesets(after.tilesets, before.tilesets);
    for (std::size_t index = 0; index < match.size(); ++index) {
        const TilesetRef& now = after.tilesets[index];
        const auto old = match[index];
        if (old && now.file.isEmpty() &&
            !movedIds(listedOrder(*before.tilesets[*old].tileset), listedOrder(*now.tileset)).empty())
            names.insert(now.tileset->name);
    }
    return names;
}

} // namespace

void chooseCarrier(Merging& merging)
{
    const Map& base = merging.base;
    const Map& ours = merging.ours;
    const Map& theirs = merging.theirs;
    if (merging.options.alwaysKeepOurBytes || !theirs.source.loaded || theirs.source.loaded == base.source.loaded)
        return;
    const PerSide<std::set<std::string>> rearranged{{rearrangedTilesets(base, ours), rearrangedTilesets(base, theirs)}};
    const bool onlyTheyUpgraded = writtenBy(ours) == writtenBy(base) && writtenBy(theirs) != writtenBy(base);
    const bool needsTheirs = rearranged[Side::Ours].empty() && (onlyTheyUpgraded || !rearranged[Side::Theirs].empty());
    if (loadedFormat(ours) == loadedFormat(theirs) &&
        (loadedBytes(ours) == loadedBytes(base) || (needsTheirs && !hasDamagedLayer(ours)))) {
        merging.carrier = Side::Theirs;
        return;
    }
    for (const std::string& name : rearrangedTilesets(ours, theirs)) {
        if (rearranged[Side::Theirs].contains(name))
            merging.referee.warn(
                aboutTileset({.name = name}, Words::tr("its tiles were rearranged in {}, and that must be done again",
                                                       merging.options.theirs)));
    }
}

} // namespace sightline::diffing
