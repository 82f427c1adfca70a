#pragma once

#include "core/model/layer.h"

#include <span>

// `LayerFormat::Base64` counts here as a compression that does nothing.
namespace sightline::io {

/// The most that `packed` can unpack to, as far as that shows without unpacking it.
[[nodiscard]] std::uint64_t unpackedSizeBound(std::string_view packed, LayerFormat format);

struct Unpacked {
    enum class Outcome { Done, Overflows, Corrupt };
    Outcome outcome = Outcome::Done;
    std::size_t bytes = 0; ///< How much of the buffer holds good data.
};

[[nodiscard]] Unpacked unpack(std::string_view packed, LayerFormat format, std::span<std::byte> buffer);
/// `level` is Tiled's `compressionlevel`.
[[nodiscard]] std::string pack(std::span<const std::byte> bytes, LayerFormat format, int level);

} // namespace sightline::io
