#include "ui/actions/safety/file_watch.h"
#include "ui/actions/safety/recorder.h"
#include "ui/actions/safety/recovery.h"
#include "ui/actions/workbench.h"
#include "ui/docks/changes_dock.h"
#include "ui/shell/features.h"
#include "ui/shell/recovery_section.h"

namespace sightline::ui {

void installSafety(Workbench& bench)
{
    // In this order: a recovery file names the version of the map's file that the watch knows.
    watchFiles(bench);
    auto& recorder = bench.make<Recorder>(bench.workspace());
    offerUnsavedWork(bench, bench.make<Recovery>(bench, recorder));
    addComparing(bench);
}

} // namespace sightline::ui
