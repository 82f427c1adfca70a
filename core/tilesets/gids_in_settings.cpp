#include "core/tilesets/gids_in_settings.h"

#include "core/model/resolve.h"
#include "core/tilesets/tileset_edits.h"

namespace sightline {

void remapGids(Shared<Settings>& settings, const GidMapping& mapping)
{
    std::optional<SolidSettings> solid = settings->solid;
    if (!solid)
        return;
    const bool listsWalkable = !solid->walkableGids.empty();
    for (std::vector<Gid>* gids : {&solid->gids, &solid->walkableGids, &solid->exceptGids, &solid->oneWay.gids,
                                   &solid->ladders.gids, &solid->except.gids}) {
        for (const Gid gid : std::exchange(*gids, {})) {
            const Gid plain = withoutFlips(gid);
            if (const Gid mapped = plain == 0 ? 0 : mapping(plain); mapped != 0 || plain == 0)
                gids->push_back(mapped | flipsOf(gid));
        }
    }
    // With an empty list, the other tiles would no longer be solid.
    if (listsWalkable && solid->walkableGids.empty())
        solid->walkableGids.push_back(0);
    if (solid != settings->solid)
        settings.edit().solid = std::move(solid);
}

Status removeTileset(Snapshot& state, TilesetId tileset)
{
    const std::vector<TilesetRef> before = state.map.tilesets;
    const auto moved = [&](Gid gid) -> Gid {
        const auto tile = tileOf(before, gid);
        if (!tile)
            return 0;
        const auto same = std::ranges::find(state.map.tilesets, tile->owner->id(), &TilesetRef::id);
        return same == state.map.tilesets.end() ? 0 : same->firstGid + static_cast<Gid>(tile->id);
    };
    return removeTileset(state.map, state.map.indexOf(tileset)).map([&] { remapGids(state.settings, moved); });
}

} // namespace sightline
