#include "core/io/write/draft_cells.h"

#include "core/base/words.h"
#include "core/io/tiled/layer_storage.h"
#include "core/model/names.h"

#include <set>

namespace sightline::io {
namespace {

/// Tiled's size for the chunks in a file.
constexpr int storedChunkSide = 16;

LayerFormat writableFormat(const Drafter& drafter, const TileLayer& layer)
{
    return layer.format == LayerFormat::XmlTiles && drafter.isJson() ? LayerFormat::Csv : layer.format;
}

void addEncoding(const Drafter& drafter, Draft& holder, LayerFormat format)
{
    if (format == LayerFormat::XmlTiles || (format == LayerFormat::Csv && drafter.isJson()))
        return;
    holder.add(Draft::Kind::String, "encoding", format == LayerFormat::Csv ? "csv" : "base64");
    if (format != LayerFormat::Csv && format != LayerFormat::Base64)
        holder.add(Draft::Kind::String, "compression", std::string(nameOf(format)));
}

void addData(const Drafter& drafter, Draft& holder, CellsInMap cells, const CellRect& area)
{
    const LayerFormat format = writableFormat(drafter, cells.layer);
    if (format != LayerFormat::XmlTiles) {
        const bool quoted = drafter.isJson() && format != LayerFormat::Csv;
        holder.add(
            quoted ? Draft::Kind::String : Draft::Kind::Rows, "data",
            encodeCells(cells.layer.cells, area, format, cells.map.compressionLevel, drafter.isJson() ? ", " : ","));
        return;
    }
    std::vector<Gid> gids(static_cast<std::size_t>(area.count()));
    cells.layer.cells.read(area, gids);
    std::vector<Draft> tiles(gids.size(), record("tile"));
    for (std::size_t index = 0; index < gids.size(); ++index) {
        if (gids[index] != 0)
            tiles[index].add(Draft::Kind::Bare, "gid", std::to_string(gids[index]));
    }
    drafter.addList(holder, lists::tiles, std::move(tiles));
}

/// The corners of the 16×16 blocks that hold a tile.
std::set<CellPos> filledBlocks(const TileGrid& cells)
{
    std::set<CellPos> corners;
    cells.forEachChunk([&](CellPos corner, const Chunk& chunk) {
        for (int y = 0; y < chunkSide; ++y) {
            for (int x = 0; x < chunkSide; x += storedChunkSide) {
                const auto row = std::span(chunk).subspan(indexInChunk({x, y}), storedChunkSide);
                if (std::ranges::any_of(row, [](Gid gid) { return gid != 0; }))
                    corners.insert(corner + CellPos{x, y / storedChunkSide * storedChunkSide});
            }
        }
    });
    return corners;
}

/// Adds a chunk for each block of `wanted` that holds a tile, and grows `bounds` round them.
void addChunks(const Drafter& drafter, std::vector<Draft>& chunks, CellsInMap cells, const TileGrid& wanted,
               CellRect& bounds)
{
    for (const CellPos corner : filledBlocks(wanted)) {
        const CellRect area{corner.x, corner.y, storedChunkSide, storedChunkSide};
        addData(drafter, chunks.emplace_back(drafter.plain("chunk", fields::chunk, area)), cells, area);
        bounds = bounds.united(area);
    }
}

/// JSON states the box round the chunks; XML, the size of the map.
void addChunkedSize(const Drafter& drafter, Draft& draft, const CellRect& bounds, const Grid& grid)
{
    if (!drafter.isJson())
        return drafter.add(draft, fields::cellArea, {0, 0, grid.width, grid.height});
    drafter.add(draft, fields::cellArea, {0, 0, bounds.width, bounds.height});
    draft.add(Draft::Kind::Bare, "startx", std::to_string(bounds.x));
    draft.add(Draft::Kind::Bare, "starty", std::to_string(bounds.y));
}

void addChunkChanges(const Drafter& drafter, const LayerStorage& storage, CellsInMap old, CellsInMap now, Draft& before,
                     Draft& after)
{
    const std::vector<CellPos> changed = old.layer.cells.changedChunks(now.layer.cells);
    const auto touched = [&](const CellRect& area) {
        const CellPos first = chunkCorner({area.x, area.y});
        for (int y = first.y; y < area.bottom(); y += chunkSide) {
            const auto next = std::lower_bound(changed.begin(), changed.end(), CellPos{first.x, y});
            if (next != changed.end() && next->y == y && next->x < area.right())
                return true;
        }
        return false;
    };
    TileGrid homeless; // The changed cells that no loaded chunk covers.
    for (const CellPos corner : changed) {
        if (const Chunk* chunk = now.layer.cells.chunkAt(corner))
            homeless.setChunk(corner, *chunk);
    }
    std::vector<Draft> chunks;
    CellRect oldBounds;
    for (const auto& piece : storage.pieces) {
        const CellRect& area = piece.cells.area;
        oldBounds = oldBounds.united(area);
        Draft& chunk = chunks.emplace_back(Draft{.origin = piece.chunk.id()});
        if (touched(area)) {
            chunk.before = std::make_shared<Draft>();
            chunk.splices = patchCells(drafter.source()->tree, piece.cells, old.layer.cells, now.layer.cells,
                                       now.map.compressionLevel);
            homeless.write(area, std::vector<Gid>(static_cast<std::size_t>(area.count())));
        }
    }
    CellRect bounds = oldBounds;
    addChunks(drafter, chunks, now, homeless, bounds);
    addChunkedSize(drafter, before, oldBounds, now.map.grid);
    addChunkedSize(drafter, after, bounds, now.map.grid);
    drafter.addList(drafter.isJson() ? after : after.add(record("data")), lists::chunks, std::move(chunks)).tracked =
        true;
}

} // namespace

void addCells(Drafter& drafter, Draft& draft, CellsInMap cells)
{
    Draft data = record("data");
    data.whole = true;
    addEncoding(drafter, data, writableFormat(drafter, cells.layer));
    if (cells.map.grid.infinite) {
        std::vector<Draft> chunks;
        CellRect bounds;
        addChunks(drafter, chunks, cells, cells.layer.cells, bounds);
        addChunkedSize(drafter, draft, bounds, cells.map.grid);
        drafter.addList(data, lists::chunks, std::move(chunks)).whole = true;
    } else {
        drafter.add(draft, fields::cellArea, cells.layer.area);
        addData(drafter, data, cells, cells.layer.area);
    }
    if (drafter.isJson())
        std::ranges::move(data.members, std::back_inserter(draft.members));
    else
        draft.add(std::move(data));
}

void addCellChanges(Drafter& drafter, Node node, CellsInMap old, CellsInMap now, Draft& before, Draft& after)
{
    const bool infinite = now.map.grid.infinite;
    const bool sameLayout = old.layer.format == now.layer.format && old.map.grid.infinite == infinite &&
                            (infinite || old.layer.area == now.layer.area);
    if (sameLayout && old.layer.cells == now.layer.cells)
        return;
    if (now.layer.damaged)
        throw Unwritable(
            Words::tr("a layer that could not be read in full was changed, and saving it would lose the rest"));

    const LayerStorage storage = storageOf(node, drafter.syntax(), old.layer.area, old.map.grid.infinite);
    if (sameLayout && !old.layer.damaged && storage.chunked == infinite && (drafter.isJson() || node.child("data"))) {
        if (infinite)
            addChunkChanges(drafter, storage, old, now, before, after);
        else
            after.splices = drafter.source()->encodedLayers.get(node, now.layer.cells, now.map.compressionLevel, [&] {
                return patchCells(drafter.source()->tree, storage.pieces.at(0).cells, old.layer.cells, now.layer.cells,
                                  now.map.compressionLevel);
            });
        return;
    }
    // Everything about the cells that the node has is replaced, or removed.
    for (const char* key :
         {"x", "y", "width", "height", "startx", "starty", "encoding", "compression", "data", "chunks"}) {
        if (const Node loaded = node.field(key))
            before.add(Draft::Kind::Bare, key,
                       loaded.kind() == NodeKind::Number || !drafter.isJson() ? std::string(loaded.text()) : "");
    }
    addCells(drafter, after, now);
}

} // namespace sightline::io
