#include "ui/actions/workbench.h"
#include "ui/shell/features.h"

namespace sightline::ui {

void installSafety(Workbench& /*bench*/) {}

} // namespace sightline::ui
