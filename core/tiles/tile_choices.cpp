#include "core/tiles/tile_choices.h"

#include "core/base/words.h"
#include "core/model/resolve.h"
#include "core/stamps/turning.h"
#include "core/tilesets/tileset_edits.h"

namespace sightline {
namespace {

/// `wanted` if the map has it, else the map's first terrain.
std::optional<TerrainChoice> existingTerrain(const Map& map, const std::optional<TerrainChoice>& wanted)
{
    std::optional<TerrainChoice> first;
    for (std::size_t tileset = 0; tileset < map.tilesets.size(); ++tileset) {
        const std::vector<WangSet> sets = terrainSetsOf(*map.tilesets[tileset].tileset);
        for (std::size_t set = 0; set < sets.size(); ++set) {
            if (sets[set].colors.empty())
                continue;
            if (wanted && wanted->tileset == tileset && wanted->set == set && wanted->color <= sets[set].colors.size())
                return wanted;
            first = first.value_or(TerrainChoice{tileset, set});
        }
    }
    return first;
}

/// The gid in `after` of a tile of `before`, or 0 if its tileset is gone.
Gid gidAfterEdit(const Map& before, const Map& after, Gid gid)
{
    const auto tile = tileOf(before, gid);
    if (!tile)
        return 0;
    const auto same = std::ranges::find(after.tilesets, tile->owner->id(), &TilesetRef::id);
    const bool exists = same != after.tilesets.end() && same->tileset->pictureOf(tile->id);
    return exists ? same->firstGid + static_cast<Gid>(tile->id) : 0;
}

} // namespace

TileChoices::TileChoices(Editor& editor) : m_editor(editor), m_terrain(existingTerrain(editor.map(), {}))
{
    const auto followTile = [this] {
        if (!m_settingTile)
            setStamp(m_editor.currentTile() == 0 ? Stamp{} : stampOf(m_editor.currentTile()));
    };
    const auto followMap = [this](const ChangeSet& changes, const Snapshot& before) {
        if (changes.tilesets || changes.mapSettings)
            m_painter.reset();
        if (changes.tilesets)
            followTilesets(before.map);
        if (before.map.grid == m_editor.map().grid)
            return;
        select({});
        if (!m_variations.empty())
            setVariations(m_variations);
    };
    m_listening = {editor.currentTileChanged.connect(followTile), editor.document().changed.connect(followMap)};
    followTile();
}

void TileChoices::setStamp(Stamp stamp)
{
    holdStamp(std::move(stamp), {});
    stampReplaced.notify();
}

void TileChoices::setVariations(Variations variations)
{
    for (Variation& variation : variations)
        variation.cutout = fittedTo(variation.cutout, m_editor.map().grid);
    holdStamp({}, std::move(variations));
    stampReplaced.notify();
}

Variations TileChoices::stampToSave() const
{
    if (!m_variations.empty())
        return m_variations;
    return {Variation{cutoutOf(m_editor.map(), m_stamp)}};
}

void TileChoices::holdStamp(Stamp stamp, Variations variations)
{
    m_stamp = std::move(stamp);
    m_variations = std::move(variations);
    const CellRect tiles = m_stamp.cells.bounds();
    Gid first = 0;
    for (int x = tiles.x; first == 0 && x < tiles.right(); ++x)
        first = m_stamp.cells.at({x, tiles.y});
    m_settingTile = true;
    m_editor.setCurrentTile(withoutFlips(first));
    m_settingTile = false;
    changed.notify();
}

void TileChoices::pickTiles(std::size_t tileset, const std::vector<int>& ids, int columns)
{
    if (!reachTile(tileset, std::ranges::max(ids)))
        return;
    const Gid firstGid = m_editor.map().tilesets[tileset].firstGid;
    Stamp stamp{.area = {0, 0, columns, static_cast<int>(ids.size()) / columns}};
    int place = 0;
    for (const int id : ids) {
        stamp.cells.set({place % columns, place / columns}, id < 0 ? 0 : firstGid + static_cast<Gid>(id));
        ++place;
    }
    setStamp(std::move(stamp));
}

void TileChoices::turnStamp(StampTurn turn)
{
    Variations variations = m_variations;
    for (Variation& variation : variations)
        variation.cutout = turned(variation.cutout, turn);
    holdStamp(turned(m_stamp, turn, m_editor.map().grid), std::move(variations));
}

void TileChoices::setRandom(bool random)
{
    m_random = random;
    changed.notify();
}

Pattern TileChoices::pattern(CellPos origin) const
{
    return m_random ? Pattern(m_stamp, m_editor.map(), m_seed) : Pattern(m_stamp, origin);
}

void TileChoices::setTerrain(const TerrainChoice& terrain)
{
    m_terrain = existingTerrain(m_editor.map(), terrain);
    m_painter.reset();
    changed.notify();
}

bool TileChoices::prepareTerrain()
{
    if (!m_terrain)
        return false;
    const WangSet set = terrainSetsOf(*m_editor.map().tilesets[m_terrain->tileset].tileset)[m_terrain->set];
    return set.tiles.empty() ||
           reachTile(m_terrain->tileset, std::ranges::max(set.tiles, {}, &WangTile::tileId).tileId);
}

const TerrainPainter* TileChoices::painter() const
{
    const Map& map = m_editor.map();
    if (!m_painter && m_terrain) {
        const TilesetRef& owner = map.tilesets[m_terrain->tileset];
        m_painter.emplace(map.grid, owner, terrainSetsOf(*owner.tileset)[m_terrain->set]);
    }
    return m_painter ? &*m_painter : nullptr;
}

void TileChoices::select(CellSet cells)
{
    m_selection = std::move(cells);
    changed.notify();
}

bool TileChoices::reachTile(std::size_t tileset, int id)
{
    return m_editor.edit(Words::tr("Make Room for New Tiles"),
                         [&](Map& map) { return makeRoomForTile(map, tileset, id); });
}

void TileChoices::followTilesets(const Map& before)
{
    if (m_terrain)
        m_terrain->tileset = m_editor.map().indexOf(before.tilesets[m_terrain->tileset].id());
    m_terrain = existingTerrain(m_editor.map(), m_terrain);
    Stamp stamp = m_stamp;
    remapCells(stamp.cells, [&](Gid gid) { return gidAfterEdit(before, m_editor.map(), gid); });
    holdStamp(stamp.cells.isEmpty() ? Stamp{} : stamp, m_variations);
}

} // namespace sightline
