#include "ui/features/problems/background_checks.h"

#include "core/check/check_run.h"
#include "core/check/fixes.h"
#include "core/game/decisions.h"
#include "core/game/game_check.h"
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

    /// The map's doors are checked in the game's index, which follows each edit by itself.
    void follow(const std::shared_ptr<const Game>& game, const std::shared_ptr<WallFinder>& walls)
    {
        const IndexedMap* entry = game ? game->index().find(m_open.file()) : nullptr;
        if (!entry)
            return;
        m_settingsFile = game->index().settingsFileOf(*entry);
        if (const auto properties = game->doorPropertiesOf(entry);
            std::exchange(m_doorProperties, properties) != properties)
            startSoon();
        m_checkingDoors.start<std::vector<Finding>>(
            [game, entry, walls](const JobControl&) { return doorFindings(*game, *entry, walls.get()); },
            [this](const Result<std::vector<Finding>>& findings) {
                list("doors", findings.value_or(std::vector<Finding>()));
            });
    }

private:
    static constexpr int quietMilliseconds = 150;

    void start()
    {
        if (m_open.document().isMidGesture())
            return m_timer.start(quietMilliseconds);
        m_checking.start<std::vector<Finding>>(
            [state = m_open.document().snapshot(), file = m_open.file(),
             ofDoors = m_doorProperties](const JobControl& job) {
                return checkMap(state.map, *state.project, *state.settings,
                                {.file = file, .mostOfARule = 100, .doorProperties = ofDoors, .cancel = job.cancel});
            },
            [this](const Result<std::vector<Finding>>& findings) {
                gradeLoadWarnings();
                findings ? list("check", *findings) : m_open.setProblems("check", Problems{findings.error()});
            });
    }

    [[nodiscard]] std::filesystem::path settingsFile() const
    {
        const HeldFiles& files = m_open.document().store().files();
        const HeldFile& own = files[files[m_open.document().id()].settings];
        return own.stamp.exists() || m_settingsFile.empty() ? own.path : m_settingsFile;
    }

    void list(const std::string& source, std::vector<Finding> findings)
    {
        applyLevels(findings, m_open.document().settings(), settingsFile().parent_path());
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
            if (!m_open.file().empty())
                row.accept = [this, finding] { accept(finding); };
        }
        m_open.setProblems(source, std::move(rows));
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

    void accept(const Finding& finding)
    {
        const std::filesystem::path file = settingsFile();
        const Status written = acceptFindings(std::span(&finding, 1), file);
        m_open.document().store().reloadChanged(m_open.document().id());
        m_open.editor().notice.notify(written ? Tr::tr("Accepted in %1").arg(toQt(file)).toStdString()
                                              : describe(written.error()));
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
    Job m_checkingDoors;
    std::set<std::string> m_doorProperties;
    std::filesystem::path m_settingsFile; ///< Of the game, where it would be if there is none yet.

    Connection m_listening;
};

} // namespace

std::vector<Connection> checkInBackground(Workspace& workspace)
{
    const auto checks = std::make_shared<PerMap<BackgroundChecks>>();
    const auto check = [checks](OpenMap& open) {
        if (!open.document().isTileset())
            checks->of(open).startSoon();
    };
    const auto checkDoors = [checks, &workspace, walls = std::make_shared<WallFinder>()] {
        if (OpenMap* open = workspace.current())
            checks->of(*open).follow(workspace.game().game(), walls);
    };
    const auto checkAll = [check, &workspace] {
        for (OpenMap* open : workspace.maps())
            check(*open);
    };
    return {workspace.opened.connect(check), workspace.saved.connect(check),
            sightline::checks().changed().connect(checkAll), workspace.game().changed.connect(checkDoors),
            workspace.currentChanged.connect(checkDoors)};
}

} // namespace sightline::ui
