#pragma once

#include "ui/features/play/settings/settings_form.h"

namespace sightline::ui {

class ActionTable;

/// The settings of `sightline.json`: movement and the camera.
class PlayDock : public SettingsForm {
public:
    PlayDock(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions);

private:
    void addMovement();
    void addCamera();

    ActionTable& m_actions;
};

} // namespace sightline::ui
