#include "ui/actions/workbench.h"
#include "ui/shell/features.h"

namespace sightline::ui {

void installObjectEditing(Workbench& /*bench*/) {}

} // namespace sightline::ui
