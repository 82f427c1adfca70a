#pragma once

#include <cstdint>
#include <memory>

namespace sightline {

namespace io {
struct ReadAs;
struct Source;
} // namespace io

/// Where in a loaded file a part of the model came from, so that saving can keep its bytes. Only `core/io` reads it.
/// Copy it along with its owner, also into another map. It never makes two values differ.
struct Origin {
    std::uint32_t source = 0; ///< 0 for what was made in memory.
    std::uint32_t node = 0;

    bool operator==(const Origin&) const { return true; }
};

/// The bytes that a whole map, tileset or template was loaded from. It never makes two values differ.
struct SourceHandle {
    std::shared_ptr<const io::Source> loaded{}; ///< Null unless the file is in one of Tiled's formats.
    std::shared_ptr<const io::ReadAs> readAs{}; ///< Of a map: its file, and which of `mapFormats()` read that.

    bool operator==(const SourceHandle&) const { return true; }
};

} // namespace sightline
