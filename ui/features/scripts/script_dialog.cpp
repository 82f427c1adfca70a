#include "ui/features/scripts/script_dialog.h"

#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QUrl>

namespace sightline::ui {

ScriptDialog::ScriptDialog(const QString& title, QWidget* parent) : QDialog(parent)
{
    setObjectName("scriptDialog");
    setWindowTitle(title.isEmpty() ? Tr::tr("Script") : title);
    setMinimumWidth(380);
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    clear();
}

void ScriptDialog::add(const QString& label, QWidget* widget)
{
    const bool isLabel = widget->metaObject() == &QLabel::staticMetaObject && widget->property("isImage").isNull();
    const bool differs = m_lastKind && (m_lastKind != widget->metaObject() || isLabel);
    if ((m_rowMode == SingleWidgetRows && m_lastKind) || (m_rowMode == SameWidgetRows && (differs || !label.isEmpty())))
        endRow();
    QLabel* caption = label.isEmpty() ? nullptr : new QLabel(label);
    if (caption)
        caption->setBuddy(widget);
    m_lastKind = widget->metaObject();
    if (m_row) {
        if (caption)
            m_row->addWidget(caption);
        m_row->addWidget(widget);
        return;
    }
    m_row = new QHBoxLayout;
    if (isLabel) {
        m_form->addRow(widget, m_row);
        m_lastKind = nullptr;
        return;
    }
    m_row->addWidget(widget);
    caption ? m_form->addRow(caption, m_row) : m_form->addRow(m_row);
}

void ScriptDialog::addWide(QWidget* widget)
{
    endRow();
    m_form->addRow(widget);
}

void ScriptDialog::clear()
{
    endRow();
    if (m_content) {
        // One of its buttons may be what asked for this.
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    m_form = new QFormLayout(m_content);
    m_form->setContentsMargins(14, 14, 14, 14);
    m_form->setSpacing(8);
    layout()->addWidget(m_content);
}

ScriptColorButton::ScriptColorButton()
{
    setAutoDefault(false);
    setColor(Qt::black);
    connect(this, &QPushButton::clicked, this, [this] {
        if (const QColor picked = QColorDialog::getColor(m_color, this, {}, QColorDialog::ShowAlphaChannel);
            picked.isValid())
            setColor(picked);
    });
}

void ScriptColorButton::setColor(const QColor& color)
{
    if (std::exchange(m_color, color) == color)
        return;
    QPixmap swatch(iconSize());
    swatch.fill(color);
    setIcon(swatch);
    setText(color.name());
    emit colorChanged(color);
}

ScriptFileField::ScriptFileField() : m_line(lineField())
{
    auto* browse = new QPushButton(Tr::tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_line, 1);
    row->addWidget(browse);
    setFocusProxy(m_line);
    connect(m_line, &QLineEdit::textChanged, this, [this] { emit fileUrlChanged(fileUrl()); });
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString picked = m_isDirectory ? QFileDialog::getExistingDirectory(this, {}, fileName())
                                             : QFileDialog::getOpenFileName(this, {}, fileName(), m_filter);
        if (!picked.isEmpty())
            setFileName(picked);
    });
}

QString ScriptFileField::fileUrl() const
{
    return QUrl::fromLocalFile(fileName()).toString();
}

void ScriptFileField::setFileName(const QString& name)
{
    m_line->setText(name.startsWith("file:") ? QUrl(name).toLocalFile() : name);
}

} // namespace sightline::ui
