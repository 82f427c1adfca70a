#include "ui/features/compare/changes_dock.h"
#include "ui/features/files/file_watch.h"
#include "ui/features/recovery/recorder.h"
#include "ui/features/recovery/recovery.h"
#include "ui/features/recovery/recovery_section.h"
#include "ui/shell/features.h"
#include "ui/workbench/workbench.h"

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
