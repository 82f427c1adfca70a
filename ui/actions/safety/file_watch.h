#pragma once

#include "core/base/files.h"
#include "core/edit/safety/reload.h"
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
    [[nodiscard]] FileStamp savedStamp() const;

    /// Makes `combined` the document's state, as one undo step, and asks about its conflicts.
    void takeIn(const QString& label, const Divergence& sides, Combined combined, std::size_t bytes);

    /// Takes in what has changed outside. Returns false, and says why, if saving to `file` would overwrite some of it.
    [[nodiscard]] bool allowsSave(const std::filesystem::path& file);
    void noteSaved();
    void lookSoon();

private:
    using Stamps = std::map<std::filesystem::path, FileStamp>;
    struct Reading {
        OutsideChange change{};
        Combined combined{};
        bool imagesChanged = false;
    };
    /// A merge whose conflicts went to the edits, until the user has chosen.
    struct OpenQuestion {
        Divergence sides{};
        Snapshot merged{};
        Changes conflicts{};
    };

    void listFiles();
    void watchListedFiles();
    [[nodiscard]] Stamps changedFiles() const;
    void look();
    [[nodiscard]] std::function<Result<Reading>()> readingOf(const Stamps& changed) const;
    void finishReading(const Stamps& changed, Result<Reading> reading);
    void showUnreadable();
    void showQuestion();
    void answer(Prefer prefer);

    OpenMap& m_open;
    Workbench* m_bench = nullptr;
    std::filesystem::path m_file;
    std::set<std::filesystem::path> m_images;
    Stamps m_known;    ///< The versions that the document has.
    Stamps m_rejected; ///< Newer versions that are gone or could not be read.
    std::map<std::filesystem::path, Problem> m_reasons;
    Stamps m_lastSeen;                          ///< A file is read only once it looks the same twice.
    std::set<std::filesystem::path> m_doubtful; ///< May have changed while the map was loading.
    bool m_listIsStale = false;
    bool m_isReading = false;
    int m_revision = 0;
    std::vector<OpenQuestion> m_questions;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    Connection m_following;
};

} // namespace sightline::ui
