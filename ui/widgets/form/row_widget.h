#pragma once

#include "ui/widgets/form/field_editor.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace sightline::ui {

/// One row of a `FormView`: a label, editors, a button, and under them why a value was refused.
class RowWidget : public QWidget {
public:
    RowWidget(const FormRow& shape, const std::function<void(bool open)>& fold, QWidget* parent);

    /// Whether the row has the parts that this was made with.
    [[nodiscard]] bool canShow(const FormRow& row) const;
    /// The editors of all rows start at `editorsFrom`, however deep they are.
    void setRow(FormRow row, int editorsFrom);
    /// Where the editors could start in such a row, and how much of its width they leave to what follows them.
    [[nodiscard]] static int roomForLabel(const FormRow& row, const QFontMetrics& metrics);
    [[nodiscard]] static int roomAfterEditors(const FormRow& row);
    /// In the order of the Tab key.
    [[nodiscard]] std::vector<QWidget*> stops() const;
    void focusEditor();
    void setRefusal(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void pressButton();
    void showMenu(const std::vector<FormAction>& actions, QPoint at);

    FormRow m_row;
    QString m_refusal;
    std::size_t m_refusing = 0; ///< Which of the editors.
    QToolButton* m_fold = nullptr;
    QWidget* m_labelSpace;
    std::vector<FieldEditor*> m_editors;
    QToolButton* m_button;
    QLabel* m_message;
};

} // namespace sightline::ui
