#pragma once

#include "core/base/color.h"
#include "ui/widgets/form/form_row.h"

class QIcon;
class QWidget;

namespace sightline::ui {

/// The widget for one field of a form. It lives as long as that widget.
class FieldEditor {
public:
    /// Hears why a value was refused, or an empty text once that no longer matters.
    using Refusal = std::function<void(const QString& reason)>;

    /// `parent` owns it.
    [[nodiscard]] static FieldEditor* make(FieldKind kind, Refusal refused, QWidget* parent);

    FieldEditor(const FieldEditor&) = delete;
    FieldEditor& operator=(const FieldEditor&) = delete;
    virtual ~FieldEditor() = default;

    [[nodiscard]] virtual QWidget& widget() = 0;
    /// The kind stays the same. What the user is typing is left alone.
    void setField(FormField field, bool inherited);

protected:
    explicit FieldEditor(Refusal refused) : m_refused(std::move(refused)) {}

    virtual void showField() = 0;
    bool submit(const QString& text);
    /// What to show where there is no text.
    [[nodiscard]] QString placeholder() const;

    FormField m_field;
    Refusal m_refused;
};

/// Crossed out for no colour.
[[nodiscard]] QIcon swatchIcon(std::optional<Color> color);

/// Sets a property that the style sheet selects by, and restyles the widget if that is a change.
void setStyleFlag(QWidget& widget, const char* name, bool on);

} // namespace sightline::ui
