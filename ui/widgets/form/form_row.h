#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>
#include <optional>

// A form as data. `FormView` shows it; `Fields` and `addPropertyRows` make it.
namespace sightline::ui {

enum class FieldKind {
    Fixed,
    Line,   ///< Offers `choices` as the user types.
    String, ///< The same, and Shift+Enter starts another line.
    Lines,
    Wrapped, ///< A `String` or a `Line` that is too long for one line. `FormView` makes it.
    Number,
    Bool, ///< Its text is `true` or `false`.
    Color,
    File,
    Object,
    Choice ///< Its text is an index into `choices`.
};

/// Makes the edit that the text asks for, or says why it cannot.
using Commit = std::function<Status(const QString& text)>;

/// One editor. Whatever the kind, its value comes and goes as text.
struct FormField {
    FieldKind kind = FieldKind::Fixed;
    QString name{}; ///< Its accessible name, and its object name.
    QString text{};
    QString placeholder{};
    QString caption{}; ///< Of a checkbox, or a letter before a number.
    bool mixed = false;
    bool takesBreaks = false; ///< Shift+Enter starts another line in a `Wrapped` field.
    QStringList choices{};
    double step = 1;                ///< Of the arrow keys in a number.
    std::filesystem::path folder{}; ///< What a file's name counts from.
    Commit commit{};
    std::function<void()> pick{}; ///< Lets the user click an object.
};

struct FormAction {
    QString text{}; ///< Plain. Without any, it is a line in the menu.
    QString icon{};
    std::function<void()> run{};
    std::optional<bool> checked{};
    std::vector<FormAction> submenu{}; ///< Instead of `run`.
    std::function<bool()> enabled{};   ///< Asked when the menu opens.
};

struct FormRow {
    QString key{}; ///< Unique in the form, and the same each time it is built.
    QString label{};
    QString toolTip{};
    QString warning{};
    int depth = 0;
    bool heading = false;
    bool inherited = false;
    bool isWide = false;        ///< The editor is below the label. `FormView` sets it.
    std::optional<bool> open{}; ///< Set if the row folds: see `FormView::isOpen`.
    std::vector<FormField> fields{};
    std::optional<FormAction> button{};
    std::vector<FormAction> menu{};
};

using FormRows = std::vector<FormRow>;

} // namespace sightline::ui
