#include "core/tilesets/sheet_width.h"

#include "core/model/references.h"
#include "core/model/resolve.h"
#include "core/model/tile_numbers.h"
#include "core/objects/project_templates.h"
#include "core/tilesets/gids_in_settings.h"
#include "core/tilesets/shared_tileset_edits.h"

namespace sightline {
namespace {

/// As in Tiled, a tile whose column is gone leaves its cells empty and its objects without a picture.
Status followSheet(Map& map, std::size_t index, int formerColumns)
{
    const TilesetRef& used = map.tilesets[index];
    const auto unlessCutOff = [&](Gid gid) {
        const auto tile = tileOf(map, gid);
        return tile && tile->owner == &used && tile->id % formerColumns >= used.tileset->columns ? 0 : gid;
    };
    if (used.tileset->columns < formerColumns)
        changeReferences(map, {}, {.gid = unlessCutOff});
    return renumberCells(map, index, formerColumns);
}

Status settleSheetIn(Map& map, std::size_t index, Renumber what)
{
    if (const int columns = std::exchange(map.tilesets[index].formerColumns, 0);
        columns != 0 && what == Renumber::ToLookTheSame) {
        if (Status done = followSheet(map, index, columns); !done)
            return done;
    }
    if (map.tilesets[index].tileset->formerColumns == 0)
        return {};
    const auto renumberEntries = [what](Tileset& tileset) {
        if (const int columns = std::exchange(tileset.formerColumns, 0); what == Renumber::ToLookTheSame)
            renumberTiles(tileset, columns);
        return Status{};
    };
    return editTileset(map, index, renumberEntries).map([&] { restateSheet(map, index); });
}

/// Settles the sheet in the map, whose settings then name the same pictures as before.
Status settleSheetWithSettings(Snapshot& state, TilesetId tileset, Renumber what)
{
    const std::vector<TilesetRef> before = state.map.tilesets;
    const auto renumbered = [&](Gid gid) -> Gid {
        const auto tile = tileOf(before, gid);
        if (!tile)
            return gid;
        const TilesetRef& now = state.map.tilesets[state.map.indexOf(tile->owner->id())];
        if (now.id() != tileset || tile->owner->formerColumns == 0 || what == Renumber::Nothing)
            return now.firstGid + static_cast<Gid>(tile->id);
        const int id = renumberedId(tile->id, tile->owner->formerColumns, now.tileset->columns);
        if (id < 0)
            return 0;
        // As in the cells, a tile whose row is gone keeps its number.
        return id < now.tileset->tileCount ? now.firstGid + static_cast<Gid>(id) : gid;
    };
    return settleSheetIn(state.map, state.map.indexOf(tileset), what).map([&] {
        remapGids(state.settings, renumbered);
    });
}

/// Every template that can be found from the map, and has its tiles from that file. Some may come more than once.
std::vector<TemplateLink> templatesShowing(const Store& store, FileId map, const FileRef& tileset)
{
    const LoadOptions alone{.followReferences = false};
    const Project project = *store.snapshot(map).project;
    std::vector<TemplateLink> links = readProjectTemplates(project, store.files()[map].path, alone).value;
    std::ranges::move(readProjectTemplates({}, tileset.path(), alone).value, std::back_inserter(links));
    for (const auto& [id, file] : store.files().all()) {
        if (const auto* held = std::get_if<std::shared_ptr<const Template>>(&file.now))
            links.push_back({FileRef::to(file.path, file.path.parent_path()), *held});
    }
    std::erase_if(links, [&](const TemplateLink& link) {
        const std::optional<TilesetRef>& used = link.loaded->tileset;
        return !used || !used->file.isSameFileAs(tileset);
    });
    return links;
}

void renumberTemplates(Transaction& edit, FileId map, const TilesetRef& sheet)
{
    const auto renumber = [&](Template& shown) {
        const Gid first = shown.tileset.value_or(TilesetRef()).firstGid;
        // A tile's number changes here as it would in a map that had just this tileset.
        Map holder;
        holder.tilesets.push_back({.firstGid = first, .tileset = sheet.tileset});
        holder.layers.emplace_back().content.emplace<ObjectLayer>().objects.append({.gid = shown.object.gid});
        if (followSheet(holder, 0, sheet.tileset->formerColumns))
            shown.object.gid = holder.layers[0].as<ObjectLayer>()->objects.begin()->gid;
    };
    std::set<std::filesystem::path> done;
    for (const TemplateLink& link : templatesShowing(edit.store(), map, sheet.file)) {
        if (done.insert(canonicalPath(link.file.path())).second)
            edit.editTemplate(map, link, renumber);
    }
}

} // namespace

Status settleSheetWidth(Transaction& edit, std::span<const FileId> maps, TilesetId tileset, Renumber what)
{
    const Map first = edit.store().files()[maps.front()].map();
    if (const std::size_t index = first.indexOf(tileset); index < first.tilesets.size()) {
        const TilesetRef& sheet = first.tilesets[index];
        if (what == Renumber::ToLookTheSame && sheet.isExternal() && sheet.tileset->formerColumns != 0)
            renumberTemplates(edit, maps.front(), sheet);
    }
    for (const std::pair<FileId, TilesetId>& user : usersOfTileset(edit.store(), maps, tileset)) {
        const auto settle = [&](Snapshot& state) { return settleSheetWithSettings(state, user.second, what); };
        if (Status done = edit.edit(user.first, settle); !done)
            return done;
    }
    return {};
}

} // namespace sightline
