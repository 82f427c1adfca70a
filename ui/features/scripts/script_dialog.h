#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

class QFormLayout;
class QHBoxLayout;

// The widgets behind a script's `Dialog`.
namespace sightline::ui {

/// Lays widgets out in rows as they are added, with a label before each row.
class ScriptDialog : public QDialog {
    Q_OBJECT
    Q_PROPERTY(int newRowMode MEMBER m_rowMode)

public:
    /// As scripts number them.
    enum RowMode { SameWidgetRows, ManualRows, SingleWidgetRows };

    ScriptDialog(const QString& title, QWidget* parent);

    void add(const QString& label, QWidget* widget);
    /// A row of its own, from edge to edge.
    void addWide(QWidget* widget);
    void endRow() { m_row = nullptr; }
    void clear();

private:
    int m_rowMode = SameWidgetRows;
    QWidget* m_content = nullptr;
    QFormLayout* m_form = nullptr;
    QHBoxLayout* m_row = nullptr;
    const QMetaObject* m_lastKind = nullptr; ///< Null if the row has only its label.
};

class ScriptColorButton : public QPushButton {
    Q_OBJECT
    Q_PROPERTY(QColor color READ color WRITE setColor)

public:
    ScriptColorButton();

    [[nodiscard]] QColor color() const { return m_color; }
    void setColor(const QColor& color);
    Q_SIGNAL void colorChanged(const QColor& color);

private:
    QColor m_color;
};

class ScriptFileField : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString fileName READ fileName WRITE setFileName)
    Q_PROPERTY(QString fileUrl READ fileUrl WRITE setFileName)
    Q_PROPERTY(QString filter MEMBER m_filter)
    Q_PROPERTY(bool isDirectory MEMBER m_isDirectory)

public:
    ScriptFileField();

    [[nodiscard]] QString fileName() const { return m_line->text(); }
    [[nodiscard]] QString fileUrl() const;
    /// It takes a `file:` URL too.
    void setFileName(const QString& name);
    Q_SIGNAL void fileUrlChanged(const QString& url);

private:
    QLineEdit* m_line;
    QString m_filter;
    bool m_isDirectory = false;
};

} // namespace sightline::ui
