#pragma once

#include "core/platform/file_update.h"
#include "core/store/history.h"

// A save has three parts, so that the slow one can run on another thread: `Store::planSave`, `writeFiles` and
// `Store::finishSave`.

namespace sightline {

/// The rules of the problems with which `Store::planSave` refuses until the user has chosen.
inline constexpr std::string_view conflictRule = "conflict";
inline constexpr std::string_view changedOutsideRule = "changed-outside";

struct FileWrite {
    FileId file = FileId::None; ///< `None` for a copy, which the store does not hold.
    std::filesystem::path path{};
    Content content{};
    Content saved{};
    FileStamp seen{};        ///< The version that may be replaced.
    bool isOptional = false; ///< As in `StagedWrite`.
    std::optional<FileStamp> written{};
};

struct Save {
    FileId owner = FileId::None;
    Serial serial = 0;
    /// What a map needs comes before the map, so that no map on disk refers to what is not there yet.
    std::vector<FileWrite> writes{};
    /// The warnings of all files, or what stopped the save. See `writeTogether`.
    Result<Problems> outcome{};
};

/// Any thread may call it.
void writeFiles(Save& save);

} // namespace sightline
