#pragma once

#include "core/exporting/export_game.h"
#include "core/store/store.h"
#include "ui/common/job.h"
#include "ui/workspace/open_map.h"

namespace sightline::ui {

class Workbench;

/// Carries out the window's exports one after another, and says how each went. A built-in format is written in the
/// background, and a script's on the window's thread.
class ExportRunner {
public:
    /// `chooseAgain` is offered on the banner of a map whose export has failed.
    ExportRunner(Workbench& bench, std::function<void(OpenMap&)> chooseAgain);
    /// An export that was begun is still written.
    ~ExportRunner();

    /// Exports `state`, which is that of `open` now or as it was saved. A `target` that is a failure is reported as
    /// one.
    void exportOne(OpenMap& open, const Snapshot& state, const Result<ExportTarget>& target, bool followsSave = false);
    /// As `planExports`, for all maps of the current map's game, with their unsaved edits.
    void exportGame(const std::filesystem::path& folder, const std::string& format);

private:
    template <typename T>
    void run(bool isScripted, std::function<Result<T>(const JobControl&)> work, std::function<void(Result<T>)> done);
    /// Null if its tab has been closed.
    [[nodiscard]] OpenMap* stillOpen(FileId map) const;
    void reportOne(OpenMap* open, const QString& title, const Result<Exported>& exported, bool followsSave);
    void reportGame(const Result<ExportedGame>& exported);

    Workbench& m_bench;
    std::function<void(OpenMap&)> m_chooseAgain;
    bool m_isEnding = false;
    Job m_job;
    Connection m_showingProgress;
};

} // namespace sightline::ui
