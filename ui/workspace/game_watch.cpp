#include "ui/workspace/game_watch.h"

#include "ui/common/convert.h"

#include <QGuiApplication>
#include <QObject>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>

namespace sightline::ui {

namespace fs = std::filesystem;

GameWatch::GameWatch()
{
    const auto tell = [this] { changed.notify(); };
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_watcher, tell);
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_watcher, tell);
    // A network drive sends no news of changes, and only so many files are watched.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_watcher, tell);
}

void GameWatch::follow(const GameIndex* index)
{
    constexpr qsizetype mostWatched = 5000;
    QSet<QString> wanted;
    const auto want = [&](const fs::path& path) {
        if (wanted.size() < mostWatched)
            wanted << toQt(path);
    };
    if (index) {
        std::ranges::for_each(index->listing.folders, want);
        // A folder tells of files that come and go, but not of one that is written in place.
        for (const auto& settings : index->settingsFiles)
            want(settings.first);
        for (std::size_t at = 0; at < index->listed.size(); ++at) {
            if (index->listed[at].second != ListedKind::Other)
                want(index->listing.files[at]);
        }
    }
    QStringList stale = m_watcher.files() + m_watcher.directories();
    stale.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!stale.isEmpty())
        m_watcher.removePaths(stale);
    // What changed between the reading and the watching would else go unseen.
    if (!wanted.isEmpty() && m_watcher.addPaths(wanted.values()).size() < wanted.size())
        changed.notify();
}

} // namespace sightline::ui
