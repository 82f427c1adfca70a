#pragma once

#include "ui/features/play/games.h"

class QWidget;
namespace sightline::ui {

/// The box "This map only". All of them show and change one state.
[[nodiscard]] QWidget* makeScopeBox(Games& games);

} // namespace sightline::ui
