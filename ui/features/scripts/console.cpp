#include "ui/features/scripts/console.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolButton>

namespace sightline::ui {

ScriptConsole::ScriptConsole() : m_lines(new QPlainTextEdit), m_input(lineField())
{
    m_lines->setObjectName("console.lines");
    m_lines->setAccessibleName(Tr::tr("Console"));
    m_lines->setReadOnly(true);
    m_lines->setUndoRedoEnabled(false);
    m_lines->setFocusPolicy(Qt::ClickFocus);
    m_lines->setMaximumBlockCount(5000);
    m_lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_lines->setPlaceholderText(Tr::tr("What scripts print shows here, and so do their errors."));
    m_input->setObjectName("console.input");
    m_input->setAccessibleName(Tr::tr("A line of JavaScript"));
    m_input->setPlaceholderText(Tr::tr("A line of JavaScript, such as tiled.activeAsset.layerCount"));
    m_input->setFont(m_lines->font());
    m_input->installEventFilter(this);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        const QString line = m_input->text();
        if (line.trimmed().isEmpty())
            return;
        m_input->clear();
        m_history << line;
        m_recalled = m_history.size();
        print({.text = "> " + line.toStdString()});
        entered.notify(line);
    });
    QToolButton* clear = iconButton("trash", Tr::tr("Clear the console"));
    connect(clear, &QToolButton::clicked, m_lines, &QPlainTextEdit::clear);

    auto* row = new QHBoxLayout;
    row->addWidget(m_input, 1);
    row->addWidget(clear);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->addWidget(m_lines, 1);
    column->addLayout(row);
    setFocusProxy(m_input);
}

void ScriptConsole::print(const script::Message& message)
{
    constexpr qsizetype mostLetters = 20'000;
    using Tone = script::Message::Tone;
    QString text = toQt(message.text).left(mostLetters);
    if (!message.file.empty())
        text.prepend(toQt(message.file.parent_path().filename() / message.file.filename()) +
                     (message.line > 0 ? QString(":%1: ").arg(message.line) : ": "));
    QTextCharFormat format;
    if (message.tone != Tone::Plain)
        format.setForeground(message.tone == Tone::Error ? theme().error : theme().warning);
    QTextCursor end(m_lines->document());
    end.movePosition(QTextCursor::End);
    end.insertText(m_lines->document()->isEmpty() ? text : '\n' + text, format);
    m_lines->verticalScrollBar()->setValue(m_lines->verticalScrollBar()->maximum());
}

bool ScriptConsole::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return QWidget::eventFilter(watched, event);
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_input->setText(m_history.value(m_recalled));
    return true;
}

} // namespace sightline::ui
