#include "ui/widgets/form/row_widget.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace sightline::ui {
namespace {

constexpr int rowMargin = 6;
constexpr int rowIndent = 14;
constexpr int foldSide = 20;

void addFormActions(QMenu& menu, const std::vector<FormAction>& actions)
{
    for (const FormAction& entry : actions) {
        if (entry.text.isEmpty()) {
            menu.addSeparator();
        } else if (!entry.run) {
            addFormActions(*menu.addMenu(plainCaption(entry.text)), entry.submenu);
        } else {
            QAction* action =
                menu.addAction(entry.icon.isEmpty() ? QIcon() : icon(entry.icon), plainCaption(entry.text));
            action->setCheckable(entry.checked.has_value());
            action->setChecked(entry.checked.value_or(false));
            action->setEnabled(!entry.enabled || entry.enabled());
            QObject::connect(action, &QAction::triggered, &menu, entry.run);
        }
    }
}

} // namespace

RowWidget::RowWidget(const FormRow& shape, const std::function<void(bool)>& fold, QWidget* parent)
    : QWidget(parent), m_row(shape), m_labelSpace(new QWidget(this)), m_button(iconButton("add", {}, this)),
      m_message(plainLabel({}, this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(rowMargin + shape.depth * rowIndent - (shape.open ? rowMargin : 0),
                               shape.heading ? 5 : 1, 4, 1);
    column->setSpacing(1);
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    column->addLayout(line);
    column->addWidget(m_message);
    m_message->setObjectName("refusal");
    m_message->setProperty("role", "error");
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->hide();

    if (shape.open) {
        m_fold = iconButton("fold-open", {}, this);
        m_fold->setFixedSize(foldSide, foldSide);
        m_fold->setFocusPolicy(Qt::TabFocus);
        line->addWidget(m_fold);
        connect(m_fold, &QToolButton::clicked, this, [this, fold] { fold(!m_row.open.value_or(false)); });
    }
    m_labelSpace->setFixedHeight(fontMetrics().height() + 7);
    line->addWidget(m_labelSpace, shape.fields.empty() || shape.isWide ? 1 : 0, Qt::AlignTop);
    for (const FormField& field : shape.fields) {
        FieldEditor* editor = FieldEditor::make(
            field.kind,
            [this, index = m_editors.size()](const QString& why) {
                m_refusing = index;
                setRefusal(why);
            },
            this);
        if (shape.isWide)
            column->insertWidget(1, &editor->widget());
        else
            line->addWidget(&editor->widget(), 1);
        m_editors.push_back(editor);
    }
    m_button->setFixedSize(20, 20);
    m_button->setFocusPolicy(Qt::TabFocus);
    const bool isTall = std::ranges::any_of(shape.fields, [](const FormField& field) {
        return field.kind == FieldKind::Lines || field.kind == FieldKind::Wrapped;
    });
    line->addWidget(m_button, 0, isTall ? Qt::AlignTop : Qt::AlignVCenter);
    connect(m_button, &QToolButton::clicked, this, &RowWidget::pressButton);
}

bool RowWidget::canShow(const FormRow& row) const
{
    return row.depth == m_row.depth && row.isWide == m_row.isWide && row.heading == m_row.heading &&
           row.open.has_value() == m_row.open.has_value() &&
           std::ranges::equal(row.fields, m_row.fields, {}, &FormField::kind, &FormField::kind);
}

int RowWidget::roomForLabel(const FormRow& row, const QFontMetrics& metrics)
{
    return (row.open ? foldSide + 2 : rowMargin) + row.depth * rowIndent + metrics.horizontalAdvance(row.label) + 8;
}

int RowWidget::roomAfterEditors(const FormRow& row)
{
    return row.button ? 28 : 6;
}

void RowWidget::setRow(FormRow row, int editorsFrom)
{
    const int before = layout()->contentsMargins().left() + (m_fold ? foldSide + 2 : 0);
    if (!m_editors.empty() && !row.isWide)
        m_labelSpace->setFixedWidth(std::max(editorsFrom - before, 24));
    const bool sameValues = std::ranges::equal(row.fields, m_row.fields, {}, &FormField::text, &FormField::text);
    m_row = std::move(row);
    setObjectName("row " + m_row.key);
    m_labelSpace->setToolTip(plainToolTip(m_row.toolTip.isEmpty() ? m_row.label : m_row.label + '\n' + m_row.toolTip));
    if (m_fold) {
        m_fold->setIcon(icon(m_row.open.value_or(false) ? "fold-open" : "fold-closed", &Theme::muted));
        m_fold->setAccessibleName(
            (m_row.open.value_or(false) ? Tr::tr("Fold %1") : Tr::tr("Unfold %1")).arg(m_row.label));
    }
    for (std::size_t index = 0; index < m_editors.size(); ++index) {
        m_editors[index]->setField(m_row.fields[index], m_row.inherited);
        m_editors[index]->widget().setAccessibleDescription(m_row.toolTip);
        m_editors[index]->widget().setContextMenuPolicy(m_row.menu.empty() ? Qt::DefaultContextMenu
                                                                           : Qt::NoContextMenu);
    }
    if (m_row.button) {
        m_button->setIcon(icon(m_row.button->icon, m_row.heading ? &Theme::text : &Theme::muted));
        m_button->setToolTip(plainToolTip(m_row.button->text));
        m_button->setAccessibleName(m_row.button->text);
    }
    m_button->setVisible(m_row.button.has_value());
    setRefusal(sameValues ? m_refusal : QString());
    m_labelSpace->update();
}

std::vector<QWidget*> RowWidget::stops() const
{
    std::vector<QWidget*> widgets;
    if (m_fold)
        widgets.push_back(m_fold);
    for (FieldEditor* editor : m_editors)
        widgets.push_back(&editor->widget());
    widgets.push_back(m_button);
    return widgets;
}

void RowWidget::focusEditor()
{
    // A line selects its text when it is reached by Tab; several lines are better continued.
    if (m_editors.empty())
        return;
    if (m_row.fields.front().kind == FieldKind::Fixed && m_row.button && !m_row.button->run)
        m_button->setFocus(Qt::TabFocusReason); // There is nothing to type in a list, only items to add.
    else
        m_editors.front()->widget().setFocus(m_row.fields.front().kind == FieldKind::Lines ? Qt::OtherFocusReason
                                                                                           : Qt::TabFocusReason);
}

void RowWidget::setRefusal(const QString& reason)
{
    m_refusal = reason;
    const QString text = reason.isEmpty() ? m_row.warning : reason;
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
    for (std::size_t index = 0; index < m_editors.size(); ++index)
        setStyleFlag(m_editors[index]->widget(), "refused", !text.isEmpty() && index == m_refusing);
}

void RowWidget::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QFont lettering = font();
    lettering.setWeight(m_row.heading ? QFont::DemiBold : QFont::Normal);
    lettering.setItalic(m_row.inherited);
    painter.setFont(lettering);
    painter.setPen(m_row.inherited ? theme().muted : theme().text);
    const QRect area = m_labelSpace->geometry();
    const auto cut = m_row.heading ? Qt::ElideRight : Qt::ElideMiddle;
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_row.label, cut, area.width()));
}

void RowWidget::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (m_fold)
        m_fold->click();
    else
        focusEditor();
}

void RowWidget::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_row.menu.empty())
        showMenu(m_row.menu, event->globalPos());
}

void RowWidget::pressButton()
{
    const FormAction action = m_row.button.value_or(FormAction{});
    if (action.run)
        action.run();
    else
        showMenu(action.submenu, m_button->mapToGlobal(m_button->rect().bottomLeft()));
}

void RowWidget::showMenu(const std::vector<FormAction>& actions, QPoint at)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addFormActions(*menu, actions);
    menu->popup(at);
}

} // namespace sightline::ui
