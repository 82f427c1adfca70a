#include "ui/features/objects/list/objects_dock.h"

#include "ui/common/detail_delegate.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/features/objects/list/object_list_model.h"
#include "ui/workbench/go_to.h"
#include "ui/workbench/menus.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTableView>
#include <QTimer>

namespace sightline::ui {
namespace {

class ObjectsDock : public QWidget {
public:
    ObjectsDock(Workspace& workspace, MapView& canvas, ActionTable& actions)
        : m_workspace(workspace), m_canvas(canvas), m_actions(actions), m_model(new ObjectListModel(this)),
          m_filter(new QLineEdit), m_hint(hintLabel({})), m_list(new QTableView)
    {
        m_filter->setObjectName("objectFilter");
        m_filter->setAccessibleName(Tr::tr("Filter objects"));
        m_filter->setPlaceholderText(Tr::tr("Filter"));
        m_filter->setToolTip(Tr::tr("By name, class, id or the value of a property"));
        m_filter->setClearButtonEnabled(true);
        m_filter->addAction(icon("search", &Theme::muted), QLineEdit::LeadingPosition);
        m_filter->installEventFilter(this);
        setUpList();

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 0);
        column->setSpacing(4);
        column->addWidget(m_filter);
        column->addWidget(m_hint);
        column->addWidget(m_list, 1);

        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &ObjectsDock::catchUp);
        connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_model->setFilter(text);
            m_rowsStale = true;
            catchUp();
        });
        follow(workspace);
    }

protected:
    void showEvent(QShowEvent*) override { catchUp(); }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const auto action = actionForKey(watched, *static_cast<QKeyEvent*>(event));
        if (!action)
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            action();
        return true;
    }

private:
    /// A table, because its rows cost nothing until they are seen; a list or a tree lays out every one.
    void setUpList()
    {
        m_list->setObjectName("objectList");
        m_list->setAccessibleName(Tr::tr("Objects"));
        m_list->setModel(m_model);
        m_list->setItemDelegate(new DetailDelegate(this));
        m_list->horizontalHeader()->hide();
        m_list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_list->verticalHeader()->hide();
        m_list->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        m_list->verticalHeader()->setMinimumSectionSize(1);
        m_list->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
        m_list->setIconSize({16, 16});
        m_list->setShowGrid(false);
        m_list->setWordWrap(false);
        m_list->setTextElideMode(Qt::ElideMiddle); // A name ends in its number, and a group in its count.
        m_list->setTabKeyNavigation(false);
        m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
        m_list->setContextMenuPolicy(Qt::CustomContextMenu);
        m_list->installEventFilter(this);

        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectsDock::selectListed);
        connect(m_list, &QWidget::customContextMenuRequested, this, &ObjectsDock::showMenu);
        connect(m_list, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) { activate(index); });
    }

    void follow(Workspace& workspace)
    {
        keep(this, workspace.currentChanged.connect([this] {
            m_model->setMap(m_workspace.current());
            m_selectionStale = true;
            catchUp();
        }));
        keep(this, workspace.selectionChanged.connect([this] {
            m_selectionStale |= !m_selecting;
            m_scrollToSelection |= !m_selecting;
            // The canvas shows a large selection first, so that the two do not hold the window up together.
            m_timer.start(m_workspace.current()->editor().selection().size() > 5000 ? 100 : 0);
        }));
        keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
            m_rowsStale |= m_model->follow(changes);
            if (m_rowsStale)
                m_timer.start(0);
            else if (!changes.objects.empty() || !changes.layers.empty() || changes.settings || changes.project)
                m_list->viewport()->update();
        }));
    }

    void catchUp()
    {
        if (!isVisible())
            return;
        const QScopedValueRollback selecting(m_selecting, true);
        const bool wasEdited = std::exchange(m_rowsStale, false);
        if (wasEdited) {
            m_model->rebuild();
            m_selectionStale = true;
        }
        // The one object that was picked on the canvas is to be seen in the list, but placing more leaves a group
        // folded.
        if (const OpenMap* open = m_workspace.current(); open && !wasEdited && m_scrollToSelection &&
                                                         open->editor().selection().size() == 1 &&
                                                         m_model->unfoldGroupOf(open->editor().selection().front()))
            m_model->rebuild();
        if (std::exchange(m_selectionStale, false) && m_workspace.current())
            showSelection();
        m_hint->setVisible(m_model->rowCount() == 0);
        m_hint->setText(m_filter->text().isEmpty() ? Tr::tr("No objects yet.") : Tr::tr("No object matches."));
    }

    void showSelection()
    {
        const QItemSelection rows = m_model->rowsOf(m_workspace.current()->editor().selection());
        // Replacing a selection compares each old range with each new one.
        m_list->selectionModel()->reset();
        m_list->selectionModel()->select(rows, QItemSelectionModel::Select);
        if (m_scrollToSelection)
            m_list->doItemsLayout(); // Or a new last row would be past the end of the scroll bar.
        m_list->setAutoScroll(std::exchange(m_scrollToSelection, false));
        if (!rows.isEmpty())
            m_list->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        m_list->setAutoScroll(true);
        m_list->viewport()->update();
    }

    void selectListed()
    {
        if (m_selecting || !m_workspace.current())
            return;
        const QScopedValueRollback selecting(m_selecting, true);
        const ObjectIds objects = m_model->objectsIn(m_list->selectionModel()->selection());
        // A group may lie all over the map, and the view is not to leap out to that.
        if (const QModelIndex under = m_list->currentIndex(); under.isValid() && m_model->isGroup(under.row()))
            m_workspace.current()->editor().select(objects);
        else if (!objects.empty())
            goTo(m_canvas, objects);
        else if (!isOnLayerRow())
            m_workspace.current()->editor().select({});
    }

    [[nodiscard]] bool isOnLayerRow() const
    {
        const QModelIndex under = m_list->currentIndex();
        return under.isValid() && m_model->objectAt(under.row()) == ObjectId::None && !m_model->isGroup(under.row());
    }

    void activate(const QModelIndex& index)
    {
        if (!index.isValid())
            return;
        if (m_model->objectAt(index.row()) != ObjectId::None)
            return m_canvas.reveal(m_workspace.current()->editor().selection());
        const int row = index.row();
        if (m_model->isGroup(row) && QGuiApplication::keyboardModifiers() != Qt::NoModifier)
            return;
        m_model->toggleFolded(row);
        m_rowsStale = true;
        catchUp();
        m_list->selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::NoUpdate);
    }

    void goToFirstMatch()
    {
        m_list->setFocus();
        m_list->setCurrentIndex(m_model->index(1));
    }

    std::function<void()> actionForKey(const QObject* watched, const QKeyEvent& key)
    {
        const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
        if (!m_workspace.current())
            return {};
        if (watched == m_filter && (enter || key.key() == Qt::Key_Down))
            return [this] { goToFirstMatch(); };
        if (watched == m_filter && key.key() == Qt::Key_Escape)
            return [this] { m_filter->clear(); };
        if (watched != m_list || !m_list->hasFocus())
            return {};
        if (key.keyCombination() == QKeyCombination(Qt::Key_F2) &&
            m_workspace.current()->editor().selection().size() == 1)
            return [this] { renameInList(); };
        if (key.matches(QKeySequence::SelectAll))
            return [this] { m_list->selectAll(); };
        if (enter)
            return [this] { activate(m_list->currentIndex()); };
        return {};
    }

    void renameInList()
    {
        if (const QItemSelection rows = m_model->rowsOf(m_workspace.current()->editor().selection()); !rows.isEmpty())
            m_list->edit(rows.front().topLeft());
    }

    void showMenu(QPoint at)
    {
        if (!m_list->indexAt(at).isValid() || isOnLayerRow())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillContextMenu(*menu, m_actions);
        menu->popup(m_list->viewport()->mapToGlobal(at));
    }

    Workspace& m_workspace;
    MapView& m_canvas;
    ActionTable& m_actions;
    ObjectListModel* m_model;
    QLineEdit* m_filter;
    QLabel* m_hint;
    QTableView* m_list;
    QTimer m_timer;
    bool m_rowsStale = false;
    bool m_selectionStale = false;
    bool m_scrollToSelection = false;
    bool m_selecting = false; ///< The list and the editor are being put in step, so neither should answer.
};

} // namespace

QWidget* makeObjectsDock(Workspace& workspace, MapView& canvas, ActionTable& actions)
{
    return new ObjectsDock(workspace, canvas, actions);
}

} // namespace sightline::ui
