#include "core/game/rehearsal.h"

#include "core/base/words.h"
#include "core/check/check_run.h"

#include <algorithm>
#include <memory>

namespace sightline {

Status checkDoorsStay(const Game& game, const Rehearsal& rehearsal, std::span<const Door* const> doors)
{
    const auto placeOf = [&](const IndexedMap* map) { return map == rehearsal.moved ? rehearsal.movedTo : map->file; };
    const auto index = std::make_shared<GameIndex>(game.index());
    for (std::shared_ptr<const IndexedMap>& map : index->maps) {
        const auto edited = rehearsal.edited.find(map.get());
        if (edited == rehearsal.edited.end() && map.get() != rehearsal.moved)
            continue;
        IndexedMap entry = *map;
        entry.file = placeOf(map.get());
        if (edited != rehearsal.edited.end())
            entry.outline = edited->second;
        index->settingsFileByFolder.emplace(entry.file.parent_path().native(), game.index().settingsFileOf(*map));
        map = std::make_shared<const IndexedMap>(std::move(entry));
    }
    std::ranges::sort(
        index->maps, {}, [](const auto& map) -> const auto& { return map->file.native(); });
    const Game after(index, game.guesses());

    const auto arrivalOf = [](const Door& door) {
        return door.arrivalObject ? door.arrivalObject->id : ObjectId::None;
    };
    for (const Door* door : doors) {
        const auto isSame = [&](const Door& now) {
            return now.objectId() == door->objectId() && now.layerId() == door->layerId() &&
                   now.property == door->property && now.target == placeOf(door->to) &&
                   arrivalOf(now) == arrivalOf(*door);
        };
        if (door->to && door->fault == Door::Fault::None && !door->isFile() &&
            std::ranges::none_of(after.doorsFrom(index->find(placeOf(door->from))), isSame)) {
            return failure(
                Words::tr("with that name, a door in {} ({}) would lead elsewhere or nowhere; choose another",
                          game.index().nameOf(door->from->file),
                          Culprit{door->holder.layer, door->holder.object}.words(door->from->outline)));
        }
    }
    return {};
}

} // namespace sightline
