#pragma once

#include "ui/workspace/workspace.h"

#include <QThread>

#include <mutex>

class QLockFile;

namespace sightline::ui {

/// Keeps the unsaved edits of each open map in a recovery file. Each edit is handed at once to a thread that has its
/// own clock, so the file is written in time however long the window is busy afterwards.
class Recorder : public QObject {
public:
    explicit Recorder(Workspace& workspace);
    ~Recorder() override;

    /// The map has taken over the work in `journal`, which is removed once the map's own recovery file holds it.
    void supersede(OpenMap& open, const std::filesystem::path& journal, std::shared_ptr<QLockFile> lock);

private:
    struct File;
    struct Keeper;

    /// `delay` is in milliseconds.
    void record(OpenMap& open, int delay);
    /// Replaces the job that is waiting for that file.
    void post(const std::shared_ptr<File>& file, std::function<void()> job, int delay);
    void runWaiting();
    /// Returns once all that was posted is done.
    void flush();

    std::vector<Connection> m_listening;
    QThreadPool m_syncer;
    QThread m_thread;
    QObject m_onThread;
    std::mutex m_mutex;
    std::map<std::shared_ptr<File>, std::function<void()>> m_waiting;
};

} // namespace sightline::ui
