#pragma once

#include <QSettings>

namespace sightline::ui {

/// What the user has chosen for the editor itself, as opposed to a map or a game.
[[nodiscard]] inline QSettings preferences()
{
    return QSettings("sightline", "sightline");
}

} // namespace sightline::ui
