#include "ui/features/objects/rename_dialog.h"

#include "core/objects/rename.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/job.h"
#include "ui/common/object_text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/widgets/form/field_editor.h"
#include "ui/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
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

QString renameSummary(const RenameForecast& forecast)
{
    if (forecast.changes == 0)
        return forecast.plan.empty() ? Tr::tr("No object's name matches.") : Tr::tr("No name would change.");
    const QString changes = Tr::tr("%Ln objects get a new name.", nullptr, pluralCount(forecast.changes));
    return forecast.clashes == 0
               ? changes
               : changes + ' ' +
                     Tr::tr("%Ln would share a name with another object.", nullptr, pluralCount(forecast.clashes));
}

class RenameDialog : public QDialog {
public:
    RenameDialog(OpenMap& open, std::set<std::string> doorProperties, QWidget* parent)
        : QDialog(parent), m_open(open), m_doorProperties(std::move(doorProperties)),
          m_selection(open.editor().selection()), m_preview(new RenamePreview(this))
    {
        setObjectName("renameDialog");
        setWindowTitle(Tr::tr("Rename Objects"));
        m_text->setObjectName("newName");
        const Object* first = m_selection.empty() ? nullptr : open.map().findObject(m_selection.front());
        m_text->setText(toQt(numberingText(first ? first->name : "")));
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
        m_mentions->hide();

        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(this, &RenameDialog::forecastInBackground);
        connect(m_text, &QLineEdit::textChanged, this, &RenameDialog::followRule);
        connect(m_pattern, &QLineEdit::textChanged, this, &RenameDialog::followRule);
        connect(m_scope, &QComboBox::currentIndexChanged, this, &RenameDialog::followRule);
        connect(m_first, &QSpinBox::valueChanged, this, &RenameDialog::followRule);
        followRule();
        (m_selection.empty() ? m_pattern : m_text)->setFocus();
    }

    void accept() override
    {
        if (m_isStale)
            showForecast(forecaster()());
        if (!m_rename->isEnabled())
            return;
        const RenamePlan& plan = m_preview->plan();
        const Project& project = m_open.document().project();
        m_open.editor().edit(Tr::tr("Rename Objects").toStdString(), [&](Map& map) -> Status {
            if (m_mentions->isChecked() && !m_mentions->isHidden())
                updateMentions(map, project, plan, m_doorProperties);
            applyRename(map, plan);
            return {};
        });
        QDialog::accept();
    }

private:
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

    /// Safe to run on any thread.
    [[nodiscard]] std::function<Result<RenameForecast>()> forecaster() const
    {
        const RenameRule rule{.among = m_scope->currentIndex() == 1 ? std::optional(m_selection) : std::nullopt,
                              .pattern = m_pattern->text().toStdString(),
                              .text = m_text->text().toStdString(),
                              .firstNumber = m_first->value()};
        return [state = m_open.document().snapshot(), rule, ofDoors = m_doorProperties] {
            return forecastRename(state.map, *state.project, rule, ofDoors);
        };
    }

    void followRule()
    {
        constexpr std::size_t mostAtOnce = 5000;
        m_isStale = true;
        m_forecasting.cancel();
        if (m_open.map().objectCount() <= mostAtOnce)
            return showForecast(forecaster()());
        // Enter must work before the forecast is there; `accept` then makes its own.
        m_rename->setEnabled(true);
        m_timer.start(100);
    }

    void forecastInBackground()
    {
        m_forecasting.start<RenameForecast>([forecast = forecaster()](const JobControl&) { return forecast(); },
                                            [this](Result<RenameForecast> made) { showForecast(std::move(made)); });
    }

    void showForecast(Result<RenameForecast> made)
    {
        m_timer.stop();
        m_isStale = false;
        m_summary->setText(made ? renameSummary(*made) : toQt(made.error().message));
        setStyleFlag(*m_summary, "refused", !made);
        const bool badPattern = !made && made.error().rule == "bad-pattern";
        setStyleFlag(*m_pattern, "refused", badPattern);
        setStyleFlag(*m_text, "refused", !made && !badPattern);

        RenameForecast forecast = made ? std::move(*made) : RenameForecast();
        m_mentions->setText(forecast.mentions == 1 ? Tr::tr("&Update the property that holds an old name")
                                                   : Tr::tr("&Update the %Ln properties that hold an old name", nullptr,
                                                            pluralCount(forecast.mentions)));
        m_mentions->setVisible(forecast.mentions > 0);
        m_rename->setEnabled(forecast.changes > 0);
        m_preview->setPlan(std::move(forecast.plan));
    }

    OpenMap& m_open;
    std::set<std::string> m_doorProperties;
    ObjectIds m_selection;
    RenamePreview* m_preview;
    QComboBox* m_scope = new QComboBox(this);
    QLineEdit* m_pattern = lineField({}, this);
    QLineEdit* m_text = lineField({}, this);
    QSpinBox* m_first = new QSpinBox(this);
    QLabel* m_summary = plainLabel({}, this);
    QCheckBox* m_mentions = new QCheckBox;
    QPushButton* m_rename = nullptr;
    QTimer m_timer;
    Job m_forecasting;
    bool m_isStale = false; ///< The rule has changed since the forecast that is shown.
};

} // namespace

void showRenameDialog(Workspace& workspace, QWidget* parent)
{
    OpenGame& open = workspace.game();
    const auto game = open.entryOf(workspace.current()) && !open.isBusy() ? open.game() : open.catchUp();
    RenameDialog dialog(*workspace.current(),
                        game ? game->doorPropertiesOf(open.entryOf(workspace.current())) : std::set<std::string>(),
                        parent);
    // Its plan is for the map as it is now, and a file may be reloaded or opened meanwhile.
    const Connection editing =
        workspace.documentChanged.connect([&](const ChangeSet&, const Snapshot&) { dialog.reject(); });
    const Connection leaving = workspace.currentChanged.connect([&] { dialog.reject(); });
    dialog.exec();
}

} // namespace sightline::ui
