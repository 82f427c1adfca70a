#pragma once

#include "ui/widgets/form/field_editor.h"

namespace sightline::ui {

/// The editor for a kind of field in which the user types: one line, perhaps with a button in it, or several.
[[nodiscard]] FieldEditor* makeTextEditor(FieldKind kind, FieldEditor::Refusal refused, QWidget* parent);

} // namespace sightline::ui
