#pragma once

#include "core/recovery/combine.h"
#include "core/recovery/recovery_file.h"

#include <set>

namespace sightline {

/// Keeps one document's unsaved edits in a recovery file. One thread at a time may use it, but for `sync`.
class Journal {
public:
    explicit Journal(std::filesystem::path file) : m_file(std::move(file)) {}

    /// Makes the recovery file lead from `saved` to `now`, at a cost in proportion to what changed since the last call.
    /// `stamp` is that of `mapFile` when it held `saved`; `mapFile` is empty for a map that was never saved.
    [[nodiscard]] Status record(const Snapshot& saved, const Snapshot& now, const std::filesystem::path& mapFile,
                                const FileStamp& stamp);
    /// What `record` wrote outlives the program at once, and a power cut after this. A busy disk may take seconds over
    /// it, so it is meant for another thread, where it holds up no record.
    void sync() const;
    /// Removes the file.
    void discard();

private:
    /// What the file holds.
    struct Written {
        RecoveryHead head{};
        Snapshot saved{};
        Snapshot last{};
        std::set<std::pair<LayerId, CellPos>> chunks{};
        std::unordered_set<ObjectId> objects{};
        std::set<std::filesystem::path> tilesets{};
        bool project = false;
        std::size_t firstBytes = 0; ///< These two are the memory that the steps take once read.
        std::size_t bytes = 0;
    };

    [[nodiscard]] static std::optional<RecoveryStep> nextStep(Written& written, const Snapshot& now);

    std::filesystem::path m_file;
    std::optional<Written> m_written;
};

/// What restoring the work would change. It needs no other file.
[[nodiscard]] Changes summarize(const UnsavedWork& work);

/// The work without its map's file: all of a map that was never saved, else just the parts that were edited. Its
/// `onDisk` is such that a save writes the tilesets and the classes that were edited.
[[nodiscard]] Combined workAlone(const UnsavedWork& work);

/// The work, ready to be combined with `onDisk`, which was loaded from a file with that `stamp`.
[[nodiscard]] Divergence divergenceOf(const UnsavedWork& work, const Snapshot& onDisk, const FileStamp& stamp);
/// The work joined with an open map, which is `now` and whose file, with that `stamp`, holds `saved`.
[[nodiscard]] Combined restoreWork(const UnsavedWork& work, const Snapshot& saved, const FileStamp& stamp,
                                   const Snapshot& now);
/// Then a few edited parts may be too little to tell where they belong.
[[nodiscard]] bool wasResizedSince(const UnsavedWork& work, const Map& saved);

} // namespace sightline
