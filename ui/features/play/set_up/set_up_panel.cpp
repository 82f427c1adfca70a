#include "core/setup/accepting.h"
#include "core/store/settings_edit.h"
#include "ui/features/play/camera/game_view.h"
#include "ui/features/play/play_actions.h"
#include "ui/features/play/play_overlays.h"
#include "ui/features/play/scope_box.h"
#include "ui/features/play/set_up/rules_form.h"
#include "ui/features/play/set_up/set_up_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QPointer>
#include <QPushButton>
#include <QSize>
#include <QString>
#include <QTabWidget>
#include <QVBoxLayout>

#include <functional>

namespace sightline::ui {
namespace {

/// The form beside a preview. It stays open while the user works, and follows the current map.
class SetUpPanel : public QDialog {
public:
    SetUpPanel(Workbench& bench, Games& games, PlayMode& mode, int& lastTab)
        : QDialog(bench.window()), m_bench(bench), m_games(games)
    {
        setObjectName("setUp");
        setWindowTitle(Tr::tr("Game Set-up"));
        const std::array<SettingsForm*, 2> forms{
            new SetUpForm(bench.workspace(), games, bench.canvas(), bench.actions()),
            new RulesForm(bench.workspace(), games, bench.canvas(), bench.actions())};
        auto* tabs = new QTabWidget;
        tabs->setObjectName("setUp.tabs");
        tabs->setDocumentMode(true);
        for (SettingsForm* form : forms)
            form->setMinimumWidth(28 * fontMetrics().height());
        m_followingTabs = connect(tabs, &QTabWidget::currentChanged, this, [tabs, forms] {
            for (SettingsForm* form : forms)
                form->setInView(form == tabs->currentWidget());
        });
        tabs->addTab(forms[0], Tr::tr("Look and Solids"));
        tabs->addTab(forms[1], Tr::tr("Rules and Goals"));
        tabs->setCurrentIndex(lastTab);
        connect(this, &QDialog::finished, this, [tabs, &lastTab] { lastTab = tabs->currentIndex(); });
        auto* sides = new QHBoxLayout;
        sides->addWidget(tabs, 1);
        sides->addLayout(makePreview(mode), 1);

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(makeScopeBox(games));
        buttons->addStretch();
        addButton(*buttons, Tr::tr("Accept All"), [this] { acceptAll(); })
            ->setToolTip(Tr::tr("Write the guesses into sightline.json, so that they stay as they are and the commands "
                                "and your game go by them"));
        addButton(*buttons, Tr::tr("Play", "start the game"), [this] {
            close();
            m_bench.window()->activateWindow();
            m_bench.actions().trigger("play.toggle");
        });
        addButton(*buttons, Tr::tr("Close"), [this] { close(); });
        auto* column = new QVBoxLayout(this);
        column->addLayout(sides, 1);
        column->addLayout(buttons);
        for (const char* id : {"edit.undo", "edit.redo", "play.nextEntrance", "play.previousEntrance"})
            addAction(bench.actions().find(id));
        resize(QSize(1040, 680).boundedTo(bench.window()->size() - QSize(40, 60)));
    }

    /// The tabs change once more as their forms are destroyed.
    ~SetUpPanel() override { disconnect(m_followingTabs); }

private:
    QPushButton* addButton(QBoxLayout& row, const QString& text, const std::function<void()>& run)
    {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row.addWidget(button);
        return button;
    }

    QLayout* makePreview(PlayMode& mode)
    {
        auto* view = new GameView(m_bench, m_games, mode);
        view->setObjectName("setUp.preview");
        auto* solids = new QCheckBox(Tr::tr("Show solids"));
        connect(solids, &QCheckBox::toggled, view, &MapView::updateOverlays);
        view->addOverlay(depth::shading, [this, solids, paint = makeSolidsPainter()](const OverlayContext& context) {
            if (solids->isChecked())
                paint(context, m_games.of(context.open));
        });
        // The preview is no place to edit the map by mistake.
        QLabel* hint = hintLabel({});
        const auto followTool = [this, view, solids, hint] {
            const bool marks = m_bench.tools().current() &&
                               QStringList{"tool.solids", "tool.rules"}.contains(m_bench.tools().current()->id);
            view->setOptions({.shapes = false, .tools = marks});
            solids->setChecked(solids->isChecked() || marks);
            const auto& game = m_games.guessed().game;
            if (marks)
                hint->setText(Tr::tr("Click or drag over tiles and objects in the preview to switch them."));
            else if (game && m_bench.current() && !m_bench.current()->file().empty())
                hint->setText(Tr::tr("The game is all maps in the folder “%1”. If it has more, open its folder.")
                                  .arg(toQt(game->index().place.root.filename())));
            else
                hint->clear();
        };
        keep(this, m_bench.tools().changed.connect(followTool));
        keep(this, m_games.changed.connect(followTool));
        followTool();

        auto* bar = new QHBoxLayout;
        bar->addWidget(makeEntranceList(m_bench, m_games), 1);
        addButton(*bar, Tr::tr("Next Entrance"), [this] { m_bench.actions().trigger("play.nextEntrance"); });
        bar->addWidget(solids);
        auto* column = new QVBoxLayout;
        column->addWidget(view, 1);
        column->addLayout(bar);
        column->addWidget(hint);
        return column;
    }

    void acceptAll()
    {
        m_games.catchUp();
        OpenMap* open = m_bench.current();
        const GuessedGame guessed = m_games.guessed();
        if (!open || !guessed.game)
            return;
        if (m_games.isForOneMap() || !guessed.game->index().find(open->file())) {
            Settings all = m_games.current().settings();
            all.start = open->document().settings().start;
            changeSettings(
                open->document(), Tr::tr("Accept the Guesses").toStdString(),
                [&](Settings& settings) { settings = all; }, m_games.scope());
            return;
        }
        const Result<bool> written = acceptGuesses(guessed.game->index(), *guessed.setUp);
        m_bench.workspace().store().reloadChanged();
        m_bench.notify(written ? Tr::tr("The guesses are now in %1.").arg(toQt(guessed.game->index().settingsFile))
                               : toQt(describe(written.error())));
    }

    Workbench& m_bench;
    Games& m_games;
    QMetaObject::Connection m_followingTabs;
};

/// The panel refers to the workbench, so it must go before that does.
struct OpenSetUpPanel {
    QPointer<SetUpPanel> panel{};
    int lastTab = 0;

    OpenSetUpPanel() = default;
    OpenSetUpPanel(const OpenSetUpPanel&) = delete;
    OpenSetUpPanel& operator=(const OpenSetUpPanel&) = delete;
    ~OpenSetUpPanel() { delete panel; }
};

} // namespace

void addSetUpActions(Workbench& bench, Games& games, PlayMode& mode)
{
    auto& open = bench.make<OpenSetUpPanel>();
    bench.actions().add({.id = "play.setUp",
                         .text = Tr::tr("Game Set-&up…"),
                         .shortcut = "Ctrl+F5",
                         .menu = Menu::Play,
                         .group = 60,
                         .run = [&games, &mode, &open](Workbench& on) {
                             games.waitForFirstGuess();
                             if (!open.panel) {
                                 open.panel = new SetUpPanel(on, games, mode, open.lastTab);
                                 open.panel->setAttribute(Qt::WA_DeleteOnClose);
                             }
                             open.panel->show();
                             open.panel->activateWindow();
                         }});
}

} // namespace sightline::ui
