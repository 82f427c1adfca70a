#include "ui/script/drafts/map_draft.h"

#include "core/cells/stamp.h"
#include "core/tilesets/tileset_edits.h"
#include "ui/script/drafts/drafts.h"
#include "ui/script/drafts/map_parts.h"

namespace sightline::script {

MapDraft::MapDraft(Drafts& drafts, Role initial, Map map) : role(initial), m_drafts(drafts), m_map(std::move(map)) {}

const Map& MapDraft::map()
{
    if (m_mirrored && m_mirroredRevision != m_mirrored->owner->revision())
        readMirror();
    return m_map;
}

void MapDraft::edit(const std::function<void(Map&)>& change)
{
    if (role == Role::Lent)
        throw ScriptError("This map may only be read.");
    if (role == Role::Open)
        m_drafts.checkMayEditOpenFiles();
    std::ignore = map();
    isEdited = true;
    ++m_revision;
    change(m_map);
    ++m_revision;
    if (m_mirrored) {
        const ObjectList& shapes = m_map.layers.front().as<ObjectLayer>()->objects;
        m_mirrored->edit([&](Tile& tile) {
            tile.collision.assign(shapes.begin(), shapes.end());
            for (Object& shape : tile.collision)
                shape.id = std::exchange(shape.storedId, {}).value_or(shape.id);
        });
        m_mirroredRevision = m_mirrored->owner->revision();
    }
}

void MapDraft::take(const Map& map)
{
    m_map = map;
    ++m_revision;
    isEdited = false;
    for (const TilesetRef& ref : m_map.tilesets) {
        if (TilesetDraft& tileset = *tilesetFor(ref); !m_drafts.isEdited(tileset))
            tileset.take(ref);
    }
}

void MapDraft::retireNodesFrom(LayerId layer, ObjectId object)
{
    for (const auto& node : layers.takeFrom(layer))
        node->id = LayerId::None;
    for (const auto& node : objects.takeFrom(object))
        node->id = ObjectId::None;
}

const Map& MapDraft::current()
{
    for (std::size_t index = 0; index < m_map.tilesets.size(); ++index) {
        const TilesetRef& ref = m_map.tilesets[index];
        TilesetDraft& tileset = *tilesetFor(ref);
        if (ref.missing || ref.isBuiltIn() || ref.tileset.sharesWith(tileset.ref().tileset) ||
            (role == Role::Open && !m_drafts.isEdited(tileset)))
            continue;
        ++m_revision;
        orThrow(editTileset(m_map, index, [&](Tileset& stale) {
            stale = tileset.tileset();
            return Status();
        }));
        tileset.take(m_map.tilesets[index]);
    }
    return m_map;
}

Map MapDraft::whole()
{
    Map fitted = current();
    if (role == Role::Made)
        fitted.editEachLayer([&](Layer& layer) { fitToGrid(layer, fitted.grid); });
    return fitted;
}

void MapDraft::mirror(std::shared_ptr<TileNode> tile)
{
    m_mirrored = std::move(tile);
    if (m_mirrored) {
        m_mirrored->shapes = shared(*this);
        readMirror();
    }
}

void MapDraft::readMirror()
{
    ObjectList shapes;
    m_map.nextObjectId = 1;
    for (const Object& shape : m_mirrored->entry().collision)
        m_map.nextObjectId = std::max(m_map.nextObjectId, std::min(number(shape.id), 1 << 30) + 1);
    // A file may repeat the ids of shapes, or leave them out.
    for (Object shape : m_mirrored->entry().collision) {
        if (number(shape.id) <= 0 || shapes.indexOf(shape.id))
            shape.storedId = std::exchange(shape.id, m_map.takeObjectId());
        shapes.append(std::move(shape));
    }
    m_map.layers.front().as<ObjectLayer>()->objects = shapes;
    m_mirroredRevision = m_mirrored->owner->revision();
    ++m_revision;
}

const std::shared_ptr<TilesetDraft>& MapDraft::tilesetFor(const TilesetRef& ref)
{
    std::shared_ptr<TilesetDraft>& known = m_tilesets[ref.id()];
    // A tileset keeps its id when it is embedded, or given another file.
    if (!known || known->ref().file.isEmpty() != ref.file.isEmpty() ||
        (known->ref().file.path().native() != ref.file.path().native() && !known->ref().file.isSameFileAs(ref.file)))
        known = m_drafts.tilesetFor(ref);
    return known;
}

std::optional<std::size_t> MapDraft::indexOf(const TilesetDraft& tileset)
{
    for (std::size_t index = 0; index < m_map.tilesets.size(); ++index) {
        if (tilesetFor(m_map.tilesets[index]).get() == &tileset)
            return index;
    }
    return std::nullopt;
}

std::size_t MapDraft::adopt(TilesetDraft& tileset)
{
    if (const auto index = indexOf(tileset))
        return *index;
    // A copy that a script has read stands for the map's own tileset from that file.
    if (const TilesetRef* same = tileset.file().empty() ? nullptr : m_map.tilesetFrom(tileset.file()))
        return static_cast<std::size_t>(same - m_map.tilesets.data());
    std::size_t index = 0;
    edit([&](Map& map) { index = orThrow(addTileset(map, tileset.ref())); });
    m_tilesets[m_map.tilesets[index].id()] = shared(tileset);
    return index;
}

std::shared_ptr<TileNode> MapDraft::tileFor(const std::optional<TileRef>& tile)
{
    return tile ? tilesetFor(*tile->owner)->tile(tile->id) : nullptr;
}

Gid MapDraft::gidOf(TilesetDraft& tileset, int id)
{
    const std::size_t index = adopt(tileset);
    if (id >= m_map.tilesets[index].tileset->idCount())
        std::ignore = current();
    const Gid gid = m_map.tilesets[index].firstGid + static_cast<Gid>(id);
    // A sheet that grew outside the editor may reach into the gids of the next tileset.
    if (const auto found = tileOf(m_map, gid); found && found->owner != &m_map.tilesets[index])
        edit([&](Map& map) { orThrow(makeRoomForTile(map, index, id)); });
    return m_map.tilesets[index].firstGid + static_cast<Gid>(id);
}

Gid MapDraft::gidFrom(MapDraft& other, Gid gid)
{
    const auto tile = tileOf(other.map(), gid);
    return tile ? gidOf(*other.tilesetFor(*tile->owner), tile->id) | tile->flips : 0;
}

std::size_t MapDraft::bytes() const
{
    // A tab's map is the store's anyway.
    return Node::bytes() + (role == Role::Open ? 0 : compare(m_map, {}).bytes);
}

void MapDraft::setLabels(Labels labels)
{
    edit([&](Map& map) {
        map.className = std::move(labels.className);
        map.properties = std::move(labels.properties);
    });
}

void checkHasTileSize(const Map& map)
{
    if (map.grid.tileSize.isEmpty())
        throw ScriptError("The map has no tile size; call setTileSize first.");
}

void fitToGrid(Layer& layer, const Grid& grid)
{
    auto* tiles = layer.as<TileLayer>();
    if (!tiles || grid.infinite)
        return;
    // An old file may have a layer of another size, which stays as it is.
    if (layer.origin.source == 0)
        tiles->area = {0, 0, grid.width, grid.height};
    if (tiles->area.united(tiles->cells.bounds()) == tiles->area)
        return;
    forEachTile(std::exchange(tiles->cells, {}), [&](CellPos cell, Gid gid) {
        if (tiles->area.contains(cell))
            tiles->cells.set(cell, gid);
    });
}

} // namespace sightline::script
