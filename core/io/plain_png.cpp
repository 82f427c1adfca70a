#include "core/io/plain_png.h"

#include "core/io/tiled/compression.h"

#include <libdeflate.h>

namespace sightline {
namespace {

std::string pngNumber(std::uint32_t value)
{
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

std::string pngChunk(std::string_view type, const std::string& data)
{
    const std::string body = std::string(type) + data;
    return pngNumber(static_cast<std::uint32_t>(data.size())) + body +
           pngNumber(libdeflate_crc32(0, body.data(), body.size()));
}

} // namespace

std::string plainPng(PixelSize size, std::span<const Color> pixels)
{
    std::vector<std::uint8_t> rows;
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        if (index % static_cast<std::size_t>(size.width) == 0)
            rows.push_back(0); // The row has no filter.
        const Color pixel = pixels[index];
        rows.insert(rows.end(), {pixel.red, pixel.green, pixel.blue, pixel.alpha});
    }
    const std::string eightBitRgba{8, 6, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR", pngNumber(static_cast<std::uint32_t>(size.width)) +
                                pngNumber(static_cast<std::uint32_t>(size.height)) + eightBitRgba) +
           pngChunk("IDAT", io::pack(std::as_bytes(std::span(rows)), LayerFormat::Zlib, -1)) + pngChunk("IEND", {});
}

} // namespace sightline
