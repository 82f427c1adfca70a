#include "core/game/map_edits.h"

#include "core/game/rehearsal.h"

#include <memory>
#include <span>
#include <string>

namespace sightline {

namespace fs = std::filesystem;

void MapEdits::changeDoor(const Door& door, const DoorText& text)
{
    for (const auto& value : door.reader->valuesFor(door.holder, door.property, text)) {
        const std::string old = door.holder.valueOf(value.first);
        if (old == value.second)
            continue;
        add(door.from->file, [value, old, layer = door.layerId(), id = door.objectId(),
                              folder = door.from->file.parent_path()](Map& map) {
            const Object* object = map.findObject(id);
            const Layer* holder = object ? map.layerOf(id) : map.findLayer(layer);
            if ((!object && id != ObjectId::None) || DoorHolder(map, holder, object).valueOf(value.first) != old)
                return Status();
            return setDoorValue(map, layer, id, value.first, value.second, folder);
        });
    }
}

std::vector<fs::path> MapEdits::files() const
{
    std::vector<fs::path> files;
    for (const auto& entry : m_edits)
        files.push_back(entry.first);
    return files;
}

Status MapEdits::applyTo(Map& map, const fs::path& file) const
{
    const auto found = m_edits.find(file);
    for (const Edit& edit : found == m_edits.end() ? std::span<const Edit>() : found->second) {
        if (Status done = edit(map); !done) {
            done.error().file = file;
            return done;
        }
    }
    return {};
}

Status MapEdits::applyIn(Transaction& edit) const
{
    const std::vector<fs::path> paths = files();
    const auto ids = edit.store().openAll(paths);
    if (!ids)
        return failure(ids.error());
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (Status done = edit.editMap((*ids)[index], [&](Map& map) { return applyTo(map, paths[index]); }); !done)
            return done;
    }
    return {};
}

std::vector<StagedWrite> MapEdits::writes(const GameIndex& index, const LoadOptions& options) const
{
    std::vector<StagedWrite> writes;
    const auto write = [edits = std::make_shared<const MapEdits>(*this),
                        loading = shareReferences(options)](FileUpdate& update) {
        return loadMap(update.file(), loading).and_then([&](Loaded<Map> read) {
            return edits->applyTo(read.value, update.file()).and_then([&] { return saveMap(read.value, update); });
        });
    };
    for (const fs::path& file : files())
        writes.push_back({file, FileVersion{index.find(file)->stamp}, write});
    return writes;
}

Status mendArrivals(MapEdits& edits, const Game& game, const IndexedMap* map, const Map& after)
{
    MapEdits own;
    std::vector<const Door*> byName;
    bool isAnyRenamed = false;
    for (const Door* door : game.doorsInto(map)) {
        const Object* now = door->arrivalObject ? after.findObject(door->arrivalObject->id) : nullptr;
        if (!now || door->text[DoorText::Arrival].empty() || !door->reader->rule().arrivalBy.empty())
            continue;
        byName.push_back(door);
        if (now->name != door->arrivalObject->name) {
            DoorText text;
            text[DoorText::Arrival] = now->name;
            edits.changeDoor(*door, text);
            own.changeDoor(*door, text);
            isAnyRenamed = true;
        }
    }
    if (!isAnyRenamed)
        return {};
    Rehearsal rehearsal{{{map, after}}};
    for (const fs::path& file : own.files()) {
        const IndexedMap* entry = game.index().find(file);
        if (Status done = own.applyTo(rehearsal.edited.try_emplace(entry, entry->outline).first->second, file); !done)
            return done;
    }
    return checkDoorsStay(game, rehearsal, byName);
}

std::vector<fs::path> mapsAndTilesetsWhere(const GameIndex& index, const std::function<bool(const Map&)>& isWanted)
{
    std::vector<fs::path> files;
    for (const auto& map : index.maps) {
        if (!map->failure && isWanted(map->outline))
            files.push_back(map->file);
    }
    for (const fs::path& file : index.tilesets) {
        Map holder;
        if (const auto tileset = loadTileset(file))
            holder.tilesets.push_back({.file = FileRef::to(file, file.parent_path()), .tileset = tileset->value});
        if (isWanted(holder))
            files.push_back(file);
    }
    return files;
}

} // namespace sightline
