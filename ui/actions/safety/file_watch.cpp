#include "ui/actions/safety/file_watch.h"

#include "core/io/relink.h"
#include "ui/actions/file_actions.h"
#include "ui/actions/workbench.h"
#include "ui/common/background.h"
#include "ui/render/image_probe.h"

#include <QDateTime>
#include <QGuiApplication>
#include <QImageReader>
#include <QSet>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

constexpr int settlingTime = 120; ///< Milliseconds.
/// No map takes longer than this many seconds to load.
constexpr int longestLoad = 60;
constexpr std::size_t mostListedConflicts = 300;

bool mayNameOtherFiles(const ChangeSet& changes)
{
    return changes.tilesets || changes.layerTree || changes.project || !changes.layers.empty() ||
           std::ranges::any_of(changes.objects, [](const ChangeSet::ObjectChange& change) {
               return change.after && change.after->templateLink &&
                      (!change.before || change.before->templateLink != change.after->templateLink);
           });
}

/// Whether saving the document would write `file`, other than as the map's own.
bool hasEditsFor(const Document& document, const fs::path& file)
{
    if (file == document.project().file)
        return document.snapshot().project != document.saved().project;
    return std::ranges::any_of(document.map().tilesets, [&](const TilesetRef& now) {
        return now.file.path() == file &&
               std::ranges::any_of(document.saved().map.tilesets, [&](const TilesetRef& old) {
                   return old.file.path() == file && old.tileset != now.tileset;
               });
    });
}

QString namesOfFiles(const std::set<fs::path>& files)
{
    const QString first = toQt(files.begin()->filename());
    return files.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, QString::number(files.size() - 1));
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
    m_file = m_open.file();
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
    m_following = m_open.document().changed.connect([this](const ChangeSet& changes, const Snapshot&) {
        ++m_revision;
        if (mayNameOtherFiles(changes)) {
            m_listIsStale = true;
            lookSoon();
        }
    });
    listFiles();
    const std::int64_t recently = (QDateTime::currentSecsSinceEpoch() - longestLoad) * 1'000'000'000;
    for (const auto& known : m_known) {
        if (known.second.modified > recently && m_open.map().source.loaded && !m_images.contains(known.first))
            m_doubtful.insert(known.first);
    }
    lookSoon();
}

FileStamp FileWatch::savedStamp() const
{
    return m_known.contains(m_file) ? m_known.at(m_file) : FileStamp();
}

void FileWatch::lookSoon()
{
    if (!m_timer.isActive())
        m_timer.start(settlingTime);
}

void FileWatch::listFiles()
{
    m_listIsStale = false;
    const auto add = [this](const fs::path& file) {
        if (!file.empty() && !m_known.contains(file))
            m_known.emplace(file, stampOf(file));
    };
    add(m_file);
    add(m_open.document().project().file);
    forEachReference(m_open.map(), [&](const FileRef& file, bool isImage) {
        add(file.path());
        if (isImage)
            m_images.insert(file.path());
    });
}

void FileWatch::watchListedFiles()
{
    // A file that is replaced by a rename drops out of the watcher, and so does a folder that git removes for a moment.
    QSet<QString> wanted;
    for (const auto& known : m_known) {
        std::error_code unknown;
        fs::path folder = known.first.parent_path();
        while (!fs::is_directory(folder, unknown) && folder.has_relative_path())
            folder = folder.parent_path();
        wanted << toQt(folder);
        if (isRegularFile(known.first))
            wanted << toQt(known.first);
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        wanted.remove(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

FileWatch::Stamps FileWatch::changedFiles() const
{
    Stamps changed;
    for (const auto& known : m_known) {
        const FileStamp stamp = stampOf(known.first);
        const auto rejected = m_rejected.find(known.first);
        if (stamp != (rejected == m_rejected.end() ? known.second : rejected->second) ||
            m_doubtful.contains(known.first))
            changed.emplace(known.first, stamp);
    }
    return changed;
}

void FileWatch::look()
{
    if (m_isReading || m_bench->workspace().isBusy() || m_open.document().gestureStart())
        return lookSoon();
    if (m_listIsStale)
        listFiles();
    watchListedFiles();
    const Stamps changed = changedFiles();
    if (std::exchange(m_lastSeen, changed) != changed)
        return lookSoon();
    if (changed.empty())
        return;
    m_isReading = true;
    inBackground<Reading>(this, readingOf(changed), [this, changed, revision = m_revision](Result<Reading> reading) {
        m_isReading = false;
        if (revision == m_revision && !m_bench->workspace().isBusy() && !m_open.document().gestureStart() &&
            changedFiles() == changed)
            finishReading(changed, std::move(reading));
        lookSoon();
    });
}

std::function<Result<FileWatch::Reading>()> FileWatch::readingOf(const Stamps& changed) const
{
    std::set<fs::path> suspects;
    std::vector<fs::path> images;
    for (const auto& file : changed) {
        if (file.second.exists())
            suspects.insert(file.first);
        if (file.second.exists() && m_images.contains(file.first))
            images.push_back(file.first);
    }
    const Document& document = m_open.document();
    return [suspects, images, file = m_file, saved = document.saved(), now = document.snapshot()]() -> Result<Reading> {
        // The header of an image is sound long before the rest is written.
        std::set<fs::path> whole = suspects;
        std::map<fs::path, Problem> torn;
        for (const fs::path& image : images) {
            QImageReader reader(toQt(image));
            reader.setDecideFormatFromContent(true);
            if (reader.read().isNull()) {
                torn.emplace(image, Problem{.message = reader.errorString().toStdString(), .file = image});
                whole.erase(image);
            }
        }
        Reading reading{.change = readOutsideChange(saved, now, file, whole, probingImages()),
                        .imagesChanged = torn.size() < images.size()};
        reading.change.unreadable.merge(torn);
        if (!reading.change.reloaded.empty())
            reading.combined = combine(reading.change.sides);
        return reading;
    };
}

void FileWatch::finishReading(const Stamps& changed, Result<Reading> reading)
{
    std::set<fs::path> reloaded;
    for (const auto& entry : changed) {
        const fs::path& file = entry.first;
        m_doubtful.erase(file);
        m_rejected.erase(file);
        m_reasons.erase(file);
        if (!reading || reading->change.unreadable.contains(file))
            m_reasons.emplace(file, reading ? reading->change.unreadable.at(file) : reading.error());
        (m_reasons.contains(file) || !entry.second.exists() ? m_rejected : m_known)[file] = entry.second;
        if (m_images.contains(file) && !m_rejected.contains(file))
            reloaded.insert(file);
    }
    showUnreadable();
    if (!reading)
        return;

    OutsideChange& change = reading->change;
    reloaded.insert(change.reloaded.begin(), change.reloaded.end());
    const bool merges = !change.reloaded.empty() && m_open.document().isModified();
    if (reading->imagesChanged)
        m_open.renderer().reloadImages();
    if (change.warnings) {
        std::erase_if(*change.warnings, [](const Problem& problem) { return problem.rule == "missing-file"; });
        m_open.setProblems("load", *change.warnings);
    }
    if (!change.reloaded.empty())
        takeIn(Tr::tr("Reload %1").arg(namesOfFiles(change.reloaded)), change.sides, std::move(reading->combined),
               change.bytes);
    if (reading->imagesChanged)
        m_open.pictureChanged.notify();
    if (!reloaded.empty())
        m_bench->notify(
            (merges ? Tr::tr("Reloaded %1, and kept your edits") : Tr::tr("Reloaded %1")).arg(namesOfFiles(reloaded)));
}

void FileWatch::takeIn(const QString& label, const Divergence& sides, Combined combined, std::size_t bytes)
{
    Editor& editor = m_open.editor();
    ObjectIds selection;
    for (const ObjectId id : editor.selection()) {
        if (combined.ids.objects.contains(id))
            selection.push_back(combined.ids.objects.at(id));
    }
    const auto layer = combined.ids.layers.find(editor.currentLayer());
    editor.document().reload(label.toStdString(), combined.state, sides.onDisk, bytes);
    std::ranges::sort(selection);
    ObjectIds kept;
    editor.map().forEachObject(selection, [&](const Layer&, const Object& object) { kept.push_back(object.id); });
    editor.select(std::move(kept));
    if (layer != combined.ids.layers.end() && editor.map().findLayer(layer->second))
        editor.setCurrentLayer(layer->second);
    m_listIsStale = true;
    lookSoon();
    if (!combined.conflicts.empty()) {
        m_questions.push_back({sides, std::move(combined.state), std::move(combined.conflicts)});
        showQuestion();
    }
}

void FileWatch::showUnreadable()
{
    if (m_rejected.contains(m_file) && !m_rejected.at(m_file).exists()) {
        m_open.showBanner("gone",
                          {.text = Tr::tr("%1 was deleted or moved. The map is still open here.").arg(m_open.title()),
                           .tone = Banner::Tone::Warning,
                           .choices = {{Tr::tr("Save"), [this] { saveInPlace(*m_bench, m_open); }},
                                       {Tr::tr("Save As…"), [this] { saveAs(*m_bench, m_open); }}}});
    } else {
        m_open.hideBanner("gone");
    }
    Problems problems;
    for (const auto& reason : m_reasons) {
        Problem& problem = problems.emplace_back(reason.second);
        problem.severity = Severity::Warning;
        problem.message = Tr::tr("%1 was changed outside, and is reloaded once it can be read: %2")
                              .arg(toQt(reason.first.filename()), toQt(problem.message))
                              .toStdString();
    }
    m_open.setProblems("reload", problems);
    if (m_reasons.empty())
        m_open.hideBanner("unreadable");
}

void FileWatch::showQuestion()
{
    std::vector<ListedProblem> listed;
    std::size_t count = 0;
    for (const OpenQuestion& question : m_questions) {
        count += question.conflicts.size();
        for (const Change& conflict :
             std::span(question.conflicts).first(std::min(question.conflicts.size(), mostListedConflicts))) {
            listed.push_back({.problem = {.message = conflict.description,
                                          .rule = "conflict",
                                          .layer = conflict.layer,
                                          .object = conflict.object},
                              .place = conflict.place});
        }
    }
    m_open.setProblems("conflicts", std::move(listed));
    if (count == 0)
        return m_open.hideBanner("conflicts");
    const QString text =
        count == 1
            ? Tr::tr("A change outside conflicts with your edits; the rest is merged. %1.")
                  .arg(toQt(m_questions.front().conflicts.front().description))
            : Tr::tr("%L1 changes outside conflict with your edits, as listed under Problems; the rest is merged.")
                  .arg(count);
    m_open.showBanner("conflicts", {.text = text,
                                    .tone = Banner::Tone::Warning,
                                    .choices = {{Tr::tr("Keep Mine"), [this] { answer(Prefer::Edits); }},
                                                {Tr::tr("Take the File's"), [this] { answer(Prefer::Files); }}}});
    if (m_bench->current() == &m_open)
        m_bench->showDock("problems");
}

void FileWatch::answer(Prefer prefer)
{
    const std::vector<OpenQuestion> questions = std::exchange(m_questions, {});
    showQuestion();
    if (prefer == Prefer::Edits)
        return;
    // Whatever was edited since the question was asked stays.
    Snapshot state = m_open.document().snapshot();
    for (const OpenQuestion& question : questions) {
        const Map loaded = state.map;
        state = combine({question.merged, combine(question.sides, Prefer::Files).state, state}, Prefer::Files).state;
        if (state.map.source.loaded != loaded.source.loaded)
            adoptSource(state.map, loaded);
    }
    m_open.document().reload(Tr::tr("Take the File's Changes").toStdString(), state, m_open.document().saved(), 0);
}

bool FileWatch::allowsSave(const fs::path& file)
{
    if (m_listIsStale)
        listFiles();
    if (const Stamps changed = changedFiles(); !changed.empty()) {
        m_open.cancelGesture();
        ++m_revision;
        finishReading(changed, withinMemory(m_file, readingOf(changed)));
    }
    const auto refuse = [this] {
        if (Tab* tab = m_bench->workspace().tabOf(m_open))
            m_bench->workspace().setCurrent(tab);
        return false;
    };
    if (!m_questions.empty() && file == m_file) {
        refuse();
        showQuestion();
        m_bench->notify(Tr::tr("Not saved: first choose between your edits and the file's"));
        return false;
    }
    for (const auto& reason : m_reasons) {
        const fs::path& newer = reason.first;
        if (newer != file && !hasEditsFor(m_open.document(), newer))
            continue;
        const auto overwrite = [this, newer, file] {
            m_reasons.erase(newer);
            showUnreadable();
            m_bench->workspace().save(m_open, file);
        };
        m_open.showBanner(
            "unreadable",
            {.text = Tr::tr("Not saved: %1 was changed outside and cannot be read, so it cannot be merged: %2")
                         .arg(toQt(newer.filename()), toQt(reason.second.message)),
             .tone = Banner::Tone::Error,
             .choices = {{Tr::tr("Overwrite It"), overwrite},
                         {Tr::tr("Save As…"), [this] { saveAs(*m_bench, m_open); }}}});
        return refuse();
    }
    return true;
}

void FileWatch::noteSaved()
{
    ++m_revision;
    for (const fs::path& file : {m_file, m_open.file()}) {
        m_known.erase(file);
        m_rejected.erase(file);
        m_reasons.erase(file);
        m_doubtful.erase(file);
    }
    m_file = m_open.file();
    m_questions.clear();
    listFiles();
    showUnreadable();
    showQuestion();
    lookSoon();
}

} // namespace sightline::ui
