#include "ui/features/problems/background_checks.h"

#include "core/check/fixes.h"
#include "core/geometry/projection.h"
#include "ui/common/job.h"
#include "ui/workspace/open_map.h"
#include "ui/workspace/per_map.h"
#include "ui/workspace/workspace.h"

#include <QTimer>

namespace sightline::ui {
namespace {

class BackgroundChecks {
public:
    explicit BackgroundChecks(OpenMap& open)
        : m_open(open), m_listening(open.document().changed.connect([this](const ChangeSet&, const Snapshot&) {
              m_checking.cancel();
              m_timer.start(quietMilliseconds);
          }))
    {
        m_timer.setSingleShot(true);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { start(); });
    }
    BackgroundChecks(const BackgroundChecks&) = delete;
    BackgroundChecks& operator=(const BackgroundChecks&) = delete;

    void startSoon() { m_timer.start(0); }

private:
    static constexpr int quietMilliseconds = 150;

    void start()
    {
        if (m_open.document().isMidGesture())
            return m_timer.start(quietMilliseconds);
        m_checking.start<std::vector<Finding>>(
            [state = m_open.document().snapshot(), file = m_open.file()](const JobControl& job) {
                return checkMap(state.map, *state.project, *state.settings,
                                {.file = file, .mostOfARule = 100, .cancel = job.cancel});
            },
            [this](const Result<std::vector<Finding>>& findings) {
                findings ? list(*findings) : m_open.setProblems("check", Problems{findings.error()});
            });
    }

    void list(const std::vector<Finding>& findings)
    {
        std::vector<ListedProblem> rows;
        for (const Finding& finding : findings) {
            ListedProblem& row = rows.emplace_back();
            row.problem = finding.problem;
            if (!finding.cause.empty()) // The dock names the place on a line of its own.
                row.problem.message = finding.cause;
            if (const auto layer = finding.cell ? placedLayer(m_open.map(), finding.problem.layer) : std::nullopt)
                row.place =
                    Projection(m_open.map().grid).cellBox(finding.cell.value_or(CellPos())).translated(layer->offset);
            if (const std::string caption = captionOfFix(finding.fix); !caption.empty())
                row.fix = Choice{QString::fromStdString(caption), [this, finding] { fix(finding); }};
        }
        gradeLoadWarnings();
        m_open.setProblems("check", std::move(rows));
    }

    /// They are listed anew whenever the file is reloaded.
    void gradeLoadWarnings()
    {
        const auto loading = m_open.problems().find("load");
        if (loading == m_open.problems().end())
            return;
        Problems warnings;
        for (const ListedProblem& listed : loading->second)
            warnings.push_back(listed.problem);
        if (const Problems graded = asChecked(warnings); graded != warnings)
            m_open.setProblems("load", graded);
    }

    void fix(const Finding& finding)
    {
        m_open.editor().editSnapshot(captionOfFix(finding.fix), [&](Snapshot& state) {
            return applyFix(state, finding, m_open.file().parent_path());
        });
        startSoon();
    }

    OpenMap& m_open;
    QTimer m_timer;
    Job m_checking;

    Connection m_listening;
};

} // namespace

std::vector<Connection> checkInBackground(Workspace& workspace)
{
    const auto check = [checks = std::make_shared<PerMap<BackgroundChecks>>()](OpenMap& open) {
        if (!open.document().isTileset())
            checks->of(open).startSoon();
    };
    return {workspace.opened.connect(check), workspace.saved.connect(check)};
}

} // namespace sightline::ui
