#include "ui/features/game/project_dock.h"

#include "core/game/decisions.h"
#include "ui/features/game/move_dialog.h"
#include "ui/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSizePolicy>
#include <QStringList>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <memory>

namespace sightline::ui {

namespace fs = std::filesystem;

ProjectDock::ProjectDock(Workbench& bench)
    : m_bench(bench), m_list(new ProjectList(bench.workspace())), m_empty(hintLabel({})), m_questionBox(new QWidget),
      m_question(plainLabel()), m_answer(new QPushButton)
{
    QLineEdit* filter = lineField();
    filter->setObjectName("projectFilter");
    filter->setAccessibleName(Tr::tr("Filter"));
    filter->setPlaceholderText(Tr::tr("Filter"));
    filter->setClearButtonEnabled(true);
    filter->addAction(icon("search", &Theme::muted), QLineEdit::LeadingPosition);
    QToolButton* problems = iconButton("warning", Tr::tr("Only Files with Problems"));
    problems->setCheckable(true);
    QToolButton* overview = iconButton("world", Tr::tr("Show the Whole Game"));
    auto* head = new QHBoxLayout;
    head->setContentsMargins(4, 4, 2, 2);
    head->setSpacing(2);
    head->addWidget(filter, 1);
    head->addWidget(problems);
    head->addWidget(overview);

    m_question->setObjectName("projectQuestion");
    m_question->setWordWrap(true);
    m_question->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_question->setProperty("role", "muted");
    auto* asking = new QVBoxLayout(m_questionBox);
    asking->setContentsMargins(6, 6, 6, 6);
    asking->addWidget(m_question);
    asking->addWidget(m_answer);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_list, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_questionBox);

    const auto applyFilter = [this, filter, problems] { m_list->setFilter(filter->text(), problems->isChecked()); };
    connect(filter, &QLineEdit::textChanged, this, applyFilter);
    connect(problems, &QToolButton::toggled, this, applyFilter);
    connect(overview, &QToolButton::clicked, this, [this] { m_bench.actions().trigger("view.world"); });
    connect(m_answer, &QPushButton::clicked, this, [this] {
        const std::function<void()> agree = m_agree; // It is replaced while it runs.
        agree();
    });
    connect(m_list, &QTreeWidget::itemClicked, this, &ProjectDock::open);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ProjectDock::openMenu);
    keep(this, bench.workspace().game().changed.connect([this] { showQuestion(); }));
    keep(this, bench.workspace().tabsChanged.connect([this] {
        if (!m_bench.workspace().game().game())
            showQuestion();
    }));
    showQuestion();
}

void ProjectDock::keyPressEvent(QKeyEvent* event)
{
    if (m_list->hasFocus() && m_list->currentItem() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        open(m_list->currentItem());
    else
        QWidget::keyPressEvent(event);
}

void ProjectDock::open(QTreeWidgetItem* item)
{
    const fs::path file = ProjectList::fileOf(item);
    if (file.empty())
        item->setExpanded(!item->isExpanded());
    else if (ProjectList::groupOf(*item) <= ProjectList::Group::Tilesets)
        m_bench.workspace().open(file);
}

void ProjectDock::openMenu(QPoint at)
{
    const fs::path file = ProjectList::fileOf(m_list->currentItem());
    if (file.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Rename or &Move…"), this, [this, file] { askToMove(m_bench, file); });
    if (ProjectList::groupOf(*m_list->currentItem()) == ProjectList::Group::Maps) {
        menu->addAction(Tr::tr("New Map Li&ke This One…"), this, [this, file] {
            m_bench.workspace().open(file, [&bench = m_bench](OpenMap&) { bench.actions().trigger("file.newLike"); });
        });
    }
    menu->addAction(Tr::tr("&Copy the Path"), this, [file] { QGuiApplication::clipboard()->setText(toQt(file)); });
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

void ProjectDock::showQuestion()
{
    OpenGame& open = m_bench.workspace().game();
    const std::shared_ptr<const Game> game = open.game();
    m_list->setVisible(game != nullptr);
    m_empty->setVisible(game == nullptr);
    m_empty->setText(open.isBusy() ? Tr::tr("Reading the game…")
                                   : Tr::tr("Save the map, or open a folder, to see the files of its game."));
    m_agree = nullptr;
    if (const fs::path wider = open.widerRoot(); !wider.empty()) {
        m_question->setText(Tr::tr("Doors lead out of this folder, to more maps in %1.").arg(toQt(wider.filename())));
        m_answer->setText(Tr::tr("Open That Folder"));
        m_agree = [&open, wider] { open.open(wider); };
    } else if (game && !game->guesses().empty()) {
        QStringList rules;
        QStringList reasons;
        for (const DoorGuess& guess : game->guesses()) {
            rules << toQt(describe(guess.rule));
            reasons << asSentence(guess.reason);
        }
        m_question->setText(
            Tr::tr("%Ln doors, by a guess: %1.", nullptr, pluralCount(game->doors().size())).arg(rules.join("; ")));
        m_question->setToolTip(plainToolTip(reasons.join('\n')));
        m_answer->setText(Tr::tr("Confirm"));
        m_agree = [this, &open, game] {
            const Status written = confirmGuesses(*game);
            m_bench.notify(written ? Tr::tr("The doors are now described in %1").arg(toQt(game->index().settingsFile))
                                   : toQt(describe(written.error())));
            open.catchUp();
        };
    }
    m_questionBox->setVisible(m_agree != nullptr);
}

} // namespace sightline::ui
