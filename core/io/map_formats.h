#pragma once

#include "core/base/registry.h"
#include "core/io/map_file.h"

namespace sightline {

/// Takes all the bytes of a file in one call. They come in pieces, so that a writer need not copy them together.
using ByteSink = std::function<Status(std::span<const std::string_view> pieces)>;

/// A way to store a map in a file. It may only read, or only write. Its functions are called on any thread.
struct MapFormat {
    std::string name{};
    std::vector<std::string> suffixes{}; ///< In lower case, with the dot.
    /// Whether a file with these bytes is of this format. If this is left out, the file's suffix decides.
    std::function<bool(std::string_view bytes)> recognizes{};
    std::function<Result<Loaded<Map>>(std::string bytes, const std::filesystem::path& file, const LoadOptions&)> read{};
    /// Gives `sink` what `file` is to hold, and returns warnings about what the format cannot hold.
    std::function<Result<Problems>(const Map&, const std::filesystem::path& file, const ByteSink& sink)> write{};
};

/// The formats that `loadMap` and `saveMap` choose from. To read, the newest row that recognizes a file wins, so that
/// it can claim its own kind of JSON. To write, the oldest row with the suffix wins, so that `.json` keeps its meaning.
[[nodiscard]] Registry<MapFormat>& mapFormats();

/// The suffixes that name a format that can be written, each once.
[[nodiscard]] std::vector<std::string> writableMapSuffixes();

/// Reads `bytes` in the format that recognizes them, and notes that format in the map.
[[nodiscard]] Result<Loaded<Map>> readInItsFormat(std::string bytes, const std::filesystem::path& file,
                                                  const LoadOptions& options);
/// Writes in the format that `saveMap` describes. It fails if that format can only be read.
[[nodiscard]] Result<Problems> writeInItsFormat(const Map& map, const std::filesystem::path& file,
                                                const ByteSink& sink);

} // namespace sightline
