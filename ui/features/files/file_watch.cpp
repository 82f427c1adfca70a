#include "ui/features/files/file_watch.h"

#include "ui/common/convert.h"
#include "ui/features/files/file_actions.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace sightline::ui {

FileWatch::FileWatch(Workspace& workspace) : m_workspace(workspace)
{
    constexpr int settlingMilliseconds = 120;
    m_timer.setSingleShot(true);
    m_timer.setInterval(settlingMilliseconds);
    m_timer.callOnTimeout(this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
    // A network drive sends no news of changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &FileWatch::lookSoon);
    Store& store = workspace.store();
    m_listening = {workspace.currentChanged.connect([this] { lookSoon(); }),
                   store.reloaded.connect([this](const OutsideChanges& news) { showReloaded(news); }),
                   store.mapChanged.connect([this, &store](FileId) {
                       if (store.files().listRevision() != m_listRevision)
                           lookSoon();
                   })};
}

void FileWatch::lookSoon()
{
    if (!m_timer.isActive())
        m_timer.start();
}

bool FileWatch::mustWait() const
{
    return m_reading.isRunning() || m_workspace.isBusy() || m_workspace.store().isMidTransaction();
}

void FileWatch::watchHeldFiles()
{
    const HeldFiles& files = m_workspace.store().files();
    m_listRevision = files.listRevision();
    // A file that is replaced by a rename drops out of the watcher, and so does a folder that git removes for a moment.
    QSet<QString> wanted;
    std::set<std::filesystem::path> folders;
    for (const auto& [id, file] : files.all()) {
        if (!file.path.empty()) {
            folders.insert(file.path.parent_path());
            wanted << toQt(file.path);
        }
    }
    for (std::filesystem::path folder : folders) {
        while (!QFileInfo(toQt(folder)).isDir() && folder.has_relative_path())
            folder = folder.parent_path();
        wanted << toQt(folder);
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatch::look()
{
    if (mustWait())
        return lookSoon();
    watchHeldFiles();
    Store& store = m_workspace.store();
    const OutsideChanges changes = store.findOutsideChanges();
    std::map<FileId, FileStamp> seen;
    for (const OutsideChange& change : changes)
        seen.emplace(change.file, change.stamp);
    if (std::exchange(m_lastSeen, seen) != seen)
        return lookSoon();
    if (changes.empty())
        return;
    m_reading.start<OutsideChanges>(
        [changes, options = store.options()](const JobControl&) { return readOutsideChanges(changes, options); },
        [this, &store](Result<OutsideChanges> read) {
            if (read && !mustWait())
                store.applyOutsideChanges(std::move(*read));
            lookSoon();
        });
}

void FileWatch::showReloaded(const OutsideChanges& news)
{
    for (OpenMap* open : m_workspace.files()) {
        const FileId id = open->document().id();
        if (const auto own = std::ranges::find(news, id, &OutsideChange::file); own != news.end())
            showLoadWarnings(*open, own->warnings);
        const auto isItsImage = [&](const OutsideChange& change) {
            return change.kind == FileKind::Image && m_workspace.store().files()[id].uses.contains(change.file);
        };
        if (std::ranges::any_of(news, isItsImage)) {
            open->renderer().reloadImages();
            open->pictureChanged.notify();
        }
    }
    QStringList files;
    for (const OutsideChange& change : news)
        files << toQt(change.path.filename());
    const bool merged =
        std::ranges::any_of(news, [](const OutsideChange& change) { return change.now != change.saved; });
    m_workspace.notice.notify((merged ? Tr::tr("Reloaded %1, and kept your edits") : Tr::tr("Reloaded %1"))
                                  .arg(listOfFiles(files))
                                  .toStdString());
}

} // namespace sightline::ui
