#pragma once

#include "ui/workspace/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sightline::ui {

/// Watches the disk, and has the store take in what other programs write to the files that it holds.
class FileWatch : public QObject {
public:
    explicit FileWatch(Workspace& workspace);

private:
    void lookSoon();
    void look();
    [[nodiscard]] bool mustWait() const;
    void watchHeldFiles();
    void showReloaded(const OutsideChanges& news);

    Workspace& m_workspace;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    Job m_reading;
    int m_listRevision = 0;
    std::map<FileId, FileStamp> m_lastSeen; ///< A file is read only once it looks the same twice.
    std::vector<Connection> m_listening;
};

} // namespace sightline::ui
