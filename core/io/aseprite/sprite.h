#pragma once

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/io/aseprite/blending.h"

#include <map>
#include <optional>
#include <string_view>

// The first frame of an Aseprite file, taken apart but not yet unpacked.
namespace sightline::aseprite {

/// Pixels or tile numbers as the file holds them.
struct StoredBytes {
    std::string_view bytes{};
    bool isCompressed = true;
    std::size_t size = 0;   ///< Once unpacked.
    std::size_t offset = 0; ///< Of their chunk in the file.
};

/// Says what the bits of a tile's number mean.
struct TileBits {
    std::size_t bytes = 4;
    std::uint32_t id = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

/// What one layer shows in one frame.
struct Cel {
    int x = 0;
    int y = 0;
    PixelSize size{}; ///< It counts tiles if the cel has `tileBits`.
    int opacity = 255;
    int zIndex = 0;
    std::optional<TileBits> tileBits{};
    StoredBytes content{};
};

struct SpriteLayer {
    std::optional<std::size_t> parent{};
    bool isGroup = false;
    bool isShown = true; ///< False for a hidden layer, a reference layer, and all in a hidden group.
    bool isBackground = false;
    Blend blend = Blend::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
    std::optional<Cel> cel{};
};

/// The tiles lie one below the other.
struct TileStrip {
    PixelSize tileSize{};
    std::uint32_t count = 0;
    bool isZeroEmpty = true;
    StoredBytes content{};
};

/// It points into the file's bytes, which must outlive it.
struct Sprite {
    PixelSize size{};
    std::size_t bytesPerPixel = 4; ///< 1 for an index into the palette, 2 for grey and alpha, 4 for RGBA.
    std::uint8_t transparentIndex = 0;
    bool blendsGroups = false; ///< Whether a group is drawn by itself first, and then blended as one layer.
    std::array<Color, 256> palette{};
    std::vector<SpriteLayer> layers{}; ///< From the bottom up, with each group before its children.
    std::map<std::uint32_t, TileStrip> tilesets{};
};

/// How many of a file's first bytes `startsAsSprite` needs.
inline constexpr int signatureLength = 14;
[[nodiscard]] bool startsAsSprite(std::string_view bytes);

/// A failure names the byte at which the file goes wrong. Each shown cel of tiles has its tileset in the result.
[[nodiscard]] Result<Sprite> parseSprite(std::string_view bytes);

/// Puts the place before the cause.
[[nodiscard]] Problem faultAt(std::size_t offset, const std::string& cause);

} // namespace sightline::aseprite
