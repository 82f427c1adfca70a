#include "ui/features/files/file_watch.h"

#include "core/store/unsaved.h"
#include "ui/common/background.h"
#include "ui/features/files/conflicts.h"
#include "ui/features/files/file_actions.h"
#include "ui/render/image_probe.h"
#include "ui/workbench/workbench.h"

#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>
#include <QSet>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

constexpr int settlingTime = 120; ///< Milliseconds.
/// No map takes longer than this many seconds to load.
constexpr int longestLoad = 60;

QString namesOfFiles(const std::set<fs::path>& files)
{
    const QString first = toQt(files.begin()->filename());
    return files.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, QString::number(files.size() - 1));
}

/// Decodes each, since the header of an image is sound long before the rest is written.
ProblemsByFile tornImages(const std::vector<fs::path>& images)
{
    ProblemsByFile torn;
    for (const fs::path& image : images) {
        QImageReader reader(toQt(image));
        reader.setDecideFormatFromContent(true);
        if (reader.read().isNull())
            torn.emplace(image, Problem{.message = reader.errorString().toStdString(), .file = image});
    }
    return torn;
}

} // namespace

void watchFiles(Workbench& bench)
{
    Workspace& workspace = bench.workspace();
    bench.keep(workspace.opened.connect([&bench](OpenMap& open) { open.attached<FileWatch>().start(bench); }));
    bench.keep(workspace.saved.connect([](OpenMap& open) { open.attached<FileWatch>().noteSaved(); }));
    workspace.saveGuards.emplace_back(
        [](OpenMap& open, const fs::path& file) { return open.attached<FileWatch>().allowsSave(file); });
    // A network drive sends no news of changes.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &workspace, [&workspace] {
        for (OpenMap* open : workspace.maps())
            open->attached<FileWatch>().lookSoon();
    });
}

void FileWatch::start(Workbench& bench)
{
    m_bench = &bench;
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
    Document& document = m_open.document();
    m_following = {document.historyChanged.connect([this] { ++m_revision; }),
                   document.changed.connect([this](const ChangeSet& changes, const Snapshot&) {
                       if (FileVersions::mayNameOtherFiles(changes)) {
                           m_listIsStale = true;
                           lookSoon();
                       }
                   })};
    m_versions.start(document, (QDateTime::currentSecsSinceEpoch() - longestLoad) * 1'000'000'000);
    lookSoon();
}

void FileWatch::lookSoon()
{
    if (!m_timer.isActive())
        m_timer.start(settlingTime);
}

bool FileWatch::mustWait() const
{
    return m_bench->workspace().isBusy() || m_open.document().gestureStart();
}

void FileWatch::listFiles()
{
    if (std::exchange(m_listIsStale, false)) {
        m_versions.follow(m_open.document());
        showWhatWasPassedOver();
    }
}

void FileWatch::watchListedFiles()
{
    // A file that is replaced by a rename drops out of the watcher, and so does a folder that git removes for a moment.
    QSet<QString> wanted;
    std::set<fs::path> folders;
    for (const fs::path& file : m_versions.files()) {
        folders.insert(file.parent_path());
        wanted << toQt(file);
    }
    for (fs::path folder : folders) {
        std::error_code unknown;
        while (!fs::is_directory(folder, unknown) && folder.has_relative_path())
            folder = folder.parent_path();
        wanted << toQt(folder);
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        wanted.remove(watched);
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatch::look()
{
    if (m_isReading || mustWait())
        return lookSoon();
    listFiles();
    watchListedFiles();
    const FileStamps changed = m_versions.changed();
    if (std::exchange(m_lastSeen, changed) != changed)
        return lookSoon();
    if (changed.empty())
        return;
    m_isReading = true;
    inBackground<Reading>(this, readingOf(changed), [this, changed, revision = m_revision](Result<Reading> reading) {
        m_isReading = false;
        if (revision == m_revision && !mustWait() && m_versions.changed() == changed)
            finishReading(changed, std::move(reading));
        lookSoon();
    });
}

std::function<Result<FileWatch::Reading>()> FileWatch::readingOf(const FileStamps& changed) const
{
    std::set<fs::path> suspects;
    std::vector<fs::path> images;
    for (const auto& [file, stamp] : changed) {
        if (stamp.exists())
            suspects.insert(file);
        if (stamp.exists() && m_versions.isImage(file))
            images.push_back(file);
    }
    const Document& document = m_open.document();
    return [suspects, images, file = document.file(), saved = document.saved(),
            now = document.snapshot()]() -> Result<Reading> {
        ProblemsByFile torn = tornImages(images);
        std::set<fs::path> whole = suspects;
        std::erase_if(whole, [&](const fs::path& each) { return torn.contains(each); });
        Reading reading{.change = readOutsideChange(saved, now, file, whole, probingImages()),
                        .imagesChanged = torn.size() < images.size()};
        reading.change.unreadable.merge(torn);
        if (!reading.change.reloaded.empty())
            reading.combined = combine(reading.change.sides);
        return reading;
    };
}

void FileWatch::finishReading(const FileStamps& changed, Result<Reading> reading)
{
    ProblemsByFile refused = reading ? reading->change.unreadable : ProblemsByFile();
    std::set<fs::path> reloaded = reading ? reading->change.reloaded : std::set<fs::path>();
    for (const auto& [file, stamp] : changed) {
        if (!reading)
            refused.emplace(file, reading.error());
        if (m_versions.isImage(file) && stamp.exists() && !refused.contains(file))
            reloaded.insert(file);
    }
    m_versions.settle(changed, refused);
    showWhatWasPassedOver();
    if (!reading)
        return;

    OutsideChange& change = reading->change;
    const bool merges = !change.reloaded.empty() && m_open.document().isModified();
    if (reading->imagesChanged)
        m_open.renderer().reloadImages();
    if (change.warnings) {
        std::erase_if(*change.warnings, [](const Problem& problem) { return problem.rule == "missing-file"; });
        m_open.setProblems("load", *change.warnings);
    }
    if (!change.reloaded.empty()) {
        takeIn(*m_bench, m_open, Tr::tr("Reload %1").arg(namesOfFiles(change.reloaded)), std::move(reading->combined),
               change.bytes);
        m_listIsStale = true;
        lookSoon();
    }
    if (reading->imagesChanged)
        m_open.pictureChanged.notify();
    if (!reloaded.empty())
        m_bench->notify(
            (merges ? Tr::tr("Reloaded %1, and kept your edits") : Tr::tr("Reloaded %1")).arg(namesOfFiles(reloaded)));
}

void FileWatch::showWhatWasPassedOver()
{
    // A banner that the user has dismissed stays away.
    if (const bool isGone = m_versions.isGone(m_open.file()); !isGone)
        m_open.hideBanner("gone");
    else if (!m_wasGone)
        m_open.showBanner("gone",
                          {.text = Tr::tr("%1 was deleted or moved. The map is still open here.").arg(m_open.title()),
                           .tone = Banner::Tone::Warning,
                           .choices = {{Tr::tr("Save"), [this] { saveInPlace(*m_bench, m_open); }},
                                       {Tr::tr("Save As…"), [this] { saveAs(*m_bench, m_open); }}}});
    m_wasGone = m_versions.isGone(m_open.file());

    Problems problems;
    for (const auto& [file, reason] : m_versions.refused()) {
        Problem& problem = problems.emplace_back(reason);
        problem.severity = Severity::Warning;
        problem.message = Tr::tr("%1 was changed outside, but cannot be reloaded yet: %2")
                              .arg(toQt(file.filename()), toQt(reason.message))
                              .toStdString();
    }
    m_open.setProblems("reload", problems);
    if (problems.empty())
        m_open.hideBanner("unreadable");
}

bool FileWatch::allowsSave(const fs::path& file)
{
    listFiles();
    if (const FileStamps changed = m_versions.changed(); !changed.empty()) {
        m_open.cancelGesture();
        ++m_revision;
        finishReading(changed, withinMemory(m_open.file(), readingOf(changed)));
    }
    if (mustSettleConflicts(*m_bench, m_open, file))
        return false;
    for (const auto& [newer, reason] : m_versions.refused()) {
        if (newer == file || isWrittenWithMap(m_open.document(), newer)) {
            askToOverwrite(newer, reason, file);
            return false;
        }
    }
    return true;
}

void FileWatch::askToOverwrite(const fs::path& newer, const Problem& reason, const fs::path& file)
{
    const auto overwrite = [this, newer, file] {
        m_versions.overrule(newer);
        showWhatWasPassedOver();
        m_bench->workspace().save(m_open, file);
    };
    Banner banner{.text = Tr::tr("Not saved: %1 was changed outside, and cannot be merged.\n%2")
                              .arg(toQt(newer.filename()), toQt(reason.message)),
                  .tone = Banner::Tone::Error,
                  .choices = {{Tr::tr("Overwrite It"), overwrite}}};
    // Under any name, a save would write the same tileset or project.
    if (newer == file)
        banner.choices.push_back({Tr::tr("Save As…"), [this] { saveAs(*m_bench, m_open); }});
    m_open.showBanner("unreadable", std::move(banner));
    m_bench->workspace().setCurrent(m_bench->workspace().tabOf(m_open));
}

void FileWatch::noteSaved()
{
    m_versions.noteSaved(m_open.document());
    m_listIsStale = true;
    dropConflicts(m_open);
    listFiles();
    lookSoon();
}

} // namespace sightline::ui
