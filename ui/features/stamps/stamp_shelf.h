#pragma once

#include "core/stamps/saved_stamps.h"
#include "ui/common/job.h"

#include <QFileSystemWatcher>
#include <QImage>
#include <QTimer>

namespace sightline::ui {

class Workspace;

/// What a list shows of one stamp's file.
struct ShelvedStamp {
    struct Look {
        QImage picture{};
        double probability = 1;
        QString contents{}; ///< Its size and its layers, in words.
    };

    std::filesystem::path file{};
    FileStamp version{};
    QString name{};
    std::vector<Look> looks{};        ///< One for each variation.
    std::optional<Problem> failure{}; ///< With this it has no looks.
};

/// The stamps of the open game. While it is active it follows the disk, and reads and draws on another thread.
class StampShelf {
public:
    explicit StampShelf(Workspace& workspace);

    /// By name.
    [[nodiscard]] const std::vector<ShelvedStamp>& stamps() const { return m_stamps; }
    /// Null if there is none.
    [[nodiscard]] const ShelvedStamp* find(const std::filesystem::path& file) const;
    void setActive(bool active);
    /// Returns once `stamps` is as the disk is now.
    void catchUp();

    Signal<> changed;

private:
    void renew();
    void takeIn(std::vector<ShelvedStamp> stamps);

    Workspace& m_workspace;
    std::vector<ShelvedStamp> m_stamps;
    bool m_isActive = false;
    QFileSystemWatcher m_watcher;
    QTimer m_soon;
    Job m_reading;
    Connection m_following;
};

} // namespace sightline::ui
