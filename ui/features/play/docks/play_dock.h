#pragma once

#include "ui/features/play/docks/settings_form.h"

namespace sightline::ui {

/// The settings of `sightline.json`: movement, solids and the camera.
class PlayDock : public SettingsForm {
public:
    explicit PlayDock(Workbench& bench);

private:
    void addMovement();
    void addSolids();
    void addCamera();
};

} // namespace sightline::ui
