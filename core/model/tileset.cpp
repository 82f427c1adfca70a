#include "core/model/tileset.h"

#include <algorithm>
#include <atomic>

namespace sightline {

TilesetId TilesetIdentity::next()
{
    static std::atomic<int> last = 0;
    return TilesetId{++last};
}

const Tile* Tileset::findTile(int id) const
{
    const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
    return found != tiles.end() && found->id == id ? &*found : nullptr;
}

Tile& Tileset::editTile(int id)
{
    const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
    return found != tiles.end() && found->id == id ? *found : *tiles.insert(found, Tile{.id = id});
}

std::optional<TilePicture> Tileset::pictureOf(int id) const
{
    if (isCollection()) {
        const Tile* tile = findTile(id);
        if (!tile || tile->image.isEmpty())
            return std::nullopt;
        PixelRect part = tile->part;
        part.width = part.width > 0 ? part.width : tile->image.size.width;
        part.height = part.height > 0 ? part.height : tile->image.size.height;
        return TilePicture{&tile->image, part};
    }
    if (id < 0 || id >= tileCount || columns <= 0)
        return std::nullopt;
    const auto start = [this](int index, int side) { return floorToInt(margin + 1.0 * index * (side + spacing)); };
    return TilePicture{
        &image,
        {start(id % columns, tileSize.width), start(id / columns, tileSize.height), tileSize.width, tileSize.height}};
}

int Tileset::idCount() const
{
    return std::max(tileCount, tiles.empty() ? 0 : tiles.back().id + 1);
}

void Tileset::recount()
{
    if (isCollection()) {
        tileCount = static_cast<int>(tiles.size());
    } else if (tileSize.isEmpty()) {
        columns = tileCount = 0;
    } else if (!image.size.isEmpty()) {
        const auto fitting = [this](std::int64_t length, int side) {
            return std::max<std::int64_t>(0, (length - margin + spacing) / std::max(1, side + spacing));
        };
        const std::int64_t most = withoutFlips(~Gid{});
        columns = static_cast<int>(std::min(most, fitting(image.size.width, tileSize.width)));
        tileCount = static_cast<int>(std::min(most, columns * fitting(image.size.height, tileSize.height)));
    }
}

} // namespace sightline
