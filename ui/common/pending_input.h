#pragma once

class QEvent;
class QWidget;

// Every editor applies what was typed in it when it loses the focus. These functions rely on that alone, so a new kind
// of editor is covered without knowing of them. They may edit the map, so do not call them from a listener of the map.
namespace sightline::ui {

/// Applies the text that the user has typed and not yet confirmed, in any window. A field that stays open keeps the
/// keyboard and its cursor.
void commitPendingInput();
/// The same, but only for the fields inside `holder`.
void commitPendingInputIn(const QWidget& holder);

/// Whether a field is being offered the keys of Undo or Redo. While nothing is typed in it, it leaves them to the map.
[[nodiscard]] bool isHistoryKeyOverride(const QEvent& event);

} // namespace sightline::ui
