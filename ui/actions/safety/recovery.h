#pragma once

#include "core/edit/safety/journal.h"
#include "ui/workspace/open_map.h"

#include <QDateTime>
#include <QThreadPool>

class QLockFile;

namespace sightline::ui {

class Workbench;

/// Where recovery files are kept: in the user's state folder.
[[nodiscard]] std::filesystem::path recoveryFolder();

/// Unsaved work that a program left behind when it was killed.
struct RecoveryOffer {
    std::filesystem::path journal{};
    QDateTime time{};
    Result<std::shared_ptr<const UnsavedWork>> work{};
    Changes changes{};

    /// Empty for a map that was never saved, and if the work cannot be read.
    [[nodiscard]] std::filesystem::path mapFile() const { return work ? (*work)->head.file : std::filesystem::path(); }
};

/// The first `most` changes and how many more there are, or why the work cannot be read.
[[nodiscard]] QStringList summaryOf(const RecoveryOffer& offer, std::size_t most);

/// Writes the unsaved edits of each open map to a recovery file, and offers back those that no running program holds.
class Recovery : public QObject {
public:
    explicit Recovery(Workbench& bench);
    ~Recovery() override;

    /// The newest first.
    [[nodiscard]] const std::vector<RecoveryOffer>& offers() const { return m_offers; }
    /// Null if there is none.
    [[nodiscard]] const RecoveryOffer* offerFor(const OpenMap& open) const;
    void restore(RecoveryOffer offer);
    /// Asks first.
    void discard(RecoveryOffer offer);

    Signal<> offersChanged;

private:
    struct Keeper;

    void follow(OpenMap& open);
    /// `then` runs on the writing thread once the edits are safe.
    void record(OpenMap& open, const std::function<void()>& then = {});
    void findOffers();
    void withdraw(const std::filesystem::path& journal);
    void showOffers();
    void restoreInto(OpenMap& open, const RecoveryOffer& offer);
    /// Null, with the offer withdrawn, if another program has taken the work.
    [[nodiscard]] std::shared_ptr<QLockFile> claim(const RecoveryOffer& offer);

    Workbench& m_bench;
    std::vector<RecoveryOffer> m_offers;
    bool m_isFinding = false;
    std::vector<Connection> m_listening;
    QThreadPool m_writer; ///< One thread, so that records land in order.
};

} // namespace sightline::ui
