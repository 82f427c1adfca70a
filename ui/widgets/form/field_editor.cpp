#include "ui/widgets/form/field_editor.h"

#include "ui/common/convert.h"
#include "ui/widgets/form/text_editors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QStyle>
#include <QWheelEvent>

namespace sightline::ui {
namespace {

class BoolEditor : public QCheckBox, public FieldEditor {
public:
    BoolEditor(Refusal refused, QWidget* parent) : QCheckBox(parent), FieldEditor(std::move(refused))
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QWidget& widget() override { return *this; }

protected:
    void showField() override
    {
        setText(plainCaption(m_field.caption));
        setCheckState(m_field.mixed ? Qt::PartiallyChecked : m_field.text == "true" ? Qt::Checked : Qt::Unchecked);
    }

    void nextCheckState() override
    {
        const bool on = checkState() != Qt::Checked;
        if (submit(on ? "true" : "false"))
            setCheckState(on ? Qt::Checked : Qt::Unchecked);
    }
};

class ChoiceEditor : public QComboBox, public FieldEditor {
public:
    ChoiceEditor(Refusal refused, QWidget* parent) : QComboBox(parent), FieldEditor(std::move(refused))
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFocusPolicy(Qt::StrongFocus);
        connect(this, &QComboBox::activated, this, [this](int index) {
            if (!submit(QString::number(index)))
                showField();
        });
    }

    QWidget& widget() override { return *this; }

protected:
    void showField() override
    {
        if (m_listed != m_field.choices) {
            m_listed = m_field.choices;
            clear();
            addItems(m_listed);
        }
        setPlaceholderText(placeholder());
        setCurrentIndex(m_field.mixed || m_field.text.isEmpty() ? -1 : m_field.text.toInt());
    }

    /// Scrolling the form must not change the values that pass under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    QStringList m_listed;
};

} // namespace

FieldEditor* FieldEditor::make(FieldKind kind, Refusal refused, QWidget* parent)
{
    if (kind == FieldKind::Bool)
        return new BoolEditor(std::move(refused), parent);
    if (kind == FieldKind::Choice)
        return new ChoiceEditor(std::move(refused), parent);
    return makeTextEditor(kind, std::move(refused), parent);
}

void FieldEditor::setField(FormField field, bool inherited)
{
    m_field = std::move(field);
    widget().setObjectName(m_field.name);
    widget().setAccessibleName(m_field.name);
    setStyleFlag(widget(), "inherited", inherited);
    showField();
}

bool FieldEditor::submit(const QString& text)
{
    const Commit commit = m_field.commit; // It may cause `setField`.
    const Status done = commit ? commit(text) : Status();
    m_refused(done ? QString() : toQt(done.error().message));
    return done.has_value();
}

QString FieldEditor::placeholder() const
{
    return m_field.mixed ? Tr::tr("Mixed") : m_field.placeholder;
}

QIcon swatchIcon(std::optional<Color> color)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 3));
    if (color) {
        painter.fillRect(6, 6, 36, 36, Qt::white);
        painter.fillRect(6, 6, 18, 18, Qt::gray);
        painter.fillRect(24, 24, 18, 18, Qt::gray);
        painter.setBrush(toQt(*color));
    } else {
        painter.drawLine(8, 40, 40, 8);
    }
    painter.drawRoundedRect(5, 5, 38, 38, 6, 6);
    return pixmap;
}

void setStyleFlag(QWidget& widget, const char* name, bool on)
{
    if (widget.property(name).toBool() == on)
        return;
    widget.setProperty(name, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace sightline::ui
