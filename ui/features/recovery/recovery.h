#pragma once

#include "core/recovery/journal.h"
#include "core/recovery/recorder.h"
#include "ui/common/job.h"
#include "ui/workspace/open_map.h"
#include "ui/workspace/per_map.h"

#include <QDateTime>
#include <QObject>

class QLockFile;

namespace sightline::ui {

class Workbench;

/// Unsaved work that a program left behind when it was killed.
struct RecoveryOffer {
    static constexpr std::size_t mostTold = 30;

    std::filesystem::path journal{};
    QDateTime time{};
    Result<std::shared_ptr<const UnsavedWork>> work{};
    QStringList firstChanges{};
    std::size_t changeCount = 0;

    /// Empty for a map that was never saved, and if the work cannot be read.
    [[nodiscard]] std::filesystem::path mapFile() const { return work ? (*work)->head.file : std::filesystem::path(); }
};

/// The first `most` changes, up to `mostTold`, and how many more there are, or why the work cannot be read.
[[nodiscard]] QStringList summaryOf(const RecoveryOffer& offer, std::size_t most);

/// Has unsaved edits recorded, and offers back the work in the recovery files that no running program holds.
class Recovery : public QObject {
public:
    explicit Recovery(Workbench& bench);

    /// The newest first.
    [[nodiscard]] const std::vector<RecoveryOffer>& offers() const { return m_offers; }
    /// These two withdraw the offer, so give them a copy. `discard` asks first.
    void restore(const RecoveryOffer& offer);
    void discard(const RecoveryOffer& offer);

    Signal<> offersChanged;

private:
    struct OfMap {
        std::filesystem::path offered{}; ///< The recovery file that its banner is about.
        Job restoring{};
    };

    void showRecording(FileId map, const Status& written);
    /// Null if there is none.
    [[nodiscard]] const RecoveryOffer* offerFor(const OpenMap& open) const;
    void findOffers();
    void withdraw(const std::filesystem::path& journal);
    void showOffers();
    void restoreInto(OpenMap& open, const RecoveryOffer& offer, const std::shared_ptr<QLockFile>& lock);
    /// Null, with the offer withdrawn, if another program has taken the work.
    [[nodiscard]] std::shared_ptr<QLockFile> claim(const RecoveryOffer& offer);

    Workbench& m_bench;
    Recorder m_recorder;
    PerMap<OfMap> m_perMap;
    std::vector<RecoveryOffer> m_offers;
    Job m_finding;
    int m_withdrawn = 0; ///< Tells a search that began before the last withdrawal.
    Connection m_listening;
};

} // namespace sightline::ui
