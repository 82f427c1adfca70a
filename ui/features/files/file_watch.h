#pragma once

#include "core/store/file_versions.h"
#include "core/store/reload.h"
#include "ui/workspace/open_map.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sightline::ui {

class Workbench;

/// Gives each map a `FileWatch`, and has it guard the map's saves.
void watchFiles(Workbench& bench);

/// Keeps one open map in step with its files. `OpenMap::attached` holds it.
class FileWatch : public QObject {
public:
    explicit FileWatch(OpenMap& open) : m_open(open) {}

    void start(Workbench& bench);
    /// Of the version of the map's file that the document takes for saved.
    [[nodiscard]] FileStamp savedStamp() const { return m_versions.known(m_open.file()); }
    /// Rises whenever the document, or what it takes for saved, changes.
    [[nodiscard]] int revision() const { return m_revision; }

    /// Takes in what has changed outside. Returns false, and says why, if saving to `file` would overwrite some of it.
    [[nodiscard]] bool allowsSave(const std::filesystem::path& file);
    void noteSaved();
    void lookSoon();

private:
    struct Reading {
        OutsideChange change{};
        Combined combined{};
        bool imagesChanged = false;
    };

    [[nodiscard]] bool mustWait() const;
    void listFiles();
    void watchListedFiles();
    void look();
    [[nodiscard]] std::function<Result<Reading>()> readingOf(const FileStamps& changed) const;
    void finishReading(const FileStamps& changed, Result<Reading> reading);
    void showWhatWasPassedOver();
    void askToOverwrite(const std::filesystem::path& newer, const Problem& reason, const std::filesystem::path& file);

    OpenMap& m_open;
    Workbench* m_bench = nullptr;
    FileVersions m_versions;
    FileStamps m_lastSeen; ///< A file is read only once it looks the same twice.
    bool m_listIsStale = false;
    bool m_isReading = false;
    bool m_wasGone = false;
    int m_revision = 0;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    std::vector<Connection> m_following;
};

} // namespace sightline::ui
