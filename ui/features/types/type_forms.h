#pragma once

#include "ui/widgets/form/form_row.h"

namespace sightline::ui {

class FormView;
class Workspace;

/// The rows that edit the class or enum of that id in the map's project; none if there is no such type.
[[nodiscard]] FormRows typeForm(Workspace& workspace, FormView& form, int id);

} // namespace sightline::ui
