#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <QDialog>
#include <functional>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QSpinBox;

namespace sightline::ui {

/// A dialog that does one thing, and stays open to say why if that fails. It deletes itself when it closes.
class ApplyDialog : public QDialog {
public:
    /// `verb` is on the button.
    ApplyDialog(QWidget* parent, const QString& title, const QString& verb);

    /// Left of the form.
    void addBeside(QWidget* widget);
    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    /// A line above the buttons, such as what will be lost.
    void say(const QString& text, bool warns = false);
    /// Once, when the form is complete.
    void open() override;
    void accept() override;

    std::function<Status()> apply;

private:
    QString m_verb;
    QHBoxLayout* m_body;
    QFormLayout* m_form;
    QLabel* m_message;
};

// `name` is the accessible name and the object name.
[[nodiscard]] QSpinBox* numberBox(const QString& name, int least, int most, int value);
[[nodiscard]] QComboBox* choiceBox(const QString& name, const QStringList& choices, int current = 0);

/// Two numbers side by side, such as a width and a height.
class NumberPair : public QWidget {
public:
    NumberPair(const QString& firstName, const QString& secondName, int least, int most, PixelSize value);

    [[nodiscard]] PixelSize value() const;
    /// `changed` follows once, with both in place.
    void setValue(PixelSize value);

    std::function<void()> changed;

private:
    QSpinBox* m_first;
    QSpinBox* m_second;
};

/// Asks before something is lost. Returns whether to go on.
[[nodiscard]] bool confirmLoss(QWidget* parent, const QString& question, const QString& verb);
/// Such as `1 tile` or `2,048 tiles`.
[[nodiscard]] QString tileCountText(std::int64_t count);

} // namespace sightline::ui
