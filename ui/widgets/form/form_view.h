#pragma once

#include "ui/widgets/form/form_row.h"

#include <QScrollArea>
#include <QTimer>

#include <map>

class QVBoxLayout;

namespace sightline::ui {

class RowWidget;

/// Shows the rows that `build` gives. Rows keep their widgets, and so the focus, from one build to the next.
class FormView : public QScrollArea {
public:
    explicit FormView(std::function<FormRows(FormView&)> build, QWidget* parent = nullptr);
    ~FormView() override;

    /// Builds again once the delay is over and the form is visible. It is safe in a listener and in a commit.
    void refreshSoon(int milliseconds = 0);
    /// The same when the form is to be about something else. What was typed still goes to the old subject.
    void changeSubjectSoon(int milliseconds = 0);
    /// At once, for when the old subject is about to go. It may commit, so not for a listener of the document.
    void changeSubject();

    /// Whether the user has the row of that key unfolded.
    [[nodiscard]] bool isOpen(const QString& key, bool atFirst) const;
    void setOpen(const QString& key, bool open);
    /// Gives the row's editor the focus after the next build.
    void focusSoon(const QString& key);
    /// Asks for a name in a line under the row of that key, until `commit` takes one or the user leaves.
    void ask(const QString& key, const QString& question, const QString& suggestion, const Commit& commit,
             const QStringList& choices = {});
    /// Shows a failure under the row of that key.
    void report(const QString& key, const Status& outcome);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Question {
        QString after{};
        FormRow row{};
    };

    void refresh();
    /// Gives a long value more room, and returns where the editors start.
    int makeRoom(FormRows& rows) const;
    void showRows(FormRows rows);
    void dropQuestion();

    std::function<FormRows(FormView&)> m_build;
    QVBoxLayout* m_column;
    std::map<QString, RowWidget*> m_rows;
    std::map<QString, bool> m_open;
    std::optional<Question> m_question;
    QString m_focusKey;
    int m_builtWidth = 0;
    bool m_newSubject = false;
    QTimer m_timer;
};

} // namespace sightline::ui
