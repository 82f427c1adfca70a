#include "ui/features/game/move_dialog.h"

#include "core/game/moving.h"
#include "core/game/reading.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/changes_preview.h"
#include "ui/workbench/workbench.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QString>
#include <QTimer>

#include <algorithm>
#include <memory>
#include <set>
#include <vector>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

bool hasUnsavedFiles(const Store& store)
{
    return std::ranges::any_of(store.files().all(), [](const auto& entry) {
        const HeldFile& file = entry.second;
        return !file.path.empty() && !file.unsaved.empty() && file.isModified();
    });
}

/// The tabs whose files have changed are opened anew, since undoing an older step could bring the old name back.
void followMove(Workbench& bench, const MovePlan& plan)
{
    Workspace& workspace = bench.workspace();
    std::set<fs::path> changed{plan.from};
    std::ranges::transform(plan.changes, std::inserter(changed, changed.end()), &FileChanges::file);
    const auto newPlace = [&](const fs::path& file) { return file == plan.from ? plan.to : file; };
    const fs::path current = workspace.currentTab() ? newPlace(workspace.currentTab()->file()) : fs::path();
    Store& store = workspace.store();

    std::vector<std::pair<std::size_t, fs::path>> reopened;
    const std::vector<std::shared_ptr<Tab>> tabs = workspace.tabs();
    for (std::size_t at = 0; at < tabs.size(); ++at) {
        const auto isChanged = [&](FileId id) { return changed.contains(store.files()[id].path); };
        const OpenMap* open = tabs[at]->map.get();
        if (open && open->file().empty())
            continue;
        if (changed.contains(tabs[at]->file()) ||
            (open && std::ranges::any_of(store.files()[open->document().id()].uses, isChanged)))
            reopened.emplace_back(at, newPlace(tabs[at]->file()));
        else if (open && std::ranges::any_of(store.files().all(), [&](const auto& entry) {
                     return isChanged(entry.first) && store.history().touches(entry.first, open->document().id());
                 }))
            store.discard(open->document().id());
    }
    for (const auto& tab : reopened)
        workspace.close(*tabs[tab.first]);
    for (const auto& [place, file] : reopened) {
        workspace.openAll({toQt(file)});
        workspace.moveTab(workspace.tabs().size() - 1, place);
    }
    if (!current.empty())
        workspace.open(current);
    workspace.game().catchUp();
}

class MoveDialog : public ApplyDialog {
public:
    MoveDialog(Workbench& bench, std::shared_ptr<const Game> game, fs::path file)
        : ApplyDialog(bench.window(), Tr::tr("Rename or Move %1").arg(toQt(file.filename())), Tr::tr("Move")),
          m_bench(bench), m_game(std::move(game)), m_file(std::move(file))
    {
        m_path->setObjectName("newPath");
        m_path->setText(toQt(m_game->index().nameOf(m_file)));
        m_path->setSelection(static_cast<int>(m_path->text().size() - toQt(m_file.filename()).size()),
                             static_cast<int>(toQt(m_file.stem()).size()));
        form().addRow(Tr::tr("&New path"), m_path);
        form().addRow(m_preview);
        m_quiet.setSingleShot(true);
        m_quiet.callOnTimeout(this, &MoveDialog::preview);
        connect(m_path, &QLineEdit::textChanged, this, [this] {
            m_planning.cancel();
            m_quiet.start(150);
        });
        apply = [this] { return move(); };
        say(Tr::tr("Type another name or folder, to see what that changes."));
        resize(720, 460);
    }

private:
    [[nodiscard]] fs::path target() const
    {
        return m_game->index().place.root / toPath(m_path->text().trimmed().replace('\\', '/'));
    }

    void preview()
    {
        m_planning.start<MovePlan>(
            [game = m_game, from = m_file, to = target()](const JobControl&) { return planMove(*game, from, to); },
            [this](const Result<MovePlan>& plan) { showPlan(plan); }, Urgency::Urgent);
    }

    void showPlan(const Result<MovePlan>& plan)
    {
        m_preview->list(plan ? plan->changes : std::vector<FileChanges>(), m_game->index().place.root);
        if (!plan)
            return say(asSentence(plan.error().message), true);
        QString text = Tr::tr("%Ln files are written at once. Undo does not reach this; move the file back instead.",
                              nullptr, pluralCount(plan->changes.size()));
        Problems unread = unreadPartsOf(m_game->index());
        std::ranges::copy(plan->warnings, std::back_inserter(unread));
        if (!unread.empty())
            text += '\n' + Tr::tr("%1 cannot be read, and is left as it is.").arg(toQt(unread.front().file.filename()));
        say(text, !unread.empty());
    }

    Status move()
    {
        m_quiet.stop();
        m_planning.cancel();
        return m_bench.workspace()
            .game()
            .saved()
            .and_then([&](const auto& game) { return planMove(*game, m_file, target()); })
            .and_then([&](MovePlan plan) {
                return carryOut(plan)
                    .map([&](const Problems& warnings) {
                        followMove(m_bench, plan);
                        m_bench.notify(warnings.empty()
                                           ? Tr::tr("Moved to %1").arg(toQt(m_game->index().nameOf(plan.to)))
                                           : toQt(describe(warnings.front())));
                    })
                    .map_error([](Problem problem) {
                        problem.message = toUtf8(problem.file.filename()) + ": " + problem.message;
                        return problem;
                    });
            });
    }

    Workbench& m_bench;
    std::shared_ptr<const Game> m_game;
    fs::path m_file;
    QLineEdit* m_path = lineField();
    ChangesPreview* m_preview = new ChangesPreview;
    QTimer m_quiet;
    Job m_planning;
};

} // namespace

void askToMove(Workbench& bench, const fs::path& file)
{
    Workspace& workspace = bench.workspace();
    workspace.finishSaving();
    if (hasUnsavedFiles(workspace.store())) {
        if (!confirmLoss(bench.window(), Tr::tr("A file is moved on the disk, so all edits must be saved first."),
                         Tr::tr("Save All")))
            return;
        bench.actions().trigger("file.saveAll");
        workspace.finishSaving();
        if (hasUnsavedFiles(workspace.store()))
            return;
    }
    if (const auto game = workspace.game().saved())
        (new MoveDialog(bench, *game, file))->open();
    else
        bench.notify(asSentence(game.error().message));
}

} // namespace sightline::ui
