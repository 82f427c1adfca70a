#include "ui/widgets/apply_dialog.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStyle>

namespace sightline::ui {

ApplyDialog::ApplyDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), m_verb(verb), m_body(new QHBoxLayout), m_form(new QFormLayout), m_message(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_message->setObjectName("message");
    m_message->setWordWrap(true);
    m_message->setMinimumSize(340, 2 * fontMetrics().lineSpacing());
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_body->setSpacing(16);
    m_body->addLayout(m_form);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_body, 1);
    column->addWidget(m_message);
}

void ApplyDialog::open()
{
    // Made last, so that the first field has the focus and Tab comes to them at the end.
    auto* buttons = new QDialogButtonBox(this);
    buttons->addButton(m_verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout()->addWidget(buttons);
    const QLayoutItem* first = m_form->itemAt(0, QFormLayout::FieldRole);
    if (auto* number = first && first->widget() ? qobject_cast<QSpinBox*>(first->widget()->focusProxy()) : nullptr)
        number->selectAll();
    QDialog::open();
}

void ApplyDialog::addBeside(QWidget* widget)
{
    m_body->insertWidget(m_body->count() - 1, widget, 1);
}

void ApplyDialog::say(const QString& text, bool warns)
{
    m_message->setText(text);
    m_message->setProperty("role", warns ? "error" : "muted");
    m_message->style()->polish(m_message);
}

void ApplyDialog::accept()
{
    if (const Status done = apply(); !done)
        return say(asSentence(done.error().message), true);
    QDialog::accept();
}

QSpinBox* numberBox(const QString& name, int least, int most, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QComboBox* choiceBox(const QString& name, const QStringList& choices, int current)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->addItems(choices);
    box->setCurrentIndex(current);
    return box;
}

NumberPair::NumberPair(const QString& firstName, const QString& secondName, int least, int most, PixelSize value)
    : m_first(numberBox(firstName, least, most, value.width)),
      m_second(numberBox(secondName, least, most, value.height))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QSpinBox* box : {m_first, m_second}) {
        row->addWidget(box, 1);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            if (changed)
                changed();
        });
    }
    setFocusProxy(m_first);
}

PixelSize NumberPair::value() const
{
    return {m_first->value(), m_second->value()};
}

void NumberPair::setValue(PixelSize value)
{
    for (const auto& [box, number] : {std::pair(m_first, value.width), std::pair(m_second, value.height)}) {
        const QSignalBlocker quiet(box);
        if (box->value() != number)
            box->setValue(number);
    }
    if (changed)
        changed();
}

bool confirmLoss(QWidget* parent, const QString& question, const QString& verb)
{
    QMessageBox box(QMessageBox::NoIcon, verb, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(icon("warning", &Theme::warning).pixmap(40));
    const QPushButton* proceed = box.addButton(verb, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == proceed;
}

QString tileCountText(std::int64_t count)
{
    return Tr::tr("%Ln tiles", nullptr, pluralCount(count));
}

} // namespace sightline::ui
