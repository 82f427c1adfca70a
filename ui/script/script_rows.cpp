#include "ui/script/script_rows.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/check/check_run.h"
#include "core/check/fixes.h"
#include "core/io/map_formats.h"
#include "core/model/validity.h"
#include "core/platform/paths.h"
#include "ui/script/api/formats.h"
#include "ui/script/api/sightline.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <atomic>

namespace sightline::script {
namespace {

namespace fs = std::filesystem;

/// Runs `job` with the project of a map that is lent, and keeps none of the script's edits to what is open.
Status withLoan(Session& session, const fs::path& script, const Drafts::Loan& loan, const std::function<void()>& job)
{
    return session.run({.keepsEdits = false, .script = script}, [&] {
        const QScopedValueRollback lent(session.drafts().loan, loan);
        job();
    });
}

/// A session that any thread may use, one at a time.
class BackgroundSession {
public:
    /// It loads the scripts at once, while they are as the user has agreed to them.
    BackgroundSession(const std::vector<fs::path>& scripts, const ScriptRows::Background& options,
                      std::chrono::seconds timeLimit)
    {
        m_host.knownGame = options.knownGame;
        m_host.timeLimit = timeLimit;
        for (const fs::path& script : scripts)
            std::ignore = m_session.load(script);
        m_host.printLine = options.print;
    }

    Status run(const fs::path& script, const Drafts::Loan& loan, const std::function<void(Session&)>& job)
    {
        // A script that reads a map in its own format would otherwise wait for itself.
        const std::unique_lock lock(m_mutex, 2 * ScriptRows::formatTimeLimit);
        if (!lock)
            return failure(Words::tr("Another script is still running."));
        return withLoan(m_session, script, loan, [&] { job(m_session); });
    }

    /// Tells the console too, unless that was the last thing that it was told.
    void report(const Problem& problem)
    {
        const std::scoped_lock lock(m_mutex);
        if (std::exchange(m_lastReported, problem) != problem)
            m_host.print(Message::of(problem));
    }

private:
    std::timed_mutex m_mutex;
    /// What the scripts say as they load has been said already.
    WindowlessHost m_host{[](const Message&) {}};
    Session m_session{m_host};
    Problem m_lastReported;
};
using SharedSession = std::shared_ptr<BackgroundSession>;

/// For those scripts and the `.js` files beside them, whose global names they may use. Null if there are none.
SharedSession backgroundFor(const Session& session, const std::set<fs::path>& wanted,
                            const ScriptRows::Background& options, std::chrono::seconds timeLimit)
{
    std::vector<fs::path> scripts;
    std::ranges::copy_if(session.loaded(), std::back_inserter(scripts), [&](const fs::path& script) {
        const auto isBeside = [&](const fs::path& other) { return other.parent_path() == script.parent_path(); };
        return wanted.contains(script) ||
               (foldCase(toUtf8(script.extension())) == ".js" && std::ranges::any_of(wanted, isBeside));
    });
    return wanted.empty() ? nullptr : std::make_shared<BackgroundSession>(scripts, options, timeLimit);
}

Exporter exporterFor(Session& session, const ScriptedFormat& format)
{
    const auto write = [&session, name = format.name, script = format.script, isForTilesets = format.isForTilesets](
                           const Map& map, const fs::path& file, const Project& project,
                           const fs::path& out) -> Result<Exported> {
        Exported done;
        const fs::path source = file.empty() ? file : normalPath(file);
        const Status written = withLoan(session, script, {&project, source}, [&] {
            session.written.clear();
            const auto draft = session.drafts().draftOf(map, source, MapDraft::Role::Lent);
            Asset& asset = isForTilesets ? static_cast<Asset&>(*draft->tilesetFor(map.tilesets.at(0))) : *draft;
            writeWith(scriptedFormat(session, name, isForTilesets), asset, normalPath(out));
            done.files = session.written;
        });
        if (written && done.files.empty())
            return failure(Words::tr("The script wrote no file."), script);
        return written.map([&] { return done; });
    };
    return {.name = format.name.toStdString(),
            .title = format.title.toStdString(),
            .suffix = format.suffixes.front(),
            .isScripted = true,
            .write = write,
            .otherSuffixes = {format.suffixes.begin() + 1, format.suffixes.end()}};
}

/// A script must not take over the files of Tiled's own suffixes.
bool opensMaps(const ScriptedFormat& format)
{
    const auto isTileds = [](const std::string& suffix) { return formatForSuffix("map" + suffix).has_value(); };
    return format.reads && !format.isForTilesets && std::ranges::none_of(format.suffixes, isTileds);
}

MapFormat mapFormatFor(const SharedSession& background, const ScriptedFormat& format)
{
    static const Project noProject;
    const auto runWith = [background, name = format.name, script = format.script](
                             StandInFile& file, const std::function<void(Session&, const ScriptedFormat&)>& job) {
        return background->run(script, {&noProject, file.path}, [&](Session& session) {
            const QScopedValueRollback standing(session.standIn, &file);
            job(session, scriptedFormat(session, name, false));
        });
    };
    MapFormat row{.name = "script:" + format.name.toStdString(), .suffixes = format.suffixes};
    row.read = [runWith](const std::string& bytes, const fs::path& file, const LoadOptions&) -> Result<Loaded<Map>> {
        StandInFile standIn{normalPath(file), QByteArray::fromStdString(bytes)};
        Map map;
        const Status read = runWith(standIn, [&](Session&, const ScriptedFormat& own) {
            map = static_cast<MapDraft&>(*readWith(own, standIn.path)).whole();
            // The script may have read it from another file, which a save must not go to.
            map.source = {};
            if (map.grid.tileSize.isEmpty())
                throw ScriptError("The script's read gave a map with no tile size.");
            orThrow(checkStorable({}, map, compare({}, map)));
        });
        return read ? Result<Loaded<Map>>(Loaded<Map>{std::move(map)}) : failure(describe(read.error()), file);
    };
    if (!format.writes)
        return row;
    row.write = [runWith](const Map& map, const fs::path& file, const ByteSink& sink) -> Result<Problems> {
        StandInFile standIn{normalPath(file)};
        const Status written = runWith(standIn, [&](Session& session, const ScriptedFormat& own) {
            writeWith(own, *session.drafts().draftOf(map, standIn.path, MapDraft::Role::Lent), standIn.path);
            if (!standIn.isWritten)
                throw ScriptError(Words::tr("The script wrote no file."));
        });
        const std::string_view bytes(standIn.bytes.data(), static_cast<std::size_t>(standIn.bytes.size()));
        return written.and_then([&] { return sink({&bytes, 1}); }).map([] { return Problems(); });
    };
    return row;
}

std::string fixIdOf(const ScriptedCheck& check)
{
    return check.fixText.isEmpty() ? "" : "script:" + check.name.toStdString();
}

Check checkFor(const SharedSession& background, const ScriptedCheck& check)
{
    const auto isTooSlow = std::make_shared<std::atomic<bool>>(false);
    const auto checkAll = [background, isTooSlow, rule = check.name, script = check.script,
                           fix = fixIdOf(check)](CheckRun& run, Reporter report) {
        std::vector<ScriptFinding> findings;
        const Status ran = background->run(script, {&run.project, run.file()}, [&](Session& session) {
            if (*isTooSlow)
                throw ScriptError(Words::tr("The script was stopped."));
            const auto noteStop = qScopeGuard([&] { *isTooSlow = session.runtime().engine().isInterrupted(); });
            findings = runCheck(session, rule, *session.drafts().draftOf(run.map, run.file(), MapDraft::Role::Lent));
        });
        if (!ran) {
            const Problem& cause = ran.error();
            background->report(cause);
            report({}, Words::tr("the check in {} failed: {}", toUtf8(cause.file.filename()), cause.message),
                   {.subject = cause.message, .isShared = true}, Severity::Error);
        }
        for (const ScriptFinding& each : findings) {
            report({run.map.findLayer(each.layer), run.map.findObject(each.object)}, each.message,
                   {.fix = fix, .subject = each.message, .cell = each.cell});
        }
    };
    return {check.name.toStdString(), check.severity, [checkAll](CheckRun& run, Reporter report) {
                return CheckSteps{.finish = [checkAll, &run, report] { checkAll(run, report); }};
            }};
}

Fix fixFor(const SharedSession& background, const ScriptedCheck& check)
{
    const auto apply = [background, rule = check.name, script = check.script](Snapshot& state, const Finding& finding,
                                                                              const fs::path&) {
        const Problem& problem = finding.problem;
        const Status fixed = background->run(script, {&*state.project, problem.file}, [&](Session& session) {
            const auto draft = session.drafts().draftOf(state.map, problem.file, MapDraft::Role::Made);
            runFix(session, rule, *draft, {finding.subject, problem.layer, problem.object, finding.cell});
            state.map = draft->whole();
        });
        if (!fixed)
            background->report(fixed.error());
        return fixed;
    };
    return {fixIdOf(check), check.fixText.toStdString(), apply};
}

} // namespace

ScriptRows::ScriptRows(Session& session, const Background& background)
{
    std::set<fs::path> readers;
    for (const ScriptedFormat& format : session.extensions.formats) {
        if (opensMaps(format))
            readers.insert(format.script);
    }
    std::set<fs::path> checkers;
    for (const ScriptedCheck& check : session.extensions.checks)
        checkers.insert(check.script);
    const SharedSession formats = backgroundFor(session, readers, background, formatTimeLimit);
    const SharedSession checking = backgroundFor(session, checkers, background, checkTimeLimit);

    for (const ScriptedFormat& format : session.extensions.formats) {
        if (format.writes && format.isForTilesets)
            m_tilesetExporters.push_back(exporterFor(session, format));
        else if (format.writes)
            m_rows.push_back(exporters().add(exporterFor(session, format)));
        if (opensMaps(format))
            m_rows.push_back(mapFormats().add(mapFormatFor(formats, format)));
    }
    for (const ScriptedCheck& check : session.extensions.checks) {
        if (!check.fixText.isEmpty())
            m_rows.push_back(fixes().add(fixFor(checking, check)));
        m_rows.push_back(checks().add(checkFor(checking, check)));
    }
}

} // namespace sightline::script
