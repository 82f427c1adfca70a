#include "ui/workspace/shared_tilesets.h"

#include "core/store/unsaved.h"
#include "core/tilesets/tileset_edits.h"
#include "ui/render/image_probe.h"
#include "ui/workspace/workspace.h"

namespace sightline::ui {
namespace {

bool differsFromItsFile(const TilesetRef& used, const Map& onDisk)
{
    if (used.file.isEmpty() || used.missing)
        return false;
    if (!twinOf(used, onDisk)) {
        if (const auto stored = loadTileset(used.file.path(), probingImages()))
            return stored->value != *used.tileset;
    }
    return hasUnsavedEdits(used, onDisk);
}

Status writeChangedTilesets(SaveJob& job)
{
    for (const TilesetRef& used : job.state.map.tilesets) {
        if (!differsFromItsFile(used, job.onDisk.map))
            continue;
        if (const auto saved = saveTileset(*used.tileset, used.file.path()); !saved)
            return failure(saved.error());
        if (const auto twin = twinOf(used, job.onDisk.map))
            job.onDisk.map.tilesets[*twin].tileset = used.tileset;
    }
    return {};
}

void passOnTileset(const TilesetRef& used, OpenMap& to)
{
    const auto twin = twinOf(used, to.map());
    if (!twin || to.map().tilesets[*twin].tileset == used.tileset)
        return;
    to.editor().edit(Tr::tr("Follow Tileset").toStdString(), [&](Map& map) {
        return editTileset(map, *twin, [&](Tileset& tileset) {
            tileset = *used.tileset;
            return Status{};
        });
    });
}

/// Tells `to` what the files of the tilesets hold, now that `from` has written them.
void passOnSavedTilesets(const OpenMap& from, OpenMap& to)
{
    Snapshot onDisk = to.document().saved();
    for (const TilesetRef& used : from.document().saved().map.tilesets) {
        if (const auto twin = twinOf(used, onDisk.map))
            onDisk.map.tilesets[*twin].tileset = used.tileset;
    }
    if (onDisk.map.tilesets != to.document().saved().map.tilesets)
        to.document().markSaved(std::move(onDisk), to.file());
}

/// Edits wait here until their gesture is over, so that other maps get one step for each.
struct TilesetsToPassOn {
    std::optional<Map> before{};
};

void passOnEdits(const Workspace& workspace, OpenMap& from)
{
    if (from.document().gestureStart())
        return;
    const auto before = std::exchange(from.attached<TilesetsToPassOn>().before, std::nullopt);
    if (!before)
        return;
    for (const TilesetRef& used : from.map().tilesets) {
        const auto earlier = twinOf(used, *before);
        if (!earlier || before->tilesets[*earlier].tileset == used.tileset)
            continue;
        for (OpenMap* other : workspace.maps()) {
            if (other != &from)
                passOnTileset(used, *other);
        }
    }
}

void takeUnsavedTilesets(const Workspace& workspace, OpenMap& opened)
{
    for (const OpenMap* other : workspace.maps()) {
        const Map& saved = other->document().saved().map;
        for (const TilesetRef& used : other == &opened ? std::vector<TilesetRef>() : other->map().tilesets) {
            if (const auto twin = twinOf(used, saved); twin && saved.tilesets[*twin].tileset != used.tileset)
                passOnTileset(used, opened);
        }
    }
}

} // namespace

std::optional<std::size_t> twinOf(const TilesetRef& used, const Map& map)
{
    for (std::size_t index = 0; !used.file.isEmpty() && !used.missing && index < map.tilesets.size(); ++index) {
        if (!map.tilesets[index].missing && map.tilesets[index].file.path() == used.file.path())
            return index;
    }
    return std::nullopt;
}

void catchUpTileset(const Workspace& workspace, TilesetRef& used)
{
    for (const OpenMap* open : workspace.maps()) {
        if (const auto twin = twinOf(used, open->map())) {
            used.tileset = open->map().tilesets[*twin].tileset;
            return;
        }
    }
    if (used.file.isEmpty() || used.missing)
        return;
    if (const auto stored = loadTileset(used.file.path(), probingImages()))
        used.tileset = stored->value;
}

std::vector<Connection> shareTilesets(Workspace& workspace)
{
    workspace.companionWriters.emplace_back(writeChangedTilesets);
    const auto passOnSaved = [&workspace](const OpenMap& from) {
        for (OpenMap* other : workspace.maps())
            passOnSavedTilesets(from, *other);
    };
    return {workspace.documentChanged.connect([&workspace](const ChangeSet& changes, const Snapshot& before) {
                auto& waiting = workspace.current()->attached<TilesetsToPassOn>();
                if (changes.tilesets && !waiting.before)
                    waiting.before.emplace().tilesets = before.map.tilesets;
            }),
            workspace.historyChanged.connect([&workspace] { passOnEdits(workspace, *workspace.current()); }),
            workspace.opened.connect([&workspace](OpenMap& open) { takeUnsavedTilesets(workspace, open); }),
            workspace.saved.connect(passOnSaved),
            workspace.saveFailed.connect([passOnSaved](const OpenMap& from, const Problem&) { passOnSaved(from); })};
}

} // namespace sightline::ui
