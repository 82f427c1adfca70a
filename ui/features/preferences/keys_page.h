#pragma once

class QWidget;

namespace sightline::ui {

class Workbench;

/// Lists every action with its keys, and lets the user change them. A key that is taken is never given twice.
[[nodiscard]] QWidget* makeKeysPage(Workbench& bench);

} // namespace sightline::ui
