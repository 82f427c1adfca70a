#include "ui/actions/safety/recovery.h"

#include "ui/actions/safety/file_watch.h"
#include "ui/actions/workbench.h"
#include "ui/common/background.h"
#include "ui/render/image_probe.h"

#include <QDir>
#include <QGuiApplication>
#include <QLockFile>
#include <QMessageBox>
#include <QPointer>
#include <QSemaphore>
#include <QStandardPaths>
#include <QUuid>
#include <atomic>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

/// Milliseconds from an edit to its recording. It leaves most of the two seconds that are promised to the writing.
constexpr int recordingDelay = 400;

/// Null if a running program holds the lock of that recovery file.
std::shared_ptr<QLockFile> lockOf(const fs::path& journal, int patience = 0)
{
    auto lock = std::make_shared<QLockFile>(toQt(journal) + ".lock");
    // Then only the system's own lock counts, which a kill releases: a process id may have gone to another program.
    lock->setStaleLockTime(1);
    return lock->tryLock(patience) ? lock : nullptr;
}

void removeJournal(const fs::path& journal, QLockFile& lock)
{
    QFile::remove(toQt(journal));
    lock.unlock();
}

RecoveryOffer readOffer(const QFileInfo& file)
{
    RecoveryOffer offer{.journal = toPath(file.filePath()), .time = file.lastModified()};
    offer.work = loadRecoveryFile(offer.journal, probingImages()).map([&](UnsavedWork work) {
        offer.changes = summarize(work);
        return std::make_shared<const UnsavedWork>(std::move(work));
    });
    if (!offer.mapFile().empty())
        removeStaleTemporaries(offer.mapFile());
    return offer;
}

/// Reads only the files that are not `known`.
std::vector<RecoveryOffer> abandonedWork(const std::vector<RecoveryOffer>& known)
{
    const QDir folder(toQt(recoveryFolder()));
    removeStaleTemporaries(recoveryFolder() / "any");
    std::vector<RecoveryOffer> offers;
    for (const QFileInfo& file : folder.entryInfoList({"*.recovery"}, QDir::Files, QDir::Time)) {
        const fs::path journal = toPath(file.filePath());
        if (!lockOf(journal) || !isRegularFile(journal))
            continue;
        const auto old = std::ranges::find(known, journal, &RecoveryOffer::journal);
        offers.push_back(old == known.end() ? readOffer(file) : *old);
    }
    return offers;
}

} // namespace

fs::path recoveryFolder()
{
    const fs::path chosen = toPath(qEnvironmentVariable("XDG_STATE_HOME"));
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#else
    const QString usual = QDir::homePath() + "/.local/state";
#endif
    return (chosen.is_absolute() ? chosen : toPath(usual)) / "sightline" / "recovery";
}

/// One map's recovery file.
struct Recovery::Keeper : QObject {
    /// Only the writing thread touches this, but for `latest`.
    struct File {
        fs::path path = recoveryFolder() / toPath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery");
        Journal journal{path};
        std::shared_ptr<QLockFile> lock{};
        std::atomic<int> latest = 0;

        Status record(const Snapshot& saved, const Snapshot& now, const fs::path& mapFile, const FileStamp& stamp)
        {
            if (!mapFile.empty() && now.map == saved.map && now.project == saved.project) {
                discard();
                return {};
            }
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

    std::shared_ptr<File> file = std::make_shared<File>();
    QTimer timer;
    Connection following;
    bool hasFailed = false;
    fs::path offered; ///< The recovery file that the map's banner is about.
};

Recovery::Recovery(Workbench& bench) : m_bench(bench)
{
    m_writer.setMaxThreadCount(1);
    Workspace& workspace = bench.workspace();
    m_listening = {workspace.opened.connect([this](OpenMap& open) { follow(open); }),
                   workspace.saved.connect([this](OpenMap& open) { record(open); }),
                   workspace.closing.connect([this](OpenMap& open) {
                       auto& keeper = open.attached<Keeper>();
                       keeper.timer.stop();
                       ++keeper.file->latest;
                       m_writer.start([file = keeper.file] { file->discard(); });
                   })};
    // If the program dies just after a save, its recovery file must not be older than what was saved.
    workspace.saveGuards.emplace_back([this](OpenMap& open, const fs::path&) {
        record(open);
        return true;
    });
    workspace.companionWriters.emplace_back([this](const SaveJob&) {
        const auto reached = std::make_shared<QSemaphore>();
        m_writer.start([reached] { reached->release(); });
        reached->acquire();
        return Status();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &Recovery::findOffers);
    findOffers();
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

void Recovery::follow(OpenMap& open)
{
    auto& keeper = open.attached<Keeper>();
    keeper.timer.setSingleShot(true);
    keeper.timer.callOnTimeout(this, [this, &open] { record(open); });
    const auto recordSoon = [&keeper] {
        if (!keeper.timer.isActive())
            keeper.timer.start(recordingDelay);
    };
    keeper.following = open.document().historyChanged.connect(recordSoon);
    if (open.hasUnsavedWork())
        recordSoon();
    showOffers();
}

void Recovery::record(OpenMap& open, const std::function<void()>& then)
{
    auto& keeper = open.attached<Keeper>();
    keeper.timer.stop();
    const auto report = [&open, &keeper](const Status& written) {
        if (std::exchange(keeper.hasFailed, !written) == !written)
            return;
        if (written)
            return open.hideBanner("unprotected");
        open.showBanner("unprotected", {.text = Tr::tr("Unsaved edits would not survive a crash, so save often. %1")
                                                    .arg(toQt(describe(written.error()))),
                                        .tone = Banner::Tone::Warning});
    };
    m_writer.start([this, then, report, alive = QPointer<QObject>(&keeper), file = keeper.file,
                    turn = ++keeper.file->latest, saved = open.document().saved(), now = open.document().snapshot(),
                    mapFile = open.file(), stamp = open.attached<FileWatch>().savedStamp()] {
        if (turn != file->latest && !then)
            return;
        const Status written = withinMemory(file->path, [&] { return file->record(saved, now, mapFile, stamp); });
        if (written && then)
            then();
        QMetaObject::invokeMethod(this, [alive, report, written] {
            if (alive)
                report(written);
        });
    });
}

void Recovery::findOffers()
{
    if (std::exchange(m_isFinding, true))
        return;
    inBackground<std::vector<RecoveryOffer>>(
        this, [known = m_offers] { return abandonedWork(known); },
        [this](Result<std::vector<RecoveryOffer>> found) {
            m_isFinding = false;
            if (!found || std::ranges::equal(*found, m_offers, {}, &RecoveryOffer::journal, &RecoveryOffer::journal))
                return;
            const bool isNews = found->size() > m_offers.size();
            m_offers = std::move(*found);
            showOffers();
            if (isNews && !m_bench.workspace().tabs().empty())
                m_bench.notify(Tr::tr("Unsaved work was recovered: see the File menu"));
        });
}

const RecoveryOffer* Recovery::offerFor(const OpenMap& open) const
{
    const auto found = std::ranges::find_if(m_offers, [&](const RecoveryOffer& offer) {
        std::error_code unknown;
        return fs::equivalent(offer.mapFile(), open.file(), unknown);
    });
    return found == m_offers.end() ? nullptr : &*found;
}

void Recovery::showOffers()
{
    for (OpenMap* open : m_bench.workspace().maps()) {
        const RecoveryOffer* offer = offerFor(*open);
        const fs::path journal = offer ? offer->journal : fs::path();
        if (std::exchange(open->attached<Keeper>().offered, journal) == journal)
            continue;
        if (!offer) {
            open->hideBanner("recovery");
            continue;
        }
        const QString time = QLocale().toString(offer->time, QLocale::ShortFormat);
        open->showBanner("recovery", {.text = Tr::tr("Sightline ended without saving your edits to this map (%1): %2")
                                                  .arg(time, summaryOf(*offer, 2).join("; ")),
                                      .choices = {{Tr::tr("Restore"), [this, work = *offer] { restore(work); }},
                                                  {Tr::tr("Discard…"), [this, work = *offer] { discard(work); }}}});
    }
    offersChanged.notify();
}

QStringList summaryOf(const RecoveryOffer& offer, std::size_t most)
{
    if (!offer.work)
        return {toQt(offer.work.error().message)};
    QStringList lines;
    for (const Change& change : std::span(offer.changes).first(std::min(most, offer.changes.size())))
        lines << toQt(change.description);
    if (offer.changes.size() > most)
        lines << Tr::tr("and %L1 more").arg(offer.changes.size() - most);
    return lines.isEmpty() ? QStringList{Tr::tr("only how the map is stored has changed")} : lines;
}

void Recovery::withdraw(const fs::path& journal)
{
    std::erase_if(m_offers, [&](const RecoveryOffer& offer) { return offer.journal == journal; });
    showOffers();
}

std::shared_ptr<QLockFile> Recovery::claim(const RecoveryOffer& offer)
{
    // Another window may hold the lock for a moment, to look.
    auto lock = lockOf(offer.journal, 200);
    withdraw(offer.journal);
    if (lock && isRegularFile(offer.journal))
        return lock;
    m_bench.notify(Tr::tr("Another Sightline window has taken that work."));
    return nullptr;
}

void Recovery::restore(RecoveryOffer offer)
{
    if (!offer.work)
        return;
    Workspace& workspace = m_bench.workspace();
    const fs::path file = offer.mapFile();
    if (isRegularFile(file))
        return workspace.open(file, [this, offer](OpenMap& open) { restoreInto(open, offer); });
    if (!file.empty()) {
        // The offer stands, since the file may come back.
        workspace.add(workAlone(**offer.work))
            .showBanner("partial", {.text = Tr::tr("%1 is gone, so these are only the parts that you edited. Put it "
                                                   "back, and restore again, to have the whole map.")
                                                .arg(toQt(file)),
                                    .tone = Banner::Tone::Warning});
    } else if (const auto lock = claim(offer)) {
        record(workspace.add(workAlone(**offer.work)),
               [lock, journal = offer.journal] { removeJournal(journal, *lock); });
    }
}

void Recovery::restoreInto(OpenMap& open, const RecoveryOffer& offer)
{
    const auto lock = claim(offer);
    if (!lock)
        return;
    struct Restored {
        Divergence sides{};
        Combined combined{};
    };
    const Snapshot saved = open.document().saved();
    const auto work = [saved, unsaved = *offer.work, stamp = open.attached<FileWatch>().savedStamp()] {
        Restored restored{divergenceOf(*unsaved, saved, stamp)};
        restored.combined = combine(restored.sides);
        return restored;
    };
    inBackground<Restored>(
        &open.attached<Keeper>(), work, [this, &open, lock, journal = offer.journal](Result<Restored> restored) {
            if (!restored)
                return m_bench.notify(toQt(restored.error().message));
            open.cancelGesture();
            Combined& combined = restored->combined;
            const Snapshot& now = open.document().snapshot();
            const Snapshot& loaded = restored->sides.onDisk;
            if (now.map.source.loaded != loaded.map.source.loaded || now.map != loaded.map ||
                now.project != loaded.project) {
                // The map was edited, or reloaded, before the work was restored.
                Combined both = combine({loaded, now, combined.state});
                both.conflicts.insert(both.conflicts.end(), combined.conflicts.begin(), combined.conflicts.end());
                combined = std::move(both);
                restored->sides.onDisk = open.document().saved();
            }
            combined.state.settings = now.settings;
            combined.ids = matchIds(now.map, combined.state.map);
            const bool wasResized = diffing::isResized(restored->sides.base.map.grid, loaded.map.grid);
            open.attached<FileWatch>().takeIn(Tr::tr("Restore Unsaved Work"), restored->sides, std::move(combined), 0);
            record(open, [lock, journal] { removeJournal(journal, *lock); });
            m_bench.notify(Tr::tr("Restored your edits to %1; they are not saved yet").arg(open.title()));
            if (wasResized)
                open.showBanner(
                    "partial",
                    {.text = Tr::tr(
                         "The map was resized after these edits were made. Check that they are in the right places."),
                     .tone = Banner::Tone::Warning});
        });
}

void Recovery::discard(RecoveryOffer offer)
{
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Discard Unsaved Work"),
                         Tr::tr("Throw these edits away for good?"), QMessageBox::Discard | QMessageBox::Cancel,
                         m_bench.window());
    question.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Discard)
        return;
    if (const auto lock = claim(offer))
        removeJournal(offer.journal, *lock);
}

} // namespace sightline::ui
