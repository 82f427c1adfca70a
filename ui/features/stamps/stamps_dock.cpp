#include "ui/features/stamps/stamps_dock.h"

#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace fs = std::filesystem;

namespace sightline::ui {
namespace {

fs::path fileOfStampRow(const QListWidgetItem* row)
{
    return row ? toPath(row->data(Qt::UserRole).toString()) : fs::path();
}

/// With the file's name alone, since the dock is narrow.
QString stampFailureText(Problem problem)
{
    problem.file = problem.file.filename();
    return toQt(describe(problem));
}

QString stampToolTip(const ShelvedStamp& stamp)
{
    QStringList lines{stamp.name};
    if (stamp.looks.size() > 1)
        lines << Tr::tr("%Ln variations", nullptr, pluralCount(stamp.looks.size()));
    else if (!stamp.looks.empty())
        lines << stamp.looks[0].contents;
    return plainToolTip((lines << toQt(stamp.file)).join('\n'));
}

} // namespace

StampsDock::StampsDock(Workbench& bench)
    : m_bench(bench), m_commands(bench), m_filter(lineField()),
      m_save(iconButton("stamp-save", Tr::tr("Save the present stamp"))),
      m_addVariation(iconButton("stamp-variation", Tr::tr("Add the present stamp to the selected one as a variation"))),
      m_delete(iconButton("trash", Tr::tr("Delete the stamp"))), m_list(new QListWidget), m_hint(hintLabel({})),
      m_failure(plainLabel()), m_variations(new VariationStrip(m_commands))
{
    constexpr int pictureSide = 52;
    m_list->setObjectName("stamps");
    m_list->setAccessibleName(Tr::tr("Stamps"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({pictureSide, pictureSide});
    m_list->setGridSize({std::max(96, fontMetrics().height() * 6), pictureSide + fontMetrics().height() + 12});
    m_list->setMinimumHeight(m_list->gridSize().height());
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    m_failure->setObjectName("stampFailure");
    m_failure->setProperty("role", "warning");
    m_failure->setWordWrap(true);
    m_failure->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_failure->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(m_list, 1);
    column->addWidget(m_hint, 1);
    column->addWidget(m_failure);
    column->addWidget(m_variations);

    // A right click only selects, so that the present stamp can become a variation of that row.
    const auto paint = [this] {
        if (chosenStamp())
            m_commands.paintWith(chosenFile());
    };
    connect(m_list, &QListWidget::itemClicked, this, paint);
    connect(m_list, &QListWidget::itemActivated, this, paint);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_isPressed)
            showChosen();
    });
    connect(m_list, &QListWidget::itemChanged, this, &StampsDock::rename);
    connect(m_list, &QWidget::customContextMenuRequested, this, &StampsDock::showMenu);
    keep(this, m_commands.shelf().changed.connect([this] { listStamps(); }));
    keep(this, m_commands.touched.connect([this](const fs::path& file) { goTo(file); }));
    keep(this, bench.workspace().currentChanged.connect([this] {
        OpenMap* open = m_bench.current();
        m_followingStamp = open ? open->tileChoices().changed.connect([this] { enableButtons(); }) : nullptr;
        enableButtons();
    }));
    listStamps();
}

QLayout* StampsDock::makeBar()
{
    m_filter->setObjectName("stampFilter");
    m_filter->setAccessibleName(Tr::tr("Filter the stamps"));
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    QToolButton* importing = iconButton("open", Tr::tr("Import stamps from Tiled"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(0);
    bar->addWidget(m_filter, 1);
    bar->addSpacing(2);
    for (QToolButton* button : {m_save, m_addVariation, importing, m_delete})
        bar->addWidget(button);
    connect(m_filter, &QLineEdit::textChanged, this, &StampsDock::filterStamps);
    connect(m_save, &QToolButton::clicked, this, [this] { m_bench.actions().trigger("stamps.save"); });
    connect(importing, &QToolButton::clicked, this, [this] { m_bench.actions().trigger("stamps.import"); });
    connect(m_addVariation, &QToolButton::clicked, this, [this] { m_commands.addVariation(chosenFile()); });
    connect(m_delete, &QToolButton::clicked, this, [this] { m_commands.askToDelete(chosenFile()); });
    return bar;
}

int StampsDock::neededHeight(int width) const
{
    const QSize cell = m_list->gridSize();
    const int rows = m_list->count() * cell.width() > width - 16 ? 2 : 1;
    // It does not follow the selection, or a stamp would jump away from under the pointer.
    const int below = m_mayShowMore ? m_variations->sizeHint().height() : 0;
    return layout()->itemAt(0)->sizeHint().height() + cell.height() + std::max((rows - 1) * cell.height(), below) + 6;
}

void StampsDock::showEvent(QShowEvent* /*event*/)
{
    m_commands.shelf().setActive(true);
}

void StampsDock::hideEvent(QHideEvent* /*event*/)
{
    m_commands.shelf().setActive(false);
}

bool StampsDock::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The list may shrink and scroll for the chosen stamp, which must wait until the click is over.
    if (event->type() == QEvent::MouseButtonPress)
        m_isPressed = static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
    else if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_isPressed, false))
        QTimer::singleShot(0, this, &StampsDock::showChosen);
    // Here F2 and Delete mean the stamp, not what is selected in the map.
    const bool overriding = event->type() == QEvent::ShortcutOverride;
    const int key = overriding || event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (overriding && (key == Qt::Key_F2 || key == Qt::Key_Delete))
        event->accept();
    else if (key == Qt::Key_Delete)
        m_commands.askToDelete(chosenFile());
    else
        return false;
    return true;
}

void StampsDock::listStamps()
{
    {
        const QSignalBlocker quiet(m_list);
        const fs::path chosen = chosenFile();
        m_list->clear();
        for (const ShelvedStamp& stamp : m_commands.shelf().stamps()) {
            auto* row = new QListWidgetItem(stamp.failure ? icon("warning", &Theme::warning)
                                                          : stampIcon(stamp.looks[0].picture, stamp.looks.size()),
                                            stamp.name, m_list);
            row->setData(Qt::UserRole, toQt(stamp.file));
            row->setToolTip(stampToolTip(stamp));
            row->setSizeHint(m_list->gridSize() - QSize(4, 4));
            if (!stamp.failure)
                row->setFlags(row->flags() | Qt::ItemIsEditable);
            if (stamp.file == chosen)
                m_list->setCurrentItem(row, QItemSelectionModel::ClearAndSelect);
        }
    }
    m_mayShowMore = std::ranges::any_of(m_commands.shelf().stamps(),
                                        [](const ShelvedStamp& stamp) { return stamp.looks.size() != 1; });
    filterStamps();
    m_bench.dockNeedsChanged.notify();
}

void StampsDock::filterStamps()
{
    int shown = 0;
    for (int index = 0; index < m_list->count(); ++index) {
        const bool matches = m_list->item(index)->text().contains(m_filter->text().trimmed(), Qt::CaseInsensitive);
        m_list->setRowHidden(index, !matches);
        shown += matches ? 1 : 0;
    }
    m_hint->setText(m_list->count() > 0 ? Tr::tr("No stamp has that in its name.")
                                        : Tr::tr("Select layers, take a piece of the map with the right button, and "
                                                 "save it here for all maps of the game."));
    m_hint->setVisible(shown == 0);
    m_list->setVisible(shown > 0);
    showChosen();
}

void StampsDock::goTo(const fs::path& file)
{
    for (int index = 0; index < m_list->count(); ++index) {
        if (fileOfStampRow(m_list->item(index)) != file)
            continue;
        if (m_list->isRowHidden(index))
            m_filter->clear();
        m_list->setCurrentRow(index, QItemSelectionModel::ClearAndSelect);
    }
}

void StampsDock::showChosen()
{
    const ShelvedStamp* stamp = m_commands.shelf().find(chosenFile());
    m_failure->setText(stamp && stamp->failure ? stampFailureText(*stamp->failure) : QString());
    m_failure->setVisible(!m_failure->text().isEmpty());
    m_variations->showStamp(stamp);
    enableButtons();
    if (stamp) {
        layout()->activate();
        m_list->scrollToItem(m_list->currentItem());
    }
}

void StampsDock::enableButtons()
{
    m_save->setEnabled(m_commands.canSave());
    m_addVariation->setEnabled(m_commands.canSave() && chosenStamp());
    m_delete->setEnabled(!chosenFile().empty());
}

void StampsDock::showMenu(QPoint at)
{
    const fs::path file = chosenFile();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Add the Present Stamp as a &Variation"), this,
                    [this, file] { m_commands.addVariation(file); })
        ->setEnabled(m_addVariation->isEnabled());
    menu->addAction(Tr::tr("Rename"), this, [this] { m_list->editItem(m_list->currentItem()); })
        ->setEnabled(chosenStamp() != nullptr);
    menu->addAction(Tr::tr("Delete"), this, [this, file] { m_commands.askToDelete(file); })->setEnabled(!file.empty());
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

void StampsDock::rename(const QListWidgetItem* row)
{
    // Later, since the list is made anew, and its editor is still at work.
    QTimer::singleShot(0, this, [this, file = fileOfStampRow(row), name = row->text().simplified()] {
        if (!name.isEmpty())
            m_commands.rename(file, name);
        listStamps();
    });
}

fs::path StampsDock::chosenFile() const
{
    const QListWidgetItem* row = m_list->selectedItems().value(0);
    return row && !row->isHidden() ? fileOfStampRow(row) : fs::path();
}

const ShelvedStamp* StampsDock::chosenStamp()
{
    const ShelvedStamp* stamp = m_commands.shelf().find(chosenFile());
    return stamp && !stamp->failure ? stamp : nullptr;
}

} // namespace sightline::ui
