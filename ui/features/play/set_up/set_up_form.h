#pragma once

#include "ui/features/play/set_up/parts_form.h"

namespace sightline::ui {

class ActionTable;

/// How the game looks, what is solid in it, and how its maps are linked.
class SetUpForm : public PartsForm {
public:
    SetUpForm(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions);

private:
    void addSolids(ActionTable& actions);
    void addPreview();
    void addWays();
};

} // namespace sightline::ui
