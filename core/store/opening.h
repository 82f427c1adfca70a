#pragma once

#include "core/io/map_file.h"
#include "core/platform/files.h"
#include "core/store/history.h"

namespace sightline {

struct StoreOptions {
    LoadOptions loading{};
    /// Reads all of an image, whose header is sound long before the rest is written. Without it, none is reloaded.
    ImageProbe decodeImage{};
    std::size_t undoBytes = History::defaultBudget;
};

/// A project as it was read for a map.
struct ReadProject {
    std::filesystem::path file{}; ///< If the map has no project, where one would be made.
    FileStamp stamp{};
    Loaded<Project> loaded{};
};

/// A map or a tileset as it was read from the disk, ready for `Store::open`.
struct ReadFile {
    std::filesystem::path file{};
    FileStamp stamp{};
    std::int64_t began = 0; ///< When the reading began, as `FileStamp::modified`.
    /// For a tileset, a map that holds nothing else.
    Shared<Map> map{};
    bool isTileset = false;
    ReadProject project{};
    Problems warnings{};
};

/// The slow half of opening a file, which any thread may do. The project is looked for unless it is given.
[[nodiscard]] Result<ReadFile> readToOpen(const std::filesystem::path& file, const LoadOptions& options,
                                          const ReadProject* project = nullptr);
[[nodiscard]] ReadProject readProjectFor(const std::filesystem::path& mapFile);

/// The present time, as `FileStamp::modified`.
[[nodiscard]] std::int64_t fileTimeNow();

} // namespace sightline
