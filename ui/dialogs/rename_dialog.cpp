#include "ui/dialogs/rename_dialog.h"

#include "core/edit/rename.h"
#include "ui/actions/workbench.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/object_text.h"
#include "ui/docks/form/field_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>
#include <QTimer>

namespace sightline::ui {
namespace {

class RenamePreview : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const RenamePlan& plan() const { return m_plan; }
    void setPlan(RenamePlan plan)
    {
        beginResetModel();
        m_plan = std::move(plan);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex&) const override { return static_cast<int>(m_plan.size()); }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return 2; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        return role != Qt::DisplayRole ? QVariant() : section == 0 ? Tr::tr("Now") : Tr::tr("Becomes");
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Renaming& entry = m_plan.at(static_cast<std::size_t>(index.row()));
        const bool isNew = index.column() == 1;
        if (!isNew && entry.before.empty() && (role == Qt::DisplayRole || role == Qt::ForegroundRole))
            return role == Qt::DisplayRole ? QString("#%1").arg(number(entry.id)) : QVariant(theme().muted);
        if (role == Qt::DisplayRole)
            return oneLine(isNew ? entry.after : entry.before);
        if (role == DetailDelegate::detailRole)
            return isNew && entry.clashes ? Tr::tr("clashes") : QString();
        if (role == Qt::DecorationRole && isNew && entry.clashes)
            return icon("warning", &Theme::warning);
        return {};
    }

private:
    RenamePlan m_plan;
};

class RenameDialog : public QDialog {
public:
    RenameDialog(OpenMap& open, QWidget* parent)
        : QDialog(parent), m_open(open), m_selection(open.editor().selection()), m_preview(new RenamePreview(this))
    {
        setObjectName("renameDialog");
        setWindowTitle(Tr::tr("Rename Objects"));
        m_text->setObjectName("newName");
        m_text->setText(suggestion());
        m_text->selectAll();
        m_pattern->setObjectName("pattern");
        m_pattern->setPlaceholderText(Tr::tr("Any name, or a regular expression such as ^coin_(\\d+)"));
        m_scope->setObjectName("scope");
        m_scope->addItem(Tr::tr("All objects"));
        if (!m_selection.empty())
            m_scope->addItem(Tr::tr("The selection (%L1)").arg(m_selection.size()));
        m_scope->setCurrentIndex(m_scope->count() - 1);
        m_first->setRange(0, 999'999'999);
        m_first->setValue(1);
        m_summary->setObjectName("summary");
        m_summary->setWordWrap(true);
        m_mentions->setObjectName("mentions");
        m_mentions->setChecked(true);
        layOut();

        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &RenameDialog::preview);
        const auto changed = [this, large = open.map().objectCount() > 5000] {
            large ? m_timer.start(150) : preview();
        };
        connect(m_text, &QLineEdit::textChanged, this, changed);
        connect(m_pattern, &QLineEdit::textChanged, this, changed);
        connect(m_scope, &QComboBox::currentIndexChanged, this, changed);
        connect(m_first, &QSpinBox::valueChanged, this, changed);
        preview();
        (m_selection.empty() ? m_pattern : m_text)->setFocus();
    }

    void accept() override
    {
        if (m_timer.isActive())
            preview();
        const RenamePlan& plan = m_preview->plan();
        if (plan.empty())
            return;
        const Project& project = m_open.document().project();
        m_open.editor().edit(Tr::tr("Rename Objects").toStdString(), [&](Map& map) -> Status {
            if (m_mentions->isChecked() && !m_mentions->isHidden())
                updateMentions(map, project, plan);
            applyRename(map, plan);
            return {};
        });
        QDialog::accept();
    }

private:
    [[nodiscard]] QString suggestion() const
    {
        const Object* first = m_selection.empty() ? nullptr : m_open.map().findObject(m_selection.front());
        const QString stem = first ? toQt(first->name).remove(QRegularExpression("[ _-]*\\d+$")) : QString();
        return stem.isEmpty() ? "{name}" : QString(stem).replace('{', "{{").replace('}', "}}") + "_{n}";
    }

    void layOut()
    {
        QLabel* help =
            plainLabel(Tr::tr("{n} counts, {n:02} pads the count, {1} is a group of the pattern, and {name}, "
                              "{class} and {id} are the object's."));
        help->setProperty("role", "muted");
        help->setWordWrap(true);
        auto* table = new QTableView;
        table->setObjectName("preview");
        table->setAccessibleName(Tr::tr("Preview"));
        table->setModel(m_preview);
        table->setItemDelegate(new DetailDelegate(this));
        table->setSelectionMode(QAbstractItemView::NoSelection);
        table->setTabKeyNavigation(false);
        table->setShowGrid(false);
        table->setWordWrap(false);
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        table->verticalHeader()->hide();
        table->verticalHeader()->setMinimumSectionSize(1);
        table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_rename = buttons->addButton(Tr::tr("Rename"), QDialogButtonBox::AcceptRole);
        m_rename->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* form = new QFormLayout;
        form->addRow(Tr::tr("&Among"), m_scope);
        form->addRow(Tr::tr("&Pattern"), m_pattern);
        form->addRow(Tr::tr("&New name"), m_text);
        form->addRow(QString(), help);
        form->addRow(Tr::tr("Count &from"), m_first);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form);
        for (QWidget* part : std::initializer_list<QWidget*>{table, m_summary, m_mentions, buttons})
            column->addWidget(part, part == table ? 1 : 0);
        resize(520, 540);
    }

    void preview()
    {
        m_timer.stop();
        const RenameRule rule{.among = m_scope->currentIndex() == 1 ? std::optional(m_selection) : std::nullopt,
                              .pattern = m_pattern->text().toStdString(),
                              .text = m_text->text().toStdString(),
                              .firstNumber = m_first->value()};
        Map trial = m_open.map();
        auto planned = planRename(trial, rule);
        RenamePlan plan = planned ? std::move(*planned) : RenamePlan();
        const std::size_t clashes = markClashes(trial, plan);
        const std::size_t mentions = updateMentions(trial, m_open.document().project(), plan);

        QString summary =
            plan.size() == 1 ? Tr::tr("1 object is renamed.") : Tr::tr("%L1 objects are renamed.").arg(plan.size());
        if (!planned)
            summary = toQt(planned.error().message);
        else if (plan.empty())
            summary = Tr::tr("No object's name matches.");
        else if (clashes > 0)
            summary += ' ' + Tr::tr("%L1 would share a name with another object.").arg(clashes);
        m_summary->setText(summary);
        setStyleFlag(*m_summary, "refused", !planned);
        const bool badPattern = !planned && planned.error().rule == "bad-pattern";
        setStyleFlag(*m_pattern, "refused", badPattern);
        setStyleFlag(*m_text, "refused", !planned && !badPattern);
        m_mentions->setText(mentions == 1 ? Tr::tr("&Update the property that holds an old name")
                                          : Tr::tr("&Update the %L1 properties that hold an old name").arg(mentions));
        m_mentions->setVisible(mentions > 0);
        m_rename->setEnabled(!plan.empty());
        m_preview->setPlan(std::move(plan));
    }

    OpenMap& m_open;
    ObjectIds m_selection;
    RenamePreview* m_preview;
    QComboBox* m_scope = new QComboBox(this);
    QLineEdit* m_pattern = new QLineEdit(this);
    QLineEdit* m_text = new QLineEdit(this);
    QSpinBox* m_first = new QSpinBox(this);
    QLabel* m_summary = plainLabel({}, this);
    QCheckBox* m_mentions = new QCheckBox;
    QPushButton* m_rename = nullptr;
    QTimer m_timer;
};

} // namespace

void showRenameDialog(Workbench& bench)
{
    RenameDialog dialog(*bench.current(), bench.window());
    // Its plan is for the map as it is now, and a file may be reloaded or opened meanwhile.
    const Connection editing =
        bench.workspace().documentChanged.connect([&](const ChangeSet&, const Snapshot&) { dialog.reject(); });
    const Connection leaving = bench.workspace().currentChanged.connect([&] { dialog.reject(); });
    dialog.exec();
}

} // namespace sightline::ui
