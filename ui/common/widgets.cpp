#include "ui/common/widgets.h"

#include "ui/common/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace sightline::ui {

void keep(QObject* owner, Connection connection)
{
    // Qt destroys the function, and so the connection, along with its sender.
    QObject::connect(owner, &QObject::destroyed, [held = std::move(connection)]() mutable { held.reset(); });
}

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    label->setProperty("role", "muted");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(12);
    return label;
}

QLineEdit* lineField(const QString& text, QWidget* parent)
{
    auto* field = new QLineEdit(parent);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setText(text);
    return field;
}

QToolButton* iconButton(const QString& iconName, const QString& name, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

} // namespace sightline::ui
