#include "core/io/aseprite/sprite.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/io/aseprite/byte_cursor.h"
#include "core/io/tiled/compression.h"

namespace sightline::aseprite {
namespace {

constexpr std::size_t fileHeaderLength = 128;
constexpr std::size_t frameHeaderLength = 16;
constexpr std::size_t chunkHeaderLength = 6;

enum class ChunkType {
    OldPalette = 0x0004,
    OldSixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Palette = 0x2019,
    Tileset = 0x2023
};
enum class LayerType { Picture, Group, Tiles };
enum class CelType { Plain, Link, Compressed, Tiles };

class SpriteParser {
public:
    explicit SpriteParser(std::string_view bytes) : m_file(bytes) {}

    Result<Sprite> parse()
    {
        Status done = readHeader();
        // Only the cels that the first frame links to matter in the later ones.
        for (; done && m_frame < m_frameCount && (m_frame == 0 || !m_links.empty()); ++m_frame)
            done = readFrame();
        if (done)
            done = checkTilesets();
        if (!done)
            return failure(done.error());
        return std::move(m_sprite);
    }

private:
    /// A cel of the first frame that takes its content from another frame.
    struct Link {
        int frame = 0;
        int zIndex = 0;
    };

    [[nodiscard]] Status refuse(const std::string& cause) const { return failure(faultAt(m_offset, cause)); }

    Status readHeader()
    {
        ByteCursor header = m_file.part(fileHeaderLength);
        if (m_file.wasCutOff())
            return refuse(Words::tr("the file ends within its header"));
        if (!startsAsSprite(ByteCursor(header).take(signatureLength)))
            return refuse(Words::tr("this is not the header of an Aseprite file"));
        header.skip(6);
        m_frameCount = header.word();
        m_sprite.size = {header.word(), header.word()};
        m_sprite.bytesPerPixel = header.word() / 8U;
        const std::uint32_t flags = header.doubleWord();
        m_layersHaveOpacity = (flags & 1) != 0;
        m_sprite.blendsGroups = (flags & 2) != 0;
        header.skip(10);
        m_sprite.transparentIndex = header.byte();
        m_sprite.palette.fill({0, 0, 0, 0});
        if (m_frameCount == 0 || m_sprite.size.isEmpty())
            return refuse(Words::tr("the sprite has no frame, no width or no height"));
        if (std::int64_t{m_sprite.size.width} * m_sprite.size.height > limits::imagePixels) {
            return failure(Words::tr("it has {}×{} pixels, and the limit for one image is {}", m_sprite.size.width,
                                     m_sprite.size.height, limits::imagePixels));
        }
        return {};
    }

    Status readFrame()
    {
        m_offset = m_file.offset();
        ByteCursor header = m_file.part(frameHeaderLength);
        const std::size_t length = header.doubleWord();
        if (!m_file.wasCutOff() && (header.word() != 0xF1FA || length < frameHeaderLength))
            return refuse(Words::tr("frame {} does not begin where it should", m_frame + 1));
        const std::uint32_t oldCount = header.word();
        header.skip(4);
        const std::uint32_t newCount = header.doubleWord();
        ByteCursor chunks = m_file.part(length - frameHeaderLength);
        if (m_file.wasCutOff())
            return refuse(Words::tr("the file ends within frame {}", m_frame + 1));
        for (std::uint32_t left = newCount != 0 ? newCount : oldCount; left > 0; --left) {
            m_offset = chunks.offset();
            const std::size_t chunkLength = chunks.doubleWord();
            const auto type = static_cast<ChunkType>(chunks.word());
            ByteCursor chunk = chunks.part(chunkLength - chunkHeaderLength);
            if (chunkLength < chunkHeaderLength || chunks.wasCutOff())
                return refuse(Words::tr("a chunk does not fit into its frame"));
            const Status done = readChunk(type, chunk);
            if (chunk.wasCutOff())
                return refuse(Words::tr("a chunk is too short for what it declares"));
            if (!done)
                return done;
        }
        return {};
    }

    Status readChunk(ChunkType type, ByteCursor& chunk)
    {
        if (type == ChunkType::Cel)
            return readCel(chunk);
        if (m_frame > 0)
            return {};
        if (type == ChunkType::Layer)
            return readLayer(chunk);
        if (type == ChunkType::Tileset)
            return readTileset(chunk);
        if (type == ChunkType::Palette)
            readPalette(chunk);
        else if ((type == ChunkType::OldPalette || type == ChunkType::OldSixBitPalette) && !m_hasNewPalette)
            readOldPalette(chunk, type == ChunkType::OldSixBitPalette);
        return {};
    }

    void setColor(std::uint64_t index, Color color)
    {
        if (index < m_sprite.palette.size())
            m_sprite.palette[index] = color;
    }

    void readPalette(ByteCursor& chunk)
    {
        m_hasNewPalette = true;
        chunk.skip(4);
        const std::uint64_t first = chunk.doubleWord();
        const std::uint64_t last = chunk.doubleWord();
        chunk.skip(8);
        for (std::uint64_t index = first; index <= last && !chunk.wasCutOff(); ++index) {
            const bool hasName = (chunk.word() & 1) != 0;
            setColor(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (hasName)
                chunk.skipText();
        }
    }

    void readOldPalette(ByteCursor& chunk, bool hasSixBits)
    {
        const auto channel = [&] {
            const std::uint8_t value = chunk.byte();
            return hasSixBits ? static_cast<std::uint8_t>(value << 2 | (value & 63) >> 4) : value;
        };
        std::uint64_t index = 0;
        for (int packets = chunk.word(); packets > 0 && !chunk.wasCutOff(); --packets) {
            index += chunk.byte();
            const int stated = chunk.byte();
            for (int left = stated == 0 ? 256 : stated; left > 0; --left)
                setColor(index++, {channel(), channel(), channel(), 255});
        }
    }

    Status readLayer(ByteCursor& chunk)
    {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = chunk.word();
        const auto type = static_cast<LayerType>(chunk.word());
        const std::size_t level = chunk.word();
        chunk.skip(4);
        const int blend = chunk.word();
        const int opacity = chunk.byte();
        chunk.skip(3);
        chunk.skipText();
        if (std::ssize(m_sprite.layers) >= limits::layers)
            return refuse(Words::tr("the sprite has more than {} layers, which is the limit", limits::layers));
        if (level > std::size_t{limits::nesting})
            return refuse(Words::tr("the groups are nested more than {} deep, which is the limit", limits::nesting));
        if (type > LayerType::Tiles)
            return refuse(Words::tr("a layer is of the unknown type {}", static_cast<int>(type)));
        if (blend > static_cast<int>(Blend::Divide))
            return refuse(Words::tr("a layer has the unknown blend mode {}", blend));

        SpriteLayer layer{.isGroup = type == LayerType::Group,
                          .isShown = (flags & visible) != 0 && (flags & reference) == 0,
                          .isBackground = (flags & background) != 0};
        if (!layer.isBackground) {
            layer.blend = static_cast<Blend>(blend);
            layer.opacity = m_layersHaveOpacity ? opacity : 255;
        }
        if (type == LayerType::Tiles)
            layer.tileset = chunk.doubleWord();
        m_openGroups.resize(std::min(level, m_openGroups.size()));
        if (!m_openGroups.empty()) {
            layer.parent = m_openGroups.back();
            layer.isShown = layer.isShown && m_sprite.layers[m_openGroups.back()].isShown;
        }
        if (layer.isGroup)
            m_openGroups.push_back(m_sprite.layers.size());
        m_sprite.layers.push_back(layer);
        return {};
    }

    /// Completes `content` for that many pixels or tiles, if its bytes can hold them.
    Status measure(StoredBytes& content, std::uint64_t count, std::size_t bytesEach) const
    {
        if (count > std::uint64_t{limits::imagePixels}) {
            return refuse(Words::tr("a part of the sprite has {} pixels, and the limit for one image is {}", count,
                                    limits::imagePixels));
        }
        content.size = count * bytesEach;
        content.offset = m_offset;
        if (content.size >
            (content.isCompressed ? io::unpackedSizeBound(content.bytes, LayerFormat::Zlib) : content.bytes.size()))
            return refuse(Words::tr("a chunk is too short for what it declares"));
        return {};
    }

    Status readCel(ByteCursor& chunk)
    {
        const std::size_t index = chunk.word();
        Cel cel{.x = chunk.signedWord(), .y = chunk.signedWord(), .opacity = chunk.byte()};
        const auto type = static_cast<CelType>(chunk.word());
        cel.zIndex = chunk.signedWord();
        chunk.skip(5);
        if (index >= m_sprite.layers.size() || m_sprite.layers[index].isGroup)
            return refuse(Words::tr("a cel belongs to layer {}, which is missing or is a group", index + 1));
        if (m_frame > 0) {
            const auto link = m_links.find(index);
            if (link == m_links.end() || link->second.frame != m_frame)
                return {};
            cel.zIndex = link->second.zIndex;
            m_links.erase(link);
        }
        if (type > CelType::Tiles)
            return refuse(Words::tr("a cel is of the unknown type {}", static_cast<int>(type)));
        if (type == CelType::Link) {
            if (const int frame = chunk.word(); frame > m_frame)
                m_links[index] = {frame, cel.zIndex};
            return {};
        }
        cel.size = {chunk.word(), chunk.word()};
        if (type == CelType::Tiles) {
            const unsigned bits = chunk.word();
            if (bits != 8 && bits != 16 && bits != 32)
                return refuse(Words::tr("a tile's number has {} bits, and not 8, 16 or 32", bits));
            cel.tileBits = {bits / 8, chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord()};
            chunk.skip(10);
        }
        cel.content = {.bytes = chunk.rest(), .isCompressed = type != CelType::Plain};
        const auto count = static_cast<std::uint64_t>(std::int64_t{cel.size.width} * cel.size.height);
        const Status measured =
            measure(cel.content, count, cel.tileBits ? cel.tileBits->bytes : m_sprite.bytesPerPixel);
        if (measured && count > 0)
            m_sprite.layers[index].cel = cel;
        return measured;
    }

    Status readTileset(ByteCursor& chunk)
    {
        constexpr std::uint32_t linksToFile = 1;
        constexpr std::uint32_t holdsTiles = 2;
        constexpr std::uint32_t zeroIsEmpty = 4;
        const std::uint32_t id = chunk.doubleWord();
        const std::uint32_t flags = chunk.doubleWord();
        TileStrip strip{.count = chunk.doubleWord(), .isZeroEmpty = (flags & zeroIsEmpty) != 0};
        strip.tileSize = {chunk.word(), chunk.word()};
        chunk.skip(16);
        chunk.skipText();
        chunk.skip((flags & linksToFile) != 0 ? 8 : 0);
        if ((flags & holdsTiles) == 0)
            return {};
        if (strip.tileSize.isEmpty())
            return refuse(Words::tr("the tiles of a tileset have no width or no height"));
        strip.content.bytes = chunk.take(chunk.doubleWord());
        const auto area = static_cast<std::uint64_t>(std::int64_t{strip.tileSize.width} * strip.tileSize.height);
        const Status measured = measure(strip.content, area * strip.count, m_sprite.bytesPerPixel);
        m_sprite.tilesets[id] = strip;
        return measured;
    }

    [[nodiscard]] Status checkTilesets() const
    {
        for (const SpriteLayer& layer : m_sprite.layers) {
            if (layer.isShown && layer.cel && layer.cel->tileBits && !m_sprite.tilesets.contains(layer.tileset)) {
                return failure(faultAt(layer.cel->content.offset,
                                       Words::tr("a layer uses a tileset that is not stored in this file")));
            }
        }
        return {};
    }

    ByteCursor m_file;
    Sprite m_sprite;
    std::size_t m_offset = 0; ///< Of the header, frame or chunk that is being read.
    int m_frame = 0;
    int m_frameCount = 0;
    bool m_layersHaveOpacity = false;
    bool m_hasNewPalette = false;
    std::vector<std::size_t> m_openGroups;
    std::map<std::size_t, Link> m_links; ///< By layer.
};

} // namespace

bool startsAsSprite(std::string_view bytes)
{
    ByteCursor header(bytes);
    header.skip(4);
    const bool hasSignature = header.word() == 0xA5E0;
    header.skip(6);
    const int depth = header.word();
    return hasSignature && (depth == 8 || depth == 16 || depth == 32);
}

Result<Sprite> parseSprite(std::string_view bytes)
{
    return SpriteParser(bytes).parse();
}

Problem faultAt(std::size_t offset, const std::string& cause)
{
    return {.message = Words::tr("at byte {}, {}", offset, cause)};
}

} // namespace sightline::aseprite
