#pragma once

#include "core/base/jobs.h"
#include "core/recovery/journal.h"
#include "core/store/store.h"

namespace sightline {

/// A recovery file's place, and the right to write or remove it, which lasts as long as `lock`.
struct JournalClaim {
    std::filesystem::path file{};
    std::shared_ptr<void> lock{};
};

/// Keeps the unsaved edits of each map in a store in a recovery file. Each edit is handed at once to another thread
/// that has its own clock, so the file is written in time however long the window is busy afterwards.
class Recorder {
public:
    /// Both are called on that other thread. `report` hears when a map's recording begins or ceases to fail.
    Recorder(Store& store, std::function<JournalClaim()> claimNewFile,
             std::function<void(FileId, const Status&)> report);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() { flush(); }

    /// The map has taken over the work in `old`, which is removed once the map's own recovery file holds it.
    void supersede(FileId map, JournalClaim old);
    /// Returns once all edits so far are recorded. Any thread may call it.
    void flush();

private:
    /// What is to be recorded of one map. Without `now`, it has nothing unsaved.
    struct Wanted {
        std::optional<Snapshot> now{};
        Snapshot saved{};
        std::filesystem::path file{};
        FileStamp stamp{};
        std::vector<JournalClaim> superseded{};
    };
    struct Kept {
        JournalClaim claim{};
        std::shared_ptr<Journal> journal{};
        bool hasFailed = false;
        std::vector<JournalClaim> superseded{};
    };

    void want(FileId map, std::optional<JournalClaim> superseded = {});
    void recordWaiting();
    void record(FileId map, Wanted& wanted);

    Store& m_store;
    std::function<JournalClaim()> m_claimNewFile;
    std::function<void(FileId, const Status&)> m_report;
    std::set<FileId> m_recorded;   ///< The maps that had unsaved edits when the store's thread last looked.
    std::map<FileId, Kept> m_kept; ///< Only the recording thread uses it.

    std::mutex m_mutex;
    std::condition_variable m_hurried;
    std::map<FileId, Wanted> m_waiting;
    bool m_isUrgent = false;

    JobQueue m_syncing;
    JobQueue m_recording;
    Connection m_listening;
};

} // namespace sightline
