#include "core/geometry/projection.h"
#include "core/io/conflict_markers.h"
#include "core/platform/file_update.h"
#include "core/store/next_version.h"
#include "ui/common/git.h"
#include "ui/common/git_conflict.h"
#include "ui/features/conflicts/conflict_marks.h"
#include "ui/features/conflicts/conflict_panel.h"
#include "ui/features/features.h"
#include "ui/features/files/file_actions.h"
#include "ui/workbench/workbench.h"

#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>

namespace sightline::ui {
namespace {

constexpr int askingDelay = 200; ///< Milliseconds, for git to finish what it is writing.
constexpr const char* conflictsBanner = "git";

/// What git says of a map.
struct Unmerged {
    QStringList entries{};
    std::shared_ptr<const GitConflict> conflict{}; ///< Null if there is none.
    Settlement settlement{};
};

struct Settling : Unmerged {
    bool isHidden = false;
    bool hasWarning = false;
    /// Settling a conflict gives the map new loaded bytes, and undo brings the old ones back. So the bytes tell which
    /// choices are in force.
    std::map<std::weak_ptr<const io::Source>, Settlement, std::owner_less<>> byBytes{};
};

/// What the user has pressed. With nothing set, the map is only looked at again.
struct Reply {
    Choices chosen{};
    std::optional<Side> forTheRest{};
    bool leavesTheRest = false;
};

struct Settled {
    Settlement settlement{};
    std::optional<Map> map{};
};

struct GitAnswer {
    QString gitFolder{};
    Result<Unmerged> unmerged{};
};

GitAnswer askAbout(const std::filesystem::path& path, const QStringList& known)
{
    const auto file = gitFileAt(path);
    if (!file)
        return {};
    GitAnswer answer{gitLines(file->top, {"rev-parse", "--absolute-git-dir"}).value(0),
                     Unmerged{unmergedEntries(*file)}};
    const QStringList entries = answer.unmerged->entries;
    if (entries.isEmpty() || entries == known)
        return answer;
    answer.unmerged = readGitConflict(*file, entries).map([&](GitConflict conflict) {
        Settlement settlement = conflict.map.look(readFile(path).value_or(""));
        return Unmerged{entries, std::make_shared<GitConflict>(std::move(conflict)), std::move(settlement)};
    });
    return answer;
}

Status mergeAfresh(const std::filesystem::path& path)
{
    FileUpdate update(path);
    const auto file = gitFileAt(path);
    const QStringList entries = file ? unmergedEntries(*file) : QStringList();
    if (!file || entries.isEmpty())
        return failure(Tr::tr("git no longer has the two sides of this conflict").toStdString());
    return readGitConflict(*file, entries)
        .and_then([](const GitConflict& conflict) { return conflict.map.text(); })
        .and_then([&](const std::string& text) { return update.write(text); });
}

/// Follows git's index, and settles the conflicts of the current map as edits that can be undone.
class Conflicts : public QObject {
public:
    explicit Conflicts(Workbench& bench) : m_bench(bench), m_panel(new ConflictPanel(bench.canvas()))
    {
        m_panel->goTo = [this](std::size_t conflict) { goTo(conflict); };
        m_panel->choose = [this](const Choices& chosen) { answer({.chosen = chosen}); };
        m_panel->chooseForAll = [this](Side side) { answer({.forTheRest = side}); };
        m_panel->leaveTheRest = [this] { answer({.leavesTheRest = true}); };
        m_panel->mergeAgain = [this] { mergeAgain(); };
        m_panel->markResolved = [this] { saveAndMarkResolved(); };
        m_panel->dismiss = [this] { setHidden(true); };

        Workspace& workspace = bench.workspace();
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(this, [this] { ask(); });
        connect(&m_gitFolders, &QFileSystemWatcher::directoryChanged, this, [this] { m_timer.start(askingDelay); });
        keep(this, workspace.currentChanged.connect([this] {
            m_settling.cancel();
            m_panel->setCurrent({});
            refresh();
            ask();
        }));
        keep(this, workspace.saved.connect([this](OpenMap&) { m_timer.start(askingDelay); }));
        keep(this, workspace.historyChanged.connect([this] { followHistory(); }));
        keep(this, bench.canvas().viewChanged.connect([this] { m_panel->setVisible(isShown()); }));
        bench.canvas().addOverlay(depth::labels + 50, [this](const OverlayContext& context) {
            if (isShown())
                paintConflictMarks(context, state()->settlement, m_panel->current());
        });
    }

    [[nodiscard]] bool hasConflict() { return state() && state()->conflict; }
    [[nodiscard]] bool isShown() { return hasConflict() && !state()->isHidden && !m_bench.canvas().camera(); }
    [[nodiscard]] bool canMergeAgain()
    {
        const Tab* tab = m_bench.workspace().currentTab();
        return hasConflict() || (tab && tab->failure && tab->failure->rule == conflictMarkersRule);
    }

    void setHidden(bool hidden)
    {
        state()->isHidden = hidden;
        refresh();
    }

    void mergeAgain()
    {
        const std::filesystem::path file = m_bench.workspace().currentTab()->file();
        QMessageBox question(
            QMessageBox::NoIcon, Tr::tr("Merge with Sightline"),
            Tr::tr("Replace %1 with Sightline's merge of the two sides that git has? Changes that were "
                   "saved to the file since git merged it are lost.")
                .arg(toQt(file.filename())),
            QMessageBox::Cancel, m_bench.window());
        question.setTextFormat(Qt::PlainText);
        question.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
        const QPushButton* merge = question.addButton(Tr::tr("Merge"), QMessageBox::AcceptRole);
        if (question.exec(); question.clickedButton() != merge)
            return;
        m_merging.start<void>([file](const JobControl&) { return mergeAfresh(file); },
                              [this, file](const Status& merged) {
                                  if (!merged)
                                      return m_bench.notify(asSentence(merged.error().message));
                                  m_bench.workspace().open(file, [this](OpenMap& open) {
                                      m_states.of(open) = {};
                                      open.document().store().reloadChanged(open.document().id());
                                      ask();
                                  });
                              });
    }

private:
    /// Null if no map is current.
    [[nodiscard]] Settling* state() { return m_bench.current() ? &m_states.of(*m_bench.current()) : nullptr; }

    void ask()
    {
        m_asking.cancel();
        if (!state() || m_bench.current()->file().empty())
            return;
        m_asking.start<GitAnswer>([path = m_bench.current()->file(),
                                   known = state()->entries](const JobControl&) { return askAbout(path, known); },
                                  [this](Result<GitAnswer> answer) { take(std::move(answer).value_or(GitAnswer())); });
    }

    void take(GitAnswer found)
    {
        // Git may have written its index between giving this answer and the start of the watch.
        if (!found.gitFolder.isEmpty() && !m_gitFolders.directories().contains(found.gitFolder) &&
            m_gitFolders.addPath(found.gitFolder))
            m_timer.start(askingDelay);
        if (!found.unmerged) {
            state()->hasWarning = true;
            return m_bench.current()->showBanner(
                conflictsBanner, {Tr::tr("Git has a conflict in this map, but its sides cannot be compared: %1.")
                                      .arg(toQt(found.unmerged.error().message)),
                                  Banner::Tone::Warning});
        }
        if (std::exchange(state()->hasWarning, false) || found.unmerged->conflict)
            m_bench.current()->hideBanner(conflictsBanner);
        if (found.unmerged->entries == state()->entries)
            return;
        m_settling.cancel();
        *state() = Settling{std::move(*found.unmerged)};
        m_panel->setCurrent({});
        refresh();
        if (isShown() && m_bench.canvas().placementIn(*m_bench.current()).rule != Placement::Rule::None)
            fitBesidePanel();
        adopt(state()->settlement);
    }

    void fitBesidePanel()
    {
        MapView& canvas = m_bench.canvas();
        const Rect all = Projection(m_bench.map().grid).boundsOf(mapCells(m_bench.map()));
        const double room = m_panel->x();
        if (all.isEmpty() || room < canvas.width() / 3.0)
            return;
        const double zoom = std::min(canvas.viewTransform().zoom, 0.94 * room / all.width);
        canvas.lookAt(all.center() + Point{(canvas.width() - room) / 2 / zoom, 0}, zoom);
    }

    void followHistory()
    {
        if (!hasConflict() || m_isEditing)
            return;
        const auto known = state()->byBytes.find(m_bench.map().source.loaded);
        if (known == state()->byBytes.end()) {
            // Another program has written the file.
            if (!m_settling.isRunning())
                answer({});
        } else if (known->second.settled != state()->settlement.settled ||
                   known->second.has != state()->settlement.has) {
            state()->settlement = known->second;
            refresh();
        }
    }

    /// Goes on to the next conflict that is open.
    void adopt(Settlement settlement)
    {
        state()->byBytes[m_bench.map().source.loaded] = settlement;
        state()->settlement = std::move(settlement);
        refresh();
        const Settlement& now = state()->settlement;
        for (std::size_t step = 0; step < now.conflicts.size(); ++step) {
            if (const std::size_t index = (m_panel->current().value_or(0) + step) % now.conflicts.size();
                now.isOpen(now.conflicts[index]))
                return goTo(index);
        }
        m_panel->setCurrent({});
    }

    void refresh()
    {
        if (hasConflict())
            m_panel->showSettlement(state()->settlement, state()->conflict->operation);
        m_panel->setVisible(isShown());
        m_bench.canvas().updateOverlays();
        m_bench.actions().refresh();
    }

    void goTo(std::size_t index)
    {
        m_panel->setCurrent(index);
        MapView& canvas = m_bench.canvas();
        canvas.updateOverlays();
        const Change& conflict = state()->settlement.conflicts.at(index);
        if (const Layer* layer = m_bench.map().findLayer(conflict.layer); layer && layer->name == conflict.layerName)
            m_bench.editor().setCurrentLayer(conflict.layer);
        if (!conflict.place)
            return;
        const Rect place = conflict.place->united(conflict.formerPlace.value_or(*conflict.place));
        canvas.reveal(place);
        if (const QRectF shown = canvas.viewTransform().toScreen(place);
            shown.adjusted(-20, -20, 20, 20).intersects(m_panel->geometry()))
            canvas.panBy({shown.center().x() - m_panel->x() / 2.0, 0});
    }

    /// Any reply gives the map new bytes, and so is a step to undo, even if it keeps what the map has.
    void answer(const Reply& reply)
    {
        if (m_settling.isRunning())
            m_settling.finish();
        const OpenMap& open = *m_bench.current();
        const auto work = [conflict = state()->conflict, earlier = state()->settlement, reply, map = open.map(),
                           file = open.file(), loading = open.document().store().options().loading](const JobControl&) {
            return mapText(map, file).and_then([&](std::string text) -> Result<Settled> {
                const ConflictedMap& merge = conflict->map;
                Settlement now = merge.look(text, earlier);
                if (reply.chosen.empty() && !reply.forTheRest && !reply.leavesTheRest)
                    return Settled{std::move(now)};
                for (const Change& each : reply.leavesTheRest ? now.conflicts : Changes())
                    now.settled.insert(each.question);
                const Choices chosen = reply.forTheRest ? merge.restFor(*reply.forTheRest, now) : reply.chosen;
                return merge.settled(std::move(text), now, chosen).and_then([&](std::string after) {
                    now = merge.look(after, now.with(chosen));
                    return parseNextVersion(std::move(after), file, loading, map, map).map([&](Loaded<Map> loaded) {
                        return Settled{std::move(now), std::move(loaded.value)};
                    });
                });
            });
        };
        m_settling.start<Settled>(work, [this, reply, before = open.map()](Result<Settled> settled) {
            if (!settled)
                return m_bench.notify(asSentence(settled.error().message));
            if (!hasConflict())
                return;
            if (before != m_bench.map() || before.source.loaded != m_bench.map().source.loaded)
                return answer(reply);
            if (settled->map)
                replaceMap(*settled->map);
            adopt(std::move(settled->settlement));
        });
    }

    void replaceMap(const Map& map)
    {
        const QScopedValueRollback editing(m_isEditing, true);
        Document& document = m_bench.current()->document();
        document.store().endTransactions();
        Transaction edit = document.begin(Tr::tr("Settle Conflict").toStdString());
        edit.replace(document.id(), Shared(map), matchIds(document.map(), map));
        edit.commit();
    }

    void saveAndMarkResolved()
    {
        m_settling.finish();
        OpenMap& open = *m_bench.current();
        const std::shared_ptr<const GitConflict> conflict = state()->conflict;
        bool isSaved = false;
        const Connection listening =
            m_bench.workspace().saved.connect([&](OpenMap& saved) { isSaved = isSaved || &saved == &open; });
        if (saveInPlace(m_bench, open))
            m_bench.workspace().finishSaving();
        if (!isSaved)
            return;
        if (const Status marked = markResolved(conflict->file); !marked)
            return open.showBanner(conflictsBanner, {asSentence(marked.error().message), Banner::Tone::Error});
        const GitOperation& operation = conflict->operation;
        const QString next = operation.finish.isEmpty()
                                 ? operation.remark
                                 : Tr::tr("When no other file has conflicts, go on with \"%1\".").arg(operation.finish);
        open.showBanner(conflictsBanner, {Tr::tr("The map is marked as resolved in git.") + ' ' + next});
        m_asking.cancel();
        m_states.of(open) = {};
        refresh();
    }

    Workbench& m_bench;
    ConflictPanel* m_panel;
    PerMap<Settling> m_states;
    QFileSystemWatcher m_gitFolders;
    QTimer m_timer;
    bool m_isEditing = false;
    Job m_asking;
    Job m_settling;
    Job m_merging;
};

} // namespace

void installConflicts(Workbench& bench)
{
    Conflicts& conflicts = bench.make<Conflicts>(bench);
    bench.actions().add({.id = "file.conflicts",
                         .text = Tr::tr("Show &Git's Conflicts"),
                         .menu = Menu::File,
                         .group = 40,
                         .enabled = [&conflicts](Workbench&) { return conflicts.hasConflict(); },
                         .checked = [&conflicts](Workbench&) { return conflicts.isShown(); },
                         .run = [&conflicts](Workbench&) { conflicts.setHidden(conflicts.isShown()); }});
    bench.actions().add({.id = "file.mergeAgain",
                         .text = Tr::tr("Merge with Sightline…"),
                         .needsMap = false,
                         .enabled = [&conflicts](Workbench&) { return conflicts.canMergeAgain(); },
                         .run = [&conflicts](Workbench&) { conflicts.mergeAgain(); }});
}

} // namespace sightline::ui
