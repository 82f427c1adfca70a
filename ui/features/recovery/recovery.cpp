#include "ui/features/recovery/recovery.h"

#include "core/recovery/restoring.h"
#include "ui/features/recovery/recovery_folder.h"
#include "ui/render/image_probe.h"
#include "ui/workbench/workbench.h"

#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPointer>
#include <QUuid>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

JournalClaim claimNewJournal()
{
    if (const QString folder = toQt(recoveryFolder()); !QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const fs::path file = recoveryFolder() / toPath(QUuid::createUuid().toString(QUuid::Id128) + ".recovery");
    return {file, lockOf(file)};
}

RecoveryOffer readOffer(const QFileInfo& file)
{
    RecoveryOffer offer{.journal = toPath(file.filePath()), .time = file.lastModified()};
    offer.work = loadRecoveryFile(offer.journal, probingImages()).map([&](UnsavedWork work) {
        const Changes changes = summarize(work);
        offer.changeCount = changes.size();
        for (const Change& change : std::span(changes).first(std::min(changes.size(), RecoveryOffer::mostTold)))
            offer.firstChanges << toQt(change.description);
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

Recovery::Recovery(Workbench& bench)
    : m_bench(bench), m_recorder(bench.workspace().store(), claimNewJournal,
                                 [self = QPointer(this)](FileId map, const Status& written) {
                                     onWindowThread([=] {
                                         if (self)
                                             self->showRecording(map, written);
                                     });
                                 }),
      m_listening(bench.workspace().fileOpened.connect([this](OpenMap&) { showOffers(); }))
{
    // If the program dies during a save, its recovery file must not be older than any file that was written.
    bench.workspace().beforeWriting = [this] { m_recorder.flush(); };
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &Recovery::findOffers);
    findOffers();
}

void Recovery::showRecording(FileId map, const Status& written)
{
    for (OpenMap* open : m_bench.workspace().files()) {
        if (open->document().id() != map)
            continue;
        if (written)
            return open->hideBanner("unprotected");
        open->showBanner("unprotected", {.text = Tr::tr("Unsaved edits would not survive a crash, so save often.\n%1")
                                                     .arg(toQt(describe(written.error()))),
                                         .tone = Banner::Tone::Warning});
    }
}

void Recovery::findOffers()
{
    // Two searches at once would each take the other's locks for those of a running program.
    if (m_finding.isRunning())
        return;
    m_finding.start<std::vector<RecoveryOffer>>(
        [known = m_offers](const JobControl&) { return abandonedWork(known); },
        [this, withdrawn = m_withdrawn](Result<std::vector<RecoveryOffer>> found) {
            if (withdrawn != m_withdrawn)
                return findOffers();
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
    for (OpenMap* open : m_bench.workspace().files()) {
        const RecoveryOffer* offer = offerFor(*open);
        const fs::path journal = offer ? offer->journal : fs::path();
        if (std::exchange(m_perMap.of(*open).offered, journal) == journal)
            continue;
        if (!offer) {
            open->hideBanner("recovery");
            continue;
        }
        const QString time = QLocale().toString(offer->time, QLocale::ShortFormat);
        open->showBanner("recovery", {.text = Tr::tr("Sightline ended on %1 with unsaved edits to this map.\n%2")
                                                  .arg(time, summaryOf(*offer, 2).join("; ")),
                                      .choices = {{Tr::tr("Restore"), [this, work = *offer] { restore(work); }},
                                                  {Tr::tr("Discard…"), [this, work = *offer] { discard(work); }}},
                                      .isPressing = true});
    }
    offersChanged.notify();
}

QStringList summaryOf(const RecoveryOffer& offer, std::size_t most)
{
    if (!offer.work)
        return {toQt(offer.work.error().message)};
    QStringList lines = offer.firstChanges.mid(0, static_cast<qsizetype>(most));
    if (offer.changeCount > most)
        lines << Tr::tr("and %L1 more").arg(offer.changeCount - most);
    return lines.isEmpty() ? QStringList{Tr::tr("only how the map is stored has changed")} : lines;
}

void Recovery::withdraw(const fs::path& journal)
{
    ++m_withdrawn;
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

void Recovery::restore(const RecoveryOffer& offer)
{
    if (!offer.work)
        return;
    Workspace& workspace = m_bench.workspace();
    const fs::path file = offer.mapFile();
    if (isRegularFile(file)) {
        return workspace.open(file, [this, offer](OpenMap& open) {
            if (const auto lock = claim(offer))
                restoreInto(open, offer, lock);
        });
    }
    // If the map's file is gone the offer stands, since the file may come back.
    const auto lock = file.empty() ? claim(offer) : nullptr;
    if (file.empty() && !lock)
        return;
    const Combined alone = workAlone(**offer.work);
    OpenMap& open = workspace.add({alone.state.map, alone.state.settings, alone.onDisk.project});
    applyRestoredWork(open.document(), alone);
    if (lock)
        return m_recorder.supersede(open.document().id(), {offer.journal, lock});
    open.showBanner("partial", {.text = Tr::tr("%1 is gone, so these are only the parts that you edited.\nPut it back, "
                                               "and restore again, to have the whole map.")
                                            .arg(toQt(file)),
                                .tone = Banner::Tone::Warning});
}

void Recovery::restoreInto(OpenMap& open, const RecoveryOffer& offer, const std::shared_ptr<QLockFile>& lock)
{
    const auto held = [&open] { return open.document().store().files()[open.document().id()]; };
    const auto work = [unsaved = *offer.work, saved = open.document().saved(), stamp = held().stamp,
                       now = open.document().snapshot()](const JobControl&) {
        return restoreWork(*unsaved, saved, stamp, now);
    };
    const auto finish = [this, &open, offer, lock, held, then = held(),
                         project = open.document().snapshot().project](const Result<Combined>& restored) {
        if (!restored)
            return m_bench.notify(toQt(restored.error().message));
        open.cancelGesture();
        if (!isShared(held().now, then.now) || held().stamp != then.stamp ||
            open.document().snapshot().project != project)
            return restoreInto(open, offer, lock);
        applyRestoredWork(open.document(), *restored);
        m_recorder.supersede(open.document().id(), {offer.journal, lock});
        m_bench.notify(Tr::tr("Restored your edits to %1; they are not saved yet").arg(open.title()));
        if (wasResizedSince(**offer.work, open.document().saved().map)) {
            open.showBanner("partial", {.text = Tr::tr("The map was resized after these edits were made. Check that "
                                                       "they are in the right places."),
                                        .tone = Banner::Tone::Warning});
        }
    };
    m_perMap.of(open).restoring.start<Combined>(work, finish, Urgency::Urgent);
}

void Recovery::discard(const RecoveryOffer& offer)
{
    QMessageBox question(QMessageBox::NoIcon, Tr::tr("Discard Unsaved Work"),
                         Tr::tr("Throw these edits away for good?"), QMessageBox::Discard | QMessageBox::Cancel,
                         m_bench.window());
    question.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Discard)
        return;
    if (const auto lock = claim(offer))
        Journal(offer.journal).discard();
}

} // namespace sightline::ui
