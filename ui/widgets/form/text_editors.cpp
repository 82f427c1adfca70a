#include "ui/widgets/form/text_editors.h"

#include "core/base/text.h"
#include "sightline/property.h"
#include "ui/common/convert.h"
#include "ui/common/language.h"
#include "ui/common/pending_input.h"
#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QColorDialog>
#include <QCompleter>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPointer>
#include <QStringListModel>
#include <QTextBlock>

namespace sightline::ui {
namespace {

bool isEnterKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool leavesForGood(const QFocusEvent& event)
{
    return event.reason() != Qt::PopupFocusReason && event.reason() != Qt::ActiveWindowFocusReason;
}

class LineEditor : public QLineEdit, public FieldEditor {
public:
    LineEditor(FieldKind kind, Refusal refused, QWidget* parent) : QLineEdit(parent), FieldEditor(std::move(refused))
    {
        setMaxLength(std::numeric_limits<int>::max());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setReadOnly(kind == FieldKind::Fixed);
        setStyleFlag(*this, "fixed", isReadOnly());
        if (kind == FieldKind::Color)
            addHelper({}, Tr::tr("Choose a Colour"), LeadingPosition, [this] { chooseColor(); });
        else if (kind == FieldKind::File)
            addHelper(icon("open"), Tr::tr("Choose a File"), TrailingPosition, [this] { chooseFile(); });
        else if (kind == FieldKind::Object)
            addHelper(icon("pick-target"), Tr::tr("Click the Target on the Map"), TrailingPosition, [this] {
                if (const auto pick = m_field.pick)
                    pick();
            });
    }

    QWidget& widget() override { return *this; }

protected:
    void showField() override
    {
        const QString shown = m_field.mixed ? QString() : m_field.text;
        if (!isModified() && text() != shown) {
            setText(shown);
            setCursorPosition(0);
            if (hasFocus())
                selectAll();
        }
        setPlaceholderText(placeholder());
        setToolTip(shown.size() > 20 ? plainToolTip(shown.left(2000)) : QString());
        setTextMargins(m_field.caption.isEmpty() ? 0 : fontMetrics().horizontalAdvance('W'), 0, 0, 0);
        if (m_field.kind == FieldKind::Color)
            m_helper->setIcon(swatchIcon(parseColor(shown.toStdString())));
        if (m_field.kind == FieldKind::Object)
            m_helper->setVisible(m_field.pick != nullptr);
        if (m_field.kind == FieldKind::Line || m_field.kind == FieldKind::String)
            offerChoices();
    }

    bool event(QEvent* event) override
    {
        return (isModified() || !isHistoryKeyOverride(*event)) && QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
        if (completer() && completer()->popup()->isVisible() && completer()->popup()->currentIndex().isValid())
            return QLineEdit::keyPressEvent(event);
        if (isEnterKey(*event) && shift && m_field.kind == FieldKind::String) {
            enter(text().insert(hasSelectedText() ? text().size() : cursorPosition(), '\n'));
        } else if (isEnterKey(*event)) {
            if (completer())
                completer()->popup()->hide();
            if (isModified())
                enter(text());
            selectAll();
        } else if (event->key() == Qt::Key_Escape && isModified()) {
            revert();
            m_refused({});
        } else if (event->keyCombination() == (Qt::ALT | Qt::Key_Down) && m_helper && m_helper->isVisible()) {
            m_helper->trigger();
        } else if (m_field.kind == FieldKind::Number && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            step((event->key() == Qt::Key_Up ? 1 : -1) * (shift ? 10 : 1));
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        QLineEdit::focusOutEvent(event);
        if (leavesForGood(*event)) {
            if (isModified() && !enter(text()))
                revert();
            setCursorPosition(0);
        }
    }

    void paintEvent(QPaintEvent* event) override
    {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.8);
        painter.setFont(small);
        painter.setPen(theme().muted);
        painter.drawText(QRect(3, 0, textMargins().left(), height()), Qt::AlignCenter, m_field.caption);
    }

private:
    void addHelper(const QIcon& picture, const QString& name, ActionPosition position, const std::function<void()>& run)
    {
        m_helper = addAction(picture, position);
        m_helper->setText(name);
        m_helper->setToolTip(Tr::tr("%1 (Alt+Down)").arg(name));
        connect(m_helper, &QAction::triggered, this, run);
    }

    /// A refused text stays, to be put right.
    bool enter(const QString& value)
    {
        const bool typed = isModified();
        setModified(false);
        const bool accepted = submit(m_field.kind == FieldKind::Number ? withDecimalPoint(value) : value);
        setModified(typed && !accepted);
        return accepted;
    }

    void revert()
    {
        setModified(false);
        showField();
    }

    void step(int steps)
    {
        const auto value = parseNumber(withDecimalPoint(text()).toStdString());
        // Fourteen digits hide what adding tenths leaves behind.
        if (const QString next = QString::number(value.value_or(0) + steps * m_field.step, 'g', 14);
            value && enter(next))
            setText(next);
    }

    void offerChoices()
    {
        if (!completer() && !m_field.choices.isEmpty()) {
            auto* offers = new QCompleter(new QStringListModel(this), this);
            offers->setCaseSensitivity(Qt::CaseInsensitive);
            offers->setFilterMode(Qt::MatchContains);
            setCompleter(offers);
            connect(offers, qOverload<const QString&>(&QCompleter::activated), this,
                    [this](const QString& chosen) { enter(chosen); });
            addHelper(icon("fold-open"), Tr::tr("Show the Choices"), TrailingPosition, [this, offers] {
                setFocus();
                offers->setCompletionPrefix({});
                offers->complete();
            });
        }
        if (auto* model = completer() ? qobject_cast<QStringListModel*>(completer()->model()) : nullptr) {
            if (model->stringList() != m_field.choices)
                model->setStringList(m_field.choices);
            // A text needs all its room, and most are typed in any case.
            m_helper->setVisible(!m_field.choices.isEmpty() && m_field.kind == FieldKind::Line);
        }
    }

    void chooseColor()
    {
        const QPointer<QWidget> alive = this;
        const QColor chosen = QColorDialog::getColor(toQt(parseColor(text().toStdString()).value_or(white)), window(),
                                                     m_field.name, QColorDialog::ShowAlphaChannel);
        if (alive && chosen.isValid())
            enter(toQt(toString(toColor(chosen))));
    }

    void chooseFile()
    {
        const QPointer<QWidget> alive = this;
        const FileRef now(text().toStdString(), m_field.folder);
        const QString chosen =
            QFileDialog::getOpenFileName(window(), m_field.name, toQt(now.isEmpty() ? m_field.folder : now.path()));
        // A map without a file keeps the whole path until it is saved.
        if (alive && !chosen.isEmpty())
            enter(m_field.folder.empty() ? chosen : toQt(FileRef::to(toPath(chosen), m_field.folder).text()));
    }

    QAction* m_helper = nullptr;
};

class LinesEditor : public QPlainTextEdit, public FieldEditor {
public:
    LinesEditor(FieldKind kind, Refusal refused, QWidget* parent)
        : QPlainTextEdit(parent), FieldEditor(std::move(refused)), m_isOneText(kind == FieldKind::Wrapped)
    {
        setTabChangesFocus(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        document()->setDocumentMargin(3);
        if (!m_isOneText)
            setToolTip(Tr::tr("Ctrl+Enter applies the text."));
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this] { fitText(); });
        fitText();
    }

    QWidget& widget() override { return *this; }

protected:
    void showField() override
    {
        const QString shown = m_field.mixed ? QString() : m_field.text;
        if (!isEdited() && typed() != shown) {
            setPlainText(shown);
            m_settled = typed();
        }
        setPlaceholderText(placeholder());
    }

    bool event(QEvent* event) override
    {
        return (isEdited() || !isHistoryKeyOverride(*event)) && QPlainTextEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool breaks = m_isOneText ? m_field.takesBreaks && event->modifiers().testFlag(Qt::ShiftModifier)
                                        : !event->modifiers().testFlag(Qt::ControlModifier);
        if (isEnterKey(*event) && !breaks) {
            finish();
            if (m_isOneText)
                selectAll();
        } else if (m_isOneText && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)) {
            moveCursor(event->key() == Qt::Key_Home ? QTextCursor::Start : QTextCursor::End,
                       event->modifiers().testFlag(Qt::ShiftModifier) ? QTextCursor::KeepAnchor
                                                                      : QTextCursor::MoveAnchor);
        } else if (event->key() == Qt::Key_Escape && isEdited()) {
            m_settled = typed();
            showField();
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
    }

    void focusInEvent(QFocusEvent* event) override
    {
        QPlainTextEdit::focusInEvent(event);
        if (event->reason() == Qt::OtherFocusReason)
            moveCursor(QTextCursor::End);
        else if (m_isOneText && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
            selectAll();
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        if (!leavesForGood(*event))
            return;
        finish();
        if (m_isOneText)
            moveCursor(QTextCursor::Start);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QPlainTextEdit::resizeEvent(event);
        fitText();
    }

private:
    void fitText()
    {
        constexpr int mostLines = 10;
        int lines = 0;
        for (QTextBlock block = document()->begin(); block.isValid() && lines <= mostLines; block = block.next()) {
            std::ignore = blockBoundingRect(block); // That lays it out.
            lines += std::max(1, block.layout()->lineCount());
        }
        setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight(std::clamp(lines, m_isOneText ? 1 : 3, mostLines) * qCeil(QFontMetricsF(font()).lineSpacing()) +
                       10);
    }

    void finish()
    {
        if (!isEdited())
            return;
        m_settled = typed();
        if (!submit(m_isOneText && !m_field.takesBreaks ? typed().replace('\n', ' ') : typed()))
            showField();
    }

    /// Not the document's own flag, which a change of its format sets too.
    [[nodiscard]] bool isEdited() const { return typed() != m_settled; }

    /// `toPlainText` would turn no-break spaces into plain ones.
    [[nodiscard]] QString typed() const
    {
        return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    }

    bool m_isOneText; ///< Enter applies it, as in a field of one line.
    QString m_settled;
};

} // namespace

FieldEditor* makeTextEditor(FieldKind kind, FieldEditor::Refusal refused, QWidget* parent)
{
    if (kind == FieldKind::Lines || kind == FieldKind::Wrapped)
        return new LinesEditor(kind, std::move(refused), parent);
    return new LineEditor(kind, std::move(refused), parent);
}

} // namespace sightline::ui
