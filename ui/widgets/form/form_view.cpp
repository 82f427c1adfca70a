#include "ui/widgets/form/form_view.h"

#include "ui/common/convert.h"
#include "ui/widgets/form/row_widget.h"

#include "ui/common/pending_input.h"
#include "ui/widgets/retire.h"
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>

namespace sightline::ui {
namespace {

const QString questionKey = QStringLiteral("?");

} // namespace

FormView::FormView(std::function<FormRows(FormView&)> build, QWidget* parent)
    : QScrollArea(parent), m_build(std::move(build)), m_column(new QVBoxLayout(new QWidget))
{
    setObjectName("form");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_column->setContentsMargins(0, 0, 0, 6);
    m_column->setSpacing(0);
    m_column->addStretch();
    setWidget(m_column->parentWidget());
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FormView::refresh);
    connect(qApp, &QApplication::focusChanged, &m_timer, [this](QWidget*, QWidget* now) {
        const auto asking = m_rows.find(questionKey);
        if (now && m_focusKey != questionKey && asking != m_rows.end() && !asking->second->isAncestorOf(now))
            dropQuestion();
    });
}

FormView::~FormView()
{
    // An editor that loses the focus commits, and needs this whole for that.
    m_rows.clear();
    delete takeWidget();
}

void FormView::refreshSoon(int milliseconds)
{
    m_timer.start(milliseconds);
}

void FormView::changeSubjectSoon(int milliseconds)
{
    m_newSubject = true;
    refreshSoon(milliseconds);
}

void FormView::changeSubject()
{
    m_newSubject = true;
    refresh();
}

bool FormView::isOpen(const QString& key, bool atFirst) const
{
    const auto found = m_open.find(key);
    return found == m_open.end() ? atFirst : found->second;
}

void FormView::setOpen(const QString& key, bool open)
{
    m_open[key] = open;
    refreshSoon();
}

void FormView::focusSoon(const QString& key)
{
    m_focusKey = key;
    refreshSoon();
}

void FormView::ask(const QString& key, const QString& question, const QString& suggestion, const Commit& commit,
                   const QStringList& choices)
{
    const Commit answer = [this, commit](const QString& text) { return commit(text).map([this] { dropQuestion(); }); };
    const FormField field{.kind = FieldKind::Line,
                          .name = question,
                          .text = suggestion,
                          .placeholder = question,
                          .choices = choices,
                          .commit = answer};
    m_question = Question{key, {.key = questionKey, .label = Tr::tr("Name"), .depth = 1, .fields = {field}}};
    focusSoon(questionKey);
}

void FormView::report(const QString& key, const Status& outcome)
{
    if (const auto found = m_rows.find(key); found != m_rows.end())
        found->second->setRefusal(outcome ? QString() : toQt(outcome.error().message));
}

void FormView::showEvent(QShowEvent*)
{
    refresh();
}

void FormView::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    if (width() != m_builtWidth && !m_timer.isActive())
        refreshSoon();
}

void FormView::hideEvent(QHideEvent*)
{
    // The fields of a dialog that closes are told only that their window is no longer the active one.
    if (!window()->isVisible())
        commitPendingInputIn(*this);
}

void FormView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_question)
        dropQuestion();
    else if (hasFocus())
        QScrollArea::keyPressEvent(event);
    else
        event->ignore();
}

void FormView::dropQuestion()
{
    if (std::exchange(m_question, std::nullopt))
        refreshSoon();
}

void FormView::refresh()
{
    if (std::exchange(m_newSubject, false)) {
        commitPendingInputIn(*this);
        m_question.reset();
        for (const auto& [key, row] : m_rows)
            row->setRefusal({});
    }
    m_timer.stop();
    FormRows rows = isVisible() ? m_build(*this) : FormRows();
    if (m_question) {
        const auto before = std::ranges::find(rows, m_question->after, &FormRow::key);
        rows.insert(before == rows.end() ? before : before + 1, m_question->row);
    }
    showRows(std::move(rows));

    if (const auto wanted = m_rows.find(std::exchange(m_focusKey, {})); wanted != m_rows.end()) {
        RowWidget* row = wanted->second;
        row->focusEditor();
        // The row has its place only once the layout has run.
        QMetaObject::invokeMethod(
            row, [this, row] { ensureWidgetVisible(row, 0, 30); }, Qt::QueuedConnection);
    }
}

int FormView::makeRoom(FormRows& rows) const
{
    // As if the scroll bar were always there, or its coming would change the rows.
    const int all = width() - verticalScrollBar()->sizeHint().width();
    int editorsFrom = 0;
    for (const FormRow& row : rows)
        editorsFrom = std::max(editorsFrom, row.fields.empty() ? 0 : RowWidget::roomForLabel(row, fontMetrics()));
    editorsFrom = std::min({editorsFrom, all * 40 / 100, 180});
    for (FormRow& row : rows) {
        if (row.fields.size() != 1 || row.key == questionKey)
            continue;
        FormField& field = row.fields.front();
        const bool hasButton = field.kind == FieldKind::File || field.kind == FieldKind::Object ||
                               (field.kind == FieldKind::Line && !field.choices.empty());
        const int room = all - editorsFrom - RowWidget::roomAfterEditors(row) - (hasButton ? 36 : 12);
        if (field.mixed || fontMetrics().horizontalAdvance(field.text.left(200)) <= room)
            continue;
        if (hasButton || field.kind == FieldKind::Fixed) {
            row.isWide = true;
        } else if (field.kind == FieldKind::Line || field.kind == FieldKind::String) {
            field.takesBreaks = field.kind == FieldKind::String;
            field.kind = FieldKind::Wrapped;
        }
    }
    return editorsFrom;
}

void FormView::showRows(FormRows rows)
{
    m_builtWidth = width();
    const int editorsFrom = makeRoom(rows);
    std::map<QString, RowWidget*> old = std::exchange(m_rows, {});
    std::vector<RowWidget*> ordered;
    bool rearranged = false;
    for (FormRow& row : rows) {
        const auto found = old.find(row.key);
        RowWidget* shown = nullptr;
        if (found != old.end() && found->second->canShow(row)) {
            shown = old.extract(found).mapped();
        } else {
            if (found != old.end() && found->second->isAncestorOf(QApplication::focusWidget()) && m_focusKey.isEmpty())
                m_focusKey = row.key;
            shown = new RowWidget(
                row, [this, key = row.key](bool open) { setOpen(key, open); }, widget());
        }
        m_rows[row.key] = shown;
        shown->setRow(std::move(row), editorsFrom);
        ordered.push_back(shown);
    }
    for (const auto& [key, row] : old) {
        if (row->isAncestorOf(QApplication::focusWidget()))
            setFocus();
        retire(row);
    }
    for (int index = 0; RowWidget * row : ordered) {
        if (m_column->itemAt(index)->widget() != row) {
            m_column->removeWidget(row);
            m_column->insertWidget(index, row);
            row->show();
            rearranged = true;
        }
        ++index;
    }
    QWidget* previous = this;
    for (RowWidget* row : rearranged ? ordered : std::vector<RowWidget*>()) {
        for (QWidget* stop : row->stops())
            setTabOrder(std::exchange(previous, stop), stop);
    }
}

} // namespace sightline::ui
