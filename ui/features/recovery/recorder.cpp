#include "ui/features/recovery/recorder.h"

#include "core/recovery/journal.h"
#include "ui/common/background.h"
#include "ui/features/files/file_watch.h"
#include "ui/features/recovery/recovery_folder.h"

#include <QDir>
#include <QLockFile>
#include <QPointer>
#include <QUuid>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

/// Milliseconds from an edit to its recording. It leaves most of the two seconds that are promised to the writing.
constexpr int recordingDelay = 250;

} // namespace

/// One map's recovery file. Only the writing thread changes it.
struct Recorder::File {
    fs::path path = recoveryFolder() / toPath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery");
    Journal journal{path};
    std::shared_ptr<QLockFile> lock{};
    std::map<fs::path, std::shared_ptr<QLockFile>> superseded{};

    Status record(const Snapshot& saved, const Snapshot& now, const fs::path& mapFile, const FileStamp& stamp)
    {
        if (!mapFile.empty() && now.map == saved.map && now.project == saved.project)
            discard();
        else if (Status written = write(saved, now, mapFile, stamp); !written)
            return written;
        for (const auto& old : std::exchange(superseded, {}))
            Journal(old.first).discard();
        return {};
    }
    Status write(const Snapshot& saved, const Snapshot& now, const fs::path& mapFile, const FileStamp& stamp)
    {
        if (const QString folder = toQt(path.parent_path()); !QFileInfo::exists(folder) && QDir().mkpath(folder))
            QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!lock)
            lock = lockOf(path);
        return journal.record(saved, now, mapFile, stamp);
    }
    void discard()
    {
        journal.discard();
        lock.reset();
    }
};

struct Recorder::Keeper : QObject {
    std::shared_ptr<File> file = std::make_shared<File>();
    Connection following;
    bool hasFailed = false;
};

Recorder::Recorder(Workspace& workspace)
{
    m_syncer.setMaxThreadCount(1);
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
    const auto follow = [this](OpenMap& open) {
        open.attached<Keeper>().following =
            open.document().historyChanged.connect([this, &open] { record(open, recordingDelay); });
        if (open.hasUnsavedWork())
            record(open, recordingDelay);
    };
    const auto forget = [this](OpenMap& open) {
        auto& keeper = open.attached<Keeper>();
        keeper.following.reset();
        post(
            keeper.file,
            [file = keeper.file] {
                file->discard();
                file->superseded.clear();
            },
            0);
    };
    m_listening = {workspace.opened.connect(follow), workspace.closing.connect(forget),
                   workspace.saved.connect([this](OpenMap& open) { record(open, 0); })};
    // If the program dies during a save, its recovery file must not be older than any file that was written.
    workspace.companionWriters.emplace(workspace.companionWriters.begin(), [this](const SaveJob&) {
        flush();
        return Status();
    });
}

Recorder::~Recorder()
{
    flush();
    m_thread.quit();
    m_thread.wait();
}

void Recorder::supersede(OpenMap& open, const fs::path& journal, std::shared_ptr<QLockFile> lock)
{
    // The edit that brought the work has replaced any older job that was waiting.
    QMetaObject::invokeMethod(&m_onThread, [file = open.attached<Keeper>().file, journal, lock = std::move(lock)] {
        file->superseded.emplace(journal, lock);
    });
    record(open, 0);
}

void Recorder::record(OpenMap& open, int delay)
{
    auto& keeper = open.attached<Keeper>();
    const auto report = [&open, alive = QPointer<Keeper>(&keeper)](const Status& written) {
        if (!alive || std::exchange(alive->hasFailed, !written) == !written)
            return;
        if (written)
            return open.hideBanner("unprotected");
        open.showBanner("unprotected", {.text = Tr::tr("Unsaved edits would not survive a crash, so save often.\n%1")
                                                    .arg(toQt(describe(written.error()))),
                                        .tone = Banner::Tone::Warning});
    };
    auto job = [this, report, file = keeper.file, saved = open.document().saved(), now = open.document().snapshot(),
                mapFile = open.file(), stamp = open.attached<FileWatch>().savedStamp()] {
        const Status written = withinMemory(file->path, [&] { return file->record(saved, now, mapFile, stamp); });
        m_syncer.start([file] { file->journal.sync(); });
        QMetaObject::invokeMethod(this, [report, written] { report(written); });
    };
    post(keeper.file, std::move(job), delay);
}

void Recorder::post(const std::shared_ptr<File>& file, std::function<void()> job, int delay)
{
    const std::scoped_lock guard(m_mutex);
    if (m_waiting.empty() || delay == 0) {
        QMetaObject::invokeMethod(&m_onThread,
                                  [this, delay] { QTimer::singleShot(delay, &m_onThread, [this] { runWaiting(); }); });
    }
    m_waiting[file] = std::move(job);
}

void Recorder::runWaiting()
{
    std::unique_lock guard(m_mutex);
    const auto jobs = std::exchange(m_waiting, {});
    guard.unlock();
    for (const auto& job : jobs)
        job.second();
}

void Recorder::flush()
{
    QMetaObject::invokeMethod(
        &m_onThread, [this] { runWaiting(); }, Qt::BlockingQueuedConnection);
}

} // namespace sightline::ui
