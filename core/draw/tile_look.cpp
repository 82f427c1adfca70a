#include "core/draw/tile_look.h"

#include "core/geometry/object_geometry.h"
#include "core/model/resolve.h"

namespace sightline {
namespace {

struct ShownFrame {
    int tileId = 0;
    std::optional<int> endsIn{};
};

/// As in Tiled, a frame still shows at the very millisecond at which it ends, and one of no duration stays for ever.
ShownFrame frameAt(const TileRef& tile, int time)
{
    const Tile* entry = tile.entry();
    if (!entry || entry->animation.empty())
        return {.tileId = tile.id};
    std::int64_t cycle = 0;
    for (const Frame& frame : entry->animation)
        cycle += frame.duration;
    const bool loops = std::ranges::all_of(entry->animation, [](const Frame& frame) { return frame.duration > 0; });
    std::int64_t left = std::max(time, 0) - 1;
    if (loops && left > 0)
        left %= cycle;
    for (const Frame& frame : entry->animation) {
        if (frame.duration <= 0 || entry->animation.size() == 1)
            return {.tileId = frame.tileId};
        if (left < frame.duration)
            return {frame.tileId, floorToInt(static_cast<double>(frame.duration - left))};
        left -= frame.duration;
    }
    return {.tileId = tile.id};
}

/// `place` is where the tile would be without flips, offset or aspect ratio. Its size may be negative, which mirrors.
TileLook lookIn(const Map& map, const std::optional<TileRef>& tile, const Rect& place, int time)
{
    TileLook look{.box = Rect::spanning(place.topLeft(), {place.right(), place.bottom()}), .size = place.size()};
    if (!tile)
        return look;
    const Tileset& tileset = tile->tileset();
    const ShownFrame frame = frameAt(*tile, time);
    look.changesIn = frame.endsIn;
    const auto picture = tileset.pictureOf(frame.tileId);
    if (!picture || picture->part.size().isEmpty())
        return look;

    look.picture = picture;
    Point scale{place.width / picture->part.width, place.height / picture->part.height};
    Size size = look.box.size();
    if (tileset.fillMode == FillMode::PreserveAspectFit) {
        scale.x = scale.y = std::min(scale.x, scale.y);
        size = {std::abs(scale.x) * picture->part.width, std::abs(scale.y) * picture->part.height};
    }
    Point center = place.center() + Point{tileset.tileOffset.x * scale.x, tileset.tileOffset.y * scale.y};
    look.flips = (tile->flips & (flipHorizontal | flipVertical)) ^ (scale.x < 0 ? flipHorizontal : 0) ^
                 (scale.y < 0 ? flipVertical : 0);
    if (map.grid.orientation == Orientation::Hexagonal) {
        look.rotation = (tile->flips & flipDiagonal ? 60 : 0) + (tile->flips & rotateHex120 ? 120 : 0);
    } else if (tile->flips & flipDiagonal) {
        look.flips |= flipDiagonal;
        std::swap(size.width, size.height);
        center = center + Point{1, 1} * ((place.height - place.width) / 2); // Keeps the bottom-left corner.
    }
    look.box = {center.x - size.width / 2, center.y - size.height / 2, size.width, size.height};
    return look;
}

} // namespace

PixelSize TileLook::pictureSize() const
{
    const PixelSize size = picture ? picture->part.size() : PixelSize{};
    return flips & flipDiagonal ? PixelSize{size.height, size.width} : size;
}

TileLook cellLook(const Map& map, Gid gid, int time)
{
    const auto tile = tileOf(map, gid);
    PixelSize size = map.grid.tileSize;
    if (tile && tile->tileset().renderSize == TileRenderSize::Tile) {
        if (const auto picture = tile->tileset().pictureOf(tile->id); picture && !picture->part.size().isEmpty())
            size = picture->part.size();
    }
    return lookIn(map, tile, {0, -1.0 * size.height, 1.0 * size.width, 1.0 * size.height}, time);
}

TileLook objectLook(const Map& map, const Projection& projection, const Object& object, int time)
{
    return lookIn(map, tileOf(map, object), uprightBox(map, projection, object), time);
}

bool tilesLookAlike(const Map& a, const Map& b)
{
    const auto looksOf = [](Tileset tileset) {
        tileset.name = tileset.className = {};
        tileset.properties = {};
        tileset.terrains = {};
        tileset.wangSets = {};
        tileset.transformations = {};
        for (Tile& tile : tileset.tiles)
            tile = {.id = tile.id, .image = tile.image, .part = tile.part, .animation = tile.animation};
        std::erase_if(tileset.tiles, [](const Tile& tile) { return tile == Tile{.id = tile.id}; });
        return tileset;
    };
    return std::ranges::equal(a.tilesets, b.tilesets, [&](const TilesetRef& x, const TilesetRef& y) {
        return x.firstGid == y.firstGid && x.missing == y.missing &&
               (x.tileset.sharesWith(y.tileset) || looksOf(*x.tileset) == looksOf(*y.tileset));
    });
}

} // namespace sightline
