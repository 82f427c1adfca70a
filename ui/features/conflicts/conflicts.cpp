#include "core/io/conflict_markers.h"
#include "core/platform/file_update.h"
#include "core/store/next_version.h"
#include "ui/common/git.h"
#include "ui/common/git_conflict.h"
#include "ui/features/conflicts/conflict_panel.h"
#include "ui/features/features.h"
#include "ui/features/files/file_actions.h"
#include "ui/render/change_marks.h"
#include "ui/workbench/workbench.h"

#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace sightline::ui {
namespace {

constexpr int askingDelay = 200; ///< Milliseconds, for git to finish what it is writing.
constexpr const char* conflictsBanner = "git";

/// What git says of a map.
struct Unmerged {
    QStringList entries{};
    std::shared_ptr<const GitConflict> conflict{}; ///< Null if there is none.
    bool knowsFile = true;
    Settlement settlement{};
};

struct Settling : Unmerged {
    bool isHidden = false;
    /// Settling a conflict gives the map new loaded bytes, and undo brings the old ones back. So the bytes tell which
    /// choices are in force.
    std::map<std::weak_ptr<const io::Source>, Settlement, std::owner_less<>> byBytes{};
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
        const bool knowsFile = conflict.map.takeWinnerFrom(readFile(path).value_or(""));
        Changes conflicts = conflict.map.conflicts();
        return Unmerged{entries, std::make_shared<GitConflict>(std::move(conflict)), knowsFile, {std::move(conflicts)}};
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

void paintNumber(QPainter& painter, QPointF corner, std::size_t number, bool isCurrent)
{
    const QString text = QString::number(number);
    const double width = std::max(20, painter.fontMetrics().horizontalAdvance(text) + 10);
    const QRectF badge(corner - QPointF(width, 20), QSizeF(width, 20));
    painter.setPen(QPen(QColor(0, 0, 0, 170), 1.5));
    painter.setBrush(isCurrent ? QColor(Qt::white) : colorOf(Change::Effect::Changed));
    painter.drawRoundedRect(badge, 10, 10);
    painter.setPen(Qt::black);
    painter.drawText(badge, Qt::AlignCenter, text);
}

/// Follows git's index, and settles the conflicts of the current map as edits that can be undone.
class Conflicts : public QObject {
public:
    explicit Conflicts(Workbench& bench) : m_bench(bench), m_panel(new ConflictPanel(bench.canvas()))
    {
        m_panel->goTo = [this](std::size_t conflict) { goTo(conflict); };
        m_panel->choose = [this](const Choices& added) { choose(added, {}); };
        m_panel->chooseForAll = [this](Side side) { choose({}, side); };
        m_panel->leaveTheRest = [this] { leaveTheRest(); };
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
        bench.canvas().addOverlay(depth::labels + 50, [this](const OverlayContext& context) { paintMarks(context); });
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
        if (const Status merged = mergeAfresh(file); !merged)
            return m_bench.notify(asSentence(merged.error().message));
        m_bench.workspace().open(file, [this](OpenMap& open) {
            open.document().store().reloadChanged(open.document().id());
            m_states.of(open) = {};
            ask();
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

    void take(GitAnswer answer)
    {
        if (!answer.gitFolder.isEmpty() && !m_gitFolders.directories().contains(answer.gitFolder))
            m_gitFolders.addPath(answer.gitFolder);
        if (!answer.unmerged) {
            return m_bench.current()->showBanner(
                conflictsBanner, {Tr::tr("Git has a conflict in this map, but its sides cannot be compared: %1.")
                                      .arg(toQt(answer.unmerged.error().message)),
                                  Banner::Tone::Warning});
        }
        if (answer.unmerged->entries == state()->entries)
            return;
        *state() = Settling{std::move(*answer.unmerged)};
        if (hasConflict())
            m_bench.current()->hideBanner(conflictsBanner);
        m_panel->setCurrent({});
        adopt(state()->settlement);
    }

    void followHistory()
    {
        if (!hasConflict() || m_isEditing)
            return;
        Settlement& known =
            state()->byBytes.try_emplace(m_bench.map().source.loaded, state()->settlement).first->second;
        if (known.choices != state()->settlement.choices) {
            state()->settlement = known;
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
    }

    void refresh()
    {
        if (hasConflict())
            m_panel->showSettlement(state()->settlement, state()->conflict->operation, state()->knowsFile);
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
        if (!conflict.place)
            return;
        const Rect place = conflict.place->united(conflict.formerPlace.value_or(*conflict.place));
        canvas.reveal(place);
        if (const QRectF shown = canvas.viewTransform().toScreen(place);
            shown.adjusted(-20, -20, 20, 20).intersects(m_panel->geometry()))
            canvas.panBy({shown.center().x() - m_panel->x() / 2.0, 0});
    }

    struct Settled {
        Settlement settlement{};
        std::optional<Map> map{}; ///< Nothing if the map has that already.
    };

    void choose(const Choices& chosen, std::optional<Side> forTheRest)
    {
        if (m_settling.isRunning())
            m_settling.finish();
        const OpenMap& open = *m_bench.current();
        const auto work = [conflict = state()->conflict, earlier = state()->settlement.choices, chosen, forTheRest,
                           map = open.map(), file = open.file(),
                           loading = open.document().store().options().loading](const JobControl&) -> Result<Settled> {
            const Choices added = forTheRest ? conflict->map.restFor(*forTheRest, earlier) : chosen;
            Settled settled{{.choices = added}};
            settled.settlement.choices.insert(earlier.begin(), earlier.end());
            settled.settlement.conflicts = conflict->map.conflicts(settled.settlement.choices);
            const auto before = mapText(map, file);
            auto after =
                before.and_then([&](const std::string& text) { return conflict->map.settled(text, earlier, added); });
            if (!after || after == before)
                return after.map([&](const std::string&) { return settled; });
            return parseNextVersion(std::move(*after), file, loading, map, map).map([&](Loaded<Map> loaded) {
                settled.map = std::move(loaded.value);
                return settled;
            });
        };
        m_settling.start<Settled>(work, [this, chosen, forTheRest, before = open.map()](Result<Settled> settled) {
            if (!settled)
                return m_bench.notify(asSentence(settled.error().message));
            if (!hasConflict())
                return;
            if (before != m_bench.map())
                return choose(chosen, forTheRest);
            if (settled->map)
                replaceMap(*settled->map);
            for (const std::string& question : state()->settlement.leftAsTheyWere) {
                if (!chosen.contains(question))
                    settled->settlement.leftAsTheyWere.insert(question);
            }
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

    void leaveTheRest()
    {
        Settlement settlement = state()->settlement;
        for (const Change& conflict : settlement.conflicts) {
            if (settlement.choices.emplace(conflict.question, conflict.kept.value_or(Side::Ours)).second)
                settlement.leftAsTheyWere.insert(conflict.question);
        }
        adopt(std::move(settlement));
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
        const QString& finish = conflict->operation.finish;
        open.showBanner(conflictsBanner,
                        {finish.isEmpty()
                             ? Tr::tr("The map is marked as resolved in git.")
                             : Tr::tr("The map is marked as resolved. When no other file has conflicts, go on "
                                      "with \"%1\".")
                                   .arg(finish)});
        m_asking.cancel();
        m_states.of(open) = {};
        refresh();
    }

    void paintMarks(const OverlayContext& context)
    {
        if (!isShown())
            return;
        const Settlement& settlement = state()->settlement;
        const ViewTransform& view = context.transform;
        for (const std::size_t index : settlement.listed()) {
            const Change& conflict = settlement.conflicts[index];
            const bool isCurrent = index == m_panel->current();
            if (!conflict.place || !(isCurrent || settlement.isOpen(conflict)))
                continue;
            paintChangeMarks(context.painter, view.matrix(), view.visible(), context.open.map().grid, {&conflict, 1});
            paintNumber(context.painter, view.toScreen(*conflict.place).topLeft(), index + 1, isCurrent);
        }
    }

    Workbench& m_bench;
    ConflictPanel* m_panel;
    PerMap<Settling> m_states;
    QFileSystemWatcher m_gitFolders;
    QTimer m_timer;
    bool m_isEditing = false;
    Job m_asking;
    Job m_settling;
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
