#include "core/base/words.h"
#include "core/diff/merger.h"
#include "core/io/loaded_text.h"
#include "core/model/live_layer.h"

#include <utility>

// Merging one layer, object or tileset that all three maps have.
namespace sightline::diffing {
namespace {

/// Cells that could not be read cannot be merged, so only one side may have changed them.
void mergeDamagedCells(Merging& merging, const Layer& base, const Layer& ours, const Layer& theirs, TileLayer& result)
{
    const auto isUnchanged = [&](const Map& map, const Layer& layer) {
        const TileLayer& old = *base.as<TileLayer>();
        const TileLayer& now = *layer.as<TileLayer>();
        return old.cells == now.cells && old.damaged == now.damaged &&
               (!old.damaged || storedCells(merging.base, base) == storedCells(map, layer));
    };
    if (isUnchanged(merging.theirs, theirs))
        return;
    if (isUnchanged(merging.ours, ours) && (!theirs.as<TileLayer>()->damaged || merging.carrier == Side::Theirs))
        result = *theirs.as<TileLayer>();
    else
        merging.referee.warn(aboutLayer(ours, Words::tr("its data is damaged, so its cells cannot be merged")));
}

void copyBlock(const CellBlock& block, const TileGrid& from, TileGrid& to)
{
    for (int bit = 0; bit < CellBlock::side * CellBlock::side; ++bit) {
        const CellPos cell = block.corner + CellPos{bit % CellBlock::side, bit / CellBlock::side};
        if ((block.bits >> bit & 1U) != 0)
            to.set(cell, from.at(cell));
    }
}

void mergeCells(Referee& referee, const Grid& grid, const PlacedLayer& placed, const TileGrid& base, TileGrid& ours,
                const TileGrid& theirs)
{
    CellPatches clashes;
    for (const CellPos corner : base.changedChunks(theirs)) {
        const Chunk& old = chunkOrBlank(base, corner);
        const Chunk& other = chunkOrBlank(theirs, corner);
        Chunk cells = chunkOrBlank(ours, corner);
        clashes.addChunk(corner, [&](std::size_t at) {
            return cells[at] != old[at] && other[at] != old[at] && cells[at] != other[at];
        });
        for (std::size_t at = 0; at < cells.size(); ++at)
            cells[at] = changedOne(old[at], cells[at], other[at]);
        ours.setChunk(corner, cells);
    }
    Changes patches;
    clashes.tell(
        grid, *placed.layer, placed.offset,
        Words::tr("painted differently in {} and in {}", referee.nameOf(Side::Ours), referee.nameOf(Side::Theirs)),
        patches);
    for (const Change& patch : patches) {
        if (referee.settle(patch) == Side::Ours)
            continue;
        for (const CellBlock& block : patch.cells)
            copyBlock(block, theirs, ours);
    }
}

/// Gives each of the sheets an entry, perhaps a blank one, for every tile that any of them says something about.
void addBlankEntries(const std::array<Tileset*, 3>& sheets)
{
    std::set<int> ids;
    for (const Tileset* sheet : sheets)
        std::ranges::transform(sheet->tiles, std::inserter(ids, ids.end()), &Tile::id);
    for (Tileset* sheet : sheets) {
        std::vector<Tile> tiles;
        tiles.reserve(ids.size());
        for (const int id : ids)
            tiles.push_back(sheet->findTile(id) ? *sheet->findTile(id) : Tile{.id = id});
        sheet->tiles = std::move(tiles);
    }
}

void mergeLayerFields(Merging& merging, const Grid& grid, const Layer& base, const PlacedLayer& ours,
                      const Layer& theirs, Layer& layer)
{
    const FieldMerger fields(merging.referee, std::bind_front(aboutLayer, std::cref(*ours.layer)));
    layer.storedId = changedOne(base.storedId, layer.storedId, theirs.storedId);
    fields.merge<LayerSettings>(base, layer, theirs);
    if (auto* objects = layer.as<ObjectLayer>()) {
        fields.merge(*base.as<ObjectLayer>(), *objects, *theirs.as<ObjectLayer>());
    } else if (auto* picture = layer.as<ImageLayer>()) {
        fields.merge(*base.as<ImageLayer>(), *picture, *theirs.as<ImageLayer>());
    } else if (auto* tiles = layer.as<TileLayer>()) {
        const TileLayer& old = *base.as<TileLayer>();
        const TileLayer& other = *theirs.as<TileLayer>();
        tiles->area = changedOne(old.area, tiles->area, other.area);
        if (tiles->damaged || other.damaged)
            return mergeDamagedCells(merging, base, *ours.layer, theirs, *tiles);
        fields.merge(old.format, tiles->format, other.format, Words::tr("format"));
        mergeCells(merging.referee, grid, ours, old.cells, tiles->cells, other.cells);
    }
}

} // namespace

void mergeLayerItself(Merging& merging, const Grid& grid, const Layer& base, const PlacedLayer& ours,
                      const Layer& theirs, Layer& layer)
{
    if (!liveSettingsOf(layer) && !liveSettingsOf(theirs))
        return mergeLayerFields(merging, grid, base, ours, theirs, layer);
    Layer old = base;
    Layer other = theirs;
    reconcileLiveLayer(merging, old, layer, other);
    mergeLayerFields(merging, grid, old, ours, other, layer);
}

void cutToMap(Merging& merging, const Grid& grid, Layer& layer, Point offset)
{
    auto* tiles = layer.as<TileLayer>();
    if (!tiles || grid.infinite || tiles->area.united(tiles->cells.bounds()) == tiles->area)
        return;
    CellPatches outside;
    for (const CellPos corner : tiles->cells.changedChunks({})) {
        Chunk cells = *tiles->cells.chunkAt(corner);
        outside.addChunk(corner, [&](std::size_t at) {
            const CellPos cell = corner + CellPos{static_cast<int>(at) % chunkSide, static_cast<int>(at) / chunkSide};
            return !tiles->area.contains(cell) && std::exchange(cells[at], 0) != 0;
        });
        tiles->cells.setChunk(corner, cells);
    }
    Changes patches;
    outside.tell(grid, layer, offset, Words::tr("painted outside the resized map"), patches);
    for (Change& patch : patches)
        merging.referee.follow(std::move(patch),
                               {.question = boundsQuestion, .kept = merging.referee.choice(boundsQuestion)});
}

void mergeObject(Referee& referee, const FieldMerger& fields, const Object& base, Object& ours, const Object& theirs)
{
    if (ours == base) {
        ours = theirs;
        return;
    }
    Overrides claimed = statedFields(ours);
    fields.merge(statedFields(base), claimed, statedFields(theirs)); // Switches cannot clash.
    ours.storedId = changedOne(base.storedId, ours.storedId, theirs.storedId);

    Object old = base;
    Object other = theirs;
    // An instance that states a value has changed it, even if that is the value which stands in for an unread
    // template's.
    const auto mergeOverride = [&](const char* label, auto value, bool Overrides::*flag) {
        const auto differ = [&](const Object& a, const Object& b) {
            return a.*value != b.*value ||
                   (a.templateLink && b.templateLink && statedFields(a).*flag != statedFields(b).*flag);
        };
        const auto told = [&](const Object& object) {
            return object.templateLink && !(statedFields(object).*flag) ? Words::tr("the template's")
                                                                        : spell(object.*value);
        };
        const bool valuesTellIt =
            ours.*value != old.*value && other.*value != old.*value && ours.*value != other.*value;
        if (valuesTellIt || !differ(ours, old) || !differ(other, old) || !differ(ours, other))
            return;
        const Object& chosen =
            fields.settle(referee.disagreement(Words::lookUp(label), told(ours), told(other))) == Side::Ours ? ours
                                                                                                             : other;
        claimed.*flag = statedFields(chosen).*flag;
        ours.*value = chosen.*value;
        other.*value = old.*value;
    };
    if (base.templateLink) {
        mergeOverride(Words::trLater("name"), &Object::name, &Overrides::name);
        mergeOverride(Words::trLater("class"), &Object::className, &Overrides::className);
        mergeOverride(Words::trLater("size"), &Object::size, &Overrides::size);
        mergeOverride(Words::trLater("rotation"), &Object::rotation, &Overrides::rotation);
        mergeOverride(Words::trLater("opacity"), &Object::opacity, &Overrides::opacity);
        mergeOverride(Words::trLater("visible"), &Object::visible, &Overrides::visible);
    }

    // Points, text and a tile mean nothing in another shape.
    const auto formOf = [](auto& object) { return std::tie(object.shape, object.points, object.text, object.gid); };
    const auto kindOf = [](const Object& object) { return object.gid != 0 ? Words::tr("tile") : spell(object.shape); };
    if ((ours.shape != other.shape || (ours.gid == 0) != (other.gid == 0)) && formOf(ours) != formOf(old) &&
        formOf(other) != formOf(old)) {
        if (fields.settle(referee.disagreement(Words::tr("shape"), kindOf(ours), kindOf(other))) == Side::Theirs)
            formOf(ours) = formOf(other);
        formOf(other) = formOf(old);
    }
    fields.merge(old, ours, other);
    if (ours.templateLink) {
        ours.overrides = claimed;
        ours.overrides = statedFields(ours);
    }
}

Tileset mergeTileset(Referee& referee, Tileset base, Tileset ours, Tileset theirs)
{
    const Tileset named{.name = ours.name};
    const std::size_t tilesBefore = ours.tiles.size();
    std::set<int> blanksToKeep;
    const bool areSheets = !base.isCollection() && !ours.isCollection() && !theirs.isCollection();
    const auto isBlank = [](const Tile& tile) { return alike(tile, Tile()); };
    if (areSheets) {
        // An entry may be blank because it holds only what Sightline does not know.
        for (const auto& row : linedUp(
                 std::array{&std::as_const(ours).tiles, &std::as_const(theirs).tiles, &std::as_const(base).tiles})) {
            const Tile* any = row[0] ? row[0] : row[1];
            const bool wasRemoved = row[2] && isBlank(*row[2]) && !(row[0] && row[1]);
            if (any && !wasRemoved && ((row[0] && isBlank(*row[0])) || (row[1] && isBlank(*row[1]))))
                blanksToKeep.insert(any->id);
        }
        addBlankEntries({&base, &ours, &theirs});
    }
    // A collection's count follows from its tiles, so it cannot clash.
    if (theirs.isCollection())
        theirs.tileCount = base.tileCount;
    FieldMerger(referee, std::bind_front(aboutTileset, std::cref(named))).merge(base, ours, theirs);
    if (areSheets)
        std::erase_if(ours.tiles, [&](const Tile& tile) { return isBlank(tile) && !blanksToKeep.contains(tile.id); });
    if (ours.isCollection() && ours.tiles.size() != tilesBefore)
        ours.recount();
    return ours;
}

} // namespace sightline::diffing
