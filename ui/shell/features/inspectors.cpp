#include "ui/actions/workbench.h"
#include "ui/shell/features.h"

namespace sightline::ui {

void installInspectors(Workbench& /*bench*/) {}

} // namespace sightline::ui
