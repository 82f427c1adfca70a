#include "core/io/aseprite/flatten.h"

#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/base/within_memory.h"
#include "core/io/aseprite/byte_cursor.h"
#include "core/io/tiled/compression.h"

namespace sightline::aseprite {
namespace {

/// The pixels of all layers and groups together. A small file could otherwise ask for hours of work.
constexpr std::int64_t mostLayerPixels = 2 * limits::imagePixels;

/// The place of a pixel or a tile among rows of that width.
std::size_t placeInRows(int x, std::int64_t y, int width)
{
    return static_cast<std::size_t>(y * width + x);
}

struct Surface {
    explicit Surface(const CellRect& area) : extent(area), pixels(static_cast<std::size_t>(area.count()), {0, 0, 0, 0})
    {}

    Color& at(int x, int y) { return pixels[placeInRows(x - extent.x, y - extent.y, extent.width)]; }

    /// Lays `colorAt(x, y)` on each pixel of `part`.
    template <typename ColorAt>
    void lay(const CellRect& part, Blend mode, int opacity, const ColorAt& colorAt)
    {
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x)
                at(x, y) = blended(at(x, y), colorAt(x, y), mode, opacity);
        }
    }

    CellRect extent;
    std::vector<Color> pixels;
};

Result<std::string> unpacked(const StoredBytes& stored)
{
    std::string bytes(stored.size, '\0');
    const io::Unpacked result = io::unpack(stored.bytes, stored.isCompressed ? LayerFormat::Zlib : LayerFormat::Base64,
                                           std::as_writable_bytes(std::span(bytes)));
    if (result.bytes != stored.size)
        return failure(faultAt(stored.offset, Words::tr("the compressed pixels are damaged")));
    return bytes;
}

class Flattener {
public:
    explicit Flattener(const Sprite& sprite)
        : m_sprite(sprite), m_extents(sprite.layers.size()), m_members(sprite.layers.size() + 1)
    {}

    Result<std::vector<Color>> run()
    {
        if (const std::int64_t pixels = plan(); pixels > mostLayerPixels) {
            return failure(Words::tr("its layers have {} pixels together, and the limit for one image is {}", pixels,
                                     mostLayerPixels));
        }
        Surface whole({0, 0, m_sprite.size.width, m_sprite.size.height});
        return drawLayers(m_members.back(), whole).map([&] { return std::move(whole.pixels); });
    }

private:
    /// Finds what each layer covers and what each group holds. Returns how many pixels must be unpacked and drawn.
    std::int64_t plan()
    {
        std::int64_t pixels = 0;
        // From the top down, so that a group is reached after all that it holds.
        for (std::size_t index = m_sprite.layers.size(); index-- > 0;) {
            const SpriteLayer& layer = m_sprite.layers[index];
            if (layer.isShown && layer.cel)
                m_extents[index] = extentOf(layer, *layer.cel);
            if (m_extents[index].count() == 0)
                continue;
            const PixelSize stored = layer.cel ? layer.cel->size : PixelSize();
            pixels += std::max(m_extents[index].count(), std::int64_t{stored.width} * stored.height);
            const bool isInGroup = m_sprite.blendsGroups && layer.parent;
            (isInGroup ? m_members[*layer.parent] : m_members.back()).push_back(index);
            if (isInGroup)
                m_extents[*layer.parent] = m_extents[*layer.parent].united(m_extents[index]);
        }
        for (const auto& [id, strip] : m_sprite.tilesets)
            pixels += static_cast<std::int64_t>(strip.content.size / m_sprite.bytesPerPixel);
        return pixels;
    }

    [[nodiscard]] CellRect extentOf(const SpriteLayer& layer, const Cel& cel) const
    {
        const PixelSize unit = cel.tileBits ? m_sprite.tilesets.at(layer.tileset).tileSize : PixelSize{1, 1};
        const auto within = [](std::int64_t edge, int side) {
            return static_cast<int>(std::clamp<std::int64_t>(edge, 0, side));
        };
        return CellRect::fromEdges(within(cel.x, m_sprite.size.width), within(cel.y, m_sprite.size.height),
                                   within(cel.x + std::int64_t{cel.size.width} * unit.width, m_sprite.size.width),
                                   within(cel.y + std::int64_t{cel.size.height} * unit.height, m_sprite.size.height));
    }

    Status drawLayers(std::vector<std::size_t>& indexes, Surface& surface)
    {
        // A cel's z-index moves it by that many layers, and past the one whose place it takes.
        std::ranges::sort(indexes, {}, [&](std::size_t index) {
            const std::optional<Cel>& cel = m_sprite.layers[index].cel;
            const int shift = cel ? cel->zIndex : 0;
            return std::pair(static_cast<int>(index) + shift, shift);
        });
        for (const std::size_t index : indexes) {
            const SpriteLayer& layer = m_sprite.layers[index];
            const Status done =
                layer.cel ? drawCel(layer, *layer.cel, m_extents[index], surface) : drawGroup(index, surface);
            if (!done)
                return done;
        }
        return {};
    }

    Status drawGroup(std::size_t index, Surface& surface)
    {
        const SpriteLayer& group = m_sprite.layers[index];
        Surface own(m_extents[index]);
        const Status done = drawLayers(m_members[index], own);
        if (done)
            surface.lay(own.extent, group.blend, group.opacity, [&](int x, int y) { return own.at(x, y); });
        return done;
    }

    Status drawCel(const SpriteLayer& layer, const Cel& cel, const CellRect& extent, Surface& surface)
    {
        const Result<std::string> content = unpacked(cel.content);
        if (!content)
            return failure(content.error());
        const int opacity = scaled(cel.opacity, layer.opacity);
        if (!cel.tileBits) {
            surface.lay(extent, layer.blend, opacity, [&](int x, int y) {
                return colorAt(*content, placeInRows(x - cel.x, y - cel.y, cel.size.width), layer);
            });
            return {};
        }
        const TileStrip& strip = m_sprite.tilesets.at(layer.tileset);
        if (!m_tiles.contains(layer.tileset))
            m_tiles.emplace(layer.tileset, unpacked(strip.content));
        const Result<std::string>& tiles = m_tiles.at(layer.tileset);
        if (!tiles)
            return failure(tiles.error());
        surface.lay(extent, layer.blend, opacity, [&](int x, int y) {
            const auto place = placeInStrip(x - cel.x, y - cel.y, cel.size.width, *cel.tileBits, *content, strip);
            return place ? colorAt(*tiles, *place, layer) : Color{0, 0, 0, 0};
        });
        return {};
    }

    /// Which pixel of the tileset a cel of tiles shows at that pixel of its own, if any.
    static std::optional<std::size_t> placeInStrip(int x, int y, int columns, const TileBits& bits,
                                                   std::string_view numbers, const TileStrip& strip)
    {
        const auto [width, height] = strip.tileSize;
        const std::uint32_t number =
            littleEndian(numbers.substr(placeInRows(x / width, y / height, columns) * bits.bytes, bits.bytes));
        const std::uint32_t id = number & bits.id;
        int column = (number & bits.flipX) != 0 ? width - 1 - x % width : x % width;
        int row = (number & bits.flipY) != 0 ? height - 1 - y % height : y % height;
        if ((number & bits.flipDiagonal) != 0)
            std::swap(column, row);
        if (id >= strip.count || (id == 0 && strip.isZeroEmpty) || column >= width || row >= height)
            return std::nullopt;
        return placeInRows(column, std::int64_t{id} * height + row, width);
    }

    [[nodiscard]] Color colorAt(const std::string& pixels, std::size_t place, const SpriteLayer& layer) const
    {
        const auto byte = [&](std::size_t index) {
            return static_cast<std::uint8_t>(pixels[place * m_sprite.bytesPerPixel + index]);
        };
        if (m_sprite.bytesPerPixel == 4)
            return {byte(0), byte(1), byte(2), byte(3)};
        if (m_sprite.bytesPerPixel == 2)
            return {byte(0), byte(0), byte(0), byte(1)};
        const bool isClear = byte(0) == m_sprite.transparentIndex && !layer.isBackground;
        return isClear ? Color{0, 0, 0, 0} : m_sprite.palette[byte(0)];
    }

    const Sprite& m_sprite;
    std::vector<CellRect> m_extents;
    /// For each layer, those that are drawn into it. The last entry is for the sprite itself.
    std::vector<std::vector<std::size_t>> m_members;
    std::map<std::uint32_t, Result<std::string>> m_tiles;
};

} // namespace

Result<std::vector<Color>> flatten(const Sprite& sprite)
{
    return withinMemory({}, [&] { return Flattener(sprite).run(); });
}

} // namespace sightline::aseprite
