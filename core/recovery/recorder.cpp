#include "core/recovery/recorder.h"

#include "core/base/within_memory.h"

#include <chrono>
#include <future>

namespace sightline {
namespace {

/// From an edit to its recording. It leaves most of the two seconds that are promised to the writing.
constexpr std::chrono::milliseconds recordingDelay{250};

} // namespace

Recorder::Recorder(Store& store, std::function<JournalClaim()> claimNewFile,
                   std::function<void(FileId, const Status&)> report)
    : m_store(store), m_claimNewFile(std::move(claimNewFile)), m_report(std::move(report)),
      m_listening(store.mapChanged.connect([this](FileId map) { want(map); }))
{}

void Recorder::supersede(FileId map, JournalClaim old)
{
    want(map, std::move(old));
}

void Recorder::want(FileId map, std::optional<JournalClaim> superseded)
{
    // In the middle of a transaction it is not yet noted who made the edits.
    const bool isUnsaved = m_store.holds(map) && (m_store.files()[map].path.empty() || m_store.isModified(map) ||
                                                  m_store.isMidTransactionOf(map));
    Wanted wanted;
    if (isUnsaved) {
        const HeldFile& held = m_store.files()[map];
        wanted = {m_store.snapshot(map), m_store.savedSnapshot(map), held.path, held.stamp};
        m_recorded.insert(map);
    } else if (m_recorded.erase(map) == 0 && !superseded) {
        return;
    }

    std::unique_lock lock(m_mutex);
    const bool isFirst = m_waiting.empty();
    wanted.superseded = std::move(m_waiting[map].superseded);
    if (superseded)
        wanted.superseded.push_back(std::move(*superseded));
    // Work that was saved or discarded must not be offered back after a crash.
    m_isUrgent = m_isUrgent || !isUnsaved || !wanted.superseded.empty();
    m_waiting[map] = std::move(wanted);
    lock.unlock();
    if (isFirst)
        m_recording.add([this] { recordWaiting(); });
    else if (!isUnsaved || superseded)
        m_hurried.notify_all();
}

void Recorder::flush()
{
    // Waiting for the queue to be empty would never end while the user goes on editing.
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> recorded = done->get_future();
    {
        const std::scoped_lock lock(m_mutex);
        m_isUrgent = !m_waiting.empty();
    }
    m_hurried.notify_all();
    m_recording.add([done] { done->set_value(); });
    recorded.wait();
}

void Recorder::recordWaiting()
{
    std::unique_lock lock(m_mutex);
    m_hurried.wait_for(lock, recordingDelay, [this] { return m_isUrgent; });
    m_isUrgent = false;
    std::map<FileId, Wanted> waiting = std::exchange(m_waiting, {});
    lock.unlock();
    for (auto& [map, wanted] : waiting)
        record(map, wanted);
}

void Recorder::record(FileId map, Wanted& wanted)
{
    Kept& kept = m_kept[map];
    std::ranges::move(wanted.superseded, std::back_inserter(kept.superseded));
    Status written;
    if (const std::optional<Snapshot>& now = wanted.now) {
        if (!kept.journal) {
            kept.claim = m_claimNewFile();
            kept.journal = std::make_shared<Journal>(kept.claim.file);
        }
        written = withinMemory(kept.claim.file,
                               [&] { return kept.journal->record(wanted.saved, *now, wanted.file, wanted.stamp); });
        m_syncing.add([journal = kept.journal] { journal->sync(); });
    } else if (kept.journal) {
        kept.journal->discard();
    }
    if (std::exchange(kept.hasFailed, !written) != !written)
        m_report(map, written);
    // The next try claims its file anew, in case it was the folder or the lock that failed.
    if (!written && !kept.claim.lock)
        kept.journal.reset();
    if (!written)
        return;
    for (const JournalClaim& old : std::exchange(kept.superseded, {}))
        Journal(old.file).discard();
    if (!wanted.now)
        m_kept.erase(map);
}

} // namespace sightline
