#include "ui/actions/workbench.h"
#include "ui/shell/features.h"

namespace sightline::ui {

void installPlay(Workbench& /*bench*/) {}

} // namespace sightline::ui
