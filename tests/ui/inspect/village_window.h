#pragma once

#include "tests/ui/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sightline::test {

/// `qWaitForWindowActive` is content with the dialog's parent.
[[nodiscard]] inline bool waitForKeysToReach(const QWidget& dialog)
{
    return QTest::qWaitFor([&] { return QApplication::activeWindow() == &dialog; });
}

/// The window with a copy of the village open, and ways to use the form in which the user works.
class VillageWindow : public WindowFixture {
public:
    VillageWindow() { openCopy(fixturePath("village/square.tmx")); }

    void select(std::initializer_list<std::string_view> names)
    {
        ObjectIds ids;
        for (const std::string_view name : names)
            ids.push_back(object(name)->id);
        editor().select(ids);
        settle();
    }

    /// In the open dialog, or else in the Properties dock. Null if there is none.
    template <typename Editor = QLineEdit>
    [[nodiscard]] Editor* field(const QString& name)
    {
        return formHolder()->findChild<Editor*>(name);
    }

    [[nodiscard]] QString shown(const QString& name)
    {
        if (const auto* wrapped = field<QPlainTextEdit>(name))
            return wrapped->toPlainText();
        return field(name) ? field(name)->text() : "no such field";
    }
    [[nodiscard]] bool isInherited(const QString& name) { return field<QWidget>(name)->property("inherited").toBool(); }

    /// Types over what the field holds, and presses Enter.
    void enter(const QString& name, const QString& text)
    {
        QVERIFY2(field<QWidget>(name), qPrintable(name));
        field<QWidget>(name)->setFocus();
        keys("Ctrl+A, Del");
        type(text);
        keys("Return");
        settle();
    }

    /// Picks a row of the field's context menu.
    void ask(const QString& name, const QString& row)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {4, 4}, window().geometry().center());
        QApplication::sendEvent(field<QWidget>(name), &event);
        QVERIFY2(clickMenuRow(row), qPrintable(row));
        settle();
    }

    void addProperty(const QStringList& menuRows, const QString& name)
    {
        settle();
        QVERIFY(clickButtonIn("Add Property"));
        for (const QString& row : menuRows)
            QVERIFY2(pickMenuRow(row), qPrintable(row));
        settle();
        type(name);
        keys("Return");
        settle();
    }

    /// A submenu takes a moment to open.
    bool pickMenuRow(const QString& row)
    {
        bool clicked = false;
        return QTest::qWaitFor([&] { return clicked = clicked || clickMenuRow(row); });
    }

    bool clickButtonIn(const QString& text)
    {
        for (QAbstractButton* button : formHolder()->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && (button->accessibleName() == text || button->text() == text)) {
                QTest::mouseClick(button, Qt::LeftButton);
                settle();
                return true;
            }
        }
        return false;
    }

    /// What the form says about values that do not fit.
    [[nodiscard]] QString refusal()
    {
        QString text;
        for (const QLabel* label : formHolder()->findChildren<QLabel*>("refusal"))
            text += label->text();
        return text;
    }

    /// As a file spells it; `-` if the object has no such property of its own.
    [[nodiscard]] std::string own(std::string_view objectName, std::string_view name) const
    {
        const Property* property = findProperty(object(objectName)->properties, name);
        return property ? valueText(property->value) : "-";
    }

    [[nodiscard]] QString savedText(std::string_view name = "square.tmx")
    {
        keys("Ctrl+S");
        settle();
        return QString::fromStdString(folder.read(name));
    }

private:
    QWidget* formHolder()
    {
        settle();
        auto* dialog = find<QWidget>("typesDialog");
        return dialog && dialog->isVisible() ? dialog : dock("properties");
    }
};

} // namespace sightline::test
