#pragma once

#include "ui/script/host.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace sightline::ui {

/// What scripts have printed, and a line in which to try one.
class ScriptConsole : public QWidget {
public:
    ScriptConsole();

    void print(const script::Message& message);
    Signal<const QString&> entered;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QPlainTextEdit* m_lines;
    QLineEdit* m_input;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace sightline::ui
